#include "core/math/instruction_set.hpp"
#include "core/run/simulation.hpp"
#include "tests/bench/timed_sweep.hpp"
#include "tests/support/closeness.hpp"

#include <QElapsedTimer>

#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>

namespace chaoslab::bench {
namespace {

QString timesOurs(const Result& peer, const Result& ours) {
    return number(peer.milliseconds / ours.milliseconds, "× ours");
}

/// The peer: Odeint's RK4, on equations cut down to the default pendulum. `read` gives a cell's result from
/// `step()`, which returns θ₁ and θ₂ after each next step.
template <class Read>
Table plainPendulums(const SweepGrid& grid, double dt, const Read& read) {
    using State = std::array<double, 4>;
    const auto rates = [](const State& x, State& rate, double /*time*/) {
        const double sin1 = std::sin(x[0]), cos1 = std::cos(x[0]), sin2 = std::sin(x[1]),
                     cos2 = std::cos(x[1]);
        const double s = sin1 * cos2 - cos1 * sin2, c = cos1 * cos2 + sin1 * sin2;
        const double torque1 = -2 * 9.81 * sin1 - s * x[3] * x[3], torque2 = s * x[2] * x[2] - 9.81 * sin2;
        const double alpha1 = (torque1 - c * torque2) / (1 + s * s);
        rate = {x[2], x[3], alpha1, torque2 - c * alpha1};
    };
    boost::numeric::odeint::runge_kutta4<State> stepper;
    Table table;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        State x{grid.valueOf(0, cell), grid.valueOf(1, cell), 0, 0};
        table.push_back({x[0], read([&] {
                             stepper.do_step(rates, x, 0.0, dt);
                             return std::pair(x[0], x[1]);
                         })});
    }
    return table;
}

void raceSteps() {
    constexpr int steps = 2000;
    // Too gentle to flip, and lopsided: every cell takes every step.
    const std::vector<Variation> starts{{"theta1", 0.1, 0.7, 48}, {"theta2", -0.3, 0.8, 48}};
    TimedSweep flips("double-pendulum", {starts, {MeasureKind::FlipTime}}, 0, 10);
    TimedSweep finals("double-pendulum", {starts, {MeasureKind::Final, "theta1"}}, 0, 10);
    flips.study.dt = finals.study.dt = 10.0 / steps;
    TimedSweep damped = finals;
    damped.study.values.set("damping", 0.01);
    const auto [quick, full, lossy, peer] = inTurn(flips, finals, damped, [&] {
        return plainPendulums(finals.grid(), finals.dt, [](const auto& step) {
            for (int taken = 1; taken < steps; ++taken) {
                step();
            }
            return step().first;
        });
    });
    double difference = 0;
    for (std::size_t cell = 0; cell < peer.table.size(); ++cell) {
        difference = test::largerError(difference, std::abs(full.table[cell].y - peer.table[cell].y));
    }
    const auto rate = [](const Result& result) {
        return number(static_cast<double>(result.table.size()) * steps / result.milliseconds / 1e3, "M/s");
    };
    report("RK4 pendulum steps: Odeint", rate(peer));
    const auto timesOdeint = [slow = peer.milliseconds](const Result& result) {
        return number(slow / result.milliseconds, "× Odeint");
    };
    report(QString("in %1 lanes, no shortcuts").arg(idOf(instructionSet()).data()), rate(full),
           timesOdeint(full) + QString::asprintf("; ends within %.0e of it", difference));
    report("as a flip map takes them", rate(quick), timesOdeint(quick));
    report("with losses and their heat, which Odeint is spared", rate(lossy), timesOdeint(lossy));
}

/// The centres of count² cells that cover all angles.
TimedSweep flipMap(int count) {
    const double edge = pi * (count - 1) / count;
    return {"double-pendulum",
            {{{"theta1", -edge, edge, count}, {"theta2", -edge, edge, count}}, {MeasureKind::FlipTime}},
            0,
            10};
}

void raceFlipMap() {
    constexpr double dt = 0.005;
    TimedSweep map = flipMap(128), tight = map, larger = flipMap(405);
    tight.study.method = tight.run.system->methods.back();
    TimedSweep lopsided = map; // by the last bit, so that every cell is computed
    double& end = std::get<SweepStudy>(lopsided.study.what).vary.front().to;
    end = std::nextafter(end, 0.0);
    const Table truth = tight();
    const auto accuracy = [&](const Result& result) {
        int right = 0;
        for (std::size_t cell = 0; cell < truth.size(); ++cell) {
            const double found = result.table[cell].y;
            right +=
                std::abs(found - truth[cell].y) <= 0.025 || (std::isnan(found) && std::isnan(truth[cell].y))
                    ? 1
                    : 0;
        }
        return QString::asprintf("%.2f%% within 0.025 s", 100.0 * right / static_cast<double>(truth.size()));
    };
    const auto [ours, whole, tenfold, peer] = inTurn(map, lopsided, larger, [&] {
        return plainPendulums(map.grid(), dt, [&](const auto& step) {
            for (int taken = 1; taken * dt <= 10; ++taken) {
                if (const auto [upper, lower] = step(); std::abs(upper) > pi || std::abs(lower) > pi) {
                    return (taken - 0.5) * dt;
                }
            }
            return missing;
        });
    });
    report(QString("a flip map of 128² cells and 10 s, at dt %1").arg(map.dt),
           number(ours.milliseconds, "ms"), accuracy(ours));
    report("a plain Odeint loop at dt 0.005", number(peer.milliseconds, "ms"),
           accuracy(peer) + "; " + timesOurs(peer, ours));
    report("the same map with no symmetry", number(whole.milliseconds, "ms"),
           accuracy(whole) + "; " + number(peer.milliseconds / whole.milliseconds, "× Odeint"));
    report("ten times the cells", number(tenfold.milliseconds, "ms"),
           number(tenfold.milliseconds / ours.milliseconds, "× as long"));
}

/// The peer: Odeint's RK4, with each peak from a parabola through three steps.
Table plainBifurcations(const TimedSweep& sweep) {
    using State = std::array<double, 3>;
    boost::numeric::odeint::runge_kutta4<State> stepper;
    const SweepGrid grid = sweep.grid();
    const auto first = std::llround(sweep.study.transient / sweep.dt);
    const auto last = first + std::llround(sweep.study.duration / sweep.dt);
    Table table;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        const double rho = grid.valueOf(0, cell);
        const auto rates = [rho](const State& x, State& rate, double /*time*/) {
            rate = {10 * (x[1] - x[0]), x[0] * (rho - x[2]) - x[1], x[0] * x[1] - 8.0 / 3 * x[2]};
        };
        State x{5, 5, 5};
        double before = x[2];
        for (std::int64_t step = 0; step <= last; ++step) {
            const double middle = x[2];
            stepper.do_step(rates, x, 0.0, sweep.dt);
            if (step >= first && middle > before && middle >= x[2]) {
                table.push_back(
                    {rho, middle + (x[2] - before) * (x[2] - before) / (8 * (2 * middle - before - x[2]))});
            }
            before = middle;
        }
    }
    return table;
}

