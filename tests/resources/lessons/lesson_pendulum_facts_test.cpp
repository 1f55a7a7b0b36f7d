#include "tests/resources/lessons/lesson_reader.hpp"

// Every number in the lessons on the double pendulum, in the order in which each step states them.

namespace chaoslab::test {

class LessonPendulumFactsTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;
    static constexpr double apart = 0.1; ///< m, at which two bobs count as parted

    static Trace bobGap(const LessonReader& lesson) { return lesson.gap({"x2", "y2"}); }
    static double modePeriod(double sign) { return 2 * pi / std::sqrt((2 + sign * std::sqrt(2)) * g); }

    /// The share of a spectrum's power within 0.02 Hz of a frequency.
    static double shareNear(const std::vector<std::vector<double>>& spectrum, double frequency) {
        double near = 0, all = 0;
        for (const auto& row : spectrum) {
            near += std::abs(row[0] - frequency) < 0.02 ? row[1] : 0;
            all += row[1];
        }
        return near / all;
    }

private slots:
    void butterflyEffect() {
        LessonReader l("butterfly-effect");
        QCOMPARE(bobGap(l).most(), 0.0);
        STEP_STATES(l, l.degrees("theta1"));

        const double slip = l.degrees("spread");
        QVERIFY(bobGap(l).values.front() < 0.002);
        STEP_STATES(l, l.degrees("theta1"), slip, 1e3 * bobGap(l).values.front(), 1e3 * bobGap(l).most());

        const double first = bobGap(l).firstAbove(apart);
        QVERIFY(bobGap(l).most() > 1);
        STEP_STATES(l, l.degrees("spread"), l.degrees("theta1"), 100 * apart, first);

        const double second = bobGap(l).firstAbove(apart);
        VERIFY_NEAR(slip / l.degrees("spread"), 1000, 1e-6);
        VERIFY_NEAR(1000 * first / 3600, 1.5, 0.1);
        QVERIFY(second < 2 * first);
        STEP_STATES(l, l.degrees("spread"), 1e3 * bobGap(l).values.front(), first, second);

        const double third = bobGap(l).firstAbove(apart);
        VERIFY_NEAR(slip / l.degrees("spread"), 1e6, 1e-3);
        VERIFY_NEAR(third - second, second - first, 0.1);
        const double gained = (third - first) / 2;
        STEP_STATES(l, 1e9 * bobGap(l).values.front(), first, second, third, gained,
                    gained / std::log2(1000));

        QVERIFY(l.at(6, "separation") < 0.1 && l.atPause("separation") > 1);
        STEP_STATES(l, l.value("copies"), l.degrees("spread"));

        QVERIFY(l.at(1, "separation") < 0.1 && l.atPause("separation") > 10);
        STEP_STATES(l, l.value("copies"));
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }

    void normalModes() {
        LessonReader l("normal-modes");
        const double slow = modePeriod(-1), fast = modePeriod(1), angle = l.degrees("theta1");
        VERIFY_NEAR(l.degrees("theta2"), std::sqrt(2) * angle, 1e-5);
        VERIFY_NEAR(l.trace("theta1").period(), slow, 0.005);
        STEP_STATES(l, angle, std::pow(l.degrees("theta2") / angle, 2), l.degrees("theta2"),
                    l.trace("theta1").period());

        VERIFY_NEAR(l.trace("theta1").period(), fast, 0.02);
        const double lower = std::pow(2 * pi / slow, 2) / g,
                     upper = std::pow(2 * pi / l.trace("theta1").period(), 2) / g;
        STEP_STATES(l, l.degrees("theta2"), l.trace("theta1").period(), (upper + lower) / 2,
                    std::pow((upper - lower) / 2, 2), slow / fast);

        QCOMPARE(l.value("theta2"), 0.0);
        STEP_STATES(l, angle, angle, l.degrees("theta1"));

        auto spectrum = l.rowsOf(l.study());
        const auto tallest = [&](double from, double to) {
            return std::ranges::max(
                spectrum, {}, [&](const auto& row) { return row[0] > from && row[0] < to ? row[1] : 0; })[0];
        };
        QVERIFY(shareNear(spectrum, tallest(0, 0.6)) + shareNear(spectrum, tallest(0.6, 9)) > 0.98);
        STEP_STATES(l, slow, fast, tallest(0, 0.6), tallest(0.6, 9), l.degrees("theta1"));

        QVERIFY(l.atPause("separation") < 0.01);
        STEP_STATES(l, l.degrees("theta1"), l.degrees("theta2"), l.value("copies"), l.degrees("spread"), slow,
                    l.trace("theta1").period());

        QVERIFY(l.atPause("separation") > 1);
        QVERIFY(l.trace("theta2").most() > pi || l.trace("theta2").least() < -pi);
        STEP_STATES(l, l.degrees("theta1"), l.degrees("theta2"), l.value("copies"));

        spectrum = l.rowsOf(l.study());
        QVERIFY(shareNear(spectrum, tallest(0, 9)) < 0.3);
        STEP_STATES(l);

        const auto exponents = l.rowsOf(l.study());
        const auto onset = std::ranges::find_if(exponents, [](const auto& row) { return row[1] > 0.02; });
        QVERIFY(onset != exponents.end() && exponents.back()[1] > 1);
        const double tens = toDegrees(onset->front()) / 10;
        STEP_STATES(l, 10 * std::floor(tens), 10 * std::ceil(tens));
        QVERIFY(l.isAtEnd());
    }

