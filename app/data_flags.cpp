#include "app/data_flags.hpp"

#include "app/terminal.hpp"
#include "core/math/quantity_parser.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

Conventions conventionsOf(const Invocation& invocation) {
    const auto quantity = [&](const char* flag, Unit unit, Limits limits) {
        return invocation.given(flag) ? std::optional(invocation.quantity(flag, unit, limits)) : std::nullopt;
    };
    const auto isSecond = [&](const char* flag, const char* first, const char* second) {
        return invocation.given(flag) ? std::optional(invocation.choice(flag, {first, second}) == 1)
                                      : std::nullopt;
    };
    Conventions conventions{
        .frameRate = quantity("frame-rate", Unit::None, positive),
        .timeUnit =
            invocation.given("time-unit")
                ? std::optional(invocation.choice("time-unit", {bareTimeUnits.begin(), bareTimeUnits.end()}))
                : std::nullopt,
        .from = quantity("from", Unit::Second, nonNegative),
        .to = quantity("to", Unit::Second, nonNegative),
        .angleUnit = invocation.given("angles") ? std::optional(invocation.angles()) : std::nullopt,
        .angleZero = quantity("zero", Unit::Radian, {}),
        .reversed = isSecond("sense", "same", "opposite").value_or(false),
        .relative = isSecond("relative", "no", "yes").value_or(false),
        .wrapped = isSecond("wrapped", "no", "yes"),
        .scale = quantity("scale", Unit::None, positive),
        .downwards = isSecond("y-axis", "up", "down"),
        .anglesFromMarkers = isSecond("markers", "positions", "angles"),
        .confidence = quantity("confidence", Unit::None, {0, 1})};
    if (invocation.given("origin")) {
        invocation.read("origin", [&](const std::string& text) {
            const std::size_t colon = text.find(':');
            if (colon == std::string::npos) {
                throw InputError(Text::tr("expected X:Y, but got %1").arg(inQuotes(text)));
            }
            conventions.originX = parseQuantity(text.substr(0, colon), Unit::Metre);
            conventions.originY = parseQuantity(text.substr(colon + 1), Unit::Metre);
        });
    }
    return conventions;
}

InputError errorFor(const ImportDoubt& doubt) {
    const auto& [first, second] = doubt.readings;
    return InputError(Text::tr("%1. Give %2 if %3, or %4 if %5")
                          .arg(doubt.question, first.flags, first.meaning, second.flags, second.meaning));
}

Text withFlagToSee(const std::string& remark, const std::string& flag) {
    return flag.empty() ? Text::verbatim(remark) : Text::tr("%1 (see %2)").arg(remark, flag);
}

} // namespace

std::vector<Flag> excerptFlags() {
    return {{"run", "N", Text::tr("Which of the file's runs, tracks or sheets, counted from 1")},
            {"from", "TIME", Text::tr("The first row to use, by the file's time from its first row")},
            {"to", "TIME", Text::tr("The last row to use, by the same time")}};
}

std::vector<Flag> meaningFlags() {
    return {
        repeatable({"map", "CHANNEL=COLUMN",
                    Text::tr("Take a channel, or t, from a column's name or number; may be repeated")}),
        {"frame-rate", "N", Text::tr("Frames or rows a second; it overrules the file's own times")},
        {"time-unit", joined(std::vector<std::string>(bareTimeUnits.begin(), bareTimeUnits.end()), "|"),
         Text::tr("The unit of times for which the file gives none")},
        {"angles", "radians|degrees", Text::tr("The unit of angles for which the file gives none")},
        {"zero", "ANGLE", Text::tr("What the file reads where the model's angle is 0")},
        {"sense", "same|opposite", Text::tr("Which way the file's angles grow, compared with the model's")},
        {"relative", "yes|no", Text::tr("Whether each arm's angle is from the arm before it")},
        {"wrapped", "yes|no", Text::tr("Whether angles jump back after a full turn")},
        {"scale", "N", Text::tr("How many of the file's units of length, such as pixels, make a metre")},
        {"origin", "X:Y", Text::tr("Where the pivot or the model's origin is among the file's positions")},
        {"y-axis", "up|down", Text::tr("Which way the file's y grows")},
        {"markers", "angles|positions", Text::tr("What markers on arms are taken as")},
        {"confidence", "N", Text::tr("The least confidence, from 0 to 1, at which a tracker's mark is used"),
         exactNumber(usualConfidence)}};
}

std::vector<Flag> dataFlags() {
    std::vector<Flag> flags = excerptFlags();
    std::ranges::move(meaningFlags(), std::back_inserter(flags));
    return flags;
}

