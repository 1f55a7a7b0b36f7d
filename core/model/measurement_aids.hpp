#pragma once

#include "core/model/description.hpp"

#include <functional>

namespace chaoslab {

/// A point that can be followed on a video.
struct Marker {
    /// Channels, where the system has them; otherwise only names for the columns of a measured file.
    std::string x, y;

    std::string vx, vy; ///< the channels of its velocity, if there are any

    // A marker at the end of an arm stands in for that arm's angle. The first arm turns about the pivot, and
    // each of the others about the marker before it.

    std::string angle;  ///< a channel
    std::string rate;   ///< the channel of that angle's rate of change
    std::string length; ///< the key of the arm's length, if it has one
};

/// What a system declares so that positions from a video can be laid over it.
struct MeasurementAids {
    std::vector<Marker> markers;

    /// The angle of an arm that points this way, rad.
    std::function<double(Point direction)> angleOf;

    bool hangs = false; ///< whether gravity swings the arms about the angle 0

    /// Where a marker that is on no arm can be. A video's origin is anywhere, so its track is moved in here.
    std::function<Box(const Values& values)> room;
};

/// Counter-clockwise from straight down, as a pendulum's.
inline double angleFromHanging(Point direction) {
    return std::atan2(direction.x, -direction.y);
}

} // namespace chaoslab
