#pragma once

#include <QKeyCombination>
#include <QPointer>
#include <QWidget>

#include <QEvent>
#include <deque>
#include <functional>

namespace chaoslab::test {

/// A queue of input. It enters where the window system's would, so that grabs, popups, shortcuts and modal
/// dialogs work as they do for a user. No key and no press ever reaches a file dialog.
class Hands {
public:
    [[nodiscard]] bool idle() const { return moves_.empty(); }

    /// Makes the next move. One that opens a dialog may not return until later ones have closed it.
    void move();

    void then(std::function<void()> step) { moves_.push_back(std::move(step)); }

    /// Places are on the screen.
    void press(QWidget& window, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void pressAgain(QWidget& window, QPoint at);
    void point(QWidget& window, QPoint at, Qt::KeyboardModifiers modifiers = {});
    void release(QWidget& window, QPoint at);
    void scroll(QWidget& window, QPoint at, int notches, Qt::KeyboardModifiers modifiers);

    void strike(QKeyCombination key);
    void type(const QString& text);

    /// Forgets the queue, and lets go of the button.
    void withdraw();

private:
    void sendMouse(QWidget* window, QEvent::Type type, QPoint at, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers);

    std::deque<std::function<void()>> moves_;
    Qt::MouseButton held_ = Qt::NoButton;
    int clock_ = 0; ///< ms; Qt tells a double click by it
};

} // namespace chaoslab::test
