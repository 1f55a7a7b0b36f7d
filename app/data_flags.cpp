#include "app/data_flags.hpp"

#include "app/terminal.hpp"
#include "core/io/measured/mapping.hpp"
#include "core/math/quantity_parser.hpp"

namespace chaoslab {
namespace {

Conventions conventionsOf(const Invocation& invocation) {
    const auto number = [&](const char* flag) {
        return invocation.given(flag) ? std::optional(invocation.quantity(flag, Unit::None, positive))
                                      : std::nullopt;
    };
    const auto isSecond = [&](const char* flag, const char* first, const char* second) {
        return invocation.given(flag) ? std::optional(invocation.choice(flag, {first, second}) == 1)
                                      : std::nullopt;
    };
    Conventions conventions{
        .frameRate = number("frame-rate"),
        .angleUnit = invocation.given("angles") ? std::optional(invocation.angles()) : std::nullopt,
        .angleZero = invocation.given("zero") ? invocation.quantity("zero", Unit::Radian, {}) : 0,
        .reversed = isSecond("sense", "same", "opposite").value_or(false),
        .relative = isSecond("relative", "no", "yes").value_or(false),
        .wrapped = isSecond("wrapped", "no", "yes"),
        .scale = number("scale"),
        .downwards = isSecond("y-axis", "up", "down"),
        .anglesFromMarkers = isSecond("markers", "positions", "angles")};
    if (invocation.given("origin")) {
        invocation.read("origin", [&](const std::string& text) {
            const std::size_t colon = text.find(':');
            if (colon == std::string::npos) {
                throw InputError(Text::tr("expected X:Y, but got %1").arg(inQuotes(text)));
            }
            conventions.originX = parseQuantity(text.substr(0, colon), Unit::Metre);
            conventions.originY = parseQuantity(text.substr(colon + 1), Unit::Metre);
        });
    }
    return conventions;
}

} // namespace

std::vector<Flag> dataFlags() {
    return {
        {"map", "CHANNEL=COLUMN",
         Text::tr("Take a channel, or t, from a column's name or number; may be repeated")},
        {"frame-rate", "N", Text::tr("Frames or rows a second, where no column holds the time")},
        {"angles", "radians|degrees", Text::tr("The unit of angles for which the file gives none")},
        {"zero", "ANGLE", Text::tr("What the file reads where the model's angle is 0")},
        {"sense", "same|opposite", Text::tr("Which way the file's angles grow, compared with the model's")},
        {"relative", "yes|no", Text::tr("Whether each arm's angle is from the arm before it")},
        {"wrapped", "yes|no", Text::tr("Whether angles jump back after a full turn")},
        {"scale", "N", Text::tr("How many of the file's units of length, such as pixels, make a metre")},
        {"origin", "X:Y", Text::tr("Where the pivot or the model's origin is among the file's positions")},
        {"y-axis", "up|down", Text::tr("Which way the file's y grows")},
        {"markers", "angles|positions", Text::tr("What markers on arms are taken as")}};
}

Measurement measurementFor(const Invocation& invocation, const Run& run) {
    std::vector<std::string> pairs;
    for (const QString& pair : invocation.texts("map")) {
        pairs.push_back(pair.toStdString());
    }
    Warnings warnings;
    Measurement measurement =
        loadMeasurement(invocation.dataFile(), run, pairs, &warnings, conventionsOf(invocation));
    printWarnings(warnings);
    return measurement;
}

} // namespace chaoslab
