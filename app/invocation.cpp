#include "app/invocation.hpp"

#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "core/run/settings.hpp"
#include "core/text/suggestion.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

InputError unknownFlag(const std::string& name, const std::vector<Flag>& flags) {
    if (const std::string file = '-' + name; QFileInfo::exists(QString::fromStdString(file))) {
        return InputError(Text::tr("%1 is read as a flag. For the file of that name, write %2")
                              .arg(inQuotes(file))
                              .arg(inQuotes("./" + file)));
    }
    std::vector<std::string> names = idsOf(flags);
    names.insert(names.end(), {"help", "version"});
    const Text complaint =
        Text::tr("there is no flag %1").arg(inQuotes((name.size() > 1 ? "--" : "-") + name));
    if (const auto nearest = nearestName(name, names)) {
        return InputError(Text::tr("%1. Did you mean %2?").arg(complaint).arg(inQuotes("--" + *nearest)));
    }
    return InputError(Text::tr("%1. Expected one of: %2").arg(complaint).arg("--" + joined(names, ", --")));
}

bool endsWithData(const Verb& verb, const QStringList& words) {
    if (verb.data == DataUse::None || words.size() < (verb.source == SourceUse::Required ? 2 : 1)) {
        return false;
    }
    // Where either may be left out, only the file can tell which it is.
    const bool ambiguous = verb.source == SourceUse::Optional && verb.data == DataUse::Optional;
    return !ambiguous || namesAMeasuredFile(words.back());
}

} // namespace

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
    }
}

void Invocation::takeWords(const Verb& verb) {
    QStringList words = parser_.positionalArguments();
    std::ranges::transform(words, words.begin(), diskPath);
    const bool hasData = endsWithData(verb, words);
    if (const qsizetype most = (verb.source == SourceUse::None ? 0 : 1) + (hasData ? 1 : 0);
        words.size() > most) {
        const std::string extra = words[most].toStdString();
        throw InputError(words[most].contains('=') && most > 0
                             ? Text::tr("%1 needs --set in front of it").arg(inQuotes(extra))
                             : Text::tr("%1 is one argument too many. A verb comes first, and a value with a "
                                        "space in it needs quotes")
                                   .arg(inQuotes(extra)));
    }
    if (words.isEmpty() && verb.source == SourceUse::Required) {
        throw InputError(Text::tr("%1 needs a SOURCE: a system or a preset from \"chaoslab list\", or a file")
                             .arg(verb.id));
    }
    if (!hasData && verb.data == DataUse::Required) {
        throw InputError(
            Text::tr("%1 needs DATA as its last argument: a file with a measured table").arg(verb.id));
    }
    dataFile_ = hasData ? words.takeLast() : QString();
    source_ = words.value(0);
}

std::optional<std::string> Invocation::firstGiven(const std::vector<Flag>& flags) const {
    const auto found =
        std::ranges::find_if(flags, [this](const Flag& flag) { return given(flag.id.c_str()); });
    return found == flags.end() ? std::nullopt : std::optional(found->id);
}

Scenario Invocation::scenario(const QString& fallback) const {
    Warnings warnings;
    Scenario loaded = loadSource(source().isEmpty() ? fallback : source(), &warnings);
    std::vector<Setting> settings;
    for (const QString& assignment : parser_.values("set")) {
        settings.push_back(readingFrom("--set", [&] { return splitSetting(assignment.toStdString()); }));
    }
    const Values changes = parseSettings(*loaded.run.system, loaded.run.values, settings, &warnings);
    printWarnings(warnings);
    return withValues(std::move(loaded), changes);
}

QString Invocation::text(const char* flag) const {
    return flag == std::string_view("output") ? diskPath(parser_.value(flag)) : parser_.value(flag);
}

std::vector<std::string> Invocation::list(const char* flag) const {
    std::vector<std::string> items;
    for (const QString& item : parser_.values(flag).join(',').split(',', Qt::SkipEmptyParts)) {
        items.push_back(item.toStdString());
    }
    if (items.empty() && given(flag)) {
        throw InputError(Text::tr("--%1 needs at least one name").arg(flag));
    }
    return items;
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
    return given("duration") ? quantity("duration", Unit::Second, {0, longestRun})
                             : scenario.duration.value_or(Scenario::standardDuration);
}

AngleUnit Invocation::angles() const {
    return static_cast<AngleUnit>(choice("angles", {"radians", "degrees"}));
}

} // namespace chaoslab
