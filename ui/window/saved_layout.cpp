#include "ui/window/saved_layout.hpp"

#include "ui/lab/preferences.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/screen_fit.hpp"

#include <QCryptographicHash>
#include <QScreen>

namespace chaoslab::ui {
namespace {

/// With a checksum in front. Qt trusts a saved layout, and a damaged one can crash it.
QByteArray withChecksum(const QByteArray& state) {
    return QCryptographicHash::hash(state, QCryptographicHash::Md5) + state;
}

/// Empty if it is damaged.
QByteArray withoutChecksum(const QVariant& setting) {
    const QByteArray state =
        setting.toByteArray().mid(QCryptographicHash::hashLength(QCryptographicHash::Md5));
    return withChecksum(state) == setting.toByteArray() ? state : QByteArray();
}

/// So that a lecture on a projector does not cost the layout of the desk.
QString layoutKeyFor(const QScreen& screen) {
    return QString("layout-%1x%2").arg(screen.size().width()).arg(screen.size().height());
}

} // namespace

void rememberLayout(MainWindow& window) {
    const QSettings saved = userSettings();
    const bool restored = window.restoreGeometry(withoutChecksum(saved.value("geometry")));
    if (const QSize screen = window.screen()->availableVirtualSize();
        !restored || window.size().boundedTo(screen) != window.size()) {
        const QSize room = window.screen()->availableSize();
        window.resize(room.boundedTo({1440, 860}));
        if (window.width() == room.width() || window.height() == room.height()) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    const QString key = layoutKeyFor(*window.screen());
    window.docks().restoreLayout(withoutChecksum(saved.value(key, saved.value("layout"))));
    const bool borrowed = !saved.contains(key) && saved.contains("layout");
    new ScreenFit(window, borrowed ? QSize() : window.screen()->size());
    QObject::connect(&window, &MainWindow::closing, &window, [&window] {
        QSettings settings = userSettings();
        settings.setValue("geometry", withChecksum(window.saveGeometry()));
        settings.setValue("layout", withChecksum(window.saveState()));
        settings.setValue(layoutKeyFor(*window.screen()), settings.value("layout"));
    });
}

} // namespace chaoslab::ui
