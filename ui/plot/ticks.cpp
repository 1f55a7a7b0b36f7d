#include "ui/plot/ticks.hpp"

#include "ui/theme/style.hpp"

#include <numeric>

namespace chaoslab::ui {
namespace {

/// Forgives rounding where a number is compared with a round one.
constexpr double tickSlack = 1e-9;

constexpr long long finestPartOfPi = 4096;

double leastRoundAbove(double least, std::initializer_list<double> mantissas) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double mantissa : mantissas) {
        if (mantissa * power >= least * (1 - tickSlack)) {
            return mantissa * power;
        }
    }
    return 10 * power;
}

double decimalStep(double least) {
    return leastRoundAbove(least, {1, 2, 5});
}

/// A simple part of a turn, or a round number of turns. Nothing for steps too fine to be read that way.
std::optional<double> angularStep(double least, TickStyle style) {
    if (style == TickStyle::MultiplesOfPi && least > pi / finestPartOfPi && least < 1e6) {
        return pi * (least < pi ? std::exp2(std::ceil(std::log2(least / pi) - tickSlack))
                                : decimalStep(least / pi));
    }
    const double turn = style == TickStyle::Degrees ? 360 : 2 * pi;
    if ((style != TickStyle::Degrees && style != TickStyle::Radians) || least <= turn / 18 ||
        least > 1000 * turn) {
        return std::nullopt;
    }
    for (const double parts : {8, 4, 2}) {
        if (turn / parts >= least * (1 - tickSlack)) {
            return turn / parts;
        }
    }
    return turn * std::max(1.0, decimalStep(least / turn));
}

double tickStep(double least, TickStyle style) {
    if (style == TickStyle::Decades) {
        return least > 2 && least <= 3 ? 3 : std::max(1.0, decimalStep(least));
    }
    return angularStep(least, style).value_or(decimalStep(least));
}

QString powerOfTen(int exponent) {
    QString text = exponent < 0 ? "10⁻" : "10";
    for (const QChar digit : QString::number(std::abs(exponent))) {
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return text;
}

QString multipleOfPi(double radians) {
    const long long parts = std::llround(radians / pi * finestPartOfPi);
    if (parts == 0) {
        return "0";
    }
    const long long common = std::gcd(parts, finestPartOfPi);
    const long long above = std::abs(parts) / common;
    return (parts < 0 ? "−" : "") + (above == 1 ? "" : QString::number(above)) + "π" +
           (common == finestPartOfPi ? "" : '/' + QString::number(finestPartOfPi / common));
}

template <class Label>
std::vector<Tick> ticksEvery(double step, Range range, const Label& label) {
    std::vector<Tick> marks;
    const double first = std::ceil(range.low / step - tickSlack);
    const double count = std::min(std::floor(range.high / step + tickSlack) - first + 1, 1000.0);
    marks.reserve(count > 0 ? static_cast<std::size_t>(count) : 0);
    for (int i = 0; i < count; ++i) {
        marks.push_back({(first + i) * step, label((first + i) * step)});
    }
    return marks;
}

Ticks decimalTicks(Range range, double step) {
    const auto decimalsOf = [](double round) {
        return std::max(0, static_cast<int>(-std::floor(std::log10(round) + tickSlack)));
    };
    Ticks ticks;
    double offset = 0;
    if (std::abs(range.middle()) > 1e6 * step) {
        const double coarse = std::pow(10, std::ceil(std::log10(range.length())) + 1);
        offset = std::round(range.middle() / coarse) * coarse;
        ticks.offset = (offset > 0 ? " − " : " + ") + typesetNumber(std::abs(offset), 15);
    }
    const double largest = std::max(std::abs(range.low - offset), std::abs(range.high - offset));
    const bool plain = largest < 1e6 && (largest >= 1e-3 || step >= 1e-4);
    ticks.marks = ticksEvery(step, {range.low - offset, range.high - offset}, [&](double value) {
        return plain ? toQString(fixedNumber(value, decimalsOf(step))) : typesetNumber(value, 7);
    });
    for (Tick& tick : ticks.marks) {
        tick.place += offset;
    }
    return ticks;
}

/// Over a few decades, the powers of ten alone would be too few to read a value by.
Ticks oneTwoFiveTicks(Range range) {
    Ticks ticks;
    for (int decade = int(std::floor(range.low)); decade <= range.high + tickSlack; ++decade) {
        for (const double digit : {1, 2, 5}) {
            const double place = decade + std::log10(digit);
            if (place >= range.low - tickSlack && place <= range.high + tickSlack) {
                ticks.marks.push_back({place, typesetNumber(std::pow(10, place), 3)});
            }
        }
    }
    return ticks;
}

Ticks ticksAtMost(Range range, double mostIntervals, TickStyle style) {
    const double least = range.length() / mostIntervals;
    if (!(least > 0) || !std::isfinite(least)) {
        return {};
    }
    const double step = tickStep(least, style);
    if (style == TickStyle::Decades && range.length() < 1) {
        Ticks ticks =
            ticksFor({std::pow(10, range.low), std::pow(10, range.high)}, mostIntervals, TickStyle::Decimal);
        for (Tick& tick : ticks.marks) {
            tick.place = std::log10(tick.place);
        }
        return ticks;
    }
    if (style == TickStyle::Decades && range.length() < 3.5 && 3 * least <= 1) {
        return oneTwoFiveTicks(range);
    }
    if (style == TickStyle::Decades) {
        return {ticksEvery(step, range, [](double place) {
            const auto exponent = static_cast<int>(std::lround(place));
            return exponent == 0 ? "1" : exponent == 1 ? "10" : powerOfTen(exponent);
        })};
    }
    if (style != TickStyle::Degrees && angularStep(least, style) && std::abs(range.middle()) < 1e12) {
        return {ticksEvery(step, range, multipleOfPi)};
    }
    return decimalTicks(range, step);
}

} // namespace

