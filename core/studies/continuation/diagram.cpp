#include "core/studies/continuation/diagram.hpp"

#include "core/studies/continuation/branch_follower.hpp"
#include "core/studies/structure/equilibrium_search.hpp"
#include "core/studies/structure/orbit_search.hpp"
#include "core/studies/structure/structure_words.hpp"

#include <deque>

namespace chaoslab::structure {
namespace {

constexpr std::size_t mostBranches = 100;

class DiagramBuilder {
public:
    DiagramBuilder(Corrector& corrector, const DiagramPlan& plan)
        : corrector_(corrector), space_(corrector.space), plan_(plan),
          key_(space_.description.key(corrector.variation.key)) {}

    Diagram build() {
        const Variation& variation = corrector_.variation;
        // Those that do not reach the first key, such as a pair that is born in a fold, are met further on.
        constexpr std::array shares{0.0, 1.0, 0.236, 0.507, 0.764};
        for (const double share : shares) {
            seedEquilibria(std::lerp(variation.from, variation.to, share), share == 0);
            followAll(false);
        }
        if (plan_.orbits) {
            const std::optional<Text> unsettled = seedOwnRun(variation.from);
            followAll(true);
            const auto holdsCycles = [](const Branch& branch) {
                return branch.cycles && std::ranges::any_of(branch.points, &BranchPoint::stable);
            };
            const auto seedsNothing = [&](double share) {
                return seedOwnRun(std::lerp(variation.from, variation.to, share)).has_value();
            };
            if (unsettled && std::ranges::none_of(diagram_.branches, holdsCycles) &&
                std::ranges::all_of(std::span(shares).subspan(1), seedsNothing)) {
                seedAnyOrbit(*unsettled);
            }
            followAll(true);
            for (const double share :
                 space_.isMap() ? std::span<const double>() : std::span(shares).subspan(1)) {
                if (const double key = std::lerp(variation.from, variation.to, share);
                    !unsettled && !hasAttractorAt(key)) {
                    seedOwnRun(key);
                    followAll(true);
                }
            }
        }
        if (diagram_.branches.empty()) {
            warn(diagram_.caveats, Text::tr("nothing was found to follow in this range"));
        }
        return std::move(diagram_);
    }

private:
    [[nodiscard]] std::string keyInWords(double key) const {
        return valueInWords(channelOf(key_), corrector_.tidy(key), 7);
    }

    [[nodiscard]] bool hasAttractorAt(double key) const {
        const auto spansKey = [&](const BranchPoint& a, const BranchPoint& b) {
            return (a.stable || b.stable) && (a.key - key) * (b.key - key) <= 0;
        };
        return std::ranges::any_of(diagram_.branches, [&](const Branch& branch) {
            return std::ranges::adjacent_find(branch.points, spansKey) != branch.points.end();
        });
    }

    /// Where the equations do not hold, the branches that come near say so.
    void seedEquilibria(double key, bool first) try {
        const Dynamics dynamics = corrector_.dynamicsAt(key);
        const Equilibria equilibria =
            findEquilibria(dynamics, {}, first ? Effort::Thorough : Effort::Quick, corrector_.cancellation);
        if (first && !plan_.driven) {
            diagram_.caveats = equilibria.caveats;
        }
        for (const Equilibrium& point : equilibria.found) {
            if (plan_.driven && !restsUnderDrive(dynamics, point.state)) {
                continue;
            }
            if (point.freedom > 0) {
                lines_ += corrector_.range.low < key && key < corrector_.range.high ? 1 : 0;
                continue;
            }
            const double period = plan_.driven || space_.isMap() ? dynamics.beat() : 0;
            if (point.type != EquilibriumType::Degenerate || plan_.driven) {
                equilibria_.push_back({{{{point.state}, {0}, period, period > 0 ? 1 : 0}, key}});
            }
        }
        if (lines_ > 1 && !std::exchange(toldOfLines_, true)) {
            warn(diagram_.caveats,
                 Text::tr("whole lines of equilibria exist at every value, and are not followed"));
        }
    } catch (const InputError&) {
        return;
    }

    std::deque<Seed>& queueFor(const Solution& solution) {
        return solution.isRest() || (space_.isMap() && solution.cycle.beats == 1) ? equilibria_ : cycles_;
    }

