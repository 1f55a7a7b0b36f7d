#pragma once

#include "core/studies/structure/dynamics.hpp"

namespace chaoslab {
class FlowMap;
} // namespace chaoslab

namespace chaoslab::structure {

enum class MotionKind : std::uint8_t { Plain, WithJacobian, Backwards };

/// The flow map of some Dynamics, step by step. The dynamics must outlive it.
class Motion {
public:
    Motion(const Dynamics& dynamics, MotionKind kind, double tolerance, Cancellation cancellation);
    ~Motion();

    void restart(const Vector& state, double time);

    /// Throws WorkError if the motion diverges.
    void step(double until = infinity);

    /// The state at `until`, from another at `time`.
    Vector carried(const Vector& state, double time, double until);

    [[nodiscard]] double time() const;
    [[nodiscard]] Vector state() const;

    /// Of a flow, in the direction in which this motion goes.
    [[nodiscard]] Vector rates(const Vector& state, double time) const;

    /// Of the motion since the last call or restart.
    Matrix takeJacobian();

    const Dynamics& dynamics;
    const double jitter; ///< how far the errors of its steps may move a state that is at rest

private:
    std::unique_ptr<FlowMap> map_;
    double direction_;
    Cancellation cancellation_;
};

/// The states at the ends of a motion's steps. Angles keep their turns.
struct Path {
    struct Sample {
        double time;
        Vector state;
        Vector rates; ///< none for a map
    };
    std::vector<Sample> samples;

    void add(const Motion& motion);

    /// Within the step that ends at a sample, by Hermite's cubic. That is good enough for the eye.
    [[nodiscard]] Vector between(std::size_t end, double share) const;

    /// To the accuracy of the motion.
    [[nodiscard]] Vector exactlyAt(double time, Motion& motion) const;

    /// The times and states at which `level` rises through zero.
    [[nodiscard]] std::vector<Sample> risesOf(const std::function<double(const Sample&)>& level,
                                              Motion& motion) const;

    /// The diagonal of the box round it.
    [[nodiscard]] double extent() const;
};

/// Follows a flow for as long as there is something to see. It counts laps, and so needs no time scale.
class Walk {
public:
    Walk(Motion& motion, const Vector& start);

    /// False, with no step taken, once it has diverged or come to rest.
    bool step();

    [[nodiscard]] const Vector& state() const { return path.samples.back().state; }

    Path path;
    double laps = 0; ///< how many times its direction, or one of its angles, has gone round
    bool diverged = false;
    bool atRest = false;

private:
    Motion& motion_;
};

} // namespace chaoslab::structure
