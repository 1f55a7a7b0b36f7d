#include "ui/charts/drawing/measured_points.hpp"

#include "core/fit/overlay.hpp"

#include <bit>

namespace chaoslab::ui {

std::optional<MeasuredPoints> MeasuredPoints::of(const Curve& curve, const Measurement* measurement,
                                                 bool residuals) {
    if (!measurement || measurement->times.empty()) {
        return std::nullopt;
    }
    MeasuredPoints points(curve, *measurement, residuals);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const CoordinateReader& reading = curve.readings[axis];
        if (reading.source == CoordinateReader::Source::Time) {
            points.columns_[axis] = &measurement->times;
        } else if (reading.source == CoordinateReader::Source::Channel) {
            const MeasuredChannel* channel =
                measurement->find(curve.track->description.channels[reading.channel].id);
            if (!channel) {
                return std::nullopt;
            }
            points.columns_[axis] = &channel->values;
        }
    }
    return points;
}

double MeasuredPoints::valueOf(std::size_t axis, std::size_t row) const {
    const CoordinateReader& reading = curve_.readings[axis];
    double value = columns_[axis] ? (*columns_[axis])[row] : 0;
    if (residuals_ && reading.source == CoordinateReader::Source::Channel) {
        value -= valueBetweenSamples(*curve_.track, reading.channel, measurement_->times[row]);
    }
    return value;
}

std::vector<Point> MeasuredPoints::between(Range times) const {
    constexpr std::size_t mostPoints = 1500;
    const std::vector<double>& all = measurement_->times;
    const auto from = static_cast<std::size_t>(std::ranges::lower_bound(all, times.low) - all.begin());
    const auto to = static_cast<std::size_t>(std::ranges::upper_bound(all, times.high) - all.begin());
    // Multiples of a power of two stay the same as the chart scrolls.
    const std::size_t stride = std::bit_ceil((std::max(from, to) - from) / mostPoints + 1);
    const auto placeOf = [&](std::size_t axis, std::size_t row) {
        return curve_.readings[axis].place(valueOf(axis, row));
    };
    std::vector<Point> places;
    for (const std::size_t row : sampledRows(columns_, from, to, stride)) {
        if (const Point place{placeOf(0, row), placeOf(1, row), placeOf(2, row)};
            std::isfinite(place.x + place.y + place.z)) {
            places.push_back(place);
        }
    }
    return places;
}

Range MeasuredPoints::extent(std::size_t axis, Range times) const {
    const CoordinateReader& reading = curve_.readings[axis];
    const bool aboutZero =
        residuals_ && reading.source == CoordinateReader::Source::Channel && !reading.logarithmic;
    Range places;
    for (const Point& place : between(times)) {
        places.include(place.*pointAxes[axis]);
        places.include(aboutZero ? -(place.*pointAxes[axis]) : missing);
    }
    return places;
}

std::pair<double, double> MeasuredPoints::nearest(double time) const {
    const std::vector<double>& all = measurement_->times;
    const auto hasValue = [&](std::size_t row) { return std::isfinite((*columns_[1])[row]); };
    auto row = static_cast<std::size_t>(std::lower_bound(all.begin(), all.end() - 1, time) - all.begin());
    std::size_t before = row > 0 ? row - 1 : 0;
    for (; columns_[1] && row + 1 < all.size() && !hasValue(row); ++row) {
    }
    for (; columns_[1] && before > 0 && !hasValue(before); --before) {
    }
    if (std::abs(time - all[before]) < std::abs(all[row] - time)) {
        row = before;
    }
    return {all[row], curve_.readings[1].shown(valueOf(1, row))};
}

void MeasuredPoints::paint(const PlotCanvas& canvas, const Mapping& mapping, Range times) const {
    // Paler and wider than the model's line, so that both can be seen where they agree.
    const bool few = measurement_->times.size() <= 80;
    const double radius = canvas.lineWidth * (canvas.onPaper ? 0.75 : 1) *
                          (few          ? 2.3
                           : residuals_ ? 1.1
                                        : 1.6);
    const QColor colour =
        residuals_ ? curve_.colour : blend(curve_.colour, canvas.theme.panel, few ? 0.35 : 0.5);
    paintDots(canvas, mapping, between(times), radius, colour,
              few ? DotPainting::Smooth : DotPainting::Stamped, residuals_ ? curve_.pattern : Pattern());
}

void paintMeasured(const PlotCanvas& canvas, std::span<const MeasuredPoints> all, const Mapping& mapping,
                   Range times) {
    const bool aboutZero =
        !all.empty() && all.front().areResiduals() && !all.front().curve().readings[1].logarithmic;
    if (const double y = mapping({}).y(); aboutZero && mapping.shows({mapping.area.left(), y})) {
        canvas.painter.setPen(QPen(canvas.theme.quiet, canvas.hairline()));
        canvas.painter.drawLine(QLineF(mapping.area.left(), y, mapping.area.right(), y));
    }
    for (const MeasuredPoints& points : all) {
        points.paint(canvas, mapping, times);
    }
}

} // namespace chaoslab::ui
