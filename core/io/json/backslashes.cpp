#include "core/io/json/backslashes.hpp"

#include <QRegularExpression>

namespace chaoslab {
namespace {

/// Matches each doubtful backslash. A tab or a new line in front of a word is common, so those two are
/// doubted only where they spell a command or continue a path.
const QRegularExpression& loneBackslash() {
    static const QRegularExpression pattern(R"(
        \\\\ (*SKIP)(*FAIL)
      | (?<invalid> \\ (?! ["/bfnrt] | u[[:xdigit:]]{4} ) )
      | \\ (?= [bfr][A-Za-z] )
      | \\ (?= (?: theta | tau | times | tanh? | tilde | tfrac | triangle | therefore | text(?:bf|it|rm|tt)?
                 | nabla | neq | notin | newline | newcommand | noindent | nonumber ) (?![A-Za-z]) )
      | (?: (?<= [$({=] ) | (?<= \S[ ] ) | (?<= [^\\]" ) ) \\ (?= (?: nu | ne | to ) (?![A-Za-z.]) )
      | (?<= \b[C-Zcd]: ) \\ (?= t[a-z] | n(?: ew | otes? )\b | n[\w-]+ (?: \\t | \.[a-z]{3} ) )
      | (?<= \w ) \\ (?= t[\w-]* \. (?: csv | tsv | txt | dat | png | pdf | chaoslab )\b )
    )",
                                            QRegularExpression::ExtendedPatternSyntaxOption);
    return pattern;
}

bool isLaidOutAsSaved(const QString& json) {
    static const QRegularExpression opening(
        R"(\A\{\R  "format": 1,\R  "system": "[^"]*",\R  "title": "[^\n]*",\R  "notes": ")");
    return opening.match(json).hasMatch();
}

/// `complaint` takes what was written, and what to write for a backslash.
Text aboutBackslash(const QString& json, qsizetype at, const Text& complaint) {
    static const QRegularExpression word(R"(\\[\w.]{0,20})", QRegularExpression::UseUnicodePropertiesOption);
    const std::string written = word.match(json.mid(at, 30)).captured().toStdString();
    return Text::tr("line %1: %2")
        .arg(QStringView(json).left(at).count('\n') + 1,
             complaint.arg(inQuotes(written), inQuotes('\\' + written)));
}

/// For the letter of a valid escape.
QString numericEscape(QChar letter) {
    const char code = "\b\f\n\r\t"[QLatin1String("bfnrt").indexOf(letter)];
    return QString::asprintf("\\u%04x", code);
}

} // namespace

void checkBackslashes(const QString& json, Warnings* warnings) {
    std::optional<qsizetype> doubted;
    for (const QRegularExpressionMatch& match : loneBackslash().globalMatch(json)) {
        if (match.hasCaptured("invalid")) {
            throw InputError(
                aboutBackslash(json, doubted.value_or(match.capturedStart()),
                               Text::tr("a backslash must be doubled in JSON: for %1, write %2")));
        }
        doubted = doubted.value_or(match.capturedStart());
    }
    if (!doubted) {
        return;
    }
    const Text remark = aboutBackslash(json, *doubted,
                                       Text::tr("JSON takes the start of %2 for a control character. For a "
                                                "backslash, write %3; for that character, %1")
                                           .arg(inQuotes(numericEscape(json[*doubted + 1]).toStdString())));
    if (!isLaidOutAsSaved(json)) {
        throw InputError(remark);
    }
    if (warnings) {
        warn(*warnings, remark);
    }
}

QByteArray withPlainEscapes(const QByteArray& json) {
    const QString text = QString::fromUtf8(json);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : loneBackslash().globalMatch(text)) {
        const qsizetype at = match.capturedStart();
        plain += text.mid(done, at - done) + numericEscape(text[at + 1]);
        done = at + 2;
    }
    // An escape that now ends in a digit can make the next one doubtful.
    return done == 0 ? json : withPlainEscapes((plain + text.mid(done)).toUtf8());
}

} // namespace chaoslab
