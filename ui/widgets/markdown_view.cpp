#include "ui/widgets/markdown_view.hpp"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextFrame>

namespace chaoslab::ui {
namespace {

constexpr int paragraphGap = 7;

/// The time that Qt takes grows with the square of a paragraph's length, and of the depth of lists.
QString limitedForLayout(const QString& markdown) {
    constexpr qsizetype longestParagraph = 5000;
    static const QRegularExpression deepNesting(
        R"(^((?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){12})[-+*>.)\d \t]+)",
        QRegularExpression::MultilineOption);
    QStringList pieces;
    for (const QString& paragraph : markdown.left(MarkdownView::longestShown).split("\n\n")) {
        for (qsizetype at = 0; at == 0 || at < paragraph.size(); at += longestParagraph) {
            pieces.append(paragraph.mid(at, longestParagraph));
        }
    }
    if (markdown.size() > MarkdownView::longestShown) {
        pieces.append(MarkdownView::tr("(The rest is too long to show.)"));
    }
    return pieces.join("\n\n").replace(deepNesting, "\\1");
}

/// An image leaves a mark in its place, and a link becomes its words.
void parseAsText(QTextDocument& parsed, const QString& markdown) {
    parsed.setMarkdown(limitedForLayout(markdown),
                       {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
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
}

void insertSection(QTextCursor cursor, const MarkdownSection& section) {
    const bool boxed = section.ground.isValid();
    if (boxed) {
        if (cursor.block().length() == 1) { // the empty line that stands between any two boxes
            QTextBlockFormat flat;
            flat.setLineHeight(1, QTextBlockFormat::FixedHeight);
            cursor.setBlockFormat(flat);
        }
        QTextFrameFormat box;
        box.setBackground(section.ground);
        box.setPadding(paragraphGap);
        box.setTopMargin(paragraphGap);
        cursor.insertFrame(box);
        cursor.setBlockFormat({});
    }
    const int start = cursor.position();
    QTextDocument parsed;
    parseAsText(parsed, section.markdown);
    if (!section.heading.isEmpty()) {
        QTextCharFormat heading;
        heading.setFontWeight(QFont::DemiBold);
        heading.setProperty(QTextFormat::FontSizeAdjustment, boxed ? 0 : 1);
        cursor.insertText(section.heading.left(1000), heading);
        cursor.insertBlock(parsed.firstBlock().blockFormat(), QTextCharFormat());
    }
    cursor.insertFragment(QTextDocumentFragment(&parsed));

    QTextBlockFormat spacing;
    spacing.setTopMargin(0);
    spacing.setBottomMargin(paragraphGap);
    const int end = cursor.position();
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    cursor.mergeBlockFormat(spacing);
    spacing.setBottomMargin(0);
    cursor.setPosition(end);
    cursor.mergeBlockFormat(spacing);
}

} // namespace

MarkdownView::MarkdownView(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(9);
}

void MarkdownView::setSections(const QList<MarkdownSection>& sections) {
    if (std::exchange(sections_, sections) == sections) {
        return;
    }
    document()->clear();
    QTextCursor cursor(document());
    for (const MarkdownSection& section : sections) {
        cursor.movePosition(QTextCursor::End);
        lastSectionStart_ = cursor.position() + (section.ground.isValid() ? 1 : 0);
        insertSection(cursor, section);
    }
    moveCursor(QTextCursor::Start);
    showLastSection();
}

QVariant MarkdownView::loadResource(int /*type*/, const QUrl& /*name*/) {
    return QByteArray(""); // given nothing at all, the document would look for the file itself
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    showLastSection();
}

void MarkdownView::showLastSection() {
    if (sections_.size() > 1) {
        const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
        const double top = layout.blockBoundingRect(document()->findBlock(lastSectionStart_)).top();
        const double bottom = layout.blockBoundingRect(document()->lastBlock()).top();
        verticalScrollBar()->setValue(
            qRound(std::min(top - paragraphGap, bottom + paragraphGap - viewport()->height())));
    }
}

} // namespace chaoslab::ui
