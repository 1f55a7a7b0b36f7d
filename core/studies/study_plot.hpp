#pragma once

#include "core/math/units.hpp"
#include "core/model/picture.hpp"
#include "core/text/errors.hpp"

// A study's results, in the few forms that one painter can draw.

namespace chaoslab {

struct StudyAxis {
    std::string name; ///< without its unit: "Upper angle θ₁"
    Unit unit = Unit::None;
    Range range; ///< what to show at first
    bool logarithmic = false;
};

/// A curve, or a cloud of points, in one colour. A `missing` y breaks a curve.
struct StudyTrace {
    std::string name; ///< for the legend; may be empty
    std::vector<Point> points;
    bool joined = false;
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

    // A job leaves these two to `StudyJob::result`.
    std::string unfinished; ///< "Cancelled at 37%"; empty once the study is complete
    Warnings caveats;
};

} // namespace chaoslab
