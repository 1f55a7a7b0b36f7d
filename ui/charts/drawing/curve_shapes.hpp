#pragma once

#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/curve.hpp"
#include "ui/charts/drawing/mapping.hpp"

namespace chaoslab::ui {

/// A curve as shapes on the canvas: unbroken lines or single dots, clipped, and without the points that
/// would make no visible difference.
class CurveShapes {
public:
    CurveShapes(const Curve& curve, const Mapping& mapping, Stroke stroke)
        : curve_(curve), mapping_(mapping), stroke_(stroke) {}

    void trace(SampleRange samples);

    /// Carries a line on from the last sample to the present.
    void traceToPresent();

    void join(Point from, Point to);

    /// Dots are held as one strand.
    [[nodiscard]] const std::vector<QPolygonF>& shapes() const { return shapes_; }
    [[nodiscard]] double length() const { return length_; }

    /// `width` is that of a line; dots are in proportion.
    void paint(const ChartCanvas& canvas, double width, double opacity = 1) const;

    static constexpr double dotDiameter = 1.4; ///< in line widths

private:
    void addLine(const QLineF& line);
    void addDot(QPointF at);

    const Curve& curve_;
    const Mapping& mapping_;
    Stroke stroke_;
    std::vector<QPolygonF> shapes_;
    double strayed_ = 0; ///< a bound on how far the last segment lies from the points that it replaces
    double length_ = 0;
};

} // namespace chaoslab::ui
