#include "ui/window/saved_layout.hpp"

#include "ui/lab/preferences.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/main_window.hpp"

#include <QCryptographicHash>
#include <QScreen>

namespace chaoslab {
namespace {

/// With a checksum in front. Qt trusts a saved layout, and a damaged one can crash it.
QByteArray sealed(const QByteArray& state) {
    return QCryptographicHash::hash(state, QCryptographicHash::Md5) + state;
}

/// Empty if it is damaged.
QByteArray unsealed(const QVariant& setting) {
    const QByteArray state =
        setting.toByteArray().mid(QCryptographicHash::hashLength(QCryptographicHash::Md5));
    return sealed(state) == setting.toByteArray() ? state : QByteArray();
}

} // namespace

void rememberLayout(MainWindow& window) {
    const QSettings saved = userSettings();
    if (!window.restoreGeometry(unsealed(saved.value("geometry")))) {
        const QSize screen = window.screen()->availableSize();
        window.resize(screen.boundedTo({1440, 860}));
        if (window.width() == screen.width() || window.height() == screen.height()) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    window.docks().restoreLayout(unsealed(saved.value("layout")));
    QObject::connect(&window, &MainWindow::closing, &window, [&window] {
        QSettings settings = userSettings();
        settings.setValue("geometry", sealed(window.saveGeometry()));
        settings.setValue("layout", sealed(window.saveState()));
    });
}

} // namespace chaoslab
