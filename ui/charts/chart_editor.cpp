#include "ui/charts/chart_editor.hpp"

#include "core/io/json/view_json.hpp"
#include "core/math/quantity_parser.hpp"
#include "ui/charts/chart.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/series_table.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace chaoslab::ui {

class ChartEditor::Preview final : public QWidget {
public:
    Preview(Lab& lab, const ChartSpec& spec)
        : lab_(lab), chart_(spec, lab.appearance(), Chart::Heading::Full) {
        setMinimumSize(340, 260);
        setAccessibleName(ChartEditor::tr("Preview"));
        connect(&lab.player(), &Player::advanced, this, qOverload<>(&QWidget::update));
    }

    void setSpec(const ChartSpec& spec) {
        chart_.setSpec(spec);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        chart_.paint(painter, size(), lab_.recording(), Medium::Raster);
        painter.setPen(lab_.appearance().theme.border);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    const Lab& lab_;
    Chart chart_;
};

ChartEditor::ChartEditor(Lab& lab, const ChartSpec& spec, QWidget* parent)
    : QDialog(parent), lab_(lab), original_(spec), spec_(spec), preview_(new Preview(lab, spec)),
      problem_(plainLabel("error")) {
    setWindowTitle(tr("Chart"));

    auto* controls = new QVBoxLayout;
    controls->addLayout(makeChannelForm(), 1);
    controls->addLayout(makeStyleForm());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    okButton_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(14);
    layout->addLayout(controls, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(problem_, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    resize(fittingSize(*this, {940, 500}));
    readControls();
}

QFormLayout* ChartEditor::makeChannelForm() {
    title_ = new QLineEdit(toQString(original_.title), this);
    title_->setAccessibleName(tr("Title"));
    connect(title_, &QLineEdit::textChanged, this, &ChartEditor::readControls);

    auto* dimensions = new QComboBox(this);
    dimensions->setAccessibleName(tr("Kind"));
    dimensions->addItems({tr("Flat"), tr("3-D")});
    dimensions->setCurrentIndex(original_.spatial() ? 1 : 0);

    table_ = new SeriesTable(lab_, original_.series, this);
    connect(table_, &SeriesTable::changed, this, [this] {
        if (!original_.id.empty() && !title_->isModified()) {
            // A ready-made title is true only of its own channels.
            title_->setText(table_->series() == original_.series ? toQString(original_.title) : QString());
        }
        readControls();
    });
    connect(dimensions, &QComboBox::currentIndexChanged, this,
            [this](int index) { table_->setSpatial(index == 1); });
    auto* scroller = new QScrollArea(this);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(table_);
    scroller->setMinimumSize(400, 130);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&Kind"), dimensions);
    form->addRow(scroller);
    return form;
}

QFormLayout* ChartEditor::makeStyleForm() {
    span_ = new QLineEdit(this);
    span_->setAccessibleName(tr("Time shown"));
    span_->setPlaceholderText(tr("the whole run"));
    if (std::isfinite(original_.span)) {
        span_->setText(toQString(withUnit(roundedNumber(original_.span, 15), lab_.description().timeUnit)));
    }
    connect(span_, &QLineEdit::textChanged, this, &ChartEditor::readControls);

    stroke_ = new QComboBox(this);
    stroke_->setAccessibleName(tr("Draw"));
    stroke_->addItems({tr("Lines"), tr("Dots")}); // in the order of Stroke
    stroke_->setCurrentIndex(static_cast<int>(original_.stroke));
    connect(stroke_, &QComboBox::currentIndexChanged, this, &ChartEditor::readControls);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("Time &shown"), span_);
    form->addRow(tr("&Draw"), stroke_);
    const auto addOption = [&](const QString& label, bool ChartSpec::*flag) {
        auto* box = new QCheckBox(label, this);
        box->setAccessibleName(QString(label).remove('&'));
        box->setChecked(original_.*flag);
        connect(box, &QCheckBox::toggled, this, &ChartEditor::readControls);
        form->addRow(box);
        options_.push_back({box, flag});
    };
    addOption(tr("&Log scale of magnitudes on the upright axis"), &ChartSpec::logarithmic);
    addOption(tr("&Equal scales on the axes"), &ChartSpec::equalAspect);
    addOption(tr("T&ranslucent, to show where a long run lingers"), &ChartSpec::translucent);
    addOption(tr("&Wrap angles to one turn"), &ChartSpec::wrapAngles);
    if (lab_.scenario().measurement || original_.residuals) {
        addOption(tr("&Measured minus model"), &ChartSpec::residuals);
    }
    return form;
}

double ChartEditor::spanFromField() const {
    const std::string text = span_->text().trimmed().toStdString();
    if (text.empty()) {
        return infinity;
    }
    const double span = parseQuantity(text, lab_.description().timeUnit);
    if (span < shortestChartSpan || span > longestRun) {
        throw InputError(Text::tr("the time shown must be from %1 to %2, or empty for the whole run")
                             .arg(shortestChartSpan)
                             .arg(longestRun));
    }
    return span;
}

/// Throws InputError.
ChartSpec ChartEditor::fromControls() const {
    ChartSpec spec = original_;
    spec.title = title_->text().trimmed().toStdString();
    spec.series = table_->series();
    spec.stroke = static_cast<Stroke>(stroke_->currentIndex());
    spec.span = spanFromField();
    for (const Option& option : options_) {
        spec.*option.flag = option.box->isChecked();
    }
    const auto timed = std::ranges::count(spec.series, timeId, &Series::x);
    if (timed != 0 && timed != std::ssize(spec.series)) {
        throw InputError(Text::tr("time must run across for every curve or for none"));
    }
    if (spec.residuals && !spec.hasTimeAcross()) {
        throw InputError(Text::tr("residuals can only be shown against time"));
    }
    if (spec.series != original_.series) {
        spec.id.clear(); // it is the user's own now
        spec.through.clear();
    }
    // What was chosen for the figure gives way to what is chosen here.
    for (std::size_t axis = 0; const auto channel : {&Series::x, &Series::y, &Series::z}) {
        if (!std::ranges::equal(spec.series, original_.series, {}, channel, channel) &&
            !(axis == 0 && spec.hasTimeAcross() && original_.hasTimeAcross())) {
            spec.figure.axes[axis] = {};
        }
        ++axis;
    }
    if (spec.logarithmic != original_.logarithmic) {
        spec.figure.axes[spec.spatial() ? 2 : 1] = {};
    }
    if (spec.title != original_.title) {
        spec.figure.title.reset();
    }
    return spec;
}

void ChartEditor::readControls() {
    QString problem;
    try {
        spec_ = fromControls();
    } catch (const InputError& error) {
        problem = QString::fromUtf8(error.what());
        problem.replace(0, 1, problem.left(1).toUpper());
    }
    problem_->setText(problem);
    okButton_->setEnabled(problem.isEmpty());
    preview_->setSpec(spec_);
    title_->setPlaceholderText(
        chartTitle({.series = spec_.series, .residuals = spec_.residuals, .portrait = spec_.portrait},
                   lab_.description()));
    std::ranges::find(options_, &ChartSpec::equalAspect, &Option::flag)
        ->box->setEnabled(!spec_.againstTime());
}

} // namespace chaoslab::ui
