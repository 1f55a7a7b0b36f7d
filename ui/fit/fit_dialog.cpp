#include "ui/fit/fit_dialog.hpp"

#include "core/fit/fit_text.hpp"
#include "core/fit/measured_series.hpp"
#include "core/io/fit_table.hpp"
#include "core/run/handout.hpp"
#include "core/text/lists.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/fit/fit_choices.hpp"
#include "ui/fit/fit_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace chaoslab::ui {
namespace {

constexpr int fitProgressSteps = 1000;

QString labelWithSymbol(const auto& keyOrChannel) {
    return (toQString(keyOrChannel.label) + "  " + toQString(symbolAfterLabel(keyOrChannel))).trimmed();
}

QWidget* scrollingFitCard(QWidget* content) {
    auto* card = new QFrame;
    card->setObjectName("studyCard");
    auto* scroller = new QScrollArea(card);
    content->setObjectName("form");
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    addBox<QVBoxLayout>(card, {.margins = {4, 4, 4, 4}, .widgets = {scroller}});
    return card;
}

} // namespace

FitDialog::FitDialog(Lab& lab, QWidget* window)
    : QDialog(window), lab_(lab), keys_(new FitChoices(this)), channels_(new FitChoices(this)),
      source_(plainLabel("")), remarks_(plainLabel("")), progress_(new QProgressBar(this)),
      fitButton_(new QPushButton(this)), copyButton_(new QPushButton(tr("C&opy the results"), this)),
      figureButton_(new QPushButton(tr("&Export the figure…"), this)) {
    setWindowTitle(tr("Fit to the measurement"));
    layOut();
    connect(&lab, &Lab::scenarioChanged, this, &FitDialog::followDocument);
    connect(&lab, &Lab::appearanceChanged, this, &FitDialog::followDocument);
    connect(keys_, &FitChoices::changed, this, &FitDialog::showState);
    connect(channels_, &FitChoices::changed, this, &FitDialog::showState);
    connect(fitButton_, &QPushButton::clicked, this, &FitDialog::startOrCancel);
    connect(figureButton_, &QPushButton::clicked, this, &FitDialog::exportFigure);
    connect(copyButton_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(toQString(fitTable(applied_->result, Dialect::Tab)));
    });
    connect(&runner_, &TaskRunner::progressed, this,
            [this](double share) { progress_->setValue(qRound(share * fitProgressSteps)); });
    connect(&runner_, &TaskRunner::failed, this, [this](const QString& message) {
        notice_ = tr("The fit failed: %1").arg(message);
        showState();
    });
}

void FitDialog::layOut() {
    const int em = fontMetrics().height();
    keys_->setAccessibleName(tr("Values to fit"));
    channels_->setAccessibleName(tr("Channels to compare"));
    remarks_->setAlignment(Qt::AlignTop);
    remarks_->setMargin(em / 2);
    remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setAccessibleName(tr("Progress of the fit"));
    progress_->setRange(0, fitProgressSteps);
    fitButton_->setObjectName("start-fit");
    fitButton_->setDefault(true);
    copyButton_->setObjectName("copy-fit");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    buttons->addButton(fitButton_, QDialogButtonBox::AcceptRole);
    buttons->addButton(copyButton_, QDialogButtonBox::ActionRole);
    buttons->addButton(figureButton_, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &FitDialog::reject);

    auto* footer = addBox<QHBoxLayout>(nullptr, {.widgets = {progress_, buttons}, .stretched = progress_});

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(em, em, em, em);
    layout->setSpacing(2 * em / 3);
    layout->addWidget(source_, 0, 0, 1, 2);
    layout->addWidget(scrollingFitCard(keys_), 1, 0, 1, 2);
    layout->addWidget(scrollingFitCard(channels_), 2, 0);
    layout->addWidget(scrollingFitCard(remarks_), 2, 1);
    layout->addLayout(footer, 3, 0, 1, 2);
    layout->setColumnStretch(0, 8);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(1, 2);
    layout->setRowStretch(2, 1);
    resize(QSize(42 * em, 39 * em).boundedTo(0.9 * screen()->availableSize()));
}

void FitDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    followDocument();
}

void FitDialog::reject() {
    runner_.abandon();
    notice_.clear();
    QDialog::reject();
}

const FitDialog::Applied* FitDialog::currentFit() const {
    const Scenario& scenario = lab_.scenario();
    return applied_ && applied_->run == scenario.run && applied_->measurement == scenario.measurement
               ? &*applied_
               : nullptr;
}

void FitDialog::followDocument() {
    if (!isVisible()) {
        return;
    }
    const Scenario& scenario = lab_.scenario();
    if (!scenario.measurement) {
        reject();
        return;
    }
    notice_.clear();
    if (runner_.isRunning() && (scenario.run != begunRun_ || scenario.measurement != begunMeasurement_)) {
        runner_.abandon();
        notice_ = tr("The fit was stopped, because the experiment was changed.");
    }
    const Measurement& measurement = *scenario.measurement;
    source_->setText(
        tr("%1, until t = %2")
            .arg(measurement.name.empty() ? tr("Measurement") : toQString(measurement.name).simplified(),
                 toQString(withUnit(roundedNumber(measurement.duration(), 4), lab_.description().timeUnit))));
    showKeys();
    showChannels();
    showState();
}

void FitDialog::showKeys() {
    const Scenario& scenario = lab_.scenario();
    const AngleUnit angles = lab_.appearance().angles;
    const Applied* done = currentFit();
    const Values values = done ? done->before : lab_.presentValues();
    const Values measured = startingState(lab_.description(), *scenario.measurement);
    std::vector<FitChoices::Row> rows;
    for (const Key& key : fittableKeys(*scenario.run.system, values)) {
        if (isKeyLocked(scenario.handout, key.id)) {
            continue;
        }
        const std::optional<double> value = values.find(key.id);
        FitChoices::Row& row =
            rows.emplace_back(FitChoices::Row{key.id,
                                              labelWithSymbol(key),
                                              toQString(key.help),
                                              measured.contains(key.id),
                                              {value ? toQString(key.shownText(*value, angles)) : "–"}});
        if (done) {
            const std::vector<FittedKey>& all = done->result.keys;
            if (const auto fitted = std::ranges::find(all, key.id, &FittedKey::id); fitted != all.end()) {
                row.values << (std::isnan(fitted->uncertainty)
                                   ? tr("not determined")
                                   : toQString(shownFit(*fitted, key.unit, angles)));
            }
        }
    }
    keys_->setRows({tr("Free to change"), done ? tr("Before") : tr("Now"), done ? tr("Fitted") : QString()},
                   rows);
}

void FitDialog::showChannels() {
    const Scenario& scenario = lab_.scenario();
    const Description& description = lab_.description();
    const Applied* done = currentFit();
    std::vector<FitChoices::Row> rows;
    for (const std::string& id :
         fittableChannels(*scenario.run.system, scenario.run.values, *scenario.measurement)) {
        const Channel& channel = description.channels[description.channel(id)];
        FitChoices::Row& row = rows.emplace_back(FitChoices::Row{id, labelWithSymbol(channel), {}, true});
        if (done) {
            const std::vector<FittedChannel>& all = done->result.channels;
            if (const auto fitted = std::ranges::find(all, id, &FittedChannel::id); fitted != all.end()) {
                row.values << toQString(shownRms(*fitted, channel.unit, lab_.appearance().angles));
            }
        }
    }
    channels_->setRows({tr("Compared"), done ? tr("RMS residual") : QString()}, rows);
}

