#include "ui/charts/drawing/time_curves.hpp"

namespace chaoslab::ui {
namespace {

/// A line longer than this is a scribble, and slow to draw. Paper can wait, and takes any that leaves some
/// white.
double longestLine(const PlotCanvas& canvas, const QRectF& area) {
    return canvas.onPaper ? 4 * area.width() * area.height() / canvas.lineWidth
                          : 20 * (area.width() + area.height());
}

/// On paper a busy line gets thinner, so that its swings stay apart.
double widthFor(const PlotCanvas& canvas, const CurveShapes& line, const QRectF& area, double width) {
    const double quarterCover = area.width() * area.height() / 4 / std::max(line.length(), 1.0);
    return canvas.onPaper ? std::clamp(quarterCover, 0.35 * width, width) : width;
}

/// Where many samples share a column of pixels, their least and greatest stand for them, so that no peak is
/// lost.
struct SampleColumn {
    double start; ///< the time at its left edge
    Point first, last;
    std::array<Range, 2> parts;

    [[nodiscard]] double height() const {
        return std::max(0.0, parts[0].length()) + std::max(0.0, parts[1].length());
    }
};

std::vector<SampleColumn> sampleColumns(const Curve& curve, SampleRange samples, double duration) {
    const History& history = curve.history();
    std::vector<SampleColumn> columns;
    for (SampleIndex first = samples.from; first < samples.to - 1;) {
        // Columns begin at whole multiples of their duration, so that they do not shimmer as the chart
        // scrolls.
        const double number = std::floor(history.grid().timeOf(first) / duration + 1e-6);
        const SampleIndex last =
            std::clamp(history.grid().from((number + 1) * duration), first + 1, samples.to - 1);
        columns.push_back({number * duration, curve.at(first), curve.at(last),
                           curve.readings[1].extent(history, {first, last + 1})});
        first = last;
    }
    return columns;
}

void traceColumn(const Curve& curve, CurveShapes& line, const SampleColumn& column) {
    const auto& [start, first, last, parts] = column;
    const auto [low, high] = parts[0];
    Point reached = first;
    for (const double peak : first.y < last.y ? std::array{low, high} : std::array{high, low}) {
        if (parts[1].empty() && peak != first.y && peak != last.y) {
            const Point next{(first.x + last.x) / 2, peak};
            curve.traceLine(line, std::exchange(reached, next), next);
        }
    }
    curve.traceLine(line, reached, last);
}

/// The columns join into a line, but the tall ones of a busy curve are bars.
void paintColumns(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping, SampleRange samples,
                  double width, double opacity) {
    const QRectF& area = mapping.area;
    const double perUnit = -mapping.perUnit[1].y();
    const double columnWidth =
        canvas.onPaper ? std::max(1.0, std::round(canvas.scale / 3)) / canvas.scale : canvas.hairline();
    const std::vector<SampleColumn> columns =
        sampleColumns(curve, samples, columnWidth / mapping.perUnit[0].x());
    double travel = 0;
    for (const SampleColumn& column : columns) {
        travel += std::min(column.height() * perUnit, area.height());
    }
    const double lowestBar = travel < longestLine(canvas, area) / 2 ? infinity : 6 * width / perUnit;

    CurveShapes line(canvas, mapping, Stroke::Lines, curve.colour, curve.pattern);
    std::vector<QRectF> bars;
    for (const SampleColumn& column : columns) {
        if (column.height() < lowestBar && !std::isnan(column.first.y + column.last.y)) {
            traceColumn(curve, line, column);
            continue;
        }
        const double left = canvas.snapped(mapping({column.start}).x());
        for (const Range part : column.parts) {
            const double top = std::max(mapping({column.start, part.high}).y() - width / 2, area.top());
            const double bottom = std::min(mapping({column.start, part.low}).y() + width / 2, area.bottom());
            if (!part.empty() && top < bottom && left >= area.left() && left < area.right()) {
                bars.emplace_back(left, top, columnWidth, bottom - top);
            }
        }
    }

    QPainter& painter = canvas.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(curve.colour, 0.75 * opacity)); // a busy curve must not hide the others
    if (canvas.medium == Medium::Vector) { // as one shape, or a viewer would show seams between them
        QPainterPath band;
        band.setFillRule(Qt::WindingFill);
        std::ranges::for_each(bars, [&](const QRectF& bar) { band.addRect(bar); });
        painter.drawPath(band);
    } else {
        painter.drawRects(bars.data(), static_cast<int>(bars.size()));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    line.paint(canvas, widthFor(canvas, line, area, width), opacity);
}

} // namespace

void paintTrustShade(const PlotCanvas& canvas, const Recording& recording, const Mapping& mapping) {
    QRectF shade = mapping.area;
    const double edge = mapping({mapping.axes[0].place(recording.trustedUntil().value_or(missing))}).x();
    if (!(edge < shade.right())) {
        return;
    }
    shade.setLeft(std::max(edge, shade.left()));
    canvas.painter.fillRect(canvas.snapped(shade), withOpacity(canvas.theme.quiet, 0.07));
    if (edge >= mapping.area.left()) {
        canvas.painter.setPen(QPen(canvas.theme.disabled, 1, Qt::DashLine, Qt::FlatCap));
        canvas.painter.drawLine(shade.topLeft(), shade.bottomLeft());
    }
}

void paintTimeCurve(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping,
                    const ChartSpec& spec) {
    const Range times = mapping.axes[0].range;
    const SampleGrid& grid = curve.history().grid();
    // One sample beyond each edge carries the line up to it.
    SampleRange samples = curve.pastSince(times.low - grid.interval);
    samples.to = std::min(samples.to, grid.after(times.high) + 1);
    const double width = canvas.lineWidth * (curve.run == 0 ? 1 : 0.8);
    const double opacity = spec.translucent ? 0.55 : 1;

    constexpr double mostSamplesInAPixel = 20;
    const double samplesInAPixel = times.length() / grid.interval / mapping.area.width();
    if (samplesInAPixel <= mostSamplesInAPixel) {
        CurveShapes shapes(canvas, mapping, spec.stroke, curve.colour, curve.pattern);
        curve.trace(shapes, samples);
        curve.traceToPresent(shapes);
        if (samplesInAPixel <= canvas.scale || shapes.length() < longestLine(canvas, mapping.area)) {
            shapes.paint(canvas, widthFor(canvas, shapes, mapping.area, width), opacity);
            return;
        }
    }
    paintColumns(canvas, curve, mapping, samples, 0.9 * width, opacity);
}

void paintEditMarks(const PlotCanvas& canvas, const Recording& recording, const Mapping& mapping) {
    // A drag makes thousands of edits. Those that follow one another within a few pixels are one band.
    constexpr double nearby = 3;
    const std::vector<Edit>& edits = recording.scenario().run.edits;
    const Range times = mapping.axes[0].range;
    const auto end = std::ranges::upper_bound(edits, std::min(times.high, recording.time()), {}, &Edit::time);
    std::vector<Range> bands;
    for (auto edit = std::ranges::lower_bound(edits, times.low, {}, &Edit::time); edit < end;) {
        const double x = mapping({edit->time}).x();
        if (bands.empty() || x - bands.back().high > nearby) {
            bands.emplace_back();
        }
        edit = std::ranges::upper_bound(edit, end, edit->time + 1 / mapping.perUnit[0].x(), {}, &Edit::time);
        bands.back().include({x, mapping({std::prev(edit)->time}).x()});
    }
    const double top = mapping.area.top();
    const double size = canvas.em / 3.5;
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.accent);
    for (const auto [left, right] : bands) {
        canvas.painter.fillRect(QRectF(left - 0.5, top, right - left + 1, mapping.area.height()),
                                withOpacity(canvas.theme.accent, right - left > nearby ? 0.1 : 0.3));
        canvas.painter.drawPolygon(QPolygonF({{left - size, top - size},
                                              {right + size, top - size},
                                              {right, top + size / 2},
                                              {left, top + size / 2}}));
    }
}

} // namespace chaoslab::ui
