#include "core/fit/least_squares.hpp"

#include "core/fit/correlated_noise.hpp"

#include <Eigen/SVD>
#include <unsupported/Eigen/LevenbergMarquardt>

namespace chaoslab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

auto vectorOver(std::span<const double> numbers) {
    return Eigen::Map<const VectorXd>(numbers.data(), std::ssize(numbers));
}

std::vector<double> numbersOf(const auto& matrix) {
    return {matrix.data(), matrix.data() + matrix.size()};
}

VectorXd columnOfUnknowns(const LeastSquares::Problem& problem, const auto& member) {
    VectorXd column(std::ssize(problem.unknowns));
    std::ranges::transform(problem.unknowns, column.data(), member);
    return column;
}

bool evaluateInto(const LeastSquares::Problem& problem, const VectorXd& values, VectorXd& residuals) {
    return problem.evaluate({values.data(), problem.unknowns.size()}, {residuals.data(), problem.count}) &&
           residuals.head(static_cast<Index>(problem.count)).allFinite();
}

/// The residuals and the springs, as Eigen's solver wants them: of a move from the present values, in scales.
struct MoveFunctor : Eigen::DenseFunctor<double> {
    MoveFunctor(const LeastSquares::Problem& given, VectorXd present, const MatrixXd& slopes, MatrixXd spread)
        : DenseFunctor(static_cast<int>(slopes.cols()), static_cast<int>(slopes.rows() + slopes.cols())),
          problem(given), from(std::move(present)), jacobian(slopes), covariance(std::move(spread)) {}

    int operator()(const VectorXd& move, VectorXd& residuals) const {
        constexpr double hopeless = 1e100;
        const VectorXd values = valuesAfter(move);
        residuals.tail(inputs()) = (values - anchors).cwiseQuotient(scales);
        if (!evaluateInto(problem, values, residuals)) {
            residuals.setConstant(hopeless);
        }
        return 0;
    }

    int df(const VectorXd& /*move*/, MatrixXd& slopes) const {
        slopes.topRows(jacobian.rows()) = jacobian;
        slopes.bottomRows(inputs()).setIdentity();
        return 0;
    }

    /// An unknown that would pass its limit stops there, and the others make up for it as far as they can.
    [[nodiscard]] VectorXd valuesAfter(VectorXd move) const {
        VectorXd values = from + move.cwiseProduct(scales);
        MatrixXd freedom = covariance;
        std::vector<std::pair<Index, double>> stopped;
        for (Index round = 0; round < inputs(); ++round) {
            const VectorXd excess = (values - values.cwiseMax(lows).cwiseMin(highs)).cwiseQuotient(scales);
            const VectorXd deviations = freedom.diagonal().cwiseMax(1e-300).cwiseSqrt();
            Index worst = 0;
            if (excess.cwiseAbs().cwiseQuotient(deviations).maxCoeff(&worst) == 0) {
                break;
            }
            stopped.emplace_back(worst, excess[worst] < 0 ? lows[worst] : highs[worst]);
            if (const VectorXd along = freedom.col(worst); along[worst] > 0) {
                move -= along * (excess[worst] / along[worst]);
                freedom -= along * along.transpose() / along[worst];
            }
            values = from + move.cwiseProduct(scales);
            for (const auto& [unknown, limit] : stopped) {
                values[unknown] = limit;
            }
        }
        return values.cwiseMax(lows).cwiseMin(highs);
    }

    const LeastSquares::Problem& problem;
    VectorXd from;
    const MatrixXd& jacobian;
    MatrixXd covariance;
    VectorXd anchors = columnOfUnknowns(problem, &LeastSquares::Unknown::anchor);
    VectorXd scales = columnOfUnknowns(problem, &LeastSquares::Unknown::scale);
    VectorXd lows = columnOfUnknowns(problem, [](const auto& unknown) { return unknown.allowed.low; });
    VectorXd highs = columnOfUnknowns(problem, [](const auto& unknown) { return unknown.allowed.high; });
};

