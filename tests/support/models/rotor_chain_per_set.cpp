#include "core/solvers/lane_steps_of.hpp"
#include "tests/support/models/rotor_chain.hpp"

namespace chaoslab {

template LaneSteps<test::RotorChain> laneStepsFor<test::RotorChain, thisSet>();

} // namespace chaoslab
