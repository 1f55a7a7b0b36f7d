#pragma once

#include "core/io/measured/mapping.hpp"

// The steps of `mapTable`.

namespace chaoslab::measured {

/// The moments of a table, and the rows that were taken at each.
struct RowsByTime {
    struct Entry {
        std::uint32_t row;
        std::uint32_t moment;
    };

    std::vector<double> times; ///< rising, from 0
    std::vector<Entry> entries;

    /// A column's first value at each moment.
    [[nodiscard]] std::vector<double> valuesOf(const MeasuredColumn& column) const;
};

/// Leaves out rows without a time or without a value, and those of other copies. Throws InputError.
RowsByTime rowsByTime(const MeasuredTable& table, const ColumnMap& map, std::optional<double> frameRate,
                      Warnings& warnings);

/// A column on its way to becoming a channel.
struct DraftChannel {
    Channel target;
    Heading heading;
    std::vector<double> values; ///< one for each moment; in the target's unit, if the heading has a known one
};

/// A measurement that is being brought into the model's terms.
struct DraftMeasurement {
    const Run& run;
    const Conventions& asked;
    Warnings& warnings;
    std::vector<double> times;
    std::vector<DraftChannel> channels;
    Conventions applied;
    Values armLengths;

    [[nodiscard]] DraftChannel* find(std::string_view id) {
        const auto found =
            std::ranges::find(channels, id, [](const DraftChannel& channel) { return channel.target.id; });
        return found == channels.end() ? nullptr : &*found;
    }
};

/// Applies the unit, the zero, the sense and the wrapping of angles.
void settleAngles(DraftMeasurement& draft);

/// Applies the origin and the scale of positions, or turns markers into angles.
void settlePositions(DraftMeasurement& draft);

/// The centre of the circle that a marker moves on. It is the origin unless the points plainly say otherwise.
Point pivotOf(std::span<const double> x, std::span<const double> y);

/// Adds whole turns, so that no step is longer than half of one.
void unwrap(std::span<double> angles, double turn);

Range extentOf(std::span<const double> values);

} // namespace chaoslab::measured
