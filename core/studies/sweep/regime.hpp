#pragma once

#include "core/studies/study_plot.hpp"

// The kinds of motion that the measure `regime` tells apart.

namespace chaoslab {

enum class Verdict : std::uint8_t { Steady, Stalled, Periodic, QuasiPeriodic, Chaotic, Unsettled };

struct Regime {
    Verdict verdict = Verdict::Unsettled;
    std::size_t period = 0; ///< of a periodic motion: in steps, drive periods or loops
};

/// What the values of the cells stand for.
std::vector<StudyCategory> regimeCategories();

/// Its place among the categories.
double cellValueOf(Regime regime);

/// An empty cell counts as unsettled.
Verdict verdictOf(double cellValue);

} // namespace chaoslab
