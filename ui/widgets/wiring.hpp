#pragma once

#include <QMenu>

#include <functional>

namespace chaoslab::ui {

/// Calls `refresh` now, and again at every signal for as long as `context` lives.
template <class Sender, class Signal, class Refresh>
void connectAndCall(Sender* sender, Signal signal, QObject* context, const Refresh& refresh) {
    QObject::connect(sender, signal, context, refresh);
    refresh();
}

/// `name` is its object name.
inline QAction* addItem(QMenu& menu, const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run) {
    QAction* action = menu.addAction(text, key, &menu, run);
    action->setObjectName(name);
    action->setMenuRole(QAction::NoRole); // or macOS would guess from the words, and move it to another menu
    return action;
}

inline QAction* addCheckable(QMenu& menu, const QString& text, bool checked,
                             const std::function<void()>& run) {
    QAction* action = menu.addAction(text, &menu, run);
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

/// Empties the menu and calls `fill` each time it is about to open.
inline QMenu* filledOnShow(QMenu* menu, const std::function<void(QMenu&)>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return menu;
}

} // namespace chaoslab::ui
