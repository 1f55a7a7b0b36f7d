#include "core/model/study_aids.hpp"
#include "core/systems/ball/ball.hpp"

namespace chaoslab {
namespace ball {
namespace {

/// With lossy bounces the ball soon rests, so most of these are short, and are about where and how it does.
std::vector<ReadyStudy> decayStudies() {
    return {{Text::tr("Bounce heights against restitution").str(),
             {SweepStudy{{{"restitution", 0.3, 1, 400}}, {MeasureKind::Peaks, "y"}}, 0, 15},
             Text::tr("How high does a livelier ball bounce?").str()},
            {Text::tr("Map of final positions").str(),
             {SweepStudy{{{"vx", -10, 10, 96}, {"restitution", 0.3, 0.95, 96}}, {MeasureKind::Final, "x"}}, 0,
              10},
             Text::tr("Where does each throw end?").str()},
            {Text::tr("Largest exponent").str(), {LyapunovStudy{}, 0, 1000}},
            {Text::tr("Poincaré section").str(),
             {SectionStudy{"vy", 0, Crossing::Down, {"x", "y"}}},
             Text::tr("Where is the top of each bounce?").str()},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"y"}}},
            {Text::tr("Return map").str(),
             {ReturnMapStudy{"y"}},
             Text::tr("Does one bounce foretell the next?").str()}};
}

bool isLossless(const Values& values) {
    return values["restitution"] == 1 &&
           (values["air_on"] == 0 || (values["viscosity"] == 0 && values["drag"] == 0));
}

std::vector<ReadyStudy> ready(const Values& values) {
    if (values["restitution"] < 1) {
        return decayStudies();
    }
    // An obstacle stands at mid-court, so the plane is to one side of it.
    const SectionStudy quarter{"x", values["width"] / 4, Crossing::Both, {"y", "vy"}};
    return {{Text::tr("Map of final positions").str(),
             {SweepStudy{{{"vx", -6, 6, 128}, {"vy", -6, 6, 128}}, {MeasureKind::Final, "x"}}, 0, 4},
             Text::tr("Where does each throw lead?").str()},
            {Text::tr("Largest exponent").str(), {LyapunovStudy{}, 0, 1000}},
            {Text::tr("Poincaré section").str(),
             {quarter, 0, 5000},
             Text::tr("Where does it cross the court?").str()},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"y"}, 0, 300}},
            {Text::tr("Return map").str(),
             {ReturnMapStudy{"y"}, 0, 2000},
             Text::tr("Does one bounce foretell the next?").str()}};
}

} // namespace
} // namespace ball

StudyAids ballAids() {
    return {
        .ready = ball::ready,
        .sectionAxes = {{"y", "vy"}, {"x", "vx"}},
        .isLossless = ball::isLossless,
    };
}

} // namespace chaoslab
