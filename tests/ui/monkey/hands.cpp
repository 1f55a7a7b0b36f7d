#include "tests/ui/monkey/hands.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QTest>
#include <QWindow>

// QTest::mouseClick and its like turn the event loop themselves, and would make the next move too early. So
// these are the two functions that they are built on.

namespace chaoslab::test {
namespace {

QWindow* handleForInput(const QWidget* window) {
    const bool open = window && window->isVisible() && !qobject_cast<const QFileDialog*>(window);
    return open ? window->windowHandle() : nullptr;
}

void sendKey(QKeyCombination key, const QString& text) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QWidget* window = QApplication::activePopupWidget();
        window = window ? window : QApplication::activeModalWidget();
        if (QWindow* handle = handleForInput(window ? window : QApplication::activeWindow())) {
            qt_handleKeyEvent(handle, type, key.key(), key.keyboardModifiers(), text);
        }
    }
}

} // namespace

void Hands::move() {
    const std::function<void()> step = std::move(moves_.front());
    moves_.pop_front();
    step();
}

void Hands::press(QWidget& window, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    then([=, this, target = QPointer(&window)] {
        clock_ += 1000;
        sendMouse(target, QEvent::MouseMove, at, Qt::NoButton, modifiers);
        held_ = button;
        sendMouse(target, QEvent::MouseButtonPress, at, button, modifiers);
    });
}

void Hands::pressAgain(QWidget& window, QPoint at) {
    then([=, this, target = QPointer(&window)] {
        held_ = Qt::LeftButton;
        sendMouse(target, QEvent::MouseButtonPress, at, held_, {});
    });
}

void Hands::point(QWidget& window, QPoint at, Qt::KeyboardModifiers modifiers) {
    then([=, this, target = QPointer(&window)] {
        sendMouse(target, QEvent::MouseMove, at, Qt::NoButton, modifiers);
    });
}

void Hands::release(QWidget& window, QPoint at) {
    then([=, this, target = QPointer(&window)] {
        sendMouse(target, QEvent::MouseButtonRelease, at, std::exchange(held_, Qt::NoButton), {});
    });
}

void Hands::scroll(QWidget& window, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    then([=, target = QPointer(&window)] {
        if (QWindow* handle = handleForInput(target)) {
            QWheelEvent turn(handle->mapFromGlobal(at), at, {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                             Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&turn);
            qApp->notify(handle, &turn);
        }
    });
}

void Hands::strike(QKeyCombination key) {
    const bool prints = key.key() < 0x7f && !(key.keyboardModifiers() & (Qt::CTRL | Qt::ALT));
    then([=] { sendKey(key, prints ? QString(QChar(static_cast<char16_t>(key.key()))) : QString()); });
}

void Hands::type(const QString& text) {
    then([text] {
        for (const char32_t letter : text.toUcs4()) {
            sendKey(letter < 0x7f ? Qt::Key(QChar::toUpper(letter)) : Qt::Key_unknown,
                    QString::fromUcs4(&letter, 1));
        }
    });
}

void Hands::withdraw() {
    moves_.clear();
    held_ = Qt::NoButton;
}

void Hands::sendMouse(QWidget* window, QEvent::Type type, QPoint at, Qt::MouseButton button,
                      Qt::KeyboardModifiers modifiers) {
    QWindow* handle = handleForInput(window);
    // If the window has gone in mid-drag, the release still has to arrive somewhere.
    for (const QWidget* other : QApplication::topLevelWidgets()) {
        handle = handle || type != QEvent::MouseButtonRelease ? handle : handleForInput(other);
    }
    if (handle) {
        qt_handleMouseEvent(handle, handle->mapFromGlobal(at), at, held_, button, type, modifiers, ++clock_);
    }
}

} // namespace chaoslab::test
