#include "ui/type/type_box.hpp"

#include <QFontMetricsF>
#include <QPainter>

namespace chaoslab::ui {

TypeBox TypeBox::of(const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetricsF metrics(font);
    const QRectF ink = metrics.tightBoundingRect(text);
    const double overhang = font.italic() ? std::max(-ink.left(), 0.0) : 0; // of an f
    return {.width = overhang + std::max(metrics.horizontalAdvance(text), font.italic() ? ink.right() : 0),
            .ascent = std::max(-ink.top(), 0.0),
            .descent = std::max(ink.bottom(), 0.0),
            .runs = {{{overhang, 0}, text, font, colour}}};
}

void TypeBox::place(const TypeBox& other, QPointF at) {
    for (Run run : other.runs) {
        run.at += at;
        runs.push_back(std::move(run));
    }
    rules.addPath(other.rules.translated(at));
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

void TypeBox::rule(const QPolygonF& points, double thickness) {
    QPainterPath line;
    line.addPolygon(points);
    rules.addPath(QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                      .createStroke(line));
}

void TypeBox::paint(QPainter& painter, const QRectF& area, const QColor& ruleColour) const {
    for (const Run& run : runs) {
        const double reach = 2 * run.font.pixelSize();
        if (run.at.y() < area.top() - reach || run.at.y() > area.bottom() + reach) {
            continue;
        }
        painter.setFont(run.font);
        painter.setPen(run.colour);
        painter.drawText(run.at, run.text);
    }
    if (!rules.isEmpty()) {
        QPainterPath solid = rules;
        solid.setFillRule(Qt::WindingFill);
        painter.fillPath(solid, ruleColour);
    }
}

void TypeBox::paintAt(QPainter& painter, QPointF origin, const QColor& ruleColour) const {
    TypeBox moved;
    moved.place(*this, origin);
    moved.paint(painter, {origin.x(), origin.y() - ascent, width, height()}, ruleColour);
}

} // namespace chaoslab::ui
