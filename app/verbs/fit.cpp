#include "core/fit/fit.hpp"

#include "app/data_flags.hpp"
#include "app/figure_flags.hpp"
#include "app/figure_output.hpp"
#include "app/interruption.hpp"
#include "app/terminal.hpp"
#include "core/fit/measured_series.hpp"
#include "core/io/files.hpp"
#include "core/io/fit_table.hpp"
#include "core/io/json/view_json.hpp"
#include "core/io/png_scenario.hpp"
#include "core/io/scenario_file.hpp"
#include "core/playback/replay.hpp"
#include "core/text/lists.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/fit/fit_figure.hpp"
#include "ui/theme/style.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

struct FitAsTable {};
struct FitAsScenario {};
using FitOutput = std::variant<FitAsTable, FitAsScenario, ui::FigureFormat>;

FitOutput fitOutputFor(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (namesATable(path)) {
        return FitAsTable{};
    }
    if (suffix == "chaoslab") {
        return FitAsScenario{};
    }
    for (const ui::FigureFormat format :
         {ui::FigureFormat::Png, ui::FigureFormat::Svg, ui::FigureFormat::Pdf}) {
        if (suffix == ui::suffixOf(format)) {
            return format;
        }
    }
    throw InputError(Text::tr("a fit is written as .csv, .chaoslab, .png, .svg or .pdf, not as %1")
                         .arg(inQuotes(path.toStdString())));
}

std::vector<std::string> freeKeysAsked(const Invocation& invocation, const Description& description) {
    if (!invocation.given("free")) {
        throw InputError(Text::tr("fit needs --free, with the keys that it may change"));
    }
    return transformed(invocation.list("free"), [&](const std::string& name) {
        return readingFrom("--free", [&] { return description.key(trimmed(name)).id; });
    });
}

std::vector<std::string> fittedChannelsAsked(const Invocation& invocation, const Scenario& scenario) {
    const Description description = scenario.run.describe();
    std::vector<std::string> ids;
    for (const std::string& name : invocation.list("channels")) {
        ids.push_back(readingFrom(
            "--channels", [&] { return description.channels[description.channel(trimmed(name))].id; }));
    }
    return ids.empty() ? fittableChannels(*scenario.run.system, scenario.run.values, *scenario.measurement)
                       : ids;
}

/// With DATA imported as in the window, or else with the measurement that was saved in it.
Scenario withMeasurementToFit(const Invocation& invocation, Scenario scenario,
                              const std::vector<std::string>& free, bool drawn) {
    if (!invocation.dataFile().isEmpty()) {
        const ValuesToTake wanted{true, true, invocation.keysSet(scenario.run.describe()), scenario.handout};
        MappedTable mapped = DataArgument(invocation).importFor(scenario.run, wanted, drawn);
        std::vector<std::string> held;
        for (const auto& [id, value] : mapped.values) {
            if (!mapped.armLengths.contains(id) && std::ranges::count(free, id) == 0) {
                held.push_back(id);
            }
        }
        if (!held.empty()) {
            const Text remark =
                Text::tr("the start in %1 is read from the first rows with their noise, and is not free")
                    .arg(joined(held, ", "));
            printWarning(remark);
            mapped.remark(remark);
        }
        scenario.measurement = share(std::move(mapped.measurement));
        return readingFrom(Text::tr("the model cannot start from the data").str(),
                           [&] { return withValues(scenario, mapped.values); });
    }
    if (!scenario.measurement) {
        throw InputError(Text::tr("%1 holds no measurement, so fit needs DATA as its last argument: a file "
                                  "with a measured table")
                             .arg(inQuotes(invocation.source().toStdString())));
    }
    if (const auto flag = invocation.firstGiven(dataFlags())) {
        throw InputError(
            Text::tr("--%1 needs DATA: the measurement in the source has been read already").arg(*flag));
    }
    printWarnings(scenario.measurement->remarks);
    return scenario;
}

/// `saved` says that the values are written to a scenario, where those that the fit ignores still count.
void nameIdleFitSettings(const Invocation& invocation, const FitRequest& request,
                         const Measurement& measurement, bool saved) {
    const Description description = request.system->describe(request.values);
    const Description own = request.system->describeOwn(request.values);
    const Values measured = startingState(description, measurement);
    for (const std::string& id : invocation.keysSet(description)) {
        const Key& key = description.key(id);
        if (measured.contains(id) && std::ranges::count(request.free, id) > 0) {
            warnOfNoEffect("--set " + id, Text::tr("a free starting value begins from the data"));
        } else if (!saved && key.role == KeyRole::Structure && !own.findKey(id) &&
                   key.appliesTo(request.values)) {
            warnOfNoEffect("--set " + id, Text::tr("a fit follows one copy"));
        }
    }
}

