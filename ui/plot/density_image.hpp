#pragma once

#include <QColor>
#include <QImage>
#include <QLineF>

#include <vector>

namespace chaoslab::ui {

/// Counts how often a curve passes over each pixel, and shades by that count, so that a long run shows its
/// structure rather than a blob. The counts are integers: ink can be taken back exactly, and in any order,
/// which no image of 8-bit colours allows.
class DensityImage {
public:
    enum class Deposit : std::int8_t { Add = 1, Remove = -1 };

    void reset(QSize size);

    /// In pixels. `dither`, from 0 to 1, decides how fractions of a count round; with evenly spread values,
    /// very short lines add up to the right amount.
    void line(const QLineF& line, double width, float dither, Deposit deposit);
    void dot(QPointF centre, double diameter, Deposit deposit);

    /// Only what has changed since the last call is shaded afresh.
    const QImage& shaded(const QColor& colour, bool translucent);

    /// How opaque a lone line was in the last shaded image.
    [[nodiscard]] double singleOpacity() const;

private:
    using Count = std::uint32_t;
    static constexpr Count onePass = 1024;

    template <class Coverage>
    void depositRow(int y, float left, float right, float dither, Deposit deposit, const Coverage& coverage);
    [[nodiscard]] double passesToSaturate(bool translucent) const;
    void mixShades();

    QImage image_;
    std::vector<Count> counts_;
    std::int64_t total_ = 0;
    std::int64_t inkedPixels_ = 0;
    std::vector<std::pair<int, int>> staleInRow_; ///< [first, second)
    QColor colour_;
    double saturation_ = 0;
    std::vector<QRgb> partShades_; ///< from no ink to one pass
    std::vector<QRgb> deepShades_; ///< from there to saturation
};

} // namespace chaoslab::ui
