#include "core/io/import/swing_equation.hpp"

namespace chaoslab::measured {
namespace {

struct SwingCentre {
    double angle = 0;
    bool plain = false; ///< whether it is beyond doubt that the sensor's zero is off by so much
};

SwingCentre centreOfSwings(const DraftChannel& angle) {
    const std::vector<double> ends = turningPoints(angle.values);
    const double amplitude = extentOf(angle.values).length() / 2;
    std::vector<double> centres;
    for (std::size_t i = 2; i < ends.size(); ++i) {
        centres.push_back((ends[i - 2] + 2 * ends[i - 1] + ends[i]) / 4); // which allows for a decay
    }
    if (centres.empty() || amplitude > 0.9 * pi) {
        return {};
    }
    const double centre = std::remainder(medianOf(centres), 2 * pi);
    // A few quick swings may be riding on a slow one.
    const double doubt = extentOf(centres).length() + (centres.size() < 6 ? amplitude : 0);
    const double quarters = std::round(centre / (pi / 2)) * (pi / 2);
    // Only a wide swing can be driven lopsided, or be kept upside down.
    if (quarters != 0 && std::abs(centre - quarters) < std::max(fromDegrees(1), std::min(doubt, 0.1)) &&
        (amplitude < 1.5 || !angle.hasOwnName())) {
        return {quarters == -pi ? pi : quarters, true};
    }
    const double share = angle.hasOwnName() ? (amplitude < 1 ? 0.5 : infinity) : amplitude < 1 ? 0.1 : 0.5;
    return {std::abs(centre) > std::max(doubt, 0.1 * amplitude) ? centre : 0,
            std::abs(centre) > share * amplitude};
}

/// Tumbling arms and short records have no centre, but their accelerations show which quarter of the turn is
/// down.
double zeroOf(std::span<const double> times, const std::vector<const DraftChannel*>& arms) {
    const SwingCentre swings = centreOfSwings(*arms.front());
    const SwingEquation equation(times, arms);
    if (!equation.hasEnoughRows()) {
        return swings.plain ? swings.angle : 0;
    }
    const bool swingsFreely =
        equation.pullTowards(swings.angle) > std::max(0.97, equation.pullTowards(0) + 0.02);
    const double centre = swings.plain || swingsFreely ? swings.angle : 0;
    const double quarter =
        std::ranges::max({pi / 2, pi, -pi / 2}, {}, [&](double down) { return equation.pullTowards(down); });
    const double needed = std::max(arms.front()->hasOwnName() ? 0.9 : 0.5,
                                   equation.pullTowards(centre) + (centre == 0 ? 0.4 : 0.02));
    return equation.pullTowards(quarter) > needed ? quarter : centre;
}

} // namespace

std::vector<double> turningPoints(std::span<const double> values) {
    const double swing = 0.3 * extentOf(values).length();
    std::vector<double> ends;
    Range since;
    int direction = 0;
    for (const double value : values) {
        since.include(value);
        const int turned = direction >= 0 && value < since.high - swing  ? -1
                           : direction <= 0 && value > since.low + swing ? 1
                                                                         : 0;
        if (turned != 0) {
            if (direction != 0) {
                ends.push_back(turned < 0 ? since.high : since.low);
            }
            direction = turned;
            since = {value, value};
        }
    }
    return ends;
}

double judgeAngleZero(DraftMeasurement& draft) {
    std::vector<const DraftChannel*> arms;
    for (const Marker& marker : draft.aids.markers) {
        const DraftChannel* angle = draft.find(marker.angle);
        if (!angle || (draft.asked.relative && !arms.empty())) {
            break;
        }
        arms.push_back(angle);
    }
    if (!draft.aids.hangs || arms.empty() || !draft.result.doubts.empty()) {
        return 0;
    }
    const double zero = zeroOf(draft.times, arms);
    if (zero != 0) {
        draft.result.remark(
            Text::tr("the motion shows that the angle %1 is straight down, so that is taken as 0")
                .arg(withUnit(roundedNumber(toDegrees(zero), 4), Unit::Degree)),
            "--zero");
    }
    return zero;
}

} // namespace chaoslab::measured
