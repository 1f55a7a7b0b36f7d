#include "core/studies/structure/equilibrium.hpp"

namespace chaoslab::structure {

double growthOf(Complex value, bool multiplier) {
    return multiplier ? 1 - 2 / (1 + std::abs(value)) : value.real();
}

std::vector<Complex> sortedByGrowth(std::vector<Complex> values, bool multipliers) {
    std::ranges::sort(values, std::greater(), [&](Complex value) {
        return std::tuple(multipliers ? std::abs(value) : value.real(), std::abs(value.imag()), value.real(),
                          value.imag());
    });
    return values;
}

bool isComplex(Complex value) {
    return std::abs(value.imag()) > 1e-6 * std::abs(value);
}

Equilibrium classified(const Dynamics& dynamics, const Vector& state, bool singular) {
    const bool map = dynamics.space.isMap();
    Equilibrium point{state, dynamics.jacobian(state)};
    point.jacobian.diagonal().array() += map ? 1 : 0;
    if (!point.jacobian.allFinite()) {
        point.eigenvalues.assign(dynamics.space.variables.size(), {missing, missing});
        return point;
    }
    point.eigenvalues = eigenvaluesOf(point.jacobian);

    // A singular Jacobian's zero is known only to about the root of the rounding.
    const double noise =
        (singular ? 1e-7 : 1e-13) * std::max(point.jacobian.norm(), singular || map ? 1.0 : 0.0);
    int growing = 0, shrinking = 0, circling = 0;
    bool spirals = false;
    for (Complex& value : point.eigenvalues) {
        const double growth = growthOf(value, map);
        const bool neutral = std::abs(growth) <= noise;
        growing += !neutral && growth > 0 ? 1 : 0;
        shrinking += !neutral && growth < 0 ? 1 : 0;
        circling += neutral && isComplex(value) ? 1 : 0;
        spirals = spirals || (!neutral && isComplex(value));
        value = {neutral && !map && isComplex(value) ? 0 : value.real() + 0.0, value.imag() + 0.0};
    }
    point.eigenvalues = sortedByGrowth(point.eigenvalues, map);

    using enum EquilibriumType;
    const Index size = state.size();
    point.type = singular || growing + shrinking + circling < size ? Degenerate
                 : circling == size                                ? Centre
                 : growing > 0 && shrinking > 0                    ? (spirals ? SaddleFocus : Saddle)
                 : shrinking == size                               ? (spirals ? StableSpiral : StableNode)
                 : growing == size                                 ? (spirals ? UnstableSpiral : UnstableNode)
                                                                   : Degenerate;
    point.stability = growing > 0                ? Stability::Unstable
                      : point.type == Degenerate ? Stability::Undecided
                                                 : Stability::Stable;
    return point;
}

const std::vector<Choice>& equilibriumTypes() {
    static const std::vector<Choice> types{{"stable node", Text::tr("Stable node")},
                                           {"unstable node", Text::tr("Unstable node")},
                                           {"stable spiral", Text::tr("Stable spiral")},
                                           {"unstable spiral", Text::tr("Unstable spiral")},
                                           {"saddle", Text::tr("Saddle")},
                                           {"saddle-focus", Text::tr("Saddle-focus")},
                                           {"centre", Text::tr("Centre")},
                                           {"degenerate", Text::tr("Degenerate")}};
    return types;
}

std::string nameOf(const Equilibrium& equilibrium) {
    return (equilibrium.freedom == 0   ? equilibriumTypes()[static_cast<std::size_t>(equilibrium.type)].label
            : equilibrium.freedom == 1 ? Text::tr("Line of equilibria")
                                       : Text::tr("Surface of equilibria"))
        .str();
}

std::vector<NormalMode> normalModesOf(const Dynamics& dynamics, const Equilibrium& equilibrium) {
    const StateSpace& space = dynamics.space;
    const std::span coordinates = dynamics.equations.layout.coordinates;
    std::vector<NormalMode> modes;
    if (2 * std::ssize(coordinates) != space.size() || equilibrium.stability == Stability::Unstable) {
        return modes;
    }
    for (const Complex value : equilibrium.eigenvalues) {
        if (!isComplex(value) || value.imag() < 1e-7 * equilibrium.jacobian.norm()) {
            continue;
        }
        // Modes of one frequency are told apart by giving each an eigenvector of its own.
        const auto twins = std::ranges::count_if(modes, [&](const NormalMode& mode) {
            return std::abs(mode.frequency - value.imag()) < 1e-9 * value.imag();
        });
        const Eigen::VectorXcd shape = eigenvectorOf(equilibrium.jacobian, value, twins);
        const auto reach = [&](Coordinate coordinate) {
            const auto i = static_cast<Index>(coordinate.position);
            return std::abs(shape[i]) * space[i].scale;
        };
        const auto largest = static_cast<Index>(std::ranges::max(coordinates, {}, reach).position);
        modes.push_back(
            {value.imag(), withoutRounding((shape / shape[largest]).real()) / space[largest].scale, largest});
    }
    std::ranges::stable_sort(modes, {}, &NormalMode::frequency);
    return modes;
}

} // namespace chaoslab::structure
