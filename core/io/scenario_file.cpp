#include "core/io/scenario_file.hpp"

#include "core/io/files.hpp"
#include "core/io/json/attachments_json.hpp"
#include "core/io/json/backslashes.hpp"
#include "core/io/json/file_format.hpp"
#include "core/io/json/json_text.hpp"
#include "core/io/json/lesson_json.hpp"
#include "core/io/json/study_json.hpp"
#include "core/io/json/system_json.hpp"

#include <QJsonDocument>

namespace chaoslab {
namespace {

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

qint64 mostMegabytesOf(const QByteArray& scenario) {
    const bool measured =
        scenario.contains("\"measurement\"") || scenario.contains("\"earlier_measurements\"");
    return measured ? mostMeasuredScenarioMegabytes : mostScenarioMegabytes;
}

Scenario parseScenario(const QByteArray& bytes, Warnings* warnings) {
    if (const qint64 most = mostMegabytesOf(bytes); bytes.size() > most << 20) {
        throw InputError(Text::tr("it is larger than the limit of %1 MB").arg(most));
    }
    const TopFields fields =
        topFieldsOf(JsonField::parse(QString::fromUtf8(asUtf8(bytes)), warnings), scenarioFormat);
    const JsonField& root = fields.known;
    if (!root.find("system")) {
        throw InputError(Text::tr("this is not a scenario: the field \"system\" is missing"));
    }
    const SystemPointer owner = readSystem(root);
    const System& system = *owner;
    const Attachments attachments = readAttachments(root, system);
    const StoredMeasurements stored{attachments.measurement, readEarlierMeasurements(root, system)};
    const SetUp setUp = readSetUp(root, system, stored, warnings);
    Scenario scenario = withSetUp({}, setUp);
    const Description description = scenario.run.describe();
    scenario.foreignFields = keptForeignFields(fields, description, warnings);
    root.read("title", scenario.title, &JsonField::scalar);
    root.read("notes", scenario.notes, &JsonField::string);
    root.read("front_study", scenario.frontStudy, readFrontStudy, scenario.studies);
    root.read("steps", scenario.lesson, readLesson, setUp, stored, warnings);
    if (const auto others = root.find("other_systems")) {
        if (!scenario.lesson) {
            throw others->error(Text::tr("only a lesson, with \"steps\", can have other systems"));
        }
        scenario.lesson =
            share(Lesson{.steps = scenario.lesson->steps, .setAside = readOtherSystems(*others, system)});
    }
    scenario.handout = attachments.handout;
    scenario.measurement = attachments.measurement;
    return scenario;
}

QByteArray scenarioToJson(const Scenario& shown) {
    const Scenario scenario = atStep(shown, {});
    StoredMeasurements stored{scenario.measurement};
    const QJsonObject setUp = setUpToJson(setUpOf(scenario), stored);
    const QJsonArray steps = scenario.lesson ? lessonToJson(*scenario.lesson, stored) : QJsonArray();
    const bool hasFrontStudy = scenario.frontStudy && *scenario.frontStudy < scenario.studies.size();
    const bool tooNew = needsFormat2(setUp) || hasFrontStudy ||
                        (scenario.measurement && !scenario.measurement->remarks.empty()) ||
                        (scenario.lesson && !scenario.lesson->setAside.empty()) ||
                        std::any_of(steps.begin(), steps.end(),
                                    [](const QJsonValue& step) { return needsFormat2(step.toObject()); });
    const int format = tooNew ? scenarioFormat : 1;

    QByteArrayList fields{fieldJson("format", format)};
    fields.append(systemFields(*scenario.run.system));
    fields.append({fieldJson("title", QString::fromStdString(scenario.title)),
                   fieldJson("notes", QString::fromStdString(scenario.notes))});
    for (const char* name : {"duration", "values", "edits", "compare", "view", "studies", "sheets"}) {
        if (setUp.contains(name)) {
            fields.append(fieldJson(name, setUp[name]));
        }
    }
    if (hasFrontStudy) {
        fields.append(fieldJson("front_study", static_cast<int>(*scenario.frontStudy)));
    }
    if (scenario.lesson) {
        fields.append(fieldJson("steps", steps));
    }
    const QJsonObject foreign =
        QJsonDocument::fromJson(QByteArray::fromStdString(scenario.foreignFields)).object();
    for (auto member = foreign.begin(); member != foreign.end(); ++member) {
        fields.append(fieldJson(foreignNameIn(format, member.key()), *member));
    }
    checkScenarioSize(fields);
    try {
        appendAttachments(fields, {scenario.run.system, scenario.handout, scenario.measurement});
        if (!stored.earlier.empty()) {
            fields.append(earlierMeasurementsToJson(stored.earlier, *scenario.run.system));
        }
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
