#pragma once

#include <QMenu>

namespace chaoslab::ui {

/// Lists the languages, and remembers the choice. The window's host acts on it.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

signals:
    /// Always one of `languages()`, even when the choice was to follow the system.
    void chosen(const QString& code);
};

} // namespace chaoslab::ui
