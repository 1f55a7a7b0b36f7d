#include "core/io/scenario_file.hpp"

#include "core/io/files.hpp"
#include "core/io/json/attachments_json.hpp"
#include "core/io/json/backslashes.hpp"
#include "core/io/json/json_text.hpp"
#include "core/io/json/lesson_json.hpp"
#include "core/io/json/study_json.hpp"
#include "core/systems/registry.hpp"
#include "core/text/suggestion.hpp"

#include <QJsonDocument>

namespace chaoslab {
namespace {

/// In the order in which they are written.
const std::vector<std::string> scenarioFields{
    "format", "system",  "title",   "notes", "duration",    "values",        "edits",      "compare",
    "view",   "handout", "studies", "steps", "measurement", "other_systems", "front_study"};

void checkFormat(const JsonField& root) {
    double format = scenarioFormat;
    root.readNumber("format", format, Unit::None, {1, 1e300});
    if (format > scenarioFormat) {
        throw InputError(Text::tr("it has format %1, so it comes from a newer version of Chaos Lab; this one "
                                  "reads formats up to %2")
                             .arg(format, scenarioFormat));
    }
}

/// A field that looks like a slip is refused, since ignoring it would run another experiment than was meant.
std::string foreignFieldsOf(const JsonField& root, const Description& description, Warnings* warnings) {
    QJsonObject foreign;
    for (const auto& [name, member] : root.members()) {
        const std::string plain = lowerCase(trimmed(name));
        if (std::ranges::count(scenarioFields, plain) > 0) {
            continue;
        }
        if (description.findKey(plain)) {
            throw InputError(Text::tr("%1 belongs under \"values\"").arg(inQuotes(name)));
        }
        if (nearestName(name, scenarioFields)) {
            throw unknownName(Text::tr("there is no field %1"), name, scenarioFields);
        }
        if (warnings) {
            warn(*warnings,
                 Text::tr("the field %1 is not known; it is kept, and has no effect").arg(inQuotes(name)));
        }
        foreign[QString::fromStdString(name)] = member.value();
    }
    return foreign.isEmpty() ? "" : QJsonDocument(foreign).toJson(QJsonDocument::Compact).toStdString();
}

/// Throws WorkError if the fields pass the limit that holds for all but measurements.
void checkScenarioSize(const QByteArrayList& fields) {
    if (fields.join(",\n").size() + qsizetype{sizeof "{\n\n}\n"} > mostScenarioMegabytes << 20) {
        throw WorkError(
            Text::tr(
                "The scenario would be larger than the limit of %1 MB. Restarting the run clears its edits.")
                .arg(mostScenarioMegabytes));
    }
}

} // namespace

Scenario parseScenario(const QByteArray& bytes, Warnings* warnings) {
    if (const qint64 most =
            bytes.contains("\"measurement\"") ? mostMeasuredScenarioMegabytes : mostScenarioMegabytes;
        bytes.size() > most << 20) {
        throw InputError(Text::tr("it is larger than the limit of %1 MB").arg(most));
    }
    const JsonField root = JsonField::parse(decodeText(bytes), warnings);
    checkFormat(root);
    if (!root.find("system")) {
        throw InputError(Text::tr("this is not a scenario: the field \"system\" is missing"));
    }
    const System& system = systemNamed(root.require("system").string());
    const SetUp setUp = readSetUp(root, system, warnings);
    Scenario scenario = withSetUp({}, setUp);
    const Description description = scenario.run.describe();
    scenario.foreignFields = foreignFieldsOf(root, description, warnings);
    root.read("title", scenario.title, &JsonField::scalar);
    root.read("notes", scenario.notes, &JsonField::string);
    root.read("front_study", scenario.frontStudy, readFrontStudy, scenario.studies);
    root.read("steps", scenario.lesson, readLesson, setUp, warnings);
    if (const auto others = root.find("other_systems")) {
        if (!scenario.lesson) {
            throw others->error(Text::tr("only a lesson, with \"steps\", can have other systems"));
        }
        scenario.lesson =
            share(Lesson{.steps = scenario.lesson->steps, .setAside = readOtherSystems(*others, system)});
    }
    const Attachments attachments = readAttachments(root, system);
    scenario.handout = attachments.handout;
    scenario.measurement = attachments.measurement;
    return scenario;
}

QByteArray scenarioToJson(const Scenario& shown) {
    const Scenario scenario = atStep(shown, {});
    QByteArrayList fields{fieldJson("format", scenarioFormat),
                          fieldJson("system", QString::fromUtf8(scenario.run.system->id)),
                          fieldJson("title", QString::fromStdString(scenario.title)),
                          fieldJson("notes", QString::fromStdString(scenario.notes))};
    const QJsonObject setUp = setUpToJson(setUpOf(scenario));
    for (const char* name : {"duration", "values", "edits", "compare", "view", "studies"}) {
        if (setUp.contains(name)) {
            fields.append(fieldJson(name, setUp[name]));
        }
    }
    if (scenario.frontStudy && *scenario.frontStudy < scenario.studies.size()) {
        fields.append(fieldJson("front_study", static_cast<int>(*scenario.frontStudy)));
    }
    if (scenario.lesson) {
        fields.append(fieldJson("steps", lessonToJson(*scenario.lesson)));
    }
    const QJsonObject foreign =
        QJsonDocument::fromJson(QByteArray::fromStdString(scenario.foreignFields)).object();
    for (auto member = foreign.begin(); member != foreign.end(); ++member) {
        fields.append(fieldJson(member.key(), *member));
    }
    checkScenarioSize(fields);
    try {
        appendAttachments(fields, {scenario.run.system, scenario.handout, scenario.measurement});
        if (scenario.lesson && !scenario.lesson->setAside.empty()) {
            fields.append(otherSystemsToJson(scenario.lesson->setAside));
        }
        const QByteArray json = withPlainEscapes("{\n" + std::exchange(fields, {}).join(",\n") + "\n}\n");
        parseScenario(json);
        return json;
    } catch (const InputError& error) {
        throw WorkError(Text::tr("The scenario was not saved, because it could not be opened again: %1")
                            .arg(error.what()));
    }
}

Scenario loadScenario(const QString& path, Warnings* warnings) {
    const QByteArray bytes = readFile(path, mostMeasuredScenarioMegabytes);
    return readingFrom(path.toStdString(), [&] { return parseScenario(bytes, warnings); });
}

void saveScenario(const QString& path, const Scenario& scenario) {
    writeFile(path, scenarioToJson(scenario));
}

} // namespace chaoslab
