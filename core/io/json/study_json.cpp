#include "core/io/json/study_json.hpp"

#include "core/io/json/figure_json.hpp"
#include "core/io/json/run_json.hpp"
#include "core/run/settings.hpp"
#include "core/studies/common_fields.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/varying_fields.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {
namespace {

/// The number of a setting that holds a value of a key, which is saved as the run's values are; else null.
const NumberValue* keyValueIn(const StudySetting& setting) {
    const auto* number = std::get_if<NumberValue>(&setting.value);
    return number && std::holds_alternative<NumberValue::OfKey>(number->meaning) ? number : nullptr;
}

void readStudyField(const JsonField& object, const StudyField& field, const Description& description,
                    Warnings* warnings) {
    const auto read = [&](const JsonField& member, const StudySetting& setting) {
        // Any other angle is saved bare, however many turns it has, and so must not be queried.
        const bool queried = keyValueIn(setting) || std::holds_alternative<TextValue>(setting.value);
        setting.read(description, member.scalar(), member.path(), queried ? warnings : nullptr);
    };
    bool needed = field.need != Need::Optional;
    const auto find = [&](const std::string& id) {
        return std::exchange(needed, false) ? object.require(id.c_str()) : object.find(id.c_str());
    };
    if (!field.list) {
        for (const StudySetting& setting : field.nextItem()) {
            if (const auto member = find(setting.id)) {
                read(*member, setting);
            }
        }
    } else if (const auto list = find(field.id)) {
        for (const JsonField& item : list->items()) {
            const StudySettings settings = field.nextItem();
            if (settings.size() > 1) {
                item.allowOnly(idsOf(settings));
            }
            for (const StudySetting& setting : settings) {
                if (!std::holds_alternative<SwitchValue>(setting.value) || item.find(setting.id.c_str())) {
                    read(settings.size() > 1 ? item.require(setting.id.c_str()) : item, setting);
                }
            }
        }
    }
}

/// Undefined if it is unset, and so left out of an object.
QJsonValue settingToJson(const StudySetting& setting, const Description& description) {
    const std::string text = setting.exactText(description);
    if (text.empty()) {
        return QJsonValue::Undefined;
    }
    if (std::holds_alternative<SwitchValue>(setting.value)) {
        return true;
    }
    const auto* number = std::get_if<NumberValue>(&setting.value);
    if (!number) {
        return QString::fromStdString(text);
    }
    if (const std::string id = number->key(description).id; keyValueIn(setting) && description.findKey(id)) {
        return valuesToJson({{id, *number->get()}}, description).value(id.c_str());
    }
    return *number->get();
}

void writeStudyField(QJsonObject& object, const StudyField& field, const Description& description) {
    QJsonArray list;
    for (const StudySettings& settings : field.items()) {
        QJsonObject item;
        for (const StudySetting& setting : settings) {
            (field.list ? item : object).insert(setting.id.c_str(), settingToJson(setting, description));
        }
        list.append(settings.size() > 1 ? item : item.value(settings.front().id.c_str()));
    }
    if (field.list) {
        object[field.id.c_str()] = list;
    }
}

StudyField wholeField(StudyDraft draft) {
    StudyField field = variationsField(draft, draft.study.zoom.value().whole);
    field.id = "whole";
    field.need = Need::Optional;
    return field;
}

void readZoom(const JsonField& field, StudyDraft draft, Warnings* warnings) {
    field.allowOnly({"x", "y", "whole"});
    draft.study.zoom = StudyZoom{{readRange(field.require("x")), readRange(field.require("y"))}};
    readStudyField(field, wholeField(draft), draft.description, warnings);
    readingFrom(field.path(), [&] { checkStudy(draft.system, unzoomed(draft.study)); });
}

AnyStudy readStudyKind(const JsonField& field) {
    const std::vector<Study> blanks = blankStudies();
    const auto ids = transformed(blanks, [](const Study& blank) { return descriptorOf(blank).id; });
    return blanks[field.oneOf(ids)].what;
}

/// The members that a study of this kind may have.
std::vector<std::string> memberNames(StudyDraft draft) {
    std::vector<std::string> names{"kind", "values"};
    const auto add = [&](const std::vector<StudyField>& fields) {
        for (const StudyField& field : fields) {
            std::ranges::copy(field.list ? std::vector{field.id} : idsOf(field.nextItem()),
                              std::back_inserter(names));
        }
    };
    add(timeFields(draft));
    add(solverFields(draft));
    add(eachFields(draft));
    names.insert(names.end(), {"zoom", "figure"});
    if (descriptorOf(draft.study).takesData) {
        names.emplace_back("data");
    }
    add(ownFields(draft));
    return names;
}

} // namespace

