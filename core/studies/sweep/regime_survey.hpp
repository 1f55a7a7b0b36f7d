#pragma once

#include "core/studies/crossings.hpp"
#include "core/studies/sweep/regime.hpp"

// What the states along one run say about its regime. Chaos needs the growth of errors too.

namespace chaoslab {

enum class SurveyDepth : std::uint8_t {
    Glance, ///< at the start of the duration, for a run that has settled beyond doubt
    Whole
};

struct MotionSurvey {
    std::optional<Regime> settled; ///< if it is steady or periodic
    bool mayBeChaos = false; ///< it has the room and the swings for the growth of an error to mean something
    double swelling = 1;     ///< the swing in the later half, over that in the earlier
    bool mayBeTorus = false; ///< it keeps coming back, and neither dies away nor closes in on a cycle

    /// For an `attractor`, where the run has settled or plainly will. Otherwise they describe its later half.
    std::vector<double> traits;
};

/// Whether the equations may hold a time that the state does not tell.
bool readsTime(const System& system, const Values& values);

bool isLosslessWith(const System& system, const Values& values);

/// The time that a survey looks at, within the whole `time` that is measured.
Range surveyedTime(const Description& description, Range time, SurveyDepth depth);

/// Looks at the time of the watch, and may run on past it for one period.
MotionSurvey surveyMotion(Trajectory& trajectory, const ChannelWatch& watch, const Values& values,
                          SurveyDepth depth, bool withTraits);

} // namespace chaoslab
