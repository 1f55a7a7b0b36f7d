#include "core/model/measurement_aids.hpp"
#include "core/systems/markers.hpp"

namespace chaoslab {

const MeasurementAids& drivenPendulumMeasurementAids() {
    static const MeasurementAids aids{.markers = {{.x = "x", .y = "y", .angle = "theta", .rate = "omega"}},
                                      .angleOf = angleFromHanging};
    return aids;
}

} // namespace chaoslab
