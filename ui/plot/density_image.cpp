#include "ui/plot/density_image.hpp"

#include <algorithm>
#include <cmath>

namespace chaoslab::ui {
namespace {

constexpr std::size_t densityShades = 512;

float withinUnit(float share) {
    return std::min(std::max(share, 0.0F), 1.0F);
}

/// The first pixel whose centre lies beyond `edge`, or `count` if there is none.
int pixelBeyond(double edge, int count) {
    return static_cast<int>(std::clamp(edge + 0.5, 0.0, double(count)));
}

} // namespace

void DensityImage::reset(QSize size) {
    if (size != image_.size()) {
        image_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
    }
    image_.fill(Qt::transparent);
    counts_.assign(static_cast<std::size_t>(image_.width()) * image_.height(), 0);
    staleInRow_.assign(image_.height(), {image_.width(), 0});
    total_ = inkedPixels_ = 0;
}

/// For the pixels whose centres lie between `left` and `right`.
template <class Coverage>
void DensityImage::depositRow(int y, float left, float right, float dither, Deposit deposit,
                              const Coverage& coverage) {
    const int width = image_.width();
    const int first = pixelBeyond(left, width);
    const int end = pixelBeyond(right, width);
    Count* row = counts_.data() + static_cast<std::size_t>(y) * width;
    int added = 0;
    int inked = 0;
    for (int x = first; x < end; ++x) {
        const int amount =
            static_cast<int>(deposit) * static_cast<int>(coverage(x + 0.5F) * onePass + dither);
        const Count before = row[x];
        row[x] = before + static_cast<Count>(amount);
        added += amount;
        inked += int(row[x] != 0) - int(before != 0);
    }
    total_ += added;
    inkedPixels_ += inked;
    staleInRow_[y] = {std::min(staleInRow_[y].first, first), std::max(staleInRow_[y].second, end)};
}

void DensityImage::line(const QLineF& line, double width, float dither, Deposit deposit) {
    const auto length = static_cast<float>(std::sqrt(line.dx() * line.dx() + line.dy() * line.dy()));
    if (length < 1e-6F) {
        return;
    }
    // A rectangle whose edges fade over one pixel. The fading ends of successive lines add up to one.
    const auto x1 = static_cast<float>(line.x1());
    const auto y1 = static_cast<float>(line.y1());
    const float cosine = static_cast<float>(line.dx()) / length;
    const float sine = static_cast<float>(line.dy()) / length;
    const auto reach = static_cast<float>(width / 2 + 0.5);
    const float spillX = reach * std::abs(sine) + 0.5F * std::abs(cosine);
    const float spillY = reach * std::abs(cosine) + 0.5F * std::abs(sine);
    const float left = static_cast<float>(std::min(line.x1(), line.x2())) - spillX;
    const float right = static_cast<float>(std::max(line.x1(), line.x2())) + spillX;
    const bool level = std::abs(sine) < 1e-3F;
    const float slope = level ? 0 : cosine / sine;
    const float halfRow = level ? right - left : reach / std::abs(sine);

    const int top = pixelBeyond(std::min(line.y1(), line.y2()) - spillY, image_.height());
    const int end = pixelBeyond(std::max(line.y1(), line.y2()) + spillY, image_.height());
    for (int y = top; y < end; ++y) {
        const float down = y + 0.5F - y1;
        const float middle = x1 + down * slope;
        depositRow(y, std::max(left, middle - halfRow), std::min(right, middle + halfRow), dither, deposit,
                   [&](float x) {
                       const float along = (x - x1) * cosine + down * sine + 0.5F;
                       const float across = (x - x1) * sine - down * cosine;
                       return withinUnit(reach - std::abs(across)) *
                              (withinUnit(along) - withinUnit(along - length));
                   });
    }
}

void DensityImage::dot(QPointF centre, double diameter, Deposit deposit) {
    const auto reach = static_cast<float>(diameter / 2 + 0.5);
    const auto middle = static_cast<float>(centre.x());
    const int end = pixelBeyond(centre.y() + reach, image_.height());
    for (int y = pixelBeyond(centre.y() - reach, image_.height()); y < end; ++y) {
        const auto down = static_cast<float>(y + 0.5 - centre.y());
        depositRow(y, middle - reach, middle + reach, 0.5F, deposit, [&](float x) {
            return withinUnit(reach - std::sqrt((x - middle) * (x - middle) + down * down));
        });
    }
}

/// An opaque curve stays so until it has both covered much of the plot and begun to cover itself.
double DensityImage::passesToSaturate(bool translucent) const {
    const double mean = double(total_) / onePass / double(std::max<std::int64_t>(inkedPixels_, 1));
    const double covered = std::min(1.0, 8 * double(inkedPixels_) / double(counts_.size()));
    const double passes =
        translucent ? std::max(8.0, 4 * mean) : std::max(1.0, 4 * (mean - 1) * covered * covered);
    // In steps too small to see, so that most frames need not shade the whole image.
    return std::exp2(std::round(8 * std::log2(passes)) / 8);
}

double DensityImage::singleOpacity() const {
    constexpr double faintest = 0.1; // a place visited once in an hour can still be seen
    return std::max(faintest, std::pow(saturation_, -0.65));
}

void DensityImage::mixShades() {
    const auto shade = [this](double opacity) {
        return qPremultiply(qRgba(colour_.red(), colour_.green(), colour_.blue(), qRound(255 * opacity)));
    };
    const double single = singleOpacity();
    partShades_.clear();
    deepShades_.clear();
    for (std::size_t i = 0; i <= densityShades; ++i) {
        const double share = double(i) / densityShades;
        partShades_.push_back(shade(single * share));
        deepShades_.push_back(shade(single + (1 - single) * share * (1.5 - 0.5 * share)));
    }
}

const QImage& DensityImage::shaded(const QColor& colour, bool translucent) {
    const int width = image_.width();
    if (const double saturation = passesToSaturate(translucent);
        saturation != saturation_ || colour != colour_) {
        saturation_ = saturation;
        colour_ = colour;
        mixShades();
        std::ranges::fill(staleInRow_, std::pair{0, width});
    }
    const auto shadesInACount =
        static_cast<float>(densityShades / std::max(1.0, (saturation_ - 1) * onePass));
    for (int y = 0; y < image_.height(); ++y) {
        const auto [first, end] = std::exchange(staleInRow_[y], {width, 0});
        const Count* counts = counts_.data() + static_cast<std::size_t>(y) * width;
        auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(y));
        for (int x = first; x < end; ++x) {
            pixels[x] = counts[x] <= onePass
                            ? partShades_[counts[x] * densityShades / onePass]
                            : deepShades_[static_cast<int>(std::min(
                                  float(counts[x] - onePass) * shadesInACount, float{densityShades}))];
        }
    }
    return image_;
}

} // namespace chaoslab::ui
