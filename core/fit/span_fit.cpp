#include "core/fit/span_fit.hpp"

namespace chaoslab {
namespace {

/// A mass or a length is known by its size. A rate or a friction may well begin at 0, and goes by its slider.
double largeChangeOf(const Key& key, double guess, double value) {
    const double size = std::max(std::abs(guess), std::abs(value));
    const bool knownBySize = key.slider.low > 0 && guess > 0;
    return knownBySize ? size : std::max(size, key.slider.empty() ? 1 : key.slider.length());
}

/// A limit that is itself excluded is approached in steps.
Range reachOf(const Key& key, double value) {
    const Limits& limits = key.limits;
    return {limits.lowExcluded ? limits.low + (value - limits.low) / 4 : limits.low, limits.high};
}

} // namespace

SpanFit::SpanFit(const Comparison& comparison, std::vector<Key> keys, std::vector<double> guess)
    : comparison_(&comparison), keys_(std::move(keys)), guess_(guess), solver_(std::move(guess)),
      scatter_(comparison.targets().size()), absorbed_(comparison.targets().size()) {}

void SpanFit::lengthen() {
    constexpr std::size_t mostResiduals = 100'000;
    constexpr int mostSteps = 15;
    constexpr double closeEnough = 1;
    const std::size_t end = nextEnd();
    rows_ = {end, (end * scatter_.size() - 1) / mostResiduals + 1};
    layout_ = comparison_->layout(rows_);
    estimateScatter();
    for (int steps = 0; steps < mostSteps && step(guess_) > closeEnough; ++steps) {
    }
}

std::size_t SpanFit::nextEnd() const {
    const std::size_t all = comparison_->times().size();
    if (rows_.end == 0) {
        std::size_t end = std::min(all, 8 + keys_.size());
        while (end < all && comparison_->layout({end}).size() < 2 * keys_.size() + 4) {
            end = std::min(all, 2 * end);
        }
        return end;
    }
    std::size_t end = std::min(all, 2 * rows_.end);
    std::size_t reached = 0;
    try {
        comparison_->run(
            values(), {end, rows_.stride}, [&](std::size_t row, std::size_t target, double residual) {
                reached = row;
                const double astray =
                    std::max(5 * scatter_[target], 0.2 * comparison_->targets()[target].spread);
                const bool strayed = row >= rows_.end && bearsOn(target) && std::abs(residual) > astray;
                end = strayed ? row : end;
                return !strayed;
            });
    } catch (const WorkError&) {
        end = reached;
    }
    return std::min(all, std::max(end, rows_.end + 1 + rows_.end / 20));
}

bool SpanFit::converge(const std::function<void(double)>& progress) {
    constexpr int mostSteps = 60;
    constexpr double atRest = 1e-6; // the last step was a thousandth of a standard deviation
    constexpr double nearlyAtRest = 1e-2;
    double gain = infinity;
    for (int steps = 0; steps < mostSteps && gain > atRest; ++steps) {
        progress(steps / (steps + 4.0));
        gain = step(std::vector(values()));
    }
    return gain <= nearlyAtRest;
}

LeastSquares::ErrorEstimate SpanFit::estimateErrors() {
    std::vector<double> weighted = scatter_;
    for (std::size_t target = 0; target < weighted.size(); ++target) {
        weighted[target] /= weightingNoise(target);
    }
    return solver_.estimateErrors(problem(values()), layout_, weighted);
}

double SpanFit::step(std::span<const double> anchors) {
    const LeastSquares::Step taken = solver_.takeStep(problem(anchors));
    std::ranges::fill(absorbed_, 0);
    for (std::size_t i = 0; i < layout_.size(); ++i) {
        absorbed_[layout_[i]] += taken.leverage[i];
    }
    const double gain = taken.gain > 0 ? taken.gain / meanSquare_ : 0;
    estimateScatter();
    return gain;
}

void SpanFit::estimateScatter() {
    const std::vector<Misfit> misfits = comparison_->misfits(values(), rows_);
    meanSquare_ = 1e-12; // below this lies the solver's own error
    for (std::size_t target = 0; target < misfits.size(); ++target) {
        const Misfit& misfit = misfits[target];
        scatter_[target] =
            std::sqrt(misfit.squares / std::max(1.0, double(misfit.count) - absorbed_[target]));
        meanSquare_ += misfit.squares / std::pow(weightingNoise(target), 2) / double(layout_.size());
    }
}

/// Data without noise would get an infinite weight, under which rounding would pass for information.
double SpanFit::weightingNoise(std::size_t target) const {
    return std::max(scatter_[target], 1e-4 * comparison_->targets()[target].spread);
}

LeastSquares::Problem SpanFit::problem(std::span<const double> anchors) const {
    LeastSquares::Problem posed{.count = layout_.size()};
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        posed.unknowns.push_back(
            {anchors[i], largeChangeOf(keys_[i], guess_[i], values()[i]), reachOf(keys_[i], values()[i])});
    }
    posed.evaluate = [this](std::span<const double> free, std::span<double> residuals) {
        auto next = residuals.begin();
        try {
            comparison_->run(free, rows_, [&](std::size_t /*row*/, std::size_t target, double residual) {
                *next++ = residual / weightingNoise(target);
                return true;
            });
        } catch (const Error&) {
            return false;
        }
        return true;
    };
    return posed;
}

} // namespace chaoslab
