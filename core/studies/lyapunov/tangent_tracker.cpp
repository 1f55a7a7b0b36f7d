#include "core/model/study_aids.hpp"
#include "core/solvers/kernels/flow_map.hpp"
#include "core/solvers/kernels/stiff_tangents.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"

#include <Eigen/QR>

namespace chaoslab {
namespace {

/// The run itself, for a linearisation to be kept on.
class ReferenceRun {
public:
    ReferenceRun(const System& system, const Values& values)
        : kernels_(*system.studyAids->kernels), values_(values), description_(system.describeOwn(values)),
          variables_(description_.stateChannels()), run_(system.start(values)),
          row_(description_.channels.size()) {}

    void restore(std::span<double> x, double time, Cancellation cancellation) {
        run_->advanceTo(time, cancellation);
        run_->observe(row_);
        for (const std::size_t channel : variables_) {
            values_.set(description_.channels[channel].id, row_[channel]);
        }
        if (const std::optional<Linearisation> here = kernels_.linearise(values_)) {
            std::ranges::copy(here->start, x.begin());
        }
    }

private:
    const Kernels& kernels_;
    Values values_;
    Description description_;
    std::vector<std::size_t> variables_;
    std::unique_ptr<Trajectory> run_;
    std::vector<double> row_;
};

class TangentTracker final : public PerturbationTracker {
public:
    TangentTracker(Linearisation equations, std::size_t directions, const Values& solver,
                   std::optional<ReferenceRun> reference = {})
        : flowMap_(std::move(equations), directions, solver), directions_(directions),
          reference_(std::move(reference)) {
        // A generic first vector. The axes complete the frame.
        for (std::size_t i = 0; i < flowMap_.equations.dimension; ++i) {
            flowMap_.x[flowMap_.equations.placeOfVector(0) + i] = genericComponent(i);
        }
        std::vector<double> ignored(directions);
        orthonormalise(ignored);
    }

    std::vector<double> growthUntil(double time, Cancellation cancellation) override {
        const double began = flowMap_.time;
        std::vector<double> growth(directions_);
        while (flowMap_.time < time) {
            if (stiff_) {
                cancellation.check();
                growth.resize(directions_);
                flowMap_.time = stiff_->advance(flowMap_.x, flowMap_.time, time, growth);
            } else {
                advanceExplicitly(time, growth, cancellation);
            }
        }
        growth.resize(directions_);
        if (directions_ == flowMap_.equations.dimension) {
            for (const double exponent : flowMap_.equations.otherExponents) {
                growth.push_back(exponent * (flowMap_.time - began));
            }
        }
        return growth;
    }

    [[nodiscard]] double speed() const override { return flowMap_.speed(); }
    [[nodiscard]] std::optional<double> stiffSince() const override { return stiffSince_; }
    [[nodiscard]] bool hasDroppedDirections() const override { return dropped_; }

private:
    void advanceExplicitly(double until, std::span<double> growth, Cancellation cancellation) {
        constexpr int decompositionsOffTheRun = 16; // too few for chaos to magnify the steps' error much
        const double began = flowMap_.time;
        bool stuck = false;
        try {
            flowMap_.advance(until, cancellation);
        } catch (const Divergence&) {
            if (!reference_) {
                throw;
            }
            stuck = true; // the Rosenbrock method tells extreme stiffness from a singularity
        }
        if (reference_ && ++decompositions_ % decompositionsOffTheRun == 0) {
            reference_->restore(flowMap_.x, flowMap_.time, cancellation);
        }
        orthonormalise(growth);
        constexpr double shortAdvance = 0.02;
        const double advance = flowMap_.time - began;
        if (stuck || (decompositions_ >= nextTrial_ && advance < shortAdvance && flowMap_.time < until)) {
            nextTrial_ = 2 * decompositions_;
            StiffTangents stiff(flowMap_.equations, directions_);
            if (stuck || stiff.outruns(flowMap_.x, flowMap_.time, advance)) {
                dropped_ = stiff.vectors() < directions_;
                directions_ = stiff.vectors();
                stiff_.emplace(std::move(stiff));
                stiffSince_ = flowMap_.time;
            }
        }
    }

    void orthonormalise(std::span<double> growth) {
        const auto rows = static_cast<Eigen::Index>(flowMap_.equations.dimension);
        const auto columns = std::ssize(growth);
        Eigen::Map<Eigen::MatrixXd> frame(&flowMap_.x[flowMap_.equations.placeOfVector(0)], rows, columns);
        decomposition_.compute(frame);
        frame = decomposition_.householderQ() * Eigen::MatrixXd::Identity(rows, columns);
        for (Eigen::Index k = 0; k < columns; ++k) {
            growth[static_cast<std::size_t>(k)] += std::log(std::abs(decomposition_.matrixQR()(k, k)));
        }
        // A state that comes to rest would end among the subnormal numbers, where arithmetic crawls.
        std::ranges::replace_if(
            flowMap_.x, [](double value) { return std::abs(value) < 1e-290; }, 0);
    }

    FlowMap flowMap_;
    std::size_t directions_;
    std::optional<ReferenceRun> reference_;
    std::optional<StiffTangents> stiff_; ///< once there, it moves the flow map's state and vectors
    std::optional<double> stiffSince_;
    bool dropped_ = false;
    std::int64_t decompositions_ = 0, nextTrial_ = 100;
    Eigen::HouseholderQR<Eigen::MatrixXd> decomposition_;
};

} // namespace

std::unique_ptr<PerturbationTracker> makePerturbationTracker(const System& system, const Values& values,
                                                             std::size_t mostDirections) {
    if (auto own = system.studyAids->trackErrors ? system.studyAids->trackErrors(values) : nullptr) {
        return own;
    }
    const Kernels* kernels = system.studyAids->kernels.get();
    std::optional<Linearisation> equations = kernels ? kernels->linearise(values) : std::nullopt;
    if (!equations) {
        return makeTwinTracker(system, values);
    }
    const std::size_t directions = std::min(equations->dimension, mostDirections);
    if (system.methods.empty() || values.choice<Method>("method") <= lastFixedStepMethod) {
        return std::make_unique<TangentTracker>(std::move(*equations), directions, values);
    }
    // Ample for an exponent. The state is kept on the run itself.
    const Values solver = values.with({{"tolerance", std::max(values["tolerance"], 1e-8)}});
    return std::make_unique<TangentTracker>(std::move(*equations), directions, solver,
                                            ReferenceRun(system, values));
}

RunPhases phasesOf(const System& system, const Values& values, const Growth& growth) {
    const auto& isLossless = system.studyAids->isLossless;
    return isLossless && isLossless(values) ? RunPhases{} : growth.parts();
}

} // namespace chaoslab
