#include "core/studies/spectrum/periodogram.hpp"

#include "core/math/geometry.hpp"
#include "core/text/lists.hpp"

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

/// How many bins above `bin` its line lies.
double offsetOfLine(const Periodogram& spectrum, std::size_t bin) {
    const double below = std::sqrt(spectrum.power[bin - 1]), top = std::sqrt(spectrum.power[bin]),
                 above = std::sqrt(spectrum.power[bin + 1]);
    if (spectrum.padded) { // the top of a line is nearly a Gaussian, whatever its width
        return std::log(above / below) / (2 * std::log(top / below * top / above));
    }
    return 2 * (above - below) / (below + 2 * top + above); // exact under a Hann window
}

} // namespace

Periodogram periodogramOf(std::span<const double> samples, double interval, Trend trend,
                          Cancellation cancellation) {
    const auto count = static_cast<double>(samples.size());
    const std::size_t size = std::bit_ceil(samples.size());
    const auto fromMiddle = [&](std::size_t i) { return static_cast<double>(i) - count / 2; };

    std::vector<double> signal(size);
    double weight = 0, squaredWeight = 0, imbalance = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double window = signal[i] =
            std::isnan(samples[i]) ? 0 : 0.5 + 0.5 * std::cos(2 * pi * fromMiddle(i) / count);
        weight += window;
        squaredWeight += window * window;
        imbalance += window * fromMiddle(i);
    }

    // The trend is fitted under the window, so that nothing of it is left at frequency 0. Only gaps can move
    // the window's centre from the middle.
    const bool hasGaps = std::ranges::any_of(samples, [](double sample) { return std::isnan(sample); });
    const auto fromCentre = [&](std::size_t i) { return fromMiddle(i) - (hasGaps ? imbalance / weight : 0); };
    const auto valueOf = [&](std::size_t i) { return std::isnan(samples[i]) ? 0 : samples[i] - samples[0]; };
    double level = 0, moment = 0, spread = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        level += signal[i] * valueOf(i);
        moment += signal[i] * fromCentre(i) * valueOf(i);
        spread += signal[i] * fromCentre(i) * fromCentre(i);
    }
    const double slope = trend == Trend::Line ? moment / spread : 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        signal[i] *= valueOf(i) - level / weight - slope * fromCentre(i);
    }

    cancellation.check();
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> amplitudes(size / 2 + 1);
    fft.fwd(amplitudes.data(), signal.data(), static_cast<Eigen::Index>(size));

    Periodogram spectrum{.step = 1 / (static_cast<double>(size) * interval), .padded = size > samples.size()};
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

    return transformed(bins, [&](std::size_t bin) {
        return spectrum.frequency(bin) + offsetOfLine(spectrum, bin) * spectrum.step;
    });
}

} // namespace chaoslab
