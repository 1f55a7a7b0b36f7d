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

/// A student's copy is written in Base64, so that a look at the file does not show its hidden values.
QByteArray sealed(const QByteArray& json, const Scenario& scenario) {
    const QByteArrayList fields{fieldJson("format", scenarioFormat),
                                fieldJson("student", QString::fromStdString(scenario.handout.student)),
                                fieldJson("sealed", QString::fromLatin1(json.toBase64()))};
    return withPlainEscapes("{\n" + fields.join(",\n") + "\n}\n");
}

JsonField unsealed(const JsonField& root, Warnings* warnings) {
    const QJsonValue seal = root.value()["sealed"];
    if (!seal.isString() || root.find("system") || root.value()["format"].toDouble() > scenarioFormat) {
        return root;
    }
    return readingFrom("sealed", [&] {
        return JsonField::parse(QString::fromUtf8(QByteArray::fromBase64(seal.toString().toLatin1())),
                                warnings);
    });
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
    const TopFields fields = topFieldsOf(
        unsealed(JsonField::parse(QString::fromUtf8(asUtf8(bytes)), warnings), warnings), scenarioFormat);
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
    for (const char* name : {"other_systems", "teacher"}) {
        if (const auto field = root.find(name); field && !scenario.lesson) {
            throw field->error(Text::tr("only a lesson, with \"steps\", can have this"));
        }
    }
    if (scenario.lesson) {
        Lesson lesson = *scenario.lesson;
        root.read("other_systems", lesson.setAside, readOtherSystems, system);
        root.read("teacher", lesson.teacher, readTeacherNote);
        scenario.lesson = share(std::move(lesson));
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
    const bool hasTeacherNote = scenario.lesson && scenario.lesson->teacher != TeacherNote();
    const bool tooNew = needsFormat2(setUp) || hasFrontStudy || hasTeacherNote ||
                        !scenario.handout.student.empty() ||
                        (scenario.measurement && !scenario.measurement->remarks.empty()) ||
                        (scenario.lesson && !scenario.lesson->setAside.empty()) ||
                        std::any_of(steps.begin(), steps.end(),
                                    [](const QJsonValue& step) { return needsFormat2(step.toObject()); });
    const int format = tooNew ? scenarioFormat : 1;

    QByteArrayList fields{fieldJson("format", format)};
    fields.append(systemFields(*scenario.run.system));
    fields.append({fieldJson("title", QString::fromStdString(scenario.title)),
                   fieldJson("notes", QString::fromStdString(scenario.notes))});
    for (const char* name :
         {"duration", "values", "edits", "compare", "view", "studies", "sheets", "beside"}) {
        if (setUp.contains(name)) {
            fields.append(fieldJson(name, setUp[name]));
        }
    }
    if (hasFrontStudy) {
        fields.append(fieldJson("front_study", static_cast<int>(*scenario.frontStudy)));
    }
    if (hasTeacherNote) {
        fields.append(fieldJson("teacher", teacherNoteToJson(scenario.lesson->teacher)));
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
        QByteArray json = withPlainEscapes("{\n" + std::exchange(fields, {}).join(",\n") + "\n}\n");
        if (!scenario.handout.student.empty()) {
            json = sealed(json, scenario);
        }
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
