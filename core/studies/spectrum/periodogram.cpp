#include "core/studies/spectrum/periodogram.hpp"

#include "core/math/geometry.hpp"

#include <unsupported/Eigen/FFT>

#include <bit>

namespace chaoslab {
namespace {

/// Whether a bin is the highest near it, and far above what noise would give there.
bool standsClear(std::span<const double> power, std::size_t bin) {
    const auto within = [&](std::size_t reach) {
        const std::size_t from = bin - std::min(bin, reach);
        return power.subspan(from, std::min(bin + reach + 1, power.size()) - from);
    };
    const auto higher = [&](double other) { return other > power[bin]; };
    if (std::ranges::any_of(within(std::clamp<std::size_t>(bin / 50, 3, 200)), higher)) {
        return false;
    }
    // In noise, one bin in 2ⁿ is n times the median.
    constexpr double clearance = 40;
    const std::span<const double> around = within(24);
    const auto low =
        std::ranges::count_if(around, [&](double other) { return clearance * other < power[bin]; });
    return 2 * static_cast<std::size_t>(low) > around.size();
}

} // namespace

Periodogram periodogramOf(std::span<const double> samples, double interval, Trend trend,
                          Cancellation cancellation) {
    const auto count = static_cast<double>(samples.size());
    const std::size_t size = std::bit_ceil(samples.size());
    const auto fromMiddle = [&](std::size_t i) { return static_cast<double>(i) - count / 2; };

    // The trend is fitted under the window, so that nothing of it is left at frequency 0.
    std::vector<double> signal(size);
    double weight = 0, squaredWeight = 0, level = 0, moment = 0, spread = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double window = signal[i] = 0.5 + 0.5 * std::cos(2 * pi * fromMiddle(i) / count);
        const double value = samples[i] - samples[0];
        weight += window;
        squaredWeight += window * window;
        level += window * value;
        moment += window * fromMiddle(i) * value;
        spread += window * fromMiddle(i) * fromMiddle(i);
    }
    const double slope = trend == Trend::Line ? moment / spread : 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        signal[i] *= samples[i] - samples[0] - level / weight - slope * fromMiddle(i);
    }

    cancellation.check();
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> amplitudes(size / 2 + 1);
    fft.fwd(amplitudes.data(), signal.data(), static_cast<Eigen::Index>(size));

    Periodogram spectrum{1 / (static_cast<double>(size) * interval)};
    for (std::size_t bin = 0; bin < amplitudes.size(); ++bin) {
        const double sides = bin == 0 || bin == size / 2 ? 1 : 2;
        spectrum.power.push_back(sides * std::norm(amplitudes[bin]) * interval / squaredWeight);
    }
    return spectrum;
}

std::vector<double> sharpPeaks(const Periodogram& spectrum, std::size_t most) {
    const std::vector<double>& power = spectrum.power;
    const double faintest = power.empty() ? 0 : 1e-7 * std::ranges::max(power);
    std::vector<std::size_t> bins;
    for (std::size_t bin = 3; bin + 1 < power.size(); ++bin) {
        if (power[bin] > faintest && standsClear(power, bin)) {
            bins.push_back(bin);
        }
    }
    std::ranges::stable_sort(bins, std::greater{}, [&](std::size_t bin) { return power[bin]; });
    bins.resize(std::min(bins.size(), most));

    std::vector<double> frequencies;
    for (const std::size_t bin : bins) {
        // Under a Hann window, three neighbouring magnitudes tell where between them a line lies.
        const double below = std::sqrt(power[bin - 1]), above = std::sqrt(power[bin + 1]);
        const double offset = 2 * (above - below) / (below + 2 * std::sqrt(power[bin]) + above);
        frequencies.push_back(spectrum.frequency(bin) + offset * spectrum.step);
    }
    return frequencies;
}

} // namespace chaoslab
