#include "ui/present/blank_screen.hpp"

#include "ui/lab/player.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace chaoslab::ui {

BlankScreen::BlankScreen(Player& player, QWidget& window)
    : QWidget(&window), player_(player), wasPlaying_(player.isPlaying()), focus_(window.focusWidget()) {
    setObjectName("blank-screen");
    setAccessibleName(tr("Blank screen. Any key ends it."));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::BlankCursor);
    setGeometry(window.rect());
    player.setPlaying(false);
    show();
    setFocus();
}

bool BlankScreen::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::MouseButtonPress) {
        return QWidget::event(event);
    }
    event->accept();
    if (type == QEvent::MouseButtonPress ||
        (type == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat())) {
        if (focus_) {
            focus_->setFocus();
        }
        player_.setPlaying(wasPlaying_);
        close();
    }
    return true;
}

void BlankScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Qt::black);
}

} // namespace chaoslab::ui
