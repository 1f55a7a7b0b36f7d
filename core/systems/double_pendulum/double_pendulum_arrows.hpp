#pragma once

#include "core/model/system.hpp"

namespace chaoslab::pendulum {

/// What the arrows need to know of an arm.
struct ArmBody {
    double mass;
    double centre; ///< from the joint to the centre of mass
    double radius; ///< of its bob as drawn; 0 for a rod
};

void describeArrows(Description& description);

/// The velocity of each arm's centre of mass, and every force on each arm.
void drawArmArrows(Picture& picture, const Moment& moment, const std::array<ArmBody, 2>& arms);

} // namespace chaoslab::pendulum
