#pragma once

#include "core/model/formulae.hpp"
#include "ui/theme/theme.hpp"

#include <QColor>
#include <QCoreApplication>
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

    void paint(QPainter& painter, QPointF origin, const QColor& ruleColour) const;
};

/// Sets formulae in type of one size.
class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::Typesetter)

public:
    /// `em` is the size of the type, in pixels.
    Typesetter(const Formulae& formulae, const Theme& theme, double em)
        : formulae_(formulae), theme_(theme), em_(em) {}

    [[nodiscard]] TypeBox set(const Term& term) const;

    /// No wider than `width`: broken before =, + and −, and in smaller type where that is not enough.
    [[nodiscard]] TypeBox set(const Equation& equation, double width) const;

private:
    [[nodiscard]] Typesetter scaled(double factor) const { return {formulae_, theme_, factor * em_}; }
    [[nodiscard]] QFont font(bool italic) const;
    [[nodiscard]] TypeBox upright(const QString& text) const;
    [[nodiscard]] TypeBox spaced(const QString& sign) const;
    [[nodiscard]] TypeBox symbol(const Symbol& symbol, Operation accent = Operation::Symbol,
                                 const TypeBox& above = {}) const;
    [[nodiscard]] TypeBox raised(const Term& base, const Term& exponent) const;
    [[nodiscard]] TypeBox bracketed(const TypeBox& inner) const;
    [[nodiscard]] TypeBox fraction(const Term& over, const Term& under) const;
    [[nodiscard]] TypeBox root(const TypeBox& inner) const;
    [[nodiscard]] TypeBox function(const QString& name, const Term& term) const;
    [[nodiscard]] TypeBox sum(const Term& each) const;
    [[nodiscard]] TypeBox cases(const Term& term) const;
    [[nodiscard]] TypeBox broken(const Equation& equation, double width) const;

    /// The summands, each with its sign.
    [[nodiscard]] std::vector<TypeBox> summands(const Term& term) const;

    [[nodiscard]] double axis() const { return 0.27 * em_; } ///< the height of a minus sign
    [[nodiscard]] double thickness() const { return std::max(em_ / 18, 0.8); }

    const Formulae& formulae_;
    const Theme& theme_;
    double em_;
};

} // namespace chaoslab::ui
