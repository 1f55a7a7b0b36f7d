#pragma once

#include "core/playback/recording.hpp"
#include "ui/plot/curve_shapes.hpp"

namespace chaoslab::ui {

/// The samples [from, to).
struct SampleRange {
    SampleIndex from = 0;
    SampleIndex to = 0;

    [[nodiscard]] SampleIndex size() const { return to - from; }
};

/// How one coordinate of a curve is read from a track.
struct CoordinateReader : Scale {
    enum class Source : std::uint8_t { Nothing, Time, Channel };

    Source source = Source::Nothing;
    std::size_t channel = 0;

    [[nodiscard]] double sample(const History& history, SampleIndex index) const {
        return source == Source::Channel ? history.value(channel, index)
               : source == Source::Time  ? history.grid().timeOf(index)
                                         : 0;
    }

    [[nodiscard]] double present(const Track& track, std::size_t copy = 0) const {
        return source == Source::Channel ? track.present(copy)[channel]
               : source == Source::Time  ? track.frame.time
                                         : 0;
    }

    /// The places that these samples take. The second range is empty unless an angle wraps among them.
    [[nodiscard]] std::array<Range, 2> extent(const History& history, SampleRange samples) const;

    bool operator==(const CoordinateReader&) const = default;
};

/// One series of one run. It refers to the recording, and so is good for one frame.
struct Curve {
    const Track* track = nullptr;
    std::size_t run = 0; ///< 0 for the main run, then the ghosts
    std::array<CoordinateReader, 3> readings;
    std::array<QString, 3> symbols;
    QColor colour;
    Pattern pattern;

    [[nodiscard]] const History& history() const { return track->history; }

    [[nodiscard]] Point at(SampleIndex index) const {
        const auto place = [&](const CoordinateReader& reading) {
            return reading.place(reading.sample(history(), index));
        };
        return {place(readings[0]), place(readings[1]), place(readings[2])};
    }

    [[nodiscard]] Point present(std::size_t copy = 0) const;

    /// The samples held from the time `since` up to the present.
    [[nodiscard]] SampleRange pastSince(double since) const;

    /// Whether an axis shows the separation between the copies of a run that has only one.
    [[nodiscard]] bool lacksCopies(std::size_t axis) const;

    void trace(CurveShapes& shapes, SampleRange samples) const;

    /// Carries a line on from the last sample to the present.
    void traceToPresent(CurveShapes& shapes) const;

    void traceLine(CurveShapes& shapes, Point from, Point to) const {
        join(from, to, [&](Point a, Point b) { shapes.addLine(a, b); });
    }

    /// Calls `line(from, to)` for what joins two successive points: nothing if either is missing, and two
    /// lines, out at one edge and in at the other, where an angle wraps.
    template <class Line>
    void join(Point a, Point b, const Line& line) const {
        if (!std::isfinite(a.x + a.y + a.z + b.x + b.y + b.z)) {
            return;
        }
        Point step = b - a;
        Range crossings; // as shares of the step
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double turn = readings[axis].turn;
            if (double& along = step.*pointAxes[axis]; turn > 0 && std::abs(along) > turn / 2) {
                const double edge = -std::copysign(turn / 2, along);
                along += 2 * edge;
                crossings.include(along == 0 ? 0 : (edge - a.*pointAxes[axis]) / along);
            }
        }
        if (crossings.empty()) {
            line(a, b);
        } else {
            line(a, a + crossings.low * step);
            line(b - (1 - crossings.high) * step, b);
        }
    }
};

} // namespace chaoslab::ui
