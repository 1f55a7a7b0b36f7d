#pragma once

#include "core/math/units.hpp"

#include <span>
#include <string>
#include <vector>

namespace chaoslab {

/// What was measured of one channel, in its SI unit. NaN marks a gap.
struct MeasuredChannel {
    std::string id;
    std::vector<double> values; ///< one for each of the measurement's times
};

/// Observations of the real thing, on the run's own clock.
struct Measurement {
    std::string name;          ///< of the file that it came from
    std::vector<double> times; ///< rising, from 0
    std::vector<MeasuredChannel> channels;
    std::vector<std::string> remarks; ///< on what was decided or left out as it was imported

    [[nodiscard]] double duration() const { return times.empty() ? 0 : times.back(); }

    /// Null if that channel was not measured.
    [[nodiscard]] const MeasuredChannel* find(std::string_view id) const;
};

/// The remarks do not count, as they are in the language of whoever imported it.
bool operator==(const Measurement& a, const Measurement& b);

/// Throws InputError if it has more numbers, its times among them, than a scenario may hold.
void checkMeasurementSize(const Measurement& measurement);

/// Of the rows from `from` up to `to`, one in each block of `stride`: the first that has a value in all the
/// columns that are not null. Every n-th row would miss a sensor that writes on the others.
std::vector<std::size_t> sampledRows(std::span<const std::vector<double>* const> columns, std::size_t from,
                                     std::size_t to, std::size_t stride);

/// `a − b`; for angles, the shorter way round.
double differenceIn(Unit unit, double a, double b);

} // namespace chaoslab