DataArgument::DataArgument(const Invocation& invocation)
    : invocation_(invocation), asked_(conventionsOf(invocation)) {
    ProgressBar bar;
    file_ = readMeasuredFile(invocation.dataFile(), {.progress = [&](double share) { bar.show(share); }});
}

std::size_t DataArgument::runAmong(std::span<const RecordedRun> runs) const {
    const std::size_t run =
        invocation_.given("run") ? std::size_t(invocation_.count("run", {1, 1e9}) - 1) : likeliestRun(runs);
    if (run >= runs.size()) {
        throw InputError(Text::tr("there is no run %1: the last is number %2").arg(run + 1, runs.size()));
    }
    if (const std::optional<InputError>& fault = runs[run].table->fault) {
        throw InputError(*fault);
    }
    return run;
}

MeasuredTable DataArgument::table() const {
    return readingFrom(invocation_.dataFile().toStdString(), [&] {
        std::vector<RecordedRun> runs =
            invocation_.given("run") ? recordedRuns(file_, nullptr) : wholeTables(file_);
        const std::size_t run = runAmong(runs);
        printWarnings(runs[run].table->remarks);
        if (const auto others = remarkOnOtherRuns(runs, run); others && !invocation_.given("run")) {
            printWarning(withFlagToSee(others->str(), "--run"));
        }
        const Range span{asked_.from.value_or(0), asked_.to.value_or(infinity)};
        return excerptOf(runs[run], asked_.from || asked_.to ? std::optional(span) : std::nullopt);
    });
}

MappedTable DataArgument::mappedFor(const Run& model, const ValuesToTake& wanted, Warnings& warnings) const {
    const std::vector<std::string> pairs = transformed(invocation_.texts("map"), &QString::toStdString);
    return readingFrom(invocation_.dataFile().toStdString(), [&] {
        const std::vector<RecordedRun> runs = recordedRuns(file_, &model);
        const std::size_t number = runAmong(runs);
        const RecordedRun& run = runs[number];
        warnings = run.table->remarks;
        const ColumnMap map = mapColumns(*run.table, model, run.guessed, run.columns, pairs, &warnings);
        MappedTable mapped = importRun(file_, runs, model, {number, map, asked_, wanted});
        if (!mapped.doubts.empty()) {
            throw errorFor(mapped.doubts.front());
        }
        for (const auto& [remark, flag] : mapped.remarks) {
            if (flag != "--run" || !invocation_.given("run")) {
                warn(warnings, withFlagToSee(remark, flag));
            }
        }
        return mapped;
    });
}

MappedTable DataArgument::importFor(const Run& model, const ValuesToTake& wanted,
                                    bool anglesServeElsewhere) const {
    Warnings warnings;
    MappedTable mapped;
    try {
        mapped = mappedFor(model, wanted, warnings);
    } catch (const InputError&) {
        printWarnings(warnings); // a column that was left out may be the cause
        throw;
    }
    printWarnings(warnings);
    warnOfRepeats("map", channelIdsIn(invocation_.texts("map"), {.channels = targetsOf(model)}),
                  Text::tr("the last one counts"));

    const Conventions& applied = mapped.conventions;
    const Description description = model.describe();
    const bool turns = std::ranges::any_of(mapped.measurement.channels, [&](const MeasuredChannel& channel) {
        return hasSense(description.channels[description.channel(channel.id)].unit);
    });
    const std::initializer_list<std::pair<const char*, bool>> flagsWithEffect{
        {"time-unit", applied.timeUnit.has_value()},
        {"confidence", applied.confidence.has_value()},
        {"angles", applied.angleUnit || anglesServeElsewhere},
        {"zero", applied.angleZero.has_value()},
        {"sense", turns},
        {"relative", applied.relative == asked_.relative},
        {"wrapped", applied.wrapped.has_value()},
        {"scale", applied.scale.has_value()},
        {"origin", applied.originX || applied.originY},
        {"y-axis", applied.downwards.has_value()},
        {"markers", applied.anglesFromMarkers.has_value()}};
    for (const auto& [flag, bears] : flagsWithEffect) {
        if (!bears) {
            invocation_.ignore({flag}, Text::tr("none of the columns that are read needs it"));
        }
    }
    return mapped;
}

bool DataArgument::readsAlikeFor(const Run& one, const Run& other) const {
    Warnings first, second;
    try {
        return mappedFor(one, {}, first).measurement == mappedFor(other, {}, second).measurement &&
               first == second;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace chaoslab
