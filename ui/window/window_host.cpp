#include "ui/window/window_host.hpp"

#include "ui/editor/editor_panel.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/present/presenter.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/language.hpp"
#include "ui/window/language_menu.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/saved_layout.hpp"

#include <QApplication>
#include <QFileOpenEvent>
#include <QThread>

namespace chaoslab::ui {

WindowHost::WindowHost(Lab& lab) : lab_(lab), mainLoopLevel_(thread()->loopLevel() + 1) {
    open();
    qApp->installEventFilter(this);
}

WindowHost::~WindowHost() {
    discardWindow();
}

/// Hidden first: what loses the focus then reports to a window that is still whole.
void WindowHost::discardWindow() {
    window_->setAttribute(Qt::WA_QuitOnClose, false);
    window_->hide();
    window_.reset();
}

void WindowHost::open() {
    window_ = std::make_unique<MainWindow>(lab_);
    connect(&lab_, &Lab::appearanceChanged, window_.get(), [this] {
        if (!window_->presenter().isPresenting()) {
            saveAppearance(lab_.appearance());
        }
    });
    // Queued, because the menu goes with the window.
    connect(&window_->languageMenu(), &LanguageMenu::chosen, this, &WindowHost::reopenIn,
            Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::closed, this, &WindowHost::closed);
    rememberLayout(*window_);
    window_->show();
}

/// The Finder and the Dock hand a file over by an event, whether or not the program was running.
bool WindowHost::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen || watched != qApp) {
        return false;
    }
    QTimer::singleShot(0, this,
                       [this, path = static_cast<QFileOpenEvent*>(event)->file()] { openFile(path); });
    return true;
}

void WindowHost::openFile(const QString& path) {
    if (isInDialog() || QApplication::activeModalWidget()) {
        QTimer::singleShot(100, this, [this, path] { openFile(path); });
        return;
    }
    window_->files().open(path);
}

/// Then the dialog's caller is on the stack, and counts on the window and its document.
bool WindowHost::isInDialog() const {
    return thread()->loopLevel() > mainLoopLevel_;
}

void WindowHost::reopenIn(const QString& language) {
    if (isInDialog()) {
        QTimer::singleShot(100, this, [this, language] { reopenIn(language); });
        return;
    }
    if (window_->isBusyWithFiles()) {
        window_->notice().say(tr("A file is still being written or read. Choose the language again when that "
                                 "is done, or it will change at the next start."),
                              Notice::Duration::UntilDismissed);
        return;
    }
    const bool presenting = window_->presenter().isPresenting();
    const bool playing = lab_.player().isPlaying();
    window_->setFocus(); // a field that is being typed in hands over its text
    window_->presenter().end();
    emit window_->closing();
    const QStringList drafts = window_->docks().editor().drafts();
    discardWindow();

    changeLanguage(lab_, language);
    open();
    window_->docks().editor().setDraftsAside(drafts);
    lab_.player().setPlaying(playing);
    if (presenting) {
        window_->presenter().begin();
    }
}

} // namespace chaoslab::ui
