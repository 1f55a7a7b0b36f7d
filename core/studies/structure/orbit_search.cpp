#include "core/studies/structure/orbit_search.hpp"

#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

constexpr double exactTolerance = 1e-13, searchTolerance = 1e-12;

/// Of all the stretches of one search.
constexpr std::size_t mostSearchSteps = 2'000'000;

/// A moment at which a run is back near its start.
struct Return {
    double time;
    int beats;
    double distance; ///< as a share of the size of the path
    double laps;
    Vector from; ///< where the lap begins, if that is not the start

    /// A later return is the better guess only if it is much nearer.
    [[nodiscard]] double score() const { return std::max(distance, 1e-10) * std::pow(laps, 4); }
};

/// One stretch of a run, with its returns, the most promising first.
struct Stretch {
    Path path;
    std::vector<Return> returns;
    Text ending; ///< why the run cannot go on, if it cannot
};

Text divergesInWords() {
    return Text::tr("the run diverges");
}

Stretch beatStretch(Motion& motion, const Vector& start, std::optional<double> period) {
    const double beat = motion.dynamics.beat();
    const int asked = period ? static_cast<int>(std::max(1.0, std::round(*period / beat))) : 0;
    Stretch stretch;
    motion.restart(start, 0);
    stretch.path.add(motion);
    try {
        for (int beats = 1; beats <= (period                          ? asked + 1
                                      : motion.dynamics.space.isMap() ? 256
                                                                      : 32);
             ++beats) {
            while (motion.time() < beats * beat) {
                motion.step(beats * beat);
                stretch.path.add(motion);
            }
            if (!period || beats == asked) {
                stretch.returns.push_back({beats * beat, beats,
                                           motion.dynamics.space.apart(motion.state(), start).norm(),
                                           static_cast<double>(beats)});
            }
        }
    } catch (const WorkError&) {
        stretch.ending = divergesInWords();
    }
    std::ranges::sort(stretch.returns, {}, &Return::score);
    return stretch;
}

/// Its returns are those to the plane across the flow at the start.
Stretch freeStretch(Motion& motion, const Vector& start, std::optional<double> period) {
    constexpr std::size_t mostSteps = 400'000;
    constexpr double mostLaps = 24;
    const StateSpace& space = motion.dynamics.space;
    Walk walk(motion, start);
    std::vector<double> laps{0};
    const auto isLongEnough = [&] {
        return period ? motion.time() > 2.3 * *period
                      : walk.laps > mostLaps || (walk.laps > 3 && laps.size() > mostSteps / 20);
    };
    while (!isLongEnough() && laps.size() < mostSteps && walk.step()) {
        laps.push_back(walk.laps);
    }
    Stretch stretch{.ending = walk.diverged ? divergesInWords()
                              : walk.atRest ? Text::tr("the run comes to rest")
                              : isLongEnough()
                                  ? Text()
                                  : Text::tr("the run does not come round, or its equations are too stiff")};
    const Path& path = stretch.path = std::move(walk.path);
    const Vector normal = path.samples.front().rates;
    const double extent = path.extent();
    const std::vector<Path::Sample> rises = path.risesOf(
        [&](const Path::Sample& at) { return normal.dot(space.apart(at.state, start)); }, motion);
    for (const Path::Sample& rise : rises) {
        const auto step =
            std::ranges::lower_bound(path.samples, rise.time, {}, &Path::Sample::time) - path.samples.begin();
        Return back{rise.time, 0, space.apart(rise.state, start).norm() / extent,
                    std::max(laps[static_cast<std::size_t>(step)], 1.0)};
        // In a relaxation oscillation the first lap is out of step with the jumps, and the second is exact.
        if (&rise == &rises.front() && rises.size() > 1 &&
            space.apart(rises[1].state, rise.state).norm() < 1e-4 * back.distance * extent) {
            back.from = rise.state;
            back.time = rises[1].time - rise.time;
        }
        if (back.distance < 0.5 && (!period || Range{0.75, 1.3}.contains(rise.time / *period))) {
            stretch.returns.push_back(back);
        }
    }
    std::ranges::sort(stretch.returns, {}, [&](const Return& back) {
        return period ? std::abs(back.time - *period) : back.score();
    });
    return stretch;
}

/// Whether the energy falls at every step, and by more than rounding in all. No orbit lies along such a path.
bool losesEnergy(const Dynamics& dynamics, const Path& path) {
    const std::vector<double> energies =
        transformed(path.samples, [&](const Path::Sample& at) { return dynamics.energy(at.state); });
    return energies.front() - energies.back() >
               1e-6 * dynamics.energyGradient(path.samples.front().state).norm() * path.extent() &&
           std::ranges::is_sorted(energies, std::greater());
}

