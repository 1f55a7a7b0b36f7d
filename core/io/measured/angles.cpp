#include "core/io/measured/draft_measurement.hpp"
#include "core/model/measurement_aids.hpp"

namespace chaoslab::measured {
namespace {

bool isAngle(const DraftChannel& channel) {
    return fullTurn(channel.target.unit).has_value();
}

bool lacksAngleUnit(const DraftChannel& channel) {
    return !channel.heading.unit.si &&
           (channel.target.unit == Unit::Radian || channel.target.unit == Unit::RadianPerSecond);
}

/// Radians would have to go round and round to pass 7, and a pendulum that does is seldom sampled so coarsely
/// that it also turns back and forth by radians from row to row.
bool seemsInDegrees(const DraftChannel& channel) {
    const Range extent = extentOf(channel.values);
    const double most = std::max(-extent.low, extent.high);
    if (!lacksAngleUnit(channel) || !isAngle(channel) || !(most > 7)) {
        return false;
    }
    std::size_t longSteps = 0;
    for (std::size_t i = 1; i < channel.values.size(); ++i) {
        longSteps += std::abs(channel.values[i] - channel.values[i - 1]) > 1 ? 1 : 0;
    }
    const bool ownName = channel.heading.name == channel.target.id;
    return 4 * longSteps > channel.values.size() || (!ownName && most <= 360);
}

/// It keeps within one turn, and leaps across nearly all of it.
bool seemsWrapped(const DraftChannel& channel) {
    const double turn = fullTurn(channel.target.unit).value_or(0);
    if (!(extentOf(channel.values).length() <= 1.01 * turn)) {
        return false;
    }
    double last = missing;
    return std::ranges::any_of(channel.values, [&](double value) {
        return !std::isnan(value) && std::abs(value - std::exchange(last, value)) > 0.75 * turn;
    });
}

void settleUnit(DraftMeasurement& draft) {
    if (std::ranges::none_of(draft.channels, lacksAngleUnit)) {
        return;
    }
    const bool guessDegrees = !draft.asked.angleUnit && std::ranges::any_of(draft.channels, seemsInDegrees);
    if (guessDegrees) {
        warn(draft.warnings, Text::tr("the angles have no unit, and are taken to be in degrees"));
    }
    draft.applied.angleUnit =
        draft.asked.angleUnit.value_or(guessDegrees ? AngleUnit::Degrees : AngleUnit::Radians);
    for (DraftChannel& channel : draft.channels) {
        if (lacksAngleUnit(channel) && draft.applied.angleUnit == AngleUnit::Degrees) {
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

/// The channels of the arms that were measured from another arm, each with the same channel of that one.
std::vector<std::pair<DraftChannel*, const DraftChannel*>> outerArms(DraftMeasurement& draft) {
    std::vector<std::pair<DraftChannel*, const DraftChannel*>> pairs;
    const MeasurementAids* aids = draft.run.system->measurementAids.get();
    for (std::size_t i = 1; draft.asked.relative && aids && i < aids->markers.size(); ++i) {
        for (const auto id : {&Marker::angle, &Marker::rate}) {
            DraftChannel* outer = draft.find(aids->markers[i].*id);
            const DraftChannel* inner = draft.find(aids->markers[i - 1].*id);
            if (outer && inner) {
                pairs.emplace_back(outer, inner);
            }
        }
    }
    return pairs;
}

} // namespace

void unwrap(std::span<double> angles, double turn) {
    double last = missing;
    for (double& angle : angles) {
        angle += std::isnan(last) ? 0 : turn * std::round((last - angle) / turn);
        last = std::isnan(angle) ? last : angle;
    }
}

void settleAngles(DraftMeasurement& draft) {
    const Conventions& asked = draft.asked;
    settleUnit(draft);
    if (std::ranges::any_of(draft.channels, isAngle)) {
        draft.applied.wrapped =
            asked.wrapped ? *asked.wrapped : std::ranges::any_of(draft.channels, seemsWrapped);
        draft.applied.angleZero = asked.angleZero;
    }
    const bool wrapped = draft.applied.wrapped.value_or(false);
    if (wrapped && !asked.wrapped) {
        warn(draft.warnings, Text::tr("the angles jump back after a full turn, and are made continuous"));
    }
    const auto outer = outerArms(draft);
    draft.applied.relative = !outer.empty();
    draft.applied.reversed = asked.reversed;

    for (DraftChannel& channel : draft.channels) {
        const double turn = fullTurn(channel.target.unit).value_or(0);
        // An arm in line with the one before it reads 0, wherever that one's zero is.
        const bool fromOtherArm =
            std::ranges::any_of(outer, [&](const auto& pair) { return pair.first == &channel; });
        const double zero = fromOtherArm ? 0 : asked.angleZero / (2 * pi) * turn;
        if (hasSense(channel.target.unit)) {
            for (double& value : channel.values) {
                value = asked.reversed ? zero - value : value - zero;
            }
        }
        if (isAngle(channel) && wrapped) {
            unwrap(channel.values, turn);
        }
        if (isAngle(channel) && (wrapped || zero != 0)) {
            startNearZero(channel.values, turn);
        }
    }
    for (const auto& [channel, inner] : outer) {
        std::ranges::transform(channel->values, inner->values, channel->values.begin(), std::plus());
    }
}

} // namespace chaoslab::measured
