#include "app/figure_flags.hpp"
#include "app/figure_output.hpp"
#include "core/figures/figure_edits.hpp"
#include "core/io/sources.hpp"
#include "ui/sheets/sheet_plots.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab {
namespace {

/// The place of the one that `--number` names, or else of the first.
std::size_t sheetAsked(const Invocation& invocation, const Scenario& scenario) {
    const auto count = static_cast<double>(scenario.sheets.size());
    if (scenario.sheets.empty()) {
        throw InputError(Text::tr("%1 holds no sheet. Lay one out in the window with File → Sheets and save "
                                  "it, or give a picture of a sheet")
                             .arg(inQuotes(invocation.source().toStdString())));
    }
    if (invocation.given("number")) {
        return static_cast<std::size_t>(invocation.count("number", {1, count})) - 1;
    }
    if (count > 1) {
        printWarning(
            Text::tr("the file holds %1 sheets, and the first is drawn. Choose with --number").arg(count));
    }
    return 0;
}

int performFigure(const Invocation& invocation) {
    Warnings warnings;
    Scenario scenario = loadSource(invocation.source(), &warnings);
    printWarnings(warnings);
    const std::size_t index = sheetAsked(invocation, scenario);
    Sheet& sheet = scenario.sheets[index];
    if (!invocation.given("output")) {
        throw InputError(Text::tr("figure needs a file to write, such as -o sheet.pdf"));
    }
    const FigureOutput output(invocation, sheet.figure.page, {.shownSize = {960, 540}, .isSheet = true});
    const AngleUnit angles = output.appearance().angles;
    const bool animated = output.appearance().animated;
    if (animated && !sheet.showsRun()) {
        throw InputError(Text::tr("this sheet has only studies, so nothing on it moves"));
    }
    if (invocation.given("duration") || animated) {
        sheet.time = invocation.duration(scenario);
    }
    const Recording start(scenario);
    ui::SheetPlots plots(*scenario.run.system, {},
                         invocation.given("threads")
                             ? std::optional<unsigned>(invocation.count("threads", {1, 1024}))
                             : std::nullopt);
    const auto asked = [&] {
        const std::vector<FigureSubject> subjects =
            ui::subjectsOf(sheet, plots.plotsOf(sheet), start, angles);
        return withWholeFigure(sheet, output.specAsked(wholeFigureOf(sheet), subjects[firstPlotOf(sheet)]),
                               subjects);
    };
    asked(); // what is wrong with the flags is told before the work
    ProgressBar bar;
    while (const std::optional<double> share = plots.advance(sheet, std::chrono::milliseconds(30))) {
        bar.show(*share);
    }
    bar.clear();
    if (!plots.failure().empty()) {
        throw WorkError(Text::verbatim(plots.failure()));
    }
    sheet = asked();
    ui::SheetFigure figure(sheet, plots.plotsOf(sheet), output.appearance());
    output.writeRun(figure, scenario, sheet.showsRun() ? sheet.time : 0, ui::toQString(Text::tr("Sheet")),
                    {.sheet = index});
    for (const auto& plot : plots.plotsOf(sheet)) {
        printWarnings(plot ? plot->caveats : Warnings());
    }
    return 0;
}

} // namespace

Verb figureVerb() {
    std::vector<Flag> flags{
        {"number", "N", Text::tr("Which of the file's sheets, counting from 1 (default: 1)")},
        outputFlag(Text::tr("The file to write: .png, .svg, .pdf, .gif, .mp4, or .csv for its numbers")),
        {"duration", "TIME", Text::tr("The time shown, or the end of an animation")},
        {"threads", "N", Text::tr("How many to compute on (default: one for each core)")},
        pictureAnglesFlag(),
        dialectFlag()};
    std::ranges::move(animationFlags(), std::back_inserter(flags));
    std::ranges::move(figureFlags(), std::back_inserter(flags));
    return {.id = "figure",
            .summary = Text::tr("Draws a sheet of several figures that was laid out in the window."),
            .source = SourceUse::Saved,
            .flags = flags,
            .examples = {"project.chaoslab -o sheet.pdf",
                         "project.chaoslab --number 2 --size slide -o sheet.png"},
            .perform = performFigure};
}

} // namespace chaoslab
