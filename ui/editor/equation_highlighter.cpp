#include "ui/editor/equation_highlighter.hpp"

#include "core/formula/lexer.hpp"
#include "core/systems/typed/statements.hpp"

namespace chaoslab::ui {

const QStringList& wordsOfTheLanguage() {
    static const QStringList words = [] {
        QStringList all{"and", "angle",      "dissipation", "draw", "drive_period", "energy",
                        "in",  "lagrangian", "or",          "pi",   "when"};
        for (const OpSpelling& function : builtInFunctions()) {
            all.append(QString::fromUtf8(function.text));
        }
        std::ranges::transform(drawnShapeNames(), std::back_inserter(all), QString::fromStdString);
        std::ranges::transform(drawnStyleNames(), std::back_inserter(all), QString::fromStdString);
        return all;
    }();
    return words;
}

int offsetOfColumn(const QString& line, int column) {
    int offset = 0;
    for (; column > 1 && offset < line.size(); --column) {
        offset += line[offset].isHighSurrogate() ? 2 : 1;
    }
    return offset;
}

void EquationHighlighter::setTheme(const Theme& theme) {
    comment_.setForeground(theme.quiet);
    comment_.setFontItalic(true);
    number_.setForeground(legibleOn(theme.panel, theme[Ink::Third]));
    word_.setForeground(theme.accent);
    defined_.setFontWeight(QFont::Bold);
    unknown_.setForeground(theme.error);
    rehighlight();
}

void EquationHighlighter::highlightBlock(const QString& line) {
    constexpr qsizetype longestColoured = 1000; // Qt's time for a line grows with the square of its formats
    if (const qsizetype hash = line.indexOf('#'); hash >= 0) {
        setFormat(static_cast<int>(hash), static_cast<int>(line.size() - hash), comment_);
    }
    if (line.size() > longestColoured) {
        return;
    }
    const std::vector<Token> tokens = tokenised(line.toStdString()).front().tokens;
    const bool defines = std::ranges::count(tokens, "=", &Token::text) > 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const auto paint = [&](const QTextCharFormat& format) {
            const int from = offsetOfColumn(line, token.place.column);
            setFormat(from, offsetOfColumn(line, token.place.column + token.place.length) - from, format);
        };
        if (token.isNumber()) {
            paint(number_);
        } else if (token.kind == Token::Kind::Unknown) {
            paint(unknown_);
        } else if (token.isName() && wordsOfTheLanguage().contains(QString::fromStdString(token.text))) {
            paint(word_);
        } else if (token.isName() && defines && (i == 0 || tokens[i - 1].is(";"))) {
            paint(defined_);
        }
    }
}

} // namespace chaoslab::ui