Study readStudy(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                Warnings* warnings) {
    const System& system = *main.system;
    Study study{.values = main.values};
    if (const auto values = field.find("values")) {
        // A saved study lists every value it has: one without a default that it does not list was unset.
        const Values own = readValues(*values, system, main.values, warnings);
        const Values alone = completedValues(system, own, {});
        study.values = alone == own ? own : completedValues(system, main.values, own);
    }
    const Description description = system.describe(study.values);
    const StudyDraft draft{system, description, study};
    study.what = readStudyKind(field.require("kind"));
    field.allowOnly(memberNames(draft));
    for (const StudyField& each : allFields(draft)) {
        readStudyField(field, each, description, warnings);
    }
    if (const auto data = field.find("data")) {
        study.data = stored.named(*data);
        if (!field.find("duration") && study.data->duration() > study.transient) {
            study.duration = study.data->duration() - study.transient;
        }
    }
    readingFrom(field.path(), [&] { checkStudy(system, study); });
    if (const auto zoom = field.find("zoom")) {
        readZoom(*zoom, draft, warnings);
    }
    field.read("figure", study.figure, readFigure);
    return study;
}

QJsonObject studyToJson(const System& system, Study study, StoredMeasurements& stored) {
    const Description description = system.describe(study.values);
    const StudyDraft draft{system, description, study};
    QJsonObject json{{"kind", descriptorOf(study).id.c_str()},
                     {"values", valuesToJson(study.values, description)},
                     {"figure", figureToJson(study.figure)}};
    for (const StudyField& field : allFields(draft)) {
        if (!field.idle) {
            writeStudyField(json, field, description);
        }
    }
    if (study.data) {
        json["data"] = stored.nameFor(study.data);
    }
    if (study.zoom) {
        const auto& [x, y] = study.zoom->region;
        QJsonObject zoom{{"x", QJsonArray{x.low, x.high}}, {"y", QJsonArray{y.low, y.high}}};
        if (!study.zoom->whole.empty()) {
            writeStudyField(zoom, wholeField(draft), description);
        }
        json["zoom"] = zoom;
    }
    return json;
}

std::vector<Study> readStudies(const JsonField& field, const Run& main, const StoredMeasurements& stored,
                               Warnings* warnings) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostStudies) {
        throw field.error(Text::tr("there may be at most %1 studies").arg(double{mostStudies}));
    }
    return transformed(items, [&](const JsonField& item) { return readStudy(item, main, stored, warnings); });
}

std::size_t readFrontStudy(const JsonField& field, std::span<const Study> studies) {
    if (studies.empty()) {
        throw field.error(Text::tr("there are no studies"));
    }
    const double place = field.number(Unit::None, {0, static_cast<double>(studies.size() - 1)});
    if (place != std::floor(place) || field.scalar().find(',') != std::string::npos) {
        throw field.error(Text::tr("expected a whole number"));
    }
    return static_cast<std::size_t>(place);
}

QJsonArray studiesToJson(const System& system, std::span<const Study> studies, StoredMeasurements& stored) {
    QJsonArray json;
    for (const Study& study : studies) {
        json.append(studyToJson(system, study, stored));
    }
    return json;
}

} // namespace chaoslab
