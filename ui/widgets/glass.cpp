#include "ui/widgets/glass.hpp"

#include "ui/access/arrow_keys.hpp"
#include "ui/theme/style.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace chaoslab::ui {

Knob::Knob(const QString& name, QWidget* host) : QWidget(host) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
}

void Knob::setPlace(QPointF anchor, const QPainterPath& outline) {
    anchor_ = anchor;
    if (outline != outline_) {
        outline_ = outline;
        setGeometry(outline.boundingRect().toAlignedRect());
        setMask(QRegion(outline.translated(-pos()).toFillPolygon().toPolygon(), Qt::WindingFill));
    }
}

bool Knob::event(QEvent* event) {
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

void Knob::mousePressEvent(QMouseEvent* event) {
    grip_ = anchor_ - mapToParent(event->position());
    setCursor(Qt::ClosedHandCursor);
}

void Knob::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton) {
        emit dragged(mapToParent(event->position()) + grip_, !(event->modifiers() & Qt::ControlModifier));
    }
}

void Knob::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setCursor(Qt::OpenHandCursor);
}

void Knob::keyPressEvent(QKeyEvent* event) {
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

Glass::Glass(QWidget* host) : QWidget(host) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(host->rect());
    QWidget::setVisible(false);
    host->installEventFilter(this);
}

void Glass::setVisible(bool visible) {
    QWidget::setVisible(visible);
    for (Knob* knob : knobs_) {
        if (!visible && knob->hasFocus()) {
            parentWidget()->setFocus(); // rather than some field, which would take the letter keys
        }
        knob->setVisible(visible);
    }
    if (visible) {
        placeKnobs();
    }
}

Knob* Glass::addKnob(const QString& name, const QString& help) {
    auto* knob = new Knob(name, parentWidget());
    knob->setToolTip(plainTooltip(help));
    knob->hide();
    connect(knob, &Knob::dismissed, this, &Glass::dismissed);
    return knobs_.emplace_back(knob);
}

void Glass::placeKnobsSoon() {
    QTimer::singleShot(0, this, &Glass::placeKnobs);
}

void Glass::paintFocus(QPainter& painter, const Theme& theme) const {
    for (const Knob* knob : knobs_) {
        if (knob->hasFocus()) {
            painter.strokePath(knob->outline(), QPen(theme.panel, 3));
            painter.strokePath(knob->outline(), QPen(theme.text, 1.5, Qt::DashLine));
        }
    }
}

bool Glass::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

} // namespace chaoslab::ui
