#include "ui/tasks/task_runner.hpp"

#include "core/text/cause.hpp"

#include <QCoreApplication>

namespace chaoslab::ui {

TaskRunner::TaskRunner(TaskKind kind, QObject* parent) : QObject(parent), kind_(kind) {
    connect(&progressTimer_, &QTimer::timeout, this,
            [this] { emit progressed(next_ ? 0 : task_->progress()); });
    connect(this, &TaskRunner::ended, &progressTimer_, &QTimer::stop);
}

void TaskRunner::cancel() {
    if (next_) {
        abandon();
        emit cancelled();
    } else if (task_) {
        task_->cancel();
    }
}

void TaskRunner::abandon() {
    next_ = {};
    if (std::exchange(done_, {})) {
        cancel();
        emit ended();
    }
}

void TaskRunner::finish() {
    while (task_) {
        task_->wait();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void TaskRunner::start(BackgroundTask::Work work, std::function<void()> done) {
    abandon();
    next_ = std::move(work);
    done_ = std::move(done);
    progressTimer_.start(40);
    if (!task_) {
        beginNext();
    }
}

void TaskRunner::beginNext() {
    try {
        task_ = std::make_unique<BackgroundTask>(kind_, std::exchange(next_, {}), [this] {
            QMetaObject::invokeMethod(this, &TaskRunner::reportOutcome, Qt::QueuedConnection);
        });
    } catch (const std::exception& failure) {
        abandon();
        emit failed(QString::fromStdString(causeOf(failure)));
    }
}

void TaskRunner::reportOutcome() {
    const std::unique_ptr<BackgroundTask> task = std::move(task_);
    if (next_) {
        beginNext();
    } else if (const std::function<void()> done = std::exchange(done_, {})) {
        emit ended();
        try {
            task->get();
        } catch (const Cancelled&) {
            emit cancelled();
            return;
        } catch (...) {
            emit failed(QString::fromStdString(causeOf(std::current_exception())));
            return;
        }
        done();
    }
}

} // namespace chaoslab::ui
