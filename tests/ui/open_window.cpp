#include "tests/ui/open_window.hpp"

#include "core/io/sources.hpp"
#include "tests/support/runs.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/launch.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

namespace chaoslab::test {
namespace {

Lab& withAppearanceFollowed(Lab& lab) {
    followAppearance(lab);
    return lab;
}

} // namespace

OpenWindow::OpenWindow(const QString& source, QSize size)
    : lab(Origin{{}, source.contains('/') ? source.toStdString() : "", loadSource(source)}),
      window(withAppearanceFollowed(lab)) {
    window.resize(size);
    window.docks().resetLayout();
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("the window did not open");
    }
    settle();
}

void OpenWindow::settle() {
    lab.player().settle();
    QApplication::sendPostedEvents();
    scene().repaint();
}

void OpenWindow::goTo(double time) {
    lab.player().seek(time);
    settle();
}

void OpenWindow::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QTest::qWait(20);
    settle();
}

void OpenWindow::trigger(const char* action) {
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void OpenWindow::unfold(const QString& group) const {
    for (QToolButton* heading : window.findChildren<QToolButton*>()) {
        if (heading->text() == group && !heading->isChecked()) {
            QTest::mouseClick(heading, Qt::LeftButton);
        }
    }
}

void OpenWindow::type(const char* key, const QString& text) {
    auto* field = control<QLineEdit>(key);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

QPoint OpenWindow::placeOf(std::size_t handle) const {
    return scene().placeOfHandle(handle).value().toPoint();
}

void OpenWindow::press(QPoint at) const {
    QTest::mousePress(&scene(), Qt::LeftButton, {}, at);
}

void OpenWindow::moveTo(QPoint at, Qt::KeyboardModifiers modifiers) const {
    QMouseEvent move(QEvent::MouseMove, at, scene().mapToGlobal(at), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(&scene(), &move);
}

void OpenWindow::release(QPoint at) const {
    QTest::mouseRelease(&scene(), Qt::LeftButton, {}, at);
}

double OpenWindow::channel(std::string_view id) const {
    return requireNumber(lab.recording().main().present()[lab.description().channel(id)], id);
}

QString answering(QMessageBox::ButtonRole role, const std::function<void()>& action) {
    QString text;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            text = box->text();
            const QList<QAbstractButton*> buttons = box->buttons();
            const auto wanted =
                std::ranges::find_if(buttons, [&](auto* button) { return box->buttonRole(button) == role; });
            wanted == buttons.end() ? box->reject() : (*wanted)->click();
        }
    });
    watch.start(5);
    action();
    return text;
}

} // namespace chaoslab::test
