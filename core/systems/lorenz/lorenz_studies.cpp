#include "core/model/study_aids.hpp"
#include "core/systems/lorenz/lorenz_boundaries.hpp"

namespace chaoslab {
namespace {

std::vector<ReadyStudy> lorenzStudies(const Values& values) {
    // The plane holds both steady rolls.
    const SectionStudy rolls{"z", values["rho"] - 1, Crossing::Both, {"x", "y"}};
    // Below ρ = 24 and in periodic windows, chaos may last for hundreds of units before it ends.
    return {{Text::tr("Bifurcation diagram").str(),
             {SweepStudy{{{"rho", 20, 250, 700}}, {MeasureKind::Peaks, "z"}}, 30, 30}},
            {Text::tr("Period doubling").str(),
             {SweepStudy{{{"rho", 145, 170, 600}}, {MeasureKind::Peaks, "z"}}, 40, 30}},
            {Text::tr("Exponent against ρ").str(),
             {SweepStudy{{{"rho", 0.5, 250, 300}}, {MeasureKind::Lyapunov}}, 1000, 1000}},
            {Text::tr("Lyapunov spectrum").str(), {LyapunovStudy{}, 20, 2000}},
            {Text::tr("Section through the steady rolls").str(), {rolls, 20, 2000}},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"z"}, 20, 500}},
            {Text::tr("Tent map").str(), {ReturnMapStudy{"z"}, 20, 2000}}};
}

} // namespace

StudyAids lorenzAids() {
    return {
        .ready = lorenzStudies,
        .reversing = "x",
        .boundaries = lorenzBoundaries([](const Values& values) { return Lorenz::parameters({values}); }),
        .mirror = Mirror{{"x", "y"}, {"z"}},
    };
}

} // namespace chaoslab
