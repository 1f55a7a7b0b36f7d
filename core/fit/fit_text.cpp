#include "core/fit/fit_text.hpp"

namespace chaoslab {

std::string shownFit(const FittedKey& fitted, Unit unit, AngleUnit angles) {
    const double value = shownValue(fitted.value, unit, angles);
    const double uncertainty = shownValue(fitted.uncertainty, unit, angles);
    if (std::isnan(uncertainty)) {
        return withUnit(roundedNumber(value, 4), shownUnit(unit, angles));
    }
    constexpr double mostDecimals = 10;
    const int decimals =
        static_cast<int>(std::clamp(1 - std::floor(std::log10(uncertainty)), 0.0, mostDecimals));
    return withUnit(fixedNumber(value, decimals) + " ± " + fixedNumber(uncertainty, decimals),
                    shownUnit(unit, angles));
}

std::string shownRms(const FittedChannel& fitted, Unit unit, AngleUnit angles) {
    return std::isnan(fitted.rms)
               ? "–"
               : withUnit(roundedNumber(shownValue(fitted.rms, unit, angles), 2), shownUnit(unit, angles));
}

Text remarkOnImport(const Measurement& measurement) {
    return Text::tr("As imported: %1.").arg(joined(measurement.remarks, Text::tr("; ").str()));
}

} // namespace chaoslab
