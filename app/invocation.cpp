#include "app/invocation.hpp"

#include "app/terminal.hpp"
#include "core/formula/text_error.hpp"
#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/run/settings.hpp"
#include "core/studies/change_of_system.hpp"
#include "core/studies/study_settings.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/suggestion.hpp"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <filesystem>

namespace chaoslab {
namespace {

InputError unknownFlag(const std::string& name, const std::vector<Flag>& flags) {
    if (const std::string file = '-' + name; QFileInfo::exists(QString::fromStdString(file))) {
        return InputError(Text::tr("%1 is read as a flag. For the file of that name, write %2")
                              .arg(inQuotes(file), inQuotes("./" + file)));
    }
    std::vector<std::string> names = idsOf(flags);
    names.insert(names.end(), {"help", "version"});
    const Text complaint =
        Text::tr("there is no flag %1").arg(inQuotes((name.size() > 1 ? "--" : "-") + name));
    if (const auto nearest = nearestName(name, names)) {
        return InputError(Text::tr("%1. Did you mean %2?").arg(complaint, inQuotes("--" + *nearest)));
    }
    return InputError(Text::tr("%1. Expected one of: %2").arg(complaint, "--" + joined(names, ", --")));
}

bool endsWithData(const Verb& verb, const QStringList& words) {
    if (verb.data == DataUse::None || words.size() < (verb.source == SourceUse::Required ? 2 : 1)) {
        return false;
    }
    // Where either may be left out, only the file can tell which it is.
    const bool ambiguous = verb.source == SourceUse::Optional && verb.data == DataUse::Optional;
    return !ambiguous || namesAMeasuredFile(words.back());
}

/// Sees through symbolic and hard links. A terminal or a pipe may well be both read and written.
bool areOneFile(const QString& one, const QString& other) {
    const QFileInfo first(one), second(other);
    std::error_code unknown;
    return first.isFile() && second.isFile() &&
           std::filesystem::equivalent(first.filesystemFilePath(), second.filesystemFilePath(), unknown);
}

/// A key that does not apply at the start may yet do so after an edit, or in a ghost.
std::optional<Text> whyRunsIgnore(const Scenario& scenario, const std::string& id) {
    const std::vector<Run> runs = scenario.runs();
    const auto applies = [&](const Run& run) {
        const Description description = run.describe();
        const Key* key = description.findKey(id);
        return key && (key->appliesTo(run.values) || std::ranges::any_of(run.edits, [&](const Edit& edit) {
                           const auto* changes = std::get_if<Values>(&edit.action);
                           return changes && key->appliesTo(*changes);
                       }));
    };
    if (std::ranges::none_of(runs, applies)) {
        const Description description = scenario.run.describe();
        return whyInapplicable(description, description.key(id), scenario.run.values);
    }
    const auto replaces = [&](const Edit& edit) {
        const auto* changes = std::get_if<Values>(&edit.action);
        return edit.time == 0 && changes && changes->contains(id);
    };
    if (std::ranges::any_of(scenario.run.edits, replaces)) {
        return Text::tr("the source's edit at t = 0 replaces it");
    }
    return std::nullopt;
}

QStringList idsBeforeEquals(QStringList texts, const std::function<std::string(std::string_view)>& idFor) {
    for (QString& each : texts) {
        each = QString::fromStdString(idFor(each.section('=', 0, 0).toStdString()));
    }
    return texts;
}

} // namespace

QStringList keyIdsIn(const QStringList& texts, const Description& description) {
    return idsBeforeEquals(texts, [&](std::string_view name) { return description.keyIdFor(name); });
}

QStringList channelIdsIn(const QStringList& texts, const Description& description) {
    return idsBeforeEquals(texts, [&](std::string_view name) { return description.channelIdFor(name); });
}

void warnOfRepeats(const char* flag, const QStringList& names, const Text& outcome) {
    QHash<QString, int> counts;
    for (const QString& name : names) {
        if (++counts[name] == 2) {
            const QString words = QString("--%1 %2").arg(flag, name).trimmed();
            printWarning(Text::tr("%1 is given more than once: %2").arg(words.toStdString(), outcome));
        }
    }
}

Invocation::Invocation(Application& application, const Verb& verb, const QStringList& arguments)
    : application_(application) {
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser_.addOptions({QCommandLineOption(QStringList{"help", "h"}), QCommandLineOption("version")});
    for (const Flag& flag : verb.allFlags()) {
        QStringList names{QString::fromStdString(flag.id), QString::fromStdString(flag.letter)};
        names.removeAll(QString());
        parser_.addOption(
            {names, {}, flag.valueName.empty() ? "" : "value", QString::fromStdString(flag.standard)});
    }
    if (!parser_.parse(QStringList("chaoslab") + arguments)) {
        const QStringList unknown = parser_.unknownOptionNames();
        throw unknown.isEmpty() ? InputError(Text::tr("%1").arg(parser_.errorText().toStdString()))
                                : unknownFlag(unknown.front().toStdString(), verb.allFlags());
    }
    if (!given("help") && !given("version")) {
        takeWords(verb);
        nameRepeatedFlags(verb);
    }
}

void Invocation::nameRepeatedFlags(const Verb& verb) const {
    const QStringList used = parser_.optionNames();
    for (const Flag& flag : verb.allFlags()) {
        if (!flag.repeatable) {
            const qsizetype uses = used.count(flag.id.c_str()) + used.count(flag.letter.c_str());
            warnOfRepeats(flag.id.c_str(), QStringList(uses, QString()), Text::tr("the last one counts"));
        }
    }
}

void Invocation::takeWords(const Verb& verb) {
    QStringList words = parser_.positionalArguments();
    std::ranges::transform(words, words.begin(), diskPath);
    const bool hasData = endsWithData(verb, words);
    if (const qsizetype most = (verb.source == SourceUse::None ? 0 : 1) + (hasData ? 1 : 0);
        words.size() > most) {
        for (const Flag& flag : verb.allFlags()) { // one that lacks its value has taken the next flag for it
            if (!flag.valueName.empty() &&
                parser_.value(flag.id.c_str()).contains(QRegularExpression("^(-o|--[a-z-]+)$"))) {
                throw InputError(Text::tr("--%1 needs a value: %2").arg(flag.id, flag.valueName));
            }
        }
        const std::string extra = words[most].toStdString();
        throw InputError(words[most].contains('=') && verb.takesSettings() && !given("define")
                             ? Text::tr("%1 needs --set in front of it").arg(inQuotes(extra))
                             : Text::tr("%1 is one argument too many. A verb comes first, and a value with a "
                                        "space in it needs quotes")
                                   .arg(inQuotes(extra)));
    }
    if (words.isEmpty() && verb.source == SourceUse::Required) {
        throw InputError(Text::tr("%1 needs a SOURCE: a system or a preset from \"chaoslab list\", or a file")
                             .arg(verb.id));
    }
    if (words.isEmpty() && verb.source == SourceUse::Saved) {
        throw InputError(Text::tr("%1 needs a FILE: a .chaoslab file or an exported PNG").arg(verb.id));
    }
    if (!hasData && verb.data == DataUse::Required) {
        throw InputError(
            Text::tr("%1 needs DATA as its last argument: a file with a measured table").arg(verb.id));
    }
    dataFile_ = hasData ? words.takeLast() : QString();
    if (std::ranges::count(verb.flags, "data", &Flag::id) > 0 && given("data")) {
        if (text("data").isEmpty()) {
            throw InputError(Text::tr("--data needs the name of a file"));
        }
        dataFile_ = diskPath(text("data"));
    }
    source_ = words.value(0);
}

std::optional<std::string> Invocation::firstGiven(const std::vector<Flag>& flags) const {
    const auto found =
        std::ranges::find_if(flags, [this](const Flag& flag) { return given(flag.id.c_str()); });
    return found == flags.end() ? std::nullopt : std::optional(found->id);
}

std::optional<QString> Invocation::outputFile(SourceWriting writing) const {
    const QString path = text("output");
    if (!given("output") || path == "-") {
        return std::nullopt;
    }
    checkNotInput(path, writing);
    return path;
}

QString Invocation::otherOutputFile(const char* flag) const {
    QString path = diskPath(text(flag));
    checkNotInput(path, SourceWriting::Refused);
    if (!namesATable(path) ||
        QFileInfo(path).absoluteFilePath() == QFileInfo(text("output")).absoluteFilePath()) {
        throw InputError(Text::tr("--%1 needs a file of its own, such as numbers.csv").arg(flag));
    }
    return path;
}

void Invocation::checkNotInput(const QString& path, SourceWriting writing) const {
    if (areOneFile(path, dataFile_)) {
        throw InputError(
            Text::tr("%1 is the measured file itself. Choose another name, and keep the original")
                .arg(inQuotes(path.toStdString())));
    }
    if (writing == SourceWriting::Refused && areOneFile(path, source_) && namesAFile(source_)) {
        throw InputError(Text::tr("%1 is the source itself. Choose another name, and keep the original")
                             .arg(inQuotes(path.toStdString())));
    }
}

bool Invocation::writesToSource() const {
    return text("output") != "-" && areOneFile(text("output"), source_) && namesAFile(source_);
}

Scenario Invocation::load(const QString& fallback) const {
    const bool typed = lowerCase(source().toStdString()) == typedSystemId;
    if (given("equations") && (typed || source().isEmpty())) {
        return withFormulas(
            read("equations", [](const std::string& text) { return Scenario::of(*typedSystem(text)); }));
    }
    if (given("equations") || (typed && !namesAFile(source()))) {
        throw InputError(
            Text::tr("the SOURCE %1 and --equations TEXT go together. Equations can also be in a .eqs file")
                .arg(typedSystemId));
    }
    Warnings warnings;
    const Scenario loaded = loadSource(source().isEmpty() ? fallback : source(), &warnings);
    printWarnings(warnings);
    return withFormulas(loaded);
}

/// A formula takes the place of the source's own of the same name.
Scenario Invocation::withFormulas(const Scenario& scenario) const {
    if (given("define") && !scenario.handout.student.empty()) {
        throw InputError(Text::tr("a student's copy takes no --define, which could print a hidden value"));
    }
    const std::vector<std::string>& own = scenario.run.system->definitions;
    std::vector<std::string> definitions = own, replaceable = transformed(own, definedName);
    for (const QString& text : texts("define")) {
        const auto same = std::ranges::find(replaceable, definedName(text.toStdString()));
        if (same == replaceable.end()) {
            definitions.push_back(text.toStdString());
        } else {
            definitions[static_cast<std::size_t>(same - replaceable.begin())] = text.toStdString();
            *same = "=";
        }
    }
    try {
        SystemChange change = withSystem(scenario, *withDefinitions(*scenario.run.system, definitions), 0);
        for (const std::string& lost : change.lost) {
            printWarning(Text::tr("with these formulas, %1 is left out").arg(lost));
        }
        return std::move(change.scenario);
    } catch (const TextError& error) {
        throw InputError(Text::tr("--define %1: column %2: %3")
                             .arg(inQuotes(definitions.at(static_cast<std::size_t>(error.place.line - 1))),
                                  error.place.column, error.reason));
    }
}

Values Invocation::settingsFor(const Run& run) const {
    std::vector<Setting> settings;
    for (const QString& assignment : texts("set")) {
        settings.push_back(readingFrom("--set", [&] { return splitSetting(assignment.toStdString()); }));
    }
    Warnings warnings;
    Values changes = parseSettings(*run.system, run.values, settings, &warnings);
    printWarnings(warnings);
    const Description description = run.system->describe(run.values.with(changes));
    warnOfRepeats("set", keyIdsIn(texts("set"), description), Text::tr("the last one counts"));
    for (const QString& definition : texts("define")) {
        readingFrom("--define", [&] { checkFormulaApplies(description, definition.toStdString()); });
    }
    return changes;
}

Scenario Invocation::applySettings(Scenario scenario) const {
    const Values changes = settingsFor(scenario.run);
    scenario = withValues(std::move(scenario), changes);
    for (const auto& [id, value] : changes) {
        if (const std::optional<Text> reason = whyRunsIgnore(scenario, id)) {
            warnOfNoEffect("--set " + id, *reason);
        }
    }
    return scenario;
}

std::vector<std::string> Invocation::keysSet(const Description& description) const {
    QStringList names = keyIdsIn(texts("set"), description);
    names.removeDuplicates();
    return transformed(names, [](const QString& name) { return name.toStdString(); });
}

void Invocation::ignore(std::initializer_list<const char*> flags, const Text& reason) const {
    for (const char* flag : flags) {
        if (given(flag)) {
            warnOfNoEffect(std::string("--") + flag, reason);
        }
    }
}

void Invocation::ignoreAnglesUnlessIn(std::span<const Unit> units) const {
    if (!dataFile_.isEmpty()) {
        return; // it may also be the unit of that file's angles
    }
    if (std::ranges::all_of(units, [](Unit unit) { return shownUnit(unit, AngleUnit::Degrees) == unit; })) {
        ignore({"angles"}, Text::tr("nothing here is measured in radians"));
    }
}

QString Invocation::text(const char* flag) const {
    return flag == std::string_view("output") ? diskPath(parser_.value(flag)) : parser_.value(flag);
}

std::vector<std::string> Invocation::list(const char* flag) const {
    auto names = transformed(items(flag), [](const QString& item) { return item.toStdString(); });
    if (names.empty() && given(flag)) {
        throw InputError(Text::tr("--%1 needs at least one name").arg(flag));
    }
    return names;
}

double Invocation::quantity(const char* flag, Unit unit, Limits limits) const {
    Warnings warnings;
    const Key key{.id = std::string("--") + flag, .unit = unit, .limits = limits};
    const double value = key.parse(text(flag).toStdString(), &warnings);
    printWarnings(warnings);
    return value;
}

int Invocation::count(const char* flag, Limits limits) const {
    const Key key{.id = std::string("--") + flag, .kind = KeyKind::Whole, .limits = limits};
    return static_cast<int>(key.parse(text(flag).toStdString()));
}

std::size_t Invocation::choice(const char* flag, const std::vector<std::string>& words) const {
    return read(flag, [&](const std::string& word) {
        const auto found = std::ranges::find(words, lowerCase(word));
        if (found == words.end()) {
            throw unknownName(Text::tr("there is no choice %1"), word, words);
        }
        return static_cast<std::size_t>(found - words.begin());
    });
}

double Invocation::duration(const Scenario& scenario) const {
    return given("duration") ? quantity("duration", Unit::Second, {0, longestRun}) : usualDuration(scenario);
}

AngleUnit Invocation::angles() const {
    return static_cast<AngleUnit>(choice("angles", {"radians", "degrees"}));
}

} // namespace chaoslab
