#include "core/studies/structure/equilibrium_search.hpp"

#include "core/studies/structure/structure_words.hpp"

namespace chaoslab::structure {
namespace {

constexpr std::size_t mostEquilibria = 256;

/// How many usual ranges a line of equilibria is followed over.
constexpr double nearbyRanges = 8;

class EquilibriumSearch {
public:
    EquilibriumSearch(const Dynamics& dynamics, std::span<const VariableRange> within,
                      Cancellation cancellation)
        : dynamics_(dynamics), space_(dynamics.space), cancellation_(cancellation),
          given_(space_.variables.size()), usualRates_(space_.size()) {
        for (const auto& [key, from, to] : within) {
            const Index i = space_.indexOf(key);
            given(i) = {std::min(from, to) / space_[i].scale, std::max(from, to) / space_[i].scale};
        }
        constexpr int samples = 15;
        Matrix sizes(space_.size(), samples);
        for (int k = 0; k < samples; ++k) {
            sizes.col(k) = dynamics.change(space_.sample(k + 1)).unaryExpr([](double rate) {
                return std::isfinite(rate) ? std::abs(rate) : 0;
            });
        }
        for (Index i = 0; i < space_.size(); ++i) {
            Vector row = sizes.row(i);
            std::sort(row.begin(), row.end());
            usualRates_[i] = row[samples / 2] > 0 ? row[samples / 2]
                             : row.maxCoeff() > 0 ? row.maxCoeff()
                                                  : 1;
        }
    }

    Equilibria run(Effort effort) {
        const int round = effort == Effort::Quick ? 120 : space_.size() > 8 ? 400 : 1000;
        const int starts = round * (effort == Effort::Quick ? 1 : 8);
        tryFrom(dynamics_.start());
        tryFrom(Vector::Zero(space_.size()));
        int number = 0, lastNews = 0;
        for (; number < std::min(starts, round + 4 * lastNews); ++number) {
            const std::size_t known = roots_.size();
            tryFrom(number % 7 == 0 ? relaxed(startNumber(number)) : startNumber(number));
            searchRoundNewRoots();
            lastNews = roots_.size() > known ? number : lastNews;
        }
        Equilibria result;
        keepToUsualRangesIfEndless(result.caveats);
        if (effort == Effort::Thorough && result.caveats.empty() && 2 * lastNews > number) {
            warn(result.caveats, Text::tr("some equilibria were hard to find, so others may have been "
                                          "missed. Search a smaller range"));
        }
        std::ranges::sort(roots_, {}, [&](const Equilibrium& root) {
            const Vector coarse = (1e8 * root.state).array().round();
            return std::vector(coarse.begin(), coarse.end());
        });
        for (Equilibrium& root : roots_) {
            root.nudged = nudgedFrom(root);
        }
        result.found = std::move(roots_);
        return result;
    }

private:
    Range& given(Index i) { return given_[static_cast<std::size_t>(i)]; }
    [[nodiscard]] Range given(Index i) const { return given_[static_cast<std::size_t>(i)]; }

    /// Most lie in the ranges, and the others much nearer to their middle or much farther out.
    [[nodiscard]] Vector startNumber(int number) const {
        constexpr std::array spreads{1.0,  1.0, nearbyRanges, 1.0,          0.1, 1.0,
                                     64.0, 2.5, 1.0,          nearbyRanges, 1.0};
        const double spread = spreads[static_cast<std::size_t>(number) % spreads.size()];
        Vector state = space_.sample(number);
        for (Index i = 0; i < space_.size(); ++i) {
            const Range usual = space_[i].usual;
            const double share = (state[i] * space_[i].scale - usual.low) / usual.length();
            if (!given(i).empty() && number % 4 != 3) {
                state[i] = std::lerp(given(i).low, given(i).high, share);
            } else if (!space_[i].turns) {
                state[i] = (usual.middle() + (share - 0.5) * spread * usual.length()) / space_[i].scale;
            }
        }
        for (const Coordinate coordinate : dynamics_.equations.layout.coordinates) {
            state[static_cast<Index>(coordinate.velocity)] = 0;
        }
        return state;
    }

    [[nodiscard]] double imbalanceAt(const Vector& state) const {
        return dynamics_.change(state).cwiseQuotient(usualRates_).norm();
    }

