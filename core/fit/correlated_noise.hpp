#pragma once

#include <Eigen/Core>

#include <optional>

namespace chaoslab {

/// The covariance of the projections of a series' noise on the columns of `directions`, judged by the
/// `residuals` that a fit along those has left. Nothing if the noise may as well be independent from row to
/// row.
///
/// The noise is taken as a part that is independent and a part whose correlation dies away exponentially.
/// Each mixture is weighted by its restricted likelihood (Patterson and Thompson, 1971), which allows for the
/// slow part that the fit itself has taken out of the residuals.
std::optional<Eigen::MatrixXd> correlatedCovariance(const Eigen::VectorXd& residuals,
                                                    const Eigen::MatrixXd& directions);

} // namespace chaoslab
