#include "core/io/json/study_json.hpp"

#include "core/io/json/run_json.hpp"
#include "core/io/study_words.hpp"
#include "core/run/settings.hpp"
#include "core/studies/section/section.hpp"
#include "core/studies/study_choices.hpp"
#include "core/studies/study_job.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {
namespace study_json {
namespace {

constexpr Range anyNumber{-1e12, 1e12};

/// Runs `read` on the field's text, and names the field in any error.
decltype(auto) readText(const JsonField& field, const auto& read) {
    const std::string text = field.scalar();
    return readingFrom(field.path(), [&]() -> decltype(auto) { return read(text); });
}

const Channel& readChannel(const JsonField& field, const Description& description) {
    return description
        .channels[readText(field, [&](const std::string& id) { return description.channel(id); })];
}

double readValueOf(const Key& key, const JsonField& field, Warnings* warnings) {
    return readText(field, [&](const std::string& text) { return key.parse(text, warnings); });
}

int readCount(const JsonField& field, Range allowed) {
    const double count = field.number(Unit::None, allowed);
    if (count != std::floor(count) || field.scalar().find(',') != std::string::npos) {
        throw field.error(Text::tr("expected a whole number"));
    }
    return static_cast<int>(count);
}

std::vector<JsonField> itemsOf(const JsonField& field, const char* name) {
    const auto list = field.find(name);
    return list ? list->items() : std::vector<JsonField>{};
}

std::vector<Variation> readVariations(const JsonField& field, const Description& description,
                                      Warnings* warnings) {
    std::vector<Variation> vary;
    for (const JsonField& item : field.items()) {
        item.allowOnly({"key", "from", "to", "count"});
        const Key& key =
            *readText(item.require("key"), [&](const std::string& id) { return &description.key(id); });
        vary.push_back({key.id, readValueOf(key, item.require("from"), warnings),
                        readValueOf(key, item.require("to"), warnings),
                        readCount(item.require("count"), {1, 1e9})});
    }
    return vary;
}

SweepStudy readSweep(const JsonField& field, const Description& description, Warnings* warnings) {
    return {readVariations(field.require("vary"), description, warnings),
            readText(field.require("measure"),
                     [&](const std::string& text) { return parseMeasure(description, text); })};
}

SectionStudy readSection(const JsonField& field, const Description& description) {
    const Channel& plane = readChannel(field.require("channel"), description);
    SectionStudy section{plane.id};
    if (const auto value = field.find("value")) {
        section.value = value->number(plane.unit, anyNumber);
    }
    if (const auto direction = field.find("direction")) {
        section.direction = static_cast<Crossing>(direction->oneOf(crossingWords));
    }
    std::vector<Unit> units;
    for (const JsonField& item : itemsOf(field, "columns")) {
        const Channel& column = readChannel(item, description);
        section.columns.push_back(column.id);
        units.push_back(column.unit);
    }
    units.resize(2, Unit::None);
    if (const auto energy = field.find("energy")) {
        section.energy = energy->number(Unit::Joule, {-1e60, 1e60});
    }
    if (const auto orbits = field.find("orbits")) {
        section.orbits = readCount(*orbits, {0, mostOrbits});
    }
    for (const JsonField& item : itemsOf(field, "through")) {
        item.allowOnly({"x", "y"});
        section.through.push_back(
            {item.require("x").number(units[0], anyNumber), item.require("y").number(units[1], anyNumber)});
    }
    return section;
}

/// Refuses the fields that neither every study nor this kind has.
template <class... Names>
void allowFields(const JsonField& field, Names... own) {
    field.allowOnly({"kind", "values", "transient", "duration", "method", "dt", "tolerance", "zoom", own...});
}

decltype(Study::what) readWhat(const JsonField& field, const Description& description, Warnings* warnings) {
    const auto kind = static_cast<StudyKind>(field.require("kind").oneOf(studyVerbs));
    if (kind == StudyKind::Sweep) {
        allowFields(field, "vary", "measure");
        return readSweep(field, description, warnings);
    }
    if (kind == StudyKind::Section) {
        allowFields(field, "channel", "value", "direction", "columns", "energy", "orbits", "through");
        return readSection(field, description);
    }
    if (kind == StudyKind::Lyapunov) {
        allowFields(field);
        return LyapunovStudy{};
    }
    allowFields(field, "channel");
    const std::string& channel = readChannel(field.require("channel"), description).id;
    if (kind == StudyKind::Spectrum) {
        return SpectrumStudy{channel};
    }
    return ReturnMapStudy{channel};
}

Range readZoomRange(const JsonField& field) {
    const std::vector<JsonField> ends = field.items();
    if (ends.size() == 2) {
        const Range range{ends[0].number(Unit::None, StudyRegion::bounds),
                          ends[1].number(Unit::None, StudyRegion::bounds)};
        if (range.length() > 0) {
            return range;
        }
    }
    throw field.error(Text::tr("expected two numbers, the lower one first"));
}

StudyZoom readZoom(const JsonField& field, const Description& description, Warnings* warnings) {
    field.allowOnly({"x", "y", "whole"});
    StudyZoom zoom{{readZoomRange(field.require("x")), readZoomRange(field.require("y"))}};
    if (const auto whole = field.find("whole")) {
        zoom.whole = readVariations(*whole, description, warnings);
    }
    return zoom;
}

Study readStudy(const JsonField& field, const Run& main, Warnings* warnings) {
    const System& system = *main.system;
    Study study{.values = main.values};
    if (const auto values = field.find("values")) {
        // A saved study lists every value it has: one without a default that it does not list was unset.
        const Values own = readValues(*values, system, main.values, warnings);
        const Values alone = completedValues(system, own, {});
        study.values = alone == own ? own : completedValues(system, main.values, own);
    }
    const Description description = system.describe(study.values);
    study.what = readWhat(field, description, warnings);
    if (const auto transient = field.find("transient")) {
        study.transient = transient->number(Unit::Second, {0, longestRun});
    }
    if (const auto duration = field.find("duration")) {
        study.duration = duration->number(Unit::Second, {0, longestRun});
    }
    const auto solverSetting = [&](const char* id) -> std::optional<double> {
        const auto setting = field.find(id);
        if (!setting) {
            return std::nullopt;
        }
        return readText(*setting, [&](const std::string& text) { return description.key(id).parse(text); });
    };
    if (const auto method = solverSetting("method")) {
        study.method = static_cast<Method>(static_cast<int>(*method));
    }
    study.dt = solverSetting("dt");
    study.tolerance = solverSetting("tolerance");
    readingFrom(field.path(), [&] { checkStudy(system, study); });
    if (const auto zoom = field.find("zoom")) {
        study.zoom = readZoom(*zoom, description, warnings);
        readingFrom(zoom->path(), [&] { checkStudy(system, unzoomed(study)); });
    }
    return study;
}

QJsonArray toJson(std::span<const Variation> variations, const Description& description) {
    QJsonArray vary;
    for (const Variation& variation : variations) {
        const std::string& id = description.key(variation.key).id;
        const auto end = [&](double value) {
            return valuesToJson({{id, value}}, description).value(id.c_str());
        };
        vary.append(QJsonObject{{"key", id.c_str()},
                                {"from", end(variation.from)},
                                {"to", end(variation.to)},
                                {"count", variation.count}});
    }
    return vary;
}

QJsonObject toJson(const StudyZoom& zoom, const Description& description) {
    const auto& [x, y] = zoom.region;
    QJsonObject json{{"x", QJsonArray{x.low, x.high}}, {"y", QJsonArray{y.low, y.high}}};
    if (!zoom.whole.empty()) {
        json["whole"] = toJson(zoom.whole, description);
    }
    return json;
}

void write(const SweepStudy& sweep, const Description& description, QJsonObject& json) {
    json["vary"] = toJson(sweep.vary, description);
    json["measure"] = measureText(sweep.measure).c_str();
}

void write(const SectionStudy& section, const Description& /*description*/, QJsonObject& json) {
    json["channel"] = section.channel.c_str();
    json["value"] = section.value;
    json["direction"] = crossingWords.at(static_cast<std::size_t>(section.direction)).c_str();
    QJsonArray columns, through;
    for (const std::string& column : section.columns) {
        columns.append(column.c_str());
    }
    for (const Point point : section.through) {
        through.append(QJsonObject{{"x", point.x}, {"y", point.y}});
    }
    json["columns"] = columns;
    if (section.energy) {
        json["energy"] = *section.energy;
        json["orbits"] = section.orbits;
        json["through"] = through;
    }
}

template <class OfAChannel>
void write(const OfAChannel& what, const Description& /*description*/, QJsonObject& json) {
    json["channel"] = what.channel.c_str();
}

void write(const LyapunovStudy& /*what*/, const Description& /*description*/, QJsonObject& /*json*/) {}

QJsonObject toJson(const System& system, const Study& study) {
    const Description description = system.describe(study.values);
    QJsonObject json{{"kind", studyVerbs.at(study.what.index()).c_str()},
                     {"values", valuesToJson(study.values, description)},
                     {"transient", study.transient},
                     {"duration", study.duration}};
    if (study.method) {
        json["method"] = description.key("method").exactText(static_cast<int>(*study.method)).c_str();
    }
    if (study.dt) {
        json["dt"] = *study.dt;
    }
    if (study.tolerance) {
        json["tolerance"] = *study.tolerance;
    }
    if (study.zoom) {
        json["zoom"] = toJson(*study.zoom, description);
    }
    std::visit([&](const auto& what) { write(what, description, json); }, study.what);
    return json;
}

} // namespace
} // namespace study_json

std::vector<Study> readStudies(const JsonField& field, const Run& main, Warnings* warnings) {
    const std::vector<JsonField> items = field.items();
    if (items.size() > mostStudies) {
        throw field.error(Text::tr("there may be at most %1 studies").arg(double{mostStudies}));
    }
    std::vector<Study> studies;
    studies.reserve(items.size());
    for (const JsonField& item : items) {
        studies.push_back(study_json::readStudy(item, main, warnings));
    }
    return studies;
}

std::size_t readFrontStudy(const JsonField& field, std::span<const Study> studies) {
    if (studies.empty()) {
        throw field.error(Text::tr("there are no studies"));
    }
    return static_cast<std::size_t>(
        study_json::readCount(field, {0, static_cast<double>(studies.size() - 1)}));
}

QJsonArray studiesToJson(const System& system, std::span<const Study> studies) {
    QJsonArray json;
    for (const Study& study : studies) {
        json.append(study_json::toJson(system, study));
    }
    return json;
}

} // namespace chaoslab
