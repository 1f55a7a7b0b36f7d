#pragma once

#include <QColor>
#include <QFont>
#include <QPainterPath>

#include <vector>

class QPainter;

namespace chaoslab::ui {

/// A piece of set type. Its origin is the left end of its baseline.
struct TypeBox {
    struct Run {
        QPointF at;
        QString text;
        QFont font;
        QColor colour;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Run> runs;
    QPainterPath rules; ///< bars, dots and tall brackets, filled

    /// As high and as deep as the ink of its letters.
    static TypeBox of(const QString& text, const QFont& font, const QColor& colour);
    static TypeBox gap(double width) { return {.width = width}; }

    [[nodiscard]] double height() const { return ascent + descent; }

    /// Grows to hold `other`, whose origin goes to `at`.
    void place(const TypeBox& other, QPointF at);

    /// Adds a line of this thickness through the points.
    void rule(const QPolygonF& points, double thickness);

    /// Side by side, on one baseline.
    friend TypeBox operator+(TypeBox left, const TypeBox& right) {
        left.place(right, {left.width, 0});
        return left;
    }

    /// Leaves out the letters that are far from `area`.
    void paint(QPainter& painter, const QRectF& area, const QColor& ruleColour) const;

    /// All of it, with its origin there.
    void paintAt(QPainter& painter, QPointF origin, const QColor& ruleColour) const;
};

} // namespace chaoslab::ui
