#include "ui/widgets/markdown_view.hpp"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace chaoslab::ui {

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
    lastSectionStart_ = writeSections(*document(), sections);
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
            qRound(std::min(top - markdownGap, bottom + markdownGap - viewport()->height())));
    }
}

} // namespace chaoslab::ui
