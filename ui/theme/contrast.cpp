#include "ui/theme/contrast.hpp"

#include "ui/theme/theme.hpp"

namespace chaoslab::ui {
namespace {

double relativeLuminance(const QColor& colour) {
    const auto linear = [](int level) {
        const double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue());
}

double contrastRatio(const QColor& a, const QColor& b) {
    const double ratio = (relativeLuminance(a) + 0.05) / (relativeLuminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

bool wantsLightInk(const QColor& paper) {
    return contrastRatio(paper, Qt::white) > contrastRatio(paper, Qt::black);
}

QColor legibleOn(const QColor& paper, const QColor& ink) {
    constexpr int steps = 20;
    QColor legible = ink;
    for (int step = 1; step <= steps && contrastRatio(paper, legible) < 4.5; ++step) {
        legible = blend(ink, wantsLightInk(paper) ? Qt::white : Qt::black, double(step) / steps);
    }
    return legible;
}

} // namespace chaoslab::ui
