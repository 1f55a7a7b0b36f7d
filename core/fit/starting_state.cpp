#include "core/fit/starting_state.hpp"

#include "core/fit/measured_series.hpp"

namespace chaoslab {
namespace {

std::vector<const Key*> stateKeysIn(const Description& description, Unit unit) {
    std::vector<const Key*> keys = description.keys();
    std::erase_if(keys, [&](const Key* key) { return key->role != KeyRole::State || key->unit != unit; });
    return keys;
}

} // namespace

const Key* rateOf(const Description& description, const Key& position) {
    if (position.unit != Unit::Radian && position.unit != Unit::Metre) {
        return nullptr;
    }
    const std::vector<const Key*> positions = stateKeysIn(description, position.unit);
    const std::vector<const Key*> rates = stateKeysIn(
        description, position.unit == Unit::Radian ? Unit::RadianPerSecond : Unit::MetrePerSecond);
    const auto place =
        static_cast<std::size_t>(std::ranges::find(positions, position.id, &Key::id) - positions.begin());
    return place < std::min(positions.size(), rates.size()) ? rates[place] : nullptr;
}

Values startingState(const Description& description, const Measurement& measurement) {
    Values measured;
    Values rates;
    const auto set = [](Values& values, const Key& key, double value) {
        value = std::clamp(value, key.limits.low, key.limits.high);
        if (key.limits.contains(value)) {
            values.set(key.id, key.kind == KeyKind::Real ? value : std::round(value));
        }
    };
    for (const MeasuredChannel& channel : measurement.channels) {
        const Key* key = description.findKey(channel.id);
        if (!key || key->role != KeyRole::State) {
            continue;
        }
        if (const MeasuredSeries series(measurement, channel, key->unit); series.size() > 0) {
            const auto [value, slope] = series.start();
            set(measured, *key, value);
            if (const Key* rate = rateOf(description, *key); rate && series.size() > 1) {
                set(rates, *rate, slope);
            }
        }
    }
    return rates.with(measured);
}

} // namespace chaoslab
