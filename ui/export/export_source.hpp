#pragma once

#include "ui/theme/figure.hpp"
#include "ui/theme/theme.hpp"

#include <functional>

namespace chaoslab::ui {

/// Something that a picture or an animation can be made of: the scene, a chart, the whole window.
struct ExportSource {
    QString name;
    std::function<std::unique_ptr<Figure>(const Appearance&)> figure;
    QSize shownSize;
    bool vector = true; ///< whether it can be drawn as SVG and PDF
    std::function<std::unique_ptr<Figure>(const Appearance&)> animatedFigure; ///< when empty, `figure`
    bool moves = true;                ///< whether an animation can be made of it
    std::optional<std::size_t> study; ///< the one of the scenario's that it shows

    [[nodiscard]] std::unique_ptr<Figure> makeFigure(const Appearance& appearance, bool animated) const {
        return (animated && animatedFigure ? animatedFigure : figure)(appearance);
    }
};

} // namespace chaoslab::ui