double Ticks::widestLabel(const QFontMetricsF& metrics) const {
    double widest = 0;
    for (const Tick& tick : marks) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return widest;
}

Ticks ticksFor(Range range, double mostIntervals, TickStyle style) {
    Ticks ticks = ticksAtMost(range, mostIntervals, style);
    // One tick gives no scale. Steps are at most 2.5 times apart, so a few finer tries find two.
    for (int tries = 0; ticks.marks.size() < 2 && tries < 6; ++tries) {
        mostIntervals *= 1.4;
        ticks = ticksAtMost(range, mostIntervals, style);
    }
    return ticks;
}

Range roundedRange(Range data, TickStyle style, RangeFit fit) {
    constexpr double largest = 1e300;
    if (data.empty()) {
        return style == TickStyle::Decades ? Range{-6, 0} : Range{-1, 1};
    }
    data = {std::clamp(data.low, -largest, largest), std::clamp(data.high, -largest, largest)};
    if (style == TickStyle::Decades) {
        const double low = std::floor(data.low + tickSlack);
        return {low, std::max(std::ceil(data.high - tickSlack), low + 1)};
    }
    // Differences this small are rounding, and would fill the chart with noise.
    if (const double size = std::abs(data.middle()); data.length() <= std::max(1e-12 * size, 1 / largest)) {
        constexpr double roundedZero = 1e-15; // such as the sum of a balanced wheel's sines
        const double margin = size > roundedZero ? size / 10 : 1;
        data = {data.middle() - margin, data.middle() + margin};
    }
    // A hair's breadth beyond a round number falls within the chart's margin, and is not worth a whole step.
    constexpr double overhang = 0.02;
    const double step =
        fit == RangeFit::Close
            ? tickStep(data.length() / 16, style)
            : angularStep(data.length() / 2, style).value_or(leastRoundAbove(data.length() / 2, {1, 3}));
    return {std::floor(data.low / step + overhang) * step, std::ceil(data.high / step - overhang) * step};
}

double roundedLength(double length) {
    return leastRoundAbove(length, {1, 1.5, 2, 3, 4, 6, 8});
}

QString typesetNumber(double number, int digits) {
    const QStringList parts = toQString(roundedNumber(std::abs(number), digits)).split('e');
    const QString sign = number < 0 ? "−" : "";
    if (parts.size() == 1) {
        return sign + parts[0];
    }
    return sign + (parts[0] == "1" ? "" : parts[0] + "×") + powerOfTen(parts[1].toInt());
}

} // namespace chaoslab::ui
