#include "ui/widgets/keys.hpp"

#include <QOperatingSystemVersion>

namespace chaoslab::ui {
namespace {

constexpr bool onMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace

QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!keys.contains(usual)) {
        keys.insert(onMacOs ? keys.size() : 0, usual);
    }
    return keys;
}

// macOS keeps F11 to show the desktop, and F1 to dim the screen.
QList<QKeySequence> presentingKeys() {
    return onMacOs ? standardKeys(QKeySequence::FullScreen, Qt::Key_F11) : QList<QKeySequence>{Qt::Key_F11};
}

QList<QKeySequence> manualKeys() {
    return onMacOs ? standardKeys(QKeySequence::HelpContents, Qt::Key_F1) : QList<QKeySequence>{Qt::Key_F1};
}

/// macOS keeps Space with Command for Spotlight, and with Control for changing the keyboard.
QKeyCombination completionKey() {
    return onMacOs ? Qt::ALT | Qt::Key_Escape : Qt::CTRL | Qt::Key_Space;
}

QString keyName(const QKeySequence& key) {
    return key.toString(QKeySequence::NativeText);
}

QString controlKeyName() {
    return keyName(Qt::CTRL | Qt::Key_A).chopped(1).remove('+');
}

} // namespace chaoslab::ui
