#pragma once

#include "core/solvers/equations.hpp"

#include <tuple>

namespace chaoslab::test {

/// A model that knows nothing until run time: its size, its number of parameters and its whole layout.
///   Iᵢ θᵢ″ = k sin(θᵢ₋₁ − θᵢ) + k sin(θᵢ₊₁ − θᵢ) − γ θᵢ′,   with θ = 0 at both walls.
/// The first rotor also feels the torque A cos 2t. The state is every θ, every ω, the heat and the work.
class RotorChain : public ModelDefaults {
public:
    using State = std::vector<double>;

    struct Mode {
        double kicks = 0; ///< so far
    };

    template <class T>
    struct Parameters {
        T stiffness, damping, drive;
        std::vector<T> inertias;

        auto members() { return std::tie(stiffness, damping, drive, inertias); }
    };

    RotorChain(std::size_t rotors, bool kicked);

    /// A kicked chain says that it is not analytic only so that both answers are tested.
    [[nodiscard]] StateLayout layout() const {
        return {.size = 2 * rotors_ + 2,
                .ledger = true,
                .coordinates = lists_->coordinates,
                .angles = lists_->angles,
                .flipAngles = lists_->angles,
                .analytic = !kicked_,
                .events = kicked_};
    }

    template <class T>
    void derivative(const Parameters<T>& p, Mode /*mode*/, const T& time, std::span<const T> x,
                    std::span<T> rate) const {
        using std::cos, std::sin;
        const T push = p.drive * cos(2.0 * time);
        T behind = push - p.stiffness * sin(x[0]), heating(0.0);
        for (std::size_t i = 0; i < rotors_; ++i) {
            const T omega = x[rotors_ + i];
            const T ahead = p.stiffness * sin(i + 1 < rotors_ ? x[i + 1] - x[i] : -x[i]);
            rate[i] = omega;
            rate[rotors_ + i] = (behind + ahead - p.damping * omega) / p.inertias[i];
            heating = heating + p.damping * omega * omega;
            behind = -ahead;
        }
        rate[2 * rotors_] = heating;
        rate[2 * rotors_ + 1] = push * x[rotors_];
    }

    [[nodiscard]] Description describe() const;
    [[nodiscard]] Parameters<double> parameters(const Conditions& conditions) const;
    void assign(const Parameters<double>& p, const Values& values, State& x) const;
    [[nodiscard]] Energy energy(const Parameters<double>& p, double time, std::span<const double> x) const;
    void observe(const Parameters<double>& p, Mode mode, double time, std::span<const double> x,
                 std::span<double> channels) const;

    // Every 0.7 s the first rotor gains 0.1 rad/s.

    static std::size_t guardCount(const Parameters<double>& /*p*/) { return 1; }
    static void guards(const Parameters<double>& p, Mode mode, double time, std::span<const double> x,
                       std::span<double> out);
    void cross(const Parameters<double>& p, std::size_t guard, Mode& mode, double time,
               std::span<double> x) const;
    static void settle(const Parameters<double>& p, Mode& mode, double time, std::span<double> x);

private:
    struct Lists {
        std::vector<Coordinate> coordinates;
        std::vector<std::size_t> angles;
    };

    std::size_t rotors_;
    bool kicked_;
    std::shared_ptr<const Lists> lists_;
};

} // namespace chaoslab::test
