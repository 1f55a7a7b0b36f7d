#include "core/solvers/kernels/stiff_tangents.hpp"

#include <Eigen/Core>

// The stepper's state, y, is the state of the motion, then the vectors, then the growth of each in the step.

namespace chaoslab {
namespace {

/// Of all the vectors together. The cost of a step grows with the cube of this.
constexpr std::size_t mostComponents = 100;

constexpr double frameTolerance = 1e-10;

/// An error in the growth is never magnified, so it is counted in a larger unit, which loosens its tolerance.
constexpr double growthUnit = 1e4;

Eigen::Map<Eigen::MatrixXd> frameIn(std::span<double> x, const Linearisation& equations,
                                    std::size_t vectors) {
    return {&x[equations.placeOfVector(0)], static_cast<Eigen::Index>(equations.dimension),
            static_cast<Eigen::Index>(vectors)};
}

} // namespace

StiffTangents::StiffTangents(const Linearisation& equations, std::size_t wantedVectors)
    : equations_(equations),
      vectors_(std::clamp<std::size_t>(mostComponents / equations.dimension, 1, wantedVectors)),
      stepper_(frameTolerance) {}

/// Gram–Schmidt, which unlike Householder's method never flips a vector.
void StiffTangents::orthonormalise(std::span<double> x) const {
    auto frame = frameIn(x, equations_, vectors_);
    for (Eigen::Index k = 0; k < frame.cols(); ++k) {
        for (Eigen::Index earlier = 0; earlier < k; ++earlier) {
            frame.col(k) -= frame.col(k).dot(frame.col(earlier)) * frame.col(earlier);
        }
        frame.col(k).normalize();
    }
}

/// With A = QᵀJQ, vector k grows at the rate Aₖₖ, and turns as qₖ′ = Jqₖ − Aₖₖ qₖ − Σ (Aⱼₖ + Aₖⱼ) qⱼ, over j
/// < k. Q is made orthonormal first, or its errors would grow as fast as the vectors shrink.
void StiffTangents::findRates(std::span<const double> y, double time, std::span<double> out) const {
    std::vector<double> x(y.begin(), y.end() - static_cast<std::ptrdiff_t>(vectors_));
    orthonormalise(x);
    equations_.evaluate(x, out.first(x.size()), time);
    const auto frame = frameIn(x, equations_, vectors_);
    auto turning = frameIn(out, equations_, vectors_);
    const Eigen::MatrixXd projected = frame.transpose().lazyProduct(turning);
    for (Eigen::Index k = 0; k < frame.cols(); ++k) {
        out[x.size() + static_cast<std::size_t>(k)] = projected(k, k) / growthUnit;
        turning.col(k) -= projected(k, k) * frame.col(k);
        for (Eigen::Index j = 0; j < k; ++j) {
            turning.col(k) -= (projected(j, k) + projected(k, j)) * frame.col(j);
        }
    }
}

/// By central differences, since these are second derivatives of the equations and duals give only the first.
void StiffTangents::findDerivatives(std::span<const double> y, double time, std::span<double> out) const {
    const std::span motion = y.first(equations_.dimension);
    const double largest = std::abs(motion[runawayIn(motion).variable]);
    const double scale = equations_.layout.anySize && largest > 0 ? std::min(largest, 1.0) : 1;
    std::vector<double> at(y.begin(), y.end()), behind(y.size());
    at.push_back(time);
    for (std::size_t j = 0; j < at.size(); ++j) {
        const std::span column = out.subspan(j * y.size(), y.size());
        const double middle = at[j];
        const double offset = std::max(1e-6 * (j < motion.size() ? scale : 1), 1e-9 * std::abs(middle));
        const double high = at[j] = middle + offset;
        findRates(std::span(at).first(y.size()), at.back(), column);
        const double low = at[j] = middle - offset;
        findRates(std::span(at).first(y.size()), at.back(), behind);
        at[j] = middle;
        std::ranges::transform(column, behind, column.begin(),
                               [&](double above, double below) { return (above - below) / (high - low); });
    }
}

StiffEquations StiffTangents::frameEquations() const {
    return {std::bind_front(&StiffTangents::findRates, this),
            std::bind_front(&StiffTangents::findDerivatives, this), equations_.dimension,
            equations_.layout.autonomous, equations_.layout.anySize};
}

std::vector<double> StiffTangents::stepStart(std::span<const double> x) const {
    std::vector<double> y(equations_.placeOfVector(vectors_) + vectors_);
    std::copy_n(x.begin(), y.size() - vectors_, y.begin());
    return y;
}

bool StiffTangents::outruns(std::span<const double> x, double time, double covered) {
    const std::vector<double> from = stepStart(x);
    const double cost = 4 + static_cast<double>(from.size()) / 5; // of a step, in such advances
    return covered > 0 && stepper_.tryLength(frameEquations(), from, time, cost * covered);
}

double StiffTangents::advance(std::span<double> x, double time, double until, std::span<double> growth) {
    const std::vector<double> from = stepStart(x);
    std::vector<double> to(from.size());
    const double longest = std::min(until - time, equations_.longestStep(x, time));
    const double end = stepper_.step(frameEquations(), from, time, longest, to);
    x = x.first(equations_.placeOfVector(vectors_));
    std::copy_n(to.begin(), x.size(), x.begin());
    if (!isBounded(x)) {
        throw Divergence(time, Method::Rosenbrock, runawayIn(x.first(equations_.dimension)));
    }
    orthonormalise(x);
    std::ranges::transform(growth, std::span(to).last(vectors_), growth.begin(),
                           [](double before, double gain) { return before + growthUnit * gain; });
    return std::min(end, until);
}

} // namespace chaoslab
