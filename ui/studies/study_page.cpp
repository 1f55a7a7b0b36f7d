#include "ui/studies/study_page.hpp"

#include "core/figures/figure_edits.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/errors.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/studies/offer_bar.hpp"
#include "ui/studies/scene_values.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>

namespace chaoslab::ui {
namespace {

QString timeLeftText(double seconds) {
    if (seconds < 90) {
        return StudyPage::tr("About %1 s left").arg(std::ceil(seconds));
    }
    return seconds < 5400 ? StudyPage::tr("About %1 min left").arg(std::round(seconds / 60))
                          : StudyPage::tr("About %1 h left").arg(std::round(seconds / 3600));
}

} // namespace

StudyPage::StudyPage(Lab& lab, Study study, QMenu* exports)
    : lab_(lab), system_(*lab.scenario().run.system), study_(std::move(study)), view_(new StudyView(lab)),
      editor_(new FigureEditor(lab, *view_,
                               [this]() -> const FigureLayout& { return view_->figure().layout(); })),
      offers_(new OfferBar(lab)), mismatch_(new StudyMismatch(lab, study_)), foot_(new QWidget),
      status_(plainLabel("quiet")), progress_(new QProgressBar), stopOrStart_(new QPushButton),
      findOrbit_(new QPushButton(tr("Find the periodic orbit"))) {
    status_->setObjectName("study-status");
    progress_->setAccessibleName(tr("Progress of the study"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    progress_->setMinimumWidth(24);
    progress_->setMaximumWidth(110);
    stopOrStart_->setObjectName("study-cancel");
    findOrbit_->setObjectName("find-orbit");
    findOrbit_->setToolTip(plainTooltip(tr("Opens a study of the periodic orbit near the ringed point.")));
    findOrbit_->hide();
    auto* exportButton = new QPushButton(tr("Export"));
    exportButton->setMenu(exports);
    exportButton->setProperty("opensMenu", true);
    for (QPushButton* button : {findOrbit_, stopOrStart_, exportButton}) {
        button->setFocusPolicy(Qt::TabFocus); // after a click, Space still pauses
    }

    addBox<QHBoxLayout>(
        foot_, {{10, 0, 6, 5}, 8, {progress_, status_, findOrbit_, stopOrStart_, exportButton}, status_});
    addBox<QVBoxLayout>(this,
                        {.spacing = 0, .widgets = {view_, offers_, mismatch_, foot_}, .stretched = view_});
    // The plot keeps its size as the status goes from one line to two.
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, exports,
            [this, exports](QPoint at) { exports->popup(view_->mapToGlobal(at)); });
    connect(&poll_, &QTimer::timeout, this, &StudyPage::poll);
    connect(stopOrStart_, &QPushButton::clicked, this, [this] { isComputing() ? cancel() : start(); });
    connect(view_, &StudyView::picked, this, &StudyPage::runCase);
    connect(findOrbit_, &QPushButton::clicked, this,
            [this] { emit studyRequested({.what = OrbitStudy(), .values = markedValues_}); });
    connect(offers_, &OfferBar::runRequested, this, [this](const Values& values) {
        try {
            if (play(study_, tr("Run a case"), values)) {
                mismatch_->setRunningACase(true);
            }
        } catch (const Error& error) {
            say(QString::fromUtf8(error.what()), "error");
        }
    });
    connect(view_, &StudyView::zoomed, this, &StudyPage::zoomTo);
    connect(view_, &StudyView::wholeRequested, this, &StudyPage::goBack);
    connect(view_, &StudyView::highlightChanged, this, &StudyPage::refreshHint);
    connect(&lab.player(), &Player::advanced, this, &StudyPage::refreshHint);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (!markedValues_.empty() && lab_.scenario().run.values != markedValues_) {
            setMark({});
        }
    });
    view_->setStudy(study_);
    editor_->setAccess(figureAccess());
    showZoom();
}

FigureAccess StudyPage::figureAccess() {
    const QPointer self(this); // a dialog may outlast it
    return {[self](PanelIndex) { return self ? self->study_.figure : FigureSpec(); },
            [self](PanelIndex, const FigureSpec& spec) {
                if (self) {
                    emit self->changeRequested(withFigure(self->study_, spec), FigureAccess::stepName(), {});
                }
            },
            [self](PanelIndex) {
                return self ? self->view_->figure().subject(self->lab_.recording()) : FigureSubject();
            }};
}

