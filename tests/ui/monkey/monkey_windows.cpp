// What the monkey does to menus, dialogs, docks and the program as a whole.

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "tests/ui/monkey/monkey.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>

namespace chaoslab::test {

using namespace ui;

QAction* Monkey::commandIn(const QList<QAction*>& actions, QString& path) {
    QAction* action = actions.isEmpty() ? nullptr : anyOf(actions);
    if (!action || action->isSeparator() || !action->isEnabled() || !action->isVisible()) {
        return nullptr;
    }
    path += '/' + action->text();
    QMenu* menu = action->menu();
    if (!menu) {
        return action;
    }
    emit menu->aboutToShow(); // which fills some
    return commandIn(menu->actions(), path);
}

QString Monkey::command() {
    QString path;
    QAction* action = commandIn(main_->menuBar()->actions(), path);
    if (!action) {
        return {};
    }
    hands_.then([chosen = QPointer(action)] {
        if (chosen && !QApplication::activeModalWidget()) {
            chosen->trigger();
        }
    });
    return path;
}

QString Monkey::confirm() {
    for (const QPushButton* button : usableIn<QPushButton>(*front_)) {
        if (button->isDefault()) {
            const QPoint at = button->mapToGlobal(button->rect().center());
            hands_.press(*front_, at, Qt::LeftButton);
            hands_.release(*front_, at);
            return labelOf(*button);
        }
    }
    return {};
}

QString Monkey::dismiss() {
    if (front_ == main_) {
        return {};
    }
    hands_.then([window = QPointer(front_)] { return window && window->close(); });
    return "close";
}

QString Monkey::dock() {
    QList<QDockWidget*> docks = main_->findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* each) { return !each->isVisible(); });
    if (docks.isEmpty()) {
        return {};
    }
    const QPointer one = anyOf(docks);
    const QPointer other = anyOf(docks);
    const int way = between(0, 3);
    if (way == 0 && one->features() & QDockWidget::DockWidgetClosable) {
        hands_.then([one] { return one && one->close(); });
        return "close " + labelOf(*one);
    }
    if (way == 1 && one->features() & QDockWidget::DockWidgetFloatable) {
        hands_.then([one] { one ? one->setFloating(!one->isFloating()) : void(); });
        return "float or dock " + labelOf(*one);
    }
    if (one == other || one->isFloating() || other->isFloating() ||
        !(other->features() & QDockWidget::DockWidgetMovable)) {
        return {};
    }
    hands_.then(
        [one, other, window = main_] { one&& other ? window->tabifyDockWidget(one, other) : void(); });
    return "tab " + labelOf(*other) + " onto " + labelOf(*one);
}

QString Monkey::resize() {
    const QSize size{between(100, 1100), between(100, 750)};
    hands_.then([size, window = QPointer(front_)] {
        if (window && !window->isFullScreen()) {
            window->showNormal();
            window->resize(size);
        }
    });
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

/// A file, or a table as text, which is also left on the clipboard.
QString Monkey::drop() {
    const QString table = sandbox_.measure(runningLab().description());
    const QString path = oneIn(2) ? table : anyOf(sandbox_.files());
    const auto offer = std::make_shared<QMimeData>();
    offer->setText(QString::fromUtf8(readFile(table, 1)));
    QApplication::clipboard()->setText(offer->text());
    if (!oneIn(4)) {
        offer->setUrls({QUrl::fromLocalFile(path)});
    }
    hands_.then([offer, window = QPointer(main_)] {
        QDragEnterEvent entering({}, Qt::CopyAction, offer.get(), Qt::LeftButton, {});
        QDropEvent dropping({}, Qt::CopyAction, offer.get(), Qt::LeftButton, {});
        if (window && !QApplication::activeModalWidget() && QApplication::sendEvent(window, &entering) &&
            entering.isAccepted()) {
            QApplication::sendEvent(window, &dropping);
        }
    });
    return offer->hasUrls() ? QFileInfo(path).fileName() : "text";
}

QString Monkey::page() {
    if (!runningLab().scenario().lesson) {
        return {};
    }
    const bool back = oneIn(3);
    for (int presses = between(1, 6); presses > 0; --presses) {
        hands_.strike(back ? Qt::Key_PageUp : Qt::Key_PageDown);
    }
    return back ? "back" : "on";
}

QString Monkey::save() {
    QString detail = oneIn(2) ? typeInto(false) : QString();
    hands_.strike(Qt::CTRL | Qt::Key_S);
    return detail + " Ctrl+S";
}

/// As another program would. The auditor knows it by the added line.
QString Monkey::tamper() {
    const QString path = runningLab().document().origin().path;
    if (path.isEmpty()) {
        return {};
    }
    hands_.then([path] { writeFile(path, readFile(path, mostScenarioMegabytes) + '\n'); });
    return QFileInfo(path).fileName();
}

QString Monkey::undo() {
    const int back = between(1, 4);
    const int forth = between(0, back);
    for (int step = 0; step < back + forth; ++step) {
        hands_.strike(Qt::CTRL | (step < back ? Qt::Key_Z : Qt::Key_Y));
    }
    return QString("%1 back, %2 forth").arg(back).arg(forth);
}

QString Monkey::wait() {
    for (int naps = between(4, 20); naps > 0; --naps) {
        hands_.then([] { QThread::msleep(4); });
    }
    return "a moment";
}

/// Or one study of a million cells would take the processor for the rest of the test.
QString Monkey::calm() {
    hands_.then([window = QPointer(main_)] {
        if (!window) {
            return;
        }
        Player& player = runningLab().player();
        player.setPlaying(false);
        if (player.seekProgress()) {
            player.seek(0);
        }
        std::ranges::for_each(window->findChildren<StudyPage*>(), &StudyPage::cancel);
        for (QProgressDialog* progress : window->findChildren<QProgressDialog*>()) {
            progress->close();
        }
    });
    return "pause, and cancel what is seen to take long";
}

QString Monkey::quit() {
    if (oneIn(3) && !QApplication::activeModalWidget()) {
        hands_.then([window = QPointer(main_)] { return window && window->close(); });
        return "close the window";
    }
    if (oneIn(2)) {
        hands_.then(&QApplication::quit);
        return "log out";
    }
    hands_.then([] { QApplication::exit(1); });
    return "without asking, which leaves the work to be recovered";
}

/// The only way in which a file dialog is worked, so that it never leaves the sandbox.
QString Monkey::answer(QFileDialog& dialog) {
    const QPointer<QDialog> chooser = &dialog;
    if (oneIn(8)) {
        hands_.then([chooser] { chooser ? chooser->reject() : void(); });
        return "cancel";
    }
    QString path = sandbox_.path({});
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        path += anyOf(QStringList{"one", "two", "g 1.62", "é & <b>", "%1[*]", "nowhere/three"});
    } else if (dialog.fileMode() != QFileDialog::Directory) {
        const QString table = sandbox_.measure(runningLab().description());
        path = dialog.selectedNameFilter().contains("*.csv") && !oneIn(4) ? table : anyOf(sandbox_.files());
    }
    hands_.then([chooser, path] {
        if (chooser) {
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            chooser->accept();
        }
    });
    return QFileInfo(path).fileName() + " for " + dialog.windowTitle();
}

} // namespace chaoslab::test
