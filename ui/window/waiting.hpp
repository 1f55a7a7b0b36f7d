#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace chaoslab::ui {

/// Does work that cannot be stopped half way on another thread, and throws what it throws. If it lasts, the
/// window goes on drawing, and takes no input behind a note that says `label`.
void waitFor(const QString& label, QWidget* window, const std::function<void()>& work);

} // namespace chaoslab::ui
