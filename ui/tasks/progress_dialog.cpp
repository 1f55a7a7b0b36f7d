#include "ui/tasks/progress_dialog.hpp"

#include "ui/widgets/number_field.hpp"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>

namespace chaoslab::ui {
namespace {

constexpr std::chrono::milliseconds progressDelay(400);

void setUpProgress(QProgressDialog& dialog, const QString& title, const QString& label) {
    dialog.setLabel(plainLabel(""));
    dialog.setLabelText(label);
    dialog.setWindowTitle(title);
    dialog.setAccessibleName(label);
    dialog.setMinimumWidth(360);
    dialog.setAutoReset(false);
    dialog.setMaximum(0); // merely busy, until the work reports
    dialog.reset();       // or it would show itself when it saw fit
}

} // namespace

void showProgress(TaskRunner& runner, const QString& title, const QString& label, QWidget* window) {
    auto* dialog = new QProgressDialog(window);
    setUpProgress(*dialog, title, label);
    dialog->setAttribute(Qt::WA_ShowWithoutActivating); // or Space, meant to pause, would press Cancel
    const auto follow = [dialog, due = QDeadlineTimer(progressDelay)](double share) {
        constexpr int steps = 1000;
        if (due.hasExpired() && !dialog->wasCanceled()) {
            dialog->setMaximum(share > 0 ? steps : 0);
            dialog->setValue(static_cast<int>(share * steps));
            dialog->show();
        }
    };
    QObject::connect(&runner, &TaskRunner::progressed, dialog, follow);
    QObject::connect(dialog, &QProgressDialog::canceled, &runner, &TaskRunner::cancel, Qt::QueuedConnection);
    QObject::connect(&runner, &TaskRunner::ended, dialog, [dialog] { delete dialog; });
    QObject::connect(&runner, &QObject::destroyed, dialog, [dialog] { delete dialog; });
}

void waitFor(const QString& label, QWidget* window, const std::function<void()>& work) {
    BackgroundTask task(TaskKind::Interactive, [&](const TaskContext&) { work(); });
    if (!task.waitFor(progressDelay)) {
        QProgressDialog dialog({}, {}, 0, 0, window);
        setUpProgress(dialog, QStringLiteral("Chaos Lab"), label);
        dialog.setWindowModality(Qt::ApplicationModal);
        QEventLoop loop;
        QTimer poll;
        // The dialog is shown again if it has been closed.
        poll.callOnTimeout([&] { task.waitFor({}) ? loop.quit() : dialog.show(); });
        dialog.show();
        poll.start(30);
        loop.exec();
    }
    task.get();
}

} // namespace chaoslab::ui
