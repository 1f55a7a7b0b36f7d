#include "core/fit/correlated_noise.hpp"

#include <Eigen/SVD>

#include <algorithm>
#include <cmath>
#include <vector>

namespace chaoslab {
namespace {

/// Noise of variance 1, of which the share `independent` is so. The rest has the correlation `lagOne` from
/// one row to the next.
struct NoiseMixture {
    double lagOne = 0;
    double independent = 1;
    double logLikelihood = 0;
    double variance = 0; ///< that fits the residuals best

    /// The last column is the residuals, and the others are what the fit was free to take out of them.
    void judgeBy(Eigen::MatrixXd columns) {
        // Kalman's filter turns such noise into independent values.
        Eigen::VectorXd gains(columns.rows());
        Eigen::VectorXd deviations(columns.rows());
        double unknown = 1 - independent;
        for (Eigen::Index row = 0; row < columns.rows(); ++row) {
            deviations[row] = std::sqrt(unknown + independent);
            gains[row] = unknown / (unknown + independent);
            unknown =
                lagOne * lagOne * unknown * (1 - gains[row]) + (1 - independent) * (1 - lagOne * lagOne);
        }
        for (Eigen::Index column = 0; column < columns.cols(); ++column) {
            double expected = 0;
            for (Eigen::Index row = 0; row < columns.rows(); ++row) {
                const double surprise = columns(row, column) - expected;
                columns(row, column) = surprise / deviations[row];
                expected = lagOne * (expected + gains[row] * surprise);
            }
        }
        const Eigen::Index free = columns.cols() - 1;
        const auto freedom = double(columns.rows() - free);
        const Eigen::VectorXd sizes =
            Eigen::HouseholderQR<Eigen::MatrixXd>(columns).matrixQR().diagonal().cwiseAbs();
        variance = sizes[free] * sizes[free] / freedom;
        logLikelihood = -freedom * std::log(sizes[free]) - deviations.array().log().sum() -
                        sizes.head(free).array().log().sum();
    }

    [[nodiscard]] Eigen::MatrixXd covarianceAlong(const Eigen::MatrixXd& directions) const {
        Eigen::MatrixXd earlier = Eigen::MatrixXd::Zero(directions.rows(), directions.cols());
        for (Eigen::Index row = 1; row < directions.rows(); ++row) {
            earlier.row(row) = lagOne * (earlier.row(row - 1) + directions.row(row - 1));
        }
        const Eigen::MatrixXd lagged = (1 - independent) * directions.transpose() * earlier;
        return variance * (directions.transpose() * directions + lagged + lagged.transpose());
    }
};

} // namespace

std::optional<Eigen::MatrixXd> correlatedCovariance(const Eigen::VectorXd& residuals,
                                                    const Eigen::MatrixXd& directions) {
    constexpr Eigen::Index leastFreedom = 10;
    constexpr double significant = 3; // independent noise passes this about once in a hundred times
    constexpr double absorbed = 0.2;  // along a weaker direction, other series decide the fit
    if (directions.cols() == 0 || residuals.size() < directions.cols() + leastFreedom ||
        residuals.isZero(0)) {
        return std::nullopt;
    }
    const Eigen::JacobiSVD<Eigen::MatrixXd> svd(directions, Eigen::ComputeThinU);
    const Eigen::Index free = (svd.singularValues().array() > absorbed).count();
    Eigen::MatrixXd columns(residuals.size(), free + 1);
    columns << svd.matrixU().leftCols(free), residuals;

    NoiseMixture independent;
    independent.judgeBy(columns);
    std::vector<NoiseMixture> mixtures;
    for (Eigen::Index twiceMemory = 1; twiceMemory <= residuals.size(); twiceMemory *= 2) { // in rows
        for (const double share : {0.0, 0.003, 0.03, 0.15, 0.4, 0.7, 0.9}) {
            mixtures.push_back({std::exp(-2 / double(twiceMemory)), share});
            mixtures.back().judgeBy(columns);
        }
    }
    const double best = std::ranges::max(mixtures, {}, &NoiseMixture::logLikelihood).logLikelihood;
    if (!(best > independent.logLikelihood + significant) || !std::isfinite(best)) {
        return std::nullopt;
    }
    Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(directions.cols(), directions.cols());
    double weights = 0;
    for (const NoiseMixture& mixture : mixtures) {
        if (const double weight = std::exp(mixture.logLikelihood - best); weight > 1e-4) {
            sum += weight * mixture.covarianceAlong(directions);
            weights += weight;
        }
    }
    return sum / weights;
}

} // namespace chaoslab
