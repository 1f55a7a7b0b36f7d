#pragma once

#include "core/model/study_aids.hpp"

namespace chaoslab::wheel {

/// The wheel under a spray that fills no bucket, as its rate and its centre of mass. The total of the water
/// has settled, and every other pattern of it has leaked away.
Shared<SmoothForm> smoothForm();

} // namespace chaoslab::wheel
