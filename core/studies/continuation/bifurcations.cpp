#include "core/studies/continuation/bifurcations.hpp"

#include "core/studies/structure/equilibrium.hpp"
#include "core/text/lists.hpp"

#include <map>

namespace chaoslab::structure {
namespace {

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
    return growth > 0           ? std::pow(solution.isRest() ? growth : std::sinh(2 * std::atanh(growth)), 2)
           : nearest < infinity ? -nearest * nearest
                                : growth;
}

/// The solutions between two, by their share of the way. Each new one is guessed from its nearest neighbours.
class Segment {
public:
    using Level = std::function<double(const Solution&)>;
    using Root = std::pair<double, Solution>;

    Segment(Corrector& corrector, const Solution& a, const Solution& b)
        : corrector_(corrector), known_{{0, a}, {1, b}}, chord_(corrector.packed(b) - corrector.packed(a)) {}

    /// Where `level` is 0. Nothing if it only jumps across.
    std::optional<Root> rootOf(const Level& level, double precision) {
        const double first = level(known_.at(0)), last = level(known_.at(1)), span = std::abs(last - first);
        const auto levelAt = [&](double share) {
            const Solution* solution = at(share);
            const double value = solution ? level(*solution) : 0; // which ends the search
            return std::abs(value) < precision * std::min(span, 1.0) ? 0 : value;
        };
        rootBetween(levelAt, 0, 1, first, last, precision);
        const auto& best = *std::ranges::min_element(
            known_, {}, [&](const auto& entry) { return std::abs(level(entry.second)); });
        return std::abs(level(best.second)) <= 1e-5 * span + 1e-9 ? std::optional<Root>(best) : std::nullopt;
    }

    /// The same by interpolation from both sides. Where branches of cycles meet, Newton's method would
    /// magnify the error of the steps, or change branches.
    std::optional<Root> rootAtJunction(const Level& level) {
        const double first = level(known_.at(0)), last = level(known_.at(1));
        double share = first / (first - last);
        for (const double distance : {0.12, 0.03}) {
            for (const double side : {-distance, distance}) {
                at(std::clamp(share + side, 0.0, 1.0));
            }
            const auto levelAt = [&](double between) {
                return interpolated(between, [&](const Solution& solution) {
                    return Vector::Constant(1, level(solution));
                })[0];
            };
            share = rootBetween(levelAt, 0, 1, first, last, 1e-12);
        }
        const Vector numbers =
            interpolated(share, [&](const Solution& solution) { return corrector_.packed(solution); });
        const Solution root = corrector_.evaluated(corrector_.unpacked(known_.at(0), numbers));
        return root.lap->gaps.norm() < 1e-4 * chord_.norm() + 1e-9 ? std::optional(Root(share, root))
                                                                   : std::nullopt;
    }

    /// The nearest solution to that share for which `level` is positive. It is at one end.
    [[nodiscard]] const Solution& nearestAbove(double share, const Level& level) const {
        return std::ranges::min_element(known_, {},
                                        [&](const auto& entry) {
                                            return level(entry.second) > 0 ? std::abs(entry.first - share)
                                                                           : infinity;
                                        })
            ->second;
    }

private:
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

    /// By Lagrange's polynomial through the nearest four that lie well apart.
    [[nodiscard]] Vector interpolated(double share,
                                      const std::function<Vector(const Solution&)>& valueOf) const {
        std::vector<double> all = transformed(known_, [](const auto& entry) { return entry.first; }), chosen;
        std::ranges::sort(all, {}, [&](double other) { return std::abs(other - share); });
        for (const double each : all) {
            if (chosen.size() < 4 &&
                std::ranges::none_of(chosen, [&](double other) { return std::abs(other - each) < 0.005; })) {
                chosen.push_back(each);
            }
        }
        Vector sum = 0 * valueOf(known_.at(0));
        for (const double each : chosen) {
            double weight = 1;
            for (const double other : chosen) {
                weight *= other == each ? 1 : (share - other) / (each - other);
            }
            sum += weight * valueOf(known_.at(each));
        }
        return sum;
    }

