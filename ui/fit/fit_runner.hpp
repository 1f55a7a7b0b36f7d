#pragma once

#include "core/fit/fit.hpp"
#include "core/model/shared.hpp"

#include <QObject>
#include <QTimer>

#include <future>

namespace chaoslab::ui {

/// Does one fit at a time on a thread of its own.
class FitRunner : public QObject {
    Q_OBJECT

public:
    explicit FitRunner(QObject* parent);
    ~FitRunner() override;

    void start(FitRequest request, Shared<Measurement> measurement);

    /// No signal follows. The thread stops within a step of the solver.
    void cancel();

    [[nodiscard]] bool isRunning() const { return outcome_.valid(); }

signals:
    void progressed(double share);
    void succeeded(const chaoslab::FitResult& result);
    void failed(const QString& message);

private:
    void poll();

    std::atomic<bool> stopping_ = false;
    std::atomic<double> share_ = 0;
    std::future<FitResult> outcome_;
    QTimer timer_;
};

} // namespace chaoslab::ui
