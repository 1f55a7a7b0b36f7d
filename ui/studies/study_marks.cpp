#include "ui/studies/study_marks.hpp"

#include "core/io/files.hpp"
#include "ui/charts/readout.hpp"
#include "ui/theme/style.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace chaoslab::ui {
namespace {

/// A transparent image to lay over the plot's area, fine enough for the medium.
QImage blankMarkLayer(const ChartCanvas& canvas, const QRectF& area) {
    constexpr double mostPixels = 16e6;
    const double fineness = std::min(canvas.medium == Medium::Vector ? 2.5 : canvas.scale,
                                     std::sqrt(mostPixels / (area.width() * area.height())));
    QImage layer((area.size() * fineness).toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
    layer.fill(Qt::transparent);
    return layer;
}

void paintCells(const ChartCanvas& canvas, const StudyMap& map, const StudyFrame& frame, AngleUnit angles) {
    const QRectF& area = frame.mapping.area;
    QImage layer = blankMarkLayer(canvas, area);
    const auto valuesOfPixel = [&](int x, int y) {
        return frame.valuesAt(area.topLeft() + QPointF((x + 0.5) * area.width() / layer.width(),
                                                       (y + 0.5) * area.height() / layer.height()));
    };
    constexpr int topShade = 255;
    std::vector<QRgb> shades;
    for (int shade = 0; shade <= topShade; ++shade) {
        shades.push_back(cellColour(double(shade) / topShade, canvas.theme).rgb());
    }
    const QRgb absent = cellColour(missing, canvas.theme).rgb();
    const StudyScale scale(map.colour, angles);
    const Range ends = scale.places(map.colour.range);
    const auto shadeOf = [&](double value) {
        const double share = (scale.place(value) - ends.low) / ends.length();
        return std::isnan(value) ? absent : shades[share > 0 ? qRound(std::min(share, 1.0) * topShade) : 0];
    };

    std::vector<std::optional<int>> columns;
    columns.reserve(layer.width());
    for (int x = 0; x < layer.width(); ++x) {
        columns.push_back(cellHolding(valuesOfPixel(x, 0).x, map.x, map.columns));
    }
    std::optional<int> rowAbove;
    for (int y = 0; y < layer.height(); ++y) {
        const std::optional<int> row = cellHolding(valuesOfPixel(0, y).y, map.y, map.rows);
        auto* pixels = reinterpret_cast<QRgb*>(layer.scanLine(y));
        if (std::exchange(rowAbove, row) == row && row) {
            std::copy_n(layer.constScanLine(y - 1), layer.bytesPerLine(), layer.scanLine(y));
            continue;
        }
        for (int x = 0; row && x < layer.width(); ++x) {
            if (const std::optional<int> column = columns[x]) {
                pixels[x] = x > 0 && columns[x - 1] == column
                                ? pixels[x - 1]
                                : shadeOf(map.cells[std::size_t(*row) * map.columns + *column]);
            }
        }
    }
    canvas.painter.drawImage(area, layer);
}

/// The distance on the canvas between the columns of a bifurcation diagram; 0 for any other cloud.
double columnSpacing(const StudyTrace& trace, const StudyFrame& frame) {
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
    return frame({columns[0] + *median, 1}).x() - frame({columns[0], 1}).x();
}

/// How much ink has fallen on each pixel of a layer.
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

    /// Only the densest pixels become opaque, so that folds and bands show within a crowded region.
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

void paintDenseClouds(const ChartCanvas& canvas, const StudyPlot& plot, const StudyFrame& frame, double side,
                      double count) {
    const QRectF& area = frame.mapping.area;
    QImage layer = blankMarkLayer(canvas, area);
    const double fineness = layer.width() / area.width();
    CloudInk ink(layer);
    for (std::size_t i = 0; i < plot.traces.size(); ++i) {
        if (const StudyTrace& trace = plot.traces[i]; !trace.joined) {
            // Dots as wide as their columns leave no stripes.
            const double spacing = std::min(columnSpacing(trace, frame), canvas.em / 2);
            const QSizeF size = QSizeF(spacing > side / 2 ? spacing : side, side) * fineness;
            const QPointF half(size.width() / 2, size.height() / 2);
            const QRgb colour = traceColour(i, canvas.theme).rgb();
            for (const Point& point : trace.points) {
                if (const QPointF at = frame(point); frame.mapping.shows(at)) {
                    ink.add({(at - area.topLeft()) * fineness - half, size}, colour);
                }
            }
        }
    }
    ink.shade(
        float(std::clamp(0.15 + std::sqrt(8000 / count), 0.25, 0.9))); // the fewer, the more each counts
    canvas.painter.drawImage(area, layer);
}

void paintClouds(const ChartCanvas& canvas, const StudyPlot& plot, const StudyFrame& frame) {
    const auto shown = [&](Point point) { return frame.mapping.shows(frame(point)); };
    double count = 0;
    for (const StudyTrace& trace : plot.traces) {
        count += trace.joined ? 0 : double(std::ranges::count_if(trace.points, shown));
    }
    const QSizeF area = frame.mapping.area.size();
    const double side = std::clamp(std::sqrt(0.1 * area.width() * area.height() / std::max(count, 1.0)),
                                   canvas.em / 13, canvas.em / 2.5);
    if (const double mostShapes = canvas.medium == Medium::Vector ? 50'000 : 4000; count > mostShapes) {
        paintDenseClouds(canvas, plot, frame, std::min(side, canvas.em / 8), count);
        return;
    }
    const double radius = std::min(side, count > 200 ? canvas.em / 4.5 : side) / 2;
    for (std::size_t i = 0; i < plot.traces.size(); ++i) {
        for (const Point& point : plot.traces[i].points) {
            if (!plot.traces[i].joined && shown(point)) {
                canvas.dot(frame(point), radius, traceColour(i, canvas.theme));
            }
        }
    }
}

/// A curve's places. Of those that share a column of pixels, only the lowest and the highest are kept.
std::vector<Point> thinnedCurve(const StudyTrace& trace, const StudyFrame& frame, double columnWidth) {
    const double width = columnWidth / frame.mapping.perUnit[0].x();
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
        const Point place = frame.place(point);
        const bool exists = std::isfinite(place.x + place.y);
        if (!exists || (!column.empty() && std::abs(place.x - column.front().x) > width)) {
            endColumn();
        }
        exists ? column.push_back(place) : kept.push_back({missing, missing});
    }
    endColumn();
    return kept;
}

void paintStudyCurve(const ChartCanvas& canvas, const StudyTrace& trace, const StudyFrame& frame,
                     const QColor& colour) {
    const std::vector<Point> places =
        thinnedCurve(trace, frame, canvas.medium == Medium::Vector ? 0.25 : 0.7 / canvas.scale);
    const double width = canvas.lineWidth() * (places.size() > 600 ? 0.6 : 0.9);
    QPolygonF stroke;
    const auto endStroke = [&] {
        if (!stroke.isEmpty()) {
            canvas.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            canvas.painter.drawPolyline(std::exchange(stroke, {}));
        }
    };
    const auto exists = [&](std::size_t i) { return i < places.size() && !std::isnan(places[i].y); };
    const qsizetype longest = canvas.medium == Medium::Vector ? 1000 : 8; // Qt is slow to stroke long ones
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (const std::optional<QLineF> line =
                exists(i + 1) ? frame.mapping.line(places[i], places[i + 1]) : std::nullopt) {
            if (stroke.isEmpty() || stroke.back() != line->p1() || stroke.size() > longest) {
                endStroke();
                stroke << line->p1();
            }
            stroke << line->p2();
        } else if (const QPointF at = frame.mapping(places[i]); !exists(i - 1) && frame.mapping.shows(at)) {
            canvas.dot(at, width, colour);
        }
    }
    endStroke();
}