    Corrector& corrector_;
    std::map<double, Solution> known_;
    Vector chord_;
};

double keyRateOf(const Solution& solution) {
    return solution.tangent.tail(1)[0];
}

/// It is 0 where the eigenvalue at a place of the spectrum crosses, and positive on the side of `wild`.
Segment::Level crossingLevel(const Solution& calm, const Solution& wild, std::size_t place) {
    const double neutral = std::min(2 * neutralGrowth(calm), growthAt(wild, place) / 2);
    const double threshold = growthAt(calm, place) < -neutral ? 0 : std::max(neutral, growthAt(calm, place));
    const bool fromCentre =
        threshold > 0 && isComplex(calm.spectrum[place]) && !isComplex(wild.spectrum[place]);
    return [=](const Solution& at) {
        const double excess = growthAt(at, place) - threshold;
        return fromCentre ? squaredSplit(at, excess) : excess;
    };
}

bool hasMultiplierNearOne(const Solution& solution) {
    return std::ranges::any_of(solution.spectrum, [](Complex value) { return std::abs(value - 1.0) < 0.05; });
}

} // namespace

/// Stability changes where the growth at some place of the sorted spectrum passes 0. That sees pairs and
/// repeated eigenvalues cross too, which leave the sign of a determinant alone.
std::optional<std::vector<Located>> bifurcationsBetween(Corrector& corrector, const Solution& a,
                                                        const Solution& b) {
    using enum Bifurcation;
    const bool stepped = !a.isRest() && !corrector.space.isMap();
    const bool turnsBack = (keyRateOf(a) < 0) != (keyRateOf(b) < 0);
    const bool keyStandsStill =
        stepped && std::max(std::abs(keyRateOf(a)), std::abs(keyRateOf(b))) < 1e-4; // as in a canard
    const auto [fewer, more] = std::minmax({instabilityOf(a), instabilityOf(b)});
    const Solution &calm = instabilityOf(a) == fewer ? a : b, &wild = &calm == &a ? b : a;
    const auto kindOf = [&](Complex critical) {
        return isComplex(critical)                  ? (a.isRest() ? Hopf : Torus)
               : !a.isRest() && critical.real() < 0 ? Doubling
               : turnsBack || keyStandsStill        ? Fold
                                                    : Branch;
    };
    std::vector<Located> found;
    Segment segment(corrector, a, b);
    for (std::size_t place = fewer; place < more; ++place) {
        const Segment::Level level = crossingLevel(calm, wild, place);
        const bool junction = stepped && kindOf(wild.spectrum[place]) == Branch;
        const std::optional<Segment::Root> root =
            junction ? segment.rootAtJunction(level) : segment.rootOf(level, stepped ? 1e-9 : 1e-14);
        if (!root || (junction && !hasMultiplierNearOne(root->second))) {
            return std::nullopt;
        }
        const Complex critical = segment.nearestAbove(root->first, level).spectrum[place];
        if (!found.empty() && found.back().kind == kindOf(critical) &&
            std::abs(found.back().share - root->first) < 1e-6) {
            found.back().multiple = true;
        } else {
            found.push_back({root->second, kindOf(critical), root->first, true, false, critical});
        }
        place += isComplex(critical) ? 1 : 0;
    }
    if (turnsBack && !keyStandsStill && std::ranges::count(found, Fold, &Located::kind) == 0) {
        const std::optional<Segment::Root> root =
            stepped ? segment.rootAtJunction(keyRateOf) : segment.rootOf(keyRateOf, 1e-6);
        if (!root) {
            return std::nullopt;
        }
        if (a.isRest() || hasMultiplierNearOne(root->second)) {
            found.push_back({root->second, Branch, root->first, false});
        }
    }
    std::ranges::sort(found, {}, &Located::share);
    return found;
}

} // namespace chaoslab::structure
