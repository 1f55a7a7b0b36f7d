#pragma once

#include "core/math/sin_cos.hpp"
#include "core/model/system.hpp"
#include "core/solvers/equations.hpp"

#include <bitset>

namespace chaoslab {

struct Linearisation;

const System& waterWheelSystem();
StudyAids waterWheelAids();

/// Adds the reduced wheel to the system's aids, as its `quickForm`.
System withReducedWheel(System whole);

Formulae waterWheelFormulae(const Values& values);
std::string waterWheelEquations(const Values& values);

/// Leaking buckets on a wheel under a tap. Bucket k (from 0) hangs at φₖ = θ + 2πk/N, measured clockwise
/// from the top.
struct WaterWheel : ModelDefaults {
    static constexpr std::size_t mostBuckets = 256;

    enum class Tap : std::uint8_t { Jet, Spray };
    enum Variable : std::uint8_t { Theta, Omega, FirstMass };
    enum Guard : std::uint8_t { ZoneBehind, ZoneAhead, Reversal, FirstBrim };

    using State = std::vector<double>;
    static constexpr std::array<std::size_t, 1> angles{Theta};
    static constexpr std::array<Coordinate, 1> coordinates{{{Theta, Omega}}};

    static constexpr StateLayout layout() {
        return {.size = FirstMass,
                .coordinates = coordinates,
                .angles = angles,
                .analytic = true,
                .events = true};
    }

    struct Mode {
        /// Where θ is among the jet's edges: zone 2j lies within w/2 of 2πj/N, and 2j + 1 is the gap after
        /// it.
        std::int64_t zone = 0;
        std::optional<std::size_t> underJet;
        std::bitset<mostBuckets> full; ///< spilling over
        int direction = 0;             ///< +1 or −1 once the wheel has moved
        std::int64_t reversals = 0;
    };

    template <class T>
    struct Parameters {
        T R, I0, nu, Q, K, capacity, g;
        T w; ///< the jet's width, at most 2π/N
        Tap tap;
        std::span<const Point> offsets; ///< (sin, cos) of 2πk/N for each bucket
        std::optional<Pull> pull;       ///< on a bucket
        T handStiffness, handDamping;

        auto members() {
            return std::tie(R, I0, nu, Q, K, capacity, g, w, tap, offsets, pull, handStiffness, handDamping);
        }
    };

    /// sin φₖ and cos φₖ, from those of θ.
    template <class T>
    static std::pair<T, T> bearing(const Parameters<T>& p, std::size_t k, const T& sinTheta,
                                   const T& cosTheta) {
        const Point offset = p.offsets[k];
        return {sinTheta * offset.y + cosTheta * offset.x, cosTheta * offset.y - sinTheta * offset.x};
    }

    /// qₖ, the water that lands in a bucket.
    template <class T>
    static T inflow(const Parameters<T>& p, const Mode& mode, std::size_t k, const T& cosPhi) {
        if (p.tap == Tap::Spray) {
            return p.Q * (1.0 + cosPhi) / static_cast<double>(p.offsets.size());
        }
        return mode.underJet == k ? p.Q : T(0);
    }

    ///   dmₖ/dt = qₖ − K mₖ, or 0 while the bucket is full
    ///   (I₀ + R² Σmₖ) dω/dt = g R Σ mₖ sin φₖ − (ν + R² Σqₖ) ω
    /// The last term spins up the water that lands, spilled water included.
    template <class T>
    static void derivative(const Parameters<T>& p, const Mode& mode, const T& /*time*/, std::span<const T> x,
                           std::span<T> rate) {
        const auto [sinTheta, cosTheta] = sinCos(x[Theta]);
        const T omega = x[Omega];
        // The water's moment is summed in the wheel's frame and then turned, which spares a product a bucket.
        T water(0), across(0), upward(0), landing(0);
        for (std::size_t k = 0; k < p.offsets.size(); ++k) {
            const T m = x[FirstMass + k];
            const T q =
                inflow(p, mode, k, p.tap == Tap::Spray ? bearing(p, k, sinTheta, cosTheta).second : T(0));
            rate[FirstMass + k] = mode.full[k] ? T(0) : q - p.K * m;
            water = water + m;
            across = across + m * p.offsets[k].x;
            upward = upward + m * p.offsets[k].y;
            landing = landing + q;
        }
        const T lever = sinTheta * upward + cosTheta * across;
        T torque = p.g * p.R * lever - (p.nu + p.R * p.R * landing) * omega;
        if (p.pull) {
            const auto [sinPhi, cosPhi] = bearing(p, p.pull->handle, sinTheta, cosTheta);
            const T stretchAlongRim = p.pull->target.x * cosPhi - p.pull->target.y * sinPhi;
            torque = torque + p.R * (p.handStiffness * stretchAlongRim - p.handDamping * p.R * omega);
        }
        rate[Theta] = omega;
        rate[Omega] = torque / (p.I0 + p.R * p.R * water);
    }

    static Parameters<double> parameters(const Conditions& conditions);
    static void assign(const Parameters<double>& p, const Values& values, State& x);
    static void observe(const Parameters<double>& p, const Mode& mode, double time, std::span<const double> x,
                        std::span<double> channels);
    static void placeRates(std::span<const double> rate, std::span<double> channels);

    static std::size_t guardCount(const Parameters<double>& p) { return FirstBrim + p.offsets.size(); }
    static void guards(const Parameters<double>& p, const Mode& mode, double time, std::span<const double> x,
                       std::span<double> out);
    static void cross(const Parameters<double>& p, std::size_t guard, Mode& mode, double time,
                      std::span<double> x);
    static void settle(const Parameters<double>& p, Mode& mode, double time, std::span<double> x);
    static double longestStep(const Parameters<double>& p, const Mode& mode, double time,
                              std::span<const double> x);

    /// Only under a spray too weak to fill any bucket, where no event ever changes the equations.
    static std::optional<Linearisation> linearise(const Values& values);

    /// The channels: these three, a mass for each bucket, then `AfterMasses`.
    enum Column : std::uint8_t { ThetaColumn, OmegaColumn, WaterColumn, FirstMassColumn };
    enum AfterMasses : std::uint8_t { ComX, ComY, Reversals, LorenzX, LorenzY, LorenzZ, Sigma, Rho };

    /// The key and channel of the water in bucket `k`, from 0.
    static std::string massId(std::size_t k) { return "m" + std::to_string(k + 1); }

    static Description describe(const Values& values);
    static Picture draw(const Moment& moment, Detail detail);
};

} // namespace chaoslab