void StudyPage::setStudy(const Study& study) {
    if (study == study_) {
        return;
    }
    const bool sameNumbers = withoutLooks(std::exchange(study_, study)) == withoutLooks(study);
    mismatch_->setStudy(study);
    view_->setStudy(study);
    if (!changingInPlace_) {
        showZoom();
    }
    if (sameNumbers) {
        return;
    }
    if (!changingInPlace_) {
        shownProgress_ = -1;
        setMark({});
        view_->setHighlight({});
    }
    poll_.stop();
    offers_->setOffers({});
    const std::shared_ptr<StudyJob> earlier = std::exchange(job_, {});
    complete_ = postponed_ = false;
    if (isVisible()) {
        start(earlier.get());
    }
}

void StudyPage::showZoom() {
    view_->showRegion(study_.zoom ? std::optional(study_.zoom->region) : std::nullopt);
}

void StudyPage::setMark(std::optional<StudyPick> mark) {
    view_->setMark(mark);
    mismatch_->setRunningACase(mark.has_value());
    if (!mark) {
        markedValues_ = {};
    }
    const bool showsCrossings = study_.kind() == StudyKind::Section || study_.kind() == StudyKind::ReturnMap;
    findOrbit_->setVisible(mark && showsCrossings && !whyNot(system_, markedValues_, {OrbitStudy()}));
}

ExportSource StudyPage::source() {
    if (job_ && !complete_) { // the screen may still show the picture from before a change
        view_->setPlot(job_->result().plot);
    }
    const auto figure = [view = QPointer(view_)](const Appearance& appearance) -> std::unique_ptr<Figure> {
        return view ? view->exportedFigure(appearance)
                    : std::make_unique<StudyFigure>(std::make_shared<StudyPlot>(), appearance);
    };
    return {.name = toQString(titleOf(system_, study_)),
            .figure = figure,
            .shownSize = view_->size(),
            .moves = false,
            .access = figureAccess()};
}

void StudyPage::showEvent(QShowEvent* /*event*/) {
    mismatch_->refresh();
    if (!job_) {
        start();
    }
}

void StudyPage::start(const StudyJob* earlier) {
    launch(earlier);
    emit started();
}

void StudyPage::launch(const StudyJob* earlier) {
    offers_->setOffers({});
    job_.reset();
    complete_ = postponed_ = false;
    try {
        job_ = startStudy(system_, withoutLooks(study_), {}, earlier);
    } catch (const std::exception& failure) {
        view_->setPlot({});
        progress_->hide();
        stopOrStart_->hide();
        say(toQString(causeOf(failure)), "error");
        return;
    }
    threads_ = 0;
    timeWorked_ = 0;
    progressWhenResumed_ = 0;
    sinceResumed_.start();
    progress_->setValue(0);
    progress_->show();
    stopOrStart_->setText(tr("Cancel"));
    stopOrStart_->show();
    say(tr("Computing…"));
    poll_.start(10);
}

void StudyPage::setThreads(unsigned threads) {
    if (postponed_ && threads > 0) {
        launch();
    }
    if (!job_) {
        return;
    }
    job_->setThreads(threads);
    if (threads != threads_) {
        const qint64 elapsed = sinceResumed_.restart();
        timeWorked_ += std::exchange(threads_, threads) > 0 ? elapsed : 0;
        progressWhenResumed_ = job_->progress();
    }
}

void StudyPage::postpone() {
    if (job_ && !job_->waitFor({})) {
        poll_.stop();
        job_.reset();
        postponed_ = true;
        timeWorked_ = 0;
        shownProgress_ = -1;
    }
}

void StudyPage::cancel() {
    postponed_ = false;
    if (poll_.isActive()) {
        job_->cancel();
        poll_.start(20);
    }
}

void StudyPage::poll() {
    if (job_->waitFor({})) {
        showOutcome();
        return;
    }
    if (!isVisible()) {
        poll_.setInterval(120);
        return;
    }
    const double share = job_->progress();
    progress_->setValue(int(100 * share));
    if (const double spent = double(sinceResumed_.elapsed()) / 1000;
        spent > 0.5 && share > progressWhenResumed_) {
        say(timeLeftText(spent * (1 - share) / (share - progressWhenResumed_)));
    }
    if (share == 0 && sinceResumed_.elapsed() < 150) {
        return; // and look again soon, for the first picture
    }
    QElapsedTimer cost;
    cost.start();
    if (share > shownProgress_) {
        shownProgress_ = share;
        view_->setPlot(job_->result().plot);
        view_->repaint();
    }
    // Pictures take a small share of the time, so that the scene plays on smoothly.
    poll_.setInterval(int(std::clamp<qint64>(8 * cost.elapsed(), 120, 1000)));
}