/// A guess may close by going round several times.
Lap withLeastPeriod(const Dynamics& dynamics, Lap lap, Cancellation cancellation) {
    Motion motion(dynamics, MotionKind::Plain, exactTolerance, cancellation);
    const Cycle cycle = lap.cycle;
    for (int rounds = cycle.isFree() ? 32 : cycle.beats; rounds > 1; --rounds) {
        if (cycle.beats % rounds != 0) {
            continue;
        }
        const int beats = cycle.beats / rounds;
        const Cycle part{{cycle.nodes.front()},
                         {0},
                         cycle.isFree() ? cycle.period / rounds : beats * dynamics.beat(),
                         beats};
        if (dynamics.space.apart(lap.path.exactlyAt(part.period, motion), part.nodes.front()).norm() <
            1e-7 * (cycle.isFree() ? lap.path.extent() : 0.1)) {
            return closedOrbit(dynamics, part, cancellation).value_or(lap);
        }
    }
    return lap;
}

std::optional<Lap> orbitFrom(const Dynamics& dynamics, const Vector& start, const Return& back,
                             Cancellation cancellation) {
    const std::optional<Lap> lap = closedOrbit(
        dynamics, {{back.from.size() > 0 ? back.from : start}, {0}, back.time, back.beats}, cancellation);
    return lap ? std::optional(withLeastPeriod(dynamics, *lap, cancellation)) : std::nullopt;
}

} // namespace

