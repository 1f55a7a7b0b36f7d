#include "core/systems/typed/energy_walk.hpp"

#include "core/formula/derivative.hpp"

namespace chaoslab {
namespace walk {
namespace {

/// At one position the energy is `atZero` + g·p + ½ p·K p, for the momenta p.
struct Quadratic {
    double atZero, g1, g2, k11, k12, k22;
    double coupling; ///< the determinant of ∂(rates of the position)/∂p

    [[nodiscard]] double determinant() const { return k11 * k22 - k12 * k12; }

    /// The momenta that have the least energy.
    [[nodiscard]] Point centre() const {
        return 1 / determinant() * Point{k12 * g2 - k22 * g1, k12 * g1 - k11 * g2};
    }

    /// That least energy.
    [[nodiscard]] double potential() const {
        const Point p = centre();
        return k11 > 0 && determinant() > 0 ? atZero + (g1 * p.x + g2 * p.y) / 2 : infinity;
    }

    /// √det M, whether the momenta are canonical (M = K⁻¹) or velocities (M = K).
    [[nodiscard]] double density() const { return std::sqrt(determinant()) / std::abs(coupling); }

    /// On the ellipse of this energy, where even phases are even in Liouville's measure.
    [[nodiscard]] Point momentaAt(double energy, double phase) const {
        const double twiceKinetic = 2 * (energy - potential());
        const double first = std::cos(phase) * std::sqrt(twiceKinetic * k22 / determinant());
        return centre() + Point{first, std::sin(phase) * std::sqrt(twiceKinetic / k22) - k12 * first / k22};
    }
};

using Landscape = std::function<Quadratic(Point position)>;

/// How far the energy reaches along an axis, on the side where that is further, to a factor of two. 0 if it
/// meets no wall.
double reachAlong(Point axis, const Landscape& at, Point bottom, double energy) {
    double widest = 0;
    for (const double side : {-1.0, 1.0}) {
        const auto isInside = [&](double far) { return at(bottom + side * far * axis).potential() < energy; };
        double far = 1.0 / 8;
        while (far > 1e-30 && !isInside(far)) {
            far /= 16;
        }
        while (far < 1e30 && isInside(far)) {
            far *= 2;
        }
        widest = far < 1e30 ? std::max(widest, far) : widest;
    }
    return widest;
}

/// Whether a step crosses no ridge that may be too high. It says the same of the step back, as Metropolis's
/// rule requires.
bool staysInWell(const Landscape& at, Point from, Point step, double energy) {
    constexpr int pieces = 4;
    const auto heightAt = [&](int i) {
        return at(from + static_cast<double>(i) / pieces * step).potential();
    };
    double before = heightAt(-1), here = heightAt(0);
    for (int i = 0; i <= pieces; ++i) {
        const double after = heightAt(i + 1), rise = here - before, fall = here - after;
        if (!(here + (rise >= 0 && fall >= 0 ? rise + fall : 0) < energy)) {
            return false;
        }
        before = std::exchange(here, after);
    }
    return true;
}

Point endOfWalk(const Landscape& at, Point position, Point reach, double energy, const RandomShare& random) {
    constexpr int steps = 400; // a round well is forgotten in about ten
    double density = at(position).density();
    for (int i = 0; i < steps; ++i) {
        const double size = std::ldexp(2.0, -(i % 4)); // short steps find their way along narrow valleys
        const Point step{size * reach.x * (random() - 0.5), size * reach.y * (random() - 0.5)};
        const double needed = random() * density;
        const Quadratic there = at(position + step);
        if (there.potential() < energy && there.density() > needed &&
            staysInWell(at, position, step, energy)) {
            position = position + step;
            density = there.density();
        }
    }
    return position;
}

} // namespace
} // namespace walk

EnergyWalk::EnergyWalk(std::shared_ptr<const ObservedEquations> equations, Expr energy)
    : equations_(std::move(equations)) {
    // A Lagrangian's velocities are its last two variables.
    constexpr std::array<std::array<std::size_t, 4>, 6> splits{
        {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}};
    const auto slope = [](Expr of, std::size_t by) { return derivative(of, {Source::State, by}); };
    for (const auto& [q1, q2, p1, p2] : splits) {
        const Expr rate1 = equations_->variables[q1].rate, rate2 = equations_->variables[q2].rate;
        const Expr g1 = slope(energy, p1), g2 = slope(energy, p2);
        const Expr coupling = slope(rate1, p1) * slope(rate2, p2) - slope(rate1, p2) * slope(rate2, p1);
        const std::array terms{energy, g1, g2, slope(g1, p1), slope(g1, p2), slope(g2, p2), coupling};
        position_ = {q1, q2};
        momenta_ = {p1, p2};
        const bool isQuadratic = std::ranges::none_of(nodesOf(std::span(terms).subspan(3)), [&](Expr node) {
            return node.op() == Op::Input && node.input().source == Source::State &&
                   std::ranges::count(momenta_, node.input().index) > 0;
        });
        if (isQuadratic && coupling != Expr(0)) {
            terms_.emplace(terms);
            return;
        }
    }
}

FourState EnergyWalk::draw(const Values& values, const FourState& bottom, double energy,
                           const RandomShare& random) const {
    if (!terms_) {
        throw InputError(
            Text::tr("random starts need an energy that is quadratic in two velocities or momenta"));
    }
    const std::vector<double> constants = terms_->constantsFor(equations_->parametersIn(values));
    const auto stateOf = [&](Point position, Point momenta) {
        FourState state{};
        state[position_[0]] = position.x;
        state[position_[1]] = position.y;
        state[momenta_[0]] = momenta.x;
        state[momenta_[1]] = momenta.y;
        return state;
    };
    const walk::Landscape at = [&](Point position) {
        constexpr double time = 0;
        std::array<double, 7> r{};
        terms_->run({constants.data(), stateOf(position, {}).data(), &time, nullptr, r.data()});
        return walk::Quadratic{r[0], r[1], r[2], r[3], r[4], r[5], r[6]};
    };
    const Point rest{bottom[position_[0]], bottom[position_[1]]};
    const auto isAngle = [&](std::size_t i) { return equations_->variables[i].unit == Unit::Radian; };
    const auto reachOf = [&](std::size_t i, Point axis) {
        const double reach = walk::reachAlong(axis, at, rest, energy);
        return reach == 0 ? pi : isAngle(i) ? std::min(reach, pi) : reach;
    };
    const Point reach{reachOf(position_[0], {1, 0}), reachOf(position_[1], {0, 1})};
    const Point position = walk::endOfWalk(at, rest, reach, energy, random);
    if (!(at(position).potential() < energy)) {
        throw InputError(Text::tr("no state with this energy was found"));
    }
    FourState state = stateOf(position, at(position).momentaAt(energy, 2 * pi * random()));
    for (const std::size_t i : position_) {
        state[i] = isAngle(i) ? wrappedAngle(state[i]) : state[i];
    }
    return state;
}

} // namespace chaoslab
