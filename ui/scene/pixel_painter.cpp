#include "ui/scene/pixel_painter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace chaoslab::ui {
namespace {

/// With each channel in 16 bits of its own, one multiplication serves all four.
constexpr std::uint64_t wideChannels = 0x00ff00ff00ff00ff;

std::uint64_t widenedPixel(QRgb pixel) {
    return (pixel | std::uint64_t{pixel} << 24) & wideChannels;
}

/// Of wide channels that have been multiplied by 256.
QRgb narrowedPixel(std::uint64_t scaled) {
    const std::uint64_t channels = ((scaled + 0x0080008000800080) >> 8) & wideChannels;
    return static_cast<QRgb>(channels | channels >> 24);
}

/// The pixels from 0 to `count` whose centres lie between two coordinates, as the first and the end.
std::pair<int, int> pixelsBetween(double low, double high, int count) {
    const auto after = [&](double place) {
        return static_cast<int>(std::clamp<double>(place + 0.5, 0, count));
    };
    return {after(low), after(high)};
}

} // namespace

void clearLayer(QImage& layer, QSizeF size, double density) {
    if (const QSize pixels = (size * density).toSize(); layer.size() != pixels) {
        layer = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    }
    layer.fill(Qt::transparent);
}

PixelPainter::PixelPainter(QImage& layer, double density)
    : pixels_(reinterpret_cast<QRgb*>(layer.bits())), size_(layer.size()), density_(density) {}

void PixelPainter::drawPolyline(std::span<const QPointF> points, double width, QRgb colour) {
    width *= density_;
    colour = qPremultiply(colour);
    std::optional<Cut> start; // of the segment that waits to learn which way the next one goes
    QPointF direction, corner;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QPointF from = density_ * points[i - 1], stride = density_ * points[i] - from;
        const double length = std::sqrt(QPointF::dotProduct(stride, stride));
        if (!(length > 0)) {
            continue;
        }
        const QPointF next = stride / length;
        const Cut cut = start ? Cut{from, direction + next} : Cut{from - width / 2 * next, next};
        if (start) {
            drawSegment(*start, cut, direction, width, colour);
        }
        start = cut;
        direction = next;
        corner = from + stride;
    }
    if (start) {
        drawSegment(*start, {corner + width / 2 * direction, direction}, direction, width, colour);
    }
}

/// It goes along the axis that the segment follows more closely, which it calls x.
void PixelPainter::drawSegment(Cut from, Cut to, QPointF direction, double width, QRgb premultiplied) {
    const bool steep = std::abs(direction.y()) > std::abs(direction.x());
    if (steep) {
        for (QPointF* each : {&from.point, &from.onward, &to.point, &to.onward, &direction}) {
            *each = each->transposed();
        }
    }
    const QSize room = steep ? size_.transposed() : size_;
    const std::ptrdiff_t xStride = steep ? size_.width() : 1, yStride = steep ? 1 : size_.width();
    const double reach = width / 2 + 0.5, densest = std::min(width, 1.0);
    const double slope = direction.y() / direction.x(), spread = reach / std::abs(direction.x());
    const double left = std::min(from.point.x(), to.point.x()),
                 right = std::max(from.point.x(), to.point.x());
    const std::uint64_t ink = widenedPixel(premultiplied);
    const auto [first, end] = pixelsBetween(left - reach, right + reach, room.width());
    for (int x = first; x < end; ++x) {
        const double centre = from.point.y() + slope * (x + 0.5 - from.point.x());
        const bool nearCut = x < left + reach || x + 1 > right - reach;
        const auto [top, bottom] = pixelsBetween(centre - spread, centre + spread, room.height());
        for (int y = top; y < bottom; ++y) {
            const auto beyond = [&](const Cut& cut) {
                return QPointF::dotProduct(QPointF(x + 0.5, y + 0.5) - cut.point, cut.onward);
            };
            if (nearCut && (beyond(from) < 0 || beyond(to) > 0)) {
                continue;
            }
            const double covered = std::min(reach - std::abs((y + 0.5 - centre) * direction.x()), densest);
            const auto share = static_cast<unsigned>(static_cast<int>(256 * covered));
            QRgb& pixel = pixels_[x * xStride + y * yStride];
            pixel = narrowedPixel(ink * share + widenedPixel(pixel) * (256 - share));
        }
    }
}

void PixelPainter::stamp(QPointF centre, const QImage& picture) {
    const QSize size = picture.size(), room = size_;
    const QPointF corner = density_ * centre - QPointF(size.width(), size.height()) / 2;
    if (!(corner.manhattanLength() < 1e6)) {
        return;
    }
    const int left = qRound(corner.x()), top = qRound(corner.y());
    const int right = std::min(left + size.width(), room.width()),
              bottom = std::min(top + size.height(), room.height());
    const auto* source = reinterpret_cast<const QRgb*>(picture.constBits());
    for (int y = std::max(top, 0); y < bottom; ++y) {
        for (int x = std::max(left, 0); x < right; ++x) {
            if (const QRgb over = source[(y - top) * size.width() + x - left]; over != 0) {
                QRgb& pixel = pixels_[std::ptrdiff_t{y} * room.width() + x];
                pixel = over + narrowedPixel(widenedPixel(pixel) * (255 - (over >> 24)));
            }
        }
    }
}

} // namespace chaoslab::ui
