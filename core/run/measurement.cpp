#include "core/run/measurement.hpp"

#include <algorithm>
#include <cmath>

namespace chaoslab {

const MeasuredChannel* Measurement::find(std::string_view id) const {
    const auto found = std::ranges::find(channels, id, &MeasuredChannel::id);
    return found == channels.end() ? nullptr : &*found;
}

Measurement Measurement::thinned(std::size_t mostRows) const {
    const std::size_t stride = std::max<std::size_t>(1, (times.size() + mostRows - 1) / mostRows);
    const auto thin = [&](const std::vector<double>& column) {
        std::vector<double> kept;
        for (std::size_t row = 0; row < column.size(); row += stride) {
            kept.push_back(column[row]);
        }
        return kept;
    };
    Measurement fewer{name, thin(times)};
    for (const MeasuredChannel& channel : channels) {
        fewer.channels.push_back({channel.id, thin(channel.values)});
    }
    return fewer;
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
