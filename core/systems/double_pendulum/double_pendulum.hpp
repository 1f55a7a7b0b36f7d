#pragma once

#include "core/math/sin_cos.hpp"
#include "core/model/system.hpp"
#include "core/solvers/equations.hpp"

namespace chaoslab {

const System& doublePendulumSystem();
StudyAids doublePendulumAids();
Formulae doublePendulumFormulae(const Values& values);
std::string doublePendulumEquations(const Values& values);

/// Two rigid arms in a plane. Angles are absolute, from straight down, counter-clockwise positive.
struct DoublePendulum : ModelDefaults {
    enum class Build : std::uint8_t { Point, Rod, Custom };
    enum Variable : std::uint8_t { Theta1, Theta2, Omega1, Omega2, Heat, Work };

    using State = std::array<double, 6>;
    static constexpr std::array<std::size_t, 2> angles{Theta1, Theta2};
    static constexpr std::array<Coordinate, 2> coordinates{{{Theta1, Omega1}, {Theta2, Omega2}}};

    static constexpr StateLayout layout() {
        return {.size = State().size(),
                .ledger = true,
                .coordinates = coordinates,
                .angles = angles,
                .flipAngles = angles,
                .analytic = true};
    }

    /// For arms of mass m and length l, with the centre of mass at a and the moment of inertia J about it:
    template <class T>
    struct Parameters {
        T l1, l2;
        T A;        ///< J₁ + m₁a₁² + m₂l₁²
        T B;        ///< J₂ + m₂a₂²
        T C;        ///< m₂l₁a₂
        T G1;       ///< g (m₁a₁ + m₂l₁)
        T G2;       ///< g m₂a₂
        bool lossy; ///< unless the next three are zero
        T damping, friction1, friction2;
        std::optional<Pull> pull; ///< on the end of arm 1 or 2
        T handStiffness, handDamping;

        auto members() {
            return std::tie(l1, l2, A, B, C, G1, G2, lossy, damping, friction1, friction2, pull,
                            handStiffness, handDamping);
        }
    };

    template <class T>
    static void derivative(const Parameters<T>& p, Mode /*mode*/, const T& /*time*/, std::span<const T> x,
                           std::span<T> rate) {
        const T omega1 = x[Omega1], omega2 = x[Omega2];
        const T square1 = omega1 * omega1, square2 = omega2 * omega2;
        const auto [sin1, cos1] = sinCos(x[Theta1]);
        const auto [sin2, cos2] = sinCos(x[Theta2]);
        const T sinDelta = sin1 * cos2 - cos1 * sin2; // δ = θ₁ − θ₂
        const T coupling = p.C * (cos1 * cos2 + sin1 * sin2);

        T torque1 = -p.C * square2 * sinDelta - p.G1 * sin1;
        T torque2 = p.C * square1 * sinDelta - p.G2 * sin2;

        rate[Heat] = rate[Work] = T(0);
        if (p.lossy) {
            const T slip = omega2 - omega1;
            torque1 = torque1 - p.friction1 * omega1 + p.friction2 * slip;
            torque2 = torque2 - p.friction2 * slip;
            rate[Heat] = p.damping * twiceKinetic(p, coupling, square1, omega1 * omega2, square2) +
                         p.friction1 * square1 + p.friction2 * slip * slip;
        }
        if (p.pull) {
            const T l2 = p.pull->handle == 0 ? T(0) : p.l2;
            const T vx = p.l1 * cos1 * omega1 + l2 * cos2 * omega2;
            const T vy = p.l1 * sin1 * omega1 + l2 * sin2 * omega2;
            const T fx = p.handStiffness * (p.pull->target.x - p.l1 * sin1 - l2 * sin2) - p.handDamping * vx;
            const T fy = p.handStiffness * (p.pull->target.y + p.l1 * cos1 + l2 * cos2) - p.handDamping * vy;
            torque1 = torque1 + p.l1 * (fx * cos1 + fy * sin1);
            torque2 = torque2 + l2 * (fx * cos2 + fy * sin2);
            rate[Work] = fx * vx + fy * vy;
        }

        // Solved together:   A α₁ + C cos δ α₂ = torque1,   C cos δ α₁ + B α₂ = torque2.
        const T determinant = p.A * p.B - coupling * coupling;
        rate[Theta1] = omega1;
        rate[Theta2] = omega2;
        rate[Omega1] = (p.B * torque1 - coupling * torque2) / determinant;
        rate[Omega2] = (p.A * torque2 - coupling * torque1) / determinant;
        if (p.lossy) {
            rate[Omega1] = rate[Omega1] - p.damping * omega1;
            rate[Omega2] = rate[Omega2] - p.damping * omega2;
        }
    }

