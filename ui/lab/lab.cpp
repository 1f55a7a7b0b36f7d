#include "ui/lab/lab.hpp"

#include "core/run/handout.hpp"
#include "core/run/lesson.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// Whether the last that the hand did, up to `time`, was to pull.
bool isHeld(const Run& run, double time) {
    const auto last = std::find_if(run.edits.rbegin(), run.edits.rend(), [&](const Edit& edit) {
        return edit.time <= time && !std::holds_alternative<Values>(edit.action);
    });
    return last != run.edits.rend() && std::holds_alternative<Pull>(last->action);
}

/// With a release after the last pull, which may lie in the future if the run was rewound meanwhile.
Scenario withHandLetGo(Scenario scenario, double now) {
    std::vector<Edit>& edits = scenario.run.edits;
    if (isHeld(scenario.run, infinity)) {
        edits.push_back({std::max(now, edits.back().time), Release{}});
    }
    return scenario;
}

} // namespace

Lab::Lab(Origin origin, Appearance appearance, QObject* parent)
    : QObject(parent), document_(std::move(origin)), player_(document_.scenario()),
      appearance_(std::move(appearance)) {
    connect(&document_, &Document::changed, this, [this](std::optional<Position> position, bool replaced) {
        if (!document_.isApplying()) {
            gesture_.interrupt(); // by undo or redo
        }
        const Scenario& last = recording().scenario();
        const bool otherPace =
            last.run.system != scenario().run.system && last.view.speed != scenario().view.speed;
        player_.setScenario(scenario(), position);
        if (replaced || otherPace) {
            player_.setSpeed(scenario().view.speed);
        }
        emit scenarioChanged();
    });
}

Scenario Lab::scenarioOnDisplay() const {
    Scenario shown = gesture_.isPulling() ? withHandLetGo(scenario(), player_.time()) : scenario();
    shown.view.speed = player_.speed();
    return shown;
}

Scenario Lab::scenarioToSave() const {
    Scenario saved = scenarioOnDisplay();
    if (currentStep(saved)) {
        saved.view.speed = scenario().view.speed;
    }
    return saved;
}

void Lab::setAppearance(const Appearance& appearance) {
    if (appearance != appearance_) {
        appearance_ = appearance;
        emit appearanceChanged();
    }
}

void Lab::open(Origin origin, std::optional<Scenario> scenario) {
    endGesture();
    Scenario opened = scenario ? std::move(*scenario) : origin.scenario;
    const double lastEdit = opened.run.edits.empty() ? 0 : opened.run.edits.back().time;
    commit({tr("Open"), std::move(opened), player_.position(), Position{0, lastEdit}, 0,
            std::make_shared<Origin>(std::move(origin))});
}

void Lab::setValue(const Key& key, double value) {
    checkUnlocked(scenario().handout, key);
    key.check(value, appearance_.angles);
    const QString name = tr("Change %1").arg(toQString(key.label));
    if (key.role == KeyRole::Parameter) {
        act(Values{{key.id, value}}, name);
    } else {
        startOver(restarted(scenario(), player_.time(), {{key.id, value}}), name);
    }
}

void Lab::edit(const Values& changes, const QString& name) {
    for (const auto& [id, value] : changes) {
        checkUnlocked(scenario().handout, description().key(id));
        description().key(id).check(value, appearance_.angles);
    }
    act(changes, name);
}

void Lab::pull(const Pull& pull) {
    gesture_.beginPull();
    act(pull, tr("Pull"));
}

void Lab::unsetValue(const Key& key) {
    checkUnlocked(scenario().handout, key);
    Scenario next = restarted(scenario(), player_.time());
    next.run.values.erase(key.id);
    startOver(std::move(next), tr("Change %1").arg(toQString(key.label)));
}

void Lab::place(std::size_t handle, Point target, Snap snap) {
    const Track& main = recording().main();
    const Moment moment{player_.time(), main.frame.conditions, main.present()};
    try {
        edit(scenario().run.system->place(moment, handle, target, snap), tr("Drag"));
    } catch (const InputError&) {
        return; // it stays at the last place that was allowed
    }
}

void Lab::act(Edit::Action action, const QString& name) {
    const double now = player_.time();
    const bool firstAtThisTime = std::ranges::count(scenario().run.edits, now, &Edit::time) == 0;
    Scenario next = scenario();
    if (!gesture_.isPulling() && isHeld(next.run, now)) {
        next = withEdit(std::move(next), now, Release{}); // its own release is in the future that now goes
    }
    next = withEdit(std::move(next), now, std::move(action));

    if (now > 0 && !gesture_.hasRecordedArrival() && firstAtThisTime && player_.isCurrent()) {
        std::ranges::find(next.run.edits, now, &Edit::time)->arrival = stateOnDisplay();
        gesture_.markArrivalRecorded();
    }
    commit({name, std::move(next), player_.position(), Position{now, now, recording().shownFrom()}});
}

Values Lab::stateOnDisplay() const {
    Values state;
    for (const std::size_t channel : description().stateChannels()) {
        state.set(description().channels[channel].id, recording().main().present()[channel]);
    }
    return state;
}

void Lab::restart() {
    startOver(restarted(scenario(), player_.time()), tr("Restart"));
}

void Lab::restartFrom(const Values& state, const QString& name) {
    for (const auto& [id, value] : state) {
        checkUnlocked(scenario().handout, description().key(id));
    }
    startOver(restarted(scenario(), player_.time(), state), name);
}