/// A veil with hatching, so that neither a gap nor a coarse stand-in passes for a result. It is made of
/// pixels because Qt's SVG has no clipping.
void paintPending(const ChartCanvas& canvas, std::span<const Range> pending, const StudyFrame& frame) {
    const QRectF& area = frame.mapping.area;
    QImage layer = blankMarkLayer(canvas, area);
    const double fineness = layer.width() / area.width();
    const auto pixelOf = [&](double x) {
        const double along =
            std::isinf(x) ? x : frame({x, frame.valuesAt(area.center()).y}).x() - area.left();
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
    canvas.painter.drawImage(area, layer);
}

} // namespace

StudyScale::StudyScale(const StudyAxis& axis, AngleUnit angles)
    : name_(toQString(axis.name)), factor_(shownValue(1, axis.unit, angles)), logarithmic_(axis.logarithmic) {
    const Unit unit = shownUnit(axis.unit, angles);
    const QString title = nameWithUnit(name_, unit);
    axis_ = {title, title, tickStyleOf(unit, logarithmic_), unit};
}

Range StudyScale::places(Range values) const {
    Range ends;
    for (const double end : {place(values.low), place(values.high)}) {
        ends.include(std::isfinite(end) ? end : missing);
    }
    return ends.length() > 1e-14 * std::abs(ends.high) ? ends : roundedRange(ends, axis_.graduation);
}

QString StudyScale::reading(double value, Range visible) const {
    const double shown = value * factor_;
    return readoutEquation(name_, shown, axis_.unit.value_or(Unit::None),
                           readoutDigits(shown, visible, logarithmic_));
}

QColor cellColour(double share, const Theme& theme) {
    // Viridis, by van der Walt and Smith: equal steps look equal, also in grey and to the colour-blind.
    static const QList<QColor> ramp = [] {
        QList<QColor> stops;
        for (const auto& stop :
             QJsonDocument::fromJson(readFile(":/theme/theme.json", 1))["scale"].toArray()) {
            stops.append(QColor(stop.toString()));
        }
        return stops;
    }();
    return std::isnan(share) ? theme[Ink::Faint] : alongRamp(ramp, share);
}

QColor traceColour(std::size_t trace, const Theme& theme) {
    using enum Ink;
    constexpr std::array order{First, Second, Third, Fourth, Fifth, Sixth, Water, Heat, Work, Muted};
    return theme[order[trace % order.size()]];
}

std::optional<int> cellHolding(double value, Range centres, int count) {
    const double index = count > 1 && centres.length() != 0
                             ? std::round((value - centres.low) / centres.length() * (count - 1))
                             : 0;
    return index >= 0 && index < count ? std::optional(int(index)) : std::nullopt;
}

void paintStudyMarks(const ChartCanvas& canvas, const StudyPlot& plot, const StudyFrame& frame,
                     AngleUnit angles) {
    if (plot.map && !plot.map->cells.empty()) {
        paintCells(canvas, *plot.map, frame, angles);
    }
    paintClouds(canvas, plot, frame);
    for (std::size_t i = plot.traces.size(); i-- > 0;) {
        if (plot.traces[i].joined) {
            paintStudyCurve(canvas, plot.traces[i], frame, traceColour(i, canvas.theme));
        }
    }
    if (!plot.pending.empty()) {
        paintPending(canvas, plot.pending, frame);
    }
}

} // namespace chaoslab::ui
