#pragma once

#include "core/playback/recording.hpp"

#include <QString>

namespace chaoslab::ui {

/// The scene in sentences, for someone who cannot see it: the system, the time, and each state variable.
QString sceneText(const Recording& recording, bool playing, AngleUnit angles);

} // namespace chaoslab::ui
