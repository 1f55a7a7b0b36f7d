#include "core/studies/structure/cycle.hpp"

#include "core/studies/structure/equilibrium.hpp"

namespace chaoslab::structure {
namespace {

/// An error may grow by this factor within a new leg, and by ten times as much before it is cut again.
constexpr double legGrowth = 25;

/// A period that doubles is then about as large a change as a node that crosses a fifth of its range.
constexpr double periodWeight = 0.25;

/// Calls `stepped(endsLeg)` after each step, and returns the gaps.
Vector followLegs(const Cycle& cycle, Motion& motion, const auto& stepped) {
    const StateSpace& space = motion.dynamics.space;
    const Index size = space.size();
    const StateLayout& layout = motion.dynamics.equations.layout;
    const auto timeOf = [&](std::size_t leg) {
        const double time = leg < cycle.shares.size() ? cycle.shares[leg] * cycle.period : cycle.period;
        return space.isMap() ? layout.timeOfTick(std::llround(time * layout.ticksPerSecond)) : time;
    };
    Vector gaps(size * std::ssize(cycle.nodes)), start = cycle.nodes.front();
    Index stepsLeft = 2'000'000 / size;
    for (std::size_t leg = 0; leg < cycle.nodes.size(); ++leg) {
        const double end = timeOf(leg + 1);
        for (motion.restart(start, timeOf(leg)); motion.time() < end;) {
            motion.step(end);
            stepped(motion.time() >= end);
            if (--stepsLeft < 0) {
                throw WorkError(Text::tr(
                    "one lap takes too many steps, as the equations are stiff or the period is long"));
            }
        }
        const Vector gap = space.apart(motion.state(), cycle.nodes[(leg + 1) % cycle.nodes.size()]);
        gaps.segment(size * static_cast<Index>(leg), size) = gap;
        start = motion.state() - gap; // the node itself, with the turns that the path has made
    }
    return gaps;
}

} // namespace

Vector Cycle::packed() const {
    const Index size = nodes.front().size(), count = std::ssize(nodes);
    Vector numbers(size * count + (isFree() ? 1 : 0));
    for (Index k = 0; k < count; ++k) {
        numbers.segment(size * k, size) = nodes[static_cast<std::size_t>(k)] / std::sqrt(count);
    }
    if (isFree()) {
        numbers.tail(1)[0] = periodWeight * std::log(period);
    }
    return numbers;
}

Cycle Cycle::unpacked(const Vector& numbers) const {
    const Index size = nodes.front().size(), count = std::ssize(nodes);
    Cycle other = *this;
    for (Index k = 0; k < count; ++k) {
        other.nodes[static_cast<std::size_t>(k)] = numbers.segment(size * k, size) * std::sqrt(count);
    }
    if (isFree()) {
        other.period = std::exp(numbers[size * count] / periodWeight);
    }
    return other;
}

Cycle Cycle::doubled() const {
    Cycle twice{nodes, {}, 2 * period, 2 * beats};
    twice.nodes.insert(twice.nodes.end(), nodes.begin(), nodes.end());
    for (const double lap : {0.0, 1.0}) {
        for (const double share : shares) {
            twice.shares.push_back((lap + share) / 2);
        }
    }
    return twice;
}

Lap::Lap(const Cycle& ofCycle, Motion& motion) : cycle(ofCycle) {
    const std::size_t longestPiece = motion.dynamics.space.isMap() ? 2 : 8;
    motion.restart(cycle.nodes.front(), 0);
    path.add(motion);
    gaps = followLegs(cycle, motion, [&](bool endsLeg) {
        path.add(motion);
        const std::size_t end = path.samples.size() - 1;
        if (endsLeg || end - (pieces_.empty() ? 0 : pieces_.back().end) == longestPiece) {
            pieces_.push_back({motion.takeJacobian(), end, endsLeg});
        }
    });
}

Vector gapsOf(const Cycle& cycle, Motion& motion) {
    return followLegs(cycle, motion, [](bool /*endsLeg*/) {});
}

Path pathOf(const Cycle& cycle, Motion& motion) {
    Path path;
    motion.restart(cycle.nodes.front(), 0);
    path.add(motion);
    followLegs(cycle, motion, [&](bool /*endsLeg*/) { path.add(motion); });
    return path;
}

Matrix Lap::jacobian() const {
    const Index size = cycle.nodes.front().size();
    const double weight = std::sqrt(cycle.nodes.size());
    Matrix all = Matrix::Zero(gaps.size(), gaps.size() + (cycle.isFree() ? 1 : 0)),
           leg = Matrix::Identity(size, size);
    Index row = 0;
    double began = 0;
    for (const Piece& piece : pieces_) {
        leg = piece.jacobian * leg;
        if (piece.endsLeg) {
            all.block(row, row, size, size) = weight * leg;
            all.block(row, (row + size) % gaps.size(), size, size).diagonal().array() -= weight;
            if (const Path::Sample& end = path.samples[piece.end]; cycle.isFree()) {
                all.col(gaps.size()).segment(row, size) =
                    end.rates * (end.time - std::exchange(began, end.time)) / periodWeight;
            }
            leg.setIdentity();
            row += size;
        }
    }
    return all;
}

/// Seen across the flow, a free cycle has no multiplier that is 1 only for its own sake.
std::vector<Complex> Lap::multipliers() const {
    std::vector<Matrix> factors;
    const Matrix first = cycle.isFree() ? complementOf(path.samples.front().rates) : Matrix();
    Matrix before = first;
    for (const Piece& piece : pieces_) {
        if (cycle.isFree()) {
            const Matrix after =
                &piece == &pieces_.back() ? first : complementOf(path.samples[piece.end].rates);
            factors.emplace_back(after.transpose() * piece.jacobian * before);
            before = after;
        } else {
            factors.push_back(piece.jacobian);
        }
    }
    return sortedByGrowth(eigenvaluesOfProduct(factors), true);
}

bool Lap::isStrained() const {
    Matrix leg = Matrix::Identity(cycle.nodes.front().size(), cycle.nodes.front().size());
    int count = 0;
    for (const Piece& piece : pieces_) {
        leg = piece.jacobian * leg;
        if (++count > 2 && leg.norm() > 10 * legGrowth * std::max(1.0, piece.jacobian.norm() / 10)) {
            return true;
        }
        if (piece.endsLeg) {
            leg.setIdentity();
            count = 0;
        }
    }
    return false;
}

Cycle Lap::recut() const {
    constexpr Index mostNumbers = 800;
    const Index size = cycle.nodes.front().size();
    const double longest = cycle.isFree() ? 0.25 : 1;
    Cycle other{{cycle.nodes.front()}, {0}, cycle.period, cycle.beats};
    Matrix leg = Matrix::Identity(size, size);
    for (const Piece& piece : std::span(pieces_).first(pieces_.size() - 1)) {
        leg = piece.jacobian * leg;
        const Path::Sample& end = path.samples[piece.end];
        if (const double share = end.time / cycle.period;
            leg.norm() > legGrowth || share - other.shares.back() > longest) {
            other.nodes.push_back(end.state);
            other.shares.push_back(share);
            leg.setIdentity();
        }
    }
    if (size * std::ssize(other.nodes) > mostNumbers) {
        throw WorkError(Text::tr("the orbit is too unstable to be followed"));
    }
    return other;
}

Vector slidingOf(const Cycle& cycle, const Dynamics& dynamics) {
    Cycle moved = cycle;
    moved.period = 1;
    for (Vector& node : moved.nodes) {
        node = dynamics.change(node);
    }
    return moved.packed().normalized();
}

} // namespace chaoslab::structure