std::optional<Lap> closedOrbit(const Dynamics& dynamics, const Cycle& guess, Cancellation cancellation) {
    Motion motion(dynamics, MotionKind::WithJacobian, exactTolerance, cancellation);
    const Vector anchor = guess.nodes.front();
    const Index size = anchor.size();
    const Vector across = dynamics.change(anchor).normalized();
    const bool keepsEnergy = guess.isFree() && dynamics.conservesEnergy();
    const double energy = dynamics.energy(anchor),
                 steepness = keepsEnergy ? dynamics.energyGradient(anchor).norm() : 1;
    const auto faultsOf = [&](const Lap& lap) {
        const Vector& first = lap.cycle.nodes.front();
        Vector faults(lap.gaps.size() + 2);
        faults << lap.gaps, guess.isFree() ? across.dot(first - anchor) : 0,
            keepsEnergy ? (dynamics.energy(first) - energy) / steepness : 0;
        return faults;
    };
    const auto lapOrNothing = [&](const Cycle& cycle) -> std::optional<Lap> {
        try {
            return Lap(cycle, motion);
        } catch (const WorkError&) {
            return std::nullopt;
        }
    };
    try {
        Lap lap(Lap(guess, motion).recut(), motion);
        const double firstExtent = lap.path.extent(), firstFault = faultsOf(lap).norm();
        double caution = 0.1;
        for (int count = 0; count < 60; ++count) {
            const Vector faults = faultsOf(lap), numbers = lap.cycle.packed();
            const double fault = faults.norm(), extent = lap.path.extent(),
                         weight = std::sqrt(lap.cycle.nodes.size());
            if ((guess.isFree() && !(extent > 0.03 * firstExtent && extent > 1e-9)) ||
                (count > 15 && fault > 0.1 * firstFault + 1e-8)) {
                break;
            }
            Matrix system = Matrix::Zero(faults.size() + numbers.size(), numbers.size());
            system.topRows(lap.gaps.size()) = lap.jacobian();
            if (guess.isFree()) {
                system.row(lap.gaps.size()).head(size) = weight * across;
            }
            if (keepsEnergy) {
                system.row(lap.gaps.size() + 1).head(size) =
                    weight * dynamics.energyGradient(lap.cycle.nodes.front()) / steepness;
            }
            // The least damping keeps rounding from moving the orbit along its family.
            system.bottomRows(numbers.size()).diagonal().setConstant(std::max(caution * fault, 1e-6));
            Vector wanted = Vector::Zero(system.rows());
            wanted.head(faults.size()) = -faults;
            const Cycle next = lap.cycle.unpacked(numbers + shortestSolution(system, wanted));

            std::optional<Lap> trial =
                Range{0.5, 2}.contains(next.period / guess.period) ? lapOrNothing(next) : std::nullopt;
            const double gain = trial ? faultsOf(*trial).norm() / fault : infinity;
            if (gain < 1) {
                lap = std::move(*trial);
            }
            // The gaps stop shrinking at the noise of the steps, which a sharp jump magnifies.
            const double noise = gain < 0.3 ? 0 : gain < 0.9 ? 1e-10 : 1e-8;
            if (fault <= noise * (guess.isFree() ? std::min(1000 * extent, 1.0) : 1)) {
                return lap;
            }
            caution *= gain < 1 ? 0.3 : 10;
            if (lap.isStrained()) {
                lap = Lap(lap.recut(), motion);
            }
        }
    } catch (const WorkError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

OrbitSearch findOrbit(const Dynamics& dynamics, std::optional<double> period, const TaskContext& context) {
    constexpr int mostAttempts = 60;
    const int mostStretches = period ? 400 : 30;
    const bool free = !dynamics.space.isMap() && !dynamics.isDriven();
    Motion motion(dynamics, MotionKind::Plain, searchTolerance, context.cancellation);
    OrbitSearch search{
        .whyNone = Text::tr("the search does not converge. Start nearer to an orbit, or give its period")};
    Vector start = dynamics.start();
    double time = 0;
    std::size_t steps = 0;
    for (int count = 0, attempts = 0;
         count < mostStretches && attempts < mostAttempts && steps < mostSearchSteps; ++count) {
        context.progress(std::max(static_cast<double>(count) / mostStretches,
                                  static_cast<double>(attempts) / mostAttempts));
        const Stretch stretch = (free ? freeStretch : beatStretch)(motion, start, period);
        if (count == 0) {
            search.run = stretch.path;
        }
        const bool fades = free && losesEnergy(dynamics, stretch.path);
        if (fades) {
            search.whyNone = Text::tr("the run keeps losing energy");
        }
        const std::size_t tries = !fades ? 3 : count == 0 ? 1 : 0;
        for (const Return& back : std::span(stretch.returns).first(std::min(stretch.returns.size(), tries))) {
            if (count > 0 && free && back.distance > 0.25) {
                continue;
            }
            ++attempts;
            std::optional<Lap> orbit = orbitFrom(dynamics, start, back, context.cancellation);
            const bool differs = orbit && period &&
                                 (free ? !Range{0.75, 1.33}.contains(orbit->cycle.period / *period)
                                       : orbit->cycle.beats != back.beats);
            if (orbit && !(differs && search.orbit)) {
                search.orbit = std::move(orbit);
                search.foundAfter = time;
                search.periodDiffers = differs;
                if (!differs) {
                    return search;
                }
            }
        }
        if (!stretch.ending.empty()) {
            search.whyNone = stretch.ending;
            break;
        }
        start = dynamics.space.scaled(dynamics.space.valuesOf(stretch.path.samples.back().state));
        time += stretch.path.samples.back().time;
        steps += stretch.path.samples.size();
    }
    return search;
}

OrbitSearch findAttractingOrbit(const Dynamics& dynamics, Vector start, bool driven, Effort effort,
                                Cancellation cancellation) {
    const int mostStretches = effort == Effort::Quick ? 8 : 60;
    Motion motion(dynamics, MotionKind::Plain, 1e-9, cancellation);
    std::size_t steps = 0;
    for (int count = 0; count < mostStretches && steps < mostSearchSteps / 4; ++count) {
        const Stretch stretch =
            (driven || dynamics.space.isMap() ? beatStretch : freeStretch)(motion, start, {});
        if (!stretch.ending.empty()) {
            return {.whyNone = stretch.ending};
        }
        steps += stretch.path.samples.size();
        if (count > 0 && !stretch.returns.empty() && stretch.returns.front().distance < 1e-3) {
            std::optional<Lap> orbit = orbitFrom(dynamics, start, stretch.returns.front(), cancellation);
            const std::vector<Complex> multipliers = orbit ? orbit->multipliers() : std::vector<Complex>();
            if (orbit && (multipliers.empty() || std::abs(multipliers.front()) < 1 - 1e-7)) {
                return {std::move(orbit)};
            }
        }
        start = dynamics.space.scaled(dynamics.space.valuesOf(stretch.path.samples.back().state));
    }
    return {.whyNone = Text::tr("the run does not settle on a cycle")};
}

Values valuesAfter(const Dynamics& dynamics, double time, const TaskContext& context) {
    if (time == 0) {
        return dynamics.values;
    }
    if (dynamics.isDriven()) {
        time = std::ceil(time / dynamics.beat() - 1e-9) * dynamics.beat();
    }
    const System& system = dynamics.space.system;
    const std::unique_ptr<Trajectory> run = system.start(dynamics.values);
    constexpr int legs = 64;
    for (int leg = 1; leg <= legs; ++leg) {
        run->advanceTo(time * leg / legs, context.cancellation);
        context.progress(static_cast<double>(leg) / legs);
    }
    Values state = stateOf(*run, system.describe(dynamics.values));
    for (const auto& [id, value] : Values(state)) {
        const std::optional<Index> variable = dynamics.space.find(id);
        if (!variable && dynamics.equations.layout.clocks > 0) {
            state.erase(id); // a clock is back where it began
        } else if (variable && dynamics.space[*variable].turns) {
            state.set(id, wrappedAngle(value));
        }
    }
    return dynamics.values.with(state);
}

} // namespace chaoslab::structure
