#include "core/model/study_aids.hpp"
#include "core/solvers/stepper.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"

#include <Eigen/QR>

namespace chaoslab {
namespace {

/// The state, and then each tangent vector.
using StateAndTangents = std::vector<double>;

/// The run itself, for a linearisation to be kept on.
class ReferenceRun {
public:
    ReferenceRun(const System& system, const Values& values)
        : kernels_(*system.studyAids->kernels), values_(values), description_(system.describeOwn(values)),
          variables_(description_.stateChannels()), run_(system.start(values)),
          row_(description_.channels.size()) {}

    void restore(StateAndTangents& x, double time, Cancellation cancellation) {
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

template <class Stepper>
class TangentTracker final : public PerturbationTracker {
public:
    TangentTracker(Linearisation flow, const Values& values, std::size_t directions,
                   std::optional<ReferenceRun> guide = {})
        : flow_(std::move(flow)), method_(values.choice<Method>("method")), directions_(directions),
          coordinates_(allCoordinates()), stepper_(stepperFor(values)), reference_(std::move(guide)),
          from_(flow_.start) {
        // A generic first vector, and axes to complete the frame.
        from_.resize(placeOfVector(directions));
        for (std::size_t i = 0; i < flow_.dimension; ++i) {
            from_[placeOfVector(0) + i] = genericComponent(i);
        }
        for (std::size_t k = 1; k < directions; ++k) {
            from_[placeOfVector(k) + k] = 1;
        }
        to_ = from_;
        std::vector<double> ignored(directions);
        orthonormalise(ignored);
    }

    std::vector<double> growthUntil(double time, Cancellation cancellation) override {
        // So few that no vector can be lost in the rounding of a faster one.
        constexpr int stepsBetweenDecompositions = 8;
        constexpr int decompositionsOffTheRun = 16; // too few for chaos to magnify the steps' error much
        const auto rates = [&](const StateAndTangents& x, StateAndTangents& out, double now) {
            cancellation.check();
            flow_.rates(x, out, now);
        };
        const double began = time_;
        std::vector<double> growth(directions_);
        while (time_ < time) {
            stepper_.restart();
            for (int step = 0; step < stepsBetweenDecompositions && time_ < time; ++step) {
                const double end = stepper_.step(rates, from_, time_, infinity, to_);
                if (end > time) {
                    stepper_.within(rates, from_, time_, time - time_, to_);
                }
                if (!isBounded(to_)) {
                    throw divergedAt(time_, method_);
                }
                from_.swap(to_);
                time_ = std::min(end, time);
            }
            if (reference_ && ++decompositions_ % decompositionsOffTheRun == 0) {
                reference_->restore(from_, time_, cancellation);
            }
            orthonormalise(growth);
        }
        if (directions_ == flow_.dimension) {
            for (const double exponent : flow_.otherExponents) {
                growth.push_back(exponent * (time_ - began));
            }
        }
        return growth;
    }

    [[nodiscard]] double speed() const override {
        StateAndTangents rates = from_;
        flow_.rates(from_, rates, time_);
        return Eigen::Map<Eigen::VectorXd>(rates.data(), static_cast<Eigen::Index>(flow_.dimension)).norm();
    }

private:
    [[nodiscard]] std::size_t placeOfVector(std::size_t k) const {
        return flow_.start.size() + k * flow_.dimension;
    }

    [[nodiscard]] std::vector<Coordinate> allCoordinates() const {
        std::vector<Coordinate> all(flow_.coordinates.begin(), flow_.coordinates.end());
        for (std::size_t k = 0; k < directions_; ++k) {
            const std::size_t offset = placeOfVector(k);
            for (const Coordinate coordinate : flow_.coordinates) {
                all.push_back({offset + coordinate.position, offset + coordinate.velocity});
            }
        }
        return all;
    }

    [[nodiscard]] Stepper stepperFor(const Values& values) const {
        if constexpr (std::is_same_v<Stepper, AdaptiveStepper<StateAndTangents>>) {
            // Ample for an exponent. The state has its guide.
            return Stepper(std::max(values["tolerance"], 1e-8));
        } else {
            return Stepper(method_, values["dt"], coordinates_);
        }
    }

    void orthonormalise(std::span<double> growth) {
        const auto rows = static_cast<Eigen::Index>(flow_.dimension);
        const auto columns = std::ssize(growth);
        Eigen::Map<Eigen::MatrixXd> frame(&from_[placeOfVector(0)], rows, columns);
        decomposition_.compute(frame);
        frame = decomposition_.householderQ() * Eigen::MatrixXd::Identity(rows, columns);
        for (Eigen::Index k = 0; k < columns; ++k) {
            growth[static_cast<std::size_t>(k)] += std::log(std::abs(decomposition_.matrixQR()(k, k)));
        }
        // A state that comes to rest would end among the subnormal numbers, where arithmetic crawls.
        std::ranges::replace_if(
            from_, [](double value) { return std::abs(value) < 1e-290; }, 0);
    }

    Linearisation flow_;
    Method method_;
    std::size_t directions_;
    std::vector<Coordinate> coordinates_;
    Stepper stepper_;
    std::optional<ReferenceRun> reference_;
    std::int64_t decompositions_ = 0;
    StateAndTangents from_, to_;
    double time_ = 0;
    Eigen::HouseholderQR<Eigen::MatrixXd> decomposition_;
};

} // namespace

std::unique_ptr<PerturbationTracker> makePerturbationTracker(const System& system, const Values& values,
                                                             std::size_t mostDirections) {
    const Kernels* kernels = system.studyAids ? system.studyAids->kernels : nullptr;
    std::optional<Linearisation> flow = kernels ? kernels->linearise(values) : std::nullopt;
    if (!flow) {
        return makeTwinTracker(system, values);
    }
    const std::size_t directions = std::min(flow->dimension, mostDirections);
    if (values.choice<Method>("method") > lastFixedStepMethod) {
        return std::make_unique<TangentTracker<AdaptiveStepper<StateAndTangents>>>(
            std::move(*flow), values, directions, ReferenceRun(system, values));
    }
    return std::make_unique<TangentTracker<FixedStepper<StateAndTangents>>>(std::move(*flow), values,
                                                                            directions);
}

RunPhases phasesOf(const System& system, const Values& values, const Growth& growth) {
    const StudyAids* aids = system.studyAids;
    return aids && aids->isLossless && aids->isLossless(values) ? RunPhases{} : growth.parts();
}

} // namespace chaoslab