void FitDialog::showState() {
    const bool running = runner_.isRunning();
    const Applied* done = currentFit();
    keys_->setEnabled(!running);
    channels_->setEnabled(!running);
    progress_->setVisible(running);
    fitButton_->setText(running ? tr("&Stop") : tr("&Fit"));
    fitButton_->setEnabled(running || (!keys_->ticked().empty() && !channels_->ticked().empty()));
    copyButton_->setEnabled(done && !running);
    figureButton_->setEnabled(done && !running);

    QStringList paragraphs;
    if (running) {
        paragraphs << tr("Fitting the first rows, then more and more of them…");
    } else if (!notice_.isEmpty()) {
        paragraphs << notice_;
    } else if (done) {
        std::ranges::transform(done->result.remarks, std::back_inserter(paragraphs),
                               [](const std::string& remark) { return toQString(remark); });
        if (!done->measurement->remarks.empty()) {
            paragraphs << toQString(remarkOnImport(*done->measurement));
        }
        paragraphs << tr("The fitted values are now in use; Undo brings the old ones back. Each ± is one "
                         "standard deviation.");
    } else {
        paragraphs << tr("Tick the values that the fit may change. Starting values begin from the first rows "
                         "of the measurement, and the others from where they are now.");
    }
    remarks_->setText(paragraphs.join("\n\n"));
}

void FitDialog::startOrCancel() {
    if (runner_.isRunning()) {
        runner_.abandon();
        notice_ = tr("The fit was stopped. Nothing has changed.");
    } else {
        begunRun_ = lab_.scenario().run;
        begunValues_ = lab_.presentValues();
        begunMeasurement_ = lab_.scenario().measurement;
        notice_.clear();
        progress_->setValue(0);
        fitButton_->setFocus(); // or it would pass to Close when the boxes are disabled
        const FitRequest request{begunRun_.system, begunValues_, keys_->ticked(), channels_->ticked(),
                                 Naming::Symbols};
        const auto work = [request, measurement = begunMeasurement_](const TaskContext& context) {
            return fit(request, *measurement, context.cancellation, context.progress);
        };
        runner_.compute(work, [this](const FitResult& result) { apply(result); });
    }
    showState();
}

void FitDialog::exportFigure() {
    Lab& lab = lab_;
    lab.player().setPlaying(false);
    lab.player().seek(lab.scenario().measurement->duration());
    ExportSource source{
        .name = toQString(Text::tr("Fit")), .shownSize = fitFigureSize, .moves = false, .isSheet = true};
    source.figure = [&lab, result = applied_->result](const Appearance& appearance) {
        return makeFitFigure(result, lab.scenario(), appearance);
    };
    source.access = {[&lab](PanelIndex) { return lab.scenario().view.fitFigure; },
                     [&lab](PanelIndex, const FigureSpec& spec) {
                         lab.changeView(FigureAccess::stepName(), [&](View& view) { view.fitFigure = spec; });
                     },
                     [&lab, channels = idsOf(applied_->result.channels)](PanelIndex) {
                         return fitSubject(channels, lab.scenario());
                     }};
    hide(); // or another fit could be started under the export
    emit exportRequested(source);
}

void FitDialog::apply(const FitResult& result) {
    try {
        Scenario next =
            withMeasurementCharts(restarted(lab_.scenario(), 0, begunValues_.with(result.values())));
        applied_ = {begunValues_, next.run, next.measurement, result};
        lab_.player().setPlaying(false);
        lab_.setScenario(std::move(next), tr("Fit"), begunMeasurement_->duration());
        followDocument(); // the values may have been the best already
        keys_->scrollToTicked();
    } catch (const InputError& error) {
        notice_ = tr("The fitted values cannot be used: %1").arg(QString::fromUtf8(error.what()));
        showState();
    }
}

void addFitAction(QMenu& menu, Lab& lab, QWidget* window,
                  const std::function<void(const ExportSource&)>& exportFigure) {
    const auto showDialog = [&lab, window, exportFigure, dialog = QPointer<FitDialog>()]() mutable {
        if (!dialog) {
            dialog = new FitDialog(lab, window);
            QObject::connect(dialog, &FitDialog::exportRequested, window, exportFigure);
        }
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    };
    QAction* action = addItem(menu, "fit", FitDialog::tr("&Fit to the measurement…"), {}, showDialog);
    connectAndCall(&lab, &Lab::scenarioChanged, action,
                   [&lab, action] { action->setEnabled(bool(lab.scenario().measurement)); });
}

} // namespace chaoslab::ui
