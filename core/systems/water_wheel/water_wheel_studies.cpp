#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/kernels_of.hpp"
#include "core/systems/water_wheel/lumped_wheel.hpp"
#include "core/systems/water_wheel/water_wheel_description.hpp"

namespace chaoslab {
namespace wheel {
namespace {

/// A spray fills three buckets as it does any number. Every other pattern of the water just leaks away.
std::optional<Linearisation> lineariseThreeBuckets(const Values& values) {
    const auto [p, x] = Start<WaterWheel>(values);
    if (!WaterWheel::staysSmooth(p, x)) {
        return std::nullopt;
    }
    const double roomForAll = 2 * static_cast<double>(p.offsets.size()) * p.capacity;
    Values small = values.with({{"buckets", thirds.size()}, {"capacity", roomForAll}});
    const std::array masses = lumpedMasses(std::span(x).subspan(WaterWheel::FirstMass), p.offsets);
    for (std::size_t k = 0; k < masses.size(); ++k) {
        small.set(massId(k), masses[k]);
    }
    Linearisation flow = kernel::linearise<WaterWheel>(small).value();
    flow.otherExponents.assign(p.offsets.size() - thirds.size(), -p.K);
    return flow;
}

/// With few buckets there is little to gain, and the plain run is the one that the scene shows.
std::unique_ptr<Trajectory> startForExponent(const Values& values) {
    const bool lumps =
        values.choice<WaterWheel::Tap>("tap") == WaterWheel::Tap::Jet && values["buckets"] > 32;
    return lumps ? startLumped(values) : waterWheelSystem().start(values);
}

const Kernels* kernels() {
    static const Kernels own = [] {
        Kernels all = *kernelsOf<WaterWheel>();
        all.linearise = lineariseThreeBuckets;
        return all;
    }();
    return &own;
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

const StudyAids& waterWheelAids() {
    static const StudyAids aids{
        .ready = wheel::ready,
        .sectionAxes = {{"com_x", "com_y"}},
        .kernels = wheel::kernels(),
        .startForExponent = wheel::startForExponent,
        .reversing = "omega",
    };
    return aids;
}

} // namespace chaoslab
