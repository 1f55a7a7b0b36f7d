#include "ui/timeline/shadow_run_monitor.hpp"

namespace chaoslab::ui {

ShadowRunMonitor::ShadowRunMonitor(Lab& lab, QObject* parent) : QObject(parent), lab_(lab) {
    using namespace std::chrono_literals;
    calm_.setSingleShot(true);
    calm_.setInterval(120ms);
    giveUp_.setSingleShot(true);
    giveUp_.setInterval(20s);
    connect(&calm_, &QTimer::timeout, this, &ShadowRunMonitor::lookFurther);
    connect(&giveUp_, &QTimer::timeout, this, [this] {
        stop();
        askedUntil_ = infinity;
    });
    connect(&lab, &Lab::scenarioChanged, this, &ShadowRunMonitor::followRun);
    connect(&lab.player(), &Player::advanced, this, &ShadowRunMonitor::lookFurther);
    followRun();
}

ShadowRunMonitor::~ShadowRunMonitor() {
    stop();
}

void ShadowRunMonitor::followRun() {
    const double sameUntil = firstDifference(run_, lab_.scenario().run);
    if (std::isinf(sameUntil)) {
        return;
    }
    run_ = lab_.scenario().run;
    if (const auto parted = lab_.recording().trustedUntil(); parted && *parted < sameUntil) {
        return; // nothing done later can bring the two together again
    }
    stop();
    shadow_.reset();
    checkedUntil_ = std::min(checkedUntil_, sameUntil);
    askedUntil_ = 0;
    calm_.start();
    lab_.player().setTrustedUntil(std::nullopt);
}

void ShadowRunMonitor::lookFurther() {
    const double end = lab_.player().timelineEnd();
    if (calm_.isActive() || thread_.joinable() || end <= askedUntil_ || lab_.recording().trustedUntil()) {
        return;
    }
    askedUntil_ = end;
    giveUp_.start();
    try {
        thread_ = std::thread(&ShadowRunMonitor::compare, this, end, epoch_, run_);
    } catch (const std::exception&) {
        return; // no thread is to be had, so the timeline stays unchecked
    }
}

void ShadowRunMonitor::compare(double end, int epoch, const Run& run) {
    try {
        if (!shadow_) {
            shadow_.emplace(run);
        }
        const std::optional<double> parting = shadow_->partingBy(end, Cancellation(stopping_));
        QMetaObject::invokeMethod(this, [=, this] {
            if (epoch == epoch_) {
                stop();
                checkedUntil_ = parting.value_or(end);
                lab_.player().setTrustedUntil(parting);
                lookFurther();
            }
        });
    } catch (const std::exception&) {
        return; // cancelled, or out of memory: either way there is no mark
    }
}

void ShadowRunMonitor::stop() {
    ++epoch_;
    giveUp_.stop();
    if (thread_.joinable()) {
        stopping_ = true;
        thread_.join();
        stopping_ = false;
    }
}

} // namespace chaoslab::ui
