#pragma once

#include "core/studies/change_of_system.hpp"
#include "ui/lab/document.hpp"
#include "ui/lab/gesture.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// One of a study's cases, for the scene to run.
struct StudyCase {
    Values values;        ///< at t = 0
    double shownFrom = 0; ///< the scene begins here, with no trace of what came before
};

/// What every view works with: the open document, its player, and all that the user can do to them. Each
/// verb is one undoable step; those that take values throw InputError and change nothing if they are bad.
class Lab : public QObject {
    Q_OBJECT

public:
    explicit Lab(Origin origin, Appearance appearance = {}, QObject* parent = nullptr);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    [[nodiscard]] const Recording& recording() const { return player_.recording(); }
    [[nodiscard]] const Description& description() const { return recording().main().description; }

    /// As the edits have left them at the time on display.
    [[nodiscard]] Values presentValues() const { return scenario().run.conditionsAt(player_.time()).values; }
    [[nodiscard]] Values stateOnDisplay() const;
    /// The scenario as it goes into a picture or a step: with the present speed, and the hand let go.
    [[nodiscard]] Scenario scenarioOnDisplay() const;

    /// The same for a file; but a step of a lesson keeps its own speed.
    [[nodiscard]] Scenario scenarioToSave() const;

    /// While a lesson is being written, a change to the experiment goes into the open step itself.
    [[nodiscard]] bool isWritingLesson() const { return writingLesson_ && scenario().lesson; }
    void setWritingLesson(bool writing) { writingLesson_ = writing; }

    [[nodiscard]] const Appearance& appearance() const { return appearance_; }
    void setAppearance(const Appearance& appearance);

    /// `scenario` differs from the origin's when unsaved work is recovered.
    void open(Origin origin, std::optional<Scenario> scenario = {});

    /// As a form does: a parameter changes now, and any other key restarts the run.
    void setValue(const Key& key, double value);

    /// Sets parameters or state at the time on display.
    void edit(const Values& changes, const QString& name);

    /// Takes away the value of a key that has no default, and restarts the run.
    void unsetValue(const Key& key);

    /// Moves a handle as near to `target` as it can go.
    void place(std::size_t handle, Point target, Snap snap);

    /// Holds on until the gesture ends.
    void pull(const Pull& pull);

    /// Keeps the parameters as they now stand, and clears the edits.
    void restart();

    /// The same, from these State keys.
    void restartFrom(const Values& state, const QString& name);

    /// Without a case the run is left alone.
    void setStudies(std::vector<Study> studies, const QString& name,
                    const std::optional<StudyCase>& toRun = {});

    /// Any other change. With a `time` the player goes there; without, it stays where it is.
    void setScenario(Scenario scenario, const QString& name, std::optional<double> time = {});

    /// Other equations, or other formula channels: see `withSystem`. What has to go is named by `remarked`.
    /// `adjust` may put the new system to use within the same step.
    void changeSystem(const System& system, const QString& name,
                      const std::function<void(Scenario&)>& adjust = {});

    /// The same for a text that is being typed. Changes that follow closely are one step. Until something
    /// else is changed, each is made to `scenarioBeforeTyping`, so that a half-typed line costs nothing.
    void typeSystem(const System& system);
    [[nodiscard]] const Scenario& scenarioBeforeTyping() const;

    /// The open page of the lesson takes this experiment.
    void usePreset(const Scenario& preset);

    /// Of playing. It is a change to the document only while a lesson is being written.
    void setSpeed(double speed);

    void pinRun();
    void removeGhosts();
    void changeView(const QString& name, const std::function<void(View&)>& change);
    void changeSheet(std::size_t index, const QString& name, const std::function<void(Sheet&)>& change);
    void setNotes(const std::string& title, const std::string& notes);

    /// All changes until `endGesture` are one step.
    void beginGesture() { gesture_.beginDrag(); }
    void endGesture();
    [[nodiscard]] bool isInGesture() const { return gesture_.isDragging(); }

    /// For a wheel or a held key, which have no clear end: the next change joins the last step if that had
    /// the same `source` and was made a moment ago.
    void continueGesture(const void* source);

signals:
    /// The recording already has the new scenario; its frame may follow later, with Player::advanced.
    void scenarioChanged();
    void appearanceChanged();

    /// After `scenarioChanged`, if the change had a side effect that the user should hear of.
    void remarked(const QString& text);

private:
    struct Typing {
        Scenario before, after;
        Position position; ///< of the player before it
    };

    void commitSystem(SystemChange change, const QString& name, Position position);
    void act(Edit::Action action, const QString& name);
    void startOver(Scenario scenario, const QString& name, double shownFrom = 0);
    void commit(Change change);

    Document document_;
    Player player_;
    Appearance appearance_;
    Gesture gesture_;
    std::optional<Typing> typing_;
    bool writingLesson_ = false;
};

} // namespace chaoslab::ui
