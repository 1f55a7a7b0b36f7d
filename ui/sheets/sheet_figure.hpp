#pragma once

#include "core/figures/figure_subject.hpp"
#include "ui/plot/figure_words.hpp"

namespace chaoslab::ui {

/// One for each panel of a sheet, and null for those that are no studies.
using SheetPlotList = std::vector<std::shared_ptr<const StudyPlot>>;

std::vector<FigureSubject> subjectsOf(const Sheet& sheet, const SheetPlotList& plots,
                                      const Recording& recording, AngleUnit angles);

/// Several figures on one page: lettered, lined up, and with the axes shared that agree. It is always on
/// paper.
class SheetFigure : public Figure {
public:
    SheetFigure(Sheet sheet, SheetPlotList plots, Appearance appearance);

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;
    [[nodiscard]] FigureNumbers numbers(const Recording& recording) const override;

protected:
    /// For a figure that is made as a sheet, and has words of its own.
    virtual void addWords(FigureWords& /*words*/, const Recording& /*recording*/) const {}

    std::vector<double> rowShares_; ///< the relative heights of the plots; alike if there are none

private:
    void measure(const Recording& recording, std::span<const QRectF> cells);

    Sheet sheet_;
    SheetPlotList plots_;
    Appearance appearance_;
    std::vector<std::unique_ptr<Figure>> panels_;
    std::vector<PanelPlacement> placements_;
};

} // namespace chaoslab::ui
