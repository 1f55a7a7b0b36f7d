#pragma once

#include "core/playback/recording.hpp"

#include <QString>

namespace chaoslab::ui {

/// The scene in sentences, for someone who cannot see it: the system, the time, and each state variable.
QString sceneText(const Recording& recording, bool playing, AngleUnit angles);

class SceneView;
class Timeline;

/// Tells assistive technology what the window's own views are and what they show.
void makeAccessible(SceneView& scene, Timeline& timeline);

} // namespace chaoslab::ui
