#include "core/studies/continuation/branch.hpp"

#include "core/studies/structure/equilibrium.hpp"

#include <map>

namespace chaoslab::structure {
namespace {

constexpr Index crookedCount = 3;

/// The variables, with an angle as its sine and cosine so that turns do not count. Then come some functions
/// of them that have no symmetry, because the plain means of two cycles are often the same.
Vector embedded(const StateSpace& space, const Vector& state) {
    const Index size = 2 * space.size();
    Vector numbers(size + crookedCount);
    for (Index i = 0; i < space.size(); ++i) {
        const double angle = state[i] * space[i].scale;
        numbers.segment(2 * i, 2) = space[i].turns
                                        ? Eigen::Vector2d(std::sin(angle), std::cos(angle)) / space[i].scale
                                        : Eigen::Vector2d(state[i], 0);
    }
    const double shrinking = 2 / std::sqrt(1 + numbers.head(size).squaredNorm());
    for (Index k = 0; k < crookedCount; ++k) {
        double phase = 0.7 + static_cast<double>(k);
        for (Index i = 0; i < size; ++i) {
            phase +=
                shrinking * numbers[i] * (i % 3 == k ? -1.3 : 0.8 + 0.31 * static_cast<double>((i + k) % 4));
        }
        numbers[size + k] = std::sin(phase) / 2;
    }
    return numbers;
}

/// Growth below this is rounding, as on a centre.
double neutralGrowth(const Solution& solution) {
    if (!solution.isRest()) {
        return solution.lap->path.samples.front().rates.size() == 0 ? 1e-12 : 2e-8;
    }
    return 1e-13 *
           std::abs(std::ranges::max(solution.spectrum, {}, [](Complex value) { return std::abs(value); }));
}

double growthAt(const Solution& solution, std::size_t place) {
    return growthOf(solution.spectrum[place], !solution.isRest());
}

/// Without losses, a pair meets on the real axis and parts along it, both as the root of the distance. This
/// is their squared distance from that meeting, with the sign of the `growth`, and so is smooth.
double squaredSplit(const Solution& solution, double growth) {
    double nearest = infinity;
    for (const Complex value : solution.spectrum) {
        nearest = isComplex(value) ? std::min(nearest, std::abs(value.imag())) : nearest;
    }
    return growth > 0           ? std::pow(solution.isRest() ? growth : 2 * growth, 2)
           : nearest < infinity ? -nearest * nearest
                                : growth;
}

/// The solutions between two, by their share of the way. Each new one is guessed from its nearest neighbours.
class Segment {
public:
    Segment(Corrector& corrector, const Solution& a, const Solution& b)
        : corrector_(corrector), known_{{0, a}, {1, b}}, chord_(corrector.packed(b) - corrector.packed(a)) {}

    /// The share at which `level` is nearest to 0.
    double rootOf(const std::function<double(const Solution&)>& level, double precision) {
        const auto levelAt = [&](double share) {
            const Solution* solution = at(share);
            const double value = solution ? level(*solution) : 0; // which ends the search
            return std::abs(value) <
                           precision *
                               std::min(std::abs(level(known_.at(0))) + std::abs(level(known_.at(1))), 1.0)
                       ? 0
                       : value;
        };
        const double root = rootBetween(levelAt, 0, 1, level(known_.at(0)), level(known_.at(1)), precision);
        return std::ranges::min_element(known_, {},
                                        [&](const auto& entry) { return std::abs(entry.first - root); })
            ->first;
    }

    /// Null if it does not converge.
    const Solution* at(double share) {
        const auto after = known_.lower_bound(share);
        if (after->first == share) {
            return &after->second;
        }
        const auto before = std::prev(after);
        const double part = (share - before->first) / (after->first - before->first);
        const Vector guess =
            (1 - part) * corrector_.packed(before->second) + part * corrector_.packed(after->second);
        const auto found = corrector_.corrected(corrector_.unpacked(before->second, guess),
                                                chord_.normalized(), 1e-10 * chord_.norm());
        return found ? &known_.emplace(share, *found).first->second : nullptr;
    }

    /// From the solutions on both sides. At a branch point itself, the error of the steps moves them far.
    std::optional<std::vector<Vector>> nodesAround(double share) {
        const double from = std::max(share - 0.01, 0.0), to = std::min(share + 0.01, 1.0);
        const Solution *before = at(from), *after = at(to);
        if (!before || !after) {
            return std::nullopt;
        }
        const double part = (share - from) / (to - from);
        return before->cycle.unpacked((1 - part) * before->cycle.packed() + part * after->cycle.packed())
            .nodes;
    }

