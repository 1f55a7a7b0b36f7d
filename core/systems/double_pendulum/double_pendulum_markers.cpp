#include "core/model/measurement_aids.hpp"
#include "core/systems/markers.hpp"

namespace chaoslab {

const MeasurementAids& doublePendulumMeasurementAids() {
    static const MeasurementAids aids{
        .markers = {{.x = "x1", .y = "y1", .angle = "theta1", .rate = "omega1", .length = "l1"},
                    {.x = "x2", .y = "y2", .angle = "theta2", .rate = "omega2", .length = "l2"}},
        .angleOf = angleFromHanging};
    return aids;
}

} // namespace chaoslab
