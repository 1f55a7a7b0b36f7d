#include "core/solvers/lane_steps_of.hpp"
#include "core/systems/double_pendulum/double_pendulum.hpp"
#include "core/systems/driven_pendulum/driven_pendulum.hpp"
#include "core/systems/lorenz/lorenz.hpp"

// Every flow that runs on any number type and has no events.

namespace chaoslab {

template LaneSteps<DoublePendulum> laneStepsFor<DoublePendulum, thisSet>();
template LaneSteps<DrivenPendulum> laneStepsFor<DrivenPendulum, thisSet>();
template LaneSteps<Lorenz> laneStepsFor<Lorenz, thisSet>();

} // namespace chaoslab
