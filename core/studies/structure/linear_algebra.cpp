#include "core/studies/structure/linear_algebra.hpp"

#include "core/solvers/kernels/kernels.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>
#include <boost/math/tools/toms748_solve.hpp>

namespace chaoslab::structure {
namespace {

/// Full, and in no special relation to any axis.
Matrix genericMatrix(Index rows, Index columns) {
    return Matrix::NullaryExpr(rows, columns, [&](Index row, Index column) {
        return genericComponent(static_cast<std::size_t>(row + rows * column)) - 1;
    });
}

} // namespace

Matrix solution(const Matrix& matrix, const Matrix& right) {
    return matrix.partialPivLu().solve(right);
}

Vector shortestSolution(const Matrix& matrix, const Vector& right) {
    return Eigen::CompleteOrthogonalDecomposition<Matrix>().setThreshold(1e-11).compute(matrix).solve(right);
}

Matrix nullSpace(const Matrix& matrix, double length) {
    const Eigen::ColPivHouseholderQR<Matrix> qr(matrix.transpose());
    const Matrix frame = qr.householderQ();
    return frame.rightCols((qr.matrixQR().diagonal().array().abs() < length).count());
}

/// By inverse iteration. The offset keeps a pivot from being exactly zero.
Vector nullVector(const Matrix& matrix) {
    const Index size = matrix.rows();
    const Eigen::PartialPivLU<Matrix> lu(matrix + 1e-13 * genericMatrix(size, size));
    return lu.solve(genericMatrix(size, 1)).col(0).normalized();
}

Matrix complementOf(const Vector& vector) {
    Vector mirror = vector;
    mirror[0] += std::copysign(vector.norm(), vector[0]);
    mirror.normalize();
    const Matrix reflection =
        Matrix::Identity(vector.size(), vector.size()) - 2 * mirror * mirror.transpose();
    return reflection.rightCols(vector.size() - 1);
}

std::vector<Complex> eigenvaluesOf(const Matrix& matrix) {
    const Eigen::EigenSolver<Matrix> solver(matrix, false);
    if (solver.info() != Eigen::Success) {
        throw WorkError(Text::tr("the eigenvalues do not converge"));
    }
    return {solver.eigenvalues().begin(), solver.eigenvalues().end()};
}

Eigen::VectorXcd eigenvectorOf(const Matrix& matrix, Complex value, Index skipped) {
    const Eigen::EigenSolver<Matrix> solver(matrix);
    Index nearest = 0, largest = 0;
    // Equal eigenvalues keep their order, whichever of them is asked for.
    Vector distances = (solver.eigenvalues().array() - value).abs().max(1e-9 * std::abs(value));
    for (Index i = 0; i <= skipped; ++i) {
        distances.minCoeff(&nearest);
        distances[nearest] = infinity;
    }
    const Eigen::VectorXcd vector = solver.eigenvectors().col(nearest);
    vector.cwiseAbs().maxCoeff(&largest);
    return vector * (std::abs(vector[largest]) / vector[largest]);
}

/// A frame that is carried round and round sorts itself by growth. Wherever its first vectors come back to
/// their own span, the eigenvalues split into two groups, and each group is then multiplied out by itself.
std::vector<Complex> eigenvaluesOfProduct(std::span<const Matrix> factors) {
    constexpr int rounds = 5;
    const Index size = factors.front().rows();
    if (size <= 1) {
        double product = 1;
        for (const Matrix& factor : factors) {
            product *= factor.prod();
        }
        return std::vector<Complex>(static_cast<std::size_t>(size), product);
    }
    Eigen::HouseholderQR<Matrix> qr(genericMatrix(size, size));
    Matrix frame = qr.householderQ(), first, triangle;
    for (int round = 0; round < rounds; ++round) {
        first = frame;
        triangle = Matrix::Identity(size, size);
        for (const Matrix& factor : factors) {
            frame = qr.compute(factor * frame).householderQ();
            if (round + 1 == rounds) {
                triangle = Matrix(qr.matrixQR().triangularView<Eigen::Upper>()) * triangle;
            }
        }
    }
    const Matrix turn = first.transpose() * frame;
    std::vector<Complex> values;
    for (Index from = 0, to = 1; to <= size; ++to) {
        if (turn.bottomLeftCorner(size - to, to).norm() < 1e-13) {
            const Index count = to - from;
            std::ranges::copy(eigenvaluesOf(turn.block(from, from, count, count) *
                                            triangle.block(from, from, count, count)),
                              std::back_inserter(values));
            from = to;
        }
    }
    return values;
}

double rootBetween(const std::function<double(double)>& function, double from, double to, double atFrom,
                   double atTo, double share) {
    std::uintmax_t mostSteps = 60;
    const auto [low, high] = boost::math::tools::toms748_solve(
        function, from, to, atFrom, atTo, [&](double a, double b) { return b - a <= share * (to - from); },
        mostSteps);
    return (low + high) / 2;
}

Vector withoutRounding(const Vector& vector) {
    return (vector.array().abs() < 1e-12 * vector.norm()).select(0, vector);
}

} // namespace chaoslab::structure
