#include "core/playback/seekable_simulation.hpp"

namespace chaoslab {

SeekableSimulation::SeekableSimulation(Run run, std::size_t budgetBytes)
    : run_(std::make_shared<const Run>(std::move(run))), budgetBytes_(budgetBytes) {}

void SeekableSimulation::setRun(Run run) {
    if (run == *run_) {
        return;
    }
    const std::optional<std::size_t> shared = sharedEdits(*run_, run);
    run_ = std::make_shared<const Run>(std::move(run));
    const auto stale = [&](Simulation& simulation) {
        return !shared || !simulation.continueAs(run_, *shared);
    };
    for (std::optional<Simulation>* kept : {&present_, &bookmark_}) {
        if (*kept && stale(**kept)) {
            kept->reset();
        }
    }
    checkpoints_.erase(std::ranges::find_if(checkpoints_, stale), checkpoints_.end());
    if (checkpoints_.empty()) {
        spacing_ = 1;
    }
}

const Simulation& SeekableSimulation::seek(double time, Cancellation cancellation) {
    restoreNearest(time);
    try {
        const auto due = [&] { return (checkpoints_.empty() ? 0 : checkpoints_.back().time()) + spacing_; };
        while (due() <= time) {
            present_->advanceTo(std::max(due(), present_->time()), cancellation);
            keepCheckpoint();
        }
        present_->advanceTo(time, cancellation);
    } catch (...) {
        present_.reset();
        throw;
    }
    return *present_;
}

void SeekableSimulation::bookmark() {
    if (present_) {
        bookmark_ = present_;
    }
}

void SeekableSimulation::restoreNearest(double time) {
    const Simulation* nearest = present_ && present_->time() <= time ? &*present_ : nullptr;
    const Simulation* const kept = nearest;
    const auto consider = [&](const Simulation& candidate) {
        if (candidate.time() <= time && (!nearest || candidate.time() > nearest->time())) {
            nearest = &candidate;
        }
    };
    if (bookmark_) {
        consider(*bookmark_);
    }
    if (const auto after = std::ranges::upper_bound(checkpoints_, time, {}, &Simulation::time);
        after != checkpoints_.begin()) {
        consider(*(after - 1));
    }
    if (!nearest) {
        present_.emplace(run_);
    } else if (nearest != kept) {
        present_ = *nearest;
    }
}

void SeekableSimulation::keepCheckpoint() {
    constexpr std::size_t mostCheckpoints = 4096; // every edit visits each of them
    const std::size_t room = std::clamp<std::size_t>(budgetBytes_ / present_->bytes(), 1, mostCheckpoints);
    if (checkpoints_.size() >= room) {
        bool drop = checkpoints_.size() % 2 == 0; // so that the newest goes, and the spacing stays even
        std::erase_if(checkpoints_, [&](const Simulation&) { return drop = !drop; });
        spacing_ *= 2;
    }
    checkpoints_.push_back(*present_);
}

} // namespace chaoslab