/// Splits `loose` into groups that the projector `silent` links. `values` are in scales.
std::vector<LeastSquares::ErrorEstimate::DegenerateSet>
degenerateSetsAmong(std::vector<Index> loose, const MatrixXd& silent, const VectorXd& values) {
    constexpr double negligible = 1e-3;
    std::vector<LeastSquares::ErrorEstimate::DegenerateSet> degenerateSets;
    while (!loose.empty()) {
        std::vector<std::size_t> group{static_cast<std::size_t>(loose.front())};
        loose.erase(loose.begin());
        VectorXd growth = VectorXd::Zero(values.size());
        for (std::size_t next = 0; next < group.size(); ++next) {
            const auto i = static_cast<Index>(group[next]);
            growth[i] = values[i];
            const auto linked = std::ranges::stable_partition(loose, [&](Index j) {
                return std::abs(silent(i, j)) <= negligible * std::sqrt(silent(i, i) * silent(j, j));
            });
            group.insert(group.end(), linked.begin(), linked.end());
            loose.erase(linked.begin(), linked.end());
        }
        std::ranges::sort(group);
        degenerateSets.push_back({group, (silent * growth - growth).norm() < negligible * growth.norm()});
    }
    return degenerateSets;
}

} // namespace

/// The Jacobian with each unknown in its scale, and its decomposition U diag(stiffness) axesᵀ.
struct LeastSquares::Linearisation {
    MatrixXd jacobian;
    MatrixXd u;
    VectorXd stiffness; ///< falling
    MatrixXd axes;

    /// How many axes the residuals tell anything of. Ten scales along any other go unnoticed.
    [[nodiscard]] Index rank() const { return (stiffness.array() >= 0.1).count(); }
};

LeastSquares::Linearisation LeastSquares::linearise(const Problem& problem) {
    constexpr double firstStep = 1e-6;
    constexpr double longestStep = 1e-4;
    constexpr double stepInDeviations = 0.1;
    const Index n = std::ssize(values_);
    const VectorXd scales = columnOfUnknowns(problem, &Unknown::scale);
    if (axes_.empty()) {
        axes_ = numbersOf(MatrixXd(MatrixXd::Identity(n, n)));
        steps_.assign(values_.size(), firstStep);
        scales_ = numbersOf(scales);
    }

    // Rows of zeros make up for too few residuals, so that there is an axis for every unknown.
    const Index rows = std::max(static_cast<Index>(problem.count), n);
    const MatrixXd axes = Eigen::Map<const MatrixXd>(axes_.data(), n, n);
    MatrixXd alongAxes = MatrixXd::Zero(rows, n);
    VectorXd ahead = VectorXd::Zero(rows);
    VectorXd behind = ahead;
    for (Index k = 0; k < n; ++k) {
        for (const double shortening : {1.0, 1e-2, 1e-4}) {
            const double step = shortening * steps_[static_cast<std::size_t>(k)];
            const VectorXd move = step * axes.col(k).cwiseProduct(vectorOver(scales_));
            if (evaluateInto(problem, vectorOver(values_) + move, ahead) &&
                evaluateInto(problem, vectorOver(values_) - move, behind)) {
                alongAxes.col(k) = (ahead - behind) / (2 * step);
                break;
            }
        }
    }
    const MatrixXd toAxes = axes.transpose() * scales.cwiseQuotient(vectorOver(scales_)).asDiagonal();
    MatrixXd jacobian = alongAxes * toAxes;
    const Eigen::JacobiSVD<MatrixXd> svd(jacobian, Eigen::ComputeThinU | Eigen::ComputeThinV);

    axes_ = numbersOf(svd.matrixV());
    scales_ = numbersOf(scales);
    steps_ = numbersOf(VectorXd((stepInDeviations / svd.singularValues().array()).min(longestStep)));
    return {std::move(jacobian), svd.matrixU(), svd.singularValues(), svd.matrixV()};
}

