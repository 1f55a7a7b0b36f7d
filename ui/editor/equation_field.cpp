#include "ui/editor/equation_field.hpp"

#include "core/formula/parser.hpp"
#include "ui/editor/equation_highlighter.hpp"
#include "ui/editor/name_completer.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace chaoslab::ui {

EquationField::EquationField(QWidget* parent)
    : QPlainTextEdit(parent), lineNumbers_(new QWidget(this)),
      highlighter_(new EquationHighlighter(document())), completer_(new NameCompleter(*this)) {
    setObjectName("equation-text");
    setAccessibleName(tr("Equations, as text"));
    setPlaceholderText(tr("Type equations here, such as x' = -x"));
    setTabChangesFocus(true);
    lineNumbers_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &EquationField::placeLineNumbers);
    connect(this, &QPlainTextEdit::updateRequest, lineNumbers_, qOverload<>(&QWidget::update));
}

void EquationField::setTheme(const Theme& theme) {
    theme_ = theme;
    setFont(withPixelSize(QFontDatabase::systemFont(QFontDatabase::FixedFont), textSized(13)));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    highlighter_->setTheme(theme);
    placeLineNumbers();
    showFault();
}

void EquationField::markFault(std::optional<TextPlace> place) {
    fault_ = {};
    if (place) {
        const QTextBlock block = document()->findBlockByNumber(std::clamp(place->line, 1, blockCount()) - 1);
        const QString line = block.text();
        const int end = offsetOfColumn(line, place->column + std::max(place->length, 1));
        // What is missing at the end of a line is marked on the character before.
        const int begin = std::max(std::min(offsetOfColumn(line, place->column), end - 1), 0);
        fault_ = QTextCursor(block);
        fault_.setPosition(block.position() + begin);
        fault_.setPosition(block.position() + end, QTextCursor::KeepAnchor);
        fault_.setKeepPositionOnInsert(true);
    }
    showFault();
}

void EquationField::showFault() {
    QTextCharFormat mark;
    mark.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.setUnderlineColor(theme_.error);
    mark.setBackground(blend(theme_.panel, theme_.error, 0.18));
    setExtraSelections(QList<QTextEdit::ExtraSelection>(fault_.isNull() ? 0 : 1, {fault_, mark}));
    lineNumbers_->update();
}

void EquationField::goToFault() {
    if (!fault_.isNull()) {
        QTextCursor cursor = textCursor();
        cursor.setPosition(fault_.selectionEnd());
        setTextCursor(cursor);
        setFocus();
    }
}

/// Undo and Redo belong to the window until something has been typed here.
bool EquationField::claimsKey(const QKeyEvent& key) const {
    return !(key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
             key.keyCombination() == (Qt::CTRL | Qt::Key_Y)) ||
           document()->isUndoAvailable() || document()->isRedoAvailable();
}

bool EquationField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isReadOnly()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (!claimsKey(key)) {
            return false;
        }
        const bool types = !key.text().isEmpty() && key.text().front().isPrint() &&
                           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        if (types || key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
            event->accept();
            return true;
        }
    }
    // Before Qt can take Tab for a change of focus.
    if (event->type() == QEvent::KeyPress && completer_->takeKey(static_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void EquationField::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        redo(); // as in the window, on every platform
    } else if ((event->text() == "\n" || event->matches(QKeySequence::InsertLineSeparator)) &&
               !isReadOnly()) {
        insertPlainText("\n"); // Qt would drop a line feed, and give the line after Shift+Enter no number
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
    completer_->followKey(*event);
}

/// A file that is dropped here is for the window to open.
bool EquationField::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void EquationField::insertFromMimeData(const QMimeData* source) {
    const QString text = source->text().replace(QChar::LineSeparator, u'\n');
    const qsizetype kept = document()->characterCount() - 1 - textCursor().selectedText().size();
    if (std::cmp_greater(kept + text.size(), mostFormulaBytes)) {
        emit pasteRefused();
    } else if (!isReadOnly()) {
        insertPlainText(text);
        ensureCursorVisible();
    }
}

void EquationField::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeLineNumbers();
}

void EquationField::placeLineNumbers() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99)) + "  ");
    setViewportMargins(width, 0, 0, 0);
    lineNumbers_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool EquationField::eventFilter(QObject* watched, QEvent* event) {
    if (watched == lineNumbers_ && event->type() == QEvent::Paint) {
        paintLineNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void EquationField::paintLineNumbers() {
    QPainter painter(lineNumbers_);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > lineNumbers_->height()) {
            break;
        }
        const bool faulty = !fault_.isNull() && fault_.block() == block;
        painter.setFont(faulty ? demiBold(font()) : font());
        painter.setPen(faulty ? theme_.error : theme_.quiet);
        painter.drawText(QRectF(0, top, lineNumbers_->width() - fontMetrics().horizontalAdvance(' '),
                                fontMetrics().height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

} // namespace chaoslab::ui
