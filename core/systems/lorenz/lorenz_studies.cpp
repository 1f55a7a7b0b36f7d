#include "core/model/study_aids.hpp"
#include "core/systems/lorenz/lorenz_boundaries.hpp"

namespace chaoslab {
namespace {

std::vector<ReadyStudy> lorenzStudies(const Values& values) {
    // The plane holds both steady rolls.
    const SectionStudy rolls{"z", values["rho"] - 1, Crossing::Both, {"x", "y"}};
    // Small steps keep a steady roll steady until it is unstable.
    const SweepStudy loop{
        .vary = {{"rho", 18, 30, 61}}, .measure = {MeasureKind::Amplitude, "x"}, .carry = Carry::Both};
    const SweepStudy basins{.vary = {{"x", -30, 30, 80}, {"y", -30, 30, 80}},
                            .measure = {MeasureKind::Attractor},
                            .links = {"rho = 12"}};
    // Below ρ = 24 and in periodic windows, chaos may last for hundreds of units before it ends.
    return {
        {Text::tr("Bifurcation diagram").str(),
         {SweepStudy{{{"rho", 20, 250, 700}}, {MeasureKind::Peaks, "z"}}, 30, 30},
         Text::tr("What happens as the heating grows?").str()},
        {Text::tr("Period doubling").str(),
         {SweepStudy{{{"rho", 145, 170, 600}}, {MeasureKind::Peaks, "z"}}, 40, 30},
         Text::tr("How does a regular cycle turn into chaos?").str()},
        {Text::tr("Exponent against ρ").str(),
         {SweepStudy{{{"rho", 0.5, 250, 300}}, {MeasureKind::Lyapunov}}, 1000, 1000},
         Text::tr("For which heating is it chaotic?").str()},
        {Text::tr("Map of regimes").str(),
         {SweepStudy{{{"rho", 0.5, 400, 56, true}, {"sigma", 2, 30, 36}}, {MeasureKind::Regime}}, 200, 400},
         Text::tr("Where is it steady, periodic or chaotic?").str()},
        {Text::tr("Hysteresis").str(),
         {loop, 300, 30},
         Text::tr("Does chaos end at the heating at which it began?").str()},
        {Text::tr("Basins of attraction").str(),
         {basins, 40, 40},
         Text::tr("From which starts does it end up rolling which way?").str()},
        {Text::tr("Continuation").str(),
         {ContinuationStudy{.vary = {{"rho", 0, 30}}, .orbits = true}},
         Text::tr("At which heating do rest and steady rolling give way?").str()},
        {Text::tr("Lyapunov spectrum").str(), {LyapunovStudy{}, 20, 2000}},
        {Text::tr("Poincaré section").str(),
         {rolls, 20, 2000},
         Text::tr("What is the butterfly like in cross-section?").str()},
        {Text::tr("Power spectrum").str(), {SpectrumStudy{"z"}, 20, 500}},
        {Text::tr("Return map (tent map)").str(), {ReturnMapStudy{"z"}, 20, 2000}}};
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
