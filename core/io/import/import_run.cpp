#include "core/fit/measured_series.hpp"
#include "core/io/import/mapping.hpp"

namespace chaoslab {
namespace {

Values lengthsTaken(MappedTable& mapped, const Run& model,
                    const std::function<bool(const std::string&)>& isKept) {
    const Description description = model.describe();
    const Values& seen = mapped.armLengths;
    if (seen.empty()) {
        return {};
    }
    // Without a scale, one arm is as long as the model has it.
    const auto kept = std::ranges::find_if(seen, isKept, &Values::Entry::first);
    const auto& [standard, length] = kept == seen.end() ? *seen.begin() : *kept;
    const double metres = mapped.scaled ? 1 : model.values[standard] / length;
    Values taken;
    std::vector<std::string> said;
    for (const auto& [id, each] : seen) {
        const Key& key = description.key(id);
        const double value = roundedToDigits(each * metres, 12);
        if (!isKept(id) && key.limits.contains(value) && std::abs(value / model.values[id] - 1) > 1e-9) {
            taken.set(id, value);
            said.push_back(id + " = " + withUnit(roundedNumber(value, 4), key.unit));
        }
    }
    if (mapped.scaled && !taken.empty()) {
        mapped.remark(Text::tr("the markers give %1").arg(joined(said, ", ")));
    } else if (!taken.empty()) {
        mapped.remark(Text::tr("the markers have no scale, so they give %1 only if %2 is really %3")
                          .arg(joined(said, ", "), standard,
                               withUnit(roundedNumber(model.values[standard], 4), Unit::Metre)),
                      "--scale");
    }
    return taken;
}

Values valuesTaken(MappedTable& mapped, const Run& model, const ValuesToTake& wanted) {
    const auto isKept = [&](const std::string& id) {
        return std::ranges::count(wanted.except, id) + std::ranges::count(wanted.handout.hidden, id) +
                   std::ranges::count(wanted.handout.locked, id) >
               0;
    };
    // One arm's length in proportion to a hidden one would give that away.
    const bool telling =
        !mapped.scaled && std::ranges::any_of(wanted.handout.hidden, [&](const std::string& id) {
            return mapped.armLengths.contains(id);
        });
    Values taken = wanted.lengths && !telling ? lengthsTaken(mapped, model, isKept) : Values();
    if (const Description description = model.describe();
        wanted.start && !startsLike(description, mapped.measurement, model.values)) {
        for (const auto& [id, value] : startingState(description, mapped.measurement)) {
            if (!isKept(id)) {
                taken.set(id, value);
            }
        }
    }
    return taken;
}

} // namespace

MappedTable importRun(const MeasuredFile& file, std::span<const RecordedRun> runs, const Run& model,
                      const ImportChoices& choices) {
    const RecordedRun& recorded = runs[choices.run];
    MappedTable mapped = mapTable(recorded, model, choices.map, choices.conventions);
    mapped.measurement.name = file.name;
    // The user may have picked the columns of another run.
    const bool ownColumns = std::ranges::equal(
        choices.map, recorded.columns, [](const std::string& id, bool own) { return own || id.empty(); });
    if (const std::optional<Text> others = remarkOnOtherRuns(runs, choices.run); others && ownColumns) {
        mapped.remark(*others, "--run");
    }
    mapped.values = valuesTaken(mapped, model, choices.values);
    return mapped;
}

} // namespace chaoslab
