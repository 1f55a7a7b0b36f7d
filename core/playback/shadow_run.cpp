#include "core/playback/shadow_run.hpp"

namespace chaoslab {
namespace {

Run firstCopyOf(Run run) {
    run.values.set("copies", 1);
    return run;
}

Run shadowOf(Run run) {
    double tolerance = std::min(run.values.find("tolerance").value_or(1), 1e-12);
    for (Edit& edit : run.edits) {
        edit.arrival = {};
        if (auto* changes = std::get_if<Values>(&edit.action)) {
            tolerance = std::min(tolerance, changes->find("tolerance").value_or(1));
            changes->erase("method");
            changes->erase("tolerance");
        }
    }
    if (!run.system->methods.empty()) {
        run.values.set("method", static_cast<int>(run.system->methods.back()));
        run.values.set("tolerance", tolerance / 100);
    }
    const Description description = run.describe();
    for (const Key* key : description.keys()) {
        if (const auto value = run.values.find(key->id); value && key->role == KeyRole::State) {
            run.values.set(key->id, *value + std::numeric_limits<double>::epsilon() *
                                                 std::max(std::abs(*value), description.stateSize));
        }
    }
    return firstCopyOf(std::move(run));
}

} // namespace

ShadowRun::ShadowRun(const Run& run)
    : run_(firstCopyOf(run)), shadow_(shadowOf(run)), ranges_(run_.description()) {}

std::optional<double> ShadowRun::partingBy(double time, Cancellation cancellation) {
    constexpr int samplesToConfirm = MotionRanges::samplesToConfirm;
    const double interval = run_.description().sampleInterval;
    const auto timeOf = [&](std::int64_t sample) { return static_cast<double>(sample) * interval; };
    if (nextSample_ == 0) {
        measureFirstRanges(cancellation);
    }
    for (; !parting_ && (timeOf(nextSample_) <= time || samplesApart_ > 0); ++nextSample_) {
        try {
            samplesApart_ = differAt(timeOf(nextSample_), cancellation) ? samplesApart_ + 1 : 0;
            if (samplesApart_ == samplesToConfirm) {
                parting_ = timeOf(nextSample_ + 1 - samplesToConfirm);
            }
        } catch (const WorkError&) {
            parting_ = timeOf(nextSample_ - samplesApart_);
        }
    }
    return parting_;
}

void ShadowRun::measureFirstRanges(Cancellation cancellation) {
    const double lookAhead = MotionRanges::lookAhead * run_.description().timeScale;
    Simulation preview = shadow_;
    const double interval = preview.description().sampleInterval;
    try {
        for (int sample = 0; sample * interval <= lookAhead; ++sample) {
            preview.advanceTo(sample * interval, cancellation);
            preview.observe(shadowRow_);
            ranges_.include(shadowRow_);
        }
    } catch (const WorkError&) {
        return; // the comparison will end there too
    }
}

bool ShadowRun::differAt(double time, Cancellation cancellation) {
    run_.advanceTo(time, cancellation);
    shadow_.advanceTo(time, cancellation);
    run_.observe(runRow_);
    shadow_.observe(shadowRow_);
    ranges_.include(shadowRow_);
    return ranges_.shareApart(shadowRow_, runRow_) > MotionRanges::visibleShare;
}

} // namespace chaoslab
