#include "ui/theme/paper.hpp"

#include "ui/theme/style.hpp"

#include <QApplication>

namespace chaoslab::ui {

QFont paperFont() {
    QFont font = withPixelSize(QApplication::font(), Appearance::paperEm);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QImage compactLayer(const QImage& layer, int step) {
    QImage full = layer.convertToFormat(QImage::Format_ARGB32);
    QImage indexed(full.size(), QImage::Format_Indexed8);
    QHash<QRgb, qsizetype> places;
    QList<QRgb> palette;
    // What cannot be seen keeps the colour before it, which costs a PDF nothing.
    QRgb colour = 0, last = 1;
    qsizetype place = 0;
    for (int y = 0; y < full.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(full.scanLine(y));
        for (int x = 0; x < full.width(); ++x) {
            const int opacity = (qAlpha(pixels[x]) + step / 2) / step * step;
            colour = opacity > 0 ? pixels[x] & RGB_MASK : colour;
            pixels[x] = colour | QRgb(opacity) << 24;
            if (std::exchange(last, pixels[x]) != pixels[x] && palette.size() <= 256) {
                place = places.value(last, palette.size());
                if (place == palette.size()) {
                    places[last] = place;
                    palette.append(last);
                }
            }
            indexed.scanLine(y)[x] = static_cast<uchar>(place);
        }
    }
    if (palette.size() > 256) {
        // Many colours, as a section's orbits have, can share the palette if each has fewer opacities.
        const QImage coarser = step < 85 ? compactLayer(layer, step + 34) : full;
        return coarser.format() == QImage::Format_Indexed8 ? coarser : full;
    }
    indexed.setColorTable(palette);
    return indexed;
}

} // namespace chaoslab::ui
