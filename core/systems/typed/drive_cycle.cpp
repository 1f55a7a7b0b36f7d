#include "core/systems/typed/drive_cycle.hpp"

#include "core/formula/derivative.hpp"
#include "core/systems/typed/typed_equations.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {

DriveCycle::DriveCycle(std::string_view equations) {
    const TypedEquations system = parseEquations(equations);
    parameters_ = idsOf(system.parameters);
    std::vector<Expr> formulas = system.rates(), frequencies;
    for (const TypedEvent& event : system.events) {
        formulas.push_back(event.condition);
        formulas.insert(formulas.end(), event.after.begin(), event.after.end());
    }
    // Counts the uses of time that are not within a steady phase.
    const std::vector<int> loose = folded<int>(formulas, [&](Expr part, std::span<const int> operands) {
        if (part.isNumber() || !part.uses(Source::Time)) {
            return 0;
        }
        if (part.op() == Op::Sin || part.op() == Op::Cos) {
            if (const Expr frequency = derivative(part[0], {Source::Time}); frequency.isConstant()) {
                frequencies.push_back(frequency);
                return 0;
            }
        }
        return operands.empty() ? 1 : std::ranges::max(operands);
    });
    if (std::ranges::count(loose, 1) == 0) {
        frequencies_.emplace(frequencies);
    }
}

std::optional<double> DriveCycle::period(const Values& values) const {
    if (!frequencies_) {
        return std::nullopt;
    }
    std::vector<double> all =
        frequencies_->results(transformed(parameters_, [&](const std::string& id) { return values[id]; }));
    std::erase(all, 0.0);
    if (all.empty()) {
        return 0;
    }
    const double lowest = std::abs(std::ranges::min(all, {}, [](double each) { return std::abs(each); }));
    const auto isMultiple = [&](double each) { return std::abs(std::remainder(each / lowest, 1)) < 1e-12; };
    return std::ranges::all_of(all, isMultiple) ? std::optional(2 * pi / lowest) : std::nullopt;
}

} // namespace chaoslab
