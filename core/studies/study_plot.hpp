#pragma once

#include "core/math/units.hpp"
#include "core/model/picture.hpp"
#include "core/text/errors.hpp"

// A study's results, in the few forms that one painter can draw.

namespace chaoslab {

/// One of the few values of a quantity that is not a number, such as a regime.
struct StudyCategory {
    std::string word; ///< in a table. Several may share one
    std::string label;
    std::size_t colour = 0; ///< a place among the colours of traces
};

struct StudyAxis {
    std::string name; ///< without its unit: "Upper angle θ₁"
    Unit unit = Unit::None;
    Range range; ///< what to show at first
    bool logarithmic = false;
    std::vector<StudyCategory> categories; ///< if there are any, each value is an index into them
    std::string id;                        ///< what the formula of a curve calls it, besides x

    /// A log scale shows a negative value by its size.
    [[nodiscard]] double placeOf(double value) const {
        return logarithmic ? std::log10(std::abs(value)) : value;
    }
    [[nodiscard]] double valueAt(double place) const { return logarithmic ? std::pow(10, place) : place; }
};

enum class TraceStyle : std::uint8_t {
    Plain,
    Marked, ///< a curve with a dot at each point
    Arrows, ///< a curve with arrowheads, which point from earlier points to later ones
    Bars,   ///< a histogram: each bar spans from its point to the next, and the last point only ends one
    Guide,  ///< dashed, and no result of a run: a fitted line, or a line of theory
    Solid,  ///< a stable branch, which may turn back
    Dashed, ///< an unstable one

    // These are there to be looked at, and not to be clicked.
    Backdrop, ///< a grey cloud under all else
    Field,    ///< arrows of one length: each starts at a point, and aims at the one after it
    Contour,  ///< thin and grey
    Line,     ///< a curve that may turn in any direction
    Path,     ///< the same, with arrowheads along it

    // Marks, which lie over all else.
    Filled,     ///< a stable state
    Hollow,     ///< an unstable one
    HalfFilled, ///< one whose stability the first order does not decide
    Diamond,    ///< a bifurcation
};

inline bool isMark(TraceStyle style) {
    return style >= TraceStyle::Filled;
}

/// A curve, or a cloud of points, in one colour. A `missing` y breaks a curve.
struct StudyTrace {
    std::string name; ///< for the legend; may be empty
    std::vector<Point> points;
    bool joined = false;
    TraceStyle style = TraceStyle::Plain;
    std::vector<double> uncertainties; ///< of each y, or `missing`; or none at all
    std::optional<std::size_t> colour; ///< a place among the colours of traces, if not its own
    std::vector<std::string> notes;    ///< more lines for the read-out of a mark
    bool straightAsShown =
        false; ///< of a guide: on the scales that the user has chosen, and not on the plot's own
};

/// A few words beside a point, such as the frequency of a peak.
struct StudyLabel {
    Point at;
    std::string text;
    bool dotted = true; ///< unless the point has a mark of its own
};

/// A value for each cell of a grid. The outermost cells are centred on the ends of `x` and `y`.
struct StudyMap {
    int columns = 0;
    int rows = 0;
    Range x, y;
    std::vector<double>
        cells; ///< row by row from `y.low`; one that is not yet computed repeats a coarser one
    StudyAxis colour;
    std::string missingMeans; ///< what a `missing` cell stands for: "no flip"
    std::vector<double>
        shades; ///< from 0 to 1 for each cell, by which its colour is darkened; or none at all
    std::string shadeMeans;
};

struct StudyPlot {
    std::string title;
    StudyAxis x, y;
    std::vector<StudyTrace> traces;
    std::optional<StudyMap> map;
    std::vector<Readout> findings; ///< "λ₁ = 0.906 ± 0.004"

    /// The stretches of x that are not computed in full. If an unfinished job names none, that is all of
    /// them.
    std::vector<Range> pending;

    std::vector<StudyLabel> labels; ///< the most important first

    /// If there are any, they stand in a grid under the title and the findings, and this plot has no axes or
    /// marks of its own. A panel has a short title, and neither findings nor panels.
    std::vector<StudyPlot> panels;

    // A job leaves these two to `StudyJob::result`.
    std::string unfinished; ///< "Cancelled at 37%"; empty once the study is complete
    Warnings caveats;
};

} // namespace chaoslab
