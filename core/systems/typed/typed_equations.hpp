#pragma once

#include "core/systems/typed/mechanics.hpp"
#include "core/systems/typed/statements.hpp"

namespace chaoslab {

/// What the text says of a name.
struct TypedName {
    std::string id;
    std::string label; ///< the comment on its line; may be empty
    Unit unit = Unit::None;
};

struct TypedParameter : TypedName {
    double value = 0;
    std::optional<Range> slider;
};

struct TypedVariable : TypedName {
    Expr start; ///< a number, or a formula of the parameters
    std::optional<Range> slider;
    Expr rate;                         ///< in a map, its next value
    std::optional<std::size_t> rateOf; ///< the variable whose rate it is, if it is such as x_dot
    bool counter = false;              ///< only events change it
};

struct TypedQuantity : TypedName {
    Expr value;
};

struct TypedEvent {
    Expr condition;
    std::vector<Expr> after; ///< every variable
};

struct TypedDrawing {
    DrawnShape shape;
    std::vector<Expr> numbers; ///< x and y of each point, and then any size
    DrawnStyle style;
    Text words;
};

/// Turns a comment into words for the user.
using Wording = Text (*)(std::string_view comment);

/// A typed system with every name resolved. Its formulas hold only inputs, whose indices are places among the
/// `parameters` and the `variables`.
struct TypedEquations {
    static constexpr std::size_t mostVariables = 256;
    static constexpr double largestValue = 1e50; ///< of a key

    std::shared_ptr<Graph> graph; ///< it must not grow once the system has been made
    Statements written;
    Wording wording = &Text::verbatim; ///< of its comments
    bool isMap = false;
    Unit timeUnit = Unit::None;
    std::vector<TypedParameter> parameters;
    std::vector<TypedVariable> variables;  ///< those that the text names, then their rates, then counters
    std::vector<TypedQuantity> quantities; ///< in the order of the text
    std::vector<TypedEvent> events;
    std::vector<TypedDrawing> drawings;
    std::optional<Mechanics> mechanics;
    std::optional<Expr> drivePeriod; ///< a formula of the parameters

    [[nodiscard]] std::vector<Expr> rates() const;

    /// The statement that gives this name a value; null if there is none.
    [[nodiscard]] const Statement* valueNamed(std::string_view id) const;
};

/// Throws TextError.
TypedEquations parseEquations(std::string_view text, Wording wording = &Text::verbatim);

} // namespace chaoslab