LeastSquares::Step LeastSquares::takeStep(const Problem& problem) {
    constexpr Index mostTrials = 12;
    const Linearisation linear = linearise(problem);
    const VectorXd variances = (linear.stiffness.array().square() + 1).inverse(); // with the springs
    const VectorXd leverage = linear.u.leftCols(linear.rank()).rowwise().squaredNorm();
    const MatrixXd deviations = linear.axes * variances.cwiseSqrt().asDiagonal();

    MoveFunctor functor(problem, vectorOver(values_), linear.jacobian, deviations * deviations.transpose());
    Eigen::LevenbergMarquardt<MoveFunctor> solver(functor);
    solver.setExternalScaling(true);
    solver.diag().setOnes(functor.inputs());
    solver.setFactor(1); // no further than one scale
    solver.setMaxfev(mostTrials);
    solver.setFtol(1e-13);
    VectorXd move = VectorXd::Zero(functor.inputs());
    solver.minimizeInit(move);
    const double before = solver.fnorm();
    solver.minimizeOneStep(move);
    values_ = numbersOf(functor.valuesAfter(move));
    return {(before - solver.fnorm()) * (before + solver.fnorm()), numbersOf(leverage)};
}

LeastSquares::ErrorEstimate LeastSquares::estimateErrors(const Problem& problem,
                                                         std::span<const std::size_t> series,
                                                         std::span<const double> scatter) {
    const Linearisation linear = linearise(problem);
    const Index n = std::ssize(values_);
    const Index rank = linear.rank();
    const MatrixXd deviations =
        linear.axes.leftCols(rank) * linear.stiffness.head(rank).cwiseInverse().asDiagonal();
    const auto silentAxes = linear.axes.rightCols(n - rank);
    const MatrixXd covariance = deviations * deviations.transpose();
    VectorXd residuals = VectorXd::Zero(std::ssize(series));
    evaluateInto(problem, vectorOver(values_), residuals);
    MatrixXd ifIndependent = MatrixXd::Zero(n, n);
    MatrixXd asCorrelated = ifIndependent;
    for (std::size_t each = 0; each < scatter.size(); ++each) {
        std::vector<Index> rows;
        for (std::size_t row = 0; row < series.size(); ++row) {
            if (series[row] == each) {
                rows.push_back(static_cast<Index>(row));
            }
        }
        MatrixXd directions(std::ssize(rows), rank);
        VectorXd own(std::ssize(rows));
        for (Index i = 0; const Index row : rows) {
            directions.row(i) = linear.u.row(row).head(rank);
            own[i++] = residuals[row];
        }
        const MatrixXd plain = scatter[each] * scatter[each] * directions.transpose() * directions;
        ifIndependent += deviations * plain * deviations.transpose();
        asCorrelated +=
            deviations * correlatedCovariance(own, directions).value_or(plain) * deviations.transpose();
    }
    const VectorXd variances = asCorrelated.diagonal().cwiseMax(ifIndependent.diagonal());

    ErrorEstimate errors;
    std::vector<Index> loose;
    for (Index j = 0; j < n; ++j) {
        const bool determined = silentAxes.row(j).norm() <= std::min(std::sqrt(covariance(j, j)), 0.5);
        errors.uncertainties.push_back(determined ? std::sqrt(variances[j]) * vectorOver(scales_)[j]
                                                  : missing);
        errors.inflations.push_back(std::sqrt(covariance(j, j)) * linear.jacobian.col(j).norm());
        for (Index k = 0; k < n; ++k) {
            errors.correlations.push_back(
                determined ? covariance(j, k) / std::sqrt(covariance(j, j) * covariance(k, k)) : missing);
        }
        if (!determined) {
            loose.push_back(j);
        }
    }
    errors.degenerateSets = degenerateSetsAmong(std::move(loose), silentAxes * silentAxes.transpose(),
                                                vectorOver(values_).cwiseQuotient(vectorOver(scales_)));
    return errors;
}

} // namespace chaoslab
