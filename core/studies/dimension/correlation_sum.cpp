#include "core/studies/dimension/correlation_sum.hpp"

#include <bit>
#include <cstdint>

namespace chaoslab {
namespace {

constexpr std::size_t radiusCount = CorrelationSum::radii, blockCount = CorrelationSum::blocks;

/// For each dimension, the pairs whose distance is between a radius and the next smaller one.
using ShellCounts = std::vector<std::array<std::uint32_t, radiusCount>>;

/// Coordinates are in units of the largest radius.
void countPair(const double* a, const double* b, ShellCounts& shells) {
    double square = 0;
    for (std::size_t k = 0; k < shells.size(); ++k) {
        square += (a[k] - b[k]) * (a[k] - b[k]);
        if (!(square < 1)) {
            return;
        }
        // The square halves from one radius to the next, so its binary exponent names the shell.
        constexpr std::uint64_t exponentOfAHalf = 1022;
        const std::uint64_t shell = exponentOfAHalf - (std::bit_cast<std::uint64_t>(square) >> 52U);
        ++shells[k][std::min<std::uint64_t>(shell, radiusCount - 1)];
    }
}

void addShells(std::vector<CorrelationSum>& sums, const ShellCounts& shells, std::size_t oneBlock,
               std::size_t otherBlock) {
    for (std::size_t k = 0; k < sums.size(); ++k) {
        double within = 0;
        for (std::size_t rung = radiusCount; rung-- > 0;) {
            within += shells[k][rung];
            sums[k].within[rung] += within;
            for (std::size_t block = 0; block < blockCount; ++block) {
                sums[k].withoutBlock[block][rung] += block == oneBlock || block == otherBlock ? 0 : within;
            }
        }
    }
}

double slopeBetween(const CorrelationSum::Counts& within, std::size_t outer, std::size_t inner) {
    return 2 * std::log2(within[outer] / within[inner]) / static_cast<double>(inner - outer);
}

DimensionEstimate estimateBetween(const CorrelationSum& sum, std::size_t outer, std::size_t inner) {
    std::vector<double> localSlopes, jackknife;
    for (std::size_t rung = outer; rung < inner; ++rung) {
        localSlopes.push_back(slopeBetween(sum.within, rung, rung + 1));
    }
    for (const CorrelationSum::Counts& counts : sum.withoutBlock) {
        jackknife.push_back(counts[inner] > 0 ? slopeBetween(counts, outer, inner) : 0);
    }
    const double sampling = standardDeviationOf(jackknife) * std::sqrt(blockCount - 1.0);
    // The dimension is a limit for vanishing radii. At those within reach, even the flattest slopes of a
    // torus and of the Lorenz attractor miss it by up to this share.
    constexpr double finiteRadii = 0.02;
    const double slope = slopeBetween(sum.within, outer, inner);
    return {slope,
            std::hypot(sampling, standardDeviationOf(localSlopes), finiteRadii * slope),
            {sum.radius(inner), sum.radius(outer)}};
}

} // namespace

double CorrelationSum::radius(std::size_t rung) const {
    return largestRadius * std::exp2(-0.5 * static_cast<double>(rung));
}

std::vector<CorrelationSum> correlationSums(const DelayEmbedding& embedding, double largestRadius,
                                            double theilerWindow,
                                            const std::function<void(double)>& advance) {
    const auto& [dimensions, times, coordinates] = embedding;
    std::vector<double> scaled = coordinates;
    std::ranges::for_each(scaled, [=](double& coordinate) { coordinate /= largestRadius; });
    const auto startOf = [count = times.size()](std::size_t block) { return block * count / blockCount; };
    std::vector<CorrelationSum> sums(dimensions, {.largestRadius = largestRadius});
    double pairs = 0;
    for (std::size_t late = 0; late < blockCount; ++late) {
        for (std::size_t early = 0; early <= late; ++early) {
            advance(2 * pairs / std::pow(static_cast<double>(times.size() + 1), 2));
            ShellCounts shells(dimensions);
            for (std::size_t i = startOf(late); i < startOf(late + 1); ++i) {
                const auto apart = std::ranges::lower_bound(times, times[i] - theilerWindow) - times.begin();
                const std::size_t end = std::clamp<std::size_t>(apart, startOf(early), startOf(early + 1));
                for (std::size_t j = startOf(early); j < end; ++j) {
                    countPair(&scaled[i * shells.size()], &scaled[j * shells.size()], shells);
                }
                pairs += static_cast<double>(end - startOf(early));
            }
            addShells(sums, shells, early, late);
        }
    }
    std::ranges::for_each(sums, [pairs](CorrelationSum& sum) { sum.allPairs = pairs; });
    return sums;
}

std::optional<DimensionEstimate> dimensionOf(const CorrelationSum& sum, double smallestRadius) {
    // Radii that hold much of the attractor tell of its outline, not of its fine structure.
    constexpr double largestShare = 0.05, fewestPairs = 100;
    constexpr std::size_t surelySmall = 8;
    std::size_t outermost = 0;
    while (outermost < surelySmall && sum.within[outermost] > largestShare * sum.allPairs) {
        ++outermost;
    }
    std::size_t end = outermost;
    while (end < radiusCount && sum.within[end] >= fewestPairs && sum.radius(end) >= smallestRadius) {
        ++end;
    }
    constexpr std::size_t fewestRungs = 2, usualRungs = 6; // factors of 2 and of 8
    if (end <= outermost + fewestRungs) {
        return std::nullopt;
    }
    const std::size_t rungs = std::min(usualRungs, end - 1 - outermost);
    std::optional<DimensionEstimate> best;
    for (std::size_t outer = outermost; outer + rungs < end; ++outer) {
        const DimensionEstimate estimate = estimateBetween(sum, outer, outer + rungs);
        if (!best || estimate.uncertainty <= best->uncertainty) {
            best = estimate;
        }
    }
    return best;
}

std::optional<DimensionPlateau> plateauOf(std::span<const std::optional<DimensionEstimate>> estimates) {
    constexpr std::size_t length = 3;
    std::optional<DimensionPlateau> best;
    for (std::size_t first = 0; first + length <= estimates.size(); ++first) {
        const auto rows = estimates.subspan(first, length);
        if (std::ranges::any_of(rows, std::logical_not())) {
            continue;
        }
        Range values;
        DimensionEstimate whole;
        for (const std::optional<DimensionEstimate>& row : rows) {
            values.include(row->value);
            whole.value += row->value / length;
            whole.uncertainty = std::max(whole.uncertainty, row->uncertainty);
        }
        whole.uncertainty = std::hypot(whole.uncertainty, values.length() / 2);
        whole.radii = rows[length / 2]->radii;
        const bool unfolded = whole.value < static_cast<double>(first + 1) - 0.3;
        if (unfolded && whole.uncertainty < 0.03 + 0.07 * whole.value &&
            (!best || whole.uncertainty < best->estimate.uncertainty)) {
            best = {first + 1, first + length, whole};
        }
    }
    return best;
}

} // namespace chaoslab
