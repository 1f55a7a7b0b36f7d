#pragma once

#include "core/playback/shadow_run.hpp"
#include "ui/lab/lab.hpp"

#include <QTimer>

#include <thread>

namespace chaoslab::ui {

/// Runs the ShadowRun of the open run in the background, as far as the timeline reaches, and tells the player
/// when the two part.
class ShadowRunMonitor : public QObject {
    Q_OBJECT

public:
    explicit ShadowRunMonitor(Lab& lab, QObject* parent = nullptr);
    ~ShadowRunMonitor() override;

    /// How far the run is known to agree with its shadow.
    [[nodiscard]] double checkedUntil() const { return checkedUntil_; }

private:
    void followRun();
    void lookFurther();
    void compare(double end, int epoch, const Run& run); ///< on the thread
    void stop();

    Lab& lab_;
    Run run_;
    std::optional<ShadowRun> shadow_; ///< belongs to the thread while that runs
    double checkedUntil_ = 0;
    double askedUntil_ = 0;
    int epoch_ = 0;
    QTimer calm_;   ///< waits for the end of a drag
    QTimer giveUp_; ///< an extreme run must not keep a paused window busy
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

} // namespace chaoslab::ui
