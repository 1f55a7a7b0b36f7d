#pragma once

#include "core/io/png_scenario.hpp"
#include "ui/figures/figure_access.hpp"
#include "ui/theme/theme.hpp"

class QWidget;

namespace chaoslab::ui {

/// Something that a picture or an animation can be made of: the scene, a chart, a study, a sheet, the whole
/// window.
struct ExportSource {
    QString name;
    std::function<std::unique_ptr<Figure>(const Appearance&)> figure; ///< as the document now has it
    QSize shownSize;
    bool vector = true; ///< whether it can be drawn as SVG and PDF, and on paper
    std::function<std::unique_ptr<Figure>(const Appearance&)> animatedFigure; ///< when empty, `figure`
    bool moves = true; ///< whether an animation can be made of it
    Pictured pictured;
    bool isSheet = false;
    bool stands = true;  ///< whether a still picture can
    FigureAccess access; ///< empty if it has nothing to edit

    std::function<QWidget*()>
        controls; ///< makes more of them for the dialog of a still picture, if it has any
    std::function<std::optional<double>()> progress; ///< the share that is done, while it is being computed

    [[nodiscard]] std::unique_ptr<Figure> makeFigure(const Appearance& appearance) const {
        return (appearance.animated && animatedFigure ? animatedFigure : figure)(appearance);
    }
};

} // namespace chaoslab::ui
