#include "ui/figures/figure_access.hpp"

#include "ui/lab/lab.hpp"

namespace chaoslab::ui {

FigureAccess FigureAccess::ofScene(Lab& lab) {
    return {[&lab](PanelIndex) { return lab.scenario().view.sceneFigure; },
            [&lab](PanelIndex, const FigureSpec& spec) {
                lab.changeView(stepName(), [&](View& view) { view.sceneFigure = spec; });
            },
            [&lab](PanelIndex) { return FigureSubject::ofScene(lab.description()); }};
}

FigureAccess FigureAccess::ofChart(Lab& lab, const std::function<std::size_t()>& index) {
    const auto chart = [&lab, index] {
        const std::vector<ChartSpec>& charts = lab.scenario().view.charts;
        return index() < charts.size() ? charts[index()] : ChartSpec();
    };
    return {[chart](PanelIndex) { return chart().figure; },
            [&lab, index](PanelIndex, const FigureSpec& spec) {
                if (index() < lab.scenario().view.charts.size()) {
                    lab.changeView(stepName(), [&](View& view) { view.charts[index()].figure = spec; });
                }
            },
            [&lab, chart](PanelIndex) {
                return FigureSubject::of(chart(), lab.description(), lab.scenario().handout,
                                         lab.presentValues());
            }};
}

std::vector<FigureSwitch> FigureAccess::switches(PanelIndex panel) const {
    std::vector<FigureSwitch> all;
    const auto addFlag = [&](const QString& label, bool FigureSpec::*flag) {
        all.push_back({label, [flag](const FigureSpec& spec) { return spec.*flag; },
                       [flag](FigureSpec& spec, bool on) { spec.*flag = on; }});
    };
    const auto addExtra = [&](const QString& label, FigureExtra extra) {
        all.push_back({label, [extra](const FigureSpec& spec) { return spec.shows(extra); },
                       [extra](FigureSpec& spec, bool on) { spec.setShown(extra, on); }});
    };
    const auto addLetters = [&](bool usual) {
        all.push_back({tr("Letters"),
                       [usual](const FigureSpec& spec) { return spec.letters.value_or(usual); },
                       [usual](FigureSpec& spec, bool on) {
                           spec.letters = on == usual ? std::nullopt : std::optional(on);
                       }});
    };
    const FigureSubject known = subject(panel);
    if (!panel) {
        addFlag(tr("Caption"), &FigureSpec::caption);
    }
    if (panelCount && !panel) {
        addLetters(true);
        addExtra(tr("Findings"), FigureExtra::Findings);
        addExtra(tr("Grid"), FigureExtra::Grid);
    } else if (known.kind == FigureSubject::Kind::Scene) {
        addFlag(tr("Symbols"), &FigureSpec::symbols);
        addExtra(tr("Clock"), FigureExtra::Clock);
        addExtra(tr("Energy"), FigureExtra::Energy);
        addExtra(tr("Read-outs"), FigureExtra::Readouts);
        addExtra(tr("Scale"), FigureExtra::Scale);
        addExtra(tr("Trail"), FigureExtra::Trail);
        all.push_back(
            {tr("Legend"), [](const FigureSpec& spec) { return spec.legend != LegendPlace::None; },
             [](FigureSpec& spec, bool on) { spec.legend = on ? LegendPlace::Above : LegendPlace::None; }});
    } else if (known.kind == FigureSubject::Kind::Chart) {
        addExtra(tr("Grid"), FigureExtra::Grid);
    } else {
        addExtra(tr("Findings"), FigureExtra::Findings);
        addExtra(tr("Grid"), FigureExtra::Grid);
        if (known.plots > 1) {
            addLetters(false);
        }
    }
    return all;
}

} // namespace chaoslab::ui
