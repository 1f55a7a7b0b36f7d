#include "core/io/import/swing_equation.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::measured {
namespace {

bool seemsInPixels(const DraftChannel& channel) {
    const Range extent = extentOf(channel.values);
    const ColumnUnit& unit = channel.heading.unit;
    return unit.isPixels() || (unit.spelling.empty() && extent.low >= 0 && extent.high > 100);
}

/// What falls curves downwards for most of the time.
bool fallsUpwards(std::span<const double> times, std::span<const double> y) {
    std::vector<double> bends;
    for (std::size_t i = 2; i < y.size(); ++i) {
        bends.push_back((y[i] - y[i - 1]) / (times[i] - times[i - 1]) -
                        (y[i - 1] - y[i - 2]) / (times[i - 1] - times[i - 2]));
    }
    return medianOf(std::move(bends)) > 0;
}

/// What to add to a coordinate so that it lies in `room`: nothing if it does already, but for some noise.
double shiftInto(Range room, std::span<const double> values, bool hasFloor) {
    const Range extent = extentOf(values);
    const double slack = 0.01 * room.length();
    if (extent.empty() || (!(values.front() < room.low || values.front() > room.high) &&
                           extent.low >= room.low - slack && extent.high <= room.high + slack)) {
        return 0;
    }
    // A track that comes up again from its lowest point has shown where the floor is.
    const double rise = 0.1 * extent.length();
    const auto lowest = std::ranges::find(values, extent.low);
    const auto isAbove = [&](double value) { return value > extent.low + rise; };
    const bool bounces = hasFloor && std::any_of(values.begin(), lowest, isAbove) &&
                         std::any_of(lowest, values.end(), isAbove);
    if (bounces || extent.length() > room.length()) {
        return room.low - extent.low;
    }
    const double centred = room.middle() - extent.middle();
    const double tidy = std::round(centred * 10) / 10;
    return std::abs(tidy - centred) < (room.length() - extent.length()) / 2 ? tidy : centred;
}

struct ArmShown {
    DraftChannel angle;
    double length = 0;
    std::ptrdiff_t strays = 0; ///< marks so far from that length that they are left out
};

class MarkerPlacement {
public:
    explicit MarkerPlacement(DraftMeasurement& draft)
        : draft_(draft), aids_(draft.aids), asked_(draft.asked), result_(draft.result),
          applied_(result_.conventions) {}

    void settle() {
        const DraftChannel* anyX = firstOf(&Marker::x);
        const DraftChannel* anyY = firstOf(&Marker::y);
        if (!anyX && !anyY) {
            return;
        }
        const DraftChannel& sample = anyY ? *anyY : *anyX;
        const bool scaled = asked_.scale || !seemsInPixels(sample);
        scale_ = asked_.scale.value_or(1);
        applied_.scale = scale_;
        if (!(scale_ > 0)) {
            throw InputError(Text::tr("the scale must be greater than 0, but is %1").arg(scale_));
        }
        const bool asAngles = arms() > 0 && asked_.anglesFromMarkers != false;
        if (!scaled && !asAngles) {
            result_.remark(Text::tr("the positions seem to be in pixels: give the scale"), "--scale");
        }
        const Point pivot =
            asAngles || (arms() > 0 && seemsInPixels(sample)) ? pivotOf(anyX->values, anyY->values) : Point{};
        if (anyY) {
            chooseDirection(*anyY, pivot);
        }
        applied_.originX =
            anyX ? std::optional(originOf(*anyX, &Point::x, asked_.originX, pivot)) : std::nullopt;
        applied_.originY =
            anyY ? std::optional(originOf(*anyY, &Point::y, asked_.originY, pivot)) : std::nullopt;
        tellOfOrigin();
        moveAndScale();
        if (arms() > 0) {
            settleArms(scaled);
        }
    }

private:
    [[nodiscard]] const DraftChannel* firstOf(std::string Marker::*coordinate) const {
        for (const Marker& marker : aids_.markers) {
            if (const DraftChannel* channel = draft_.find(marker.*coordinate)) {
                return channel;
            }
        }
        return nullptr;
    }

