#include "ui/fit/fit_runner.hpp"

#include "ui/export/job.hpp"

namespace chaoslab::ui {

FitRunner::FitRunner(QObject* parent) : QObject(parent) {
    timer_.setInterval(40);
    connect(&timer_, &QTimer::timeout, this, &FitRunner::poll);
}

FitRunner::~FitRunner() {
    cancel();
}

void FitRunner::start(FitRequest request, Shared<Measurement> measurement) {
    cancel();
    stopping_ = false;
    share_ = 0;
    outcome_ =
        std::async(std::launch::async, [this, request = std::move(request), data = std::move(measurement)] {
            return fit(request, *data, Cancellation(stopping_), [this](double share) { share_ = share; });
        });
    timer_.start();
}

void FitRunner::cancel() {
    timer_.stop();
    stopping_ = true;
    outcome_ = {}; // waits for the thread
}

void FitRunner::poll() {
    if (outcome_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        emit progressed(share_);
        return;
    }
    timer_.stop();
    FitResult result;
    try {
        result = std::exchange(outcome_, {}).get();
    } catch (const std::exception& failure) {
        emit failed(failureMessage(failure));
        return;
    }
    emit succeeded(result);
}

} // namespace chaoslab::ui
