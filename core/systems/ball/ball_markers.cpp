#include "core/model/measurement_aids.hpp"
#include "core/systems/markers.hpp"

namespace chaoslab {

const MeasurementAids& ballMeasurementAids() {
    static const MeasurementAids aids{.markers = {{.x = "x", .y = "y", .vx = "vx", .vy = "vy"}},
                                      .room = [](const Values& values) {
                                          const Point inset{values["radius"], values["radius"]};
                                          return Box{inset, Point{values["width"], values["height"]} - inset};
                                      }};
    return aids;
}

} // namespace chaoslab
