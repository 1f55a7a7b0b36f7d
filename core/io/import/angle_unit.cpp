#include "core/io/import/swing_equation.hpp"

namespace chaoslab::measured {
namespace {

struct UnitVerdict {
    enum class Ground : std::uint8_t { Plain, WorthSaying, None };

    AngleUnit unit;
    Ground ground = Ground::WorthSaying;
};

class AngleUnitJudge {
public:
    explicit AngleUnitJudge(DraftMeasurement& draft) : draft_(draft) {
        for (const DraftChannel& channel : draft.channels) {
            const Range extent = extentOf(channel.values);
            if (isBare(&channel) && channel.target.unit == Unit::Radian) {
                angles_.push_back(&channel);
                widestAngle_ = std::max({widestAngle_, -extent.low, extent.high});
            } else if (isBare(&channel) && channel.target.unit == Unit::RadianPerSecond) {
                fastest_ = std::max({fastest_, -extent.low, extent.high});
            }
        }
    }

    UnitVerdict verdict() {
        if (const auto unit = byPartner()) {
            return {*unit, *unit == Radians ? Plain : WorthSaying};
        }
        if (const auto unit = byWrapping()) {
            return {*unit, *unit == Radians ? Plain : WorthSaying};
        }
        if (const auto unit = byRestingPlace()) {
            return {*unit};
        }
        const bool turnsFreely = draft_.aids.angleOf && !draft_.aids.hangs;
        return angles_.empty() || (turnsFreely && draft_.times.size() > 3) ? bySpeed() : bySwing();
    }

    /// The number that shows best what is at stake, in each unit.
    [[nodiscard]] std::array<std::string, 2> readings() const {
        const bool rate = fastest_ > 0 && (angles_.empty() || !draft_.aids.hangs);
        const std::string number = roundedNumber(rate ? fastest_ : widestAngle_, 3);
        return {withUnit(number, rate ? Unit::DegreePerSecond : Unit::Degree),
                withUnit(number, rate ? Unit::RadianPerSecond : Unit::Radian)};
    }

private:
    using enum AngleUnit;
    using enum UnitVerdict::Ground;

    static bool isBare(const DraftChannel* channel) {
        return !channel->heading.unit.si && !channel->fromMarkers;
    }

    /// An angle and its rate, of which one has a unit.
    [[nodiscard]] std::optional<AngleUnit> byPartner() const {
        for (const Marker& marker : draft_.aids.markers) {
            const DraftChannel* angle = draft_.find(marker.angle);
            const DraftChannel* rate = draft_.find(marker.rate);
            if (angle && rate && isBare(angle) != isBare(rate)) {
                const double ratio = std::abs(rateOverSlope(draft_.times, angle->values, rate->values));
                const double inARadian = isBare(rate) ? ratio : 1 / ratio;
                if (Range{0.3, 3}.contains(inARadian) || Range{20, 170}.contains(inARadian)) {
                    return inARadian > 3 ? Degrees : Radians;
                }
            }
        }
        return std::nullopt;
    }

    /// Of the steps from row to row, the share that is longer than this.
    static double shareOfSteps(const DraftChannel& channel, double length) {
        double count = 0;
        for (std::size_t i = 1; i < channel.values.size(); ++i) {
            count += std::abs(channel.values[i] - channel.values[i - 1]) > length ? 1 : 0;
        }
        return count / double(channel.values.size());
    }

    [[nodiscard]] std::optional<AngleUnit> byWrapping() const {
        for (const DraftChannel* angle : angles_) {
            if (const auto turn = turnOfWrapping(angle->values)) {
                return *turn == 360 ? Degrees : Radians;
            }
        }
        return std::nullopt;
    }

    /// A sensor whose zero is a half or a quarter turn from straight down shows a narrow swing about that.
    [[nodiscard]] std::optional<AngleUnit> byRestingPlace() const {
        const Range extent =
            draft_.aids.hangs && !angles_.empty() ? extentOf(angles_.front()->values) : Range{};
        const auto swingsAbout = [&](double place) {
            return std::abs(std::abs(extent.middle()) - place) < extent.length() / 3 &&
                   extent.length() < place;
        };
        if (swingsAbout(90) || swingsAbout(180) || swingsAbout(270)) {
            return Degrees;
        }
        return swingsAbout(pi) && turningPoints(angles_.front()->values).size() > 1 ? std::optional(Radians)
                                                                                    : std::nullopt;
    }