    void whereTheEnergyGoes() {
        LessonReader l("energy");
        const double held = g * 1 + g * 2;
        VERIFY_NEAR(l.atPause("energy"), held, 1e-8);
        STEP_STATES(l, l.value("m1"), l.value("l1"), l.at(0, "y1") + 1, l.at(0, "y2") + 2, l.value("g"), held,
                    l.atPause("kinetic"));
        STEP_STATES(l, l.atPause("y2"), -l.atPause("y1"));

        const double dt = 1e-4, t = l.pause();
        const double whip =
            std::hypot(l.at(t + dt, "x2") - l.at(t, "x2"), l.at(t + dt, "y2") - l.at(t, "y2")) / dt;
        VERIFY_NEAR(l.atPause("v"), whip, 0.01);
        STEP_STATES(l, l.value("m1"), l.value("m2"), l.at(0, "y2") + 2, std::sqrt(2 * g * 2), whip);

        QVERIFY(l.trace("theta2").most() < pi && l.trace("theta2").least() > -pi);
        STEP_STATES(l, l.degrees("theta1"), 2 * g * (1 - std::cos(l.value("theta1"))), 2 * l.value("l2"),
                    g * 2, l.atPause("energy"));

        const double damping = l.value("damping");
        VERIFY_NEAR(l.atPause("balance"), held, 1e-8);
        STEP_STATES(l, held, l.pause(), l.atPause("heat"));

        QCOMPARE(l.value("damping", 1), damping);
        VERIFY_NEAR(l.atPause("heat", 1), held, 0.05);
        STEP_STATES(l, l.value("damping") / damping, l.atPause("heat"));

        QCOMPARE(l.run().conditionsAt(l.pause()).values["l2"], l.value("l2") / 2);
        VERIFY_NEAR(l.at(l.run().edits.at(0).time, "theta2"), 0, 0.02);
        VERIFY_NEAR(l.atPause("balance"), l.at(0, "energy"), 1e-8);
        STEP_STATES(l, l.at(0, "energy"), l.atPause("energy"), l.atPause("work"));
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }

    void whyTheStepSizeMatters() {
        LessonReader l("step-size");
        const double omega = std::sqrt(l.value("spring") / l.value("mass")), energy = l.at(0, "energy");
        const auto eulerGrowth = [&](double dt, double time) {
            return std::pow(1 + omega * omega * dt * dt, time / dt);
        };
        VERIFY_NEAR(l.at(2 * pi / omega, "x"), l.value("x"), 1e-9);
        STEP_STATES(l, l.value("vy"), l.value("x") - l.value("spring_x"), 2 * pi / omega,
                    l.atPause("energy"));

        const double dt = l.value("dt");
        VERIFY_NEAR(l.atPause("energy") / energy, eulerGrowth(dt, l.pause()), 1e-9);
        STEP_STATES(l, dt, 100 * (eulerGrowth(dt, dt) - 1), l.pause() / dt, l.atPause("energy") / energy);

        VERIFY_NEAR(l.atPause("energy") / energy, eulerGrowth(dt / 10, l.pause()), 1e-9);
        STEP_STATES(l, l.value("dt"), l.pause(), 100 * (l.atPause("energy") / energy - 1));

        const Trace kept = l.trace("energy", 0, qRound(l.pause() / dt));
        STEP_STATES(l, l.value("dt"), 100 * largerError(kept.most() / energy - 1, 1 - kept.least() / energy));

        const double euler = l.atPause("energy", 1) / energy - 1, rk4 = 1 - l.atPause("energy") / energy;
        VERIFY_NEAR(euler, eulerGrowth(dt / 4, l.pause()) - 1, 1e-9);
        VERIFY_NEAR(rk4, l.pause() / dt * std::pow(omega * dt, 6) / 72, 1e-8);
        STEP_STATES(l, l.value("dt"), l.value("dt", 1), 100 * euler, 100 * rk4,
                    1e5 * std::round(euler / rk4 / 1e5));

        const auto drift = [&](std::size_t track) {
            const Trace trace = l.trace("energy", track);
            return largerError(trace.most() / trace.values[0] - 1, 1 - trace.least() / trace.values[0]);
        };
        const double coarse = drift(0);
        QVERIFY(drift(1) < coarse && bobGap(l).most() > 1);
        STEP_STATES(l, l.value("dt"), l.value("dt", 1), std::ceil(1e4 * coarse) / 100,
                    bobGap(l).firstAbove(apart), 100 * apart);

        QVERIFY(drift(0) < coarse / 1e4 && bobGap(l).most() > 1);
        STEP_STATES(l, l.value("dt"), l.value("dt", 1), bobGap(l).firstAbove(apart));
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonPendulumFactsTest)

} // namespace chaoslab::test

#include "lesson_pendulum_facts_test.moc"
