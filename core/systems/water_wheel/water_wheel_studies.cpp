#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/linearise.hpp"
#include "core/systems/lorenz/lorenz_boundaries.hpp"
#include "core/systems/water_wheel/reduced_wheel.hpp"
#include "core/systems/water_wheel/smooth_wheel.hpp"
#include "core/systems/water_wheel/wheel_parts.hpp"

namespace chaoslab {
namespace wheel {
namespace {

/// (sin, cos) of the places of three buckets round the wheel.
constexpr std::array<Point, 3> thirds{
    {{0, 1}, {std::numbers::sqrt3 / 2, -0.5}, {-std::numbers::sqrt3 / 2, -0.5}}};

/// What those three must hold to have the total and the moments of `masses`. It may be less than nothing.
std::array<double, 3> lumpedMasses(std::span<const double> masses, std::span<const Point> offsets) {
    double water = 0;
    Point moment;
    for (std::size_t k = 0; k < masses.size(); ++k) {
        water += masses[k];
        moment = moment + masses[k] * offsets[k];
    }
    std::array<double, 3> lumped{};
    std::ranges::transform(thirds, lumped.begin(), [&](Point place) {
        return (water + 2 * (moment.x * place.x + moment.y * place.y)) / 3;
    });
    return lumped;
}

/// A single run with few buckets is quick enough as it is, and is then the one that the scene shows.
std::unique_ptr<PerturbationTracker> trackManyBuckets(const Values& values) {
    const bool reduces =
        values.choice<Tap>("tap") == Tap::Jet && values["buckets"] > 32 && isReducible(values);
    return reduces ? trackReduced(values) : nullptr;
}

/// The jet falls between two buckets, so no water will ever start the wheel again.
bool isStalled(const Values& values, std::span<const double> channels) {
    const Parameters p = WaterWheel::parameters({values});
    return p.tap == Tap::Jet && p.Q > 0 &&
           std::abs(std::remainder(channels[WaterWheel::ThetaColumn], pitchOf(p))) > p.w / 2;
}

/// As its channels have them.
Lorenz::Parameters<double> lorenzTwinOf(const Values& values) {
    const std::array twin = lorenzEquivalents(WaterWheel::parameters({values}), 0, {});
    return {.sigma = twin[WaterWheel::Sigma - WaterWheel::LorenzX],
            .rho = twin[WaterWheel::Rho - WaterWheel::LorenzX],
            .beta = 1};
}

std::vector<ReadyStudy> ready(const Values& values) {
    // With gaps between its buckets a wheel may stall in one, even after an hour of chaos.
    const bool mayStall =
        values.choice<Tap>("tap") == Tap::Jet && values["tap_width"] < 2 * pi / values["buckets"];
    const Variation tap{"inflow", 0.002, 0.2, 200};
    // The map lets much time pass, because many wheels reverse for minutes before they settle or stall.
    const int side = mayStall ? 20 : 24;
    // From ρ far below 1 to beyond the chaos, with a spray that never fills a bucket of the usual size.
    const SweepStudy regimes{{{"inflow", 0.005, 0.2, 40, true}, {"friction", 0.02, 10, 40, true}},
                             {MeasureKind::Regime}};
    std::vector<ReadyStudy> studies{
        {Text::tr("Bifurcation diagram").str(),
         {SweepStudy{{tap}, {MeasureKind::Peaks, "omega"}}, 100, 150},
         Text::tr("What happens as the tap is opened?").str()},
        {Text::tr("Reversals map").str(),
         {SweepStudy{{{"inflow", 0.005, 0.2, side}, {"friction", 0.02, 0.6, side}}, {MeasureKind::Reversals}},
          mayStall ? 4000.0 : 1000.0, 60},
         Text::tr("For which tap and brake does the wheel keep turning back?").str()},
        {Text::tr("Map of regimes").str(),
         {regimes, 2000, 1000},
         Text::tr("For which tap and brake is the wheel steady, stalled or chaotic?").str()},
        {Text::tr("Lyapunov exponents").str(),
         {LyapunovStudy{}, 100, mayStall ? 12'000.0 : 3000.0},
         Text::tr("How fast does a small error grow?").str()},
        {Text::tr("Poincaré section").str(),
         {SectionStudy{"omega", 0, Crossing::Both, {"com_x", "com_y"}}, 100, 10'000},
         Text::tr("Where is the water each time the wheel turns back?").str()},
        {Text::tr("Power spectrum").str(),
         {SpectrumStudy{"omega"}, 100, 2000},
         Text::tr("Which rhythms are in the turning?").str()},
        {Text::tr("Return map").str(),
         {ReturnMapStudy{"lorenz_z"}, 100, 8000},
         Text::tr("Does one swing foretell the next?").str()},
        {Text::tr("Histogram of waiting times").str(),
         {HistogramStudy{.channel = "omega", .intervals = true}, 100, 10'000},
         Text::tr("How long does the wheel turn one way before it turns back?").str()},
        {Text::tr("Correlation dimension").str(), {DimensionStudy{"lorenz_z"}, 100, 8000}},
        {Text::tr("Continuation").str(),
         {ContinuationStudy{.vary = {{"friction", 0.05, 8}}, .orbits = true}},
         Text::tr("At which brake does steady turning begin and end?").str()}};
    // Far below the onset of chaos a wheel soon settles and never turns back, so its start is all there is to
    // see.
    constexpr double halfTheEarliestOnset = 7;
    if (lorenzTwinOf(values).rho < halfTheEarliestOnset) {
        for (ReadyStudy& each : studies) {
            if (std::holds_alternative<SectionStudy>(each.study.what)) {
                each = {each.title, {SectionStudy{"theta", 0, Crossing::Both, {"com_x", "com_y"}}}};
            } else if (std::holds_alternative<HistogramStudy>(each.study.what)) {
                each = {Text::tr("Histogram").str(), {HistogramStudy{"omega"}}};
            } else if (each.study.kind() != StudyKind::Spectrum &&
                       each.study.kind() != StudyKind::ReturnMap) {
                continue;
            }
            each.study.transient = 0;
            each.study.duration = 200;
        }
    }
    return studies;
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
        .trackErrors = wheel::trackManyBuckets,
        .reversing = "omega",
        .wheelChannels = {"omega", "com_x", "com_y"},
        .isStalled = wheel::isStalled,
        .boundaries = lorenzBoundaries(wheel::lorenzTwinOf),
        .smoothForm = wheel::smoothForm(),
    };
}

System withReducedWheel(System whole) {
    StudyAids aids = *whole.studyAids, reducedAids = aids;
    reducedAids.trackErrors = [](const Values& values) {
        return wheel::isReducible(values) ? wheel::trackReduced(values) : nullptr;
    };
    System reduced = whole;
    reduced.start = [startWhole = whole.start](const Values& values) {
        return wheel::isReducible(values) ? wheel::startReduced(values) : startWhole(values);
    };
    reduced.studyAids = share(std::move(reducedAids));
    aids.quickForm = share(std::move(reduced));
    whole.studyAids = share(std::move(aids));
    return whole;
}

} // namespace chaoslab
