#include "core/io/measured/heading.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace chaoslab {
namespace {

QString tidyHeading(std::string_view text) {
    constexpr qsizetype longestHeading = 200;
    static const QRegularExpression invisible(R"([\p{Cc}\p{Cf}])");
    const std::string_view start = text.substr(0, 4 * longestHeading);
    QString tidy = QString::fromUtf8(start.data(), static_cast<qsizetype>(start.size())).left(longestHeading);
    tidy.chop(!tidy.isEmpty() && tidy.back().isHighSurrogate() ? 1 : 0);
    tidy.replace("\"\"", "\"")
        .replace(u'（', u'(')
        .replace(u'）', u')')
        .replace(u'［', u'[')
        .replace(u'］', u']');
    return tidy.replace(invisible, " ").simplified();
}

/// Takes the unit in brackets out of `name`, and gives what followed it to the group.
void takeBracketedUnit(QString& name, Heading& heading) {
    static const QRegularExpression bracketed(R"(\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\])");
    QRegularExpressionMatch best;
    for (const QRegularExpressionMatch& match : bracketed.globalMatch(name)) {
        const ColumnUnit unit = ColumnUnit::spelt((match.captured(1) + match.captured(2)).toStdString());
        if (unit.si || !heading.unit.si) {
            heading.unit = unit;
            best = match;
        }
    }
    if (best.hasMatch()) {
        heading.group = name.mid(best.capturedEnd()).trimmed().toStdString();
        name = name.left(best.capturedStart()).trimmed();
        name.chop(name.endsWith('/') ? 1 : 0);
    }
}

/// "v / m/s", "x in cm", "t, s", "time_ms". Only a unit that is known can be told from a part of the name.
void takeTrailingUnit(QString& name, Heading& heading) {
    static const QRegularExpression divider("/|, | in | en |_| ");
    for (const QRegularExpressionMatch& match : divider.globalMatch(name)) {
        const bool loose = match.captured() == "_" || match.captured() == " ";
        QString spelling = name.mid(match.capturedEnd());
        const ColumnUnit unit =
            ColumnUnit::spelt(spelling.replace("_per_", "/").replace('_', '/').toStdString());
        const Heading rest{.name = name.left(match.capturedStart()).toStdString()};
        // Neither "x_min" nor "F_N" has a unit.
        const bool plausible = unit.si == Unit::Second
                                   ? rest.namesTime()
                                   : !loose || (unit.si != Unit::Newton && unit.si != Unit::Joule &&
                                                unit.spelling != "in" && unit.spelling != "rot");
        if (unit.si && plausible && !rest.name.empty()) {
            heading.unit = unit;
            heading.unitInferred = loose && unit.si != Unit::Second && unit.times != unit.over;
            name.truncate(match.capturedStart());
            return;
        }
    }
}

/// Under any other name, "g" is likelier to be the acceleration of gravity than a gram.
bool namesAMass(std::string_view name) {
    return std::ranges::any_of(wordsOfName(name), [](const std::string& word) {
        return word == "m" || word.starts_with("mas") || word == "weight" || word == "water";
    });
}

} // namespace

Heading Heading::read(std::string_view text, std::string_view unitBelow) {
    Heading heading;
    QString name = tidyHeading(text);
    takeBracketedUnit(name, heading);
    if (heading.unit.spelling.empty()) {
        QString below = tidyHeading(unitBelow);
        const bool bracketed =
            (below.startsWith('(') && below.endsWith(')')) || (below.startsWith('[') && below.endsWith(']'));
        below = bracketed ? below.mid(1, below.size() - 2) : below;
        heading.unit = ColumnUnit::spelt(below.toStdString());
    }
    if (heading.unit.spelling.empty()) {
        takeTrailingUnit(name, heading);
    }
    if (heading.unit.spelling == "-" || heading.unit.spelling == "1") {
        heading.unit = {};
    }
    if (const qsizetype colon = name.indexOf(": "); colon > 0 && heading.group.empty()) {
        heading.group = name.left(colon).toStdString();
        name.remove(0, colon + 2);
    }
    heading.name = name.trimmed().toStdString();
    if (lowerCase(heading.unit.spelling) == "g" && !namesAMass(heading.name)) {
        heading.unit = {heading.unit.spelling};
    }
    return heading;
}

std::string Heading::title() const {
    return (group.empty() ? name : group + ": " + name) + (repeat > 1 ? ' ' + std::to_string(repeat) : "");
}

bool Heading::namesTime() const {
    static constexpr auto names = std::to_array<std::string_view>(
        {"time", "temps", "zeit", "tiempo", "tempo", "tijd", "timestamp", "elapsed", "seconds", "millis"});
    const std::vector<std::string> words = wordsOfName(name);
    const bool named = std::ranges::find_first_of(words, names) != words.end() ||
                       (!words.empty() && words.size() <= 2 && words.front() == "t");
    return named && (unit.spelling.empty() || unit.si == Unit::Second); // T (°C) is none
}

std::vector<std::string> wordsOfName(std::string_view name) {
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression word(R"(\p{L}+|[0-9]+)");
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    QString plain = tidyHeading(name)
                        .replace(hump, " ")
                        .normalized(QString::NormalizationForm_KD)
                        .toLower()
                        .remove(accent);
    plain.replace(u'θ', "theta ").replace(u'ω', "omega ").replace(u'φ', "phi ").replace(u'α', "alpha ");
    std::vector<std::string> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
        words.push_back(match.captured().toStdString());
    }
    return words;
}

std::string plainName(std::string_view name) {
    return joined(wordsOfName(name), "");
}

} // namespace chaoslab
