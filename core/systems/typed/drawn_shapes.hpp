#pragma once

#include "core/model/picture.hpp"
#include "core/systems/typed/statements.hpp"
#include "core/systems/typed/typed_equations.hpp"

namespace chaoslab {

/// One `draw` line at one moment.
struct PlacedShape {
    DrawnShape shape = DrawnShape::Bob;
    Point from, to;             ///< the same, if it has one point
    std::optional<double> size; ///< the radius of what is round, and the side of a box
    Ink ink = Ink::Second;
    bool fromIsFixed = false, toIsFixed = false; ///< they depend only on the parameters
    const TypedDrawing* drawing = nullptr;
    std::vector<Point> path; ///< of a curve

    /// How far it reaches beyond its points, in a picture that is `span` across.
    [[nodiscard]] double reach(double span) const;
};

/// What moves goes into the figure, and the rest behind it. `bobs` is how many the picture has.
void drawShape(Picture& picture, const PlacedShape& placed, double span, std::size_t bobs);

} // namespace chaoslab
