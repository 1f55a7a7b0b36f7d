#pragma once

namespace chaoslab::ui {

class SceneView;
class Timeline;

/// Tells assistive technology what the window's own views are and what they show.
void makeAccessible(SceneView& scene, Timeline& timeline);

} // namespace chaoslab::ui
