#include "core/studies/continuation/branch_follower.hpp"

#include "core/studies/continuation/bifurcations.hpp"
#include "core/studies/continuation/cycle_watch.hpp"
#include "core/studies/structure/equilibrium.hpp"
#include "core/studies/structure/orbit_search.hpp"

namespace chaoslab::structure {
namespace {

constexpr std::size_t mostPoints = 2000;

class BranchFollower {
public:
    BranchFollower(Corrector& corrector, const Seed& seed, std::span<const Branch> known, Index plotted)
        : corrector_(corrector), space_(corrector.space), seed_(seed), known_(known), plotted_(plotted),
          at_(seed.solution), step_(seed.step), newborn_(seed.origin != Seed::Origin::Found),
          halfGaps_(halfGapsOf(corrector, at_)) {}

    FollowedBranch follow(const std::function<void(double)>& reached) {
        points().push_back(newborn_ ? seed_.parent : pointOf(corrector_, at_, plotted_));
        if (newborn_) {
            BranchPoint& first = points().front();
            first.bifurcation = Bifurcation::None;
            first.borrowed = first.marginal = true;
            first.lowest = seed_.origin == Seed::Origin::Hopf ? first.heights.front() : first.lowest;
        }
        result_.branch.generation = seed_.generation;
        result_.branch.cycles = !at_.isRest() && !(space_.isMap() && at_.cycle.beats == 1);
        if (!newborn_ && seed_.mayBeKnown && startsOnKnownBranch()) {
            return {};
        }
        while (advance()) {
            reached(at_.key);
        }
        if (keepsItsKey() && std::abs(at_.key - seed_.solution.key) < 1e-11 * corrector_.keyScale) {
            points().resize(1);
        }
        if (points().size() < 2 && result_.branch.endings.empty()) {
            points().clear();
        }
        for (auto& [index, seed] : offshoots_) {
            if (index < points().size()) {
                result_.seeds.push_back(std::move(seed));
            }
        }
        return std::move(result_);
    }

private:
    std::vector<BranchPoint>& points() { return result_.branch.points; }

    bool stop(const Text& reason) {
        result_.branch.endings.emplace_back(at_.key, reason);
        return false;
    }

    /// Whether all its own points have one key, as the solutions of a linear system do.
    [[nodiscard]] bool keepsItsKey() const {
        return seed_.origin != Seed::Origin::Found &&
               std::ranges::all_of(result_.branch.points, [&](const BranchPoint& point) {
                   return point.borrowed ||
                          std::abs(point.key - at_.key) < (isCheap() ? 1e-11 : 3e-8) * corrector_.keyScale;
               });
    }

    [[nodiscard]] bool isFirstStep() const { return travelled_ == 0; }

    /// Nothing if the step is too long.
    std::optional<Solution> tryStep() {
        const Range range = corrector_.range;
        const Vector from = corrector_.packed(at_);
        Vector guess = from + step_ * at_.tangent;
        if (bend_.size() == guess.size()) {
            guess += step_ * step_ / 2 * bend_;
        }
        std::optional<Solution> next = corrector_.unpacked(at_, guess);
        if (range.contains(next->key)) {
            next = corrector_.corrected(*next, at_.tangent, 1e-5 * step_);
        }
        if (next && !range.contains(next->key)) {
            const double edge = std::clamp(next->key, range.low, range.high);
            if (std::abs(edge - at_.key) < 1e-13 * corrector_.keyScale) {
                return at_;
            }
            guess = from + (edge - at_.key) / (next->key - at_.key) * (corrector_.packed(*next) - from);
            next = corrector_.unpacked(at_, guess);
            next->key = edge;
            next = corrector_.atItsKey(*next);
            if (next && edge == range.low) {
                next->tangent = -next->tangent;
            }
        }
        if (!next) {
            return std::nullopt;
        }
        const double strayed = (corrector_.packed(*next) - guess).norm();
        const bool splits = newborn_ && isFirstStep();
        const double turned =
            std::acos(std::min(next->tangent.dot(at_.tangent), 1.0)) / (isCheap() ? 0.12 : 0.3);
        const double shifted =
            at_.isRest() || at_.spectrum.empty()
                ? 0
                : std::abs(spectralLevel(*next) - spectralLevel(at_)) / (isCheap() ? 0.06 : 0.2);
        strain_ = std::max(splits ? strayed / 0.02 : std::max(turned, strayed / (0.3 * step_)), shifted);
        return strain_ <= 1 || (step_ < 1e-4 * seed_.step && turned < 1) ? next : std::nullopt;
    }

    [[nodiscard]] bool isCheap() const { return at_.isRest() || space_.isMap(); }

