#include "ui/lab/player.hpp"

#include "core/io/trajectory_table.hpp"
#include "core/text/errors.hpp"

namespace chaoslab::ui {

using namespace std::chrono_literals;

namespace {

constexpr auto framePeriod = 16ms;
constexpr qint64 overdueAfter = 500; // ms

/// After a stall, such as a dragged window, the motion carries on rather than leaping ahead. s.
constexpr double longestFrame = 0.1;

double timeScaleOf(const Recording& recording) {
    return recording.main().description.timeScale;
}

} // namespace

Player::Player(const Scenario& scenario, QObject* parent)
    : QObject(parent), recording_(scenario), speed_(scenario.view.speed) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(framePeriod);
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    seek(0);
}

void Player::setScenario(const Scenario& scenario, std::optional<Position> position) {
    const double present = time();
    const auto runsBefore = recording_.runs();
    const bool otherCompanion = scenario.beside != recording_.scenario().beside;
    recording_.setScenario(scenario);
    if (position) {
        reached_ = position->reached;
        recording_.setShownFrom(position->shownFrom);
    }
    if (position || otherCompanion || recording_.runs() != runsBefore) {
        seek(position ? position->time : present);
    }
}

double Player::timelineEnd() const {
    const double reached = position().reached;
    const double scale = timeScaleOf(recording_);
    const Scenario& scenario = recording_.scenario();
    double end = std::max(scenario.duration.value_or(usualDuration(scenario) * scale), scale);
    for (const double round : {30, 60, 120, 300, 600, 1200, 1800, 3600}) {
        end = end < reached ? std::max(end, round * scale) : end;
    }
    while (end < reached) {
        end *= 2;
    }
    return end;
}

std::optional<double> Player::seekProgress() const {
    if ((requestKind_ != RequestKind::Seek && requestKind_ != RequestKind::Refill) ||
        sinceSubmitted_.elapsed() < 300) {
        return std::nullopt;
    }
    if (time() == recording_.shownFrom()) {
        return 0; // the copies are still being made, or no samples tell how far it has come
    }
    double least = 1;
    for (const Track& track : recording_.tracks()) {
        least = std::min(least, track.history.grid().timeOf(track.history.end()) / time());
    }
    return least;
}

void Player::setPlaying(bool playing) {
    if (playing == playing_) {
        return;
    }
    playing_ = playing;
    recentWall_ = recentSimulated_ = 0;
    if (playing) {
        sinceLastAdvance_.start();
        timer_.start();
    } else if (requestKind_ == RequestKind::Play) {
        seek(time()); // stay at the frame on display, and stop the work on the next
    }
    emit playingChanged(playing);
}

void Player::setSpeed(double speed) {
    speed_ = std::clamp(speed, View::speedRange.low, View::speedRange.high);
    recentWall_ = recentSimulated_ = 0;
    emit speedChanged(speed_);
}

std::optional<double> Player::slowedTo() const {
    // A single frame may take minutes, and the user must not wait for it to hear of that.
    const bool overdue = requestKind_ == RequestKind::Play && sinceLastAdvance_.hasExpired(overdueAfter);
    const double wall = recentWall_ + (overdue ? 1e-3 * static_cast<double>(sinceLastAdvance_.elapsed()) : 0);
    const bool lagging =
        playing_ && wall > 0.5 && recentSimulated_ < 0.85 * speed_ * timeScaleOf(recording_) * wall;
    return lagging ? std::optional(recentSimulated_ / wall) : std::nullopt;
}

void Player::seek(double time) {
    seekingTo_ = std::clamp(time, 0.0, longestRun);
    if (*seekingTo_ < recording_.shownFrom()) {
        recording_.setShownFrom(0);
    }
    // Samples that have to be computed on the way come with the frame. Those that were merely forgotten can
    // follow it, so that the scene need not wait.
    const Request request = recording_.requestFor(*seekingTo_);
    const bool refills = request.firstSamples.front() != recording_.main().history.end();
    submit(RequestKind::Seek, refills ? recording_.requestFrameOnly(*seekingTo_) : request);
}

