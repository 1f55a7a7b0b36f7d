#include "ui/plot/traces.hpp"

#include "ui/plot/curve_shapes.hpp"
#include "ui/plot/flow_marks.hpp"
#include "ui/plot/trace_marks.hpp"

namespace chaoslab::ui {
namespace {

/// The distance on the canvas between the columns of a bifurcation diagram; 0 for any other cloud.
double columnSpacing(const Trace& trace, const Mapping& mapping) {
    std::vector<double> columns;
    for (const Point& point : trace.points) {
        if (columns.empty() || point.x != columns.back()) {
            columns.push_back(point.x);
        }
    }
    if (columns.size() < 2 || 2 * columns.size() > trace.points.size()) {
        return 0;
    }
    std::ranges::sort(columns);
    std::vector<double> gaps;
    for (std::size_t i = 1; i < columns.size(); ++i) {
        gaps.push_back(columns[i] - columns[i - 1]);
    }
    const auto median = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, median);
    return mapping.pointOf({columns[0] + *median, 1}).x() - mapping.pointOf({columns[0], 1}).x();
}

/// How much ink has fallen on each pixel of a layer. Unlike a DensityImage it holds many colours, and ink
/// cannot be taken back.
class CloudInk {
public:
    explicit CloudInk(QImage& layer)
        : layer_(layer), pixels_(reinterpret_cast<QRgb*>(layer.bits())),
          ink_(std::size_t(layer.width()) * layer.height()) {}

    /// In pixels. A pixel takes the colour of the last dot that covers much of it.
    void add(const QRectF& dot, QRgb colour) {
        const int width = layer_.width();
        const int bottom = std::min(layer_.height() - 1, int(dot.bottom()));
        const int right = std::min(width - 1, int(dot.right()));
        for (int y = std::max(0, int(dot.top())); y <= bottom; ++y) {
            const double high = std::min(y + 1.0, dot.bottom()) - std::max<double>(y, dot.top());
            for (int x = std::max(0, int(dot.left())); x <= right; ++x) {
                const double cover =
                    high * (std::min(x + 1.0, dot.right()) - std::max<double>(x, dot.left()));
                const std::size_t index = std::size_t(y) * width + x;
                if (cover > 0.3 || ink_[index] == 0) {
                    pixels_[index] = colour;
                }
                ink_[index] += float(cover);
            }
        }
    }