    /// Whether the step neither skips the end of a doubled cycle, nor holds a bifurcation that cannot be
    /// located.
    bool isSound(const Solution& next) {
        nextHalfGaps_ = halfGapsOf(corrector_, next);
        if (halfGaps_.size() > 0 && nextHalfGaps_.dot(halfGaps_) < 0.3 * halfGaps_.squaredNorm()) {
            return false;
        }
        // A new branch takes a few steps to leave the edge of stability on which it was born.
        located_.clear();
        if (newborn_ || nearsHomoclinic_) {
            return true;
        }
        try {
            const std::optional<std::vector<Located>> located = bifurcationsBetween(corrector_, at_, next);
            located_ = located.value_or(std::vector<Located>());
            return located.has_value();
        } catch (const Error&) {
            return false;
        }
    }

    [[nodiscard]] Text whyStuck() const {
        if (!corrector_.lastObstacle.empty()) {
            return corrector_.lastObstacle;
        }
        return !space_.isMap() && corrector_.dynamicsAt(at_.key).equations.layout.analytic
                   ? Text::tr("no step converges, however short")
                   : Text::tr("no step converges, however short. The equations may have a corner there");
    }

    /// Returns whether it goes on.
    bool advance() {
        std::optional<Solution> next;
        int iterations = 0;
        while (!(next = tryStep()) || (iterations = corrector_.lastIterations, !isSound(*next))) {
            step_ /= 2;
            if (step_ < 1e-6 * seed_.step) {
                // At the end of the range there may be a bifurcation, on which nothing converges.
                const double room = std::min(at_.key - corrector_.range.low, corrector_.range.high - at_.key);
                return (room > 1e-6 * corrector_.keyScale || isFirstStep() ||
                        !corrector_.lastObstacle.empty()) &&
                       stop(whyStuck());
            }
        }
        const double length = (corrector_.packed(*next) - corrector_.packed(at_)).norm();
        if (length == 0) {
            return false;
        }

        const BranchPoint point = pointOf(corrector_, *next, plotted_);
        const std::size_t first = points().size() - 1;
        addBifurcations((corrector_.packed(*next) - corrector_.packed(at_)) / length);
        newborn_ = newborn_ && !next->isRest() && std::ranges::any_of(next->spectrum, [](Complex value) {
                       return std::abs(value - 1.0) < 1e-6;
                   });
        halfGaps_ = nextHalfGaps_;
        if (isKnown(points()[first], point, *next)) {
            return false;
        }
        points().push_back(point);
        bend_ = seed_.origin != Seed::Origin::Found && isFirstStep()
                    ? Vector()
                    : Vector((next->tangent - at_.tangent) / length);
        travelled_ += length;
        const Solution last = std::exchange(at_, std::move(*next));
        const double size = std::max(1.0, at_.cycle.nodes.front().norm());
        step_ = std::min(step_ * std::clamp(0.7 / strain_, 0.7, iterations > 4 ? 1.0 : 2.0),
                         (isCheap() ? 0.02 : 0.04) * std::min(size, 1 / std::abs(at_.tangent.tail(1)[0])));
        step_ = std::min(step_, std::max(length * wayToResonance(last, at_), 2e-4));
        const bool atTheEdge = at_.key == corrector_.range.low || at_.key == corrector_.range.high;
        return !(atTheEdge && at_.key != last.key) && goesOn(last) && keepLegs();
    }

    bool keepLegs() {
        if (at_.isRest() || !at_.lap->isStrained()) {
            return true;
        }
        try {
            at_ = corrector_.recut(at_).value_or(at_);
        } catch (const WorkError& error) {
            return stop(Text::verbatim(error.what()));
        }
        bend_ = {};
        return true;
    }

    /// Looks for the ways in which a branch ends within the range.
    bool goesOn(const Solution& last) {
        if (runsOff(last)) {
            return stop(Text::tr("it runs off to infinity"));
        }
        if (points().size() > mostPoints) {
            return stop(Text::tr("it has reached the limit of %1 points").arg(mostPoints));
        }
        if (points().size() > 4 && keepsItsKey()) {
            points().resize(1);
            return stop(Text::tr("a whole family of solutions exists at this one value"));
        }
        if (seed_.generation >= briefGeneration && !at_.spectrum.empty() &&
            std::abs(at_.spectrum.front()) > 3) {
            return false;
        }
        if (halves()) {
            return false;
        }
        if (at_.isRest() || !at_.cycle.isFree()) {
            return true;
        }
        const double moved = std::abs(at_.key - last.key) / corrector_.keyScale,
                     slowed = std::log(at_.cycle.period / last.cycle.period);
        shortest_ = std::min(shortest_, at_.cycle.period);

        nearsHomoclinic_ =
            at_.cycle.period > 2 * shortest_ && moved < 1e-6 * slowed && grazesEquilibrium(corrector_, at_);
        if (nearsHomoclinic_ && moved < 2e-8 * slowed) {
            return stop(Text::tr(
                "the cycle becomes a homoclinic or heteroclinic orbit, and its period grows without bound"));
        }
        if (at_.cycle.period > 100 * shortest_) {
            return stop(Text::tr("the period grows without bound"));
        }
        const double extent = at_.lap->path.extent();
        widest_ = std::max(widest_, extent);
        step_ = std::min(step_, (last.lap && extent < last.lap->path.extent() ? 0.2 : 1) * extent);
        return extent > 0.02 * widest_ || endAtHopf();
    }

