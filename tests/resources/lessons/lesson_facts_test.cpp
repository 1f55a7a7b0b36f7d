#include "tests/resources/lessons/lesson_reader.hpp"

// Every number in the lessons on the wheel, the ball and the driven pendulum, in the order in which each step
// states them.

namespace chaoslab::test {

class LessonFactsTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;
    static constexpr double degree = pi / 180;

    /// The Lorenz system of a sprayed wheel, from docs/systems/water-wheel.md.
    struct Twin {
        double sigma, rho, steadyRate;

        Twin(const Values& v, double Q) {
            const double R = v["radius"], K = v["leak"], D = v["friction"] + Q * R * R;
            sigma = D / (K * v["inertia"] + Q * R * R);
            rho = g * R * Q / 2 / (K * K * D);
            steadyRate = K * std::sqrt(rho - 1);
        }
        explicit Twin(const LessonReader& lesson) : Twin(lesson.run().values, lesson.value("inflow")) {}

        [[nodiscard]] bool turnsSteadily() const { return rho * (sigma - 2) < sigma * (sigma + 4); }
    };

    /// Where `isBeyond` becomes true, on the way from `from` to `to`.
    static double threshold(double from, double to, int halvings,
                            const std::function<bool(double)>& isBeyond) {
        for (int i = 0; i < halvings; ++i) {
            const double middle = (from + to) / 2;
            (isBeyond(middle) ? to : from) = middle;
        }
        return (from + to) / 2;
    }

    /// Where the lesson's sweep stops repeating after `points` points.
    static double fork(const LessonReader& lesson, std::size_t points, double from, double to,
                       double transient) {
        return threshold(from, to, 7, [&](double value) {
            Study study = lesson.study();
            Variation& variation = std::get<SweepStudy>(study.what).vary.at(0);
            variation = {variation.key, value, value, 1};
            study.transient = transient;
            const auto rows = lesson.rowsOf(study);
            double change = 0;
            for (std::size_t i = points; i < rows.size(); ++i) {
                change = largerError(change, std::abs(rows[i][1] - rows[i - points][1]));
            }
            return change > 1e-4 * std::abs(rows.at(0)[1]);
        });
    }

    /// A channel of the second scene, on the main run's clock and at the times of `LessonReader::trace`.
    static Trace besideTrace(const LessonReader& lesson, const char* channel) {
        Trace trace;
        Probe probe(lesson.companion());
        for (int i = 0; i <= 1000; ++i) {
            trace.times.push_back(lesson.pause() * i / 1000);
            trace.values.push_back(probe.at(trace.times.back() * lesson.step().setUp->beside->rate)[channel]);
        }
        return trace;
    }

private slots:
    void openingTheTap() {
        LessonReader l("opening-the-tap");
        const auto grams = [&] { return 1000 * l.value("inflow"); };
        const double push = l.value("omega");
        QVERIFY(std::abs(l.atPause("omega")) < push / 100);
        VERIFY_NEAR(l.at(0, "lorenz_rho"), Twin(l).rho, 1e-12);
        STEP_STATES(l, grams(), Twin(l).rho, 1);

        const double stream = grams(), rate = Twin(l).steadyRate;
        VERIFY_NEAR(l.atPause("omega"), rate, 0.005);
        STEP_STATES(l, grams(), Twin(l).rho, rate / degree);

        VERIFY_NEAR(l.atPause("omega", 1), rate, 0.005);
        STEP_STATES(l, -push / l.value("omega"), -l.atPause("omega") / degree);

        VERIFY_NEAR(l.atPause("omega"), Twin(l).steadyRate, 0.005);
        QCOMPARE(grams(), 3 * stream);
        VERIFY_NEAR(Twin(l).steadyRate / rate, 2, 0.05);
        STEP_STATES(l, grams(), Twin(l).rho, Twin(l).steadyRate / degree);

        const double open = grams();
        const double unsteady =
            threshold(0.03, 0.1, 20, [&](double Q) { return !Twin(l.run().values, Q).turnsSteadily(); });
        STEP_STATES(l, grams(), Twin(l).rho, 1000 * unsteady, l.atPause("reversals"), l.pause());
        STEP_STATES(l, l.degrees("omega"), l.value("omega", 1) / degree, l.gap({"omega"}).firstAbove(push));

        QVERIFY(Twin(l).turnsSteadily());
        QCOMPARE(grams(), 10 * open);
        VERIFY_NEAR(l.atPause("omega"), Twin(l).steadyRate, 0.05);
        const double flood = l.value("inflow");
        STEP_STATES(l, grams(), Twin(l).rho, Twin(l).steadyRate / degree);

        const Trace rocking = l.trace("omega");
        const std::vector<double> turns = rocking.zeros();
        QVERIFY(turns.size() > 8 && l.value("inflow") < flood);
        VERIFY_NEAR(turns.rbegin()[0] - turns.rbegin()[2], turns.rbegin()[2] - turns.rbegin()[4], 0.1);
        double cloudEnds = 0;
        const auto peaks = l.rowsOf(l.study());
        for (std::size_t i = 1; i < peaks.size(); ++i) {
            if (peaks[i][0] == peaks[i - 1][0] && std::abs(peaks[i][1] - peaks[i - 1][1]) > 0.5) {
                cloudEnds = peaks[i][0];
            }
        }
        STEP_STATES(l, l.value("inflow"), cloudEnds);
        QVERIFY(l.isAtEnd());
    }

