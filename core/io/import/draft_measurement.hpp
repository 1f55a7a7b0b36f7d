#pragma once

#include "core/io/import/mapping.hpp"
#include "core/math/order_statistics.hpp"
#include "core/model/measurement_aids.hpp"

// The steps of `mapTable`.

namespace chaoslab::measured {

/// A column on its way to becoming a channel.
struct DraftChannel {
    Channel target;
    Heading heading;
    std::vector<double> values; ///< one for each moment; in the target's unit, if the heading has a known one
    bool fromMarkers = false;   ///< an angle that is already the model's

    /// Whether it is headed as the program's own tables are.
    [[nodiscard]] bool hasOwnName() const { return heading.name == target.id; }
};

/// A measurement that is being brought into the model's terms.
struct DraftMeasurement {
    const Run& run;
    const MeasurementAids& aids; ///< empty if the system has none
    Conventions asked;
    MappedTable& result; ///< all of it but the times and the channels
    std::vector<double> times;
    std::vector<DraftChannel> channels;

    [[nodiscard]] DraftChannel* find(std::string_view id) {
        const auto found =
            std::ranges::find(channels, id, [](const DraftChannel& channel) { return channel.target.id; });
        return found == channels.end() ? nullptr : &*found;
    }

    void drop(const std::string& id) {
        std::erase_if(channels, [&](const DraftChannel& channel) { return channel.target.id == id; });
    }
};

/// The moments of a table, and the rows that were taken at each.
struct RowsByTime {
    struct Entry {
        std::uint32_t row;
        std::uint32_t moment;
    };

    std::vector<double> times; ///< rising, in seconds from the first row that has one
    std::vector<Entry> entries;
    double bareStep = missing; ///< their usual step, if it is long and they are merely taken for seconds

    /// A column's first value at each moment.
    [[nodiscard]] std::vector<double> valuesOf(std::span<const double> column) const;
};

/// Leaves out rows without a time or without a value. Throws InputError.
RowsByTime rowsByTime(const RecordedRun& recorded, const ColumnMap& map, DraftMeasurement& draft);

/// Allows for the rounding of a difference of times.
inline bool isInSpan(double time, Range span) {
    return time >= span.low * (1 - 1e-9) && time <= span.high * (1 + 1e-9);
}

/// Keeps the rows that were asked for, or else those from the release on, and counts their time from 0.
void settleSpan(DraftMeasurement& draft);

/// Applies the origin and the scale of positions, or turns markers into angles.
void settlePositions(DraftMeasurement& draft);

/// Applies the unit, the zero, the sense and the wrapping of angles.
void settleAngles(DraftMeasurement& draft);

/// Of the angles and rates that have none. Remarks on it, or adds a doubt.
AngleUnit judgeAngleUnit(DraftMeasurement& draft);

/// What the angles read where a pendulum hangs straight down, rad. Remarks on it unless it is 0.
double judgeAngleZero(DraftMeasurement& draft);

/// The ends of the swings that cross a good part of the whole range.
std::vector<double> turningPoints(std::span<const double> values);

/// How many times larger a rate is than the slope of its angle.
double rateOverSlope(std::span<const double> times, std::span<const double> angles,
                     std::span<const double> rates);

/// Of the first few thousand values, by `noiseOffCubics`.
double noiseIn(std::span<const double> times, std::span<const double> values);

/// The centre of the circle that a marker moves on. It is the origin unless the points plainly say otherwise.
Point pivotOf(std::span<const double> x, std::span<const double> y);

struct Orbit {
    double radius = 0;  ///< the median distance from the centre
    double scatter = 0; ///< the median departure from that
};

Orbit orbitAbout(Point centre, std::span<const double> x, std::span<const double> y);

/// 360 or 2π, if they keep within that and leap across nearly all of it.
std::optional<double> turnOfWrapping(std::span<const double> angles);

/// Adds whole turns, so that no step is longer than half of one.
void unwrap(std::span<double> angles, double turn);

} // namespace chaoslab::measured