/// Its own charts stay as they are.
Scenario withResidualChartAdded(Scenario scenario) {
    std::vector<ChartSpec>& charts = scenario.view.charts;
    const std::vector<ChartSpec> ready = ui::residualCharts(scenario.run.describe(), *scenario.measurement);
    if (!ready.empty() && charts.size() < mostCharts && std::ranges::none_of(charts, &ChartSpec::residuals)) {
        charts.push_back(ready.front());
    }
    return scenario;
}

int performFit(const Invocation& invocation) {
    Scenario scenario = invocation.scenario();
    const std::vector<std::string> free = freeKeysAsked(invocation, scenario.run.describe());
    const QString path = invocation.text("output");
    const bool updatesSource =
        invocation.writesToSource() && path.endsWith(".chaoslab", Qt::CaseInsensitive) && !isPngFile(path);
    const bool toFile =
        invocation.outputFile(updatesSource ? SourceWriting::Allowed : SourceWriting::Refused).has_value();
    const FitOutput kind = toFile ? fitOutputFor(path) : FitAsTable{};
    const bool drawn = std::holds_alternative<ui::FigureFormat>(kind);
    const Dialect dialect = invocation.read("dialect", dialectNamed);
    std::optional<FigureOutput> picture;
    if (drawn) {
        picture.emplace(invocation, scenario.view.fitFigure.page,
                        ui::ExportSource{.shownSize = ui::fitFigureSize, .isSheet = true});
    } else {
        ignoreFigureFlags(invocation);
    }
    if (updatesSource && !scenario.run.edits.empty()) {
        printWarning(Text::tr("the source's edits stay in the file, but the fit takes its starting values"));
    } else if (!std::exchange(scenario.run.edits, {}).empty()) {
        printWarning(Text::tr("the source's edits are left out: a fit takes its starting values"));
    }
    const Shared<Measurement> earlier = scenario.measurement;
    scenario = withMeasurementToFit(invocation, std::move(scenario), free, drawn);
    const Measurement& measurement = *scenario.measurement;
    if (updatesSource && earlier && *earlier != measurement) {
        throw InputError(Text::tr("%1 holds the measurement %2, which this one would replace. Choose another "
                                  "name, and keep the original")
                             .arg(inQuotes(path.toStdString()), inQuotes(earlier->name)));
    }
    const FitRequest request{scenario.run.system, scenario.run.values, free,
                             fittedChannelsAsked(invocation, scenario)};
    nameIdleFitSettings(invocation, request, measurement, std::holds_alternative<FitAsScenario>(kind));

    if (picture) {
        scenario.view.fitFigure =
            picture->specAsked(scenario.view.fitFigure, ui::fitSubject(request.channels, scenario));
    }
    if (toFile) {
        checkWritable(path);
    }
    ProgressBar bar;
    FitResult result = fit(request, measurement, {}, [&](double share) { bar.show(share); });
    bar.clear();

    const auto fitted = [&] {
        return (updatesSource ? withResidualChartAdded
                              : ui::withMeasurementCharts)(withValues(scenario, result.values()));
    };
    const std::string table = fitTable(result, dialect);
    if (!toFile) {
        printText(table);
    } else if (std::holds_alternative<FitAsTable>(kind)) {
        writeUnlessInterrupted(path, QByteArray::fromStdString(table));
    } else if (picture) {
        Replay replay(fitted());
        picture->write(*ui::makeFitFigure(result, fitted(), picture->appearance()),
                       replay.goTo(measurement.duration()), fitted(), ui::toQString(Text::tr("Fit")));
    } else {
        writeUnlessInterrupted(path, scenarioToJson(fitted()));
    }
    if (!std::holds_alternative<FitAsTable>(kind)) {
        printText(table); // the file does not hold the uncertainties in full
    }
    printWarnings(result.remarks);
    return 0;
}

} // namespace

Verb fitVerb() {
    std::vector<Flag> flags = dataFlags();
    flags.insert(flags.begin(),
                 {repeatable({"free", "KEY,KEY,...",
                              Text::tr("The values to fit; starting values begin from the data")}),
                  repeatable({"channels", "A,B,...",
                              Text::tr("The channels to compare (default: all that were measured)")})});
    flags.insert(flags.end(), {outputFlag(Text::tr("A .csv, .chaoslab, .png, .svg or .pdf file to write")),
                               dialectFlag()});
    std::ranges::move(figureFlags(), std::back_inserter(flags));

    const ExampleNames names = exampleNames();
    const std::string key = names.setting.substr(0, names.setting.find('='));
    const std::string free =
        " measured.csv --free " + key + ',' + names.firstChannel + ',' + names.secondChannel;
    return {.id = "fit",
            .summary = Text::tr("Fits values to a measurement, and gives their uncertainties."),
            .data = DataUse::Optional,
            .flags = flags,
            .examples = {names.system + free, names.preset + free + " -o fitted.chaoslab"},
            .perform = performFit};
}

} // namespace chaoslab
