#include "ui/sheets/sheet_figure.hpp"

#include "core/text/lists.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/sheets/sheet_grid.hpp"
#include "ui/sheets/sheet_words.hpp"
#include "ui/studies/study_figure.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

std::unique_ptr<Figure> makePanel(SheetPanel panel, const std::shared_ptr<const StudyPlot>& plot,
                                  const FigureSpec& whole, const Appearance& appearance) {
    FigureSpec& spec = figureOf(panel);
    for (const FigureExtra extra : whole.hidden) {
        spec.setShown(extra, false);
    }
    spec.symbols = spec.symbols || whole.symbols;
    spec.caption = false;
    if (const auto* chart = std::get_if<ChartSpec>(&panel)) {
        return makeChartFigure(*chart, appearance);
    }
    if (const auto* study = std::get_if<Study>(&panel)) {
        return makeStudyFigure(*study, plot, appearance);
    }
    return makeSceneFigure(appearance, spec);
}

} // namespace

std::vector<FigureSubject> subjectsOf(const Sheet& sheet, const SheetPlotList& plots,
                                      const Recording& recording, AngleUnit angles) {
    const Description& description = recording.main().description;
    const Values& present = recording.main().frame.conditions.values;
    std::vector<FigureSubject> subjects;
    subjects.reserve(sheet.panels.size());
    for (const SheetPanel& panel : sheet.panels) {
        const auto* chart = std::get_if<ChartSpec>(&panel);
        const auto* study = std::get_if<Study>(&panel);
        subjects.push_back(
            chart   ? FigureSubject::of(*chart, description, recording.scenario().handout, present)
            : study ? FigureSubject::of(*study, *plots.at(subjects.size()), description, present, angles)
                    : FigureSubject::ofScene(description));
    }
    return subjects;
}

SheetFigure::SheetFigure(Sheet sheet, SheetPlotList plots, Appearance appearance)
    : sheet_(std::move(sheet)), plots_(std::move(plots)), appearance_(std::move(appearance)) {
    appearance_.onPaper = true;
    plots_.resize(sheet_.panels.size());
    for (std::size_t i = 0; i < sheet_.panels.size(); ++i) {
        panels_.push_back(makePanel(sheet_.panels[i], plots_[i], sheet_.figure, appearance_));
    }
}

/// Lets each panel lay itself out in its cell, without drawing anything.
void SheetFigure::measure(const Recording& recording, std::span<const QRectF> cells) {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        PanelPlacement placement = placements_[i];
        placement.measuring = true;
        panels_[i]->setPlacement(placement);
        panels_[i]->paint(painter, cells[i].size().expandedTo({1, 1}), recording, Medium::Vector);
    }
}

void SheetFigure::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    PlotCanvas canvas(painter, size, medium, appearance_);
    canvas.serve(layout_, {}, sheet_.figure);
    painter.fillRect(QRectF({}, size), canvas.theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);

    const SheetTitles titles =
        sheetTitles(sheet_, plots_, *recording.scenario().run.system, appearance_.angles);
    const bool hasScene = std::ranges::any_of(
        sheet_.panels, [](const SheetPanel& panel) { return std::holds_alternative<SceneSpec>(panel); });
    placements_.assign(panels_.size(), {.besideScene = hasScene, .captioned = sheet_.figure.caption});
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        placements_[i].letter =
            sheet_.figure.letters.value_or(panels_.size() > 1) ? panelLetter(i) : QString();
        placements_[i].title = titles.panels[i];
    }
    const auto layouts =
        transformed(panels_, [](const std::unique_ptr<Figure>& panel) { return &panel->layout(); });
    const std::vector<FigureSubject> subjects = subjectsOf(sheet_, plots_, recording, appearance_.angles);
    const SheetGrid grid{sheet_.columns > 0 ? std::min(std::size_t(sheet_.columns), panels_.size())
                                            : bestColumns(subjects, size),
                         layouts, rowShares_, canvas.em};

    // First their ranges and their words are learnt, in ample room; and then the margins that their plots
    // need.
    measure(recording, std::vector(panels_.size(), QRectF({}, size.expandedTo({400, 300}))));
    FigureWords words = gatheredWords(layouts);
    words.title = titles.whole;
    addWords(words, recording);
    const QRectF room = paintWords(canvas, {{}, size}, sheet_.figure, words).rest;
    grid.shareAxes(sheet_, placements_);
    std::vector<QRectF> cells = grid.evenCells(room);
    std::vector<QRectF> areas;
    for (int round = 0; round < 2; ++round) {
        measure(recording, cells);
        std::tie(cells, areas) = grid.alignedCells(room, cells);
    }

    for (std::size_t i = 0; i < panels_.size(); ++i) {
        const QRectF cell = canvas.snapped(cells[i]);
        canvas.requireRoom(!cell.isEmpty(), Text::tr("all its panels"));
        if (cell.isEmpty()) {
            break;
        }
        placements_[i].area = areas[i].translated(-cell.topLeft());
        panels_[i]->setPlacement(placements_[i]);
        painter.save();
        painter.translate(cell.topLeft());
        panels_[i]->paint(painter, cell.size(), recording, medium);
        painter.restore();
        layout_.include(panels_[i]->layout(), cell.topLeft(), i);
    }
}

FigureNumbers SheetFigure::numbers(const Recording& recording) const {
    FigureNumbers all;
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        appendNumbers(all, panels_[i]->numbers(recording), panelLetter(i).toStdString());
    }
    return all;
}

} // namespace chaoslab::ui
