#pragma once

#include "core/studies/continuation/branch.hpp"

namespace chaoslab::structure {

/// Doublings that follow each other ever more closely, each at twice the period of the one before.
struct Cascade {
    std::vector<double> keys;

    /// Each distance between two doublings over the next. They tend to Feigenbaum's δ.
    [[nodiscard]] std::vector<double> ratios() const;
};

/// Those of at least three doublings. Mirror images count once.
std::vector<Cascade> cascadesIn(std::span<const Branch> branches);

} // namespace chaoslab::structure
