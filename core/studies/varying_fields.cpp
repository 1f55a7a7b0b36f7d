#include "core/studies/varying_fields.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

std::pair<std::string, std::string> keyOption(const Key& key) {
    return {key.id, std::string(trimmed(key.label.str() + ' ' + symbolAfterLabel(key)))};
}

/// Whether another value of this key gives the study another result.
bool bearsOnStudy(StudyDraft draft, const Key& key) {
    if (key.id == "spread" || key.id == "spread_key") {
        return followsTwins(draft.study);
    }
    if (descriptorOf(draft.study).timing != Timing::Timed && isSolverKey(key.id)) {
        return false;
    }
    // The method is the study's own, not the one among its values.
    if (key.condition && key.condition->key == "method") {
        return suitsMethod(draft.system, draft.study, key.id);
    }
    return key.id != "copies" && key.id != fastCopiesId && key.appliesTo(draft.study.values);
}

WordValue::Options keysToVary(StudyDraft draft, const std::string& varied) {
    WordValue::Options keys;
    for (const Key* key : draft.description.keys()) {
        const bool steps =
            key->kind == KeyKind::Real && (key->role != KeyRole::Structure || key->id == "spread");
        if ((steps && bearsOnStudy(draft, *key)) || key->id == varied) {
            keys.push_back(keyOption(*key));
        }
    }
    if (canVaryEnergy(draft)) {
        keys.push_back(keyOption(variedKey(draft.system, draft.description, "energy")));
    }
    return keys;
}

/// The form's choice of the first or the second key. The second may be none.
StudySetting variedKeyControl(StudyDraft draft, std::vector<Variation>& vary, std::size_t index) {
    const std::string varied = index < vary.size() ? vary[index].key : "";
    const auto choose = [draft, &vary, index](const std::string& id) {
        if (id.empty()) {
            vary.resize(1);
            return;
        }
        if (index == vary.size()) { // a map has as many cases as the square of a curve's
            vary[0].count = std::min(vary[0].count, 128);
            vary.push_back({.count = vary[0].count});
        }
        vary[index] = usualVariation(draft, id, vary[index].count);
        if (auto* sweep = std::get_if<SweepStudy>(&draft.study.what);
            sweep && !isVaried(draft.study, "energy")) {
            sweep->starts.reset();
        }
        dropVariedSolverSettings(draft.study);
    };
    const auto options = [=, &vary] {
        WordValue::Options keys = keysToVary(draft, varied);
        std::erase_if(keys, [&](const auto& option) {
            return option.first != varied && std::ranges::count(vary, option.first, &Variation::key) > 0;
        });
        if (index > 0) {
            keys.emplace(keys.begin(), "", Text::tr("Nothing else").str());
        }
        return keys;
    };
    return {"", WordValue{varied, choose, options}, index > 0 ? Text::tr("And vary") : Text::tr("Vary"),
            "key" + std::to_string(index + 1)};
}

StudySetting logarithmicSetting(Variation& variation, std::size_t index) {
    const auto leaveZero = [&variation] {
        if (variation.logarithmic && variation.from <= 0 && variation.to > 0) {
            variation.from = variation.to / 100;
        }
    };
    return {.id = "log",
            .value = SwitchValue{&variation.logarithmic},
            .label =
                index == 0 ? Text::tr("Logarithmic steps") : Text::tr("Logarithmic steps of the second key"),
            .control = "log" + std::to_string(index + 1),
            .edited = leaveZero,
            .behindMore = true};
}

/// With its key spelt as the system does. The formula is checked with the study.
std::string checkedLink(const Description& description, const std::string& text) {
    const std::size_t equals = text.find('=');
    const std::string_view all = text;
    if (equals == std::string::npos || trimmed(all.substr(0, equals)).empty() ||
        trimmed(all.substr(equals + 1)).empty()) {
        throw InputError(Text::tr("expected %1, but got %2").arg("KEY = FORMULA", inQuotes(trimmed(text))));
    }
    return description.key(all.substr(0, equals)).id + " = " + std::string(trimmed(all.substr(equals + 1)));
}

/// Where the values have decimal commas, semicolons part them.
std::vector<double> parseValues(const Key& key, const std::string& text, char separator, Warnings* warnings,
                                AngleUnit angles) {
    const std::vector<std::string> parts =
        splitAt(text.find(';') == std::string::npos ? separator : ';', text);
    if (parts.empty()) {
        throw InputError(Text::tr("%1 needs at least one value").arg(key.id));
    }
    return transformed(parts, [&](const std::string& part) { return key.parse(part, warnings, angles); });
}

