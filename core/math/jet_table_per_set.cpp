#include "core/math/jet_table.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <utility>

// Compiled without fused multiply-add, so that a run does not depend on the instruction set. Loads set the
// pace here, and fusing would gain nothing.

namespace chaoslab {
namespace {

// No wider than a group, even with AVX-512: few systems have the products to fill it.
using Products =
    xsimd::batch<double, std::conditional_t<xsimd::avx::supported(), xsimd::avx, xsimd::default_arch>>;
static_assert(JetTable::groupSize % Products::size == 0);

/// A sum for each of `Batch`, all kept in registers.
template <std::size_t... Batch>
void sumBatches(double* rows, std::size_t width, std::size_t k, std::index_sequence<Batch...> /*batches*/) {
    std::array<Products, sizeof...(Batch)> sums{(static_cast<void>(Batch), Products(0.0))...};
    const auto add = [&](std::size_t j) {
        const double* left = rows + 2 * j * width;
        const double* right = rows + (2 * (k - j) + 1) * width;
        ((sums[Batch] += Products::load_aligned(left + Batch * Products::size) *
                         Products::load_aligned(right + Batch * Products::size)),
         ...);
    };
    // Row k − 1 has only just been written, so the two products that wait for it come last.
    for (std::size_t j = 2; j < k; ++j) {
        add(j);
    }
    if (k > 1) {
        add(1);
    }
    (sums[Batch].store_aligned(rows + Batch * Products::size), ...);
}

/// The columns from `done` on, `Batches` at a time while so many are left.
template <std::size_t Batches>
void sumColumns(double* rows, std::size_t width, std::size_t k, std::size_t done) {
    for (; done + Batches * Products::size <= width; done += Batches * Products::size) {
        sumBatches(rows + done, width, k, std::make_index_sequence<Batches>());
    }
    if constexpr (Batches > 1) {
        if (done < width) {
            sumColumns<Batches - 1>(rows, width, k, done);
        }
    }
}

} // namespace

template <InstructionSet Set>
CHAOSLAB_KERNEL void makeInnerSums(double* rows, std::size_t width, std::size_t k) {
    sumColumns<6>(rows, width, k, 0);
}

template void makeInnerSums<thisSet>(double* rows, std::size_t width, std::size_t k);

} // namespace chaoslab
