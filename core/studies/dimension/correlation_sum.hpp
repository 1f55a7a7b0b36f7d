#pragma once

#include "core/studies/dimension/delay_embedding.hpp"

#include <array>
#include <functional>
#include <optional>

// The correlation dimension of Grassberger and Procaccia: the slope of log C against log r, where C(r) is the
// share of all pairs of points that lie within r of each other.

namespace chaoslab {

/// The pairs of points within each of a ladder of radii, for one embedding dimension.
struct CorrelationSum {
    static constexpr std::size_t radii = 32;
    static constexpr std::size_t blocks = 8;
    using Counts = std::array<double, radii>;

    double largestRadius = 1; ///< each further one is smaller by √2
    double allPairs = 0;
    Counts within{};

    /// The same without the points of one block of time, for the jackknife.
    std::array<Counts, blocks> withoutBlock{};

    [[nodiscard]] double radius(std::size_t rung) const;
};

/// One for each dimension from 1 up. Points closer in time than `theilerWindow` are neighbours only because
/// one follows the other, and make no pair. `advance` is told the share that is done, and may throw.
std::vector<CorrelationSum> correlationSums(const DelayEmbedding& embedding, double largestRadius,
                                            double theilerWindow, const std::function<void(double)>& advance);

struct DimensionEstimate {
    double value = 0;

    /// Of sampling, by the jackknife, with how much the slope varies over the radii, and an allowance for
    /// their finite size.
    double uncertainty = 0;

    Range radii; ///< the scaling range
};

/// From the range of radii, none below `smallestRadius`, that gives the least uncertainty. Nothing if too few
/// pairs are close.
std::optional<DimensionEstimate> dimensionOf(const CorrelationSum& sum, double smallestRadius);

/// Embedding dimensions over which the estimates have stopped growing.
struct DimensionPlateau {
    std::size_t first = 1;
    std::size_t last = 1;
    DimensionEstimate estimate;
};

/// `estimates` are for the embedding dimensions from 1 up.
std::optional<DimensionPlateau> plateauOf(std::span<const std::optional<DimensionEstimate>> estimates);

} // namespace chaoslab
