#pragma once

#include "ui/scene/viewport.hpp"
#include "ui/theme/medium.hpp"
#include "ui/theme/paper.hpp"
#include "ui/theme/theme.hpp"

#include <QPainter>

namespace chaoslab::ui {

/// What every part of the scene is painted with.
struct SceneCanvas {
    QPainter& painter;
    QSizeF size;
    Medium medium;
    const Theme& theme;
    double point; ///< pixels in a scene point
    Viewport viewport;
    double textScale = 1;
    double lineScale = 1;
    bool onPaper = false;
    double layerScale = 1; ///< of a dense layer in a vector drawing

    /// Pixels in a point of a line's width.
    [[nodiscard]] double linePoint() const { return point * lineScale; }

    /// Pixels in a point of type. It stays legible in a small scene, and is enlarged as far as there is room.
    [[nodiscard]] double typePoint() const {
        if (onPaper) {
            return Appearance::paperEm / 14;
        }
        const double natural = std::max(point, 0.85);
        return std::max(natural,
                        std::min({natural * textScale, textScale, size.width() / 400, size.height() / 380}));
    }

    /// Device pixels in one of the painter's.
    [[nodiscard]] double density() const {
        return medium == Medium::Vector ? layerScale : painter.deviceTransform().m11();
    }

    [[nodiscard]] QFont font(double points, QFont::Weight weight = QFont::Normal) const {
        QFont scaled = onPaper ? paperFont() : QFont(); // on paper, all type has the chosen size
        if (!onPaper) {
            scaled.setPixelSize(std::max(1, qRound(points * typePoint())));
        }
        scaled.setWeight(weight);
        return scaled;
    }
};

} // namespace chaoslab::ui