    /// How many arms, from the pivot outwards, have their markers measured.
    [[nodiscard]] std::size_t arms() const {
        const auto measured = [&](const Marker& marker) {
            return !marker.angle.empty() && draft_.find(marker.x) && draft_.find(marker.y);
        };
        return static_cast<std::size_t>(std::ranges::find_if_not(aids_.markers, measured) -
                                        aids_.markers.begin());
    }

    [[nodiscard]] double upwards() const { return applied_.downwards == true ? -1 : 1; }

    /// Positions that are not pixels have y upwards unless gravity plainly says otherwise.
    bool seemsDownwards(const DraftChannel& y, Point pivot) {
        if (aids_.hangs && arms() > 0) {
            const std::vector<ArmShown> shown =
                armsShown({asked_.originX.value_or(pivot.x), asked_.originY.value_or(pivot.y)});
            const SwingEquation equation(draft_.times,
                                         transformed(shown, [](const ArmShown& arm) { return &arm.angle; }));
            if (const double pull = equation.pullTowards(pi);
                equation.hasEnoughRows() && std::abs(pull) > 0.5) {
                return pull > 0;
            }
        }
        return seemsInPixels(y) && (arms() > 0 ? medianOf(y.values) > pivot.y
                                               : aids_.room && fallsUpwards(draft_.times, y.values));
    }

    void chooseDirection(const DraftChannel& y, Point pivot) {
        const bool guess = !asked_.downwards && seemsDownwards(y, pivot);
        if (guess) {
            result_.remark(Text::tr("the y axis is taken to point down, as in a picture"), "--y-axis");
        }
        applied_.downwards = asked_.downwards.value_or(guess);
    }

    double originOf(const DraftChannel& channel, double Point::*axis, std::optional<double> given,
                    Point pivot) {
        if (given || !aids_.room) {
            return given.value_or(pivot.*axis);
        }
        const Box box = aids_.room(draft_.run.values);
        const Range room{box.low.*axis, box.high.*axis};
        const double perMetre = scale_ * (axis == &Point::y ? upwards() : 1);
        std::vector<double> metres = channel.values;
        for (double& value : metres) {
            value /= perMetre;
        }
        if (const double span = extentOf(metres).length(); span > 1.1 * room.length()) {
            result_.remark(Text::tr("%1 spans %2 m, and the scene has room for %3 m. If the file "
                                    "is in pixels, give the scale")
                               .arg(inQuotes(channel.heading.title()), roundedNumber(span, 3),
                                    roundedNumber(room.length(), 3)));
        }
        return -shiftInto(room, metres, axis == &Point::y) * perMetre;
    }

    void tellOfOrigin() {
        const double x = applied_.originX.value_or(0);
        const double y = applied_.originY.value_or(0);
        if ((x != 0 && !asked_.originX) || (y != 0 && !asked_.originY)) {
            const Text remark =
                aids_.room
                    ? Text::tr("to bring the track into the scene, the origin is put at x = %1, y = %2")
                    : Text::tr(
                          "the marker moves on a circle about x = %1, y = %2, which is taken as the pivot");
            result_.remark(remark.arg(roundedNumber(x, 5), roundedNumber(y, 5)), "--origin");
        }
    }

    void moveAndScale() {
        for (DraftChannel& channel : draft_.channels) {
            const auto is = [&](std::string Marker::*coordinate) {
                return std::ranges::find(aids_.markers, channel.target.id, coordinate) != aids_.markers.end();
            };
            const double origin = is(&Marker::x) ? *applied_.originX : is(&Marker::y) ? *applied_.originY : 0;
            const double perMetre = is(&Marker::y) || is(&Marker::vy) ? upwards() * scale_ : scale_;
            if (is(&Marker::x) || is(&Marker::y) || channel.target.unit == Unit::Metre ||
                channel.target.unit == Unit::MetrePerSecond) {
                for (double& value : channel.values) {
                    value = (value - origin) / perMetre;
                }
            }
        }
    }

