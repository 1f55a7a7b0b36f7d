#pragma once

#include "app/application.hpp"
#include "app/verb.hpp"
#include "core/run/scenario.hpp"

#include <QCommandLineParser>

namespace chaoslab {

enum class SourceWriting : std::uint8_t { Refused, Allowed };

/// A verb's arguments. Whatever is wrong with them throws an InputError that names the flag, and warnings
/// go to the standard error as they arise.
class Invocation {
public:
    Invocation(Application& application, const Verb& verb, const QStringList& arguments);

    [[nodiscard]] Application& application() const { return application_; }
    [[nodiscard]] bool given(const char* flag) const { return parser_.isSet(flag); }

    [[nodiscard]] std::optional<std::string> firstGiven(const std::vector<Flag>& flags) const;

    /// Empty if none was given.
    [[nodiscard]] QString source() const { return source_; }

    [[nodiscard]] QString dataFile() const { return dataFile_; }

    /// What `-o` names; nothing for the standard output. Throws if that is the data under whatever name, or
    /// the source unless the verb is going to update it.
    [[nodiscard]] std::optional<QString> outputFile(SourceWriting writing = SourceWriting::Refused) const;

    /// The same for another flag that names a file to write, which must not be that one either.
    [[nodiscard]] QString otherOutputFile(const char* flag) const;

    [[nodiscard]] bool writesToSource() const;

    /// The source, or else `fallback`, with the formulas of `--define`.
    [[nodiscard]] Scenario load(const QString& fallback = {}) const;

    /// What every `--set` asks of a run.
    [[nodiscard]] Values settingsFor(const Run& run) const;

    /// The scenario with those settings. Names any that its runs ignore.
    [[nodiscard]] Scenario applySettings(Scenario scenario) const;

    /// Both `load` and `applySettings`.
    [[nodiscard]] Scenario scenario(const QString& fallback = {}) const {
        return applySettings(load(fallback));
    }

    /// The ids of the keys of `--set`, each once.
    [[nodiscard]] std::vector<std::string> keysSet(const Description& description) const;

    /// Whether a flag makes the scenario differ from its source.
    [[nodiscard]] bool changesSource() const { return given("set") || given("define") || given("equations"); }

    /// Says of each of these flags that was given that it has no effect.
    void ignore(std::initializer_list<const char*> flags, const Text& reason) const;

    /// The same of `--angles`, unless it changes how one of these units is shown.
    void ignoreAnglesUnlessIn(std::span<const Unit> units) const;

    /// The last value given, or else the flag's default.
    [[nodiscard]] QString text(const char* flag) const;

    [[nodiscard]] QStringList texts(const char* flag) const { return parser_.values(flag); }

    /// Every value given, split at commas.
    [[nodiscard]] QStringList items(const char* flag) const {
        return texts(flag).join(',').split(',', Qt::SkipEmptyParts);
    }

    /// The same, but a flag without any is refused.
    [[nodiscard]] std::vector<std::string> list(const char* flag) const;

    [[nodiscard]] double quantity(const char* flag, Unit unit, Limits limits = nonNegative) const;
    [[nodiscard]] int count(const char* flag, Limits limits) const;

    /// The position of the flag's value among `words`.
    [[nodiscard]] std::size_t choice(const char* flag, const std::vector<std::string>& words) const;

    [[nodiscard]] double duration(const Scenario& scenario) const;
    [[nodiscard]] AngleUnit angles() const;

    /// What `parse` makes of the flag's value.
    template <class Parse>
    auto read(const char* flag, Parse parse) const {
        return readingFrom(std::string("--") + flag, [&] { return parse(text(flag).toStdString()); });
    }

private:
    [[nodiscard]] Scenario withFormulas(const Scenario& scenario) const;
    void checkNotInput(const QString& path, SourceWriting writing) const;
    void takeWords(const Verb& verb);
    void nameRepeatedFlags(const Verb& verb) const;

    Application& application_;
    QCommandLineParser parser_;
    QString source_;
    QString dataFile_;
};

/// The id that each of `texts` names before any "=": "rho" for "RHO=28".
QStringList keyIdsIn(const QStringList& texts, const Description& description);
QStringList channelIdsIn(const QStringList& texts, const Description& description);

/// Warns of each of `names` that is there more than once, and says what comes of that.
void warnOfRepeats(const char* flag, const QStringList& names, const Text& outcome);

} // namespace chaoslab