    /// Newton's method. Its steps are the shortest that serve, so it also lands on a line of equilibria.
    [[nodiscard]] std::optional<Vector> settled(Vector state) const {
        Vector step = Vector::Zero(state.size());
        double lastLength = infinity;
        for (int count = 0; count < 120; ++count) {
            cancellation_.check();
            const Vector change = dynamics_.change(state);
            const Matrix jacobian = dynamics_.jacobian(state);
            if (change.isZero(0)) {
                return state;
            }
            if (!change.allFinite() || !jacobian.allFinite()) {
                if (count == 0) {
                    return std::nullopt;
                }
                state -= (step /= 2); // back towards where the equations have a value
                continue;
            }
            const Vector rowSizes = jacobian.cwiseAbs().rowwise().maxCoeff();
            const Vector weights =
                rowSizes.cwiseMax(1e-8 * change.cwiseAbs()).cwiseMax(1e-280).cwiseInverse();
            step = shortestSolution(weights.asDiagonal() * jacobian, -weights.cwiseProduct(change));
            const double length = step.norm(), size = 1 + state.norm();
            const bool stalls = length < 1e-4 * size && length > 0.97 * std::exchange(lastLength, length);
            if (length < 1e-16 * size || stalls || count == 119) {
                const Vector rounding = usualRates_ + size * rowSizes;
                if ((change.cwiseAbs().array() <= 1e-13 * rounding.array()).all()) {
                    return length < 1e-4 * size ? std::optional(state) : std::nullopt;
                }
            }
            if (length < 1e-16 * size || (count > 30 && length > 0.01 * size)) {
                return std::nullopt;
            }
            state += (step *= std::min(1.0, (0.2 + 0.4 * state.norm()) / length));
        }
        return std::nullopt;
    }

    /// Where implicit Euler steps lead. They slide into wells that are too narrow for Newton's method to hit,
    /// and damp even a motion that has no losses.
    [[nodiscard]] Vector relaxed(Vector state) const {
        double pace = 10 * dynamics_.jacobian(state).norm(); // the inverse of the step
        for (int count = 0; count < 120 && std::isfinite(pace); ++count) {
            cancellation_.check();
            Matrix matrix = -dynamics_.jacobian(state);
            matrix.diagonal().array() += pace;
            const Vector step = solution(matrix, dynamics_.change(state));
            if (step.norm() < 1e-6) {
                break;
            }
            const bool isShort = step.norm() < 0.04 * std::max(1.0, state.norm());
            state += isShort ? step : Vector::Zero(step.size());
            pace *= isShort ? 0.7 : 2.5;
        }
        return state;
    }

    /// A small feature, such as a planet beside its sun, has several equilibria close together.
    void searchRoundNewRoots() {
        for (; searchedRound_ < std::min<std::size_t>(roots_.size(), 40); ++searchedRound_) {
            const Equilibrium centre = roots_[searchedRound_];
            for (Index i = 0; i < std::min<Index>(space_.size(), 4) && centre.freedom == 0; ++i) {
                for (const double distance : {0.003, -0.003, 0.01, -0.01, 0.03, -0.03, 0.1, -0.1}) {
                    tryFrom(centre.state + distance * Vector::Unit(space_.size(), i));
                }
            }
        }
    }

    /// A rule with `mod` seems to leave the top of its range alone, which in truth it takes to 0.
    [[nodiscard]] bool wrapsAround(const Vector& state) const {
        const Vector change = dynamics_.change(state + 1e-12 * state.cwiseAbs());
        return space_.isMap() && ((change + state).array().abs() < 1e-6 * state.array()).any();
    }

    /// What differs from 0 only by rounding becomes 0, and an angle goes into its range.
    [[nodiscard]] Vector tidied(Vector state) const {
        state = space_.scaled(space_.valuesOf(state));
        for (const double tiny : {1e-5, 1e-14}) {
            const Vector plain = (state.array().abs() < tiny).select(0, state);
            if (imbalanceAt(plain) <= imbalanceAt(state) + (tiny < 1e-10 ? 1e-15 * state.norm() : 0)) {
                state = plain;
            }
        }
        for (Index i = 0; i < space_.size(); ++i) {
            if (const double turn = 2 * pi / space_[i].scale;
                space_[i].turns && !given(i).empty() && !given(i).contains(state[i])) {
                state[i] += turn * std::ceil((given(i).low - state[i]) / turn - 1e-9);
            }
        }
        return state;
    }