TimedSweep bifurcations(double from, double to, int count) {
    return {"lorenz", {{{"rho", from, to, count}}, {MeasureKind::Peaks, "z"}}, 30, 30};
}

void raceBifurcations() {
    TimedSweep diagram = bifurcations(20, 250, 2000);
    const auto [ours, peer] = inTurn(diagram, [&] { return plainBifurcations(diagram); });

    // Chaos allows no comparison peak by peak, so accuracy is judged where the motion is periodic.
    TimedSweep periodic = bifurcations(240, 250, 11), tight = periodic;
    periodic.study.dt = diagram.dt;
    tight.study.method = tight.run.system->methods.back();
    const Table truth = tight();
    const auto accuracy = [&](const Table& found) {
        double worst = 0;
        for (const Point& peak : found) {
            double nearest = infinity;
            for (const Point& known : truth) {
                nearest = known.x == peak.x ? std::min(nearest, std::abs(known.y - peak.y)) : nearest;
            }
            worst = std::max(worst, nearest);
        }
        return QString::asprintf("periodic peaks within %.1e", worst);
    };
    report(QString("Lorenz's peaks for 2,000 values of ρ, at dt %1").arg(diagram.dt),
           number(ours.milliseconds, "ms"), accuracy(periodic()));
    report("a plain Odeint loop at the same dt", number(peer.milliseconds, "ms"),
           accuracy(plainBifurcations(periodic)) + "; " + timesOurs(peer, ours));
}

