#include "core/systems/water_wheel/water_wheel.hpp"

#include "core/model/measurement_aids.hpp"
#include "core/solvers/make_system.hpp"
#include "core/systems/water_wheel/wheel_parts.hpp"

#include <numeric>

namespace chaoslab {
namespace wheel {
namespace {

/// Kept for good, so that parameters can be copied without the heap.
std::span<const Point> offsetsOf(std::size_t count) {
    static const auto wheels = [] {
        std::array<std::vector<Point>, WaterWheel::mostBuckets + 1> all;
        for (std::size_t size = 1; size < all.size(); ++size) {
            all[size].resize(size);
            for (std::size_t k = 0; k < size; ++k) {
                const double angle = 2 * pi * static_cast<double>(k) / static_cast<double>(size);
                all[size][k] = {std::sin(angle), std::cos(angle)};
            }
        }
        return all;
    }();
    return wheels.at(count);
}

/// What lands in a bucket beyond what would leak from it when full.
double excessInflow(const Parameters& p, const Mode& mode, std::size_t k, double theta) {
    const double cosPhi = std::cos(theta + static_cast<double>(k) * pitchOf(p));
    return WaterWheel::inflow(p, mode, k, cosPhi) - p.K * p.capacity;
}

void spillOver(const Parameters& p, Mode& mode, std::size_t k, std::span<double> x) {
    double& mass = x[WaterWheel::FirstMass + k];
    mass = std::min(mass, p.capacity);
    mode.full[k] = mass == p.capacity && excessInflow(p, mode, k, x[WaterWheel::Theta]) > 0;
}

Values place(const Moment& moment, std::size_t handle, Point target, Snap snap) {
    const double present = moment.channels[WaterWheel::ThetaColumn];
    const double offset = 2 * pi * static_cast<double>(handle) / moment.conditions.values["buckets"];
    const double pointed = wrappedAngle(std::atan2(target.x, target.y) - offset);
    const double angle = moment.time == 0 ? pointed : present + wrappedAngle(pointed - present);
    const Values placed{{"theta", snap == Snap::Round ? nearestWholeDegree(angle) : angle}};
    return moment.time == 0 ? placed : placed.with({{"omega", 0}});
}

MeasurementAids videoMarkers() {
    return {// The marker is on the first bucket, whose angle runs clockwise from the top.
            .markers =
                {{.x = "marker_x", .y = "marker_y", .angle = "theta", .rate = "omega", .length = "radius"}},
            .angleOf = [](Point direction) { return std::atan2(direction.x, direction.y); }};
}

} // namespace

std::array<double, 5> lorenzEquivalents(const Parameters& p, double omega, Point moment) {
    // The inflow's mean and its first harmonic round the wheel; exact for the spray.
    const auto count = static_cast<double>(p.offsets.size());
    const double Q = p.tap == Tap::Spray ? p.Q : p.Q * count * p.w / (2 * pi);
    const double F = p.tap == Tap::Spray ? p.Q / 2 : p.Q * count * std::sin(p.w / 2) / pi;
    const double D = p.nu + Q * p.R * p.R;
    const double scale = p.g * p.R / (p.K * D);
    const double rho = scale * F / p.K;
    if (!std::isfinite(rho)) {
        return {missing, missing, missing, missing, missing};
    }
    return {omega / p.K, scale * moment.x, rho - scale * moment.y, D / (p.K * p.I0 + Q * p.R * p.R), rho};
}

} // namespace wheel

WaterWheel::Parameters<double> WaterWheel::parameters(const Conditions& conditions) {
    const Values& values = conditions.values;
    const double count = values["buckets"];
    Parameters<double> p{.R = values["radius"],
                         .I0 = values["inertia"],
                         .nu = values["friction"],
                         .Q = values["inflow"],
                         .K = values["leak"],
                         .capacity = values["capacity"],
                         .g = values["g"],
                         .w = std::min(values["tap_width"], 2 * pi / count),
                         .tap = values.choice<Tap>("tap"),
                         .offsets = wheel::offsetsOf(static_cast<std::size_t>(count)),
                         .pull = conditions.pull};
    // The hand swings a wheel with one full bucket at 12 rad/s, and all but stops it within a swing.
    const double heldMass = p.I0 / (p.R * p.R) + p.capacity;
    p.handStiffness = 12 * 12 * heldMass;
    p.handDamping = 1.4 * 12 * heldMass;
    return p;
}

void WaterWheel::assign(const Parameters<double>& p, const Values& values, State& x) {
    const std::size_t count = p.offsets.size();
    x.resize(FirstMass + count);
    assignGiven(values, {"theta", "omega"}, x);
    if (const auto water = values.find("water")) {
        std::fill(x.begin() + FirstMass, x.end(), *water / static_cast<double>(count));
    }
    for (std::size_t k = 0; k < count; ++k) {
        assignGiven(values, {massId(k)}, std::span(x).subspan(FirstMass + k));
    }
}

void WaterWheel::observe(const Parameters<double>& p, const Mode& mode, double /*time*/,
                         std::span<const double> x, std::span<double> channels) {
    const std::span masses = x.subspan(FirstMass);
    const double water = std::accumulate(masses.begin(), masses.end(), 0.0);
    const double sinTheta = std::sin(x[Theta]);
    const double cosTheta = std::cos(x[Theta]);
    Point moment;
    for (std::size_t k = 0; k < masses.size(); ++k) {
        const auto [sinPhi, cosPhi] = bearing(p, k, sinTheta, cosTheta);
        moment = moment + masses[k] * Point{sinPhi, cosPhi};
    }
    const Point centre = water > 0 ? p.R * Point{moment.x / water, moment.y / water} : Point{};
    const Energy energy{(p.I0 + p.R * p.R * water) * x[Omega] * x[Omega] / 2,
                        p.g * p.R * (water + moment.y)}; // from the bottom of the wheel

    auto out = std::ranges::copy(std::array{x[Theta], x[Omega], water}, channels.begin()).out;
    out = std::ranges::copy(masses, out).out;
    out = std::ranges::copy(std::array{centre.x, centre.y, static_cast<double>(mode.reversals)}, out).out;
    out = std::ranges::copy(wheel::lorenzEquivalents(p, x[Omega], moment), out).out;
    std::ranges::copy(std::array{energy.kinetic, energy.potential, energy.total()}, out);
}

void WaterWheel::placeRates(std::span<const double> rate, std::span<double> channels) {
    const std::span masses = rate.subspan(FirstMass);
    const std::array first{rate[Theta], rate[Omega], std::accumulate(masses.begin(), masses.end(), 0.0)};
    std::ranges::copy(masses, std::ranges::copy(first, channels.begin()).out);
}

void WaterWheel::guards(const Parameters<double>& p, const Mode& mode, double /*time*/,
                        std::span<const double> x, std::span<double> out) {
    out[ZoneBehind] = p.tap == Tap::Jet ? x[Theta] - wheel::zoneStart(p, mode.zone) : 1;
    out[ZoneAhead] = p.tap == Tap::Jet ? wheel::zoneStart(p, mode.zone + 1) - x[Theta] : 1;
    out[Reversal] =
        wheel::reversalThreshold + (mode.direction == 0 ? -std::abs(x[Omega]) : mode.direction * x[Omega]);
    // A hair above the brim, so that rounding cannot refill a bucket that has just begun to drain.
    const double brim = p.capacity * (1 + 1e-14);
    for (std::size_t k = 0; k < p.offsets.size(); ++k) {
        out[FirstBrim + k] =
            mode.full[k] ? wheel::excessInflow(p, mode, k, x[Theta]) : brim - x[FirstMass + k];
    }
}

void WaterWheel::cross(const Parameters<double>& p, std::size_t guard, Mode& mode, double /*time*/,
                       std::span<double> x) {
    if (guard == Reversal) {
        wheel::turnTo(x[Omega] > 0 ? 1 : -1, mode);
    } else if (guard >= FirstBrim) {
        const std::size_t k = guard - FirstBrim;
        x[FirstMass + k] = p.capacity;
        mode.full[k] = !mode.full[k] && wheel::excessInflow(p, mode, k, x[Theta]) > 0;
    } else {
        const bool noGaps = p.w == wheel::pitchOf(p);
        wheel::enterZone(p, mode, mode.zone + (guard == ZoneAhead ? 1 : -1) * (noGaps ? 2 : 1));
        for (std::size_t k = 0; k < p.offsets.size(); ++k) {
            wheel::spillOver(p, mode, k, x);
        }
    }
}

void WaterWheel::settle(const Parameters<double>& p, Mode& mode, double /*time*/, std::span<double> x) {
    const double pitch = wheel::pitchOf(p);
    const double nearest = std::round(x[Theta] / pitch);
    const double offset = x[Theta] - nearest * pitch;
    const bool caught = p.w == pitch || std::abs(offset) <= p.w / 2;
    wheel::enterZone(p, mode, 2 * std::llround(nearest) + (caught ? 0 : offset > 0 ? 1 : -1));
    for (std::size_t k = 0; k < p.offsets.size(); ++k) {
        wheel::spillOver(p, mode, k, x);
    }
    wheel::countReversal(x[Omega], mode);
}

double WaterWheel::longestStep(const Parameters<double>& /*p*/, const Mode& /*mode*/, double /*time*/,
                               std::span<const double> x) {
    return 0.5 / std::abs(x[Omega]); // half a radian
}

const System& waterWheelSystem() {
    static const System system = withReducedWheel(makeSystem(
        WaterWheel(), waterWheelAids(),
        {.id = "water-wheel",
         .name = Text::tr("Water wheel"),
         .summary = Text::tr("Leaking buckets under a tap: a wheel that never settles on a direction."),
         .describeOwn = WaterWheel::describe,
         .draw = WaterWheel::draw,
         .place = wheel::place,
         .formulae = waterWheelFormulae,
         .measurementAids = share(wheel::videoMarkers()),
         .asEquations = waterWheelEquations}));
    return system;
}

} // namespace chaoslab
