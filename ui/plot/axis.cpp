#include "ui/plot/axis.hpp"

#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

namespace chaoslab::ui {

Range Scale::places(Range values) const {
    Range ends;
    for (const double end : {place(values.low), place(values.high)}) {
        ends.include(std::isfinite(end) ? end : missing);
    }
    return ends.length() > 1e-14 * std::abs(ends.high) ? ends : roundedRange(ends, tickStyle());
}

TickStyle Scale::tickStyle() const {
    if (ticks == TickChoice::Pi && !logarithmic) {
        return TickStyle::MultiplesOfPi;
    }
    if (logarithmic || !fullTurn(unit) || ticks == TickChoice::Decimal) {
        return logarithmic ? TickStyle::Decades : TickStyle::Decimal;
    }
    return unit == Unit::Degree ? TickStyle::Degrees : TickStyle::Radians;
}

QString Scale::readout(const QString& name, double value, Range visible) const {
    const double size = std::abs(shown(value));
    const double resolution = visible.length() / 1000 * (logarithmic ? size : 1);
    const double digits = std::ceil(std::log10(size / resolution));
    return readoutEquation(name, shown(value), unit,
                           digits > 4 ? static_cast<int>(std::min(digits, 15.0)) : 4);
}

void Axis::takeLabel(const AxisSpec& spec, bool onPaper) {
    ownTitle = title;
    if (spec.label) {
        title = toQString(*spec.label);
        shortTitle.clear();
    } else if (onPaper) {
        title = withItalicSymbols(title);
        shortTitle = withItalicSymbols(shortTitle);
    }
}

bool Axis::takeRange(const AxisSpec& spec, Range data) {
    if (!spec.range || (logarithmic && spec.range->low <= 0) || !categories.empty()) {
        return false;
    }
    Scale unwrapped = *this;
    unwrapped.turn = 0;
    range = unwrapped.places(*spec.range);
    missesData = !data.empty() && (range.high < data.low || range.low > data.high);
    return true;
}

Range zoomedRange(Range range, double pivot, double factor, bool logarithmic) {
    const Range zoomed{pivot + (range.low - pivot) * factor, pivot + (range.high - pivot) * factor};
    const double shortest = logarithmic ? 1e-9 : std::max(1e-13 * std::abs(pivot), 1e-300);
    const double longest = logarithmic ? 200 : 1e300;
    return (factor < 1 ? zoomed.length() >= shortest : zoomed.length() <= longest) ? zoomed : range;
}

Range withMargins(Range range) {
    const double margin = 0.035 * range.length();
    return {range.low - margin, range.high + margin};
}

QString nameWithUnit(const QString& name, Unit unit) {
    return unit == Unit::None ? name : name + " (" + toQString(std::string(symbolOf(unit))) + ')';
}

QString readoutEquation(const QString& name, double value, Unit unit, int digits) {
    const QString shown =
        std::isnan(value) ? "–" : toQString(withUnit(typesetNumber(value, digits).toStdString(), unit));
    return name + " = " + shown;
}

} // namespace chaoslab::ui