/// Every choice, or the present number with one on either side.
std::vector<double> usualValues(StudyDraft draft, const Key& key) {
    if (key.kind == KeyKind::Choice) {
        constexpr std::size_t most = 6;
        const bool needsAStep = key.id == "method" && isVaried(draft.study, "dt");
        std::vector<double> values;
        for (const Choice& choice : key.choices) {
            if (values.size() < most &&
                (!needsAStep || choice.value <= static_cast<int>(lastFixedStepMethod))) {
                values.push_back(choice.value);
            }
        }
        return values;
    }
    if (key.kind == KeyKind::Switch) {
        return {0, 1};
    }
    const double present = draft.study.values.find(key.id).value_or(0);
    const Variation range = usualVariation(draft, key.id, 3);
    std::vector<double> values = present != 0
                                     ? std::vector{present / 2, present, 2 * present}
                                     : std::vector{range.from, (range.from + range.to) / 2, range.to};
    std::erase_if(values, [&](double value) {
        return !key.limits.contains(value) || (key.kind == KeyKind::Whole && value != std::floor(value));
    });
    return values;
}

StudySetting eachKeyControl(StudyDraft draft) {
    const auto choose = [draft](const std::string& id) {
        draft.study.each =
            id.empty() ? EachValue()
                       : EachValue{id, usualValues(draft, variedKey(draft.system, draft.description, id))};
        dropVariedSolverSettings(draft.study);
    };
    const auto options = [draft] {
        const Description own = draft.system.describeOwn(draft.study.values);
        WordValue::Options keys{{"", Text::tr("No key").str()}};
        for (const Key* key : draft.description.keys()) {
            const bool unused = isVaried(draft.study, key->id) ||
                                (own.findKey(key->id) && whyUnused(own, draft.study, key->id));
            if (key->id == draft.study.each.key || (!unused && bearsOnStudy(draft, *key))) {
                keys.push_back(keyOption(*key));
            }
        }
        const bool choosesStarts = draft.study.kind() == StudyKind::Sweep ||
                                   (draft.study.kind() == StudyKind::Section && isOrbitFamily(draft.study));
        if (choosesStarts && canVaryEnergy(draft)) {
            keys.push_back(keyOption(variedKey(draft.system, draft.description, "energy")));
        }
        return keys;
    };
    return {.value = WordValue{draft.study.each.key, choose, options},
            .label = Text::tr("Repeat for several values of"),
            .control = "each",
            .behindMore = true};
}

StudySetting eachValuesControl(StudyDraft draft, const Key& key) {
    const char separator = decimalMark() == ',' ? ';' : ',';
    const auto shown = [&](double value) {
        return key.kind == KeyKind::Real ? roundedNumber(shownValue(value, key.unit, draft.angles), 7)
                                         : key.exactText(value);
    };
    const auto set = [draft, key, separator](const std::string& text, Warnings* warnings) {
        draft.study.each.values = parseValues(key, text, separator, warnings, draft.angles);
    };
    const Unit unit = shownUnit(key.unit, draft.angles);
    return {
        .value =
            TextValue{joined(transformed(draft.study.each.values, shown), std::string{separator, ' '}), set},
        .label = unit == Unit::None ? Text::tr("Values") : Text::tr("Values (%1)").arg(symbolOf(unit)),
        .control = "each-values",
        .behindMore = true};
}

} // namespace

bool canVaryEnergy(StudyDraft draft) {
    const std::optional<EnergySurface>& surface = draft.system.studyAids->energySurface;
    return surface && !draft.description.findKey("energy") && !surface->whyNot(draft.study.values);
}

Variation usualVariation(StudyDraft draft, const std::string& id, int count) {
    if (!draft.description.findKey(id)) {
        const EnergySurface& surface = draft.system.studyAids->energySurface.value();
        const double rest = surface.energies(draft.study.values).low;
        const double typical = surface.typical(draft.study.values) - rest;
        return {id, roundedToDigits(rest + typical / 4, 6), roundedToDigits(rest + 3 * typical, 6), count};
    }
    const Range slider = draft.description.key(id).slider;
    if (slider.empty()) {
        return {id, 0, 1, count};
    }
    // Even steps over many decades would all lie in the last.
    return {id, slider.low, slider.high, count,
            slider.low > 0 && slider.high > 500 * slider.low &&
                draft.description.key(id).kind == KeyKind::Real};
}

