#pragma once

#include "core/tasks/background_task.hpp"

#include <QTimer>

#include <optional>

namespace chaoslab::ui {

/// Runs its owner's background tasks one at a time, and reports on the GUI thread. Destroying it cancels the
/// work and waits for it, so it is declared after the members that the work uses.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    explicit TaskRunner(TaskKind kind = TaskKind::Interactive, QObject* parent = nullptr);

    /// Calls `done` after the work, unless `failed` or `cancelled` is emitted instead. Earlier work is
    /// abandoned, and this begins once that has stopped.
    void start(
        BackgroundTask::Work work, std::function<void()> done = [] {});

    /// Like `start`, and gives `take` what `work` returns.
    template <class Work, class Take>
    void compute(Work work, Take take) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, TaskContext>>>();
        start([result, work = std::move(work)](const TaskContext& context) { *result = work(context); },
              [result, take = std::move(take)] { take(std::move(**result)); });
    }

    /// Asks the work to stop. If it returns all the same, it counts as done.
    void cancel();

    /// Asks the work to stop, and reports nothing of it but `ended`.
    void abandon();

    /// Blocks until all the work has ended, and reports on it.
    void finish();

    /// Whether an outcome is still to come.
    [[nodiscard]] bool isRunning() const { return done_ != nullptr; }

signals:
    void progressed(double share); ///< 25 times a second
    void ended();                  ///< just before the outcome
    void failed(const QString& cause);
    void cancelled();

private:
    void beginNext();
    void reportOutcome();

    const TaskKind kind_;
    QTimer progressTimer_;
    std::function<void()> done_;
    BackgroundTask::Work next_; ///< waits for abandoned work to stop
    std::unique_ptr<BackgroundTask> task_;
};

} // namespace chaoslab::ui