    void theWheelIsTheLorenzSystem() {
        LessonReader l("wheel-is-lorenz");
        STEP_STATES(l, l.value("buckets"));

        QVERIFY(l.gap({"omega"}).most() < 1e-4);
        STEP_STATES(l, l.value("buckets"), l.value("buckets", 1));

        const Twin twin(l);
        const Trace wheel = l.trace("lorenz_x");
        const double unit = 1 / l.value("leak");
        STEP_STATES(l, unit, l.pause(), l.pause() / unit, l.atPause("reversals"), wheel.last(), twin.sigma,
                    twin.rho);

        const Run equations = l.companion();
        const Trace lorenz = besideTrace(l, "x");
        QVERIFY(l.trace("lorenz_x").values == wheel.values);
        for (const char* channel : {"x", "y", "z"}) {
            const Trace its = besideTrace(l, channel);
            const Trace wheels = l.trace((std::string("lorenz_") + channel).c_str());
            for (std::size_t i = 0; i < its.values.size(); ++i) {
                VERIFY_NEAR(its.values[i], wheels.values[i], 5e-3);
            }
        }
        VERIFY_NEAR(equations.values["sigma"], twin.sigma, 1e-12);
        VERIFY_NEAR(equations.values["rho"], twin.rho, 1e-12);
        QVERIFY(lorenz.last() * l.atPause("omega") > 0);
        QCOMPARE(double(lorenz.zeros().size()), l.atPause("reversals"));
        VERIFY_CONTAINS(QString::fromStdString(equations.system->equations),
                        QString("dashed line (%1,").arg(wheel.last(), 0, 'f', 2));
        STEP_STATES(l, equations.values["beta"], l.atPause("reversals"), lorenz.last());

        Values nearly = l.companion().values;
        const double rho = nearly["rho"];
        nearly.set("rho", equations.values["rho"]);
        QVERIFY(nearly == equations.values);
        const Trace astray = besideTrace(l, "x");
        const std::vector<double> changes = astray.zeros(), reversals = l.trace("omega").zeros();
        VERIFY_NEAR(changes.at(0), reversals.at(0), 0.5);
        QVERIFY(reversals.at(1) > changes.at(1) + unit);
        QVERIFY(astray.last() < -1 && l.atPause("lorenz_x") > 1);
        STEP_STATES(l, 100 * (rho / Twin(l).rho - 1), rho, Twin(l).rho, changes.at(1));

        QVERIFY(l.value("rho") > 470.0 / 19 && !l.trace("x").zeros().empty());
        STEP_STATES(l, l.value("sigma"), l.value("rho"), 3 * l.value("beta"), 8 / l.value("beta"));

        QVERIFY(l.rowsOf(l.study()).size() > 200);
        STEP_STATES(l);

        QVERIFY(l.atPause("reversals") > 3);
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }

