#include "core/studies/histogram/bins.hpp"

#include "core/math/round_numbers.hpp"
#include "core/studies/series/time_series.hpp"

namespace chaoslab {
namespace {

std::vector<double> evenEdges(Range range, double count) {
    std::vector<double> edges(static_cast<std::size_t>(count) + 1);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        edges[i] = std::lerp(range.low, range.high, static_cast<double>(i) / count);
    }
    return edges;
}

std::vector<double> edgesAround(double value, double blur, double count) {
    const double width = roundStep(std::abs(value) > 1000 * blur ? std::abs(value) / 100 : 0.01);
    const double low = nearestMultiple(value, width / 100) - (std::floor(count / 2) + 0.5) * width;
    return evenEdges({low, low + count * width}, count);
}

std::vector<double> suitableEdges(std::span<const double> values, Range extent) {
    // Rice's rule, up to as many as a plot can show.
    const double count = std::clamp(2 * std::cbrt(static_cast<double>(values.size())), 4.0, 60.0);
    const double width = extent.length() / count;
    // Bins that held now two and now three of the possible values would show a comb that is not there.
    if (const double step = resolutionOf({values.begin(), values.end()}); step > width / 20) {
        const double whole = std::max(1.0, std::round(width / step)) * step, low = extent.low - step / 2;
        const double needed = std::ceil((extent.high - low) / whole);
        return evenEdges({low, low + needed * whole}, needed);
    }
    const double step = roundStep(1.5 * width);
    std::vector<double> edges;
    for (auto i = std::llround(std::floor(extent.low / step)); edges.empty() || edges.back() < extent.high;
         ++i) {
        edges.push_back(nearestMultiple(static_cast<double>(i) * step, step));
    }
    return edges;
}

} // namespace

Bins binsOf(std::span<const double> values, std::optional<std::size_t> count, double blur) {
    const Range extent = extentOf(values);
    Bins bins;
    if (extent.length() <= blur) {
        bins.edges = edgesAround(extent.middle(), blur, static_cast<double>(count.value_or(21)));
    } else {
        bins.edges = count ? evenEdges(extent, static_cast<double>(*count)) : suitableEdges(values, extent);
    }
    bins.counts.resize(bins.edges.size() - 1);
    const std::span inner = std::span(bins.edges).subspan(1, bins.counts.size() - 1);
    for (const double value : values) {
        ++bins.counts[static_cast<std::size_t>(std::ranges::upper_bound(inner, value) - inner.begin())];
    }
    return bins;
}

} // namespace chaoslab
