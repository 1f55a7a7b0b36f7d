#pragma once

#include <QImage>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace chaoslab::ui {

/// How often each colour occurs in some images, to six bits a component.
class ColourCensus {
public:
    struct Cell {
        std::array<double, 3> sum{}; ///< of red, green and blue
        double count = 0;

        [[nodiscard]] double mean(std::size_t component) const { return sum[component] / count; }
    };

    static constexpr std::size_t cellCount = 1 << 18;

    static std::size_t cellOf(QRgb colour) {
        return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
    }

    ColourCensus();

    /// `image` must be in Format_RGB32.
    void add(const QImage& image);

    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

private:
    void add(QRgb colour);

    std::vector<Cell> cells_;
};

/// One set of colours for a whole animation, so that what stands still neither flickers nor costs bytes.
class GifPalette {
public:
    explicit GifPalette(const ColourCensus& census);

    /// At most 255, which leaves one index to mark the pixels that have not changed.
    [[nodiscard]] const std::vector<QRgb>& colours() const { return colours_; }

    /// The index of the nearest colour for each pixel, row by row. `image` must be in Format_RGB32.
    std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    static constexpr std::uint8_t notLookedUp = 255;

    [[nodiscard]] std::uint8_t nearest(QRgb colour) const;

    std::vector<QRgb> colours_;
    std::vector<std::uint8_t> lookup_; ///< by cell of the census
};

} // namespace chaoslab::ui
