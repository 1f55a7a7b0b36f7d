#include "ui/type/mixed_text.hpp"

#include "core/text/errors.hpp"
#include "ui/type/latex.hpp"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace chaoslab::ui {
namespace {

const QRegularExpression& mathematicsInText() {
    static const QRegularExpression pattern(mathematicsPattern());
    return pattern;
}

/// A control character would be drawn as a box, and XML forbids most of them. A no-break space has done its
/// work once the lines are broken, and would foil a search.
QString printable(QString text) {
    std::ranges::replace_if(
        text,
        [](QChar c) {
            return c.category() == QChar::Other_Control || c.isNonCharacter() || c == QChar::Nbsp;
        },
        QChar(' '));
    return text.replace("\\$", "$");
}

/// Its words, among which a formula with spaces in it is one, and its line ends.
QStringList wordsOf(const QString& text) {
    static const QRegularExpression word("\\n|(?:" + mathematicsPattern() + "|[^ \\n])++");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words.append(match.captured());
    }
    return words;
}

} // namespace

QString mathematicsPattern() {
    return QStringLiteral(R"((?<!\\)\$(?!\s)((?:\\.|[^$\\])+?)(?<!\s)\$(?![0-9]))");
}

bool hasMathematics(const QString& text) {
    return text.contains(u'$') && text.contains(mathematicsInText());
}

TypeBox setText(const QString& text, const QFont& font, const QColor& colour) {
    const auto plain = [&](const QString& words) {
        return words.isEmpty() ? TypeBox() : TypeBox::of(printable(words), font, colour);
    };
    TypeBox line;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mathematicsInText().globalMatch(text)) {
        line = line + plain(text.sliced(done, match.capturedStart() - done));
        try {
            line = line + setLatex(match.captured(1), font, colour);
        } catch (const InputError&) {
            line = line + plain(match.captured());
        }
        done = match.capturedEnd();
    }
    return line + plain(text.sliced(done));
}

void checkMathematics(const QString& text) {
    QFont font;
    font.setPixelSize(12);
    for (const QRegularExpressionMatch& match : mathematicsInText().globalMatch(text)) {
        readingFrom(inQuotes(match.captured().toStdString()),
                    [&] { return setLatex(match.captured(1), font, {}); });
    }
}

QString plainText(const QString& text) {
    if (!hasMathematics(text)) {
        return printable(text);
    }
    QFont font;
    font.setPixelSize(12);
    QString plain;
    for (const TypeBox::Run& run : setText(text, font, {}).runs) {
        const bool isScript =
            run.font.pixelSize() < 9 && run.text.size() == 1 && run.text[0] >= u'0' && run.text[0] <= u'9';
        plain += isScript
                     ? QStringView(run.at.y() > 0 ? u"₀₁₂₃₄₅₆₇₈₉" : u"⁰¹²³⁴⁵⁶⁷⁸⁹")[run.text[0].digitValue()]
                     : run.text;
    }
    return plain;
}

QString withItalicSymbols(const QString& label) {
    // A lone letter, but no unit after a number or in the last brackets, and neither "a" nor "à".
    static const QRegularExpression unit(R"( \([^(),]*\)$)");
    static const QRegularExpression symbol(
        R"((?<![^\s(|=,Δ])(?<![0-9¹²³⁰-⁹]\s)(?![aA] [^=])(?!(?<=\()[a-z]\))([A-Za-zα-ω])(?=[₀-₉′″]*(?:$|[\s),|:])))",
        QRegularExpression::UseUnicodePropertiesOption);
    if (label.contains(u'$')) {
        return label;
    }
    const qsizetype end = label.indexOf(unit);
    return label.left(end).replace(symbol, "$\\1$") + (end < 0 ? "" : label.sliced(end));
}

QString symbolAsMathematics(const QString& symbol) {
    static const QRegularExpression subscript(R"(_([^\s,]+))");
    static const QRegularExpression lowered("([₀-₉]+)");
    const QString marked = QString(symbol).replace(lowered, "_\\1").normalized(QString::NormalizationForm_KC);
    return '$' + QString(marked).replace(subscript, "_\\text{\\1}") + '$';
}

TextBlock::TextBlock(const QString& text, const QFont& font, const QColor& ink, double width) : colour(ink) {
    const auto fits = [&](const QString& words) { return setText(words, font, ink).width <= width; };
    QString line;
    const auto endLine = [&] {
        TypeBox& box = lines.emplace_back(setText(std::exchange(line, {}), font, ink));
        const double em = font.pixelSize();
        box.ascent = std::max(box.ascent + 0.05 * em, 0.97 * em);
        box.descent = std::max(box.descent + 0.05 * em, 0.28 * em);
        size = {std::max(size.width(), box.width), size.height() + box.height()};
    };
    for (const QString& word : wordsOf(text)) {
        if (word == "\n" || (!line.isEmpty() && !fits(line + ' ' + word))) {
            endLine();
        }
        if (!line.isEmpty() || hasMathematics(word) || fits(word)) {
            line += word == "\n" ? "" : line.isEmpty() ? word : ' ' + word;
            continue;
        }
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
        for (qsizetype from = 0; letters.toNextBoundary() > 0; from = letters.position()) {
            const QString letter = word.sliced(from, letters.position() - from);
            if (!line.isEmpty() && !fits(line + letter)) {
                endLine();
            }
            line += letter;
        }
    }
    if (!line.isEmpty()) {
        endLine();
    }
}

void TextBlock::paint(QPainter& painter, QPointF topLeft, double share) const {
    for (const TypeBox& line : lines) {
        line.paintAt(painter, topLeft + QPointF(share * (size.width() - line.width), line.ascent), colour);
        topLeft.ry() += line.height();
    }
}

} // namespace chaoslab::ui