    /// Far out, the key moves ever less each time that the state doubles. Along a straight line it moves
    /// more.
    bool runsOff(const Solution& last) {
        const double size = at_.cycle.nodes.front().norm();
        const double gain = std::abs(at_.key - last.key) / corrector_.keyScale /
                            std::log(size / last.cycle.nodes.front().norm());
        const bool slows =
            gain >= 0 && gain < std::min(0.01, std::exchange(keyGain_, gain) * (1 + 1e-9) + 1e-12);
        return size > 1e12 || (size > 100 && slows);
    }

    bool endAtHopf() {
        for (const Branch& branch : known_) {
            for (BranchPoint hopf : branch.points) {
                if (hopf.bifurcation == Bifurcation::Hopf &&
                    std::abs(hopf.key - at_.key) < 0.01 * corrector_.keyScale &&
                    space_.apart(hopf.state, at_.cycle.nodes.front()).norm() < 0.1 * widest_) {
                    hopf.bifurcation = Bifurcation::None;
                    hopf.borrowed = true;
                    hopf.lowest = hopf.heights.front();
                    points().push_back(hopf);
                    return false;
                }
            }
        }
        return stop(Text::tr("the cycle shrinks to a point"));
    }

    void addBifurcations(const Vector& chord) {
        for (const Located& found : located_) {
            BranchPoint& point = points().emplace_back(pointOf(corrector_, found.solution, plotted_));
            point.stable = false;
            point.marginal = found.marginal;

            point.bifurcation = found.kind;
            if (found.multiple && found.kind != Bifurcation::Fold) {
                result_.missed.emplace_back(point.key, Text::tr("several eigenvalues cross at once"));
            }
            lastJunction_ = found.kind == Bifurcation::Branch ? points().size() - 1 : lastJunction_;
            try {
                addSeeds(found, chord);
            } catch (const WorkError& error) {
                result_.missed.emplace_back(point.key, Text::verbatim(error.what()));
            }
        }
    }

    /// Whether the cycle has all but become twice one of half its period. That one is then followed.
    bool halves() {
        widestHalfGap_ = std::max(widestHalfGap_, halfGaps_.norm());
        if (!(halfGaps_.norm() < 0.01 * widestHalfGap_)) {
            return false;
        }
        const Cycle guess{{at_.cycle.nodes.front()}, {0}, at_.cycle.period / 2, at_.cycle.beats / 2};
        const std::optional<Lap> half =
            closedOrbit(corrector_.dynamicsAt(at_.key), guess, corrector_.cancellation);
        if (half) {
            offshoots_.emplace_back(0, Seed{{half->cycle, at_.key},
                                            Seed::Origin::Found,
                                            std::min(0.01, travelled_ / 4),
                                            std::max(seed_.generation - 1, 0)});
        }
        return half.has_value();
    }

    /// Makes the seeds of the branches that split off at the last point.
    void addSeeds(const Located& found, const Vector& chord) {
        Seed seed{.solution = found.solution,
                  .step = 0.004,
                  .generation = seed_.generation,
                  .parent = points().back()};
        Solution& start = seed.solution;
        const auto add = [&](Seed::Origin origin) {
            seed.origin = origin;
            offshoots_.emplace_back(points().size() - 1, seed);
        };
        if (found.kind == Bifurcation::Branch) {
            start.tangent = corrector_.otherDirection(start, chord);
            add(Seed::Origin::BranchPoint);
            start.tangent = -start.tangent;
            add(Seed::Origin::BranchPoint);
        } else if (found.kind == Bifurcation::Hopf) {
            constexpr int legs = 6;
            const Vector centre = start.cycle.nodes.front();
            const Eigen::VectorXcd swing =
                eigenvectorOf(corrector_.dynamicsAt(start.key).jacobian(centre), found.critical);
            start = {{.period = 2 * pi / found.critical.imag()}, start.key};
            Solution offsets{{.period = 1}};
            for (int leg = 0; leg < legs; ++leg) {
                start.cycle.nodes.push_back(centre);
                start.cycle.shares.push_back(static_cast<double>(leg) / legs);
                offsets.cycle.nodes.emplace_back((swing * std::polar(1.0, 2 * pi * leg / legs)).real());
            }
            start.tangent = corrector_.packed(offsets).normalized();
            add(Seed::Origin::Hopf);
        } else if (found.kind == Bifurcation::Doubling) {
            const Solution twice = corrector_.evaluated({start.cycle.doubled(), start.key});
            start = {twice.lap->recut(), start.key, {}, twice.spectrum};
            const Index count = corrector_.packed(start).size();
            start.tangent = corrector_.otherDirection(start, Vector::Unit(count, count - 1));
            seed.step =
                seed_.origin == Seed::Origin::Doubling ? std::min(0.01, 0.1 * (travelled_ + step_)) : 0.01;
            seed.parent.heights.insert(seed.parent.heights.end(), points().back().heights.begin(),
                                       points().back().heights.end());
            std::ranges::sort(seed.parent.heights);
            ++seed.generation;
            add(Seed::Origin::Doubling);
        }
    }

