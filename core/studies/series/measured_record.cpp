#include "core/studies/series/measured_record.hpp"

#include <numeric>

namespace chaoslab {
namespace {

/// A Hermite cubic between `row` and the next. Its slopes are taken across two steps, so that two rows close
/// together cannot magnify their noise.
double cubicAfter(const MeasuredStretch& stretch, std::size_t row, double time) {
    const auto& [times, values] = stretch;
    const auto slopeAt = [&stretch](std::size_t i) {
        const std::size_t from = i - (i > 0 ? 1 : 0), to = std::min(i + 1, stretch.times.size() - 1);
        return (stretch.values[to] - stretch.values[from]) / (stretch.times[to] - stretch.times[from]);
    };
    const double width = times[row + 1] - times[row], rise = values[row + 1] - values[row];
    const double u = (time - times[row]) / width;
    return values[row] + u * rise +
           u * (1 - u) * ((1 - u) * (width * slopeAt(row) - rise) - u * (width * slopeAt(row + 1) - rise));
}

} // namespace

MeasuredRecord::MeasuredRecord(const Measurement& measurement, const MeasuredChannel& channel, Range time,
                               bool stepwise) {
    for (std::size_t row = 0; row < measurement.times.size(); ++row) {
        if (time.contains(measurement.times[row]) && std::isfinite(channel.values[row])) {
            times_.push_back(measurement.times[row]);
            values_.push_back(channel.values[row]);
        }
    }
    findStepAndGaps(stepwise);
    noise_ = stepwise ? 0 : estimateNoise();
}

void MeasuredRecord::findStepAndGaps(bool stepwise) {
    std::vector<double> steps(times_.size() - 1), slopes(steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = times_[i + 1] - times_[i];
        slopes[i] = (values_[i + 1] - values_[i]) / steps[i];
    }
    const double median = medianOf(steps);
    // For a sine this is the time in which its phase moves by a radian. Noise only shortens it.
    const double swing =
        standardDeviationOf(values_) / std::hypot(meanOf(slopes), standardDeviationOf(slopes));
    const double longestBridged =
        stepwise ? 1.5 * median : std::fmax(1.9 * median, std::min(swing, 20 * median));

    double sum = 0, count = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i] > longestBridged) {
            ends_.push_back(i + 1);
            continue;
        }
        even_ = even_ && std::abs(steps[i] - median) < 0.05 * median;
        if (steps[i] < 1.9 * median) {
            sum += steps[i];
            ++count;
        }
    }
    ends_.push_back(times_.size());
    step_ = time().length() / std::round(time().length() * count / sum);
}

/// The noise that would give the typical sixth difference among rows `stride` apart. A smooth motion adds
/// next to nothing to such a difference, and the median ignores impacts and gaps.
double MeasuredRecord::roughness(std::size_t stride) const {
    constexpr std::size_t order = 6, enough = 5000;
    std::vector<double> sizes;
    for (std::size_t first = 0; first + order * stride < times_.size(); first += 1 + times_.size() / enough) {
        double difference = 0, gain = 0;
        for (std::size_t i = 0; i <= order; ++i) {
            double weight = 1;
            for (std::size_t j = 0; j <= order; ++j) {
                weight *= j == i ? 1 : step_ / (times_[first + i * stride] - times_[first + j * stride]);
            }
            difference += weight * (values_[first + i * stride] - values_[first]);
            gain += weight * weight;
        }
        sizes.push_back(std::abs(difference) / std::sqrt(gain));
    }
    constexpr double medianOfNormal = 0.6745;
    return sizes.empty() ? missing : medianOf(std::move(sizes)) / medianOfNormal;
}

double MeasuredRecord::estimateNoise() const {
    const double spread = standardDeviationOf(values_), resolution = resolutionOf(values_);
    double noise = resolution < spread / 2 ? resolution / std::sqrt(12.0) : 0;
    double fine = roughness(1);
    noise = std::fmax(noise, fine);
    // A sensor's filter smooths its noise, which then shows only between rows further apart. There the
    // roughness levels off, where that of a motion grows on until it is as large as the motion.
    for (std::size_t stride = 2; 32 * stride < times_.size(); stride *= 2) {
        const double coarse = roughness(stride);
        if (coarse > 0.2 * spread) {
            break;
        }
        noise = coarse < 1.3 * fine ? std::max(noise, coarse) : noise;
        fine = coarse;
    }
    return noise;
}

