#pragma once

#include "core/model/study.hpp"

#include <array>

namespace chaoslab {

/// The cells of a sweep, numbered as the rows of its table: the first key varies slowest.
class SweepGrid {
public:
    explicit SweepGrid(std::vector<Variation> axes);

    [[nodiscard]] const std::vector<Variation>& axes() const { return axes_; }
    [[nodiscard]] std::size_t size() const { return columns_ * rows_; }
    [[nodiscard]] std::size_t columns() const { return columns_; } ///< steps of the first key
    [[nodiscard]] std::size_t rows() const { return rows_; }       ///< steps of the second, or 1

    [[nodiscard]] std::size_t cell(std::size_t column, std::size_t row) const { return column * rows_ + row; }
    [[nodiscard]] double valueOf(std::size_t axis, std::size_t cell) const;

    /// `values` with the keys as they are in this cell.
    [[nodiscard]] Values caseOf(std::size_t cell, Values values) const;

    [[nodiscard]] std::size_t nearestCell(Point point) const;

    /// The cell that is computed in this place: every 2ⁿth first, then those halfway between, and so on.
    [[nodiscard]] std::size_t cellInTurn(std::size_t turn) const;

    /// Whether one cell has its turn before another.
    [[nodiscard]] bool precedes(std::size_t cell, std::size_t other) const;

    /// The cell as far from the other end of each of these axes.
    [[nodiscard]] std::size_t reflected(std::size_t cell, std::array<bool, 2> axes) const;

    /// The column and row of an earlier turn that stand in for these. Neither is higher.
    static std::pair<std::size_t, std::size_t> coarserPlace(std::size_t column, std::size_t row);

    /// Up to `most` steps of each key, spread evenly with both ends, in every combination.
    [[nodiscard]] std::vector<std::size_t> spreadCells(std::size_t most) const;

private:
    /// Every `stride`th step of a key from `first`: `count` in all.
    struct StridedRange {
        std::size_t first, stride, count;
    };

    std::vector<Variation> axes_;
    std::size_t columns_, rows_;
    std::array<double, 2> decimalScales_;
    std::vector<std::pair<StridedRange, StridedRange>> passes_; ///< of columns and of rows
};

} // namespace chaoslab
