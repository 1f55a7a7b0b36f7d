#pragma once

#include "core/math/geometry.hpp"
#include "core/model/ink.hpp"
#include "core/text/text.hpp"

#include <optional>
#include <variant>

namespace chaoslab {

// Places and radii are in world units. Line widths, dots and type are in scene points, which are pixels in
// a scene about 640 pixels high and grow with it.

struct Look {
    std::optional<Ink> line;
    std::optional<Ink> fill;
    double width = 1.5;
    double opacity = 1;
    bool dashed = false;
};

struct Polyline {
    std::vector<Point> points;
    Look look;
};

struct Polygon {
    std::vector<Point> points;
    Look look;
};

struct Disc {
    Point centre;
    double radius = 0;
    Look look;
};

/// A disc whose radius is in scene points.
struct Dot {
    Point centre;
    double radius = 4;
    Look look;
};

struct Arrow {
    Point from;
    Point to;
    Ink ink = Ink::Strong;
    double width = 3;
};

struct Label {
    Point centre;
    std::string text;
    Ink ink = Ink::Muted;
    double size = 13;
};

using Shape = std::variant<Polyline, Polygon, Disc, Dot, Arrow, Label>;
using Shapes = std::vector<Shape>;

/// Shapes that the user can hide: they belong to one of the description's layers.
struct Overlay {
    std::size_t layer = 0;
    Shapes shapes;
};

/// A live figure in the corner of the scene: "ρ ≈ 27.3".
struct Readout {
    std::string text;
    Text help;
    bool qualifies = false; ///< whether it changes what a figure means, and so is never left off
};

/// Where one of the description's handles is just now.
struct Grip {
    std::size_t handle = 0;
    Point at;
    double reach = 0; ///< how near the pointer must come; infinite to catch whatever no other grip does
};

/// The name of a part, as a textbook's drawing has it. The painter finds a free place for it.
struct PartSymbol {
    enum class Kind : std::uint8_t {
        Body,    ///< at `from`, with its edge at `to`
        Length,  ///< of what is drawn between them
        Radius,  ///< a length that needs an arrow of its own
        Angle,   ///< at `from`, between the direction `zero` and `to`
        Gravity, ///< an arrow in a corner
        Name,    ///< words, and no symbol, at the tip `to` of an arrow
    };

    Kind kind = Kind::Body;
    std::string symbol; ///< "θ₁"
    Point from, to;
    Point zero{0, -1};
};

/// How much of a picture is wanted. Copies, ghosts and strobe images need only `Picture::figure`.
enum class Detail : std::uint8_t {
    Figure,
    Everything,
    Labelled, ///< with its symbols, and without dials and other guides that they would run into
};

/// A system at one moment, as plain shapes.
struct Picture {
    Box bounds;      ///< what must be in view; it should depend on parameters only, so that it holds still
    Shapes backdrop; ///< under the trail
    Shapes figure;   ///< what moves
    Shapes front;    ///< over the figure
    std::vector<Overlay> overlays;
    std::vector<Readout> readouts;
    std::vector<Grip> grips;
    bool round = false; ///< it leaves the corners of its bounds free, so the clock and gauges can sit there
    Point stretch{1, 1, 1}; ///< how much each axis is magnified, where they measure different things
    std::vector<PartSymbol> symbols;
};

} // namespace chaoslab
