#include "core/figures/figure_edits.hpp"

namespace chaoslab {
namespace {

void copyPlotChoices(const FigureSpec& from, FigureSpec& to) {
    to.axes = from.axes;
    to.legend = from.legend;
    to.legendNames = from.legendNames;
    to.theory = from.theory;
    to.notes = from.notes;
}

} // namespace

Study withFigure(Study study, const FigureSpec& figure) {
    for (std::size_t axis = 0; axis < 2 && study.zoom; ++axis) {
        const AxisSpec &was = study.figure.axes[axis], &now = figure.axes[axis];
        if (now.range && now.range != was.range) {
            (axis == 0 ? study.zoom->region.x : study.zoom->region.y) = *now.range;
        }
    }
    study.figure = figure;
    return study;
}

Sheet withPanelFigure(Sheet sheet, std::size_t panel, const FigureSpec& figure,
                      std::span<const FigureSubject> subjects) {
    const FigureSpec before = figureOf(sheet.panels.at(panel));
    const std::vector<AxisQuantity>& own = subjects[panel].axes;
    for (std::size_t i = 0; i < sheet.panels.size(); ++i) {
        FigureSpec next = i == panel ? figure : figureOf(sheet.panels[i]);
        for (std::size_t axis = 0; axis < std::min(own.size(), subjects[i].axes.size()); ++axis) {
            if (subjects[i].kind != FigureSubject::Kind::Scene && subjects[i].axes[axis] == own[axis] &&
                next.axes[axis] == before.axes[axis]) {
                next.axes[axis] = figure.axes[axis];
            }
        }
        if (auto* study = std::get_if<Study>(&sheet.panels[i])) {
            *study = withFigure(*study, next);
        } else {
            figureOf(sheet.panels[i]) = next;
        }
    }
    return sheet;
}

Sheet withWholeFigure(Sheet sheet, FigureSpec whole, std::span<const FigureSubject> subjects) {
    const std::size_t first = firstPlotOf(sheet);
    FigureSpec plot = figureOf(sheet.panels.at(first));
    copyPlotChoices(whole, plot);
    copyPlotChoices({}, whole);
    sheet.figure = whole;
    return withPanelFigure(std::move(sheet), first, plot, subjects);
}

FigureSpec wholeFigureOf(const Sheet& sheet) {
    FigureSpec whole = sheet.figure;
    copyPlotChoices(figureOf(sheet.panels.at(firstPlotOf(sheet))), whole);
    return whole;
}

std::size_t firstPlotOf(const Sheet& sheet) {
    const auto found = std::ranges::find_if_not(
        sheet.panels, [](const SheetPanel& panel) { return std::holds_alternative<SceneSpec>(panel); });
    return found == sheet.panels.end() ? 0 : static_cast<std::size_t>(found - sheet.panels.begin());
}

} // namespace chaoslab
