#include "ui/widgets/overlay_widget.hpp"

#include "ui/theme/style.hpp"
#include "ui/widgets/arrow_keys.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace chaoslab::ui {

DragHandle::DragHandle(const QString& name, QWidget* host) : QWidget(host) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
}

void DragHandle::setPlace(QPointF anchor, const QPainterPath& outline) {
    anchor_ = anchor;
    if (outline != outline_) {
        outline_ = outline;
        setGeometry(outline.boundingRect().toAlignedRect());
        setMask(QRegion(outline.translated(-pos()).toFillPolygon().toPolygon(), Qt::WindingFill));
    }
}

bool DragHandle::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !arrowDirection(static_cast<QKeyEvent*>(event)->key()).isNull()) {
        event->accept(); // the arrows would step the run
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        parentWidget()->update();
    }
    return QWidget::event(event);
}

void DragHandle::mousePressEvent(QMouseEvent* event) {
    grip_ = anchor_ - mapToParent(event->position());
    setCursor(Qt::ClosedHandCursor);
}

void DragHandle::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton) {
        emit dragged(mapToParent(event->position()) + grip_, !(event->modifiers() & Qt::ControlModifier));
    }
}

void DragHandle::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setCursor(Qt::OpenHandCursor);
}

void DragHandle::keyPressEvent(QKeyEvent* event) {
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const QPoint direction = arrowDirection(event->key()).toPoint(); !direction.isNull()) {
        emit stepped(direction * (shifted ? 10 : 1));
    } else if (isEnterKey(event->key())) {
        emit hopped(shifted ? -1 : 1);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        emit dismissed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

OverlayWidget::OverlayWidget(QWidget* host) : QWidget(host) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(host->rect());
    QWidget::setVisible(false);
    host->installEventFilter(this);
}

void OverlayWidget::setVisible(bool visible) {
    QWidget::setVisible(visible);
    for (DragHandle* handle : handles_) {
        if (!visible && handle->hasFocus()) {
            parentWidget()->setFocus(); // rather than some field, which would take the letter keys
        }
        handle->setVisible(visible);
    }
    if (visible) {
        placeHandles();
    }
}

DragHandle* OverlayWidget::addHandle(const QString& name, const QString& help) {
    auto* handle = new DragHandle(name, parentWidget());
    handle->setToolTip(plainTooltip(help));
    handle->hide();
    connect(handle, &DragHandle::dismissed, this, &OverlayWidget::dismissed);
    return handles_.emplace_back(handle);
}

void OverlayWidget::placeHandlesSoon() {
    QTimer::singleShot(0, this, &OverlayWidget::placeHandles);
}

void OverlayWidget::paintFocus(QPainter& painter, const Theme& theme) const {
    for (const DragHandle* handle : handles_) {
        if (handle->hasFocus()) {
            painter.strokePath(handle->outline(), QPen(theme.panel, 3));
            painter.strokePath(handle->outline(), QPen(theme.text, 1.5, Qt::DashLine));
        }
    }
}

bool OverlayWidget::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

} // namespace chaoslab::ui
