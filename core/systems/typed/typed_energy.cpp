#include "core/systems/typed/typed_energy.hpp"

#include "core/formula/derivative.hpp"
#include "core/systems/typed/energy_walk.hpp"
#include "core/systems/typed/typed_model.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// Whether `holds(time, state)` at a few points where nothing special happens.
bool holdsEverywhere(std::size_t size, const std::function<bool(double, std::vector<double>)>& holds) {
    return std::ranges::all_of(std::array{1.0, -0.7, 2.9}, [&](double factor) {
        std::vector<double> state;
        while (state.size() < size) {
            state.push_back(factor * genericValue({Source::State, state.size()}));
        }
        return holds(factor * factor, state);
    });
}

/// Whether the terms add up to nothing but rounding.
bool cancel(std::span<const double> terms) {
    double sum = 0, size = 0;
    for (const double term : terms) {
        sum += term;
        size += std::abs(term);
    }
    return !(std::abs(sum) > 1e-10 * size); // a point outside the formulas' domain tells nothing
}

/// Terms whose sum is the rate at which volumes of states grow. Nothing for a map of any size but two.
std::optional<std::vector<Expr>> volumeGrowth(const TypedEquations& equations) {
    const auto slope = [&](std::size_t of, std::size_t by) {
        return derivative(equations.variables[of].rate, {Source::State, by});
    };
    if (equations.isMap && equations.variables.size() != 2) {
        return std::nullopt;
    }
    if (equations.isMap) {
        return {{applied(Op::Abs, slope(0, 0) * slope(1, 1) - slope(0, 1) * slope(1, 0)), -1}};
    }
    std::vector<Expr> terms;
    while (terms.size() < equations.variables.size()) {
        terms.push_back(slope(terms.size(), terms.size()));
    }
    return terms;
}

Values stateKeysOf(const ObservedEquations& equations, const FourState& state) {
    Values values;
    for (std::size_t i = 0; i < state.size(); ++i) {
        values.set(equations.variables[i].id, state[i]);
    }
    return values;
}

/// The energy over the states, for one set of values.
class EnergyWell {
public:
    EnergyWell(const Tape& energy, const Tape& starts, const ObservedEquations& equations,
               const Values& values)
        : equations_(equations), energy_(energy),
          constants_(energy.constantsFor(equations.parametersIn(values))) {
        const std::vector<double> given = starts.results(equations.parametersIn(values));
        for (std::size_t i = 0; i < bottom_.size(); ++i) {
            bottom_[i] = values.find(equations.variables[i].id).value_or(given[i]);
        }
        starting_ = at(bottom_);
        descend();
    }

    [[nodiscard]] bool hasBottom() const { return hasBottom_; }
    [[nodiscard]] const FourState& bottom() const { return bottom_; }
    [[nodiscard]] double lowest() const { return at(bottom_); }

    /// That of the start, in few digits. If the start is at rest, that of a moderate push.
    [[nodiscard]] double typical() const {
        FourState pushed = bottom_;
        std::ranges::for_each(pushed, [](double& each) { each += 0.2; });
        const double energy = starting_ > lowest() + 1e-9 * std::abs(lowest()) ? starting_ : at(pushed);
        int digits = 3;
        while (digits < 15 &&
               std::abs(roundedToDigits(energy, digits) - energy) > 0.01 * (energy - lowest())) {
            ++digits;
        }
        return roundedToDigits(energy, digits);
    }

    /// Where a ray from the bottom first reaches the energy. `place` gives its direction, in Hopf's
    /// coordinates.
    [[nodiscard]] Values stateAt(double energy, std::array<double, 3> place) const {
        FourState direction{};
        std::optional<double> distance;
        for (int attempt = 0; attempt < 50 && !distance; ++attempt) {
            for (std::size_t i = 0; i < direction.size(); ++i) {
                FourState axis{};
                axis[i] = 1;
                const double phase = 2 * pi * place[1 + i / 2];
                direction[i] = distanceTo(energy, axis).value_or(isAngle(i) ? pi : 1) *
                               std::sqrt(i < 2 ? place[0] : 1 - place[0]) *
                               (i % 2 == 0 ? std::cos(phase) : std::sin(phase));
            }
            distance = distanceTo(energy, direction);
            // One that leaves through a pass is replaced.
            place = {std::fmod(place[0] + 0.618, 1.0), place[1] + 0.414, place[2] + 0.732};
        }
        if (!distance) {
            throw InputError(Text::tr("no state with this energy was found"));
        }
        return stateKeysOf(equations_, along(direction, *distance));
    }

private:
    [[nodiscard]] bool isAngle(std::size_t i) const { return equations_.variables[i].unit == Unit::Radian; }

    [[nodiscard]] double at(const FourState& state) const {
        constexpr double time = 0;
        double energy = 0;
        energy_.run({constants_.data(), state.data(), &time, nullptr, &energy});
        return energy;
    }

