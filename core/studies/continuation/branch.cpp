#include "core/studies/continuation/branch.hpp"

#include "core/studies/structure/equilibrium.hpp"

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
    } else if (space.isMap()) {
        const Dynamics dynamics = corrector.dynamicsAt(solution.key);
        Motion motion(dynamics, MotionKind::Plain, 0, corrector.cancellation);
        const Path path = pathOf(cycle, motion);
        for (const Path::Sample& sample : std::span(path.samples).subspan(1)) {
            mean += embedded(space, sample.state) / cycle.period;
            point.heights.push_back(space.valueOf(sample.state, plotted));
        }
    } else {
        const Path& path = solution.lap->path;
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

double neutralGrowth(const Solution& solution) {
    if (!solution.isRest()) {
        return solution.lap->path.samples.front().rates.size() == 0 ? 1e-12 : 2e-8;
    }
    return 1e-13 *
           std::abs(std::ranges::max(solution.spectrum, {}, [](Complex value) { return std::abs(value); }));
}

std::size_t instabilityOf(const Solution& solution) {
    return static_cast<std::size_t>(
        std::ranges::count_if(solution.spectrum, [&, neutral = neutralGrowth(solution)](Complex value) {
            return growthOf(value, !solution.isRest()) > neutral;
        }));
}

} // namespace chaoslab::structure
