#include "ui/window/launch.hpp"

#include "ui/editor/editor_panel.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/present/presenter.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/wiring.hpp"
#include "ui/window/choosers.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/recovery.hpp"
#include "ui/window/window_host.hpp"

#include <QApplication>

namespace chaoslab::ui {

void followAppearance(Lab& lab) {
    connectAndCall(&lab, &Lab::appearanceChanged, &lab, [&lab] { applyAppearance(lab.appearance()); });
}

int runWindow(std::optional<Origin> origin, StartMode opening, const QString& file) {
    Lab lab(origin ? std::move(*origin) : firstPreset(), savedAppearance(), qApp);
    followAppearance(lab);
    WindowHost host(lab);
    // Qt would wait for the manual, or for a message that has just appeared.
    QObject::connect(&host, &WindowHost::closed, &host, [] { QApplication::exit(); });
    Recovery recovery(lab);
    QObject::connect(&recovery, &Recovery::failed, &host, [&host](const QString& text) {
        host.window().notice().say(text, Notice::Duration::UntilDismissed);
    });
    recovery.watchDrafts([&host] { return host.window().docks().editor().drafts(); });
    QObject::connect(&recovery, &Recovery::draftsRecovered, &host, [&host](const QStringList& drafts) {
        EditorPanel& editor = host.window().docks().editor();
        editor.setDraftsAside(editor.drafts() + drafts);
    });
    lab.player().setPlaying(true);
    QTimer::singleShot(0, &recovery, [&] {
        host.window().docks().editor().showBareEquations();
        if (opening == StartMode::Presenting) {
            host.window()
                .presenter()
                .begin(); // lost work is offered at the next start, and not before a class
        } else {
            recovery.offerLostWork(&host.window(), [&host] { return host.window().files().mayDiscard(); });
        }
        if (!file.isEmpty()) {
            host.openFile(file);
        }
    });
    const int status = QApplication::exec();
    if (status != 0) {
        recovery.leaveCopy();
    }
    return status;
}

} // namespace chaoslab::ui
