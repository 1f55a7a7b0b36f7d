#include "core/model/study_aids.hpp"
#include "core/systems/ball/ball.hpp"

namespace chaoslab {
namespace ball {
namespace {

/// With lossy bounces the ball soon rests, so most of these are short, and are about where and how it does.
std::vector<ReadyStudy> decayStudies() {
    return {{Text::tr("Bounce heights against restitution").str(),
             {SweepStudy{{{"restitution", 0.3, 1, 400}}, {MeasureKind::Peaks, "y"}}, 0, 15}},
            {Text::tr("Where each throw ends").str(),
             {SweepStudy{{{"vx", -10, 10, 96}, {"restitution", 0.3, 0.95, 96}}, {MeasureKind::Final, "x"}}, 0,
              10}},
            {Text::tr("Largest exponent").str(), {LyapunovStudy{}, 0, 1000}},
            {Text::tr("The top of each bounce").str(), {SectionStudy{"vy", 0, Crossing::Down, {"x", "y"}}}},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"y"}}},
            {Text::tr("Each bounce against the last").str(), {ReturnMapStudy{"y"}}}};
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
    return {{Text::tr("Where each throw leads").str(),
             {SweepStudy{{{"vx", -6, 6, 128}, {"vy", -6, 6, 128}}, {MeasureKind::Final, "x"}}, 0, 4}},
            {Text::tr("Largest exponent").str(), {LyapunovStudy{}, 0, 1000}},
            {Text::tr("Section across the court").str(), {quarter, 0, 5000}},
            {Text::tr("Power spectrum").str(), {SpectrumStudy{"y"}, 0, 300}},
            {Text::tr("Each height against the last").str(), {ReturnMapStudy{"y"}, 0, 2000}}};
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
