#include "app/data_flags.hpp"
#include "app/interruption.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/measured/clean_csv.hpp"
#include "core/run/settings.hpp"

namespace chaoslab {
namespace {

using CleanWriter = std::function<void(Dialect, const TextSink&, Cancellation)>;

CleanWriter readAsItIs(const Invocation& invocation) {
    std::vector<Flag> flags = meaningFlags();
    flags.insert(flags.end(), {{"set"}, {"define"}, {"equations"}});
    if (const auto flag = invocation.firstGiven(flags)) {
        throw InputError(
            Text::tr("--%1 needs a SOURCE in front of DATA, to say which system was measured").arg(*flag));
    }
    return [table = DataArgument(invocation).table()](auto... how) { writeCleanCsv(table, how...); };
}

CleanWriter readAsChannels(const Invocation& invocation) {
    const Scenario source = invocation.load();
    const Values settings = invocation.settingsFor(source.run);
    const Run run = withValues(source, settings).run;
    const DataArgument data(invocation);
    Measurement measurement = data.importFor(run).measurement;
    for (const auto& [id, value] : settings) {
        Values others = settings;
        others.erase(id);
        const Run without{run.system, completedValues(*run.system, source.run.values, others)};
        if (without.values != run.values && data.readsAlikeFor(run, without)) {
            warnOfNoEffect("--set " + id, Text::tr("the file is read in the same way without it"));
        }
    }
    return [measurement = std::move(measurement), run](auto... how) {
        writeCleanCsv(measurement, run.describe(), how...);
    };
}

int performImport(const Invocation& invocation) {
    const Dialect dialect = invocation.read("dialect", dialectNamed);
    const std::optional<QString> path = invocation.outputFile();
    if (path && !namesATable(*path)) {
        throw InputError(
            Text::tr("import writes a table, so %1 should end in .csv").arg(inQuotes(path->toStdString())));
    }
    const CleanWriter write =
        invocation.source().isEmpty() ? readAsItIs(invocation) : readAsChannels(invocation);
    const Cancellation cancellation = path ? cancelOnInterrupt() : Cancellation();
    OutputFile output = path ? OutputFile(*path) : OutputFile::standardOutput();
    write(
        dialect, [&](std::string_view rows) { output.write(rows); }, cancellation);
    output.commit();
    return 0;
}

} // namespace

Verb importVerb() {
    const ExampleNames names = exampleNames();
    std::vector<Flag> flags = dataFlags();
    flags.insert(flags.end(), {dialectFlag(),
                               outputFlag(Text::tr("A .csv file to write instead of the standard output"))});
    return {.id = "import",
            .summary =
                Text::tr("Writes a measured file as clean CSV in SI units; after a SOURCE, as its channels."),
            .source = SourceUse::Optional,
            .data = DataUse::Required,
            .flags = flags,
            .examples = {"tracker.txt -o clean.csv",
                         names.system + " sensor.csv --map " + names.firstChannel + "=Angle --zero 180deg"},
            .perform = performImport};
}

} // namespace chaoslab
