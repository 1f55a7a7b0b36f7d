#include "core/model/arrows.hpp"
#include "core/systems/water_wheel/water_wheel.hpp"
#include "core/systems/wheel_parts.hpp"

namespace chaoslab {
namespace {

using WheelParameters = WaterWheel::Parameters<double>;

/// The tap and what pours from it.
void drawInflow(Picture& picture, const WheelParts& parts, const WheelParameters& p,
                std::span<const double> masses) {
    const bool spray = p.tap == WaterWheel::Tap::Spray;
    const double strength = std::min(p.Q / 0.4, 1.0);
    if (spray) {
        parts.drawSprayBar(picture.backdrop);
    } else {
        parts.drawJetTap(picture.backdrop, p.w);
    }
    if (p.Q == 0) {
        return;
    }
    bool caught = spray;
    for (std::size_t k = 0; k < masses.size(); ++k) {
        const double cosPhi = parts.bucketCentre(k).y / p.R;
        double landing = 0;
        if (spray) {
            landing = WaterWheel::inflow(p, {}, k, cosPhi);
            parts.drawSprayInto(picture.backdrop, k, std::sqrt(strength) * std::max(1 + cosPhi, 0.0) / 2);
        } else if (!caught && cosPhi >= std::cos(p.w / 2)) {
            caught = true;
            landing = p.Q;
            parts.drawJetInto(picture.front, k, masses[k] / p.capacity, strength);
        }
        if (masses[k] >= p.capacity && landing > p.K * p.capacity) {
            parts.drawSpill(picture.front, k);
        }
    }
    if (!caught) {
        parts.drawJetMissing(picture.backdrop, strength);
    }
}

/// Each bucket's velocity, and the weight of its water.
void drawBucketArrows(Picture& picture, const WheelParts& parts, const WheelParameters& p, double omega,
                      std::span<const double> masses) {
    std::vector<AppliedVector> velocities, weights;
    for (std::size_t k = 0; k < masses.size(); ++k) {
        const Point at = parts.bucketCentre(k);
        velocities.push_back({1, Ink::Fifth, at, omega * Point{at.y, -at.x}, 0, 3});
        weights.push_back({2, Ink::Sixth, at, {0, -masses[k] * p.g}});
    }
    drawArrows(picture, velocities, 0.3, 0.7 * p.R);
    drawArrows(picture, weights, 0.8 * p.R / (9.81 * p.capacity), 0.8 * p.R);
}

std::vector<Readout> wheelReadouts(const WheelParameters& p, std::span<const double> channels) {
    const std::span masses = channels.subspan(WaterWheel::FirstMassColumn, p.offsets.size());
    const std::span rest = channels.subspan(WaterWheel::FirstMassColumn + masses.size());
    const bool exact = p.tap == WaterWheel::Tap::Spray && std::ranges::max(masses) < p.capacity &&
                       std::abs(channels[WaterWheel::WaterColumn] * p.K - p.Q) <= 1e-6 * p.Q;
    const auto lorenzNumber = [&](const std::string& symbol, double value) {
        if (std::isnan(value)) {
            return Readout{symbol + " = –", Text::tr("A wheel without a leak has no Lorenz twin.")};
        }
        return Readout{
            symbol + (exact ? " = " : " ≈ ") + roundedNumber(value, exact ? 4 : 3),
            exact ? Text::tr("The wheel is exactly the Lorenz system with these numbers and β = 1.")
                  : Text::tr("The wheel is roughly the Lorenz system with these numbers. It is exactly so "
                             "with the spray, no full bucket, and as much leaking out as flows in.")};
    };
    return {lorenzNumber("σ", rest[WaterWheel::Sigma]),
            lorenzNumber("ρ", rest[WaterWheel::Rho]),
            {Text::tr("Reversals: %1").arg(rest[WaterWheel::Reversals]).str(),
             Text::tr("How often the wheel has changed direction.")}};
}

} // namespace

Picture WaterWheel::draw(const Moment& moment, Detail detail) {
    const WheelParameters p = parameters(moment.conditions);
    const std::span masses = moment.channels.subspan(FirstMassColumn, p.offsets.size());
    const std::span rest = moment.channels.subspan(FirstMassColumn + masses.size());
    const Point centreOfMass{rest[ComX], rest[ComY]};
    const WheelParts parts(p.R, masses.size(), moment.channels[ThetaColumn], moment.time);

    Picture picture{.bounds = parts.bounds()};
    if (detail == Detail::Figure) {
        parts.drawEssence(picture.figure, centreOfMass);
        return picture;
    }

    parts.drawStand(picture.backdrop);
    parts.drawRim(picture.backdrop);
    for (std::size_t k = 0; k < masses.size(); ++k) {
        parts.drawBucket(picture.figure, k, masses[k] / p.capacity);
        if (p.K > 0) {
            parts.drawLeak(picture.backdrop, k, masses[k] / p.capacity);
        }
    }
    drawInflow(picture, parts, p, masses);
    parts.drawHub(picture.front);
    parts.drawDirection(picture.front, std::tanh(moment.channels[OmegaColumn] / 2));
    if (moment.channels[WaterColumn] > 0) {
        picture.overlays = {{0, {WheelParts::centreMarker(centreOfMass)}}};
    }
    drawBucketArrows(picture, parts, p, moment.channels[OmegaColumn], masses);
    picture.readouts = wheelReadouts(p, moment.channels);
    picture.grips = parts.grips();
    if (detail == Detail::Labelled) {
        picture.symbols = parts.symbols("m₁");
    }
    return picture;
}

} // namespace chaoslab
