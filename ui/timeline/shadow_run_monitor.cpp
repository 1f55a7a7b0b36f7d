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
        runner_.abandon();
        askedUntil_ = infinity;
    });
    connect(&runner_, &TaskRunner::ended, &giveUp_, &QTimer::stop);
    connect(&lab, &Lab::scenarioChanged, this, &ShadowRunMonitor::followRun);
    connect(&lab.player(), &Player::advanced, this, &ShadowRunMonitor::lookFurther);
    followRun();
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
    runner_.abandon();
    shadow_.reset();
    checkedUntil_ = std::min(checkedUntil_, sameUntil);
    askedUntil_ = 0;
    calm_.start();
    lab_.player().setTrustedUntil(std::nullopt);
}

void ShadowRunMonitor::lookFurther() {
    const double end = lab_.player().timelineEnd();
    if (calm_.isActive() || runner_.isRunning() || end <= askedUntil_ || lab_.recording().trustedUntil()) {
        return;
    }
    askedUntil_ = end;
    giveUp_.start();
    // A task that fails, as for lack of memory, leaves the timeline unchecked.
    const auto compare = [end, run = run_, earlier = std::move(shadow_)](const TaskContext& context) {
        const auto shadow = earlier ? earlier : std::make_shared<ShadowRun>(run);
        return std::pair(shadow, shadow->partingBy(end, context.cancellation));
    };
    runner_.compute(compare, [this, end](const auto& outcome) {
        const auto& [shadow, parting] = outcome;
        shadow_ = shadow;
        checkedUntil_ = parting.value_or(end);
        lab_.player().setTrustedUntil(parting);
        lookFurther();
    });
}

} // namespace chaoslab::ui
