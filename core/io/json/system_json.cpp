#include "core/io/json/system_json.hpp"

#include "core/formula/text_error.hpp"
#include "core/io/catalogue.hpp"
#include "core/io/json/json_text.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/typed/typed_system.hpp"

namespace chaoslab {
namespace {

/// One string, or a list of them.
std::vector<std::string> stringsIn(const JsonField& field) {
    if (field.value().isString()) {
        return {field.string()};
    }
    if (!field.value().isArray()) {
        throw field.error(Text::tr("expected text in quotes, or a list of lines in [ ]"));
    }
    std::vector<std::string> lines;
    field.forEachItem([&](const JsonField& line) { lines.push_back(line.string()); });
    return lines;
}

SystemPointer readPlainSystem(const JsonField& field, const System* usual) {
    const auto named = field.find("system");
    const auto equations = field.find("equations");
    const std::string id = named || !usual ? field.require("system").string() : std::string(usual->id);
    if (lowerCase(trimmed(id)) != typedSystemId && !(equations && !named && isLibraryId(id))) {
        if (equations) {
            throw equations->error(Text::tr("equations need \"system\": \"%1\"").arg(typedSystemId));
        }
        return field.path().empty() ? listedSystem(id)
                                    : readingFrom(field.path() + ".system", [&] { return listedSystem(id); });
    }
    if (!equations && usual && !usual->equations.empty()) {
        return systemWithText(usual->equations);
    }
    const JsonField lines = field.require("equations");
    const std::string text = joined(stringsIn(lines), "\n");
    return readingFrom(lines.path(), [&] { return systemWithText(text); });
}

} // namespace

SystemPointer readSystem(const JsonField& field, const System* usual) {
    const auto define = field.find("define");
    if (usual && !define && !field.find("system") && !field.find("equations")) {
        return usual;
    }
    SystemPointer plain = readPlainSystem(field, usual);
    if (!define) {
        return plain;
    }
    try {
        return withDefinitions(*plain, stringsIn(*define));
    } catch (const TextError& error) {
        throw error.within(define->path());
    }
}

QJsonObject systemToJson(const System& system) {
    const QStringList lines = QString::fromStdString(system.equations).split('\n');
    // One from the library goes by its text too, so that a later change to the library cannot alter it.
    return {{"system", QString::fromUtf8(system.equations.empty() ? system.id : typedSystemId)},
            {"equations", system.equations.empty() ? leftOut : QJsonArray::fromStringList(lines)},
            {"define",
             system.definitions.empty() ? leftOut : listJson(system.definitions, QString::fromStdString)}};
}

QByteArrayList systemFields(const System& system) {
    const QJsonObject json = systemToJson(system);
    QByteArrayList fields;
    for (const char* name : {"system", "equations", "define"}) {
        if (json.contains(name)) {
            fields.append(fieldJson(name, json[name]));
        }
    }
    return fields;
}

} // namespace chaoslab
