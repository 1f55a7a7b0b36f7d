#pragma once

#include "core/playback/recording.hpp"
#include "core/playback/worker.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace chaoslab::ui {

/// A place on the timeline, and how far the timeline reaches.
struct Position {
    double time = 0;
    double reached = 0;
    double shownFrom = 0; ///< as in Recording, until an earlier time is sought
};

/// Plays a scenario: turns wall time into requests to the worker thread, and keeps what comes back in a
/// Recording. Its timer runs only while it plays or waits for a frame.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(const Scenario& scenario, QObject* parent = nullptr);

    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// Without a position it stays where it is.
    void setScenario(const Scenario& scenario, std::optional<Position> position = {});

    /// The time on display, or the one that is being sought.
    [[nodiscard]] double time() const { return seekingTo_.value_or(recording_.time()); }
    [[nodiscard]] Position position() const {
        return {time(), std::max(reached_, time()), recording_.shownFrom()};
    }

    /// The scenario's duration, lengthened in round steps as the run goes beyond it.
    [[nodiscard]] double timelineEnd() const;

    /// Whether the frame on display belongs to the present scenario and time.
    [[nodiscard]] bool isCurrent() const { return !seekingTo_; }

    /// The share of a long seek that is done, once it has taken long enough to notice.
    [[nodiscard]] std::optional<double> seekProgress() const;

    [[nodiscard]] bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);

    /// Whenever it plays up to this time, it pauses exactly there.
    void setPause(std::optional<double> time) { pause_ = time; }
    [[nodiscard]] std::optional<double> pause() const { return pause_; }

    [[nodiscard]] double speed() const { return speed_; }
    void setSpeed(double speed);

    /// The speed actually reached, if the computer cannot keep up.
    [[nodiscard]] std::optional<double> slowedTo() const;

    void seek(double time);

    /// Pauses, and moves by a number of frames, forwards or back.
    void step(int frames);

    /// Blocks until all that was asked for has arrived. For exports and tests.
    void settle();

    void setTrustedUntil(std::optional<double> time);

signals:
    /// There is something new to draw.
    void advanced();
    void playingChanged(bool playing);
    void speedChanged(double speed);

    /// The main run has diverged or cannot be computed, and the player has paused.
    void failed(const QString& message);

private:
    enum class RequestKind : std::uint8_t { None, Seek, Refill, Play };

    void tick();
    void submit(RequestKind kind, Request request);
    void requestNext();
    void collect(std::chrono::microseconds patience);
    void frameArrived();
    void abandonRequest(const Text& reason);

    Recording recording_;
    Worker worker_;
    QTimer timer_;
    QElapsedTimer sinceLastAdvance_;
    QElapsedTimer sinceSubmitted_;
    RequestKind requestKind_ = RequestKind::None;
    std::optional<double> seekingTo_;
    std::optional<double> pause_;
    double advancingFrom_ = 0;
    double reached_ = 0;
    double speed_ = 1;
    double recentWall_ = 0;      ///< a decaying sum of the wall time played, s
    double recentSimulated_ = 0; ///< the same of the simulated time gained in it
    bool playing_ = false;
};

} // namespace chaoslab::ui