    /// Whether it is in the given ranges, and each other variable within so many usual ranges.
    [[nodiscard]] bool liesWithin(const Vector& state, double ranges) const {
        for (Index i = 0; i < space_.size(); ++i) {
            const Range usual = space_[i].usual;
            const double slack = 1e-9 * given(i).length();
            if (!given(i).empty()
                    ? !Range{given(i).low - slack, given(i).high + slack}.contains(state[i])
                    : !space_[i].turns && std::abs(state[i] * space_[i].scale - usual.middle()) >
                                              ranges * usual.length() / 2) {
                return false;
            }
        }
        return true;
    }

    /// Those in which the Jacobian is singular. A double root is found only to the root of the rounding, and
    /// is known by a determinant that changes its sign nearby.
    [[nodiscard]] Matrix freeDirectionsAt(const Vector& state) const {
        const Matrix jacobian = usualRates_.cwiseInverse().asDiagonal() * dynamics_.jacobian(state);
        Matrix weak = nullSpace(jacobian, 1e-5);
        if (weak.cols() == 0) {
            return weak;
        }
        const auto isNegativeAt = [&](double offset) {
            return std::ranges::count_if(
                       eigenvaluesOf(dynamics_.jacobian(state + offset * weak.rightCols(1))),
                       [](Complex value) { return value.real() < 0; }) %
                       2 ==
                   1;
        };
        const Matrix free = nullSpace(jacobian, 1e-8);
        return free.cols() == 0 && isNegativeAt(-2e-7) != isNegativeAt(2e-7) ? weak : free;
    }

    [[nodiscard]] bool holds(const Equilibrium& known, const Vector& state) const {
        const Vector apart = space_.apart(state, known.state);
        if (apart.norm() < 1e-11 * (1 + state.norm()) ||
            (apart.norm() < 0.1 && imbalanceAt(state - apart / 2) < 1e-14)) {
            return true;
        }
        for (std::size_t i = 1; i < known.line.size(); ++i) {
            const Vector along = known.line[i] - known.line[i - 1],
                         offset = space_.apart(state, known.line[i - 1]);
            if ((offset - std::clamp(offset.dot(along) / along.squaredNorm(), 0.0, 2.0) * along).norm() <
                    0.2 * along.norm() ||
                (i == 1 && offset.norm() < along.norm())) {
                return true;
            }
        }
        return known.freedom > 1 && freeDirectionsAt(state).cols() >= known.freedom;
    }

    /// The equilibria that continue from one in a direction, without that one.
    [[nodiscard]] std::vector<Vector> traced(const Vector& from, Vector direction, double stride) const {
        std::vector<Vector> line;
        for (Vector at = from; line.size() < 1000 && liesWithin(at, nearbyRanges); at = line.back()) {
            const double length = stride * std::max(1.0, at.norm());
            const std::optional<Vector> next = settled(at + length * direction);
            if (!next || !((*next - at - length * direction).norm() < 0.6 * length)) {
                break;
            }
            direction = (*next - at).normalized();
            line.push_back(*next);
            if (line.size() > 3 && space_.apart(*next, from).norm() < length) {
                line.emplace_back(*next + space_.apart(from, *next));
                break;
            }
        }
        return line;
    }

    /// Finds out whether a singular equilibrium is one of a continuum. A very flat root only seems to be, and
    /// then not for far.
    void extend(Equilibrium& point, const Matrix& directions) const {
        for (const double stride : {0.02, 0.002}) {
            const auto leads = [&](const Vector& direction) {
                std::vector<Vector> line = traced(point.state, direction, stride);
                const bool closed = !line.empty() && space_.apart(line.back(), point.state).norm() < 1e-12;
                std::ranges::reverse(line);
                line.push_back(point.state);
                if (!closed) {
                    std::ranges::move(traced(point.state, -direction, stride), std::back_inserter(line));
                }
                const bool leaves = line.size() > 1 && !(liesWithin(line.front(), nearbyRanges) &&
                                                         liesWithin(line.back(), nearbyRanges));
                return closed || leaves || stride * static_cast<double>(line.size()) > 0.25
                           ? line
                           : std::vector<Vector>();
            };
            for (Index k = 0; k < directions.cols(); ++k) {
                if (std::vector<Vector> line = leads(directions.col(k)); !line.empty()) {
                    // Where two lines cross there are two free directions, and elsewhere on them only one.
                    const Index free = freeDirectionsAt(line[line.size() / 5]).cols();
                    point.freedom = std::min(point.freedom + 1, static_cast<int>(std::max<Index>(free, 1)));
                    point.line = std::move(line);
                }
            }
            if (point.freedom > 0) {
                point.line.resize(point.freedom == 1 ? point.line.size() : 0);
                return;
            }
        }
    }

