#include "ui/export/gif_palette.hpp"

#include <algorithm>
#include <cmath>

namespace chaoslab::ui {
namespace {

using CensusCell = ColourCensus::Cell;

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

QRgb meanColourOf(std::span<const CensusCell> cells) {
    CensusCell total;
    for (const CensusCell& cell : cells) {
        std::ranges::transform(total.sum, cell.sum, total.sum.begin(), std::plus());
        total.count += cell.count;
    }
    return qRgb(qRound(total.mean(0)), qRound(total.mean(1)), qRound(total.mean(2)));
}

/// Colours that are to share an entry of the palette, and the best place to part them.
struct ColourCluster {
    std::span<CensusCell> cells;
    std::size_t axis = 0;
    double middle = 0;
    double error = 0; ///< the weighted sum of squares along the axis

    explicit ColourCluster(std::span<CensusCell> members) : cells(members) {
        for (std::size_t component = 0; component < 3 && cells.size() > 1; ++component) {
            double weights = 0, sum = 0, squares = 0;
            for (const CensusCell& cell : cells) {
                const double weight = std::sqrt(cell.count); // or the paper would outweigh every thin line
                weights += weight;
                sum += weight * cell.mean(component);
                squares += weight * cell.mean(component) * cell.mean(component);
            }
            if (const double spread = squares - sum * sum / weights; spread > error) {
                axis = component;
                middle = sum / weights;
                error = spread;
            }
        }
    }
};

} // namespace

ColourCensus::ColourCensus() : cells_(cellCount) {
    // A few entries go to the rest of the colour cube, for what appears only between the frames counted.
    for (int i = 0; i < 64; ++i) {
        add(qRgb(85 * (i / 16), 85 * (i / 4 % 4), 85 * (i % 4)));
    }
}

void ColourCensus::add(const QImage& image) {
    for (const QRgb colour : pixelsOf(image)) {
        add(colour);
    }
}

void ColourCensus::add(QRgb colour) {
    Cell& cell = cells_[cellOf(colour)];
    cell.sum[0] += qRed(colour);
    cell.sum[1] += qGreen(colour);
    cell.sum[2] += qBlue(colour);
    ++cell.count;
}

GifPalette::GifPalette(const ColourCensus& census) : lookup_(ColourCensus::cellCount, notLookedUp) {
    std::vector<CensusCell> used;
    std::ranges::copy_if(census.cells(), std::back_inserter(used),
                         [](const CensusCell& cell) { return cell.count > 0; });

    std::vector clusters{ColourCluster(used)};
    while (clusters.size() < notLookedUp) {
        ColourCluster& worst = *std::ranges::max_element(clusters, {}, &ColourCluster::error);
        const std::span<CensusCell> cells = worst.cells;
        const auto cut = std::partition(cells.begin(), cells.end(), [&](const CensusCell& cell) {
            return cell.mean(worst.axis) < worst.middle;
        });
        if (cut == cells.begin() || cut == cells.end()) {
            break; // every colour has an entry of its own
        }
        worst = ColourCluster({cells.begin(), cut});
        clusters.emplace_back(std::span(cut, cells.end()));
    }
    for (const ColourCluster& cluster : clusters) {
        colours_.push_back(meanColourOf(cluster.cells));
    }
    for (const CensusCell& cell : used) {
        const QRgb colour = meanColourOf({&cell, 1});
        lookup_[ColourCensus::cellOf(colour)] = nearest(colour);
    }
}

std::vector<std::uint8_t> GifPalette::indicesOf(const QImage& image) {
    const std::span<const QRgb> pixels = pixelsOf(image);
    std::vector<std::uint8_t> indices(pixels.size());
    std::ranges::transform(pixels, indices.begin(), [this](QRgb colour) {
        std::uint8_t& index = lookup_[ColourCensus::cellOf(colour)];
        if (index == notLookedUp) {
            index = nearest(colour);
        }
        return index;
    });
    return indices;
}

std::uint8_t GifPalette::nearest(QRgb colour) const {
    const auto distance = [&](QRgb other) {
        const int red = qRed(colour) - qRed(other);
        const int green = qGreen(colour) - qGreen(other);
        const int blue = qBlue(colour) - qBlue(other);
        return red * red + green * green + blue * blue;
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(colours_, {}, distance) - colours_.begin());
}

} // namespace chaoslab::ui
