#include "ui/window/launch.hpp"

#include "ui/lab/preferences.hpp"
#include "ui/present/presenter.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/window/choosers.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/recovery.hpp"
#include "ui/window/window_host.hpp"

#include <QApplication>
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

void followAppearance(Lab& lab) {
    applyAppearance(lab.appearance());
    QObject::connect(&lab, &Lab::appearanceChanged, &lab, [&lab] { applyAppearance(lab.appearance()); });
}

int runWindow(std::optional<Origin> origin, Opening opening, const QString& measuredFile) {
    Lab lab(origin ? std::move(*origin) : firstPreset(), savedAppearance(), qApp);
    followAppearance(lab);
    const WindowHost host(lab);
    Recovery recovery(lab);
    QObject::connect(&recovery, &Recovery::failed, &host, [&host](const QString& text) {
        host.window().notice().say(text, Notice::Stay::UntilDismissed);
    });
    lab.player().setPlaying(true);
    QTimer::singleShot(0, &recovery, [&] {
        recovery.offerLostWork(&host.window(), [&host] { return host.window().files().mayDiscard(); });
        if (opening == Opening::Presenting) {
            host.window().presenter().begin();
        }
        if (!measuredFile.isEmpty()) {
            host.window().files().open(measuredFile);
        }
    });
    const int status = QApplication::exec();
    if (status != 0) {
        recovery.leaveCopy();
    }
    return status;
}

} // namespace chaoslab
