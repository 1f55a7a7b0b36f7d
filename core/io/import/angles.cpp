#include "core/io/import/draft_measurement.hpp"

namespace chaoslab::measured {
namespace {

bool isAngle(const DraftChannel& channel) {
    return fullTurn(channel.target.unit).has_value();
}

bool lacksAngleUnit(const DraftChannel& channel) {
    return !channel.heading.unit.si && !channel.fromMarkers &&
           (channel.target.unit == Unit::Radian || channel.target.unit == Unit::RadianPerSecond);
}

bool seemsWrapped(const DraftChannel& channel) {
    return isAngle(channel) && !channel.fromMarkers &&
           turnOfWrapping(channel.values) == fullTurn(channel.target.unit);
}

void settleUnit(DraftMeasurement& draft) {
    if (std::ranges::none_of(draft.channels, lacksAngleUnit)) {
        return;
    }
    const AngleUnit unit = draft.asked.angleUnit ? *draft.asked.angleUnit : judgeAngleUnit(draft);
    draft.result.conventions.angleUnit = unit;
    for (DraftChannel& channel : draft.channels) {
        if (lacksAngleUnit(channel) && unit == AngleUnit::Degrees) {
            std::ranges::transform(channel.values, channel.values.begin(), fromDegrees);
        }
    }
}

/// Takes off whole turns, so that the first value is within half a turn of 0.
void startNearZero(std::span<double> angles, double turn) {
    const auto first = std::ranges::find_if_not(angles, [](double angle) { return std::isnan(angle); });
    const double excess = first == angles.end() ? 0 : turn * std::round(*first / turn);
    for (double& angle : angles) {
        angle -= excess;
    }
}

/// A video tracker's rate is about its own origin, and always counter-clockwise.
void dropRatesUnlikeMarkers(DraftMeasurement& draft) {
    for (const Marker& marker : draft.aids.markers) {
        const DraftChannel* angle = draft.find(marker.angle);
        const DraftChannel* rate = draft.find(marker.rate);
        if (angle && angle->fromMarkers && rate &&
            std::abs(rateOverSlope(draft.times, angle->values, rate->values) - 1) > 0.1) {
            draft.result.remark(
                Text::tr("the column %1 is not the rate at which the marker turns, and is left out")
                    .arg(inQuotes(rate->heading.title())));
            draft.drop(marker.rate);
        }
    }
}

/// The channels of the arms that were measured from another arm, each with the same channel of that one.
std::vector<std::pair<DraftChannel*, const DraftChannel*>> outerArms(DraftMeasurement& draft) {
    std::vector<std::pair<DraftChannel*, const DraftChannel*>> pairs;
    const std::vector<Marker>& markers = draft.aids.markers;
    for (std::size_t i = 1; draft.asked.relative && i < markers.size(); ++i) {
        for (const auto id : {&Marker::angle, &Marker::rate}) {
            DraftChannel* outer = draft.find(markers[i].*id);
            const DraftChannel* inner = draft.find(markers[i - 1].*id);
            if (outer && inner && !outer->fromMarkers) {
                pairs.emplace_back(outer, inner);
            }
        }
    }
    return pairs;
}

} // namespace

std::optional<double> turnOfWrapping(std::span<const double> angles) {
    const double extent = extentOf(angles).length();
    const double turn = extent > 1.01 * 2 * pi ? 360 : 2 * pi;
    double last = missing;
    const auto leaps = [&](double angle) {
        return !std::isnan(angle) && std::abs(angle - std::exchange(last, angle)) > 0.75 * turn;
    };
    return extent <= 1.01 * turn && std::ranges::any_of(angles, leaps) ? std::optional(turn) : std::nullopt;
}

void unwrap(std::span<double> angles, double turn) {
    double last = missing;
    for (double& angle : angles) {
        angle += std::isnan(last) ? 0 : turn * std::round((last - angle) / turn);
        last = std::isnan(angle) ? last : angle;
    }
}

void settleAngles(DraftMeasurement& draft) {
    const Conventions& asked = draft.asked;
    Conventions& applied = draft.result.conventions;
    settleUnit(draft);
    const bool wrapped = asked.wrapped ? *asked.wrapped : std::ranges::any_of(draft.channels, seemsWrapped);
    if (wrapped && !asked.wrapped) {
        draft.result.remark(Text::tr("the angles jump back after a full turn, and are made continuous"),
                            "--wrapped");
    }
    for (DraftChannel& channel : draft.channels) {
        if (isAngle(channel) && wrapped) {
            unwrap(channel.values, fullTurn(channel.target.unit).value_or(0));
        }
    }
    const double angleZero = asked.angleZero ? *asked.angleZero : judgeAngleZero(draft);
    if (std::ranges::any_of(draft.channels, isAngle)) {
        applied.angleZero = angleZero;
    }
    if (std::ranges::any_of(draft.channels,
                            [](const DraftChannel& each) { return isAngle(each) && !each.fromMarkers; })) {
        applied.wrapped = wrapped;
    }
    const auto outer = outerArms(draft);
    applied.relative = !outer.empty();
    applied.reversed = asked.reversed;

    for (DraftChannel& channel : draft.channels) {
        const double turn = fullTurn(channel.target.unit).value_or(0);
        // An arm in line with the one before it reads 0, wherever that one's zero is.
        const bool fromOtherArm =
            std::ranges::any_of(outer, [&](const auto& pair) { return pair.first == &channel; });
        const double zero = fromOtherArm ? 0 : angleZero / (2 * pi) * turn;
        if (hasSense(channel.target.unit)) {
            for (double& value : channel.values) {
                value = asked.reversed && !channel.fromMarkers ? zero - value : value - zero;
            }
        }
        if (isAngle(channel) && (wrapped || zero != 0)) {
            startNearZero(channel.values, turn);
        }
    }
    for (const auto& [channel, inner] : outer) {
        std::ranges::transform(channel->values, inner->values, channel->values.begin(), std::plus());
    }
    dropRatesUnlikeMarkers(draft);
}

} // namespace chaoslab::measured
