#include "ui/lessons/lesson_guide.hpp"

#include "ui/widgets/typing.hpp"

#include <QAction>
#include <QWidget>

namespace chaoslab::ui {

LessonGuide::LessonGuide(Lab& lab, QWidget& window)
    : QObject(&window), lab_(lab), next_(new QAction(tr("Go &on"), &window)),
      previous_(new QAction(tr("Go &back"), &window)) {
    next_->setObjectName("lesson-next");
    next_->setShortcut(Qt::Key_PageDown);
    previous_->setObjectName("lesson-previous");
    previous_->setShortcut(Qt::Key_PageUp);
    for (QAction* action : {next_, previous_}) {
        action->setAutoRepeat(false); // a button held a moment too long must not give the answer away
        window.addAction(action);
    }
    connect(next_, &QAction::triggered, this, &LessonGuide::goOn);
    connect(previous_, &QAction::triggered, this, &LessonGuide::goBack);
    connect(&lab, &Lab::scenarioChanged, this, &LessonGuide::followDocument);
    connect(&lab.player(), &Player::advanced, this, &LessonGuide::offerNextMove);
    connect(&lab.player(), &Player::playingChanged, this,
            [this](bool playing) { setPhase(playing ? std::max(phase_, Phase::Run) : phase_); });
    followDocument();
}

bool LessonGuide::isExploring() const {
    const LessonStep* step = currentStep(lab_.scenario());
    return step && step->question.empty() && !step->pause;
}

LessonGuide::Move LessonGuide::nextMove() const {
    const Scenario& scenario = lab_.scenario();
    const LessonStep* step = currentStep(scenario);
    if (!step) {
        return scenario.lesson ? Move::Begin : Move::None;
    }
    if (phase_ == Phase::SetUp && !step->question.empty()) {
        return Move::Ask;
    }
    const Player& player = lab_.player();
    const bool failed = player.isCurrent() && !lab_.recording().main().frame.failure.empty();
    const bool arrived = failed || (step->pause ? player.time() >= *step->pause : phase_ >= Phase::Run);
    if (phase_ != Phase::Answer && !arrived) {
        return player.isPlaying() && step->pause ? Move::Skip : Move::Run;
    }
    if (phase_ != Phase::Answer && !step->answer.empty()) {
        return Move::Reveal;
    }
    return step == &scenario.lesson->steps.back() ? Move::None : Move::Turn;
}

QString LessonGuide::nameOf(Move move) {
    switch (move) {
    case Move::Begin:
        return tr("Begin");
    case Move::Ask:
        return tr("Question");
    case Move::Run:
        return tr("Run");
    case Move::Skip:
        return tr("Skip ahead");
    case Move::Reveal:
        return tr("Answer");
    case Move::Turn:
        return tr("Next step");
    case Move::None:
        break;
    }
    return tr("The end");
}

void LessonGuide::goOn() {
    finishTyping();
    switch (nextMove()) {
    case Move::Begin:
        return open(0);
    case Move::Ask:
        return setPhase(Phase::Question);
    case Move::Run:
        lab_.player().setPlaying(true);
        return setPhase(Phase::Run);
    case Move::Skip:
        stopAt(currentStep(lab_.scenario())->pause.value());
        return offerNextMove();
    case Move::Reveal:
        return setPhase(Phase::Answer);
    case Move::Turn:
        return open(step_.value() + 1);
    case Move::None:
        break;
    }
}

void LessonGuide::goBack() {
    finishTyping();
    const LessonStep* step = currentStep(lab_.scenario());
    if (!step) {
        return;
    }
    if (phase_ == Phase::Answer) {
        setPhase(Phase::Run);
    } else if (phase_ == Phase::Run && !isExploring()) {
        stopAt(step->start);
        setPhase(step->question.empty() ? Phase::SetUp : Phase::Question);
    } else if (phase_ == Phase::Question) {
        setPhase(Phase::SetUp);
    } else if (step_ == 0) {
        open({});
    } else {
        const std::size_t index = step_.value() - 1;
        const LessonStep before = lab_.scenario().lesson->steps[index];
        openAt(index, before.pause.value_or(before.start));
        setPhase(before.answer.empty() ? Phase::Run : Phase::Answer);
    }
}

void LessonGuide::open(std::optional<std::size_t> step) {
    openAt(step, step ? lab_.scenario().lesson->steps.at(*step).start : 0);
    setPhase(Phase::SetUp);
    lab_.player().setPlaying(!step || isExploring());
}

void LessonGuide::restoreStep() {
    finishTyping();
    if (const LessonStep* step = currentStep(lab_.scenario())) {
        lab_.setScenario(withSetUp(lab_.scenario(), *step->setUp), tr("Restore the step"), step->start);
        open(step_);
    }
}

void LessonGuide::openAt(std::optional<std::size_t> step, double time) {
    lab_.endGesture();
    lab_.player().setPlaying(false);
    lab_.setScenario(atStep(lab_.scenario(), step),
                     step ? tr("Go to step %1").arg(*step + 1) : tr("Go to the title page"), time);
    lab_.player().setSpeed(lab_.scenario().view.speed);
    if (!step) {
        emit studyWanted(false); // a lesson that was begun from a study has it on its title page too
    }
    placeStudy();
}

void LessonGuide::stopAt(double time) {
    lab_.player().setPlaying(false);
    lab_.player().seek(time);
}

void LessonGuide::setPhase(Phase phase) {
    if ((std::exchange(phase_, phase) < Phase::Run) != (phase < Phase::Run)) {
        placeStudy();
    }
    offerNextMove();
    emit changed();
}

void LessonGuide::placeStudy() {
    if (const LessonStep* step = currentStep(lab_.scenario());
        step && (!step->setUp->studies.empty() || !step->setUp->sheets.empty())) {
        emit studyWanted(phase_ >= Phase::Run || step->question.empty() || step->figureFirst);
    }
}

void LessonGuide::followDocument() {
    const Scenario& scenario = lab_.scenario();
    const LessonStep* step = currentStep(scenario);
    Player& player = lab_.player();
    player.setPause(step ? step->pause : std::nullopt);
    previous_->setEnabled(step != nullptr);
    const std::optional<std::size_t> index = step ? scenario.lesson->current : std::nullopt;
    if (std::exchange(step_, index) != index && step) { // by undo, perhaps, and in mid-run
        player.setPlaying(false);
        player.setSpeed(scenario.view.speed);
        phase_ = player.time() > step->start ? Phase::Run : Phase::SetUp;
    }
    setPhase(phase_);
}

void LessonGuide::offerNextMove() {
    const Move move = nextMove();
    next_->setEnabled(move != Move::None);
    next_->setIconText(nameOf(move));
}

} // namespace chaoslab::ui
