#pragma once

#include "core/math/instruction_set.hpp"

#include <boost/align/aligned_allocator.hpp>

#include <vector>

namespace chaoslab {

/// The last power of time in a Taylor series. From 20 to 28 the cost of a run hardly changes: longer steps
/// just pay for more terms.
inline constexpr std::size_t jetOrder = 20;

/// What jets remember from one term to the next: the series of both factors of every product.
///
/// Term k of a product is a₀bₖ + aₖb₀ + Σ aⱼbₖ₋ⱼ over 0 < j < k. That inner sum is most of the arithmetic,
/// and needs only earlier terms. So the inner sums of all products are made side by side in SIMD, before the
/// equations are evaluated for term k.
class JetTable {
public:
    /// Term 0 of a product's factors.
    struct Leading {
        double left;
        double right;
        double inverseOfRight; ///< only where it divides
    };

    /// Where term k of the products is worked out.
    struct Row {
        const Leading* leading;
        const double* innerSums;
        double* left; ///< for term k of the factors
        double* right;
    };

    /// Rows are padded to a multiple of this many products.
    static constexpr std::size_t groupSize = 4;

    /// Scratch space, which holds nothing from one series to the next.
    static JetTable& ofThisThread();

    /// Products are known by the order in which the equations come to them.
    void lead(std::size_t product, const Leading& factors) {
        if (product == leading_.size()) {
            grow();
        }
        leading_[product] = factors;
    }

    /// For 0 < k < jetOrder, once the rows before it are filled.
    Row row(std::size_t k, std::size_t products) {
        const std::size_t width = (products + groupSize - 1) / groupSize * groupSize;
        double* const sums = rows_.data(); // where term 0 would be
        sum_(sums, width, k);
        return {leading_.data(), sums, sums + 2 * k * width, sums + (2 * k + 1) * width};
    }

private:
    template <class T>
    friend T& threadOwned();

    JetTable();
    void grow();

    void (*sum_)(double* rows, std::size_t width, std::size_t k);
    std::vector<Leading> leading_;
    std::vector<double, boost::alignment::aligned_allocator<double, groupSize * sizeof(double)>> rows_;
};

/// Row j holds term j of `width` left factors, then of as many right ones. Writes the inner sums for term k
/// over row 0. Every set gives the same bits.
template <InstructionSet Set>
CHAOSLAB_KERNEL void makeInnerSums(double* rows, std::size_t width, std::size_t k);

} // namespace chaoslab
