#pragma once

#include "core/model/description.hpp"
#include "core/model/picture.hpp"

// Velocities and forces, drawn as arrows. A system that has them ends its layers with one for the velocity,
// followed by one for each force.

namespace chaoslab {

inline constexpr const char* velocityLayerId = "velocity";

// Both are empty for a system without arrows.
std::span<const Layer> velocityLayers(const Description& description);
std::span<const Layer> forceLayers(const Description& description);

/// Appends a layer that is off until the user asks for it. The default view must have been set.
void addOptionalLayer(Description& description, Layer layer);

/// Whether a layer needs no line in the legend: it is optional, and none of the optional ones is on.
bool isLayerDormant(const Description& description, const View& view, const std::string& id);

/// A velocity or a force, in its own unit.
struct AppliedVector {
    std::size_t layer = 0;
    Ink ink = Ink::Strong;
    Point at;
    Point vector;
    double clearance = 0; ///< the arrow starts this far from `at`, so as not to hide the body
    double width = 4;
};

/// All share one scale, so that they add up as arrows. It shrinks only if one would exceed `longest`.
void drawArrows(Picture& picture, std::span<const AppliedVector> vectors, double scale,
                double longest = infinity);

} // namespace chaoslab
