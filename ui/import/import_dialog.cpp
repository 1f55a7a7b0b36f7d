#include "ui/import/import_dialog.hpp"

#include "core/model/measurement_aids.hpp"
#include "core/text/lists.hpp"
#include "ui/forms/formula_dialog.hpp"
#include "ui/import/column_table.hpp"
#include "ui/import/conventions_form.hpp"
#include "ui/import/preview_plot.hpp"
#include "ui/lab/dialog_pause.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace chaoslab::ui {
namespace {

ConventionNeeds needsOf(const Run& run, const ColumnMap& map) {
    ConventionNeeds needs;
    for (const Channel& target : targetsOf(run)) {
        needs.turning |= hasSense(target.unit) && columnFor(map, target.id);
    }
    if (const MeasurementAids* aids = run.system->measurementAids.get()) {
        const auto has = [&](std::string Marker::*id) {
            return aids->markers.size() > 1 && columnFor(map, aids->markers[0].*id) &&
                   columnFor(map, aids->markers[1].*id);
        };
        needs.twoArms = has(&Marker::angle) || has(&Marker::rate);
        needs.pivoted = aids->angleOf != nullptr;
    }
    return needs;
}

/// A message as the command line has it, made to stand by itself.
QString asSentence(const std::string& message) {
    const QString text = toQString(message);
    return text.isEmpty() ? text : text.left(1).toUpper() + text.mid(1) + '.';
}

QComboBox* runChooser(std::span<const RecordedRun> runs) {
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(ImportDialog::tr("Run, track or sheet"));
    for (const RecordedRun& run : runs) {
        const QString number = ImportDialog::tr("Run %1 of %2").arg(chooser->count() + 1).arg(runs.size());
        chooser->addItem(run.title.empty()
                             ? number
                             : ImportDialog::tr("%1: %2").arg(number, toQString(run.title).left(60)));
    }
    chooser->setCurrentIndex(static_cast<int>(likeliestRun(runs)));
    return chooser;
}

} // namespace

ImportDialog::ImportDialog(Lab& lab, ReadFile read, QWidget* window)
    : QDialog(window), lab_(lab), read_(std::move(read)), heading_(plainLabel("")),
      runs_(runChooser(*read_.runs)),
      columns_(new ColumnTable(chosenRun(), lab.scenario().run, chosenRun().guessed)),
      conventions_(new ConventionsForm(lab.appearance().angles)),
      plot_(new PreviewPlot(lab.scenario().run.describe(), lab.appearance())), pose_(new QLabel),
      takeStart_(new QCheckBox(tr("&Start the model from the data"))),
      takeLengths_(new QCheckBox(tr("Take the &lengths from the markers"))), fault_(plainLabel("error")),
      notes_(plainLabel("quiet")), notesArea_(new QScrollArea) {
    pauseUntilFinished(lab.player(), *this);
    setWindowTitle(tr("Import a measurement"));
    takeStart_->setToolTip(
        plainTooltip(tr("Restarts the run with the starting values that the first rows show.")));
    takeStart_->setChecked(true);
    takeLengths_->setChecked(true);
    fault_->setObjectName("fault");
    notes_->setObjectName("notes");
    heading_->setObjectName("summary");
    heading_->setText(summary());
    pose_->setAccessibleName(tr("The first pose"));
    pose_->setToolTip(plainTooltip(tr("The first row that is used, as the model will show it.")));
    layOut();
    runs_->setVisible(runs_->count() > 1);
    takeLengths_->hide();
    fault_->hide();

    connect(columns_, &ColumnTable::mapEdited, this, &ImportDialog::review);
    connect(runs_, &QComboBox::activated, this, &ImportDialog::followRun);
    connect(plot_, &PreviewPlot::spanPicked, conventions_, &ConventionsForm::askForSpan);
    connect(conventions_, &ConventionsForm::edited, this, &ImportDialog::review);
    connect(takeStart_, &QCheckBox::clicked, this, &ImportDialog::review);
    connect(takeLengths_, &QCheckBox::clicked, this, &ImportDialog::review);
    connect(&runner_, &TaskRunner::failed, this,
            [this](const QString& cause) { showProposal({.fault = cause.toStdString()}); });
    connect(this, &QDialog::finished, &runner_, &TaskRunner::abandon);
    review();
}

