#include "core/model/study_aids.hpp"
#include "core/systems/double_pendulum/double_pendulum.hpp"

namespace chaoslab {
namespace pendulum {
namespace {

bool isLossless(const Values& values) {
    return values["damping"] == 0 && values["friction1"] == 0 && values["friction2"] == 0;
}

std::optional<Text> lossesOf(const Values& values) {
    if (isLossless(values)) {
        return std::nullopt;
    }
    return Text::tr("A family of orbits at one energy needs a pendulum without losses: set damping, "
                    "friction1 and friction2 to 0.");
}

Range energies(const Values& values) {
    // The determinant over the trace is below the least moment of inertia, so no rate can pass `fastest`.
    constexpr double fastest = 1e3; // rad/s
    const auto p = DoublePendulum::parameters({values});
    return {0, (p.A * p.B - p.C * p.C) / (p.A + p.B) * fastest * fastest / 2};
}

/// Short of what the first flip needs: there islands and a chaotic sea share the section.
double mixedEnergy(const Values& values) {
    const auto p = DoublePendulum::parameters({values});
    const double firstFlip = 2 * std::min(p.G1, p.G2);
    const double energy = firstFlip > 0 ? 0.6 * firstFlip : p.A + p.B;
    const double perUnit = std::pow(10.0, std::max(0.0, 1 - std::floor(std::log10(energy))));
    return std::round(energy * perUnit) / perUnit;
}

/// The widest angle to which this energy lifts an arm whose potential is `weight` × (1 − cos θ).
double reachOf(double weight, double energy) {
    return energy >= 2 * weight ? pi : 2 * std::asin(std::sqrt(energy / (2 * weight)));
}

double potentialOf(double weight, double angle) {
    return 2 * weight * std::pow(std::sin(angle / 2), 2);
}

/// `share` goes once round all the ways of splitting the kinetic energy between the arms.
Values stateWith(const DoublePendulum::Parameters<double>& p, double theta1, double theta2, double kinetic,
                 double share) {
    // Twice the kinetic energy is (A − c²/B) ω₁² + B (ω₂ + c ω₁/B)², where c = C cos δ.
    const double coupling = p.C * std::cos(theta1 - theta2);
    const double split = 2 * pi * share;
    const double omega1 = std::cos(split) * std::sqrt(2 * kinetic / (p.A - coupling * coupling / p.B));
    const double omega2 = std::sin(split) * std::sqrt(2 * kinetic / p.B) - coupling * omega1 / p.B;
    return {{"theta1", theta1}, {"theta2", theta2}, {"omega1", omega1}, {"omega2", omega2}};
}

/// `place` gives each angle as a share of its reach, and how the rest of the energy is split between the
/// arms.
Values startAtEnergy(const Values& values, double energy, std::array<double, 3> place) {
    const auto p = DoublePendulum::parameters({values});
    double left = energy;
    const auto lifted = [&](double weight, double share) {
        const double angle = (2 * share - 1) * reachOf(weight, left);
        left = std::max(0.0, left - potentialOf(weight, angle));
        return angle;
    };
    const double theta1 = lifted(p.G1, place[0]);
    const double theta2 = lifted(p.G2, place[1]);
    return stateWith(p, theta1, theta2, left, place[2]);
}

/// By rejection. Within the energy's reach, angles have the density √(AB − c²), and every split is as likely.
Values randomStart(const Values& values, double energy, const RandomShare& random) {
    if (!(energy > 0)) {
        throw InputError(Text::tr("no state with this energy was found"));
    }
    const auto p = DoublePendulum::parameters({values});
    const double reach1 = reachOf(p.G1, energy), reach2 = reachOf(p.G2, energy);
    const auto densityAt = [&](double delta) {
        return std::sqrt(p.A * p.B - std::pow(p.C * std::cos(delta), 2));
    };
    const double densest = densityAt(std::min(reach1 + reach2, pi / 2));
    while (true) {
        const double theta1 = (2 * random() - 1) * reach1;
        const double theta2 = (2 * random() - 1) * reach2;
        const double kinetic = energy - potentialOf(p.G1, theta1) - potentialOf(p.G2, theta2);
        if (kinetic >= 0 && !(random() * densest > densityAt(theta1 - theta2))) {
            return stateWith(p, theta1, theta2, kinetic, random());
        }
    }
}

std::vector<ReadyStudy> ready(const Values& values) {
    const auto angles = [](int count) {
        const double reach = fromDegrees(179);
        return std::vector<Variation>{{"theta1", -reach, reach, count}, {"theta2", -reach, reach, count}};
    };
    const SectionStudy own{.channel = "theta1", .columns = {"theta2", "p2"}};
    SectionStudy family = own;
    family.energy = mixedEnergy(values);
    family.orbits = 30;
    Study masses{SweepStudy{.vary = {{"theta1", fromDegrees(5), fromDegrees(150), 30}},
                            .measure = {MeasureKind::Lyapunov},
                            .links = {"theta2 = theta1"}},
                 0, 1000};
    masses.each = {"m2", {values["m1"] / 4, values["m1"], 4 * values["m1"]}};
    const double mixed = mixedEnergy(values);
    const SweepStudy surfaces{.vary = {{"energy", mixed / 4, 3 * mixed, 12}},
                              .measure = {MeasureKind::ChaoticFraction},
                              .starts = 48};
    // Released high enough to be chaotic, whatever the present start.
    const SweepStudy twins{.vary = {{"spread", 1e-10, 1e-3, 36, true}},
                           .measure = {MeasureKind::PartingTime},
                           .links = {"theta1 = 120deg", "theta2 = 170deg"},
                           .fit = SweepFit::Line};
    std::vector<ReadyStudy> studies{
        {Text::tr("Flip map").str(),
         {SweepStudy{angles(192), {MeasureKind::FlipTime}}, 0, 10},
         Text::tr("Which starts flip an arm over, and how soon?").str()},
        {Text::tr("Exponent map").str(),
         {SweepStudy{angles(48), {MeasureKind::Lyapunov}}, 100, 800},
         Text::tr("Which starts are chaotic?").str()},
        {Text::tr("Exponent against the upper angle").str(),
         {SweepStudy{{{"theta1", 0, fromDegrees(179), 180}}, {MeasureKind::Lyapunov}}, 0, 1000},
         Text::tr("From what height does it turn chaotic?").str()},
        {Text::tr("Onset of chaos").str(), masses,
         Text::tr("Where does it become chaotic, for three mass ratios?").str()},
        {Text::tr("Chaotic fraction").str(),
         {surfaces, 0, 500},
         Text::tr("How many of the starts at each energy are chaotic?").str()},
        {Text::tr("Lyapunov spectrum").str(), {LyapunovStudy{}, 0, 1000}},
        {Text::tr("Poincaré section at one energy").str(),
         {family, 0, 1000},
         Text::tr("Can order and chaos share one energy?").str()},
        {Text::tr("Poincaré section of this orbit").str(), {own, 0, 5000}},
        {Text::tr("Power spectrum").str(), {SpectrumStudy{"omega2"}, 0, 300}},
        {Text::tr("Return map").str(), {ReturnMapStudy{"y2"}, 0, 2000}}};
    studies.push_back({Text::tr("Parting time of twins").str(),
                       {twins, 0, 200},
                       Text::tr("How much longer does a more exact start predict?").str()});
    // With losses all chaos ends, so the questions about it are put to the same pendulum without them.
    for (ReadyStudy& each : studies) {
        auto* sweep = std::get_if<SweepStudy>(&each.study.what);
        for (const std::string id : {"damping", "friction1", "friction2"}) {
            if (sweep && sweep->measure.kind != MeasureKind::FlipTime && values[id] != 0) {
                sweep->links.push_back(id + " = 0");
            }
        }
    }
    return studies;
}

} // namespace
} // namespace pendulum

bool DoublePendulum::mayFlip(const Parameters<double>& p, std::span<const double> x) {
    // An arm that stands upright has the potential 2G by itself, and losses only ever take energy away.
    return std::max(std::abs(x[Theta1]), std::abs(x[Theta2])) > pi ||
           energy(p, 0, x).total() >= 2 * std::min(p.G1, p.G2);
}

StudyAids doublePendulumAids() {
    return {
        .ready = pendulum::ready,
        .sectionAxes = {{"theta2", "p2"}, {"theta1", "p1"}},
        .energySurface = EnergySurface{pendulum::lossesOf,
                                       pendulum::energies,
                                       pendulum::mixedEnergy,
                                       pendulum::startAtEnergy,
                                       pendulum::randomStart,
                                       {"omega1", "omega2"}},
        .isLossless = pendulum::isLossless,
        .mirror = Mirror{{"theta1", "theta2", "omega1", "omega2"},
                         {"y1", "y2", "rel_y", "kinetic", "potential", "energy", "heat"}},
    };
}

} // namespace chaoslab
