#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/linearise.hpp"
#include "core/systems/water_wheel/lumped_wheel.hpp"

namespace chaoslab {
namespace wheel {
namespace {

/// With few buckets there is little to gain, and the plain run is the one that the scene shows.
std::unique_ptr<Trajectory> startForExponent(const Values& values) {
    const bool lumps =
        values.choice<WaterWheel::Tap>("tap") == WaterWheel::Tap::Jet && values["buckets"] > 32;
    return lumps ? startLumped(values) : waterWheelSystem().start(values);
}

std::vector<ReadyStudy> ready(const Values& values) {
    // With gaps between its buckets a wheel may stall in one, even after an hour of chaos.
    const bool mayStall = values.choice<WaterWheel::Tap>("tap") == WaterWheel::Tap::Jet &&
                          values["tap_width"] < 2 * pi / values["buckets"];
    const Variation tap{"inflow", 0.002, 0.2, 200};
    // The map lets much time pass, because many wheels reverse for minutes before they settle or stall.
    const int side = mayStall ? 20 : 24;
    return {
        {Text::tr("Opening the tap").str(), {SweepStudy{{tap}, {MeasureKind::Peaks, "omega"}}, 100, 150}},
        {Text::tr("Reversals map").str(),
         {SweepStudy{{{"inflow", 0.005, 0.2, side}, {"friction", 0.02, 0.6, side}}, {MeasureKind::Reversals}},
          mayStall ? 4000.0 : 1000.0, 60}},
        {Text::tr("Lyapunov exponents").str(), {LyapunovStudy{}, 100, mayStall ? 12'000.0 : 3000.0}},
        {Text::tr("Where the water is at each reversal").str(),
         {SectionStudy{"omega", 0, Crossing::Both, {"com_x", "com_y"}}, 100, 10'000}},
        {Text::tr("Power spectrum").str(), {SpectrumStudy{"omega"}, 100, 2000}},
        {Text::tr("Return map").str(), {ReturnMapStudy{"lorenz_z"}, 100, 8000}}};
}

} // namespace
} // namespace wheel

/// A spray fills three buckets as it does any number. Every other pattern of the water just leaks away.
std::optional<Linearisation> WaterWheel::linearise(const Values& values) {
    const auto [p, x] = Start(WaterWheel(), values);
    const std::span masses = std::span(x).subspan(FirstMass);
    const double strongestInflow = inflow(p, {}, 0, 1.0);
    if (p.tap != Tap::Spray || strongestInflow > p.K * p.capacity || std::ranges::max(masses) > p.capacity) {
        return std::nullopt;
    }
    const double roomForAll = 2 * static_cast<double>(masses.size()) * p.capacity;
    const std::array lumped = wheel::lumpedMasses(masses, p.offsets);
    Values small = values.with({{"buckets", lumped.size()}, {"capacity", roomForAll}});
    for (std::size_t k = 0; k < lumped.size(); ++k) {
        small.set(massId(k), lumped[k]);
    }
    Linearisation equations = linearisationOf(WaterWheel(), small);
    equations.otherExponents.assign(masses.size() - lumped.size(), -p.K);
    return equations;
}

StudyAids waterWheelAids() {
    return {
        .ready = wheel::ready,
        .sectionAxes = {{"com_x", "com_y"}},
        .startForExponent = wheel::startForExponent,
        .reversing = "omega",
    };
}

} // namespace chaoslab