    /// The nearest solution to that share for which a condition holds. It does at one end.
    [[nodiscard]] const Solution& nearest(double share,
                                          const std::function<bool(const Solution&)>& condition) const {
        return std::ranges::min_element(known_, {},
                                        [&](const auto& entry) {
                                            return condition(entry.second) ? std::abs(entry.first - share)
                                                                           : infinity;
                                        })
            ->second;
    }

private:
    Corrector& corrector_;
    std::map<double, Solution> known_;
    Vector chord_;
};

} // namespace

BranchPoint pointOf(const Corrector& corrector, const Solution& solution, Index plotted) {
    const StateSpace& space = corrector.space;
    const Cycle& cycle = solution.cycle;
    BranchPoint point{solution.key, cycle.nodes.front(), solution.isRest() ? missing : cycle.period,
                      instabilityOf(solution) == 0};
    Vector mean = Vector::Zero(2 * space.size() + crookedCount);
    if (solution.isRest()) {
        mean = embedded(space, point.state);
        point.heights = {space.valueOf(point.state, plotted)};
    } else if (const Path& path = solution.lap->path; space.isMap()) {
        for (const Path::Sample& sample : std::span(path.samples).subspan(1)) {
            mean += embedded(space, sample.state) / cycle.period;
            point.heights.push_back(space.valueOf(sample.state, plotted));
        }
    } else {
        for (std::size_t end = 1; end < path.samples.size(); ++end) { // by Gauss's rule
            const double share =
                (path.samples[end].time - path.samples[end - 1].time) / path.samples.back().time;
            for (const double offset : {-std::numbers::inv_sqrt3, std::numbers::inv_sqrt3}) {
                mean += share / 2 * embedded(space, path.between(end, (1 + offset) / 2));
            }
        }
        const Dynamics dynamics = corrector.dynamicsAt(solution.key);
        Motion motion(dynamics, MotionKind::Plain, 1e-11, corrector.cancellation);
        for (int beat = 0; beat < cycle.beats; ++beat) {
            point.heights.push_back(space.valueOf(
                path.exactlyAt(beat * path.samples.back().time / cycle.beats, motion), plotted));
        }
        if (cycle.isFree()) {
            // The solution's lap is from before its last correction. A peak must not fall between the two
            // ends.
            Path round = pathOf(cycle, motion);
            round.samples.back().rates = round.samples.front().rates;
            for (const Path::Sample& peak :
                 round.risesOf([&](const Path::Sample& at) { return -at.rates[plotted]; }, motion)) {
                point.state = point.heights.empty() || peak.state[plotted] > point.state[plotted]
                                  ? peak.state
                                  : point.state;
                point.heights.push_back(space.valueOf(peak.state, plotted));
            }
            for (std::size_t end = 1; end < path.samples.size() && !point.heights.empty(); ++end) {
                for (const double share : {0.25, 0.5, 0.75, 1.0}) {
                    point.lowest = std::fmin(point.lowest, space.valueOf(path.between(end, share), plotted));
                }
            }
        }
    }
    std::ranges::sort(point.heights);
    point.signature =
        (Vector(mean.size() + 1) << mean, solution.isRest() ? -1000 : std::log(cycle.period)).finished();
    return point;
}

bool areAlike(const BranchPoint& a, const BranchPoint& b, double share) {
    return (a.signature - b.signature).norm() <= share;
}

std::size_t instabilityOf(const Solution& solution) {
    return static_cast<std::size_t>(
        std::ranges::count_if(solution.spectrum, [&, neutral = neutralGrowth(solution)](Complex value) {
            return growthOf(value, !solution.isRest()) > neutral;
        }));
}

/// Stability changes where the growth at some place of the sorted spectrum passes 0. That sees pairs and
/// repeated eigenvalues cross too, which leave the sign of a determinant alone.
std::vector<Located> bifurcationsBetween(Corrector& corrector, const Solution& a, const Solution& b) {
    const double before = a.tangent.tail(1)[0], after = b.tangent.tail(1)[0];
    const bool turnsBack = (before < 0) != (after < 0);
    const bool keyStandsStill =
        !a.isRest() && a.cycle.isFree() &&
        std::max(std::abs(before), std::abs(after)) < 1e-4; // as in a canard explosion
    const auto [fewer, more] = std::minmax({instabilityOf(a), instabilityOf(b)});
    std::vector<Located> found;
    Segment segment(corrector, a, b);
    const double precision = a.isRest() || corrector.space.isMap() ? 1e-14 : 1e-9;
    for (std::size_t place = fewer; place < more; ++place) {
        const Solution &calm = instabilityOf(a) == fewer ? a : b, &wild = &calm == &a ? b : a;
        const double neutral = std::min(2 * neutralGrowth(calm), growthAt(wild, place) / 2);
        const double threshold =
            growthAt(calm, place) < -neutral ? 0 : std::max(neutral, growthAt(calm, place));
        const bool fromCentre = threshold > 0 && isComplex(calm.spectrum[place]);
        const auto level = [&](const Solution& at) {
            const double excess = growthAt(at, place) - threshold;
            return fromCentre ? squaredSplit(at, excess) : excess;
        };
        const double share = segment.rootOf(level, precision);
        const Complex critical =
            segment.nearest(share, [&](const Solution& at) { return level(at) > 0; }).spectrum[place];
        using enum Bifurcation;
        const Bifurcation kind = isComplex(critical)                  ? (a.isRest() ? Hopf : Torus)
                                 : !a.isRest() && critical.real() < 0 ? Doubling
                                 : turnsBack || keyStandsStill        ? Fold
                                                                      : Branch;
        if (!found.empty() && found.back().kind == kind && std::abs(found.back().share - share) < 1e-6) {
            found.back().multiple = true;
        } else {
            found.push_back({*segment.at(share), kind, share, true, false, critical});
            if (kind == Branch && !a.isRest() && !corrector.space.isMap()) {
                found.back().solution.cycle.nodes =
                    Segment(corrector, a, b).nodesAround(share).value_or(found.back().solution.cycle.nodes);
            }
        }
        place += isComplex(critical) ? 1 : 0;
    }
    const bool folds = std::ranges::count(found, Bifurcation::Fold, &Located::kind) > 0;
    if (turnsBack && !folds && !keyStandsStill) {
        const double share = segment.rootOf([](const Solution& at) { return at.tangent.tail(1)[0]; }, 1e-5);
        const Solution& turning = *segment.at(share);
        if (turning.isRest() || std::ranges::any_of(turning.spectrum, [](Complex value) {
                return std::abs(value - 1.0) < 0.05;
            })) {
            found.push_back({turning, Bifurcation::Branch, share, false});
        }
    }
    std::ranges::sort(found, {}, &Located::share);
    return found;
}

} // namespace chaoslab::structure
