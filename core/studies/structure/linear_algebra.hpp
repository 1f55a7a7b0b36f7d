#pragma once

#include <Eigen/Core>

#include <complex>
#include <functional>
#include <span>
#include <vector>

// Eigen's decompositions are slow to compile, so the studies of structure reach them only through this file.

namespace chaoslab::structure {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Index = Eigen::Index;
using Complex = std::complex<double>;

/// For each column of `right`. The matrix is square.
Matrix solution(const Matrix& matrix, const Matrix& right);

/// Of the vectors that come nearest to solving it, the shortest.
Vector shortestSolution(const Matrix& matrix, const Vector& right);

/// Orthonormal columns that a square matrix makes shorter than `length`.
Matrix nullSpace(const Matrix& matrix, double length);

/// The unit vector that an almost singular matrix shrinks most.
Vector nullVector(const Matrix& matrix);

/// Orthonormal columns at right angles to a vector.
Matrix complementOf(const Vector& vector);

std::vector<Complex> eigenvaluesOf(const Matrix& matrix);

/// That of the eigenvalue nearest to `value`, turned so that its largest component is real and positive.
/// That many of the nearest are `skipped`.
Eigen::VectorXcd eigenvectorOf(const Matrix& matrix, Complex value, Index skipped = 0);

/// The first factor acts first. Small eigenvalues keep their digits, which the product itself would lose.
std::vector<Complex> eigenvaluesOfProduct(std::span<const Matrix> factors);

/// A zero of a function whose values at `from` and `to` differ in sign, to a share of their distance.
double rootBetween(const std::function<double(double)>& function, double from, double to, double atFrom,
                   double atTo, double share);

/// Its parts that are mere rounding beside the whole become 0.
Vector withoutRounding(const Vector& vector);

} // namespace chaoslab::structure