/// The peer is the whole wheel with a twin, which a named method asks for.
void raceWheelMap() {
    const auto mapOf = [](int side) {
        return TimedSweep(
            "water-wheel",
            {{{"inflow", 0.01, 0.2, side}, {"friction", 0.02, 0.5, side}}, {MeasureKind::Lyapunov}}, 100,
            300);
    };
    TimedSweep map = mapOf(32), coarse = mapOf(12), plain = coarse, manyBuckets = coarse;
    plain.study.method = plain.run.system->methods.back();
    manyBuckets.study.values.set("buckets", 64);
    const auto [ours, few, peer, many] = inTurn(map, coarse, plain, manyBuckets);
    std::vector<double> regular; // chaotic cells scatter by themselves
    for (std::size_t cell = 0; cell < peer.table.size(); ++cell) {
        if (peer.table[cell].y < 0.02) {
            regular.push_back(std::abs(few.table[cell].y - peer.table[cell].y));
        }
    }
    std::ranges::sort(regular);
    report("the wheel's exponents in 32² cells over 400 s", number(ours.milliseconds, "ms"));
    report("in 12² cells", number(few.milliseconds, "ms"),
           "with 64 buckets: " + number(many.milliseconds / few.milliseconds, "× as long"));
    report(
        "the same by the whole wheel and a twin", number(peer.milliseconds, "ms"),
        QString::asprintf("regular cells differ by %.0e /s in the median; ", regular.at(regular.size() / 2)) +
            timesOurs(peer, few));
}

void timeCopies(const QString& source) {
    const auto secondOf = [run = loadSource(source).run](double copies, bool fast) {
        return [many = Run{run.system, run.values.with({{"copies", copies}, {fastCopiesId, fast ? 1 : 0}})}] {
            Simulation simulation(many);
            std::vector<double> rows;
            for (int frame = 1; frame <= 60; ++frame) {
                simulation.advanceTo(frame / 60.0);
                simulation.observe(rows);
            }
            return Table{};
        };
    };
    const auto [fast, tenfold, plain] =
        inTurn(secondOf(1e4, true), secondOf(1e5, true), secondOf(1e4, false));
    report(source + ": 60 frames of 10,000 fast copies, unpainted", number(fast.milliseconds, "ms"),
           "ten times as many: " + number(tenfold.milliseconds / fast.milliseconds, "×") +
               "; plain copies: " + timesOurs(plain, fast));
}

} // namespace

void benchSweeps() {
    raceSteps();
    raceFlipMap();
    raceBifurcations();
    raceWheelMap();
    timeCopies("double-pendulum");
    timeCopies("lorenz");
}

void benchThreads() {
    for (auto [what, sweep] : {std::pair{"a flip map of 405² cells", flipMap(405)},
                               {"Lorenz's peaks", bifurcations(20, 250, 4000)}}) {
        std::array<double, 2> best{infinity, infinity};
        for (unsigned round = 0; round < 10; ++round) {
            QElapsedTimer wall;
            wall.start();
            sweep(1 + round % 2);
            best[round % 2] = std::min(best[round % 2], static_cast<double>(wall.nsecsElapsed()) / 1e6);
        }
        report(QString(what) + " on two threads, by the clock", number(best[1], "ms"),
               number(best[0] / best[1], "× as fast as one"));
    }
}

} // namespace chaoslab::bench
