#include "core/run/measurement.hpp"

#include "core/text/errors.hpp"

#include <algorithm>
#include <cmath>

namespace chaoslab {

const MeasuredChannel* Measurement::find(std::string_view id) const {
    const auto found = std::ranges::find(channels, id, &MeasuredChannel::id);
    return found == channels.end() ? nullptr : &*found;
}

void checkMeasurementSize(const Measurement& measurement) {
    constexpr std::size_t mostMillions = 20; // at 25 characters each, they fit into the largest file
    if (measurement.times.size() * (measurement.channels.size() + 1) > mostMillions * 1'000'000) {
        throw InputError(
            Text::tr("the measurement has more than the %1 million numbers that a scenario can hold")
                .arg(mostMillions));
    }
}

std::vector<std::size_t> sampledRows(std::span<const std::vector<double>* const> columns, std::size_t from,
                                     std::size_t to, std::size_t stride) {
    std::vector<std::size_t> rows;
    // Blocks begin at multiples of the stride, so that the rows stay the same as a chart scrolls.
    for (std::size_t row = (from + stride - 1) / stride * stride; row < to; ++row) {
        if (std::ranges::all_of(columns,
                                [&](auto* column) { return !column || std::isfinite((*column)[row]); })) {
            rows.push_back(row);
            row += stride - 1 - row % stride;
        }
    }
    return rows;
}

double differenceIn(Unit unit, double a, double b) {
    const std::optional<double> turn = fullTurn(unit);
    return turn ? a - b - *turn * std::nearbyint((a - b) / *turn) : a - b;
}

bool operator==(const Measurement& a, const Measurement& b) {
    const auto sameValue = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    const auto sameChannel = [&](const MeasuredChannel& x, const MeasuredChannel& y) {
        return x.id == y.id && std::ranges::equal(x.values, y.values, sameValue);
    };
    return a.name == b.name && a.times == b.times && std::ranges::equal(a.channels, b.channels, sameChannel);
}

} // namespace chaoslab
