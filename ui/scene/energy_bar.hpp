#pragma once

#include "ui/scene/scene_canvas.hpp"

namespace chaoslab::ui {

/// The energy ledger as a pair of bars that balance: where the energy is, and below it, once that is more
/// than the starting energy, where it came from. Returns the same in words.
QString paintEnergyBar(const SceneCanvas& canvas, const QRectF& area, const Track& track);

} // namespace chaoslab::ui
