#include "core/io/import/column_quantity.hpp"

#include <algorithm>

namespace chaoslab {

bool hasAnyWord(const std::vector<std::string>& words, std::initializer_list<std::string_view> any) {
    return std::ranges::find_first_of(words, any) != words.end();
}

std::size_t ordinalIn(const Heading& heading) {
    const std::vector<std::string> name = wordsOfName(heading.name);
    const bool first = hasAnyWord(name, {"1", "upper", "top", "inner"});
    return !first && hasAnyWord(name, {"2", "lower", "bottom", "outer"}) ? 1 : 0;
}

std::optional<ColumnQuantity> quantityIn(const Heading& heading) {
    using enum ColumnQuantity;
    const std::vector<std::string> name = wordsOfName(heading.name);
    const std::optional<Unit> unit = heading.unit.si;
    const bool pixels = heading.unit.isPixels();
    const bool bare = heading.unit.spelling.empty();
    const bool moving = hasAnyWord(name, {"v", "vx", "vy", "velocity", "vitesse", "speed", "rate", "dot"});
    const bool angular = hasAnyWord(
        name, {"theta", "phi", "angle", "angular", "angulaire", "winkel", "angolo", "angulo", "hoek"});
    const bool derived = !name.empty() && (hasAnyWord({name.front()}, {"a", "p", "d"}) ||
                                           hasAnyWord(name, {"acceleration", "accel", "momentum", "force"}));
    if ((derived && bare) || hasAnyWord(name, {"absolute", "error", "err", "uncertainty", "incertitude",
                                               "sigma", "std", "drive", "motor"})) {
        return std::nullopt;
    }
    if (unit == Unit::RadianPerSecond || (bare && (hasAnyWord(name, {"omega"}) || (angular && moving)))) {
        return Rate;
    }
    if (unit == Unit::Radian || (bare && angular)) {
        return Angle;
    }
    const bool across = hasAnyWord(name, {"x", "vx", "horizontal", "abscisse"});
    const bool upwards = hasAnyWord(name, {"y", "vy", "height", "h", "hauteur", "hohe", "altura", "altezza",
                                           "vertical", "position", "velocity", "vitesse"});
    if ((across || upwards) && (unit == Unit::Metre || unit == Unit::MetrePerSecond || bare || pixels)) {
        const bool velocity = unit ? unit == Unit::MetrePerSecond : moving;
        return across ? (velocity ? Vx : X) : (velocity ? Vy : Y);
    }
    return std::nullopt;
}

std::string trackOf(const Heading& heading) {
    std::vector<std::string> words = wordsOfName(heading.name);
    std::erase_if(words, [](const std::string& word) { return word == "x" || word == "y"; });
    return heading.group + joined(words, " ") + std::to_string(heading.repeat);
}

} // namespace chaoslab
