#pragma once

#include "core/figures/figure_subject.hpp"
#include "core/formula/number_formula.hpp"

namespace chaoslab {

/// The formula of a curve or a reference line, with the sliders' values put in.
class Theory {
public:
    /// Throws InputError.
    Theory(const TheoryLine& line, const FigureSubject& subject);

    /// How many there are: one for each value of a family whose key it uses, and otherwise one.
    [[nodiscard]] std::size_t count() const { return members_.size(); }

    /// A straight line has the same value at any `x`.
    [[nodiscard]] double at(double x, std::size_t member = 0) const;

    /// The sliders that it uses and that do not stand as in the study under it: "g = 1.62 m/s²".
    [[nodiscard]] const std::string& otherThanStudied() const { return otherThanStudied_; }

private:
    NumberFormula formula_;
    std::vector<std::vector<double>> members_; ///< the inputs of each, `missing` for the horizontal axis
    std::string otherThanStudied_;
};

} // namespace chaoslab