    /// The same motion without a hand, in the fewest operations, for RotatingRk4. Both equations are divided
    /// by C.
    template <class T>
    class Swing {
    public:
        using Pair = std::array<T, 2>;

        explicit Swing(const Parameters<T>& p)
            : p_(p), perC_(1.0 / (p.C + 1e-100)), // an arm that is balanced on its joint has no C
              b_(p.B * perC_), ab_(p.A * perC_ * b_), perB_(1.0 / b_), g1_(p.G1 * perC_), g2_(p.G2 * perC_) {}

        /// Those whose sines it needs: θ₁ and δ.
        static Pair phasesOf(const Pair& angles) { return {angles[0], angles[0] - angles[1]}; }

        [[nodiscard]] Pair accelerations(const std::array<std::pair<T, T>, 2>& sines,
                                         const Pair& rates) const {
            const auto& [sin1, cos1] = sines[0];
            const auto& [sinDelta, cosDelta] = sines[1];
            const auto& [omega1, omega2] = rates;
            T brake1 = sinDelta * (omega2 * omega2) + g1_ * sin1;
            T torque2 = sinDelta * (omega1 * omega1 + g2_ * cos1) - g2_ * sin1 * cosDelta;
            if (p_.lossy) {
                const T drag = p_.friction2 * perC_ * (omega2 - omega1);
                brake1 = brake1 + p_.friction1 * perC_ * omega1 - drag;
                torque2 = torque2 - drag;
            }
            const T alpha1 = (b_ * brake1 + cosDelta * torque2) / (cosDelta * cosDelta - ab_);
            const T alpha2 = (torque2 - cosDelta * alpha1) * perB_;
            return p_.lossy ? Pair{alpha1 - p_.damping * omega1, alpha2 - p_.damping * omega2}
                            : Pair{alpha1, alpha2};
        }

    private:
        const Parameters<T>& p_;
        T perC_, b_, ab_, perB_, g1_, g2_;
    };

    /// From ω₁², ω₁ω₂ and ω₂².
    template <class T>
    static T twiceKinetic(const Parameters<T>& p, const T& coupling, const T& square1, const T& product,
                          const T& square2) {
        return p.A * square1 + 2.0 * coupling * product + p.B * square2;
    }

    static Parameters<double> parameters(const Conditions& conditions);
    static void assign(const Parameters<double>& p, const Values& values, State& x);
    static Energy energy(const Parameters<double>& p, double time, std::span<const double> x);
    static void observe(const Parameters<double>& p, Mode mode, double time, std::span<const double> x,
                        std::span<double> channels);

    /// False if it lacks the energy, left to itself, to carry either arm over the top.
    static bool mayFlip(const Parameters<double>& p, std::span<const double> x);

    /// A change of length keeps the angular momenta, so a shortened arm speeds up as a skater does.
    static void carryOver(const Parameters<double>& before, const Parameters<double>& after,
                          std::span<double> x);
};

namespace pendulum {

/// The channels, in the order of the description.
enum Column : std::uint8_t { Theta1, Theta2, Omega1, Omega2, X1, Y1, X2, Y2, RelX, RelY, P1, P2 };

Description describe(const Values& values);

/// What the arrows need to know of an arm.
struct ArmBody {
    double mass;
    double centre; ///< from the joint to the centre of mass
    double radius; ///< of its bob as drawn; 0 for a rod
};

void describeArrows(Description& description);

/// The velocity of each arm's centre of mass, and every force on each arm.
void drawArmArrows(Picture& picture, const Moment& moment, const std::array<ArmBody, 2>& arms);

} // namespace pendulum
} // namespace chaoslab
