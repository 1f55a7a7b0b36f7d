#include "ui/editor/name_completer.hpp"

#include "core/formula/lexer.hpp"
#include "ui/editor/equation_highlighter.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/typing.hpp"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace chaoslab::ui {
namespace {

bool isPartOfName(QChar c) {
    return c.unicode() < 128 && (c.isLetterOrNumber() || c == '_');
}

/// Every name in a text but the one at `skipped`: a name may well be used before it is defined.
QStringList namesInText(const std::string& text, TextPlace skipped) {
    QStringList names;
    for (const TokenLine& line : tokenised(text)) {
        for (const Token& token : line.tokens) {
            if (token.isName() &&
                (token.place.line != skipped.line || token.place.column != skipped.column)) {
                names.append(QString::fromStdString(token.text));
            }
        }
    }
    return names;
}

} // namespace

NameCompleter::NameCompleter(QPlainTextEdit& field) : QCompleter(&field), field_(field) {
    setModel(&names_);
    setWidget(&field);
    popup()->setAccessibleName(
        QCoreApplication::translate("chaoslab::ui::NameCompleter", "Names that begin so"));
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &NameCompleter::insert);
}

/// Without the digits of a factor, as in 2sin. Empty in a comment.
QString NameCompleter::wordBeforeCursor() const {
    const QTextCursor cursor = field_.textCursor();
    const QString line = cursor.block().text().left(cursor.positionInBlock());
    const auto word = std::find_if_not(line.rbegin(), line.rend(), isPartOfName).base();
    const auto name = std::find_if(word, line.end(), [](QChar c) { return c.isLetter(); });
    return line.contains('#') ? QString() : line.sliced(name - line.begin());
}

bool NameCompleter::takeKey(const QKeyEvent& key) {
    if (key.keyCombination() == completionKey()) {
        offer(true);
        return true;
    }
    if (!popup()->isVisible()) {
        return false;
    }
    const QModelIndex chosen = popup()->currentIndex();
    const bool enters = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Tab || (enters && chosen.isValid())) {
        insert((chosen.isValid() ? chosen : completionModel()->index(0, 0)).data().toString());
    } else if (key.key() != Qt::Key_Escape) {
        return false;
    }
    popup()->hide();
    return true;
}

void NameCompleter::followKey(const QKeyEvent& key) {
    const bool types = !key.text().isEmpty() && isPartOfName(key.text().back());
    if (types || (key.key() == Qt::Key_Backspace && popup()->isVisible())) {
        offer(false);
    } else if (key.key() != Qt::Key_Shift) {
        popup()->hide();
    }
}

void NameCompleter::offer(bool asked) {
    const QString word = wordBeforeCursor();
    const QTextCursor cursor = field_.textCursor();
    const bool withinWord = isPartOfName(field_.document()->characterAt(cursor.position()));
    QStringList names;
    if (!field_.isReadOnly() && (asked || (word.size() >= 2 && !withinWord))) {
        const QString before = cursor.block().text().left(cursor.positionInBlock() - word.size());
        names = namesInText(typedText(field_),
                            {cursor.blockNumber() + 1, static_cast<int>(before.toUcs4().size()) + 1}) +
                wordsOfTheLanguage();
    }
    names.removeIf([&](const QString& name) { return !name.startsWith(word); });
    // A whole name is most likely what is meant, and a list would take the arrow keys.
    if (names.isEmpty() || (!asked && names.contains(word))) {
        popup()->hide();
        return;
    }
    names.removeDuplicates();
    names_.setStringList(names);
    popup()->setFont(field_.font());
    QRect place = field_.cursorRect().translated(field_.viewport()->pos());
    place.moveLeft(place.left() - field_.fontMetrics().horizontalAdvance(word));
    place.setWidth(popup()->sizeHintForColumn(0) + popup()->verticalScrollBar()->sizeHint().width() + 12);
    complete(place);
    popup()->setCurrentIndex({});
}

void NameCompleter::insert(const QString& name) {
    field_.insertPlainText(name.mid(wordBeforeCursor().size()));
}

} // namespace chaoslab::ui
