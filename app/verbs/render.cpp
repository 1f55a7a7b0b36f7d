#include "app/figure_flags.hpp"
#include "app/figure_output.hpp"
#include "core/figures/figure_edits.hpp"
#include "core/math/quantity_parser.hpp"
#include "core/text/lists.hpp"
#include "core/text/suggestion.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/sheets/sheet_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/window_figure.hpp"

namespace chaoslab {
namespace {

ChartSpec chartOfChannels(const std::string& view, const Description& description) {
    std::vector<Channel> axes; // x first
    for (const QString& name : ui::toQString(view).split(':')) {
        const std::string id = description.channelIdFor(name.toStdString());
        axes.insert(axes.begin(),
                    id == timeId ? description.timeChannel() : description.channels[description.channel(id)]);
    }
    if (axes.size() > 3) {
        throw InputError(Text::tr("expected Y:X or Z:Y:X, but got %1").arg(inQuotes(view)));
    }
    const auto isLength = [](const Channel& axis) { return axis.unit == Unit::Metre; };
    return {.series = {{axes[0].id, axes[1].id, axes.size() == 3 ? axes[2].id : ""}},
            .equalAspect = std::ranges::all_of(axes, isLength)};
}

ChartSpec chartWithId(const std::string& view, const Scenario& scenario, const Description& description) {
    const std::string id =
        std::ranges::count(description.charts, view, &ChartSpec::id) > 0 ? view : lowerCase(view);
    // The scenario's own comes first, since it may be styled or turned.
    for (const std::vector<ChartSpec>* charts : {&scenario.view.charts, &description.charts}) {
        if (const auto found = std::ranges::find(*charts, id, &ChartSpec::id);
            found != charts->end() && !view.empty()) {
            return *found;
        }
    }
    if (description.findChannel(description.channelIdFor(view))) {
        throw InputError(Text::tr("a chart needs two channels, such as %1:t").arg(view));
    }
    std::vector<std::string> names = idsOf(description.charts);
    names.insert(names.begin(), {"scene", "window"});
    throw unknownName(Text::tr("there is no view %1"), view, names);
}

ChartSpec chartNamed(const std::string& name, const Scenario& scenario, const Description& description) {
    return name.find(':') == std::string::npos
               ? chartWithId(std::string(trimmed(name)), scenario, description)
               : chartOfChannels(name, description);
}

/// "scene", a chart's id, or channels as "Y:X" or "Z:Y:X". Throws InputError.
SheetPanel panelNamed(const std::string& view, const Scenario& scenario) {
    if (lowerCase(trimmed(view)) == "window") {
        throw InputError(Text::tr("the window cannot be a panel"));
    }
    if (lowerCase(trimmed(view)) == "scene") {
        return SceneSpec{scenario.view.sceneFigure};
    }
    return chartNamed(view, scenario, scenario.run.describe());
}

/// The units of all that these may show.
std::vector<Unit> unitsIn(std::span<const SheetPanel> panels, const Scenario& scenario, bool captioned) {
    const Description description = scenario.run.describe();
    std::vector<Unit> units;
    for (const SheetPanel& panel : panels) {
        const auto* chart = std::get_if<ChartSpec>(&panel);
        for (const Channel& channel : description.channels) {
            const auto shows = [&](const Series& series) {
                return series.x == channel.id || series.y == channel.id || series.z == channel.id;
            };
            units.push_back(!chart || std::ranges::any_of(chart->series, shows) ? channel.unit : Unit::None);
        }
        if (!chart || captioned || !scenario.ghosts.empty()) { // a legend tells ghosts apart by their values
            std::ranges::transform(description.keys(), std::back_inserter(units), &Key::unit);
        }
    }
    return units;
}

/// Of "ROWSxCOLUMNS", the columns.
int columnsOfGrid(const std::string& text, std::size_t panels) {
    const QStringList sides = ui::toQString(text).toLower().replace(u'×', 'x').split('x');
    if (sides.size() != 2) {
        throw InputError(Text::tr("expected %1, but got %2").arg("ROWSxCOLUMNS", inQuotes(text)));
    }
    const double rows = parseWholeNumber(sides[0].toStdString()),
                 columns = parseWholeNumber(sides[1].toStdString());
    if (rows < 1 || columns < 1 || rows * columns < static_cast<double>(panels)) {
        throw InputError(Text::tr("%1 rows of %2 have no room for %3 panels")
                             .arg(rows, columns, static_cast<double>(panels)));
    }
    return static_cast<int>(std::min(columns, static_cast<double>(panels)));
}

void renderWindow(const Invocation& invocation, const Scenario& scenario) {
    const FigureOutput output(invocation, {}, {.shownSize = {1280, 720}, .vector = false});
    for (const Flag& flag : figureFlags()) {
        if (flag.id != "size" && flag.id != "theme" && flag.id != "dpi") {
            invocation.ignore({flag.id.c_str()}, Text::tr("the window is drawn as it is"));
        }
    }
    invocation.ignoreAnglesUnlessIn(unitsIn(std::array{SheetPanel()}, scenario, false));
    output.writeRun(*ui::makeWindowFigure(output.appearance()), scenario, invocation.duration(scenario),
                    ui::toQString(Text::tr("Window")));
}

void renderSheet(const Invocation& invocation, Scenario scenario) {
    invocation.ignore({"view"}, Text::tr("--%1 is given too").arg("panels"));
    Sheet sheet{.time = invocation.duration(scenario)};
    readingFrom("--panels", [&] {
        sheet.panels = transformed(invocation.list("panels"),
                                   [&](const std::string& view) { return panelNamed(view, scenario); });
        if (sheet.panels.size() > mostSheetPanels) {
            throw InputError(Text::tr("a sheet has from 1 to %1 panels").arg(double{mostSheetPanels}));
        }
    });
    if (invocation.given("grid")) {
        sheet.columns = invocation.read(
            "grid", [&](const std::string& text) { return columnsOfGrid(text, sheet.panels.size()); });
    }
    const FigureOutput output(invocation, {}, {.shownSize = {800, 450}, .isSheet = true});
    const std::vector<FigureSubject> subjects =
        ui::subjectsOf(sheet, {}, Recording(scenario), output.appearance().angles);
    sheet = withWholeFigure(sheet, output.specAsked(wholeFigureOf(sheet), subjects[firstPlotOf(sheet)]),
                            subjects);
    if (output.appearance().animated && !sheet.figure.letters) {
        sheet.figure.letters = false;
    }
    invocation.ignoreAnglesUnlessIn(unitsIn(sheet.panels, scenario, sheet.figure.caption));
    scenario.sheets = {sheet};
    ui::SheetFigure figure(sheet, {}, output.appearance());
    output.writeRun(figure, scenario, sheet.time, ui::toQString(Text::tr("Sheet")), {.sheet = 0});
}

void renderView(const Invocation& invocation, Scenario scenario) {
    const Description description = scenario.run.describe();
    const SheetPanel saved =
        invocation.read("view", [&](const std::string& view) { return panelNamed(view, scenario); });
    SheetPanel panel = saved;
    const auto* chart = std::get_if<ChartSpec>(&panel);
    const FigureOutput output(invocation, figureOf(panel).page,
                              {.shownSize = chart ? QSize(640, 480) : QSize(960, 720)});
    figureOf(panel) = output.specAsked(
        figureOf(panel), chart ? FigureSubject::of(*chart, description, scenario.handout, scenario.run.values)
                               : FigureSubject::ofScene(description));
    invocation.ignoreAnglesUnlessIn(unitsIn({&panel, 1}, scenario, figureOf(panel).caption));
    // A PNG brings back the figure that it shows.
    if (chart) {
        std::ranges::replace(scenario.view.charts, std::get<ChartSpec>(saved), *chart);
    } else {
        scenario.view.sceneFigure = figureOf(panel);
    }
    const std::unique_ptr<ui::Figure> figure =
        chart ? ui::makeChartFigure(*chart, output.appearance())
              : ui::makeSceneFigure(output.appearance(), figureOf(panel));
    output.writeRun(*figure, scenario, invocation.duration(scenario),
                    chart ? ui::chartTitle(*chart, description) : ui::toQString(Text::tr("Scene")));
}

int performRender(const Invocation& invocation) {
    const Scenario scenario = invocation.scenario();
    if (!invocation.given("output")) {
        throw InputError(Text::tr("render needs a file to write, such as -o picture.png"));
    }
    if (invocation.given("panels")) {
        renderSheet(invocation, scenario);
        return 0;
    }
    invocation.ignore({"grid"}, Text::tr("it is for --panels"));
    const bool isWindow = invocation.text("view").trimmed().toLower() == "window";
    isWindow ? renderWindow(invocation, scenario) : renderView(invocation, scenario);
    return 0;
}

} // namespace

Verb renderVerb() {
    const ExampleNames names = exampleNames();
    std::vector<Flag> flags{
        outputFlag(Text::tr("The file to write: .png, .svg, .pdf, .gif, .mp4, or .csv for its numbers")),
        durationFlag(Text::tr("The time shown, or the end of an animation")),
        {"view", "VIEW", Text::tr("scene, window, a chart's id, or channels as Y:X or Z:Y:X"), "scene"},
        repeatable({"panels", "VIEW,VIEW,...", Text::tr("Several views on one sheet")}),
        {"grid", "ROWSxCOLUMNS", Text::tr("How the panels stand (default: as suits the size)")},
        pictureAnglesFlag(),
        dialectFlag()};
    std::ranges::move(animationFlags(), std::back_inserter(flags));
    std::ranges::move(figureFlags(), std::back_inserter(flags));
    return {.id = "render",
            .summary = Text::tr("Draws the scene, a chart or the window as a picture or an animation."),
            .flags = flags,
            .examples = {names.preset + " --duration 5 -o scene.png",
                         names.system + " --view " + names.secondChannel + ':' + names.firstChannel +
                             " -o chart.svg",
                         names.preset + " --duration 10 --size 640x480 -o film.gif"},
            .perform = performRender};
}

} // namespace chaoslab
