#include "core/io/sources.hpp"
#include "core/math/instruction_set.hpp"
#include "core/run/simulation.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/closeness.hpp"

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wuninitialized" // Odeint copies a new stepper's scratch space
#endif

#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

namespace chaoslab::bench {
namespace {

/// θ₁, θ₂, ω₁ and ω₂ of the default double pendulum.
using Swing = std::array<double, 4>;
using Watcher = std::function<void(const Swing&)>;

/// Integrates for `swingTime`. If there is a watcher, it sees states all along the way.
using Integrator = std::function<void(double tolerance, const Watcher& watch)>;

constexpr double swingTime = 1000;
constexpr double gravity = 9.81;
constexpr Swing firstSwing{fromDegrees(120), fromDegrees(-10), 0, 0};

/// In units of 3 m g l.
long double energyOf(const Swing& x) {
    const long double a = x[0], b = x[1], u = x[2], v = x[3];
    return (u * u + v * v / 2 + u * v * std::cos(a - b) - gravity * (2 * std::cos(a) + std::cos(b))) /
           (3.0L * gravity);
}

Run runOf(const QString& source, Method method, double tolerance) {
    return withValues(loadSource(source), {{"method", static_cast<int>(method)}, {"tolerance", tolerance}})
        .run;
}

/// Through the same Trajectory as the window, with friction, heat and work in the equations.
Integrator ourIntegrator() {
    const Run run = runOf("double-pendulum", Method::Taylor, 1e-12);
    return [run, width = run.describe().channels.size() - 1](double tolerance, const Watcher& watch) {
        const auto trajectory = run.system->start(run.values.with({{"tolerance", tolerance}}));
        std::vector<double> channels(width);
        for (int sample = 0; watch && sample < swingTime * 100; ++sample) {
            trajectory->advanceTo(sample / 100.0, {});
            trajectory->observe(channels);
            watch({channels[0], channels[1], channels[2], channels[3]});
        }
        trajectory->advanceTo(swingTime, {});
    };
}

/// The peer gets equations cut down to these very values, and wrapped angles.
void integrateByFehlberg(double tolerance, const Watcher& watch) {
    namespace odeint = boost::numeric::odeint;
    const auto rates = [](const Swing& x, Swing& rate, double /*time*/) {
        const double sin1 = std::sin(x[0]), cos1 = std::cos(x[0]), sin2 = std::sin(x[1]),
                     cos2 = std::cos(x[1]);
        const double s = sin1 * cos2 - cos1 * sin2, c = cos1 * cos2 + sin1 * sin2;
        const double torque1 = -2 * gravity * sin1 - s * x[3] * x[3];
        const double torque2 = s * x[2] * x[2] - gravity * sin2;
        const double alpha1 = (torque1 - c * torque2) / (1 + s * s);
        rate = {x[2], x[3], alpha1, torque2 - c * alpha1};
    };
    auto stepper = odeint::make_controlled<odeint::runge_kutta_fehlberg78<Swing>>(tolerance, tolerance);
    Swing x = firstSwing;
    for (double time = 0, dt = 1e-3; time < swingTime;) {
        stepper.try_step(rates, x, time, dt);
        for (double& angle : std::span(x).first(2)) {
            angle = std::abs(angle) > pi ? wrappedAngle(angle) : angle;
        }
        if (watch) {
            watch(x);
        }
    }
}

struct Entrant {
    /// Takes the loosest tolerance that keeps the energy within `goal`, or else the tightest.
    Entrant(Integrator integrator, double goal) : integrate(std::move(integrator)) {
        for (int thirds = 21; thirds <= 51 && !(error <= goal); ++thirds) {
            tolerance = std::pow(10, -thirds / 3.0);
            error = 0;
            integrate(tolerance, [this, start = energyOf(firstSwing)](const Swing& x) {
                error = test::largerError(error, static_cast<double>(std::abs(energyOf(x) - start)));
            });
        }
    }

    void timeOnce() {
        milliseconds = std::min(milliseconds, cpuMilliseconds([this] { integrate(tolerance, {}); }));
    }

    [[nodiscard]] QString accuracy() const {
        return QString::asprintf("energy error %.1e at tolerance %.1e", error, tolerance);
    }

    Integrator integrate;
    double tolerance = 0;
    double error = infinity;
    double milliseconds = infinity;
};

void raceForEnergyError(double goal) {
    Entrant ours(ourIntegrator(), goal);
    Entrant peer(integrateByFehlberg, goal);
    for (int round = 0; round < 9; ++round) {
        ours.timeOnce();
        peer.timeOnce();
    }
    report(
        QString("a pendulum for 1000 s within %1: taylor, %2").arg(goal).arg(idOf(instructionSet()).data()),
        number(ours.milliseconds, "ms"), ours.accuracy());
    report("Odeint's fehlberg78", number(peer.milliseconds, "ms"),
           peer.accuracy() + "; " + number(peer.milliseconds / ours.milliseconds, "× ours"));
}

double costOfRun(const Run& run, double duration) {
    return bestOf(3, [&] { return cpuMilliseconds([&] { Simulation(run).advanceTo(duration); }); });
}

} // namespace

void benchSolver() {
    raceForEnergyError(1e-9);
    raceForEnergyError(1e-13);
    for (const QString source : {"double-pendulum", "driven-pendulum", "lorenz", "water-wheel"}) {
        const Run run = runOf(source, Method::Taylor, 1e-12);
        const double cost = costOfRun(run, 1000);
        report(source + " for 1000 s, as it comes", number(cost, "ms"),
               "ten times as long: " + number(costOfRun(run, 10'000) / cost, "×") + "; by dopri5: " +
                   number(costOfRun(runOf(source, Method::Dopri5, 1e-12), 1000) / cost, "×"));
    }
}

} // namespace chaoslab::bench