void dropVariedSolverSettings(Study& study) {
    if (isVaried(study, "method")) {
        study.method.reset();
    }
    if (isVaried(study, "dt")) {
        study.dt.reset();
    }
    if (isVaried(study, "tolerance")) {
        study.tolerance.reset();
    }
}

StudyField variationsField(StudyDraft draft, std::vector<Variation>& vary) {
    const auto settingsOf = [draft, &vary](std::size_t index) -> StudySettings {
        Variation& each = vary[index];
        const auto setKey = [draft, &each](const std::string& id) {
            each.key = variedKey(draft.system, draft.description, id).id;
        };
        const NumberValue::OfKey ofKey{&each.key, &draft.system};
        const std::string number = std::to_string(index + 1);
        return {variedKeyControl(draft, vary, index),
                {"key", WordValue{draft.description.keyIdFor(each.key), setKey}},
                {"from", NumberValue{&each.from, ofKey}, Text::tr("From"), "from" + number},
                {"to", NumberValue{&each.to, ofKey}, Text::tr("To"), "to" + number, true},
                {"count", NumberValue{&each.count, countKey(1)}, Text::tr("Count"), "count" + number, true},
                logarithmicSetting(each, index)};
    };
    return {.id = "vary",
            .syntax = "KEY=FROM:TO:COUNT[:log]",
            .help = Text::tr("A key to vary, both ends included; twice for a map"),
            .settings = vary.size() == 1 ? StudySettings{variedKeyControl(draft, vary, 1)} : StudySettings(),
            .list = listOf(vary, settingsOf),
            .need = Need::Always};
}

StudyField linksField(StudyDraft draft, std::vector<std::string>& links) {
    const auto settingsOf = [draft, &links](std::size_t index) -> StudySettings {
        const auto set = [draft, &link = links[index]](const std::string& text, Warnings*) {
            link = checkedLink(draft.description, text);
        };
        return {{"link", TextValue{links[index], set}}};
    };
    const auto setAll = [draft, &links](const std::string& text, Warnings*) {
        links = transformed(splitAt(';', text),
                            [&](const std::string& link) { return checkedLink(draft.description, link); });
        dropVariedSolverSettings(draft.study);
    };
    return {.id = "link",
            .syntax = "KEY=FORMULA",
            .help = Text::tr("A key that follows the varied ones; may be repeated"),
            .settings = {{.value = TextValue{joined(links, "; "), setAll},
                          .label = Text::tr("Keys that follow"),
                          .control = "links",
                          .whenEmpty = Text::tr("key = formula; key = formula"),
                          .behindMore = true}},
            .list = listOf(links, settingsOf),
            .idle = links.empty()};
}

std::vector<StudyField> eachFields(StudyDraft draft) {
    const auto read = [draft](const std::string& text, Warnings* warnings) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos || equals == 0) {
            throw InputError(Text::tr("expected %1, but got %2").arg("KEY=V1,V2,...", inQuotes(text)));
        }
        const Key key = variedKey(draft.system, draft.description, text.substr(0, equals));
        draft.study.each = {key.id,
                            parseValues(key, text.substr(equals + 1), ',', warnings, AngleUnit::Radians)};
        if (auto* section = std::get_if<SectionStudy>(&draft.study.what);
            section && !section->energy && !draft.description.findKey(key.id)) {
            section->energy = draft.study.each.values.front(); // so that it is a family, and keeps its orbits
        }
    };
    StudySettings settings{{"each", TextValue{"", read}}, eachKeyControl(draft)};
    if (const EachValue& each = draft.study.each; !each.key.empty()) {
        const Key key = variedKey(draft.system, draft.description, each.key);
        std::get<TextValue>(settings.front().value).text =
            key.id + '=' + joined(transformed(each.values, std::bind_front(exactKeyText, key)), ",");
        settings.push_back(eachValuesControl(draft, key));
    }
    return {{.id = "each",
             .syntax = "KEY=V1,V2,...",
             .help = Text::tr("Repeat the study for each of these values of a key"),
             .settings = settings,
             .onlyOnce = true}};
}

} // namespace chaoslab
