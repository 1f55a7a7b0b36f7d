#include "core/io/json/file_format.hpp"

#include "core/io/catalogue.hpp"
#include "core/io/json/json_text.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/suggestion.hpp"

#include <QJsonDocument>

namespace chaoslab {
namespace {

/// Files of format 1 were written with the last two as well, for a time.
const std::vector<std::string> fieldsOfFormat1{
    "format", "system",  "title",   "notes", "duration",    "values",        "edits",      "compare",
    "view",   "handout", "studies", "steps", "measurement", "other_systems", "front_study"};

const std::vector<std::string> fieldsNewInFormat2{"equations", "define", "earlier_measurements",
                                                  "sheets",    "beside", "teacher"};

bool isAmongFields(const std::string& name, std::span<const std::string> fields) {
    return std::ranges::count(fields, lowerCase(trimmed(name))) > 0;
}

bool isTyped(const JsonField& root) {
    const auto system = root.find("system");
    return system && (lowerCase(trimmed(system->string())) == typedSystemId || isLibraryId(system->string()));
}

/// A file that does not state its format may be an old one, whose `define` meant something else.
bool listsFormulas(const JsonField& root) {
    const auto define = root.find("define");
    const QJsonValue value = define ? define->value() : QJsonValue();
    return (value.isArray() ? value[0] : value).toString().contains('=');
}

bool holdsAnyOf(const JsonField& root, const char* field, const QStringList& members) {
    return std::ranges::any_of(
        members, [&](const QString& name) { return root.value()[field].toObject().contains(name); });
}

/// Whether it has only the kinds, members and measures that version 1.0 knew.
bool isStudyOfFormat1(const QJsonValue& study) {
    static const QStringList kinds{"sweep", "lyapunov", "section", "spectrum", "return-map"},
        members{"kind",    "values", "transient", "duration", "method", "dt",     "vary",   "measure",
                "channel", "value",  "direction", "columns",  "energy", "orbits", "through"},
        measures{"flip-time", "lyapunov", "reversals", "period", "max", "mean", "final", "peaks", "strobe"};
    const QString measure = study["measure"].toString(measures.front());
    const QJsonArray vary = study["vary"].toArray();
    return kinds.contains(study["kind"].toString()) &&
           std::ranges::all_of(study.toObject().keys(),
                               [](const QString& name) { return members.contains(name); }) &&
           measures.contains(measure.section(':', 0, 0)) && !measure.contains(',') &&
           std::none_of(vary.begin(), vary.end(), [](const QJsonValue& variation) {
               return variation["log"].toBool() || variation["key"] == "energy";
           });
}

} // namespace

TopFields topFieldsOf(const JsonField& root, int newestFormat) {
    std::optional<double> stated;
    root.readNumber("format", stated, Unit::None, {1, 1e300});
    if (stated > newestFormat) {
        throw InputError(Text::tr("it has format %1, so it comes from a newer version of Chaos Lab; this one "
                                  "reads formats up to %2")
                             .arg(*stated, newestFormat));
    }
    const bool second =
        isTyped(root) || (stated ? *stated >= 2
                                 : listsFormulas(root) || root.find("equations") ||
                                       root.value()["sheets"][0]["panels"].isArray() ||
                                       holdsAnyOf(root, "beside", {"system", "values"}) ||
                                       holdsAnyOf(root, "teacher", {"minutes", "misconception", "advice"}));
    QJsonObject known;
    std::vector<std::pair<std::string, JsonField>> foreign;
    for (const auto& [name, member] : root.members()) {
        if (isAmongFields(name, fieldsOfFormat1) || (second && isAmongFields(name, fieldsNewInFormat2))) {
            known[QString::fromStdString(name)] = member.value();
        } else {
            foreign.emplace_back(name, member);
        }
    }
    return {JsonField(known), std::move(foreign), second ? 2 : 1};
}

std::string keptForeignFields(const TopFields& fields, const Description& description, Warnings* warnings) {
    std::vector<std::string> names = fieldsOfFormat1;
    if (fields.format >= 2) {
        names.insert(names.end(), fieldsNewInFormat2.begin(), fieldsNewInFormat2.end());
    }
    QJsonObject kept;
    for (const auto& [name, member] : fields.foreign) {
        if (description.findKey(description.keyIdFor(name))) {
            throw InputError(Text::tr("%1 belongs under \"values\"").arg(inQuotes(name)));
        }
        const bool isNewer = isAmongFields(name, fieldsNewInFormat2);
        if (!isNewer && nearestName(name, names)) {
            throw unknownName(Text::tr("there is no field %1"), name, names);
        }
        if (warnings) {
            warn(*warnings,
                 (isNewer ? Text::tr("the field %1 is not known in format 1; it is kept, and has no effect")
                          : Text::tr("the field %1 is not known; it is kept, and has no effect"))
                     .arg(inQuotes(name)));
        }
        kept[QString::fromStdString(name)] = member.value();
    }
    return kept.isEmpty() ? "" : QJsonDocument(kept).toJson(QJsonDocument::Compact).toStdString();
}

bool needsFormat2(const QJsonObject& setUpOrStep) {
    const QJsonArray studies = setUpOrStep["studies"].toArray();
    const bool newInStudy = !std::all_of(studies.begin(), studies.end(), isStudyOfFormat1);
    const QJsonArray charts = setUpOrStep["view"]["charts"].toArray();
    const bool newInChart = std::any_of(charts.begin(), charts.end(), [](const QJsonValue& value) {
        const QJsonObject chart = value.toObject();
        return chart.contains("equilibria") || chart.contains("portrait") || chart.contains("through") ||
               chart.contains("figure");
    });
    const QJsonObject view = setUpOrStep["view"].toObject();
    const bool newFigure = view.contains("figure") || view.contains("fit_figure") ||
                           setUpOrStep.contains("sheets") || view["camera"].toObject().contains("pan");
    return newInStudy || newInChart || newFigure || setUpOrStep.contains("equations") ||
           setUpOrStep.contains("define") || setUpOrStep.contains("tried") ||
           setUpOrStep.contains("beside") || setUpOrStep.contains("figure_first") ||
           compactJson(setUpOrStep).contains(R"("method":"rosenbrock")") ||
           (setUpOrStep.contains("setup") && needsFormat2(setUpOrStep["setup"].toObject()));
}

QString foreignNameIn(int format, const QString& name) {
    return format >= 2 && nearestName(name.toStdString(), fieldsNewInFormat2) ? "from_format_1_" + name
                                                                              : name;
}

} // namespace chaoslab
