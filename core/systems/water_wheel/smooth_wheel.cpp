#include "core/systems/water_wheel/smooth_wheel.hpp"

#include "core/solvers/kernels/linearise.hpp"
#include "core/solvers/kernels/smooth_form.hpp"
#include "core/systems/water_wheel/wheel_parts.hpp"

namespace chaoslab::wheel {
namespace {

struct SmoothWheel : ModelDefaults {
    enum Variable : std::uint8_t { Omega, X, Y };
    using State = std::array<double, 3>;

    template <class T>
    using Parameters = WaterWheel::Parameters<T>;

    static constexpr StateLayout layout() { return {.size = State().size(), .analytic = true}; }
    static Parameters<double> parameters(const Conditions& conditions) {
        return WaterWheel::parameters(conditions);
    }

    /// The water turns with the wheel, and is replaced at the rate K by water whose centre is R/2 above the
    /// axle.
    template <class T>
    static void derivative(const Parameters<T>& p, Mode /*mode*/, const T& /*time*/, std::span<const T> x,
                           std::span<T> rate) {
        const T water = p.Q / p.K;
        rate[Omega] = (p.g * water * x[X] - (p.nu + p.R * p.R * p.Q) * x[Omega]) / (p.I0 + p.R * p.R * water);
        rate[X] = x[Omega] * x[Y] - p.K * x[X];
        rate[Y] = p.K * (0.5 * p.R - x[Y]) - x[Omega] * x[X];
    }

    static void assign(const Parameters<double>& /*p*/, const Values& values, State& x) {
        const auto [p, whole] = Start(WaterWheel(), values);
        const std::size_t afterMasses = WaterWheel::FirstMassColumn + p.offsets.size();
        std::vector<double> channels(afterMasses + WaterWheel::Rho + 4); // and the three energies
        WaterWheel::observe(p, {}, 0, whole, channels);
        x = {whole[WaterWheel::Omega], channels[afterMasses + WaterWheel::ComX],
             channels[afterMasses + WaterWheel::ComY]};
    }

    static void observe(const Parameters<double>& /*p*/, Mode /*mode*/, double /*time*/,
                        std::span<const double> /*x*/, std::span<double> /*channels*/) {}
};

Linearisation smoothEquations(const Values& values) {
    const Parameters p = WaterWheel::parameters({values});
    if (p.tap != Tap::Spray) {
        throw InputError(
            Text::tr("The jet's edges are events, so this wheel has no smooth equations. Choose the "
                     "spray (tap=spray), or draw a bifurcation diagram."));
    }
    if (!(p.K > 0) || WaterWheel::inflow(p, {}, 0, 1.0) > p.K * p.capacity * (1 + 1e-12)) {
        throw InputError(
            Text::tr("This spray can fill a bucket, and spilling is an event. Raise the capacity or "
                     "the leak, or draw a bifurcation diagram."));
    }
    return linearisationOf(SmoothWheel(), values);
}

std::array<double, 5> twinAtRest(const Values& values) {
    return lorenzEquivalents(WaterWheel::parameters({values}), 0, {});
}

std::vector<Range> smoothRanges(const Values& values) {
    const double rho = twinAtRest(values).back(), reach = values["radius"] / 2;
    const double fastest = 3 * values["leak"] * std::sqrt(rho > 1 ? rho : 1); // steady turning is K √(ρ − 1)
    return {{-fastest, fastest}, {-reach, reach}, {-reach, reach}};
}

Values bucketsFor(const Values& values, std::span<const double> x) {
    const Parameters p = WaterWheel::parameters({values});
    const double water = p.Q / p.K, theta = values["theta"];
    Values state{{"omega", x[SmoothWheel::Omega]}, {"water", water}};
    for (std::size_t k = 0; k < p.offsets.size(); ++k) {
        const auto [sinPhi, cosPhi] = WaterWheel::bearing(p, k, std::sin(theta), std::cos(theta));
        const double share = 1 + 2 * (x[SmoothWheel::X] * sinPhi + x[SmoothWheel::Y] * cosPhi) / p.R;
        state.set(WaterWheel::massId(k),
                  std::max(share, 0.0) * water / static_cast<double>(p.offsets.size()));
    }
    return state;
}

Text twinInWords(const Values& values) {
    const std::array twin = twinAtRest(values);
    return Text::tr("Lorenz twin: σ = %1, ρ = %2, β = 1")
        .arg(roundedNumber(twin[3], 6), roundedNumber(twin[4], 6));
}

} // namespace

Shared<SmoothForm> smoothForm() {
    return share(
        SmoothForm{{"omega", "com_x", "com_y"}, smoothEquations, smoothRanges, bucketsFor, twinInWords});
}

} // namespace chaoslab::wheel