void StudyPage::showOutcome() {
    poll_.stop();
    StudyResult result = job_->result();
    view_->setPlot(std::move(result.plot));
    shownProgress_ = -1;
    complete_ = result.complete;
    offers_->setOffers(job_->offers());
    const bool failed = !result.failure.empty();
    progress_->hide();
    stopOrStart_->setText(tr("Start again"));
    stopOrStart_->setVisible(!complete_ && !failed);
    if (complete_) {
        say(hint());
    } else {
        say(toQString(view_->plot().unfinished), failed ? "error" : "quiet");
    }
    emit ended();
}

QString StudyPage::hint() const {
    if (const Text& own = descriptorOf(study_).clickHint; !own.empty()) {
        return toQString(own) + ' ' + tr("Scroll to zoom, and double-click to go back.");
    }
    if (isOrbitFamily(study_)) {
        const QString clicking = tr("Click an orbit to run it, or an empty spot to add one. Scroll to zoom.");
        return view_->figure().highlight()
                   ? tr("The chosen orbit stands out until you press Esc.") + ' ' + clicking
                   : clicking;
    }
    if (descriptorOf(study_).plotsOneRun || study_.data) {
        return tr("Scroll to zoom, and double-click to go back.");
    }
    if (!view_->mark() || variationsOf(study_).empty()) {
        return tr("Click a point to run it. Scroll to zoom, and double-click to go back.");
    }
    const double from = lab_.recording().shownFrom();
    return from > 0 ? tr("The scene shows the ringed case from t = %1, past its transient. Rewind to see its "
                         "start.")
                          .arg(toQString(withUnit(roundedNumber(from, 6), lab_.description().timeUnit)))
                    : tr("The scene shows the ringed case from its start.");
}

void StudyPage::refreshHint() {
    if (complete_ && status_->property("role") != "error") {
        status_->setText(hint());
    }
}

void StudyPage::say(const QString& text, const char* role) {
    status_->setText(text);
    restyle(*status_, "role", role);
    showFoot();
}

void StudyPage::setPlain(bool plain) {
    plain_ = plain;
    showFoot();
}

void StudyPage::showFoot() {
    // On a narrow page the advice would wrap until it left the plot no room.
    const bool onlyHints = complete_ && status_->property("role") != "error";
    foot_->setHidden(plain_ && onlyHints);
    status_->setHidden(onlyHints && width() < 22 * fontMetrics().height());
}

void StudyPage::resizeEvent(QResizeEvent* /*event*/) {
    showFoot();
}

void StudyPage::runCase(const StudyPick& pick) {
    const std::vector<PanelContent>& panels = view_->figure().contents().panels;
    if (!job_ || study_.data || pick.panel >= panels.size()) {
        return;
    }
    try {
        const PanelContent& panel = panels[pick.panel];
        const TracePlace orbit{pick.panel,
                               pick.trace.value_or(panel.traces.size())}; // or the one to be added
        const Values values = job_->caseInPanel(pick.panel, panel.inPlot(pick.point), pick.trace);
        Study next = study_;
        const bool addsOrbit = isOrbitFamily(next) && !pick.trace;
        if (addsOrbit) {
            descriptorOf(next).family->addOrbit(next, pick.point);
            checkStudy(system_, next);
            shownProgress_ = 1; // the other orbits stay in view
        }
        if (!play(next, addsOrbit ? tr("Add an orbit") : tr("Run a case"), values)) {
            return;
        }
        setMark(pick);
        if (isOrbitFamily(study_) && study_.kind() == StudyKind::Section) {
            view_->setHighlight(orbit);
        }
        if (complete_) {
            say(hint()); // in place of a complaint about the click before
        }
    } catch (const Error& error) {
        say(QString::fromUtf8(error.what()), "error");
    }
}

bool StudyPage::play(const Study& next, const QString& name, const Values& values) {
    const QScopedValueRollback inPlace(changingInPlace_, true);
    emit changeRequested(next, name, StudyCase{values, transientToSkip(system_, study_)});
    const Values& running = lab_.scenario().run.values;
    if (running.with(values) != running) {
        return false;
    }
    markedValues_ = running;
    lab_.player().setPlaying(true);
    return true;
}

void StudyPage::zoomTo(const StudyRegion& region) {
    const Study next = zoomedTo(system_, study_, region);
    if (next.what != study_.what) {
        shownProgress_ = 1.0 / 16; // until then the old picture is the finer one
    }
    const QScopedValueRollback inPlace(changingInPlace_, true);
    emit changeRequested(next, tr("Zoom the study"), {});
}

void StudyPage::goBack() {
    view_->showRegion({});
    const Study whole = unzoomed(study_);
    if (whole.what != study_.what) {
        shownProgress_ = -1;
    }
    const QScopedValueRollback inPlace(changingInPlace_, true);
    emit changeRequested(whole, tr("Zoom the study"), {});
}

} // namespace chaoslab::ui
