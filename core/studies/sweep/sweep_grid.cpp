#include "core/studies/sweep/sweep_grid.hpp"

#include "core/text/text.hpp"

#include <bit>
#include <stdexcept>
#include <tuple>

namespace chaoslab {
namespace {

double sizeOfEnds(const Variation& axis) {
    return std::max(std::abs(axis.from), std::abs(axis.to));
}

/// The power of ten that brings an axis's first eleven digits before the point.
double decimalScaleOf(const Variation& axis) {
    return std::pow(10, std::clamp(11 - std::ceil(std::log10(sizeOfEnds(axis))), 0.0, 22.0));
}

/// Exact at both ends, symmetric about zero if they are, and 0.3 where rounding would give
/// 0.30000000000000004.
double valueAtStep(const Variation& axis, double scale, std::size_t step) {
    const double done = static_cast<double>(step);
    const double left = axis.count - 1 - done;
    if (done == 0 || left == 0 || axis.from == axis.to) {
        return done == 0 ? axis.from : axis.to;
    }
    if (axis.logarithmic) {
        const double value =
            std::pow(10, (left * std::log10(axis.from) + done * std::log10(axis.to)) / (axis.count - 1));
        const double decimal = roundedToDigits(value, 11);
        return std::abs(decimal - value) <= 1e-14 * value ? decimal : value;
    }
    const double value = (left * axis.from + done * axis.to) / (axis.count - 1);
    const double decimal = std::round(value * scale) / scale + 0.0;
    return std::abs(decimal - value) <= 2 * std::numeric_limits<double>::epsilon() * sizeOfEnds(axis)
               ? decimal
               : value;
}

std::size_t nearestStep(const Variation& axis, double value) {
    const double share = axis.logarithmic ? std::log(value / axis.from) / std::log(axis.to / axis.from)
                                          : (value - axis.from) / (axis.to - axis.from);
    return share > 0 ? static_cast<std::size_t>(std::llround(std::min(share, 1.0) * (axis.count - 1))) : 0;
}

std::vector<std::size_t> spreadSteps(std::size_t count, std::size_t most) {
    std::vector<std::size_t> steps(std::min(count, most));
    for (std::size_t i = 1; i < steps.size(); ++i) {
        steps[i] = i * (count - 1) / (steps.size() - 1);
    }
    return steps;
}

} // namespace

SweepGrid::SweepGrid(std::vector<Variation> axes)
    : axes_(std::move(axes)), columns_(static_cast<std::size_t>(axes_.front().count)),
      rows_(axes_.size() > 1 ? static_cast<std::size_t>(axes_.back().count) : 1),
      decimalScales_{decimalScaleOf(axes_.front()), decimalScaleOf(axes_.back())} {
    const auto comb = [](std::size_t first, std::size_t stride, std::size_t steps) {
        return StridedRange{first, stride, (steps + stride - 1 - first) / stride};
    };
    passes_.emplace_back(StridedRange{0, 1, 1}, StridedRange{0, 1, 1});
    for (std::size_t half = std::bit_ceil(std::max(columns_, rows_)) / 2; half > 0; half /= 2) {
        passes_.emplace_back(comb(half, 2 * half, columns_), comb(0, 2 * half, rows_));
        passes_.emplace_back(comb(0, half, columns_), comb(half, 2 * half, rows_));
    }
}

double SweepGrid::valueOf(std::size_t axis, std::size_t cell) const {
    return valueAtStep(axes_[axis], decimalScales_[axis], axis == 0 ? cell / rows_ : cell % rows_);
}

Values SweepGrid::caseOf(std::size_t cell, Values values) const {
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        values.set(axes_[axis].key, valueOf(axis, cell));
    }
    return values;
}

std::size_t SweepGrid::nearestCell(Point point) const {
    return cell(nearestStep(axes_.front(), point.x),
                axes_.size() > 1 ? nearestStep(axes_.back(), point.y) : 0);
}

std::size_t SweepGrid::cellInTurn(std::size_t turn) const {
    for (const auto& [across, up] : passes_) {
        if (turn < across.count * up.count) {
            return cell(across.first + turn / up.count * across.stride,
                        up.first + turn % up.count * up.stride);
        }
        turn -= across.count * up.count;
    }
    throw std::out_of_range("a sweep has no such turn");
}

bool SweepGrid::precedes(std::size_t cell, std::size_t other) const {
    const auto rankOf = [this](std::size_t any) {
        const std::size_t column = any / rows_, row = any % rows_;
        const int fineness = -std::countr_zero(column | row);
        return std::tuple(fineness, -std::countr_zero(row) == fineness, any);
    };
    return rankOf(cell) < rankOf(other);
}

std::size_t SweepGrid::reflected(std::size_t original, std::array<bool, 2> axes) const {
    const std::size_t column = original / rows_, row = original % rows_;
    return cell(axes[0] ? columns_ - 1 - column : column, axes[1] ? rows_ - 1 - row : row);
}

std::pair<std::size_t, std::size_t> SweepGrid::coarserPlace(std::size_t column, std::size_t row) {
    const std::size_t lowestBit = (column | row) & ~((column | row) - 1);
    return (row & lowestBit) != 0 ? std::pair(column, row - lowestBit) : std::pair(column - lowestBit, row);
}

std::vector<std::size_t> SweepGrid::spreadCells(std::size_t most) const {
    std::vector<std::size_t> cells;
    const std::vector<std::size_t> someRows = spreadSteps(rows_, most);
    for (const std::size_t column : spreadSteps(columns_, most)) {
        for (const std::size_t row : someRows) {
            cells.push_back(cell(column, row));
        }
    }
    return cells;
}

} // namespace chaoslab