ImportDialog::~ImportDialog() {
    delete columns_; // before the table that it shows
}

void ImportDialog::layOut() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(FormulaDialog::invitation(), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                connect(FormulaDialog::openFor(lab_, this), &FormulaDialog::applied, this,
                        &ImportDialog::followFormulas);
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    auto* options = new QWidget;
    auto* optionRows = addBox<QVBoxLayout>(options, {.margins = {0, 0, 4, 0}, .widgets = {conventions_}});
    optionRows->addSpacing(fontMetrics().height() / 2);
    optionRows->addWidget(takeStart_);
    optionRows->addWidget(takeLengths_);
    optionRows->addStretch();
    auto* side = new QScrollArea;
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setWidgetResizable(true);
    side->setWidget(options);
    const int letter = fontMetrics().averageCharWidth();
    const QSize size = fittingSize(*this, {1060, 620});
    side->setFixedWidth(std::min(std::max(38 * letter, takeLengths_->sizeHint().width() + 3 * letter),
                                 size.width() * 42 / 100));

    auto* views = new QVBoxLayout;
    views->addWidget(columns_, 1);
    pose_->setFixedWidth(size.width() / 6);
    pose_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    pose_->setAlignment(Qt::AlignCenter);
    views->addLayout(
        addBox<QHBoxLayout>(nullptr, {.spacing = 10, .widgets = {plot_, pose_}, .stretched = plot_}), 1);
    notesArea_->setFrameShape(QFrame::NoFrame);
    notesArea_->setFocusPolicy(Qt::NoFocus);
    notesArea_->setWidgetResizable(true);
    notesArea_->setWidget(notes_);
    notesArea_->hide();
    notes_->setAlignment(Qt::AlignTop);
    views->addWidget(notesArea_);
    auto* body = new QHBoxLayout;
    body->setSpacing(18);
    body->addLayout(views, 1);
    body->addWidget(side);
    auto* foot = addBox<QHBoxLayout>(nullptr, {.widgets = {fault_, buttons}, .stretched = fault_});
    auto* whole = addBox<QVBoxLayout>(this, {.margins = {18, 16, 18, 14}, .spacing = 12});
    whole->addLayout(
        addBox<QHBoxLayout>(nullptr, {.spacing = 12, .widgets = {heading_, runs_}, .stretched = heading_}));
    whole->addLayout(body, 1);
    whole->addLayout(foot);
    import_->setDefault(true);
    import_->setFocus();
    resize(size);
}

const RecordedRun& ImportDialog::chosenRun() const {
    return read_.runs->at(static_cast<std::size_t>(runs_->currentIndex()));
}

void ImportDialog::showColumns(const ColumnMap& map) {
    const Run& run = lab_.scenario().run;
    const auto renew = [this]<class Widget>(Widget*& shown, Widget* fresh) {
        delete layout()->replaceWidget(shown, fresh);
        delete std::exchange(shown, fresh);
    };
    renew(columns_, new ColumnTable(chosenRun(), run, map));
    renew(plot_, new PreviewPlot(run.describe(), lab_.appearance()));
    connect(columns_, &ColumnTable::mapEdited, this, &ImportDialog::review);
    connect(plot_, &PreviewPlot::spanPicked, conventions_, &ConventionsForm::askForSpan);
    review();
}

void ImportDialog::followFormulas() {
    ColumnMap map = columns_->map();
    const std::vector<std::string> targets = idsOf(targetsOf(lab_.scenario().run));
    std::ranges::replace_if(
        map, [&](const std::string& id) { return id != timeId && std::ranges::count(targets, id) == 0; }, "");
    showColumns(map);
}

void ImportDialog::followRun() {
    heading_->setText(summary());
    showColumns(chosenRun().guessed);
    conventions_->askForSpan(std::nullopt);
}

