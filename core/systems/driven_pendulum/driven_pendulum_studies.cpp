#include "core/model/study_aids.hpp"
#include "core/systems/driven_pendulum/driven_pendulum.hpp"

namespace chaoslab {
namespace {

double drivePeriod(const Values& values) {
    return 2 * pi / values["drive_frequency"];
}

std::vector<ReadyStudy> drivenPendulumStudies(const Values& values) {
    // Times are counted in drive periods, and rounded so that they read well.
    const auto cycles = [period = drivePeriod(values)](double count) {
        return std::min(std::ceil(count * period * 1000) / 1000, 1e5);
    };
    const Measure strobe{MeasureKind::Strobe, "omega"};
    SweepStudy doubling{{{"drive", 1.06, 1.087, 500}}, strobe};
    if (values["damping"] != 3 * pi / 4) { // the cascade lies in this range only with the usual damping
        doubling.links = {"damping = 3*pi/4"};
    }
    const SweepStudy regimes{{{"drive", 0.9, 1.6, 56}, {"damping", 1, 4, 36}}, {MeasureKind::Regime}};
    const double natural = values["natural_frequency"];
    // A gentle push and little damping bend the resonance over.
    const SweepStudy loop{.vary = {{"drive_frequency", 0.4 * natural, 1.2 * natural, 81}},
                          .measure = {MeasureKind::Amplitude, "omega"},
                          .links = {"drive = 0.12", "damping = 0.3"},
                          .carry = Carry::Both};
    return {{Text::tr("Period doubling").str(),
             {doubling, cycles(200), cycles(64)},
             Text::tr("How does a regular swing turn into chaos?").str()},
            {Text::tr("Bifurcation diagram").str(),
             {SweepStudy{{{"drive", 1.03, 1.53, 600}}, strobe}, cycles(100), cycles(100)},
             Text::tr("What happens as the push grows stronger?").str()},
            {Text::tr("Exponent against strength").str(),
             {SweepStudy{{{"drive", 1.03, 1.53, 250}}, {MeasureKind::Lyapunov}}, cycles(500), cycles(1000)},
             Text::tr("For which strengths is it chaotic?").str()},
            {Text::tr("Map of regimes").str(),
             {regimes, cycles(200), cycles(300)},
             Text::tr("For which push and damping is it periodic or chaotic?").str()},
            {Text::tr("Hysteresis").str(),
             {loop, cycles(30), cycles(8)},
             Text::tr("Does its resonance depend on which way the frequency is turned?").str()},
            {Text::tr("Continuation").str(),
             {ContinuationStudy{{{"drive", 1.06, 1.087}}, true, "omega", true}},
             Text::tr("At exactly which strengths does the period double?").str()},
            {Text::tr("Lyapunov spectrum").str(), {LyapunovStudy{}, cycles(50), cycles(2000)}},
            {Text::tr("Stroboscopic section").str(),
             {SectionStudy{.channel = "phase", .columns = {"theta", "omega"}}, cycles(50), cycles(8000)},
             Text::tr("Where is it once in each cycle of the drive?").str()},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"omega"}, cycles(200), cycles(512)}},
            {Text::tr("Return map").str(), {ReturnMapStudy{"omega"}, cycles(50), cycles(2000)}}};
}

} // namespace

StudyAids drivenPendulumAids() {
    return {
        .ready = drivenPendulumStudies,
        .drivePeriod = drivePeriod,
        .driveStrength = "drive",
        .isLossless = [](const Values& values) { return values["damping"] == 0; },
        .reversing = "omega",
    };
}

} // namespace chaoslab
