#include "core/model/measurement_aids.hpp"
#include "core/systems/markers.hpp"

namespace chaoslab {

const MeasurementAids& waterWheelMeasurementAids() {
    static const MeasurementAids aids{
        // The marker is on the first bucket, whose angle runs clockwise from the top.
        .markers =
            {{.x = "marker_x", .y = "marker_y", .angle = "theta", .rate = "omega", .length = "radius"}},
        .angleOf = [](Point direction) { return std::atan2(direction.x, direction.y); }};
    return aids;
}

} // namespace chaoslab
