#pragma once

#include "core/model/system.hpp"
#include "core/model/term.hpp"

// A system's equations for a reader. They leave out the terms whose factor is exactly 0, and so keep those
// whose factor is NaN, which stands for a hidden value.

namespace chaoslab {

/// A letter in the equations, and where its value comes from.
struct Symbol {
    struct OfKey {
        std::string id;
    };
    struct OfChannel {
        std::size_t channel; ///< of an indexed symbol, the first of consecutive ones
    };
    struct OfIndex {};

    std::string letter;
    std::string subscript;
    Text label;
    Unit unit = Unit::None;
    Ink ink = Ink::Strong;
    std::variant<OfIndex, OfKey, OfChannel, Term> source;

    static constexpr const char* indexLetter = "k";

    /// Whether it has a value for each k.
    [[nodiscard]] bool isIndexed() const { return subscript == indexLetter; }
};

struct Equation {
    Term left;
    Term right;
};

struct EquationGroup {
    Text heading;
    std::vector<Equation> equations;
    Text remark;
};

/// A system's equations for a reader. The hand's spring is left out.
struct Formulae {
    std::vector<Symbol> symbols;
    std::vector<EquationGroup> groups;
    std::size_t indexCount = 1;            ///< k runs from 1 to this
    AngleUnit angles = AngleUnit::Radians; ///< what sin and cos take

    /// NaN if it needs a value that is NaN. `changes` holds, for each channel, its rate or its next value.
    [[nodiscard]] double evaluate(const Term& term, const Moment& moment, std::size_t k = 1,
                                  std::span<const double> changes = {}) const;

    /// From the least to the greatest over k; empty if there is no value.
    [[nodiscard]] Range valuesOf(std::size_t symbol, const Moment& moment) const;

    /// On one line, for screen readers and the clipboard: "dx/dt = σ (y − x)".
    [[nodiscard]] std::string plainText(const Equation& equation) const;
    [[nodiscard]] std::string plainText(const Term& term) const;
};

Term symbolTerm(std::size_t symbol);

/// Collects a system's formulae. A spelling is a letter with perhaps a subscript: "θ₁", "v_x", "m_k".
class FormulaeWriter {
public:
    FormulaeWriter(const System& system, const Values& values) : description_(system.describe(values)) {}

    // Without a spelling these two use the description's.
    Term key(std::string_view id, std::string_view spelling = {});
    Term channel(std::string_view id, std::string_view spelling = {});

    /// k, which runs from 1 to `count`.
    Term index(double count);

    /// A channel for each k.
    Term channels(std::string_view firstId, std::string_view spelling, Text label);

    /// A new symbol, whose equation goes into the present group.
    Term define(std::string_view spelling, Text label, Unit unit, const Term& meaning, Ink ink = Ink::Strong);

    void beginGroup(Text heading, Text remark = {});

    /// The same, before all other groups: what is defined last is often to be read first.
    void beginFirstGroup(Text heading, Text remark = {});

    void equate(const Term& left, const Term& right);

    [[nodiscard]] Formulae finish(AngleUnit angles = AngleUnit::Radians);

private:
    Term add(std::string_view spelling, Symbol symbol);

    Description description_;
    Formulae formulae_;
    std::size_t group_ = 0;
};

} // namespace chaoslab
