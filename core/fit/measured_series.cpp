#include "core/fit/measured_series.hpp"

#include "core/math/order_statistics.hpp"

#include <utility>

namespace chaoslab {
namespace {

struct ParabolaAtZero {
    double value = 0;
    double slope = 0;
    double slopeVariance = 0; ///< for noise of variance 1
};

/// By Forsythe's orthogonal polynomials, p₊ = (t − a) p − b p₋. Of lower degree through fewer than 3 points.
ParabolaAtZero parabolaThrough(std::span<const double> times, std::span<const double> values) {
    ParabolaAtZero fitted;
    std::vector<double> p(times.size(), 1);
    std::vector<double> before(times.size(), 0);
    MeasuredSeries::Start atZero{1, 0};
    MeasuredSeries::Start beforeAtZero{0, 0};
    double normBefore = 1;
    for (std::size_t degree = 0; degree < std::min<std::size_t>(3, times.size()); ++degree) {
        double norm = 0;
        double moment = 0;
        double projection = 0;
        for (std::size_t i = 0; i < p.size(); ++i) {
            norm += p[i] * p[i];
            moment += times[i] * p[i] * p[i];
            projection += values[i] * p[i];
        }
        fitted.value += projection / norm * atZero.value;
        fitted.slope += projection / norm * atZero.rate;
        fitted.slopeVariance += atZero.rate * atZero.rate / norm;

        const double a = moment / norm;
        const double b = norm / std::exchange(normBefore, norm);
        for (std::size_t i = 0; i < p.size(); ++i) {
            before[i] = std::exchange(p[i], (times[i] - a) * p[i] - b * before[i]);
        }
        beforeAtZero = std::exchange(atZero, {-a * atZero.value - b * beforeAtZero.value,
                                              atZero.value - a * atZero.rate - b * beforeAtZero.rate});
    }
    return fitted;
}

std::vector<const Key*> stateKeysIn(const Description& description, Unit unit) {
    std::vector<const Key*> keys = description.keys();
    std::erase_if(keys, [&](const Key* key) { return key->role != KeyRole::State || key->unit != unit; });
    return keys;
}

} // namespace

double noiseOffCubics(std::span<const double> times, std::span<const double> values) {
    constexpr std::size_t stencil = 5;
    if (times.size() < stencil) {
        return 0;
    }
    double sum = 0;
    for (std::size_t first = 0; first + stencil <= times.size(); ++first) {
        // The fourth divided difference is 0 for a cubic. Scaled to unit length, it passes noise unchanged.
        double difference = 0;
        double squaredLength = 0;
        for (std::size_t i = first; i < first + stencil; ++i) {
            double weight = 1;
            for (std::size_t j = first; j < first + stencil; ++j) {
                weight *= i == j ? 1 : (times[first + 1] - times[first]) / (times[i] - times[j]);
            }
            difference += weight * values[i];
            squaredLength += weight * weight;
        }
        sum += std::abs(difference) / std::sqrt(squaredLength);
    }
    // The mean magnitude minds a bounce or a stray point less than the mean square does.
    return std::sqrt(pi / 2) * sum / static_cast<double>(times.size() - stencil + 1);
}

MeasuredSeries::MeasuredSeries(const Measurement& measurement, const MeasuredChannel& channel, Unit unit) {
    constexpr std::size_t mostValues = 4000;
    for (std::size_t row = 0; row < channel.values.size() && size() < mostValues; ++row) {
        if (const double value = channel.values[row]; std::isfinite(value)) {
            times_.push_back(measurement.times[row]);
            values_.push_back(values_.empty() ? value
                                              : values_.back() + differenceIn(unit, value, values_.back()));
        }
    }
    noise_ = noiseOffCubics(times_, values_);
}

double MeasuredSeries::fastestRate() const {
    double fastest = 0;
    for (std::size_t i = 1; i < size(); ++i) {
        fastest = std::max(fastest, std::abs(values_[i] - values_[i - 1]) / (times_[i] - times_[i - 1]));
    }
    return fastest;
}

MeasuredSeries::Start MeasuredSeries::start() const {
    // More points average out more noise, until the curve stops being a parabola. That shows as a slope that
    // no longer agrees with those from fewer points (Lepski's rule).
    constexpr double allowedDeviations = 3;
    Range agreed{-infinity, infinity};
    ParabolaAtZero best;
    for (std::size_t count = std::min<std::size_t>(3, size()); count <= size(); count += 1 + count / 4) {
        const ParabolaAtZero fitted =
            parabolaThrough(std::span(times_).first(count), std::span(values_).first(count));
        const double margin = allowedDeviations * noise_ * std::sqrt(fitted.slopeVariance);
        agreed = {std::max(agreed.low, fitted.slope - margin), std::min(agreed.high, fitted.slope + margin)};
        if (agreed.empty()) {
            break;
        }
        best = fitted;
    }
    return {times_.front() == 0 ? values_.front() : best.value, best.slope};
}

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

bool startsLike(const Description& description, const Measurement& measurement, const Values& values) {
    return std::ranges::all_of(measurement.channels, [&](const MeasuredChannel& channel) {
        const Key* key = description.findKey(channel.id);
        if (!key || key->role != KeyRole::State || !values.contains(key->id)) {
            return !key || key->role != KeyRole::State;
        }
        const MeasuredSeries series(measurement, channel, key->unit);
        if (series.size() == 0) {
            return true;
        }
        const auto [value, slope] = series.start();
        const Key* rate = rateOf(description, *key);
        const bool rateIsEstimated = rate && !measurement.find(rate->id) && series.size() > 1;
        // Coarse rows pass for noise, which must not excuse a start that is plainly another.
        const double allowed = std::min(4 * series.noise(), 0.1 * extentOf(channel.values).length());
        return std::abs(value - values[key->id]) <= allowed &&
               (!rateIsEstimated ||
                std::abs(slope - values.find(rate->id).value_or(0)) <= 0.3 * series.fastestRate());
    });
}

} // namespace chaoslab