    /// Only the densest pixels become opaque, so that folds and bands show within a dense region.
    void shade(float faintest) {
        std::vector<float> inked;
        std::ranges::copy_if(ink_, std::back_inserter(inked), [](float ink) { return ink > 0; });
        if (inked.empty()) {
            return;
        }
        const auto dense = inked.begin() + std::ssize(inked) * 85 / 100;
        std::ranges::nth_element(inked, dense);
        const float full = std::max(1.0F, *dense);
        const float lone = std::max(faintest, std::pow(full, -0.7F));
        for (std::size_t i = 0; i < ink_.size(); ++i) {
            const float ink = ink_[i];
            const float beyond = ink >= full ? 1 : std::log(std::max(ink, 1.0F)) / std::log(full + 1e-6F);
            const float opacity = ink <= 1 ? ink * lone : std::lerp(lone, 1.0F, beyond);
            pixels_[i] = (pixels_[i] & RGB_MASK) | QRgb(255 * opacity) << 24;
        }
    }

private:
    QImage& layer_;
    QRgb* pixels_;
    std::vector<float> ink_;
};

void paintDenseClouds(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces,
                      double side, double count) {
    const QRectF& area = mapping.area;
    QImage layer = canvas.blankLayer(area);
    const double fineness = layer.width() / area.width();
    CloudInk ink(layer);
    for (const Trace& trace : traces) {
        // Dots as wide as their columns leave no stripes.
        const double spacing = std::min(columnSpacing(trace, mapping), canvas.em / 2);
        const QSizeF size = QSizeF(spacing > side / 2 ? spacing : side, side) * fineness;
        const QPointF half(size.width() / 2, size.height() / 2);
        const QRgb colour = trace.colour.rgb();
        // Soft edges in many colours would double the size of a file, and are too fine to see.
        const bool crisp = canvas.medium == Medium::Vector && traces.size() > 1 && size.height() >= 2;
        for (const Point& point : trace.points) {
            if (const QPointF at = mapping.pointOf(point); mapping.shows(at)) {
                const QRectF dot((at - area.topLeft()) * fineness - half, size);
                ink.add(crisp ? QRectF(QRect(dot.topLeft().toPoint(), size.toSize())) : dot, colour);
            }
        }
    }
    ink.shade(float(std::clamp(0.15 + std::sqrt(8000 / count), canvas.onPaper ? 0.4 : 0.25,
                               0.9))); // the fewer, the more each counts
    canvas.drawLayer(area, layer);
}

void paintClouds(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces) {
    const auto shown = [&](Point point) { return mapping.shows(mapping.pointOf(point)); };
    double count = 0;
    for (const Trace& trace : traces) {
        count += double(std::ranges::count_if(trace.points, shown));
    }
    const QSizeF area = mapping.area.size();
    const double side = std::clamp(std::sqrt(0.1 * area.width() * area.height() / std::max(count, 1.0)),
                                   canvas.em / (canvas.onPaper ? 24 : 13), canvas.em / 2.5);
    if (constexpr double mostShapes = 4000; count > mostShapes) {
        paintDenseClouds(canvas, mapping, traces, std::min(side, canvas.em / (canvas.onPaper ? 11 : 8)),
                         count);
        return;
    }
    const double radius = std::min(side, count > 200 ? canvas.em / 4.5 : side) / 2;
    for (const Trace& trace : traces) {
        for (const Point& point : trace.points) {
            if (shown(point)) {
                paintMarker(canvas, mapping.pointOf(point), radius, count > 600 ? Pattern() : trace.pattern,
                            trace.colour);
            }
        }
    }
}

/// A curve's places. Of those that share a column of pixels, only the lowest and the highest are kept.
std::vector<Point> thinnedCurve(const Trace& trace, const Mapping& mapping, double columnWidth) {
    const double width = columnWidth / mapping.perUnit[0].x();
    std::vector<Point> kept;
    std::vector<Point> column;
    const auto endColumn = [&] {
        if (!column.empty()) {
            const auto [low, high] = std::ranges::minmax_element(column, {}, &Point::y);
            kept.push_back(*std::min(low, high));
            if (low != high) {
                kept.push_back(*std::max(low, high));
            }
            column.clear();
        }
    };
    for (const Point& point : trace.points) {
        const Point place = mapping.placeOf(point);
        const bool exists = std::isfinite(place.x + place.y);
        if (!exists || (!column.empty() && std::abs(place.x - column.front().x) > width)) {
            endColumn();
        }
        exists ? column.push_back(place) : kept.push_back({missing, missing});
    }
    endColumn();
    return kept;
}

void paintTraceLine(const PlotCanvas& canvas, const Mapping& mapping, const Trace& trace) {
    const bool vector = canvas.medium == Medium::Vector || canvas.onPaper;
    const std::vector<Point> places = thinnedCurve(trace, mapping, vector ? 0.25 : 0.7 / canvas.scale);
    const double width = canvas.lineWidth * (places.size() > 600 ? 0.6 : 0.9);
    const auto exists = [&](std::size_t i) { return i < places.size() && !std::isnan(places[i].y); };
    const std::size_t longest = trace.pattern != Pattern() ? places.size()
                                : vector                   ? 1000
                                                           : 8; // Qt is slow to stroke long lines
    for (std::size_t from = 0; from < places.size(); from += longest) {
        // Markers stand at the points, if the curve has any there.
        CurveShapes piece(
            canvas, mapping, Stroke::Lines, trace.colour,
            {trace.pattern.dashes, trace.style == TraceStyle::Marked ? 0 : trace.pattern.marker});
        for (std::size_t i = from; i < from + longest && i < places.size(); ++i) {
            if (exists(i + 1)) {
                piece.addLine(places[i], places[i + 1]);
            } else if (const QPointF at = mapping(places[i]); !exists(i - 1) && mapping.shows(at)) {
                canvas.dot(at, width, trace.colour); // no line would show it
            }
        }
        piece.paint(canvas, width);
    }
}

} // namespace

