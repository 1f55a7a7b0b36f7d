#include "core/studies/structure/structure_fields.hpp"

#include "core/studies/common_fields.hpp"
#include "core/studies/structure/state_space.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

/// "x = −1:1", as the form takes it.
VariableRange parseRange(StudyDraft draft, const std::string& text, Warnings* warnings) {
    const std::vector<std::string> sides = splitAt('=', text);
    const std::vector<std::string> ends =
        sides.size() == 2 ? splitAt(':', sides[1]) : std::vector<std::string>();
    if (ends.size() != 2) {
        throw InputError(Text::tr("expected %1, but got %2").arg("KEY = FROM:TO", inQuotes(trimmed(text))));
    }
    const Channel& channel = draft.description.channels[draft.description.channel(sides[0])];
    const Key key{.id = channel.id, .unit = channel.unit, .limits = {-1e50, 1e50}};
    return {key.id, key.parse(ends[0], warnings, draft.angles), key.parse(ends[1], warnings, draft.angles)};
}

} // namespace

WordValue variableValue(StudyDraft draft, std::string& id) {
    WordValue value = channelValue(draft, id);
    value.isChannel = false;
    value.options = [draft, channels = value.options] {
        const StateSpace space(draft.system, draft.study.values);
        WordValue::Options options = channels();
        std::erase_if(options, [&](const auto& option) { return !space.find(option.first); });
        return options;
    };
    return value;
}

StudyField withinField(StudyDraft draft, std::vector<VariableRange>& within) {
    const auto settingsOf = [draft, &within](std::size_t index) -> StudySettings {
        VariableRange& range = within[index];
        const NumberValue::OfChannel ofVariable{&range.key};
        return {{"key", variableValue(draft, range.key)},
                {"from", NumberValue{&range.from, ofVariable}},
                {"to", NumberValue{&range.to, ofVariable}}};
    };
    const auto shown = [&](const VariableRange& range) {
        const auto channel = draft.description.findChannel(range.key);
        const auto end = [&](double value) {
            return roundedNumber(shownValue(value,
                                            channel ? draft.description.channels[*channel].unit : Unit::None,
                                            draft.angles),
                                 7);
        };
        return range.key + " = " + end(range.from) + ':' + end(range.to);
    };
    const auto setAll = [draft, &within](const std::string& text, Warnings* warnings) {
        within = transformed(splitAt(';', text),
                             [&](const std::string& part) { return parseRange(draft, part, warnings); });
    };
    return {.id = "within",
            .syntax = "KEY=FROM:TO",
            .help = Text::tr("The range of a variable; may be repeated (default: one that suits the system)"),
            .settings = {{.value = TextValue{joined(transformed(within, shown), "; "), setAll},
                          .label = Text::tr("Ranges"),
                          .control = "within",
                          .whenEmpty = Text::tr("variable = from:to; variable = from:to")}},
            .list = listOf(within, settingsOf),
            .idle = within.empty()};
}

void checkRanges(const System& system, const Values& values, std::span<const VariableRange> within) {
    const StateSpace space(system, values);
    for (const auto& [key, from, to] : within) {
        const Variable& variable = space[space.indexOf(key)];
        if (std::ranges::count(within, key, &VariableRange::key) > 1) {
            throw InputError(Text::tr("the range of %1 is given twice").arg(key));
        }
        const double size = std::max(std::abs(from), std::abs(to));
        if (!(to - from > 1e-12 * size + 1e-100) || size > 1e50) {
            throw InputError(
                Text::tr("the range of %1 needs two different ends within ±1e50, the lower one first")
                    .arg(key));
        }
        if (variable.turns && size > 1000) {
            throw InputError(Text::tr("the range of the angle %1 must lie within ±1000 rad").arg(key));
        }
    }
}

} // namespace chaoslab::structure
