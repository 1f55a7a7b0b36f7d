#include "ui/widgets/markdown.hpp"

#include "ui/theme/style.hpp"
#include "ui/type/inline_formulas.hpp"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace chaoslab::ui {
namespace {

/// The time that Qt takes grows with the square of a paragraph's length, and of the depth of lists.
QString limitedForLayout(const QString& markdown) {
    constexpr qsizetype longestParagraph = 5000;
    static const QRegularExpression deepNesting(
        R"(^((?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){12})[-+*>.)\d \t]+)",
        QRegularExpression::MultilineOption);
    QStringList pieces;
    for (const QString& paragraph : markdown.left(longestMarkdown).split("\n\n")) {
        for (qsizetype at = 0; at == 0 || at < paragraph.size(); at += longestParagraph) {
            pieces.append(paragraph.mid(at, longestParagraph));
        }
    }
    if (markdown.size() > longestMarkdown) {
        pieces.append(toQString(Text::tr("(The rest is too long to show.)")));
    }
    return pieces.join("\n\n").replace(deepNesting, "\\1");
}

/// An image leaves a mark in its place, and a link becomes its words.
void parseAsText(QTextDocument& parsed, const QString& markdown) {
    parsed.setMarkdown(markdown, {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    QTextCursor cursor(&parsed);
    while (!(cursor = parsed.find(QString(QChar::ObjectReplacementCharacter), cursor)).isNull()) {
        cursor.insertText(QStringLiteral("▯"), QTextCharFormat());
    }
    QTextCharFormat unlinked;
    unlinked.setAnchor(false);
    unlinked.setAnchorHref({});
    unlinked.setToolTip({}); // a link's title, which a tooltip would read as HTML
    unlinked.setFontUnderline(false);
    unlinked.setForeground(Qt::NoBrush);
    cursor = QTextCursor(&parsed);
    cursor.select(QTextCursor::Document);
    cursor.mergeCharFormat(unlinked);

    // Code comes in the desktop's own size, whatever that of the text is.
    for (QTextBlock block = parsed.begin(); block.isValid(); block = block.next()) {
        for (QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.hasProperty(QTextFormat::FontPointSize) ||
                range.format.hasProperty(QTextFormat::FontPixelSize)) {
                range.format.clearProperty(QTextFormat::FontPointSize);
                range.format.clearProperty(QTextFormat::FontPixelSize);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                cursor.setCharFormat(range.format);
            }
        }
    }
}

/// Qt keeps an empty line before and after each box.
void flattenIfEmpty(QTextCursor cursor) {
    if (cursor.block().length() == 1) {
        QTextBlockFormat flat;
        flat.setLineHeight(1, QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(flat);
        QTextCharFormat tiny;
        tiny.setProperty(QTextFormat::FontPixelSize, 1);
        cursor.setBlockCharFormat(tiny);
    }
}

void insertSection(QTextCursor cursor, const MarkdownSection& section) {
    const bool boxed = section.ground.isValid();
    if (boxed) {
        flattenIfEmpty(cursor);
        QTextFrameFormat box;
        box.setBackground(section.ground);
        box.setPadding(markdownGap);
        box.setTopMargin(markdownGap);
        cursor.insertFrame(box);
        cursor.setBlockFormat({});
        cursor.setBlockCharFormat({});
        cursor.setCharFormat({});
    }
    const int start = cursor.position();
    QTextDocument parsed;
    parseAsText(parsed, section.markdown);
    if (!section.heading.isEmpty()) {
        QTextCharFormat heading;
        heading.setFontWeight(QFont::DemiBold);
        heading.setProperty(QTextFormat::FontSizeAdjustment, boxed || section.runIn ? 0 : 1);
        cursor.insertText(section.heading, heading);
        if (section.runIn && !parsed.firstBlock().textList()) {
            cursor.insertText(QStringLiteral("\u2002"), QTextCharFormat());
        } else {
            cursor.insertBlock(parsed.firstBlock().blockFormat(), QTextCharFormat());
        }
    }
    cursor.insertFragment(QTextDocumentFragment(&parsed));

    QTextBlockFormat spacing;
    spacing.setTopMargin(0);
    spacing.setBottomMargin(markdownGap);
    const int end = cursor.position();
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    cursor.mergeBlockFormat(spacing);
    spacing.setBottomMargin(0);
    cursor.setPosition(end);
    cursor.mergeBlockFormat(spacing);
}

} // namespace

int writeSections(QTextDocument& document, const QList<MarkdownSection>& sections) {
    document.clear();
    InlineFormulas formulas;
    int lastStart = 0;
    QTextCursor cursor(&document);
    for (MarkdownSection section : sections) {
        section.heading = formulas.setAside(section.heading.left(1000));
        section.markdown = formulas.setAside(limitedForLayout(section.markdown));
        cursor.movePosition(QTextCursor::End);
        lastStart = cursor.position() + (section.ground.isValid() ? 1 : 0);
        insertSection(cursor, section);
    }
    cursor.movePosition(QTextCursor::End);
    if (!sections.isEmpty() && sections.back().ground.isValid()) {
        flattenIfEmpty(cursor);
    }
    formulas.putInto(document);
    return std::min(lastStart, document.characterCount() - 1);
}

} // namespace chaoslab::ui
