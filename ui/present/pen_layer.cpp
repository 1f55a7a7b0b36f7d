#include "ui/present/pen_layer.hpp"

#include "ui/lab/lab.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace chaoslab::ui {

PenLayer::PenLayer(const Lab& lab, QWidget* parent) : QWidget(parent), lab_(lab) {
    setObjectName("pen-layer");
    setCursor(Qt::CrossCursor);
    parent->installEventFilter(this);
    setDrawing(false);
}

void PenLayer::setDrawing(bool drawing) {
    drawing_ = drawing;
    setAttribute(Qt::WA_TransparentForMouseEvents, !drawing);
    setGeometry(parentWidget()->rect());
    setVisible(drawing || hasMarks());
    raise();
}

void PenLayer::erase() {
    marks_.clear();
    setDrawing(drawing_);
    update();
}

bool PenLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        erase(); // what the marks pointed at has moved
    }
    return false;
}

void PenLayer::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return erase();
    }
    marks_.moveTo(event->position());
    marks_.lineTo(event->position() + QPointF(0.1, 0)); // a click leaves a dot
    update();
}

void PenLayer::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton && hasMarks()) {
        marks_.lineTo(event->position());
        update();
    }
}

void PenLayer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = lab_.appearance().theme;
    const double width = 3 * lab_.appearance().textScale;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(marks_, QPen(theme[Ink::Heat], width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace chaoslab::ui
