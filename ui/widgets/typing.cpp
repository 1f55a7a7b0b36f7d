#include "ui/widgets/typing.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace chaoslab::ui {

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field && field->isModified()) {
        emit field->editingFinished();
    }
}

std::string typedText(const QPlainTextEdit& field) {
    QString text = field.document()->toRawText();
    return text.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n').toStdString();
}

} // namespace chaoslab::ui