QString ImportDialog::summary() const {
    using enum measured::Separator;
    const MeasuredTable& table = *chosenRun().table;
    const std::map<measured::Separator, QString> separators{{Tab, tr("Tabs separate the cells.")},
                                                            {Semicolon, tr("Semicolons separate the cells.")},
                                                            {Comma, tr("Commas separate the cells.")},
                                                            {Bar, tr("Bars separate the cells.")},
                                                            {Spaces, tr("Spaces separate the cells.")}};
    const auto separator = separators.find(table.separator);
    const QString size =
        tr("%1: %2 rows of %3 columns.")
            .arg(toQString(read_.file->name), QLocale().toString(qulonglong{chosenRun().rowsFor({}).size()}),
                 QString::number(table.columns.size()));
    const QString mark =
        table.decimalMark == measured::Mark::Comma ? tr("The decimal mark is a comma.") : QString();
    return QStringList{size, separator == separators.end() ? QString() : separator->second, mark}
        .join(' ')
        .simplified();
}

void ImportDialog::review() {
    acceptWhenSettled_ = false;
    const ImportChoices choices{
        static_cast<std::size_t>(runs_->currentIndex()),
        columns_->map(),
        conventions_->asked(),
        {takeStart_->isChecked(), takeLengths_->isChecked(), {}, lab_.scenario().handout}};
    conventions_->showNeeds(needsOf(lab_.scenario().run, choices.map));
    const auto work = [read = read_, choices, scenario = lab_.scenario(), time = lab_.player().time(),
                       theme = lab_.appearance().theme](const TaskContext&) {
        return propose(read, scenario, time, choices, theme);
    };
    runner_.compute(work, [this](ImportProposal proposal) {
        showProposal(std::move(proposal));
        if (acceptWhenSettled_) {
            accept();
        }
    });
}

void ImportDialog::showProposal(ImportProposal proposal) {
    proposal_ = std::move(proposal);
    const MappedTable& mapped = proposal_.mapped;
    const Conventions& applied = mapped.conventions;
    plot_->setMeasurement(proposal_.whole, proposal_.startOfWhole,
                          {applied.from.value_or(0), applied.to.value_or(0)});
    if (proposal_.whole) {
        conventions_->showApplied(applied, mapped.doubts);
    }
    QPixmap pose = QPixmap::fromImage(proposal_.pose);
    if (!pose.isNull()) {
        pose = pose.scaledToWidth(qRound(pose_->width() * devicePixelRatio()), Qt::SmoothTransformation);
        pose.setDevicePixelRatio(devicePixelRatio());
    }
    pose_->setPixmap(pose);
    notes_->setText(notes().join(' '));
    notesArea_->setFixedHeight(
        std::clamp(notes_->heightForWidth(columns_->width() * 19 / 20), 0, height() / 5));
    notesArea_->setVisible(!notes_->text().isEmpty());
    takeLengths_->setVisible(!mapped.armLengths.empty() && (mapped.scaled || mapped.armLengths.size() > 1));
    QStringList faults;
    for (const auto& [about, question, readings] : mapped.doubts) {
        faults << tr("%1 Either %2, or %3. Say which in the form above.")
                      .arg(asSentence(question.str()), toQString(readings[0].meaning),
                           toQString(readings[1].meaning));
    }
    fault_->setText(proposal_.fault.empty() ? faults.join('\n') : asSentence(proposal_.fault));
    fault_->setVisible(!fault_->text().isEmpty());
    import_->setEnabled(proposal_.scenario && mapped.doubts.empty() && conventions_->isValid());
}

QStringList ImportDialog::notes() const {
    QStringList notes;
    std::ranges::transform(chosenRun().table->remarks, std::back_inserter(notes), asSentence);
    for (const ImportRemark& remark : proposal_.mapped.remarks) {
        if (remark.flag != "--run") { // which the list of runs shows
            notes.append(asSentence(remark.text));
        }
    }
    if (const Shared<Measurement>& present = lab_.scenario().measurement) {
        notes.append(tr("This takes the place of %1.").arg(toQString(present->name)));
    }
    return notes;
}

void ImportDialog::accept() {
    acceptWhenSettled_ = !isSettled();
    if (isSettled() && import_->isEnabled()) {
        lab_.setScenario(*proposal_.scenario, tr("Import %1").arg(toQString(read_.file->name)),
                         proposal_.restarts ? std::optional(0.0) : std::nullopt);
        done(Accepted);
    }
}

} // namespace chaoslab::ui
