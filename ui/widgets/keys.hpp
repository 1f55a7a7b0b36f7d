#pragma once

#include <QKeySequence>

// The keys that differ between platforms. Qt itself turns Ctrl into the Command key on macOS.

namespace chaoslab::ui {

/// The platform's own keys, and `usual` as well: X11 without a desktop has none for some commands.
/// The first is the one that menus show.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, const QKeySequence& usual);

QList<QKeySequence> presentingKeys();
QList<QKeySequence> manualKeys();
QKeyCombination completionKey();

/// As the platform writes them: "Ctrl+G" or "⌘G".
QString keyName(const QKeySequence& key);
QString controlKeyName();

} // namespace chaoslab::ui
