#pragma once

#include "app/application.hpp"
#include "app/verb.hpp"
#include "core/run/scenario.hpp"

#include <QCommandLineParser>

namespace chaoslab {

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

    /// The source, or else `fallback`, with every `--set` applied.
    [[nodiscard]] Scenario scenario(const QString& fallback = {}) const;

    /// The last value given, or else the flag's default.
    [[nodiscard]] QString text(const char* flag) const;

    [[nodiscard]] QStringList texts(const char* flag) const { return parser_.values(flag); }

    /// Every value given, split at commas.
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
    void takeWords(const Verb& verb);

    Application& application_;
    QCommandLineParser parser_;
    QString source_;
    QString dataFile_;
};

} // namespace chaoslab
