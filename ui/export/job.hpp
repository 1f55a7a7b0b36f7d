#pragma once

#include "ui/export/supervisor.hpp"

#include <QPointer>
#include <QThread>

#include <memory>

class QProgressDialog;

namespace chaoslab::ui {

/// Work on a thread of its own. If it lasts, a small window shows its progress and offers to cancel it.
class Job : public QObject {
    Q_OBJECT

public:
    /// Returns what to tell the user. What it captures is destroyed on the GUI thread.
    using Work = std::function<QString(const Supervisor&)>;

    /// Starts at once, and deletes itself after one of its three signals.
    Job(const QString& label, Work work, QWidget* window, QObject* parent);

    /// Cancels the work and waits for it.
    ~Job() override;

    /// Of the progress window, for work that is not an export.
    void setTitle(const QString& title);

signals:
    void succeeded(const QString& message);
    void failed(const QString& message);
    void cancelled();

private:
    void perform();
    void performOnGuiThread(const Supervisor::Action& action);
    void conclude();

    Work work_;
    std::atomic<bool> stopping_ = false;
    std::atomic<double> share_ = 0;
    QString message_;            ///< the thread's until it has finished
    std::exception_ptr failure_; ///< likewise
    std::unique_ptr<QThread> thread_;
    QPointer<QProgressDialog> progress_;
};

/// What to tell the user about an exception.
QString failureMessage(const std::exception& failure);

} // namespace chaoslab::ui
