#pragma once

#include "core/fit/fit.hpp"

namespace chaoslab {

/// "9.806 ± 0.012 m/s²": two digits of the uncertainty, and the value to the same place. Without an
/// uncertainty, the value alone.
std::string shownFit(const FittedKey& fitted, Unit unit, AngleUnit angles);

/// "0.57°"; a dash if there were no residuals.
std::string shownRms(const FittedChannel& fitted, Unit unit, AngleUnit angles);

/// All of its remarks in one sentence.
Text remarkOnImport(const Measurement& measurement);

} // namespace chaoslab
