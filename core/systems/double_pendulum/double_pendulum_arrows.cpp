#include "core/model/arrows.hpp"
#include "core/systems/double_pendulum/double_pendulum.hpp"

namespace chaoslab::pendulum {
namespace {

enum ArrowLayer : std::uint8_t {
    VelocityArrows,
    WeightArrows,
    JointArrows,
    AirArrows,
    HandArrows,
    NetArrows
};

struct PointMotion {
    Point place, velocity, acceleration;

    /// Of the point that lies `distance` further along an arm.
    [[nodiscard]] PointMotion along(double distance, double angle, double rate, double rateOfRate) const {
        const Point out = distance * Point{std::sin(angle), -std::cos(angle)};
        const Point ahead{-out.y, out.x};
        return {place + out, velocity + rate * ahead, acceleration + rateOfRate * ahead - rate * rate * out};
    }
};

} // namespace

void describeArrows(Description& description) {
    for (const Layer& layer : {Layer{velocityLayerId, Text::tr("Velocity"), Ink::Fifth},
                               {"weight", Text::tr("Weight"), Ink::Third},
                               {"joints", Text::tr("Arms"), Ink::Fourth},
                               {"air", Text::tr("Air"), Ink::Water},
                               {"hand", Text::tr("Hand"), Ink::Work},
                               {"net-force", Text::tr("Net force"), Ink::Strong}}) {
        addOptionalLayer(description, layer);
    }
}

void drawArmArrows(Picture& picture, const Moment& moment, const std::array<ArmBody, 2>& arms) {
    using enum DoublePendulum::Variable;
    const auto p = DoublePendulum::parameters(moment.conditions);
    DoublePendulum::State x{}, rate{};
    std::ranges::copy(moment.channels.first(Omega2 + 1), x.begin());
    DoublePendulum::derivative<double>(p, {}, moment.time, x, rate);

    const auto onArm = [&](std::size_t arm, const PointMotion& joint, double distance) {
        return joint.along(distance, x[Theta1 + arm], x[Omega1 + arm], rate[Omega1 + arm]);
    };
    const PointMotion elbow = onArm(0, {}, p.l1);
    const std::array joints{PointMotion{}, elbow, onArm(1, elbow, p.l2)};

    std::vector<AppliedVector> velocities, forces;
    Point fromBelow; // the lower arm's force on the upper
    for (const std::size_t arm : {1, 0}) {
        const auto [mass, distance, radius] = arms[arm];
        const PointMotion centre = onArm(arm, joints[arm], distance);
        const PointMotion& end = joints[arm + 1];
        const Point weight{0, -mass * moment.conditions.values["g"]};
        const Point air = -p.damping * mass * centre.velocity;
        const Point hand = p.pull && p.pull->handle == arm
                               ? p.handStiffness * (p.pull->target - end.place) - p.handDamping * end.velocity
                               : Point{};
        const Point net = mass * centre.acceleration;
        const Point fromAbove = net - weight - air - hand - fromBelow;
        // A massless rod passes the joint's force on to its bob.
        const Point held = radius > 0 ? centre.place : joints[arm].place;
        velocities.push_back({VelocityArrows, Ink::Fifth, centre.place, centre.velocity, radius, 3});
        forces.insert(forces.end(), {{WeightArrows, Ink::Third, centre.place, weight, radius},
                                     {JointArrows, Ink::Fourth, held, fromAbove, radius},
                                     {JointArrows, Ink::Fourth, end.place, fromBelow, radius},
                                     {AirArrows, Ink::Water, centre.place, air, radius},
                                     {HandArrows, Ink::Work, end.place, hand, radius},
                                     {NetArrows, Ink::Strong, centre.place, net, radius, 1.5}});
        fromBelow = -1 * fromAbove;
    }
    const double reach = p.l1 + p.l2;
    drawArrows(picture, velocities, 0.07 * std::sqrt(reach), 0.5 * reach);
    drawArrows(picture, forces, 0.13 * reach / (9.81 * std::max(arms[0].mass, arms[1].mass)), 0.5 * reach);
}

} // namespace chaoslab::pendulum
