#include "core/studies/kernels/kernels_of.hpp"
#include "core/studies/study_aids.hpp"
#include "core/systems/water_wheel/water_wheel.hpp"

namespace chaoslab {
namespace wheel {
namespace {

std::vector<ReadyStudy> ready(const Values& /*values*/) {
    const Variation tap{"inflow", 0.002, 0.2, 200};
    return {{Text::tr("Opening the tap").str(), {SweepStudy{{tap}, {MeasureKind::Peaks, "omega"}}, 100, 150}},
            {Text::tr("Reversals map").str(),
             {SweepStudy{{{"inflow", 0.005, 0.2, 32}, {"friction", 0.02, 0.6, 32}}, {MeasureKind::Reversals}},
              20, 60}},
            {Text::tr("Lyapunov exponents").str(), {LyapunovStudy{}, 100, 3000}},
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
        .kernels = kernelsOf<WaterWheel>(),
        .reversing = "omega",
    };
    return aids;
}

} // namespace chaoslab