    /// Returns why the run gives no cycle, if it does not.
    std::optional<Text> seedOwnRun(double key) try {
        const Dynamics dynamics = corrector_.dynamicsAt(key);
        if (!plan_.driven && dynamics.conservesEnergy()) {
            return Text::tr("the energy is conserved, so cycles come in families and attract nothing");
        }
        const OrbitSearch search = findAttractingOrbit(
            dynamics, plan_.runAt(key), plan_.driven,
            key == corrector_.variation.from ? Effort::Thorough : Effort::Quick, corrector_.cancellation);
        if (!search.orbit || (space_.isMap() && search.orbit->cycle.beats == 1)) {
            return search.whyNone;
        }
        cycles_.push_front({{search.orbit->cycle, key}});
        return std::nullopt;
    } catch (const Error& error) {
        return Text::verbatim(error.what());
    }

    /// Without losses or in chaos, a driven run settles on nothing, but it may be near an orbit.
    void seedAnyOrbit(const Text& unsettled) {
        const double from = corrector_.variation.from;
        if (plan_.driven && diagram_.branches.empty()) {
            const Dynamics dynamics = corrector_.dynamicsAt(from);
            if (const std::optional<Lap> orbit =
                    findOrbit(dynamics, dynamics.beat(), {corrector_.cancellation}).orbit) {
                cycles_.push_back({{orbit->cycle, from}});
                warn(diagram_.caveats,
                     Text::tr("at %1, %2. The first branch is that of an orbit which the run comes near")
                         .arg(keyInWords(from), unsettled));
            }
        } else if (std::ranges::none_of(diagram_.branches, &Branch::cycles)) {
            diagram_.whyNoCycles =
                unsettled.empty()
                    ? Text::tr("No cycle was found.")
                    : Text::tr("No cycle was found: at %1, %2.").arg(keyInWords(from), unsettled);
        }
    }

    void followAll(bool cycles) {
        while (!equilibria_.empty() || (cycles && !cycles_.empty())) {
            std::deque<Seed>& queue = equilibria_.empty() ? cycles_ : equilibria_;
            const Seed seed = std::move(queue.front());
            queue.pop_front();
            diagram_.deep = diagram_.deep || seed.generation >= briefGeneration;
            if (isTooDeep(seed)) {
                continue;
            }
            if (diagram_.branches.size() < mostBranches) {
                add(seed.origin == Seed::Origin::Found ? followBothWays(seed) : follow(seed), seed);
            } else if (!std::exchange(full_, true)) {
                warn(diagram_.caveats,
                     Text::tr("it stopped at the limit of %1 branches. Take a smaller range")
                         .arg(mostBranches));
            }
        }
    }

    /// Each doubling takes twice the work of the one before. A mirror image would add nothing to the ratios.
    [[nodiscard]] bool isTooDeep(const Seed& seed) const {
        constexpr std::size_t ampleWork = 1'000'000;
        const auto isMirrorImage = [&](const Branch& other) {
            return other.generation == seed.generation &&
                   std::abs(other.points.front().key - seed.solution.key) < 1e-9 * corrector_.keyScale;
        };
        if (seed.generation < briefGeneration) {
            return false;
        }
        return space_.isMap() ? seed.solution.cycle.beats > 1024
                              : seed.generation > 5 || corrector_.work > ampleWork ||
                                    (seed.origin == Seed::Origin::Doubling &&
                                     std::ranges::any_of(diagram_.branches, isMirrorImage));
    }

    FollowedBranch follow(const Seed& seed) {
        const auto passes = [&](const Branch& branch) {
            return std::ranges::count_if(branch.points, [&](const BranchPoint& point) {
                return point.bifurcation == Bifurcation::Branch && isSamePlace(point, seed.parent);
            });
        };
        std::ptrdiff_t count = 0;
        std::ranges::for_each(diagram_.branches, [&](const Branch& branch) {
            count += seed.origin == Seed::Origin::BranchPoint ? passes(branch) : 0;
        });
        if (count > 1) {
            return {}; // both of the branches that cross there are known
        }
        return followBranch(corrector_, seed, diagram_.branches, plan_.plotted, [&](double key) {
            // Cycles take nearly all the time, and each one that is done brings about one more.
            const double along = std::abs(key - seed.solution.key) / corrector_.range.length();
            plan_.progressed(
                progress_ = std::max(
                    progress_, 1 - std::pow(0.8, cyclesDone_ + (seed.solution.isRest() ? 0.1 : 1) * along)));
        });
    }

