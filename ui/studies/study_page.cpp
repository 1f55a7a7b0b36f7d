#include "ui/studies/study_page.hpp"

#include "core/studies/section/section.hpp"
#include "core/studies/study_choices.hpp"
#include "ui/export/job.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/number_field.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>

namespace chaoslab {
namespace {

bool isOrbitFamily(const Study& study) {
    const auto* section = std::get_if<SectionStudy>(&study.what);
    return section && section->energy;
}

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
      foot_(new QWidget), status_(plainLabel("quiet")), progress_(new QProgressBar),
      stopOrStart_(new QPushButton) {
    status_->setObjectName("study-status");
    progress_->setAccessibleName(tr("Progress of the study"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    progress_->setMinimumWidth(24);
    progress_->setMaximumWidth(110);
    stopOrStart_->setObjectName("study-cancel");
    auto* exportButton = new QPushButton(tr("Export"));
    exportButton->setMenu(exports);
    exportButton->setProperty("opensMenu", true);
    for (QPushButton* button : {stopOrStart_, exportButton}) {
        button->setFocusPolicy(Qt::TabFocus); // after a click, Space still pauses
    }

    auto* foot = new QHBoxLayout(foot_);
    foot->setContentsMargins(10, 0, 6, 5);
    foot->setSpacing(8);
    foot->addWidget(progress_);
    foot->addWidget(status_, 1);
    foot->addWidget(stopOrStart_);
    foot->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addWidget(foot_);
    // The plot keeps its size as the status goes from one line to two.
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, exports,
            [this, exports](QPoint at) { exports->popup(view_->mapToGlobal(at)); });
    connect(&poll_, &QTimer::timeout, this, &StudyPage::poll);
    connect(stopOrStart_, &QPushButton::clicked, this, [this] { isComputing() ? cancel() : start(); });
    connect(view_, &StudyView::picked, this, &StudyPage::runCase);
    connect(view_, &StudyView::zoomed, this, &StudyPage::recompute);
    connect(view_, &StudyView::wholeRequested, this, &StudyPage::goBack);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (view_->mark() && lab_.scenario().run.values != markedValues_) {
            view_->setMark({});
        }
    });
}

void StudyPage::setStudy(const Study& study) {
    if (study == study_) {
        return;
    }
    study_ = study;
    if (!changingInPlace_) {
        unzoomed_.reset();
        shownProgress_ = -1;
        view_->showWhole();
        view_->setMark({});
    }
    poll_.stop();
    const std::shared_ptr<StudyJob> earlier = std::exchange(job_, {});
    complete_ = false;
    if (isVisible()) {
        start(earlier.get());
    }
}

void StudyPage::showEvent(QShowEvent* /*event*/) {
    if (!job_) {
        start();
    }
}

void StudyPage::start(const StudyJob* earlier) {
    job_.reset();
    cancelled_ = complete_ = false;
    try {
        job_ = startAfter(earlier, system_, study_);
    } catch (const std::exception& failure) {
        view_->setPlot({});
        progress_->hide();
        stopOrStart_->hide();
        say(failureMessage(failure), "error");
        return;
    }
    sinceStart_.start();
    progress_->setValue(0);
    progress_->show();
    stopOrStart_->setText(tr("Cancel"));
    stopOrStart_->show();
    say(tr("Computing…"));
    poll_.start(10);
}

void StudyPage::cancel() {
    if (isComputing()) {
        cancelled_ = true;
        job_->cancel();
        poll_.start(20);
    }
}

void StudyPage::poll() {
    if (job_->waitFor({})) {
        conclude();
        return;
    }
    const double share = job_->progress();
    progress_->setValue(int(100 * share));
    if (const double spent = double(sinceStart_.elapsed()) / 1000; spent > 0.5 && share > 0) {
        say(timeLeftText(spent * (1 - share) / share));
    }
    if (share == 0 && sinceStart_.elapsed() < 150) {
        return; // and look again soon, for the first picture
    }
    QElapsedTimer cost;
    cost.start();
    if (share > shownProgress_ && isVisible()) {
        shownProgress_ = share;
        view_->setPlot(job_->plot());
        view_->repaint();
    }
    // Pictures take a small share of the time, so that the scene plays on smoothly.
    poll_.setInterval(int(std::clamp<qint64>(8 * cost.elapsed(), 120, 1000)));
}

void StudyPage::conclude() {
    poll_.stop();
    view_->setPlot(job_->plot());
    shownProgress_ = -1;
    const bool stopped = cancelled_ && job_->progress() < 1;
    const std::string failure = job_->failure();
    complete_ = !stopped && failure.empty();
    progress_->hide();
    stopOrStart_->setText(tr("Start again"));
    stopOrStart_->setVisible(stopped);
    if (stopped) {
        say(tr("Cancelled at %1%.").arg(int(100 * job_->progress())));
    } else if (complete_) {
        advise();
    } else {
        say(toQString(failure), "error");
    }
    emit ended();
}

void StudyPage::advise() {
    if (const Warnings warnings = job_->warnings(); !warnings.empty()) {
        say(toQString(joined(warnings, " ")), "error");
    } else if (study_.kind() == StudyKind::Spectrum || study_.kind() == StudyKind::Lyapunov) {
        say(tr("Scroll to zoom, and double-click to go back.")); // all of the plot is one run
    } else {
        say(isOrbitFamily(study_)
                ? tr("Click an orbit to run it, or an empty spot to add one. Scroll to zoom.")
                : tr("Click a point to run it. Scroll to zoom, and double-click to go back."));
    }
}

void StudyPage::say(const QString& text, const char* role) {
    status_->setText(text);
    if (status_->property("role") != role) {
        restyle(*status_, "role", role);
    }
    showFoot();
}

void StudyPage::setPlain(bool plain) {
    plain_ = plain;
    showFoot();
}

void StudyPage::showFoot() {
    foot_->setHidden(plain_ && complete_ && status_->property("role") != "error");
}

void StudyPage::runCase(const StudyPick& pick) {
    if (!job_) {
        return;
    }
    try {
        const Values values = job_->caseAt(pick.point, pick.trace);
        Study next = study_;
        const bool addsOrbit = isOrbitFamily(next) && !pick.trace;
        if (addsOrbit) {
            std::get<SectionStudy>(next.what).through.push_back(pick.point);
            checkStudy(system_, next);
            shownProgress_ = 1; // the other orbits stay in view
        }
        const QScopedValueRollback inPlace(changingInPlace_, true);
        emit changeRequested(next, addsOrbit ? tr("Add an orbit") : tr("Run a case"), values);
        lab_.player().setPlaying(true);
        markedValues_ = lab_.scenario().run.values;
        view_->setMark(pick.point);
        if (complete_) {
            advise(); // in place of a complaint about the click before
        }
    } catch (const Error& error) {
        say(QString::fromUtf8(error.what()), "error");
    }
}

void StudyPage::recompute(const StudyRegion& region) {
    try {
        if (const std::optional<Study> next = zoomedStudy(system_, study_, region.x, region.y);
            next && *next != study_) {
            checkStudy(system_, *next);
            unzoomed_ = unzoomed_.value_or(study_);
            shownProgress_ = 1.0 / 16; // until then the old picture is the finer one
            const QScopedValueRollback inPlace(changingInPlace_, true);
            emit changeRequested(*next, tr("Zoom the study"), {});
        }
    } catch (const InputError& error) {
        say(QString::fromUtf8(error.what()), "error");
    }
}

void StudyPage::goBack() {
    view_->showWhole();
    if (const std::optional<Study> whole = std::exchange(unzoomed_, {})) {
        shownProgress_ = -1;
        const QScopedValueRollback inPlace(changingInPlace_, true);
        emit changeRequested(*whole, tr("Zoom the study"), {});
    }
}

} // namespace chaoslab
