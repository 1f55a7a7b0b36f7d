#pragma once

#include "core/model/description.hpp"
#include "core/studies/study_plot.hpp"

namespace chaoslab {

struct NumberedAttractors {
    std::vector<double> numbers;           ///< from 1, or `missing`, one for each cell
    std::vector<StudyCategory> categories; ///< category i is attractor i + 1
};

/// Numbers the attractors by what they are, so the order of the cells does not matter. A cell without traits
/// has no number. Unless the cells have the `sameParameters`, an attractor moves from one to the next, and
/// only its kind, its period and its side tell it from another.
NumberedAttractors numberAttractors(const Description& description,
                                    std::span<const std::vector<double>> traits, bool sameParameters);

} // namespace chaoslab
