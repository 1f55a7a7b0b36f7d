#include "ui/charts/drawing/curve.hpp"

#include "core/model/system.hpp"

#include <bit>

namespace chaoslab::ui {
namespace {

/// The summaries hold no least magnitude for values of both signs, so it is taken from a few of them. Those
/// lie at multiples of a power of two, and so stay the same as the stretch grows.
Range probedMagnitudes(const CoordinateReader& reading, const History& history, SampleRange samples) {
    constexpr SampleIndex probes = 48;
    const auto stride = static_cast<SampleIndex>(std::bit_ceil(std::uint64_t(samples.size() / probes)));
    Range places;
    for (SampleIndex i = (samples.from + stride - 1) / stride * stride; i < samples.to; i += stride) {
        places.include(reading.place(reading.sample(history, i)));
    }
    return places;
}

} // namespace

std::array<Range, 2> CoordinateReader::extent(const History& history, SampleRange samples) const {
    if (samples.size() <= 0) {
        return {};
    }
    const Range values = source == Source::Channel
                             ? history.extent(channel, samples.from, samples.to)
                             : Range{sample(history, samples.from), sample(history, samples.to - 1)};
    if (values.empty()) {
        return {};
    }
    const double low = place(values.low);
    const double high = place(values.high);
    if (logarithmic) {
        Range places = values.contains(0) ? probedMagnitudes(*this, history, samples) : Range{};
        places.include(low);
        places.include(high);
        return {places};
    }
    if (turn > 0 && values.length() * factor >= turn) {
        return {Range{-turn / 2, turn / 2}};
    }
    return low <= high ? std::array<Range, 2>{Range{low, high}}
                       : std::array{Range{low, turn / 2}, Range{-turn / 2, high}};
}

Point Curve::present(std::size_t copy) const {
    const auto place = [&](const CoordinateReader& reading) {
        return reading.place(reading.present(*track, copy));
    };
    return {place(readings[0]), place(readings[1]), place(readings[2])};
}

SampleRange Curve::pastSince(double since) const {
    const SampleIndex end = track->pastEnd();
    return {std::clamp(history().grid().from(since), history().begin(), end), end};
}

bool Curve::lacksCopies(std::size_t axis) const {
    return track->copies() == 1 && readings[axis].source == CoordinateReader::Source::Channel &&
           track->description.channels[readings[axis].channel].id == separationId;
}

void Curve::trace(CurveShapes& shapes, SampleRange samples) const {
    Point last{missing};
    for (SampleIndex i = samples.from; i < samples.to; ++i) {
        const Point next = at(i);
        if (shapes.stroke() == Stroke::Dots) {
            shapes.addDot(next);
        } else {
            traceLine(shapes, track->jumpsTo(i) ? Point{missing} : last, next);
            last = next;
        }
    }
}

void Curve::traceToPresent(CurveShapes& shapes) const {
    const SampleIndex end = track->pastEnd();
    // The samples fall short of the present while forgotten ones are computed again.
    const bool reached = end > history().begin() && end == history().grid().after(track->frame.time);
    if (shapes.stroke() == Stroke::Lines && reached && !track->jumpsAfter(end - 1, track->frame.time)) {
        traceLine(shapes, at(end - 1), present());
    }
}

} // namespace chaoslab::ui