double MeasuredRecord::noiseReach() const {
    // The largest of n normal deviates is seldom above √(2 ln n).
    return noise_ * std::sqrt(2 * std::log(static_cast<double>(values_.size())));
}

/// Over `reach` rows to either side, or as many as the stretch has.
std::vector<double> MeasuredRecord::movingMeans(std::size_t reach) const {
    std::vector<double> means;
    for (const MeasuredStretch& stretch : stretches()) {
        for (std::size_t row = 0; row < stretch.values.size(); ++row) {
            const std::size_t from = row - std::min(row, reach),
                              to = std::min(row + reach + 1, stretch.values.size());
            means.push_back(meanOf(stretch.values.subspan(from, to - from)));
        }
    }
    return means;
}

std::size_t MeasuredRecord::averageAwayNoise() {
    const double motion = std::pow(standardDeviationOf(values_), 2) - noise_ * noise_; // its variance
    const bool white = noise_ < 1.3 * roughness(1); // or a mean would not lessen it as below
    const double rawReach = noiseReach();
    std::vector<double> best = values_;
    double rows = 1;
    for (std::size_t reach = 1; white && reach <= 32 && rawReach > 0.5 * std::sqrt(motion * rows);
         reach *= 2) {
        std::vector<double> means = movingMeans(reach);
        const auto width = static_cast<double>(2 * reach + 1);
        if (std::pow(standardDeviationOf(means), 2) - noise_ * noise_ / width < 0.94 * motion) {
            break;
        }
        best = std::move(means);
        rows = width;
    }
    values_ = std::move(best);
    noise_ /= std::sqrt(rows);
    return static_cast<std::size_t>(rows);
}

std::vector<MeasuredStretch> MeasuredRecord::stretches() const {
    std::vector<MeasuredStretch> all;
    std::size_t begin = 0;
    for (const std::size_t end : ends_) {
        all.push_back({std::span(times_).subspan(begin, end - begin), values().subspan(begin, end - begin)});
        begin = end;
    }
    return all;
}

double MeasuredRecord::timeInGaps() const {
    return std::transform_reduce(ends_.begin(), ends_.end() - 1, 0.0, std::plus(),
                                 [this](std::size_t end) { return times_[end] - times_[end - 1]; });
}

TimeSeries MeasuredRecord::resampled(std::size_t most, Cancellation cancellation) const {
    const double count = std::round(time().length() / step_) + 1;
    const double pooled = std::ceil(count / static_cast<double>(most));
    TimeSeries series{pooled * step_,
                      std::vector<double>(static_cast<std::size_t>(std::ceil(count / pooled)))};
    std::vector<double> terms(series.values.size());
    const auto placeOf = [this](double time) { return (time - times_.front()) / step_; };
    for (const MeasuredStretch& stretch : stretches()) {
        const auto& [times, values] = stretch;
        std::size_t row = 0;
        for (auto place = std::llround(placeOf(times.front())); place <= std::llround(placeOf(times.back()));
             ++place) {
            cancellation.check();
            const double time =
                std::clamp(times_.front() + static_cast<double>(place) * step_, times.front(), times.back());
            while (row + 1 < times.size() && times[row + 1] <= time + 1e-6 * step_) {
                ++row;
            }
            const auto index = static_cast<std::size_t>(static_cast<double>(place) / pooled);
            series.values[index] +=
                time <= times[row] + 1e-6 * step_ ? values[row] : cubicAfter(stretch, row, time);
            ++terms[index];
        }
    }
    std::ranges::transform(series.values, terms, series.values.begin(),
                           [](double sum, double number) { return number > 0 ? sum / number : missing; });
    return series;
}

} // namespace chaoslab
