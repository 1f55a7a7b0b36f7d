#include "core/model/study_aids.hpp"
#include "core/systems/tick_wheel/tick_wheel.hpp"

namespace chaoslab {
namespace {

std::vector<ReadyStudy> tickWheelStudies(const Values& /*values*/) {
    // Nothing brakes the wheel, so a strong pull ends with it at its speed limit: a mean speed shows which
    // way.
    return {{Text::tr("Map of the mean speed").str(),
             {SweepStudy{{{"pull", 0.001, 0.05, 80}, {"leak", 0.02, 0.3, 80}}, {MeasureKind::Mean, "speed"}},
              60, 20},
             Text::tr("Which way does it end up turning?").str()},
            {Text::tr("Reversals against pull").str(),
             {SweepStudy{{{"pull", 0.0005, 0.05, 200}}, {MeasureKind::Reversals}}, 0, 600},
             Text::tr("How often does it turn back?").str()},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"speed"}, 0, 270}},
            // The speed has few peaks, and most of them are at its limit.
            {Text::tr("Return map").str(), {ReturnMapStudy{"com_x"}, 0, 3600}},
            {Text::tr("Largest exponent").str(), {LyapunovStudy{}, 0, 3600}}};
}

} // namespace

StudyAids tickWheelAids() {
    return {
        .ready = tickWheelStudies,
        // The tap switches on whole ticks, so a smaller error seldom changes what a bucket gains.
        .finiteErrors = Range{0.1, 10},
        .reversing = "speed",
        .wheelChannels = {"speed", "com_x", "com_y"},
    };
}

} // namespace chaoslab
