#pragma once

#include "core/model/formulae.hpp"
#include "ui/theme/theme.hpp"
#include "ui/type/type_shapes.hpp"

#include <QCoreApplication>

namespace chaoslab::ui {

/// Sets formulae in type of one size.
class Typesetter : TypeShapes {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::Typesetter)

public:
    /// `em` is the size of the type, in pixels.
    Typesetter(const Formulae& formulae, const Theme& theme, double em);

    /// No wider than `width`: broken before =, + and −, and in smaller type where that is not enough.
    [[nodiscard]] TypeBox set(const Equation& equation, double width) const;

    /// With the middle of its name left out, if that is wider than `width`.
    [[nodiscard]] TypeBox set(Symbol symbol, double width) const;

private:
    [[nodiscard]] Typesetter scaled(double factor) const { return {formulae_, theme_, factor * em_}; }
    [[nodiscard]] TypeBox signOf(Expr infix) const;

    // Formulas. What is `above` is an exponent.
    [[nodiscard]] TypeBox set(Expr formula) const;
    [[nodiscard]] TypeBox operand(Expr formula, std::size_t place) const;
    [[nodiscard]] TypeBox letters(const Symbol& symbol, const QString& step = {},
                                  const TypeBox& above = {}) const;
    [[nodiscard]] TypeBox name(Expr named, const TypeBox& above = {}) const;
    [[nodiscard]] TypeBox quotient(Expr over, Expr under) const;
    [[nodiscard]] TypeBox power(Expr formula) const;
    [[nodiscard]] TypeBox exponential(Expr formula) const;
    [[nodiscard]] TypeBox function(Expr formula, const TypeBox& above = {}) const;
    [[nodiscard]] TypeBox sum(Expr formula) const;
    [[nodiscard]] TypeBox cases(Expr formula) const;

    // Lines. They end between pieces: the terms of a sum, and the parts of whatever is wider than `widest`.
    [[nodiscard]] TypeBox broken(const Equation& equation, double width, double widest) const;
    [[nodiscard]] std::vector<TypeBox> pieces(Expr formula, bool inBrackets, double widest) const;
    [[nodiscard]] std::vector<TypeBox> piecesOfOperands(Expr formula, double widest) const;

    const Formulae& formulae_;
    const Theme& theme_;
};

} // namespace chaoslab::ui
