#include "ui/export/job.hpp"

#include "core/text/cause.hpp"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace chaoslab::ui {

Job::Job(const QString& label, Work work, QWidget* window, QObject* parent)
    : QObject(parent), work_(std::move(work)), thread_(QThread::create([this] { perform(); })),
      progress_(new QProgressDialog(window)) {
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    progress_->setLabel(text);
    progress_->setWindowTitle(tr("Exporting"));
    progress_->setAccessibleName(label);
    progress_->setAttribute(Qt::WA_ShowWithoutActivating); // or Space, meant to pause, would press Cancel
    progress_->setMinimumWidth(360);
    progress_->setAutoReset(false);
    progress_->setMaximum(0); // merely busy, until the work reports
    progress_->reset();       // or it would show itself when it saw fit
    connect(progress_, &QProgressDialog::canceled, this, [this] { stopping_ = true; });

    constexpr int steps = 1000;
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, progress_, [this, poll] {
        poll->setInterval(100);
        if (share_ > 0) {
            progress_->setMaximum(steps);
            progress_->setValue(static_cast<int>(share_ * steps));
        }
        progress_->setVisible(!stopping_);
    });
    poll->start(400);

    connect(thread_.get(), &QThread::finished, this, [this, poll] {
        poll->stop();
        conclude();
    });
    thread_->start();
}

Job::~Job() {
    stopping_ = true;
    blockSignals(true);
    // The thread may be waiting for this one to paint.
    while (!thread_->wait(1)) {
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    delete progress_;
}

void Job::setTitle(const QString& title) {
    progress_->setWindowTitle(title);
}

void Job::perform() {
    try {
        message_ = work_({Cancellation(stopping_), [this](double share) { share_ = share; },
                          [this](const Supervisor::Action& action) { performOnGuiThread(action); }});
    } catch (...) {
        failure_ = std::current_exception();
    }
}

void Job::performOnGuiThread(const Supervisor::Action& action) {
    std::exception_ptr failure;
    const auto guarded = [&] {
        try {
            Cancellation(stopping_).check();
            action();
        } catch (...) {
            failure = std::current_exception();
        }
    };
    QMetaObject::invokeMethod(this, guarded, Qt::BlockingQueuedConnection);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void Job::conclude() {
    delete progress_;
    deleteLater();
    try {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        emit succeeded(message_);
    } catch (const Cancelled&) {
        emit cancelled();
    } catch (const std::exception& failure) {
        emit failed(failureMessage(failure));
    }
}

QString failureMessage(const std::exception& failure) {
    return QString::fromStdString(causeOf(failure));
}

} // namespace chaoslab::ui