    /// A compass search: each variable in turn tries a step, which grows if it gains and shrinks if not.
    void descend() {
        FourState steps{};
        std::ranges::transform(bottom_, steps.begin(),
                               [](double start) { return start != 0 ? start / 16 : 0.01; });
        double energy = starting_, earlier = energy;
        const auto tryAt = [&](std::size_t i, double value) {
            FourState tried = bottom_;
            tried[i] = value;
            const double there = at(tried);
            const bool gains = value == 0 ? there <= energy && bottom_[i] != 0 : there < energy;
            if (gains) {
                bottom_ = tried;
                energy = there;
            }
            return gains;
        };
        constexpr int rounds = 400;
        for (int round = 0; round < rounds; ++round) {
            earlier = round == rounds - 50 ? energy : earlier;
            for (std::size_t i = 0; i < steps.size(); ++i) {
                steps[i] *= tryAt(i, bottom_[i] + steps[i]) ? 1.3 : -0.6;
            }
        }
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (std::abs(bottom_[i]) < 1e-6) {
                tryAt(i, 0);
            }
        }
        const double depth = starting_ - energy;
        hasBottom_ = earlier - energy <= 1e-6 * depth && depth < 1e6 * (1 + std::abs(starting_));
    }

    /// An angle stops at half a turn, and the other variables go on.
    [[nodiscard]] FourState along(const FourState& direction, double distance) const {
        FourState state = bottom_;
        for (std::size_t i = 0; i < state.size(); ++i) {
            state[i] += isAngle(i) ? std::clamp(distance * direction[i], -pi, pi) : distance * direction[i];
        }
        return state;
    }

    [[nodiscard]] std::optional<double> distanceTo(double energy, const FourState& direction) const {
        const auto isBelow = [&](double distance) { return at(along(direction, distance)) < energy; };
        double inside = 1.0 / 8;
        while (inside > 1e-30 && !isBelow(inside)) {
            inside /= 16;
        }
        double outside = inside;
        while (outside < 1e30 && isBelow(outside)) {
            inside = outside;
            outside *= outside < 4 ? 1.1 : 2;
        }
        for (int halving = 0; halving < 54; ++halving) {
            const double middle = (inside + outside) / 2;
            (isBelow(middle) ? inside : outside) = middle;
        }
        const bool reached =
            std::abs(at(along(direction, outside)) - energy) <= 1e-9 * (std::abs(energy) + energy - lowest());
        return reached ? std::optional(outside) : std::nullopt;
    }

    const ObservedEquations& equations_;
    const Tape& energy_;
    std::vector<double> constants_;
    FourState bottom_{};
    double starting_ = 0;
    bool hasBottom_ = false;
};

/// Tells whether these terms cancel with given values.
std::function<bool(const Values&)> cancellingTest(const std::shared_ptr<const ObservedEquations>& equations,
                                                  std::span<const Expr> terms) {
    return [equations, tape = Tape(terms)](const Values& values) {
        return holdsEverywhere(equations->variables.size(),
                               [&](double time, const std::vector<double>& state) {
                                   return cancel(tape.results(equations->parametersIn(values), time, state));
                               });
    };
}

} // namespace

std::function<bool(const Values&)> losslessTest(const std::shared_ptr<const ObservedEquations>& equations) {
    constexpr std::size_t mostNodes = 20'000; // beyond this the derivatives would be slow to make
    if (!equations->events.empty()) {
        return {};
    }
    if (equations->mechanics) {
        return cancellingTest(equations, {&equations->mechanics->heating, 1});
    }
    const std::vector<Expr> nodes = nodesOf(equations->rates());
    // Dry friction has no slope, and yet it takes energy.
    const bool jumps = std::ranges::any_of(
        nodes, [](Expr node) { return node.op() == Op::Sign || isComparison(node.op()); });
    const auto terms = jumps || nodes.size() > mostNodes ? std::nullopt : volumeGrowth(*equations);
    return terms ? cancellingTest(equations, *terms) : nullptr;
}

std::optional<EnergySurface> typedEnergySurface(const std::shared_ptr<const ObservedEquations>& equations,
                                                const TypedProgram& program) {
    const std::optional<Mechanics>& mechanics = equations->mechanics;
    const auto named = std::ranges::find(equations->quantities, "energy", &TypedName::id);
    if (equations->isMap || equations->variables.size() != 4 || !equations->events.empty() ||
        program.angles != program.flipAngles ||
        (mechanics ? mechanics->coordinates.size() != 2 : named == equations->quantities.end())) {
        return std::nullopt;
    }
    const Expr energy = mechanics ? mechanics->energy : named->value;
    std::vector<Expr> power; // its terms
    if (mechanics) {
        power = {mechanics->working, -mechanics->heating};
    } else {
        power = {derivative(energy, {Source::Time})};
        for (std::size_t i = 0; i < equations->variables.size(); ++i) {
            power.push_back(derivative(energy, {Source::State, i}) * equations->variables[i].rate);
        }
    }
    const auto tapes = std::make_shared<const std::array<Tape, 2>>(std::array{
        Tape({&energy, 1}),
        Tape(transformed(equations->variables, [](const TypedVariable& each) { return each.start; }))});
    const auto well = [equations, tapes](const Values& values) {
        return EnergyWell((*tapes)[0], (*tapes)[1], *equations, values);
    };

    EnergySurface surface{
        .whyNot = [well, isConserved =
                             cancellingTest(equations, power)](const Values& values) -> std::optional<Text> {
            if (!isConserved(values)) {
                return Text::tr("A family of orbits at one energy needs an energy that stays constant, and "
                                "with these values it changes.");
            }
            if (!well(values).hasBottom()) {
                return Text::tr("A family of orbits at one energy needs a state of rest with the least "
                                "energy, and none lies downhill from the start.");
            }
            return std::nullopt;
        },
        .energies =
            [well](const Values& values) {
                return Range{well(values).lowest(), TypedEquations::largestValue};
            },
        .typical = [well](const Values& values) { return well(values).typical(); },
        .start = [well](const Values& values, double wanted,
                        std::array<double, 3> place) { return well(values).stateAt(wanted, place); },
        .randomStart =
            [well, equations, walk = EnergyWalk(equations, energy)](const Values& values, double wanted,
                                                                    const RandomShare& random) {
                return stateKeysOf(*equations, walk.draw(values, well(values).bottom(), wanted, random));
            }};
    for (std::size_t k = 0; mechanics && k < surface.velocities.size(); ++k) {
        surface.velocities[k] = equations->variables[mechanics->coordinates[k].velocity].id;
    }
    return surface;
}

} // namespace chaoslab
