#include "core/systems/ball/ball_court.hpp"

namespace chaoslab::ball {

Court::Court(const Values& values)
    : obstacle_(values.choice<Obstacle>("obstacle")), size_{values["width"], values["height"]},
      radius_(values["radius"]),
      roundCentre_{size_.x / 2, obstacle_ == Obstacle::Net ? netHeight : size_.y / 2},
      roundRadius_(radius_ + (obstacle_ == Obstacle::Net ? 0 : discRadius)) {}

bool Court::hasRoom() const {
    const double inset = 1.05 * radius_;
    const bool besideNet = obstacle_ != Obstacle::Net || 4 * inset <= size_.x;
    return 2 * inset <= std::min(size_.x, size_.y) && besideNet && isFree({inset, inset});
}

bool Court::fitsPast(Surface wall) const {
    return gap(wall, Zone::Open, roundCentre_) >= roundRadius_ - skin() / 1000;
}

Zone Court::zoneOf(Vector place) const {
    if (obstacle_ != Obstacle::Net || place.y > netHeight) {
        return Zone::Open;
    }
    return place.x > roundCentre_.x ? Zone::RightOfNet : Zone::LeftOfNet;
}

double Court::depthIn(Zone zone, Vector place) const {
    if (obstacle_ != Obstacle::Net) {
        return 1;
    }
    return skin() + (zone == Zone::Open ? place.y - netHeight : netHeight - place.y);
}

bool Court::bounds(Surface surface, Zone zone) const {
    if (surface == NetSide) {
        return zone != Zone::Open;
    }
    return surface != Round || (zone == Zone::Open && obstacle_ != Obstacle::None);
}

double Court::level(Surface surface, Zone zone) const {
    const std::array levels{radius_, size_.y - radius_, radius_, size_.x - radius_,
                            roundCentre_.x + static_cast<double>(zone) * radius_};
    return levels[surface];
}

double Court::gap(Surface surface, Zone zone, Vector place) const {
    if (surface == Round) {
        // Along a straight path this is a parabola in time, whose dip the event locator cannot miss.
        const Vector out = place - roundCentre_;
        return (dot(out, out) - roundRadius_ * roundRadius_) / (2 * roundRadius_);
    }
    return dot(place - onto(surface, zone, place), flatNormal(surface, zone));
}

Vector Court::onto(Surface surface, Zone zone, Vector place) const {
    if (surface == Round) {
        const bool central = !((place - roundCentre_).length() > 0);
        return roundCentre_ + roundRadius_ * (central ? Vector{0, 1} : normal(Round, zone, place));
    }
    return surface <= Ceiling ? Vector{place.x, level(surface, zone)} : Vector{level(surface, zone), place.y};
}

bool Court::isFree(Vector place) const {
    const Zone zone = zoneOf(place);
    return std::ranges::all_of(surfaces, [&](Surface surface) {
        return !bounds(surface, zone) || gap(surface, zone, place) >= -skin() / 100;
    });
}

Vector Court::nearestFree(Vector place) const {
    const Vector low{radius_, radius_};
    const Vector high = size_ - low;
    const Vector boxed{std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
    if (isFree(boxed)) {
        return boxed;
    }

    // It lies on the obstacle: straight out from `place`, or where the obstacle meets a wall.
    Vector nearest = low;
    const auto consider = [&](Vector candidate) {
        if (isFree(candidate) && (candidate - place).length() < (nearest - place).length()) {
            nearest = candidate;
        }
    };
    consider(onto(Round, Zone::Open, place));
    if (obstacle_ == Obstacle::Net) {
        consider(onto(NetSide, Zone::LeftOfNet, boxed));
        consider(onto(NetSide, Zone::RightOfNet, boxed));
    }
    for (const Surface wall : {Floor, Ceiling, LeftWall, RightWall}) {
        const double distance = gap(wall, Zone::Open, roundCentre_);
        if (std::abs(distance) <= roundRadius_) {
            const Vector foot = onto(wall, Zone::Open, roundCentre_);
            const Vector halfChord = std::sqrt(roundRadius_ * roundRadius_ - distance * distance) *
                                     flatNormal(wall, Zone::Open).turned();
            consider(foot + halfChord);
            consider(foot - halfChord);
        }
    }
    return nearest;
}

} // namespace chaoslab::ball
