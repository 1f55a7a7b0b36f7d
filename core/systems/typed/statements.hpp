#pragma once

#include "core/formula/parser.hpp"
#include "core/formula/si_unit.hpp"
#include "core/math/geometry.hpp"
#include "core/model/ink.hpp"

namespace chaoslab {

enum class DrawnShape : std::uint8_t { Rod, Spring, Line, Arrow, Bob, Pivot, Box, Circle, Label, Curve };

/// As `draw` spells them, in that order.
std::span<const std::string> drawnShapeNames();

/// The words before a shape.
struct DrawnStyle {
    std::optional<Ink> ink;
    bool dashed = false, filled = false, pale = false;
};

/// All of those words.
std::span<const std::string> drawnStyleNames();

/// Whether it goes from one point to another. A curve has many, and the others one and perhaps a size.
constexpr bool hasTwoPoints(DrawnShape shape) {
    return shape <= DrawnShape::Arrow;
}

struct Assignment {
    Token target; ///< "x_dot" for x'
    Expr formula;
};

/// One line of a typed system, with its formulas as they were written.
struct Statement {
    enum class Kind : std::uint8_t {
        Rate,     ///< x' = …, or with more primes
        Next,     ///< x(n+1) = …
        Start,    ///< x(0) = …, or x'(0) = …
        Value,    ///< a = …
        Function, ///< f(u, v) = …
        Angle,
        Event,
        Draw,
    };

    Kind kind = Kind::Value;
    Token name; ///< or the keyword
    std::size_t primes = 0;
    Expr formula;             ///< the right side, or an event's condition
    std::vector<Token> names; ///< a function's arguments, the angles, or what runs along a curve
    std::optional<SiUnit> unit;
    std::optional<Range> slider; ///< in SI
    std::string label;
    std::vector<Assignment> assignments;
    DrawnShape shape = DrawnShape::Bob;
    DrawnStyle style;
    std::vector<Expr> numbers; ///< of the shape; for a curve, one point and the two ends of its range

    /// Its name, or that of the rate which it starts: "x_dot" for x'(0).
    [[nodiscard]] std::string startedName() const;
};

struct Statements {
    std::string title; ///< the comment that the text begins with
    std::vector<Statement> all;
    Scope scope;
};

/// Checks the form of each line, and that each name is defined somewhere. Throws TextError.
Statements parseStatements(std::string_view text, Graph& graph);

} // namespace chaoslab