    /// Against the quickest start that the system's own slider offers.
    UnitVerdict bySpeed() {
        const Description description = draft_.run.describe();
        const Key* rate =
            draft_.aids.markers.empty() ? nullptr : description.findKey(draft_.aids.markers[0].rate);
        if (!angles_.empty() && fastest_ == 0) {
            const std::vector<double>& angles = angles_.front()->values;
            std::vector<double> slopes;
            for (std::size_t i = 1; i < angles.size(); ++i) {
                slopes.push_back(std::abs(angles[i] - angles[i - 1]) /
                                 (draft_.times[i] - draft_.times[i - 1]));
            }
            fastest_ = 1.5 * medianOf(std::move(slopes)); // the largest would be noise
        }
        const double excess = rate ? fastest_ / rate->slider.high : 0;
        if (std::ranges::all_of(angles_, &DraftChannel::hasOwnName)) {
            return excess > 20  ? UnitVerdict{Degrees}
                   : excess > 3 ? UnitVerdict{Degrees, None}
                                : UnitVerdict{Radians, Plain};
        }
        if (excess > 3 || (excess > 1 && widestAngle_ <= 360)) {
            return {Degrees};
        }
        return {Radians, excess > 1 ? None : WorthSaying};
    }

    [[nodiscard]] UnitVerdict bySwing() const {
        const bool ownNames = std::ranges::all_of(angles_, &DraftChannel::hasOwnName);
        const bool overTheTop = widestAngle_ > 1.02 * pi;
        const bool beyondATurn = widestAngle_ > 7;
        if (widestAngle_ <= 1) { // nobody films a swing of less than a degree
            return {Radians, Plain};
        }
        // Nor one that turns back and forth by radians from row to row.
        const bool coarse = std::ranges::any_of(
            angles_, [](const DraftChannel* angle) { return shareOfSteps(*angle, 1) > 0.25; });
        const SwingEquation equation(draft_.times, angles_);
        if (!draft_.aids.hangs || !equation.hasEnoughRows()) {
            const bool degrees = beyondATurn && (coarse || (!ownNames && widestAngle_ <= 360));
            return {degrees ? Degrees : Radians,
                    degrees || (overTheTop && draft_.aids.hangs) || !ownNames ? WorthSaying : Plain};
        }
        const double inRadians = equation.misfit(1);
        const double inDegrees = equation.misfit(pi / 180);
        if (2 * inRadians + 0.01 < inDegrees || (beyondATurn && !coarse && inRadians + 0.15 < inDegrees)) {
            return {Radians, Plain};
        }
        const bool likeDegrees = 2 * inDegrees + 0.01 < inRadians;
        if (!overTheTop) { // a driven swing of two radians can look like a free one of two degrees
            return {Radians, likeDegrees && inDegrees < 0.003 && !ownNames ? None : WorthSaying};
        }
        const bool leaps = std::ranges::any_of(
            angles_, [](const DraftChannel* angle) { return shareOfSteps(*angle, 5) > 0.02; });
        const double pull = equation.pullTowards(0);
        const bool neverGoesRound = extentOf(angles_.front()->values).length() < pi;
        if ((likeDegrees && inDegrees < 0.25) ||
            (beyondATurn &&
             (leaps || (coarse && (inDegrees < 0.5 || (inDegrees < inRadians && pull < 0.2))) ||
              (neverGoesRound && !ownNames)))) {
            return {Degrees};
        }
        if (ownNames ? !(inDegrees + 0.2 < inRadians && pull < 0.1) : !beyondATurn && pull > 0.2) {
            return {Radians, ownNames && inRadians < inDegrees ? Plain : WorthSaying};
        }
        return {Degrees, None};
    }

    DraftMeasurement& draft_;
    std::vector<const DraftChannel*> angles_; ///< those without a unit
    double widestAngle_ = 0;
    double fastest_ = 0;
};

} // namespace

double rateOverSlope(std::span<const double> times, std::span<const double> angles,
                     std::span<const double> rates) {
    const double wrap = 0.7 * extentOf(angles).length();
    double squares = 0;
    double products = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const double byRate = (rates[i] + rates[i - 1]) / 2 * (times[i] - times[i - 1]);
        if (const double step = angles[i] - angles[i - 1]; std::abs(step) < wrap && std::isfinite(byRate)) {
            squares += byRate * byRate;
            products += byRate * step;
        }
    }
    return squares / products;
}

AngleUnit judgeAngleUnit(DraftMeasurement& draft) {
    AngleUnitJudge judge(draft);
    const auto [unit, ground] = judge.verdict();
    if (ground == UnitVerdict::Ground::WorthSaying) {
        draft.result.remark(unit == AngleUnit::Degrees
                                ? Text::tr("the angles have no unit, and are taken to be in degrees")
                                : Text::tr("the angles have no unit, and are taken to be in radians"),
                            "--angles");
    } else if (ground == UnitVerdict::Ground::None) {
        const auto [degrees, radians] = judge.readings();
        const Text reach = Text::tr("they reach %1");
        draft.result.doubts.push_back(
            {ImportDoubt::About::AngleUnit,
             Text::tr("the angles have no unit, and the motion does not show which it is"),
             {{{reach.arg(degrees), "--angles degrees"}, {reach.arg(radians), "--angles radians"}}}});
    }
    return unit;
}

} // namespace chaoslab::measured
