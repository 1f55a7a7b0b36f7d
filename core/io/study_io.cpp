#include "core/io/study_io.hpp"

#include "core/run/settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"

#include <QRegularExpression>

namespace chaoslab {
namespace {

/// Those that bear on the result, unless the defaults of the others do not go with them.
Values valuesToName(const System& system, Study study) {
    const Description own = system.describeOwn(study.values);
    Values all, used;
    for (const auto& [id, value] : study.values) {
        const bool isUsed = !whyUnused(own, study, id);
        if (isUsed || own.findKey(id)) {
            all.set(id, value);
        }
        if (isUsed) {
            used.set(id, value);
        }
    }
    try {
        study.values = completedValues(system, used, {});
        checkStudy(system, study);
    } catch (const InputError&) {
        return all;
    }
    return used;
}

std::string shellWord(const std::string& word) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + '\'';
}

std::string shellFlag(const std::string& name, const std::string& value) {
    return " --" + name + (value.starts_with('-') ? '=' : ' ') + shellWord(value);
}

/// A terminal would act on the control characters of a pasted text.
std::string withPlainSpacing(const std::string& text) {
    static const QRegularExpression lineEnd(R"(\r\n?)"), control(R"([^\P{Cc}\n])");
    return QString::fromStdString(text).replace(lineEnd, "\n").replace(control, " ").trimmed().toStdString();
}

} // namespace

std::string studyCommand(const System& system, Study study) {
    if (study.data) {
        throw InputError(
            Text::tr("A command cannot hold a measurement. Save the document or export a PNG, and "
                     "run \"chaoslab study FILE\"."));
    }
    const Description description = system.describe(study.values);
    std::string command = "chaoslab " + descriptorOf(study).id + ' ' + std::string(system.id);
    if (!system.equations.empty()) {
        command += shellFlag("equations", withPlainSpacing(system.equations));
    }
    for (const std::string& definition : system.definitions) {
        command += shellFlag("define", withPlainSpacing(definition));
    }
    for (const auto& [id, value] : valuesToName(system, study)) {
        if (const Key& key = description.key(id); key.standard != value) {
            command += shellFlag("set", id + '=' + exactKeyText(key, value));
        }
    }
    for (const StudyField& field : allFields({system, description, study})) {
        for (const std::string& value : field.flagValues(description)) {
            command += field.help.empty()     ? shellFlag("set", field.id + '=' + value)
                       : field.syntax.empty() ? " --" + field.id
                                              : shellFlag(field.id, withPlainSpacing(value));
        }
    }
    return command;
}

} // namespace chaoslab
