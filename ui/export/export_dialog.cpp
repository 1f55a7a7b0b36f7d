#include "ui/export/export_dialog.hpp"

#include "core/io/csv_writer.hpp"
#include "core/io/trajectory_table.hpp"
#include "ui/lab/dialog_pause.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/typing.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace chaoslab::ui {

namespace {

/// As large as its form, which scrolls only if it would push the dialog's buttons off the screen.
class FormScroller final : public QScrollArea {
public:
    explicit FormScroller(QFormLayout* form) {
        auto* page = new QWidget;
        page->setLayout(form);
        form->setContentsMargins({});
        setWidget(page);
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] QSize sizeHint() const override {
        const QSize whole = widget()->sizeHint();
        const int most = screen()->availableSize().height() - 80 - 3 * fontMetrics().lineSpacing();
        return whole.height() <= most ? whole
                                      : QSize(whole.width() + verticalScrollBar()->sizeHint().width(), most);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }
};

} // namespace

ExportDialog::ExportDialog(Lab& lab, const QString& title, QWidget* window)
    : QDialog(window), lab_(lab), body_(new QHBoxLayout), form_(new QFormLayout),
      summary_(plainLabel("quiet")), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    finishTyping();
    pauseUntilFinished(lab.player(), *this);
    setWindowTitle(title);
    save_ = buttons_->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons_, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    summary_->setObjectName("summary");
    summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    form_->setHorizontalSpacing(20);
    form_->setVerticalSpacing(8);
    body_->setSpacing(20);
    body_->addWidget(new FormScroller(form_));
    auto* foot = addBox<QHBoxLayout>(nullptr, {.widgets = {summary_, buttons_}, .stretched = summary_});
    auto* whole = addBox<QVBoxLayout>(this, {.margins = {18, 18, 18, 14}, .spacing = 14});
    whole->addLayout(body_, 1);
    whole->addLayout(foot);
    save_->setDefault(true); // the dialog remembers it only once the button is its child
}

void ExportDialog::review() {
    bool valid =
        std::ranges::all_of(numbers_, [](const NumberField* field) { return field->value().has_value(); });
    bool ready = true;
    try {
        summary_->setText(valid ? summary() : QString());
    } catch (const Unready& reason) {
        summary_->setText(QString::fromUtf8(reason.what()));
        ready = false;
    } catch (const Error& error) {
        summary_->setText(tr("Cannot export: %1.").arg(QString::fromUtf8(error.what())));
        valid = false;
    }
    restyle(*summary_, "role", valid ? "quiet" : "error");
    for (QAbstractButton* button : buttons_->buttons()) {
        button->setEnabled((valid && ready) || buttons_->buttonRole(button) == QDialogButtonBox::RejectRole);
    }
}

void ExportDialog::say(const QString& text) {
    summary_->setText(text);
}

QPushButton* ExportDialog::addButton(const QString& text) {
    return buttons_->addButton(text, QDialogButtonBox::ActionRole);
}

void ExportDialog::callCancel(const QString& text) {
    buttons_->button(QDialogButtonBox::Cancel)->setText(text);
}

void ExportDialog::announce(const QString& text) {
    summary_->setText(text);
    setEnabled(false);
    repaint();
}

NumberField* ExportDialog::addNumber(Key key, const QString& suffix) {
    key.id = key.label.str(); // by which messages name it
    auto* field = new NumberField(std::move(key), suffix);
    numbers_.push_back(field);
    form_->addRow(toQString(field->key().label), field);
    connect(field, &NumberField::edited, this, &ExportDialog::review);
    return field;
}

QComboBox* ExportDialog::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(textSized(100) > 150 ? 15 : 22);
    form_->addRow(label, box);
    return box;
}

QComboBox* ExportDialog::addAnglesChoice() {
    QComboBox* box = addChoice(tr("Angles"), {tr("Radians"), tr("Degrees")});
    box->setCurrentIndex(static_cast<int>(lab_.appearance().angles));
    return box;
}

QComboBox* ExportDialog::addDialectChoice() {
    QComboBox* box =
        addChoice(tr("Dialect"), {tr("Standard: 1.5,2.5"), tr("European: 1,5;2,5"), tr("Tab-separated")});
    const bool decimalComma = QLocale().decimalPoint() == ",";
    box->setCurrentIndex(static_cast<int>(decimalComma ? Dialect::European : Dialect::Standard));
    return box;
}

std::pair<NumberField*, NumberField*> ExportDialog::addTimeRange(double longest) {
    // What the scenario proposes, or all that has been played if that is more, to the next hundredth.
    const double duration = usualDuration(lab_.scenario());
    const double grain = 100 / lab_.description().timeScale;
    const double last =
        std::max(duration, std::ceil(lab_.player().position().reached * grain - 1e-6) / grain);
    const double first = std::max(0.0, std::ceil(last - std::max(longest, duration)));
    const auto add = [&](const Text& label, double time) {
        return addNumber({.label = label,
                          .unit = lab_.description().timeUnit,
                          .standard = time,
                          .limits = {0, longestRun}});
    };
    NumberField* from = add(Text::tr("From"), first);
    return {from, add(Text::tr("To"), last)};
}

void ExportDialog::addBesideForm(QWidget* widget) {
    body_->addWidget(widget, 1);
}

void ExportDialog::accept() {
    auto* chooser = new QFileDialog(this, windowTitle(), lastExportFolder().path());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setNameFilter(tr("%1 files (*.%2)").arg(suffix().toUpper(), suffix()));
    // It is given no default ending: some choosers add it after they have asked about the name without it.
    chooser->selectFile(suggestedName() + '.' + suffix());
    connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::confirmOverwriting,
            Qt::QueuedConnection); // once the chooser has closed
    chooser->open();
}

void ExportDialog::confirmOverwriting(const QString& typed) {
    adoptSuffix(QFileInfo(typed).suffix());
    const QString ending = '.' + suffix();
    const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
    const auto proceed = [this, path] {
        if (!save_->isEnabled()) {
            return; // a field was spoilt in the moment since the chooser closed
        }
        userSettings().setValue("exportFolder", QFileInfo(path).absolutePath());
        emit fileChosen(path);
        done(Accepted);
    };
    QStringList endangered;
    for (const QString& file : filesWritten(path)) {
        if (file != typed && QFileInfo::exists(file)) { // the chooser has asked about that one
            endangered.append(QFileInfo(file).fileName());
        }
    }
    if (endangered.isEmpty()) {
        proceed();
        return;
    }
    auto* question =
        new Prompt(this, QMessageBox::Warning, tr("This would replace %1. Go on?").arg(endangered.join(", ")),
                   QMessageBox::Yes | QMessageBox::No);
    question->setWindowTitle(windowTitle());
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::No);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, proceed,
            Qt::QueuedConnection);
    question->open();
}

QString ExportDialog::suggestedName() const {
    static const QRegularExpression word(R"([\p{L}\p{N}]+)");
    QStringList words;
    for (const auto& match : word.globalMatch(toQString(lab_.scenario().title).left(60).toLower())) {
        words.append(match.captured());
    }
    return words.isEmpty() ? QString::fromUtf8(lab_.scenario().run.system->id) : words.join('-');
}

QString ExportDialog::savedMessage(const QStringList& paths, const Warnings& warnings) {
    QStringList names;
    for (const QString& path : paths) {
        names.append(QFileInfo(path).fileName());
    }
    return tr("Saved %1. %2").arg(names.join(", "), toQString(joined(warnings, " "))).trimmed();
}

} // namespace chaoslab::ui
