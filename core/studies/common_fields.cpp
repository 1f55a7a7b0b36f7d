#include "core/studies/common_fields.hpp"

#include "core/run/run.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {
namespace {

StudyField timeField(StudyDraft draft, const Text& help, StudySetting setting, Limits entered) {
    std::get<NumberValue>(setting.value).meaning = Key{.unit = Unit::Second, .limits = {0, longestRun}};
    setting.entered = Key{.unit = draft.description.timeUnit, .limits = entered};
    return {setting.id, "TIME", Text::tr("%1 (default: one that suits the system)").arg(help), {setting}};
}

WordValue::Options optionsOf(const std::vector<Choice>& choices) {
    return transformed(choices,
                       [](const Choice& choice) { return std::pair(choice.id, choice.label.str()); });
}

/// The method as it is saved, and as the form offers it.
StudySettings methodSettings(StudyDraft draft) {
    Study& study = draft.study;
    const Key* key = draft.description.findKey("method");
    const std::string word = key && study.method ? key->exactText(static_cast<int>(*study.method)) : "";
    const auto set = [draft](const std::string& text) {
        draft.study.method =
            static_cast<Method>(static_cast<int>(draft.description.key("method").parse(text)));
    };
    const auto choose = [&study, set](const std::string& id) {
        id.empty() ? study.method.reset() : set(id);
        (study.method > lastFixedStepMethod ? study.dt : study.tolerance).reset();
    };
    const auto options = [key] {
        WordValue::Options methods = optionsOf(key->choices);
        methods.emplace(methods.begin(), "", Text::tr("Automatic").str());
        return methods;
    };
    return {{"method", WordValue{word, set}},
            {"", WordValue{word, choose, options},
             key && !isVaried(study, "method") ? Text::tr("Method") : Text(), "method"}};
}

/// The step or the tolerance. The form shows the one that is `inUse`, unless it is varied.
StudySetting accuracySetting(StudyDraft draft, const std::string& id, std::optional<double>& place,
                             bool inUse) {
    const Key* key = draft.description.findKey(id);
    return {.id = id,
            .value = NumberValue{&place, NumberValue::OfKey{&id}},
            .label = key && inUse && !isVaried(draft.study, id) ? key->label : Text(),
            .beside = true,
            .whenEmpty = Text::tr("Automatic")};
}

} // namespace

std::vector<StudyField> timeFields(StudyDraft draft) {
    std::vector<StudyField> fields{
        timeField(draft, Text::tr("The time to let pass first"),
                  {"transient", NumberValue{&draft.study.transient}, Text::tr("Transient")}, nonNegative),
        timeField(draft, Text::tr("The time to study after that"),
                  {"duration", NumberValue{&draft.study.duration}, Text::tr("Duration"), "duration", true},
                  positive)};
    const Timing timing = descriptorOf(draft.study).timing;
    fields.resize(timing == Timing::Timed ? 2 : timing == Timing::OnlyTransient ? 1 : 0);
    return fields;
}

std::vector<StudyField> solverFields(StudyDraft draft) {
    if (descriptorOf(draft.study).timing != Timing::Timed) {
        return {};
    }
    static const std::string dt = "dt", tolerance = "tolerance";
    const bool stepped = suitsMethod(draft.system, draft.study, dt);
    const bool adaptive =
        isVaried(draft.study, "method") ? suitsMethod(draft.system, draft.study, tolerance) : !stepped;
    return {
        {"method", "METHOD", Text::tr("The study's own method (default: one that is accurate enough)"),
         methodSettings(draft)},
        {dt,
         "TIME",
         Text::tr("The study's own fixed step"),
         {accuracySetting(draft, dt, draft.study.dt, stepped)}},
        {.id = tolerance, .settings = {accuracySetting(draft, tolerance, draft.study.tolerance, adaptive)}}};
}

WordValue channelValue(StudyDraft draft, std::string& channel) {
    const Description& description = draft.description;
    const auto set = [&description, &channel](const std::string& id) {
        channel = description.channels[description.channel(id)].id;
    };
    const auto options = [&description, &channel] {
        WordValue::Options channels;
        for (const Channel& each : description.channels) {
            if (!each.diagnostic || each.id == channel) {
                channels.emplace_back(each.id, symbolAfterLabel(each).empty()
                                                   ? each.label.str()
                                                   : Text::tr("%1: %2").arg(each.symbol, each.label).str());
            }
        }
        return channels;
    };
    return {.word = channel, .set = set, .options = options, .isChannel = true};
}

WordValue choiceValue(const std::vector<Choice>& choices, int chosen,
                      const std::function<void(int)>& choose) {
    const auto set = [choices, choose](const std::string& text) {
        const auto found = std::ranges::find(choices, lowerCase(trimmed(text)), &Choice::id);
        if (found == choices.end()) {
            throw unknownName(Text::tr("there is no choice %1"), text, idsOf(choices));
        }
        choose(found->value);
    };
    const auto options = [choices] { return optionsOf(choices); };
    return {Key{.kind = KeyKind::Choice, .choices = choices}.exactText(chosen), set, options};
}

WordValue optionalChoiceValue(const Text& without, std::vector<Choice> choices, int chosen,
                              const std::function<void(int)>& choose) {
    choices.insert(choices.begin(), {"none", without, 0});
    const WordValue plain = choiceValue(choices, chosen, choose);
    WordValue::Options options = plain.options();
    options.front().first.clear();
    return {chosen == 0 ? "" : plain.word,
            [plain](const std::string& text) { plain.set(text.empty() ? "none" : text); },
            [options] { return options; }};
}

StudyField throughField(std::vector<Point>& through, const std::vector<std::string>& columns) {
    const auto settingsOf = [&through, &columns](std::size_t index) -> StudySettings {
        const auto ofColumn = [&](std::size_t column) {
            return NumberValue::OfChannel{column < columns.size() ? &columns[column] : nullptr};
        };
        Point& point = through[index];
        return {{"x", NumberValue{&point.x, ofColumn(0)}}, {"y", NumberValue{&point.y, ofColumn(1)}}};
    };
    return {.id = "through",
            .syntax = "X:Y",
            .help = Text::tr("Add the orbit through this point of the plot; may be repeated"),
            .list = listOf(through, settingsOf),
            .addsToList = true,
            .whenRepeated = Text::tr("it is listed each time")};
}

Key countKey(double least) {
    return {.kind = KeyKind::Whole, .limits = {.low = least}};
}

} // namespace chaoslab
