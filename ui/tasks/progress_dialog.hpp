#pragma once

#include "ui/tasks/task_runner.hpp"

namespace chaoslab::ui {

/// If the work that `runner` has just started lasts, a small dialog shows its progress and offers to cancel
/// it.
void showProgress(TaskRunner& runner, const QString& title, const QString& label, QWidget* window);

/// Does work that cannot be stopped half way in the background, and throws what it throws. If it lasts, the
/// window goes on drawing, and takes no input behind a dialog that says `label`.
void waitFor(const QString& label, QWidget* window, const std::function<void()>& work);

} // namespace chaoslab::ui
