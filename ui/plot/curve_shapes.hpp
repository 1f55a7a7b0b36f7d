#pragma once

#include "core/model/view.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/plot/patterns.hpp"

#include <span>

namespace chaoslab::ui {

/// A curve as shapes on the canvas: unbroken lines or single dots, clipped, and without the points that
/// would make no visible difference.
class CurveShapes {
public:
    CurveShapes(const PlotCanvas& canvas, const Mapping& mapping, Stroke stroke, const QColor& colour,
                Pattern pattern = {})
        : mapping_(mapping), stroke_(stroke), colour_(colour), pattern_(pattern),
          tolerance_(canvas.onPaper ? 0.08 : 0.25) {}

    [[nodiscard]] Stroke stroke() const { return stroke_; }

    /// Whichever suits the stroke. A place that is missing leaves a gap.
    void addLine(Point from, Point to);
    void addDot(Point place);

    /// Dots are held as one strand.
    [[nodiscard]] const std::vector<QPolygonF>& shapes() const { return shapes_; }
    [[nodiscard]] double length() const { return length_; }

    /// `width` is that of a line; dots are in proportion.
    void paint(const PlotCanvas& canvas, double width, double opacity = 1) const;

    static constexpr double dotDiameter = 1.4; ///< in line widths

private:
    const Mapping& mapping_;
    Stroke stroke_;
    QColor colour_;
    Pattern pattern_;
    double tolerance_; ///< a shift that cannot be seen
    std::vector<QPolygonF> shapes_;
    double strayed_ = 0; ///< a bound on how far the last segment lies from the points that it replaces
    double length_ = 0;
};

/// Stamping a dot on the screen is many times quicker than filling a circle, but puts it on a whole pixel.
enum class DotPainting : std::uint8_t { Smooth, Stamped };

/// Round dots for points that stand by themselves, such as measured ones.
void paintDots(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Point> places, double radius,
               const QColor& colour, DotPainting painting = DotPainting::Smooth, Pattern pattern = {});

double distanceToSegment(QPointF point, const QLineF& segment);

} // namespace chaoslab::ui