    void tryFrom(const Vector& start) {
        const std::optional<Vector> root = settled(start);
        if (!root) {
            return;
        }
        Vector state = tidied(settled(tidied(*root)).value_or(*root)); // taking turns off costs digits
        // Newton's method stops just short of the root of x log x, where the slope is finite and means
        // nothing.
        const Vector plain = (state.array().abs() < 1e-12).select(0, state);
        const bool hasJacobian = dynamics_.jacobian(plain).allFinite();
        const bool vanishes = plain != state || dynamics_.change(state).isZero(0);
        state = hasJacobian ? state : plain;
        if (!liesWithin(state, 1e6) || wrapsAround(state)) {
            return;
        }
        if (std::ranges::any_of(roots_, [&](const Equilibrium& each) { return holds(each, state); })) {
            return;
        }
        if (!hasJacobian) {
            if (vanishes && liesWithin(state, nearbyRanges) && roots_.size() < mostEquilibria) {
                roots_.push_back(classified(dynamics_, state, true));
            }
            return;
        }
        const Matrix directions = freeDirectionsAt(state);
        const bool singular = directions.cols() > 0;
        // Far out, rates may vanish only because they underflow.
        if (roots_.size() < mostEquilibria && (!singular || liesWithin(state, nearbyRanges))) {
            extend(roots_.emplace_back(classified(dynamics_, state, singular)), directions);
        }
    }

    /// Some equations, such as x′ = sin x, have no last equilibrium.
    void keepToUsualRangesIfEndless(Warnings& caveats) {
        const auto isFar = [&](const Equilibrium& root) { return !liesWithin(root.state, nearbyRanges); };
        if (roots_.size() > 12 && std::ranges::count_if(roots_, isFar) >= 6) {
            double ranges = 2;
            while (std::ranges::count_if(
                       roots_, [&](const Equilibrium& root) { return liesWithin(root.state, ranges); }) < 3) {
                ranges *= 2;
            }
            std::vector<std::string> bounds;
            for (Index i = 0; i < space_.size(); ++i) {
                const Range usual = space_[i].usual;
                const Range kept{usual.middle() - ranges * usual.length() / 2,
                                 usual.middle() + ranges * usual.length() / 2};
                if (given(i).empty() && !space_[i].turns &&
                    std::ranges::any_of(roots_, [&](const Equilibrium& root) {
                        return !kept.contains(space_.valueOf(root.state, i));
                    })) {
                    bounds.push_back(rangeInWords(space_[i], kept));
                }
            }
            std::erase_if(roots_, [&](const Equilibrium& root) { return !liesWithin(root.state, ranges); });
            warn(caveats, Text::tr("the equilibria go on without end, and only those with %1 are listed. "
                                   "Give a range, or declare an angle")
                              .arg(joined(bounds, "; ")));
        } else if (roots_.size() == mostEquilibria) {
            warn(caveats,
                 Text::tr("the search stopped at %1 equilibria. Search a smaller range").arg(mostEquilibria));
        }
    }

    [[nodiscard]] Vector nudgedFrom(const Equilibrium& point) const {
        double distance = 0.004;
        for (const Equilibrium& other : roots_) {
            if (&other != &point) {
                distance = std::min(distance, space_.apart(other.state, point.state).norm() / 10);
            }
        }
        const Vector way = point.jacobian.allFinite()
                               ? eigenvectorOf(point.jacobian, point.eigenvalues.front()).real().normalized()
                               : Vector(Vector::Ones(space_.size()));
        return point.state + distance * withoutRounding(way);
    }

    const Dynamics& dynamics_;
    const StateSpace& space_;
    Cancellation cancellation_;
    std::vector<Range> given_; ///< scaled; empty where there is none
    Vector usualRates_;
    std::vector<Equilibrium> roots_;
    std::size_t searchedRound_ = 0; ///< of the roots
};

} // namespace

Equilibria findEquilibria(const Dynamics& dynamics, std::span<const VariableRange> within, Effort effort,
                          Cancellation cancellation) {
    return EquilibriumSearch(dynamics, within, cancellation).run(effort);
}

} // namespace chaoslab::structure
