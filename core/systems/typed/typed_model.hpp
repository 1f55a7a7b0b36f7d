#pragma once

#include "core/formula/tape_on_jets.hpp"
#include "core/math/thread_owned.hpp"
#include "core/solvers/equations.hpp"
#include "core/systems/typed/smooth_pulses.hpp"
#include "core/systems/typed/switched_motion.hpp"

namespace chaoslab {

struct TypedEquations;

/// Typed equations, lowered to tapes.
struct TypedProgram {
    explicit TypedProgram(const TypedEquations& equations);
    TypedProgram(const TypedProgram&) = delete;

    /// In the order of the equations' parameters, followed by what the hand does.
    [[nodiscard]] std::vector<double> parametersUnder(const Conditions& conditions) const;

    double handRate = 20; ///< the angular frequency at which the hand's spring would make a bob swing

    std::vector<std::string> parameterIds, variableIds;
    std::vector<Coordinate> coordinates;
    std::vector<std::size_t> angles, flipAngles;
    StateLayout layout;
    bool hasRoots = false;            ///< or anything else that has no series at some places
    bool lossy = false;               ///< whether heat or work can change without a hand
    std::optional<Op> roughOperation; ///< one that keeps the rates from being analytic

    TapeSet tapes;
    TapeSet::Member starts, rates, channels;
    TapeSet::Member motionRates;                   ///< without those of heat and work
    TapeSet::Member pulledRates, energy, inertias; ///< with a Lagrangian
    std::optional<SwitchedMotion> switched;
    SmoothPulses pulses;
};

/// What typed flows and maps share.
class TypedModel : public ModelDefaults {
public:
    using State = std::vector<double>;

    template <class T>
    struct Parameters {
        std::vector<T> constants;
        bool lossy = true; ///< unless heat and work never change
        std::optional<Pull> pull;

        auto members() { return std::tie(constants, lossy, pull); }
    };

    explicit TypedModel(std::shared_ptr<const TypedProgram> program) : program_(std::move(program)) {}

    [[nodiscard]] const StateLayout& layout() const { return program_->layout; }
    [[nodiscard]] Parameters<double> parameters(const Conditions& conditions) const;
    void initialise(const Parameters<double>& p, std::span<double> state) const;
    void assign(const Parameters<double>& p, const Values& values, State& state) const;

protected:
    std::shared_ptr<const TypedProgram> program_;
};

class TypedMap : public TypedModel {
public:
    using TypedModel::TypedModel;

    template <class T>
    void tick(const Parameters<T>& p, const T& time, std::span<T> state) const {
        thread_local auto& old = threadOwned<std::vector<T>>();
        old.assign(state.begin(), state.end());
        program_->rates.run<T>({p.constants, time, old}, nullptr, state.data());
    }

    void observe(const Parameters<double>& p, Mode mode, double time, std::span<const double> state,
                 std::span<double> channels) const;
};

/// The types of number that follow one case at a time. Only those meet switches.
template <class T>
concept OneCase = std::same_as<T, double> || std::same_as<T, Dual<double>> ||
                  std::same_as<T, Jet<LeadingPass>> || std::same_as<T, Jet<LaterPass>>;

class TypedFlow : public TypedModel {
public:
    using Mode = SwitchMode;

    /// If set, each evaluation of the rates counts it down, and Cancelled is thrown when none is left.
    std::int64_t* evaluationsLeft = nullptr;

    using TypedModel::TypedModel;

    // Each instruction of a tape takes some time to begin, which more vectors share.
    static constexpr std::size_t laneVectors = 8, tangentVectors = 4;

    template <class T>
    void derivative(const Parameters<T>& p, const Mode& mode, const T& time, std::span<const T> state,
                    std::span<T> rate) const {
        if constexpr (OneCase<T>) {
            if (evaluationsLeft && --*evaluationsLeft < 0) {
                throw Cancelled();
            }
            if (program_->switched) {
                return program_->switched->derivative<T>(ratesUnder(p), mode, {p.constants, time, state},
                                                         rate);
            }
        }
        ratesUnder(p).template run<T>({p.constants, time, state}, nullptr, rate.data());
    }

    template <class T>
    void forEachRate(const Parameters<T>& p, const T& time, std::span<const T> state,
                     const auto& take) const {
        (p.lossy || p.pull ? ratesUnder(p) : program_->motionRates)
            .template run<T>({p.constants, time, state}, nullptr, take);
    }

    void observe(const Parameters<double>& p, const Mode& mode, double time, std::span<const double> state,
                 std::span<double> channels) const;
    [[nodiscard]] Energy energy(const Parameters<double>& p, double time,
                                std::span<const double> state) const;

    [[nodiscard]] std::size_t guardCount(const Parameters<double>& p) const;
    void guards(const Parameters<double>& p, const Mode& mode, double time, std::span<const double> state,
                std::span<double> out) const;
    void cross(const Parameters<double>& p, std::size_t guard, Mode& mode, double time,
               std::span<double> state) const;
    void settle(const Parameters<double>& p, Mode& mode, double time, std::span<double> state) const;
    [[nodiscard]] double longestStep(const Parameters<double>& p, const Mode& mode, double time,
                                     std::span<const double> state) const;

    /// Below this size of the state, its tolerance shrinks no further.
    [[nodiscard]] double leastSize(const Parameters<double>& p, const Mode& mode, double time,
                                   std::span<const double> state) const;

    /// The coordinate that has no inertia at the start, if the mass matrix is singular there.
    [[nodiscard]] std::optional<std::size_t> weightlessAtStart(const Values& values) const;

private:
    /// They hold until the next call.
    [[nodiscard]] std::span<const double> ratesForPulses(const Parameters<double>& p, const Mode& mode,
                                                         double time, std::span<const double> state) const;

    [[nodiscard]] const TapeSet::Member& ratesUnder(const auto& p) const {
        return p.pull ? program_->pulledRates : program_->rates;
    }
};

} // namespace chaoslab