    FollowedBranch followBothWays(Seed seed) {
        const std::optional<Solution> start = corrector_.atItsKey(seed.solution);
        if (!start) {
            warn(diagram_.caveats, Text::tr("a branch at %1 could not be started: %2")
                                       .arg(keyInWords(seed.solution.key), corrector_.lastObstacle.empty()
                                                                               ? Text::tr("no step converges")
                                                                               : corrector_.lastObstacle));
            return {};
        }
        const Variation& variation = corrector_.variation;
        const double onwards = variation.to > variation.from ? 1 : -1;
        seed.solution = *start;
        seed.solution.tangent = onwards * start->tangent;
        FollowedBranch ahead = start->key == variation.to ? FollowedBranch() : follow(seed);
        if (start->key == variation.from || ahead.closed ||
            (ahead.branch.points.empty() && start->key != variation.to)) {
            return ahead;
        }
        seed.solution.tangent = -onwards * start->tangent;
        seed.mayBeKnown = ahead.branch.points.empty();
        diagram_.branches.push_back(ahead.branch);
        FollowedBranch whole = follow(seed);
        diagram_.branches.pop_back();
        std::vector<BranchPoint>& points = whole.branch.points;
        std::ranges::reverse(points);
        points.insert(points.end(),
                      ahead.branch.points.begin() + (points.empty() || ahead.branch.points.empty() ? 0 : 1),
                      ahead.branch.points.end());
        std::ranges::move(ahead.branch.endings, std::back_inserter(whole.branch.endings));
        std::ranges::move(ahead.seeds, std::back_inserter(whole.seeds));
        std::ranges::move(ahead.missed, std::back_inserter(whole.missed));
        return whole;
    }

    [[nodiscard]] bool isSamePlace(const BranchPoint& a, const BranchPoint& b) const {
        return std::abs(a.key - b.key) < 1e-6 * corrector_.keyScale && areAlike(a, b, 1e-3);
    }

    void add(FollowedBranch followed, const Seed& seed) {
        Branch& branch = followed.branch;
        const bool empty = std::ranges::all_of(branch.points, &BranchPoint::borrowed);
        for (const auto& [key, reason] : empty ? branch.endings : followed.missed) {
            const Text words = Text::tr("not all that splits off at %1 is followed: %2")
                                   .arg(keyInWords(empty ? seed.solution.key : key), reason);
            if (std::ranges::count(diagram_.caveats, words.str()) == 0) {
                warn(diagram_.caveats, words);
            }
        }
        if (empty) {
            return;
        }
        // A point where two branches cross has one row, on the branch that knows it best.
        for (BranchPoint& point : branch.points) {
            for (Branch& other : point.bifurcation == Bifurcation::Branch ? std::span(diagram_.branches)
                                                                          : std::span<Branch>()) {
                for (BranchPoint& twin : other.points) {
                    if (twin.bifurcation == Bifurcation::Branch && !twin.borrowed &&
                        isSamePlace(point, twin)) {
                        (point.marginal && !twin.marginal ? twin : point).borrowed = true;
                    }
                }
            }
        }
        for (Seed& next : followed.seeds) {
            const bool ofCycles = &queueFor(next.solution) == &cycles_;
            if (!ofCycles || plan_.orbits) {
                queueFor(next.solution).push_back(std::move(next));
            }
        }
        const BranchPoint& last = branch.points.back();
        branch.cycles =
            branch.cycles && !(plan_.driven && restsUnderDrive(corrector_.dynamicsAt(last.key), last.state) &&
                               space_.apart(last.state, branch.points.front().state).norm() < 1e-9);
        cyclesDone_ += branch.cycles ? 1 : 0;
        diagram_.branches.push_back(std::move(branch));
        plan_.grown(diagram_);
    }

    Corrector& corrector_;
    const StateSpace& space_;
    const DiagramPlan& plan_;
    const Key& key_;
    Diagram diagram_;
    std::deque<Seed> equilibria_, cycles_;
    int lines_ = 0;
    bool toldOfLines_ = false, full_ = false;
    double cyclesDone_ = 0, progress_ = 0;
};

} // namespace

bool restsUnderDrive(const Dynamics& dynamics, const Vector& state) {
    const double noise = 1e-10 * (1 + dynamics.jacobian(state).norm());
    return std::ranges::all_of(std::array{0.0, 0.137, 0.382, 0.618}, [&](double share) {
        return dynamics.change(state, share * dynamics.beat()).norm() < noise;
    });
}

Diagram followDiagram(Corrector& corrector, const DiagramPlan& plan) {
    return DiagramBuilder(corrector, plan).build();
}

} // namespace chaoslab::structure