    void forcesAndTheBouncingBall() {
        LessonReader l("bouncing-ball");
        const auto above = [&](double y) { return y - l.value("radius"); };
        QVERIFY(l.gap({"y"}).most() < 1e-9 && above(l.atPause("y")) < 0.05);
        STEP_STATES(l, above(l.value("y")), l.value("vx"), std::sqrt(2 * above(l.value("y")) / g));

        VERIFY_NEAR(l.atPause("vy"), 0, 1e-3);
        STEP_STATES(l, l.value("mass"), l.value("vy"), l.value("mass") * g);

        QVERIFY(l.gap({"y"}).most() < 1e-9);
        STEP_STATES(l, l.value("mass"), l.value("mass", 1), -l.atPause("vy") / l.pause());

        VERIFY_NEAR(l.atPause("speed"), std::sqrt(l.value("mass") * g / l.value("drag")), 0.005);
        STEP_STATES(l, l.atPause("speed"));

        const double e = l.value("restitution"), drop = above(l.value("y"));
        VERIFY_NEAR(l.atPause("vy"), 0, 1e-3);
        VERIFY_NEAR(l.atPause("h"), e * e * drop, 1e-6);
        STEP_STATES(l, drop, 100 * e, 100 * e * drop, 100 * above(l.atPause("y")), e, e, e * e,
                    100 * l.atPause("heat") / l.at(0, "potential"));

        const double rest = std::sqrt(2 * drop / g) * (1 + e) / (1 - e);
        QVERIFY(l.at(rest - 0.01, "bounces") < l.atPause("bounces") && l.at(rest, "vy") == 0);
        STEP_STATES(l, 100 * e, rest, 100 * e);

        const double slide = l.atPause("x") - l.value("x");
        VERIFY_NEAR(slide, std::pow(l.value("vx"), 2) / (2 * l.value("friction") * g), 1e-6);
        VERIFY_NEAR(l.atPause("d"), slide, 1e-12);
        STEP_STATES(l, l.value("friction"), l.value("vx", 1), l.value("vx"), l.atPause("x", 1) - l.value("x"),
                    slide);
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }

    void periodDoubling() {
        LessonReader l("period-doubling");

        const auto period = [&] {
            Probe probe(l.run());
            const double first = probe.at(100)["theta"];
            int cycles = 1;
            while (cycles < 99 && std::abs(probe.at(100 + cycles)["theta"] - first) > 1e-4) {
                ++cycles;
            }
            return double(cycles);
        };
        QCOMPARE(l.value("drive_frequency"), 2 * pi);
        STEP_STATES(l, l.value("drive"), 2 * pi / l.value("natural_frequency"), period(),
                    l.trace("theta").peaks().back() / degree);

        const double single = l.value("drive"), one = period();
        STEP_STATES(l, single, l.trace("theta").most() / degree, one);

        const std::vector<double> highs = l.trace("theta").peaks();
        const double two = period();
        QCOMPARE(two, 2.0);
        STEP_STATES(l, l.value("drive"), std::ceil(100 * (l.value("drive") / single - 1)), highs[0] / degree,
                    highs[1] / degree, highs[2] / degree);

        const std::vector<double> lows = l.trace("theta", 0, 8000).peaks(-1);
        const double four = period();
        STEP_STATES(l, l.value("drive"), one, two, two + 1, 2 * two, four, lows[0] / degree, lows[1] / degree,
                    lows[2] / degree, lows[3] / degree, 2 * four);

        // The sweep has to fork near each of the published values.
        constexpr std::array forks{1.06637, 1.07931, 1.08208, 1.08268};
        constexpr double feigenbaum = 4.6692016;
        for (std::size_t i = 0; i < forks.size(); ++i) {
            VERIFY_NEAR(fork(l, 1U << i, forks[i] - 3e-4, forks[i] + 1e-4, 1500), forks[i], 1e-4);
        }
        STEP_STATES(l, forks[0], forks[1], forks[2], forks[1] - forks[0], forks[2] - forks[1], forks[3],
                    (forks[1] - forks[0]) / (forks[2] - forks[1]),
                    forks[3] + (forks[3] - forks[2]) / (feigenbaum - 1));

        QVERIFY(l.atPause("separation") > 0.5);
        STEP_STATES(l, l.value("drive"), l.value("copies"), l.degrees("spread"));

        const std::array rho{fork(l, 2, 230, 229, 1000), fork(l, 4, 219, 218, 500),
                             fork(l, 8, 216.5, 215.7, 300)};
        STEP_STATES(l, rho[0], rho[1], rho[2], (rho[0] - rho[1]) / (rho[1] - rho[2]), feigenbaum);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonFactsTest)

} // namespace chaoslab::test

#include "lesson_facts_test.moc"
