#pragma once

#include <QMessageBox>

namespace chaoslab::ui {

/// A message box that never takes a file name or a file's contents for markup.
class Prompt : public QMessageBox {
public:
    Prompt(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons = Ok)
        : QMessageBox(icon, QStringLiteral("Chaos Lab"), text, buttons, parent) {
        setTextFormat(Qt::PlainText);
    }
};

} // namespace chaoslab::ui