void paintTraces(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Trace> traces) {
    using enum TraceStyle;
    std::vector<Trace> backdrop, bars, clouds, curves, arrows;
    for (const Trace& trace : traces) {
        if (trace.style == Backdrop || trace.style == Bars) {
            (trace.style == Bars ? bars : backdrop).push_back(trace);
        } else if (trace.style < Bars || (trace.style == Line && !trace.joined)) {
            (trace.joined ? curves : clouds).push_back(trace);
        }
    }
    paintClouds(canvas, mapping, backdrop);
    paintBars(canvas, mapping, bars);
    for (const Trace& trace : traces) {
        paintUncertainties(canvas, mapping, trace);
    }
    paintClouds(canvas, mapping, clouds);
    for (std::size_t i = curves.size(); i-- > 0;) {
        paintTraceLine(canvas, mapping, curves[i]);
        if (curves[i].style == TraceStyle::Marked) {
            paintPointMarks(canvas, mapping, curves[i]);
        } else if (curves[i].style == TraceStyle::Arrows) {
            arrows.push_back(curves[i]);
        }
    }
    paintArrowheads(canvas, mapping, arrows);
    using Painter = std::function<void(const PlotCanvas&, const Mapping&, const Trace&)>;
    const std::initializer_list<std::pair<TraceStyle, Painter>> layers{
        {Field, paintField},        {Contour, paintFreeCurve}, {Line, paintFreeCurve}, {Path, paintFreeCurve},
        {Dashed, paintGuide},       {Solid, paintFreeCurve},   {Guide, paintGuide},    {Hollow, paintMarksOf},
        {HalfFilled, paintMarksOf}, {Filled, paintMarksOf},    {Diamond, paintMarksOf}};
    for (const auto& [style, paint] : layers) {
        for (const Trace& trace : traces) {
            if (trace.style == style && (style != Line || trace.joined)) {
                paint(canvas, mapping, trace);
            }
        }
    }
}

void paintPending(const PlotCanvas& canvas, const Mapping& mapping, std::span<const Range> pending) {
    const QRectF& area = mapping.area;
    QImage layer = canvas.blankLayer(area);
    const double fineness = layer.width() / area.width();
    const auto pixelOf = [&](double x) {
        const Axis& axis = mapping.axes[0];
        const double place = axis.logarithmic && x <= 0 ? -infinity : axis.place(x);
        const double along = (place - axis.range.low) * mapping.perUnit[0].x();
        return along > 0 ? qRound(std::min<double>(along * fineness, layer.width())) : 0;
    };
    std::vector<bool> veiled(layer.width());
    for (const Range stretch : pending) {
        std::fill(veiled.begin() + pixelOf(stretch.low), veiled.begin() + pixelOf(stretch.high), true);
    }
    const int period = std::max(8, qRound(canvas.em * fineness));
    // Each stroke is dark on one side and light on the other, so that it shows on every colour of a map.
    const QRgb line = withOpacity(canvas.theme.quiet, 0.6).rgba();
    const QRgb edge = withOpacity(canvas.theme.panel, 0.6).rgba();
    const QRgb veil = withOpacity(canvas.theme.quiet, 0.14).rgba();
    for (int y = 0; y < layer.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(layer.scanLine(y));
        for (int x = 0, phase = y % period; x < layer.width();
             ++x, phase = phase + 1 == period ? 0 : phase + 1) {
            if (veiled[x]) {
                pixels[x] = 10 * phase < period ? line : 5 * phase < period ? edge : veil;
            }
        }
    }
    canvas.drawLayer(area, layer);
}

} // namespace chaoslab::ui
