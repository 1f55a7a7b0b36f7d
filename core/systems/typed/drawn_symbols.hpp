#pragma once

#include "core/systems/typed/drawn_shapes.hpp"
#include "core/systems/typed/typed_equations.hpp"

#include <functional>

namespace chaoslab {

using ShapesFor = std::function<std::vector<PlacedShape>(std::span<const double> parameters,
                                                         std::span<const double> state)>;

/// The symbols of a drawing that stands as `shapes` have it. A rod or a spring is named by the parameter or
/// the variable that always equals its length, and by the variable that always equals its angle from the
/// vertical. Bodies take the masses m or m1, m2…, and springs otherwise the stiffnesses k or k1, k2….
std::vector<PartSymbol> drawnSymbols(const TypedEquations& equations, std::span<const PlacedShape> shapes,
                                     double span, const ShapesFor& shapesFor);

} // namespace chaoslab
