#include "core/io/measured/column_unit.hpp"

#include "core/math/geometry.hpp"

#include <QRegularExpression>

#include <array>
#include <map>

namespace chaoslab {
namespace {

struct BaseUnit {
    const char* spellings;
    Unit si;
    double times = 1;
    double over = 1;
};

constexpr auto baseUnits = std::to_array<BaseUnit>({
    {"s sec secs second seconds seconde secondes sekunden", Unit::Second},
    {"ms msec millis millisecond milliseconds", Unit::Second, 1, 1e3},
    {"μs us micros microseconds", Unit::Second, 1, 1e6},
    {"ns nanoseconds", Unit::Second, 1, 1e9},
    {"min mins minute minutes", Unit::Second, 60},
    {"h hr hour hours", Unit::Second, 3600},
    {"day days jour jours", Unit::Second, 86400},
    {"hh:mm:ss h:mm:ss hh:mm h:mm h:min mm:ss m:ss min:s min:sec", Unit::Second},
    {"m metre metres meter meters mètre mètres metri metros", Unit::Metre},
    {"dm", Unit::Metre, 1, 10},
    {"cm centimetre centimetres centimeter centimeters centimètre centimètres zentimeter centimetri "
     "centímetros",
     Unit::Metre, 1, 100},
    {"mm millimetre millimetres millimeter millimeters millimètre millimètres", Unit::Metre, 1, 1e3},
    {"μm um", Unit::Metre, 1, 1e6},
    {"km kilometre kilometres kilometer kilometers", Unit::Metre, 1e3},
    {"in inch inches", Unit::Metre, 254, 1e4},
    {"ft foot feet", Unit::Metre, 3048, 1e4},
    {"mph", Unit::MetrePerSecond, 44704, 1e5},
    {"rad rads radian radians", Unit::Radian},
    {"mrad", Unit::Radian, 1, 1e3},
    {"° deg degs degree degrees degré degrés grad gradi grados graus graden", Unit::Radian, pi, 180},
    {"turn turns rev revs revolution revolutions rot rotations tr tour tours", Unit::Radian, 2 * pi},
    {"rpm", Unit::RadianPerSecond, pi, 30},
    {"dps", Unit::RadianPerSecond, pi, 180},
    {"kg kilogram kilograms", Unit::Kilogram},
    {"g gram grams", Unit::Kilogram, 1, 1e3},
    {"mn", Unit::Newton, 1, 1e3},
    {"kn", Unit::Newton, 1e3},
    {"mj", Unit::Joule, 1, 1e3},
    {"kj", Unit::Joule, 1e3},
});

std::optional<BaseUnit> baseUnit(const QString& spelling) {
    static const std::map<QString, BaseUnit> bySpelling = [] {
        std::map<QString, BaseUnit> all;
        for (const BaseUnit& base : baseUnits) {
            for (const QString& each : QString::fromUtf8(base.spellings).split(' ')) {
                all.emplace(each, base);
            }
        }
        return all;
    }();
    const auto found = bySpelling.find(spelling);
    return found == bySpelling.end() ? std::nullopt : std::optional(found->second);
}

/// "cm/s", "m/s/s", "rad.s-1", "ms-2".
std::optional<BaseUnit> rateUnit(const QString& spelling) {
    static const QRegularExpression quotient(R"(^([^/ ]+) ?/ ?([a-z]+)(2|/s)?$)");
    static const QRegularExpression product(R"(^([^ ]+?) ?(s|min|h)-(?:1|(2))$)");
    const QRegularExpressionMatch parts = (spelling.contains('/') ? quotient : product).match(spelling);
    const auto amount = baseUnit(parts.captured(1));
    const auto time = baseUnit(parts.captured(2));
    if (!amount || !time || time->si != Unit::Second) {
        return std::nullopt;
    }
    const int power = parts.captured(3).isEmpty() ? 1 : 2;
    const auto rate = [&](Unit si) {
        return BaseUnit{"", si, amount->times * std::pow(time->over, power),
                        amount->over * std::pow(time->times, power)};
    };
    if (amount->si == Unit::Metre) {
        return rate(power == 1 ? Unit::MetrePerSecond : Unit::MetrePerSecondSquared);
    }
    if (power == 1 && (amount->si == Unit::Radian || amount->si == Unit::Kilogram)) {
        return rate(amount->si == Unit::Radian ? Unit::RadianPerSecond : Unit::KilogramPerSecond);
    }
    return std::nullopt;
}

/// Any other that the program's own tables and fields use.
std::optional<BaseUnit> programUnit(const QString& spelling) {
    static const std::map<QString, Unit> bySpelling = [] {
        std::map<QString, Unit> all;
        for (int i = static_cast<int>(Unit::PerSecond); i <= static_cast<int>(Unit::DegreePerTick); ++i) {
            const auto unit = static_cast<Unit>(i);
            all.emplace(QString::fromUtf8(asciiName(unit)).toLower().remove('^').remove(' '), unit);
        }
        all.emplace("s-1", Unit::PerSecond);
        return all;
    }();
    const auto found = bySpelling.find(QString(spelling).remove(' '));
    return found == bySpelling.end() ? std::nullopt : std::optional(BaseUnit{"", found->second});
}

} // namespace

ColumnUnit ColumnUnit::spelt(std::string_view spelling) {
    constexpr std::size_t longestUnit = 24;
    ColumnUnit unit{std::string(trimmed(spelling))};
    // Millisiemens, megajoules and meganewtons differ from known units only by a capital.
    if (unit.spelling.empty() || unit.spelling.size() > longestUnit || unit.spelling == "mS" ||
        unit.spelling == "MJ" || unit.spelling == "MN") {
        return unit;
    }
    static const QRegularExpression multiplied("[.*·⋅]");
    QString plain = QString::fromStdString(unit.spelling).replace(u'º', u'°');
    plain = plain.normalized(QString::NormalizationForm_KC).toLower().replace(u'−', u'-').remove('^');
    plain = plain.replace(multiplied, " ").simplified().replace(" per ", "/");
    for (const auto find : {baseUnit, rateUnit, programUnit}) {
        if (const auto known = find(plain)) {
            return {unit.spelling, known->si, known->times, known->over};
        }
    }
    return unit;
}

std::optional<ColumnUnit> ColumnUnit::convertingTo(Unit unit) const {
    if (si == unit) {
        return *this;
    }
    const ColumnUnit wanted = spelt(asciiName(unit));
    if (!si || wanted.si != si) {
        return std::nullopt;
    }
    const bool same = times == wanted.times && over == wanted.over;
    return ColumnUnit{spelling, unit, same ? 1 : times * wanted.over, same ? 1 : over * wanted.times};
}

} // namespace chaoslab
