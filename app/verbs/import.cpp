#include "app/data_flags.hpp"
#include "app/interruption.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/measured/clean_csv.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

void checkImportOutput(const QString& path, const QString& data) {
    if (!namesATable(path)) {
        throw InputError(
            Text::tr("import writes a table, so %1 should end in .csv").arg(inQuotes(path.toStdString())));
    }
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(data)) {
        throw InputError(
            Text::tr("%1 is the measured file itself. Choose another name, and keep the original")
                .arg(inQuotes(path.toStdString())));
    }
}

using CleanWriter = std::function<void(Dialect, const TextSink&, Cancellation)>;

CleanWriter readAsItIs(const Invocation& invocation) {
    std::vector<Flag> flags = dataFlags();
    flags.push_back({"set"});
    if (const auto flag = invocation.firstGiven(flags)) {
        throw InputError(
            Text::tr("--%1 needs a SOURCE in front of DATA, to say which system was measured").arg(*flag));
    }
    Warnings warnings;
    MeasuredTable table = readMeasuredTable(invocation.dataFile(), &warnings);
    printWarnings(warnings);
    return [table = std::move(table)](auto... how) { writeCleanCsv(table, how...); };
}

CleanWriter readAsChannels(const Invocation& invocation) {
    const Run run = invocation.scenario().run;
    return [measurement = measurementFor(invocation, run), run](auto... how) {
        writeCleanCsv(measurement, run.describe(), how...);
    };
}

int performImport(const Invocation& invocation) {
    const Dialect dialect = invocation.read("dialect", dialectNamed);
    const QString path = invocation.text("output");
    const bool toFile = invocation.given("output") && path != "-";
    if (toFile) {
        checkImportOutput(path, invocation.dataFile());
    }
    const CleanWriter write =
        invocation.source().isEmpty() ? readAsItIs(invocation) : readAsChannels(invocation);
    const Cancellation cancellation = toFile ? cancelOnInterrupt() : Cancellation();
    OutputFile output = toFile ? OutputFile(path) : OutputFile::standardOutput();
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