void Lab::startOver(Scenario scenario, const QString& name, double shownFrom) {
    if (gesture_.isPulling()) {
        gesture_.endDrag(); // the hand's edits go with the rest
    }
    commit({name, std::move(scenario), player_.position(), Position{shownFrom, shownFrom, shownFrom}});
}

void Lab::setStudies(std::vector<Study> studies, const QString& name, const std::optional<StudyCase>& toRun) {
    Scenario next = scenario();
    if (studies.size() != next.studies.size()) {
        next.frontStudy.reset(); // it may have gone or moved
    }
    next.studies = std::move(studies);
    if (toRun) {
        next.run.edits.clear();
        next.run.values =
            next.run.system->describe().defaults(); // so that no value without a default lingers
        startOver(withValues(std::move(next), toRun->values), name, toRun->shownFrom);
    } else {
        commit({name, std::move(next)});
    }
}

void Lab::setScenario(Scenario scenario, const QString& name, std::optional<double> time) {
    checkScenario(scenario);
    endGesture();
    if (time) {
        commit({name, std::move(scenario), player_.position(), Position{*time, *time}});
    } else {
        commit({name, std::move(scenario)});
    }
}

void Lab::changeSystem(const System& system, const QString& name,
                       const std::function<void(Scenario&)>& adjust) {
    endGesture();
    SystemChange change = withSystem(scenario(), system, player_.time());
    if (adjust) {
        adjust(change.scenario);
    }
    commitSystem(std::move(change), name,
                 movesAlike(*scenario().run.system, system) ? player_.position() : Position{});
}

const Scenario& Lab::scenarioBeforeTyping() const {
    return typing_ && typing_->after == scenario() ? typing_->before : scenario();
}

void Lab::typeSystem(const System& system) {
    constexpr qint64 longestPause = 5000; // ms
    endGesture();
    if (&scenarioBeforeTyping() == &scenario()) {
        typing_ = {scenario(), scenario(), player_.position()};
    }
    const Position position = movesAlike(*scenario().run.system, system)        ? player_.position()
                              : movesAlike(*typing_->before.run.system, system) ? typing_->position
                                                                                : Position{};
    SystemChange change = withSystem(typing_->before, system, typing_->position.time);
    gesture_.continueFrom(&typing_, longestPause);
    commitSystem(std::move(change), tr("Edit the equations"), position);
    typing_->after = scenario();
}

void Lab::commitSystem(SystemChange change, const QString& name, Position position) {
    if (isWritingLesson() && currentStep(change.scenario)) {
        change.scenario = withSetUpCaptured(std::move(change.scenario));
    }
    commit({name, std::move(change.scenario), player_.position(), position});
    if (!change.lost.empty()) {
        emit remarked(tr("This had to go: %1. Edit → Undo brings it back.")
                          .arg(QString::fromStdString(joined(change.lost, "; "))));
    }
}

void Lab::usePreset(const Scenario& preset) {
    endGesture();
    Scenario next = withPreset(scenario(), preset);
    if (isWritingLesson() && currentStep(next)) {
        next = withStartCaptured(std::move(next), 0, {});
    }
    setScenario(std::move(next), tr("Choose another experiment"), 0);
    player_.setSpeed(preset.view.speed);
}

void Lab::setSpeed(double speed) {
    player_.setSpeed(speed);
    if (isWritingLesson()) {
        changeView(tr("Change the speed"), [this](View& view) { view.speed = player_.speed(); });
    }
}

void Lab::pinRun() {
    endGesture();
    commit({tr("Pin the run"), withRunPinned(scenario())});
}

void Lab::removeGhosts() {
    Scenario next = scenario();
    next.ghosts.clear();
    commit({tr("Remove the ghosts"), std::move(next)});
}

void Lab::changeView(const QString& name, const std::function<void(View&)>& change) {
    Scenario next = scenario();
    change(next.view);
    commit({name, std::move(next)});
}

void Lab::changeSheet(std::size_t index, const QString& name, const std::function<void(Sheet&)>& change) {
    if (Scenario next = scenario(); index < next.sheets.size()) {
        change(next.sheets[index]);
        commit({name, std::move(next)});
    }
}

void Lab::setNotes(const std::string& title, const std::string& notes) {
    Scenario next = scenario();
    next.title = title;
    next.notes = notes;
    commit({tr("Edit the notes"), std::move(next)});
}

void Lab::endGesture() {
    if (gesture_.isPulling()) {
        commit(
            {tr("Pull"), withHandLetGo(scenario(), player_.time()), player_.position(), player_.position()});
    }
    gesture_.endDrag();
}

void Lab::continueGesture(const void* source) {
    gesture_.continueFrom(source);
    QTimer::singleShot(0, this, [this] { gesture_.stopContinuing(); });
}

void Lab::commit(Change change) {
    if (isWritingLesson() && !change.origin && change.scenario.lesson == scenario().lesson &&
        currentStep(scenario()) && setUpOf(change.scenario) != setUpOf(scenario())) {
        change.scenario = withSetUpCaptured(std::move(change.scenario));
    }
    const int gesture = gesture_.numberChange();
    change.gesture = change.origin ? 0 : gesture;
    document_.apply(std::move(change));
}

} // namespace chaoslab::ui
