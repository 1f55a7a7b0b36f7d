#include "ui/charts/drawing/chart_ranges.hpp"

namespace chaoslab::ui {
namespace {

Range curveExtent(const Curve& curve, std::size_t axis, Range times) {
    SampleRange samples = curve.pastSince(times.low);
    samples.to = std::min(samples.to, curve.history().grid().after(times.high));
    Range places;
    for (const Range part : curve.readings[axis].extent(curve.history(), samples)) {
        places.include(part);
    }
    if (times.contains(curve.track->frame.time)) {
        places.include(curve.present().*pointAxes[axis]);
    }
    return places;
}

Range followingTimes(const History& history, double span, double now, bool measured) {
    const double oldest = std::min(now, history.grid().timeOf(history.begin()));
    if (std::isfinite(span)) {
        return {std::max(oldest, now - span), std::max(oldest + span, now)};
    }
    const SampleIndex fewestSamples = measured ? 1 : 1000; // a short measurement must not be squeezed
    const double length = roundedLength(std::max(now - oldest, history.grid().timeOf(fewestSamples)));
    if (oldest == 0) {
        return {0, length};
    }
    // The start has been forgotten, and what is held moves on. The axis follows it in steps.
    const double step = length / 8;
    const double end = std::ceil(now / step) * step;
    return {std::max(0.0, std::min(end - length, std::floor(oldest / step) * step)), end};
}

} // namespace

Range rangeBetween(const ChartContent& content, std::size_t axis, Range times, RangeFit fit) {
    Range places;
    for (const Curve& curve : content.curves) {
        places.include(content.residuals ? Range{} : curveExtent(curve, axis, times));
    }
    for (const MeasuredPoints& points : content.measured) {
        places.include(points.extent(axis, times));
    }
    if (content.axes[axis].logarithmic) {
        constexpr double mostDecades = 20; // more than a double resolves
        places.low = std::max(places.low, places.high - mostDecades);
    }
    return roundedRange(places, content.axes[axis].tickStyle(), fit);
}

Range followingRange(const ChartContent& content, std::size_t axis, double span, double now) {
    const bool isTime = std::ranges::all_of(content.curves, [&](const Curve& curve) {
        return curve.readings[axis].source == CoordinateReader::Source::Time &&
               !curve.readings[axis].logarithmic;
    });
    if (const double measured = content.measured.empty() ? 0 : content.measured.front().duration();
        measured > 0 && (content.residuals || (now <= measured && std::isinf(span)))) {
        return isTime ? Range{0, measured} : rangeBetween(content, axis, {0, infinity});
    }
    if (isTime) {
        return followingTimes(content.curves.back().history(), span, now, !content.measured.empty());
    }
    // In its first moments a run breaks new ground in every frame, and a close fit would change as often.
    constexpr SampleIndex youth = 400;
    if (content.measured.empty() && now < content.curves.back().history().grid().timeOf(youth)) {
        const Range close = rangeBetween(content, axis, {0, infinity});
        const bool grown = close != rangeBetween(content, axis, {0, 0});
        return grown ? rangeBetween(content, axis, {0, infinity}, RangeFit::Loose) : close;
    }
    if (!std::isfinite(span)) {
        return rangeBetween(content, axis, {0, infinity});
    }
    // The past counts in whole spans, so that the range can shrink only once in each; and the range of a
    // longer past stands until it is far too wide.
    const auto overSpans = [&](double count) {
        return rangeBetween(content, axis, {(std::floor(now / span) - count) * span, infinity});
    };
    const Range recent = overSpans(1);
    const Range settled = overSpans(6);
    return settled.length() <= 2 * recent.length() ? settled : recent;
}

bool hasValues(const ChartContent& content) {
    if (content.residuals) {
        return !content.measured.empty();
    }
    return std::ranges::any_of(content.curves, [](const Curve& curve) {
        const auto has = [&](std::size_t axis) {
            return !std::isnan(curve.present().*pointAxes[axis]) ||
                   !curveExtent(curve, axis, {0, infinity}).empty();
        };
        return has(0) && has(1) && has(2);
    });
}

} // namespace chaoslab::ui