void Player::step(int frames) {
    setPlaying(false);
    const SampleGrid samples = recording_.main().history.grid();
    const auto stride =
        std::max<SampleIndex>(1, std::llround(0.02 * speed_ * timeScaleOf(recording_) / samples.interval));
    const SampleIndex present = frames > 0 ? samples.after(time()) - 1 : samples.from(time());
    seek(samples.timeOf(present + frames * stride));
}

void Player::settle() {
    while (requestKind_ != RequestKind::None) {
        collect(100ms);
    }
}

void Player::setTrustedUntil(std::optional<double> time) {
    if (time != recording_.trustedUntil()) {
        recording_.setTrustedUntil(time);
        emit advanced();
    }
}

void Player::submit(RequestKind kind, Request request) {
    requestKind_ = kind;
    sinceSubmitted_.start();
    worker_.submit(std::move(request));
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void Player::tick() {
    // Most frames take the worker far less than this. Waiting for them shows them a tick sooner, and leaves
    // nothing in flight for the next edit to cancel.
    constexpr auto briefly = 2ms;
    collect(requestKind_ == RequestKind::Seek ? briefly : 0ms);
    if (playing_ && requestKind_ == RequestKind::None) {
        requestNext();
        collect(briefly);
    }
    if (requestKind_ == RequestKind::Play && sinceSubmitted_.hasExpired(overdueAfter)) {
        sinceSubmitted_.start(); // and say so again after as long
        emit advanced();
    } else if (seekProgress()) {
        emit advanced();
    }
    if (!playing_ && requestKind_ == RequestKind::None) {
        timer_.stop();
    }
}

void Player::requestNext() {
    const double elapsed = static_cast<double>(sinceLastAdvance_.nsecsElapsed()) * 1e-9;
    sinceLastAdvance_.start();
    const double memory = std::exp(-elapsed); // about a second
    recentWall_ = recentWall_ * memory + elapsed;
    recentSimulated_ *= memory;

    advancingFrom_ = time();
    // Times of a few decimals read well in a saved file, where they stamp the edits.
    const double grain = 1e5 / timeScaleOf(recording_);
    const double wanted =
        std::round((time() + std::min(elapsed, longestFrame) * speed_ * timeScaleOf(recording_)) * grain) /
        grain;
    const double latest = pause_ && *pause_ > time() ? *pause_ : longestRun;
    Request request = recording_.requestFor(std::clamp(wanted, time(), latest));
    request.earliest = time();
    request.patience = framePeriod - 4ms;
    submit(RequestKind::Play, std::move(request));
}

void Player::collect(std::chrono::microseconds patience) {
    if (requestKind_ == RequestKind::None) {
        return;
    }
    bool complete = false;
    try {
        for (Delivery& delivery : worker_.collect(patience)) {
            complete = std::holds_alternative<Frame>(delivery);
            recording_.absorb(std::move(delivery));
        }
    } catch (const std::bad_alloc&) {
        abandonRequest(Text::tr("There is not enough memory for this run. Try fewer copies."));
        return;
    } catch (const std::exception& failure) {
        abandonRequest(Text::tr("The run cannot go on: %1").arg(causeOf(failure)));
        return;
    }
    if (complete) {
        frameArrived();
    }
}

/// Stays at the frame on display. The scenario is untouched, and the next request tries afresh.
void Player::abandonRequest(const Text& reason) {
    requestKind_ = RequestKind::None;
    seekingTo_.reset();
    setPlaying(false);
    emit advanced();
    emit failed(QString::fromStdString(reason.str()));
}

void Player::frameArrived() {
    const RequestKind finished = std::exchange(requestKind_, RequestKind::None);
    seekingTo_.reset();
    reached_ = std::max(reached_, time());
    if (finished == RequestKind::Play) {
        recentSimulated_ += time() - advancingFrom_;
        if (time() == pause_ && advancingFrom_ < time()) {
            setPlaying(false);
        }
    }
    const QString failure = QString::fromStdString(recording_.main().frame.failure);
    if (finished == RequestKind::Seek && recording_.needsRefill()) {
        submit(RequestKind::Refill, recording_.requestFor(time()));
    }
    emit advanced();
    if (!failure.isEmpty()) {
        setPlaying(false);
        emit failed(failure);
    }
}

} // namespace chaoslab::ui
