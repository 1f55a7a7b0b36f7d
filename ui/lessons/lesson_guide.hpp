#pragma once

#include "core/run/lesson.hpp"
#include "ui/lab/lab.hpp"

class QAction;

namespace chaoslab::ui {

/// Leads through the document's lesson with two actions, as a presenter's clicker does: the set-up, the
/// question, the run to the pause, the answer, the next step. Opening a step is one undoable change.
class LessonGuide : public QObject {
    Q_OBJECT

public:
    /// How far the open step has come.
    enum class Phase : std::uint8_t { SetUp, Question, Run, Answer };

    /// The actions are named "lesson-next" and "lesson-previous", and become the window's.
    LessonGuide(Lab& lab, QWidget& window);

    [[nodiscard]] Phase phase() const { return phase_; }

    /// Whether the open step is one for trying things: with nothing to predict and nowhere to stop, it plays
    /// at once.
    [[nodiscard]] bool isExploring() const;

    /// Its icon text says what it will do.
    [[nodiscard]] QAction* next() const { return next_; }
    [[nodiscard]] QAction* previous() const { return previous_; }

    /// From its beginning. Nothing stands for the title page.
    void open(std::optional<std::size_t> step);

    /// Opens the present step anew, with the set-up that it was written with.
    void restoreStep();

signals:
    /// The phase, the open step or the lesson itself may be another.
    void changed();

    /// The step's study or sheet is to come to the front; or the scene is, while that would give the answer
    /// away.
    void studyWanted(bool wanted);

private:
    enum class Move : std::uint8_t { None, Begin, Ask, Run, Skip, Reveal, Turn };

    [[nodiscard]] Move nextMove() const;
    [[nodiscard]] static QString nameOf(Move move);
    void goOn();
    void goBack();
    void openAt(std::optional<std::size_t> step, double time);
    void stopAt(double time);
    void setPhase(Phase phase);
    void placeStudy();
    void followDocument();
    void offerNextMove();

    Lab& lab_;
    QAction* next_;
    QAction* previous_;
    std::optional<std::size_t> step_;
    Phase phase_ = Phase::SetUp;
};

} // namespace chaoslab::ui
