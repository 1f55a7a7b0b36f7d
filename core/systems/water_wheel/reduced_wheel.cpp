#include "core/systems/water_wheel/reduced_wheel.hpp"

#include "core/solvers/kernels/kernels.hpp"
#include "core/solvers/model_state.hpp"
#include "core/systems/water_wheel/reduced_motion.hpp"

namespace chaoslab::wheel {
namespace {

/// The start of the whole wheel, and its mode.
struct SettledStart : Start<WaterWheel> {
    explicit SettledStart(const Values& values) : Start(WaterWheel(), values) {
        WaterWheel::settle(parameters, mode, 0, state);
    }

    Mode mode;
};

class ReducedRun final : public Trajectory {
public:
    ReducedRun(const SettledStart& start, double tolerance)
        : motion_(start.parameters, start.mode, start.state, 0, tolerance), tolerance_(tolerance),
          whole_(start.state) {}

    [[nodiscard]] std::unique_ptr<Trajectory> clone() const override {
        return std::make_unique<ReducedRun>(*this);
    }

    void advanceTo(double time, Cancellation cancellation) override {
        while (motion_.stepEnd() <= time) {
            cancellation.check();
            motion_.nextStep();
        }
        motion_.wholeAt(now_ = time, whole_);
    }

    void observe(std::span<double> channels) const override {
        WaterWheel::observe(motion_.parameters(), presentMode(), now_, whole_, channels);
    }

    void observeRates(std::span<double> channels) const override {
        WaterWheel::State rates = whole_;
        WaterWheel::derivative<double>(motion_.parameters(), motion_.mode(), now_, whole_, rates);
        WaterWheel::placeRates(rates, channels);
    }

    void change(const Conditions& /*conditions*/, const Values& state) override {
        const Parameters p = motion_.parameters();
        Mode mode = presentMode();
        WaterWheel::assign(p, state, whole_);
        WaterWheel::settle(p, mode, now_, whole_);
        motion_ = {p, mode, whole_, now_, tolerance_};
    }

    [[nodiscard]] std::size_t bytes() const override {
        return sizeof(*this) + 2 * whole_.size() * sizeof(double);
    }

private:
    [[nodiscard]] Mode presentMode() const {
        Mode mode = motion_.mode();
        countReversal(whole_[WaterWheel::Omega], mode);
        return mode;
    }

    ReducedMotion<double> motion_;
    double tolerance_;
    WaterWheel::State whole_; ///< now
    double now_ = 0;
};

/// It starts and measures its error as a twin does: in the State keys, among which is the total of the water.
class ReducedTracker final : public PerturbationTracker {
public:
    ReducedTracker(const SettledStart& start, double tolerance)
        : whole_(withGenericTangent(start)), motion_(start.parameters, start.mode, whole_, 0, tolerance),
          logSize_(logSizeAt(0)) {}

    std::vector<double> growthUntil(double time, Cancellation cancellation) override {
        speed_ = motion_.speed();
        while (motion_.stepEnd() <= time) {
            cancellation.check();
            motion_.nextStep();
            speed_ = std::max(speed_, motion_.speed());
        }
        const double before = std::exchange(logSize_, logSizeAt(time));
        return {logSize_ - before};
    }

    [[nodiscard]] double speed() const override { return speed_; }
    [[nodiscard]] std::optional<double> stiffSince() const override { return std::nullopt; }

private:
    static std::vector<Dual<double>> withGenericTangent(const SettledStart& start) {
        std::vector<Dual<double>> whole;
        for (std::size_t i = 0; i < start.state.size(); ++i) {
            const bool isMass = i >= WaterWheel::FirstMass;
            const bool isFull = isMass && start.mode.full[i - WaterWheel::FirstMass];
            whole.emplace_back(start.state[i], isFull ? 0 : genericComponent(isMass ? i + 1 : i));
        }
        return whole;
    }

    double logSizeAt(double time) {
        motion_.wholeAt(time, whole_);
        double squares = 0, water = 0;
        for (std::size_t i = 0; i < whole_.size(); ++i) {
            squares += whole_[i].slope * whole_[i].slope;
            water += i >= WaterWheel::FirstMass ? whole_[i].slope : 0;
        }
        return motion_.logScale() + std::log(squares + water * water) / 2;
    }

    std::vector<Dual<double>> whole_;
    ReducedMotion<Dual<double>> motion_;
    double logSize_; ///< of the tangent vector, at the last call
    double speed_ = 0;
};

} // namespace

bool isReducible(const Values& values) {
    constexpr double stiff = 1000; // per second. The whole wheel can change to the Rosenbrock method
    const Parameters p = WaterWheel::parameters({values});
    return values.choice<Method>("method") == Method::Taylor &&
           (p.tap == Tap::Jet || WaterWheel::inflow(p, {}, 0, 1.0) <= p.K * p.capacity) &&
           std::max(p.K, (p.nu + p.R * p.R * p.Q) / p.I0) < stiff;
}

std::unique_ptr<Trajectory> startReduced(const Values& values) {
    return std::make_unique<ReducedRun>(SettledStart(values), values["tolerance"]);
}

std::unique_ptr<PerturbationTracker> trackReduced(const Values& values) {
    constexpr double ample = 1e-6; // for an exponent
    return std::make_unique<ReducedTracker>(SettledStart(values), std::max(values["tolerance"], ample));
}

} // namespace chaoslab::wheel