    std::vector<ArmShown> armsShown(Point pivot) {
        const Description description = draft_.run.describe();
        const std::size_t count = draft_.times.size();
        std::vector<Point> joints(count, pivot);
        std::vector<ArmShown> shown;
        for (const Marker& marker : std::span(aids_.markers).first(arms())) {
            const std::vector<double>& x = draft_.find(marker.x)->values;
            const std::vector<double>& y = draft_.find(marker.y)->values;
            ArmShown arm{{description.channels[description.channel(marker.angle)],
                          {},
                          std::vector<double>(count),
                          true}};
            std::vector<double> lengths(count);
            for (std::size_t i = 0; i < count; ++i) {
                const Point reach = Point{x[i], y[i]} - joints[i];
                arm.angle.values[i] = aids_.angleOf(reach);
                lengths[i] = reach.length();
            }
            arm.length = medianOf(lengths);
            const auto isStray = [&](double length) {
                return std::abs(length - arm.length) > 0.3 * arm.length;
            };
            const auto strays = std::ranges::count_if(lengths, isStray);
            arm.strays =
                10 * strays < std::ssize(lengths) ? strays : 0; // if there are more, the arm is not rigid
            for (std::size_t i = 0; i < count; ++i) {
                const bool lost = arm.strays > 0 && isStray(lengths[i]);
                arm.angle.values[i] = lost ? missing : arm.angle.values[i];
                joints[i] = lost ? Point{missing, missing} : Point{x[i], y[i]};
            }
            unwrap(arm.angle.values, 2 * pi);
            shown.push_back(std::move(arm));
        }
        return shown;
    }

    /// Tracker's θ is in degrees, from the x axis and about the origin. The markers know better.
    bool overrulesOwnAngle(const DraftChannel& shown) {
        const Marker& marker = aids_.markers[0];
        const DraftChannel& own = *draft_.find(marker.angle);
        std::vector<double> apart = shown.values;
        std::ranges::transform(apart, own.values, apart.begin(),
                               [](double a, double b) { return std::abs(differenceIn(Unit::Radian, a, b)); });
        const Orbit orbit = orbitAbout({}, draft_.find(marker.x)->values, draft_.find(marker.y)->values);
        const bool overruled = !asked_.angleZero && !asked_.reversed && medianOf(std::move(apart)) > 0.02 &&
                               orbit.scatter < 0.05 * orbit.radius;
        if (overruled) {
            result_.remark(
                Text::tr(
                    "the column %1 has another zero or unit than %2, which is taken from the marker instead")
                    .arg(inQuotes(own.heading.title()), marker.angle),
                "--markers");
        }
        return overruled;
    }

    void settleArms(bool scaled) {
        const Description description = draft_.run.describe();
        std::vector<ArmShown> shown = armsShown({});
        const bool toAngles = asked_.anglesFromMarkers
                                  ? *asked_.anglesFromMarkers
                                  : !draft_.find(aids_.markers[0].angle) || overrulesOwnAngle(shown[0].angle);
        applied_.anglesFromMarkers = toAngles;
        result_.scaled = scaled;
        for (std::size_t i = 0; i < shown.size(); ++i) {
            const Marker& marker = aids_.markers[i];
            auto& [angle, length, strays] = shown[i];
            if (toAngles && strays > 0) {
                result_.remark(
                    Text::tr("marks that are far from where the arm could be leave gaps in %1: %2 of them")
                        .arg(marker.angle, strays));
            }
            if (!marker.length.empty() && length > 0) {
                result_.armLengths.set(marker.length, length);
                result_.scaled &= description.key(marker.length).limits.contains(length);
            }
            // A system without a length counts positions in lengths of its arm.
            const bool comparable = marker.length.empty() ? std::abs(length - 1) < 0.01 : scaled;
            if (toAngles || (!comparable && !asked_.anglesFromMarkers)) {
                draft_.drop(marker.x);
                draft_.drop(marker.y);
            }
            if (toAngles) {
                draft_.drop(marker.angle);
                draft_.channels.push_back(std::move(angle));
            }
        }
    }

    DraftMeasurement& draft_;
    const MeasurementAids& aids_;
    const Conventions& asked_;
    MappedTable& result_;
    Conventions& applied_;
    double scale_ = 1;
};

} // namespace

void settlePositions(DraftMeasurement& draft) {
    MarkerPlacement(draft).settle();
}

} // namespace chaoslab::measured
