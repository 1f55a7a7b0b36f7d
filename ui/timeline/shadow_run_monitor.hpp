#pragma once

#include "core/playback/shadow_run.hpp"
#include "ui/lab/lab.hpp"
#include "ui/tasks/task_runner.hpp"

#include <QTimer>

namespace chaoslab::ui {

/// Runs the ShadowRun of the open run in the background, as far as the timeline reaches, and tells the player
/// when the two part.
class ShadowRunMonitor : public QObject {
    Q_OBJECT

public:
    explicit ShadowRunMonitor(Lab& lab, QObject* parent = nullptr);

    /// How far the run is known to agree with its shadow.
    [[nodiscard]] double checkedUntil() const { return checkedUntil_; }

private:
    void followRun();
    void lookFurther();

    Lab& lab_;
    Run run_;
    std::shared_ptr<ShadowRun> shadow_; ///< null while a task has it, and before the first
    double checkedUntil_ = 0;
    double askedUntil_ = 0;
    QTimer calm_;   ///< waits for the end of a drag
    QTimer giveUp_; ///< an extreme run must not keep a paused window busy
    TaskRunner runner_;
};

} // namespace chaoslab::ui
