#pragma once

#include "core/systems/typed/switches.hpp"
#include "core/systems/typed/tape_set.hpp"

namespace chaoslab {

/// Which form switched equations have between two events.
struct SwitchMode {
    std::vector<double> levels;
    std::vector<std::size_t>
        sliding; ///< switches that the motion is held on, between their level and the next
    std::vector<std::size_t> resting; ///< contacts whose bounces have died away
};

/// An event, over the whole state.
struct Jump {
    Expr condition;
    std::vector<Expr> after;
};

/// The motion of a flow that has switches or events. Two things would otherwise take an endless number of
/// events:
///
/// - Where both sides of a switch push towards it, as dry friction does, the motion *slides* along it, with
/// the
///   blend of their rates that keeps it there (Filippov, 1988).
/// - Where bounces die away, the motion *rests* on the contact, pushed the way that its bounces pushed it,
/// until
///   it would leave by itself.
///
/// Every function takes the tape of the `rates`, since a hand may be pulling.
class SwitchedMotion {
public:
    using Rates = TapeSet::Member;

    /// All the formulas use the levels of `switches`. If the state ends with heat and work, `energies` are
    /// the whole and its kinetic part.
    SwitchedMotion(Graph& graph, TapeSet& tapes, std::vector<Switch> switches, std::span<const Expr> rates,
                   std::span<const Jump> jumps, std::span<const Expr> energies);

    /// For doubles, their duals, and jets.
    template <class T>
    void derivative(const Rates& rates, const SwitchMode& mode, const Situation<T>& at,
                    std::span<T> out) const;

    /// Runs another tape that uses the levels. While the motion slides, its results are blended as the rates
    /// are.
    void read(const TapeSet::Member& tape, const Rates& rates, const SwitchMode& mode,
              const Situation<double>& at, double* results) const;

    // As in ModelDefaults. Each switch has a guard below and a guard above.

    [[nodiscard]] std::size_t guardCount() const { return 2 * switches_.size(); }
    void guards(const Rates& rates, const SwitchMode& mode, const Situation<double>& at,
                std::span<double> out) const;
    void settle(SwitchMode& mode, const Situation<double>& at) const;
    [[nodiscard]] double longestStep(const Rates& rates, const SwitchMode& mode,
                                     const Situation<double>& at) const;

    /// `state` is the one that `at` looks at.
    void cross(const Rates& rates, std::size_t guard, SwitchMode& mode, const Situation<double>& at,
               std::span<double> state) const;

    /// As `settle`, after an edit that has left the state within a hair of the contacts that the mode rests
    /// on: it is moved back onto them. It would otherwise be under the floor as often as not, and fall for
    /// ever. After any other edit this changes nothing, and returns false.
    bool keepContacts(const Rates& rates, SwitchMode& mode, const Situation<double>& at,
                      std::span<double> state) const;

private:
    /// An event that turns the motion back from a switch.
    struct Contact {
        std::size_t jump, atSwitch;
        /// The rate of the switch's argument, the rate of that, and the change of the state that raises the
        /// first by 1.
        TapeSet::Member tape;
    };

    // The places among the results of a contact's tape.
    static constexpr std::size_t contactSpeed = 0, contactAcceleration = 1, contactPush = 2;

    template <class T>
    struct Blend {
        std::vector<T> rates;
        std::vector<T> shares; ///< of the upper level, for each switch that slides
    };

    void addContact(Graph& graph, TapeSet& tapes, std::size_t jump, std::span<const Expr> after,
                    std::size_t atSwitch, std::span<const Expr> rates, std::optional<Expr> energy);

    template <class T>
    Blend<T> blend(const Rates& rates, const SwitchMode& mode, const Situation<T>& at) const;

    /// Of a tape that takes the rates of the state after the levels.
    [[nodiscard]] std::vector<double> alongMotion(const TapeSet::Member& tape, const Rates& rates,
                                                  const SwitchMode& mode, const Situation<double>& at) const;

    void bookChange(std::span<const double> before, std::size_t crossed, const SwitchMode& mode,
                    const Situation<double>& at, std::span<double> state) const;
    [[nodiscard]] bool isHeld(std::size_t atSwitch, const SwitchMode& mode) const;
    void levelFlatSwitches(const Rates& rates, std::size_t crossed, SwitchMode& mode,
                           const Situation<double>& at) const;
    void followArguments(SwitchMode& mode, const Situation<double>& at, std::vector<double> before) const;
    std::vector<std::size_t> makeJumps(std::vector<double> before, std::vector<double> now,
                                       std::size_t crossed, SwitchMode& mode, const Situation<double>& at,
                                       std::span<double> state) const;
    void restIfDiedAway(std::size_t contact, const Rates& rates, SwitchMode& mode,
                        const Situation<double>& at, std::span<double> state) const;

    /// `found` is the results of the contact's tape.
    static void stopAgainstContact(std::span<const double> found, std::span<double> state);

    std::vector<Switch> switches_;
    TapeSet::Member arguments_, argumentRates_, conditions_, energies_;
    TapeSet::Member phaseRates_;         ///< of the sines and cosines within the arguments
    TapeSet::Member argumentCurvatures_; ///< their second derivatives
    std::vector<TapeSet::Member> jumps_;
    std::vector<Contact> contacts_;
};

} // namespace chaoslab