    /// Whether a guess, once it is brought onto this branch at the key of another point, is that point.
    bool leadsTo(const BranchPoint& other, const Vector& guess, double reach) {
        Solution start = corrector_.unpacked(at_, guess);
        start.key = other.key;
        const std::optional<Solution> same = isOnTheEdge(other) ? std::nullopt : corrector_.atItsKey(start);
        return same && (corrector_.packed(*same) - guess).norm() <= reach &&
               areAlike(pointOf(corrector_, *same, plotted_), other, isCheap() ? 1e-8 : 3e-5);
    }

    bool startsOnKnownBranch() {
        const auto isOnThisBranch = [&](const BranchPoint& other) {
            const double along = (other.key - at_.key) / corrector_.keyScale / at_.tangent.tail(1)[0];
            const double reach = 0.05 * std::max(1.0, at_.cycle.nodes.front().norm());
            return std::abs(along) < reach && areAlike(points().front(), other, 2 * reach) &&
                   leadsTo(other, corrector_.packed(at_) + along * at_.tangent, 0.2 * std::abs(along) + 1e-8);
        };
        return std::ranges::any_of(
            known_, [&](const Branch& branch) { return std::ranges::any_of(branch.points, isOnThisBranch); });
    }

    /// Whether the step passes through a point of a known branch. If so, this one is cut back to where they
    /// met.
    bool isKnown(const BranchPoint& from, const BranchPoint& to, const Solution& next) {
        // A step round a fold passes each key twice.
        if (from.borrowed || (at_.tangent.tail(1)[0] < 0) != (next.tangent.tail(1)[0] < 0)) {
            return false;
        }
        const Vector first = corrector_.packed(at_), chord = corrector_.packed(next) - first,
                     change = to.signature - from.signature;
        const auto liesOnStep = [&](const BranchPoint& other) {
            const double share = (other.key - from.key) / (to.key - from.key);
            return share > 0 && share <= 1 &&
                   (other.signature - from.signature - share * change).norm() <= 0.5 * change.norm() + 1e-4 &&
                   leadsTo(other, first + share * chord, 0.3 * chord.norm());
        };
        if (points().size() > 3 && liesOnStep(points().front())) {
            points().push_back(points().front());
            points().back().borrowed = result_.closed = true;
            return true;
        }
        const auto meets = [&](const Branch& branch) {
            return std::ranges::any_of(branch.points, liesOnStep);
        };
        if (!meets(result_.branch) && std::ranges::none_of(known_, meets)) {
            return false;
        }
        // A long way from any junction, it has run into the end of a branch that stopped early.
        if (points().size() - lastJunction_ < 25) {
            points().resize(lastJunction_ + 1);
        }
        return true;
    }

    Corrector& corrector_;
    const StateSpace& space_;
    const Seed& seed_;
    std::span<const Branch> known_;
    Index plotted_;
    FollowedBranch result_;
    std::vector<std::pair<std::size_t, Seed>> offshoots_; ///< each with the place of its point

    Solution at_;
    Vector bend_; ///< how fast the tangent turns, if that is known for these legs
    double step_;
    double strain_ = 0; ///< the length of the last step, as a share of what was allowed
    double travelled_ = 0;
    std::size_t lastJunction_ = 0;
    bool newborn_;
    Vector halfGaps_, nextHalfGaps_;
    double widestHalfGap_ = halfGaps_.norm();
    double keyGain_ = 0;
    std::vector<Located> located_; ///< within the step that is being taken

    // Of a free cycle.
    double shortest_ = infinity, widest_ = 0;
    bool nearsHomoclinic_ = false;
};

} // namespace

FollowedBranch followBranch(Corrector& corrector, const Seed& seed, std::span<const Branch> known,
                            Index plotted, const std::function<void(double key)>& reached) {
    return BranchFollower(corrector, seed, known, plotted).follow(reached);
}

} // namespace chaoslab::structure
