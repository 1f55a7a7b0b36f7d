#include "core/fit/fit.hpp"

#include "app/data_flags.hpp"
#include "app/interruption.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/fit_table.hpp"
#include "core/io/scenario_file.hpp"
#include "core/run/replay.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/export/still.hpp"
#include "ui/fit/fit_figure.hpp"
#include "ui/theme/style.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

struct FitAsTable {};
struct FitAsScenario {};
using FitOutput = std::variant<FitAsTable, FitAsScenario, FigureFormat>;

FitOutput fitOutputFor(const QString& path, const QString& data) {
    if (!data.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(data)) {
        throw InputError(
            Text::tr("%1 is the measured file itself. Choose another name, and keep the original")
                .arg(inQuotes(path.toStdString())));
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (namesATable(path)) {
        return FitAsTable{};
    }
    if (suffix == "chaoslab") {
        return FitAsScenario{};
    }
    for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Svg, FigureFormat::Pdf}) {
        if (suffix == suffixOf(format)) {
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
    std::vector<std::string> ids;
    for (const std::string& name : invocation.list("free")) {
        ids.push_back(readingFrom("--free", [&] { return description.key(trimmed(name)).id; }));
    }
    return ids;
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

/// DATA, or else the one that was saved with the source.
Shared<Measurement> measurementToFit(const Invocation& invocation, const Scenario& scenario) {
    if (!invocation.dataFile().isEmpty()) {
        return share(measurementFor(invocation, scenario.run));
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
    return scenario.measurement;
}

int performFit(const Invocation& invocation) {
    Scenario scenario = invocation.scenario();
    const std::vector<std::string> free = freeKeysAsked(invocation, scenario.run.describe());
    const QString path = invocation.text("output");
    const bool toFile = invocation.given("output") && path != "-";
    const FitOutput kind = toFile ? fitOutputFor(path, invocation.dataFile()) : FitAsTable{};
    const Dialect dialect = invocation.read("dialect", dialectNamed);
    const Sheet sheet = Sheet::of(sizeAsked(invocation), {1120, 630});
    const Appearance appearance = appearanceAsked(invocation);
    if (!std::exchange(scenario.run.edits, {}).empty()) {
        printWarnings({Text::tr("the source's edits are left out: a fit takes its starting values").str()});
    }
    scenario.measurement = measurementToFit(invocation, scenario);
    const Measurement& measurement = *scenario.measurement;
    const FitRequest request{scenario.run.system, scenario.run.values, free,
                             fittedChannelsAsked(invocation, scenario)};

    if (toFile) {
        checkWritable(path);
    }
    ProgressBar bar;
    FitResult result = fit(request, measurement, {}, [&](double share) { bar.show(share); });
    bar.clear();

    const auto fitted = [&] { return withMeasurementCharts(withValues(scenario, result.values())); };
    const std::string table = fitTable(result, dialect);
    if (!toFile) {
        printText(table);
    } else if (std::holds_alternative<FitAsTable>(kind)) {
        writeUnlessInterrupted(path, QByteArray::fromStdString(table));
    } else if (const auto* format = std::get_if<FigureFormat>(&kind)) {
        invocation.application().useOffscreen();
        applyTheme(appearance.theme);
        Replay replay(fitted());
        const Still still(*makeFitFigure(result, appearance), replay.goTo(measurement.duration()), sheet,
                          *format, toQString(Text::tr("Fit")));
        writeUnlessInterrupted(path, still.encoded(fitted()));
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
    flags.insert(
        flags.begin(),
        {{"free", "KEY,KEY,...", Text::tr("The values to fit; starting values begin from the data")},
         {"channels", "A,B,...", Text::tr("The channels to compare (default: all that were measured)")}});
    flags.insert(flags.end(), {outputFlag(Text::tr("A .csv, .chaoslab, .png, .svg or .pdf file to write")),
                               dialectFlag(), sizeFlag(), themeFlag()});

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
