#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/regime.hpp"
#include "core/studies/sweep/sweep_plan.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/water_wheel/reduced_wheel.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/closeness.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class ReducedWheelTest : public QObject {
    Q_OBJECT

    static const System& whole() { return *scenarioOf("water-wheel").run.system; }

    static Values valuesOf(const QString& settings) {
        return solverValues(whole(), Trial("water-wheel", settings.split(' ', Qt::SkipEmptyParts)).study);
    }

    static double exponentOver(PerturbationTracker& tracker, Range time) {
        tracker.growthUntil(time.low, {});
        return tracker.growthUntil(time.high, {}).at(0) / time.length();
    }

    static double exponentOver(const QString& settings, Range time) {
        return exponentOver(*wheel::trackReduced(valuesOf(settings)), time);
    }

    static void addJetWheels() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("gaps") << "";
        QTest::newRow("three buckets, stalling") << "buckets=3";
        QTest::newRow("no gaps") << "buckets=100";
        QTest::newRow("a gap of next to nothing") << "tap_width=44.9999999999999deg";
        QTest::newRow("an uneven start") << "buckets=40 tap_width=4deg m7=0.1 theta=-7";
        QTest::newRow("spilling") << "capacity=0.02";
        QTest::newRow("spilling as it turns") << "capacity=0.05 inflow=0.2 friction=0.5";
        QTest::newRow("no leak") << "leak=0";
        QTest::newRow("no brake") << "friction=0";
        QTest::newRow("rocking on an edge") << "buckets=12 friction=30 theta=14deg";
        QTest::newRow("spun fast") << "omega=-300";
    }

private slots:
    void itMovesAsTheWholeWheelDoes_data() {
        addJetWheels();
        QTest::newRow("full from the start") << "buckets=40 capacity=0.02 water=2";
        QTest::newRow("a spray") << "tap=spray m2=0.2 m5=7";
        QTest::newRow("a spray on three") << "tap=spray buckets=3 capacity=1";
    }

    void itMovesAsTheWholeWheelDoes() {
        QFETCH(QString, settings);
        const Values values = valuesOf(settings);
        QVERIFY(wheel::isReducible(values));
        const auto plain = whole().start(values), reduced = wheel::startReduced(values);
        std::vector<double> expected(whole().describeOwn(values).channels.size()), found = expected;
        const auto compare = [&](void (Trajectory::*read)(std::span<double>) const) {
            std::invoke(read, *plain, expected);
            std::invoke(read, *reduced, found);
            for (std::size_t i = 0; i < found.size(); ++i) {
                if (!std::isnan(expected[i])) {
                    VERIFY_NEAR(found[i], expected[i], 1e-7 * (1 + std::abs(expected[i])));
                }
            }
        };
        for (int sample = 1; sample <= 100; ++sample) {
            for (Trajectory* run : {plain.get(), reduced.get()}) {
                run->advanceTo(0.2 * sample, {});
                if (sample == 70) {
                    run->change({values}, {{"omega", 0.5}, {"m1", 0.01}});
                }
            }
            compare(&Trajectory::observe);
            compare(&Trajectory::observeRates);
        }
    }

    void itsTangentGrowsAsATwinParts_data() { addJetWheels(); }

    void itsTangentGrowsAsATwinParts() {
        QFETCH(QString, settings);
        VERIFY_NEAR(exponentOver(settings, {5, 30}),
                    exponentOver(*makeTwinTracker(whole(), valuesOf(settings)), {5, 30}), 1e-4);
    }

    /// With one full bucket at the top, I θ'' + D θ' = g R m θ.
    void aBalancedWheelFallsAsAnInvertedPendulum() {
        const double inertia = 0.1 + 0.25 * 0.25, brake = 0.15 + 0.25 * 0.1, weight = 9.81 * 0.5 * 0.25;
        VERIFY_NEAR(exponentOver("omega=0", {100, 2000}),
                    (std::sqrt(brake * brake + 4 * inertia * weight) - brake) / (2 * inertia), 1e-5);
    }

    void aWheelAtRestOrTurningKeepsAnErrorInItsAngle() {
        for (const char* settings : {"buckets=3", "tap=spray friction=8", "tap=spray friction=1.2"}) {
            VERIFY_NEAR(exponentOver(settings, {1000, 20'000}), 0, 1e-7);
        }
    }

    void theSprayHasItsLorenzTwinsExponentTimesTheLeak() {
        const double twin =
            Trial("lorenz", {"sigma=5", "rho=27.25", "beta=1"}).during(20, 2000).results().at(0);
        VERIFY_NEAR(exponentOver("tap=spray friction=0.2 buckets=256", {100, 20'000}), 0.2 * twin, 0.006);
    }

    void aWheelAtRestOnAnEdgeFallsOffIt() {
        const auto run = wheel::startReduced(valuesOf("buckets=12 theta=15deg omega=0"));
        std::vector<double> channels(100);
        run->advanceTo(60, {});
        run->observe(channels);
        QVERIFY(std::abs(channels[1]) > 1e-3);
    }

    void onlyLargeSweepsOfTypicalMotionTakeIt() {
        const auto takesIt = [](const Trial& trial) {
            return &SweepPlan(*trial.system, trial.study).evaluator.system != trial.system;
        };
        const auto sweep = [](const char* measure, int count = 100) {
            return Trial("water-wheel").sweep({{"inflow", 0.01, 0.2, count}}, measure).during(100, 300);
        };
        QVERIFY(takesIt(sweep("lyapunov")) && takesIt(sweep("regime")) && takesIt(sweep("peaks:omega")));
        QVERIFY(!takesIt(sweep("lyapunov", 5)) && !takesIt(sweep("final:omega")));
        QVERIFY(!takesIt(sweep("lyapunov").by(Method::Taylor)) &&
                !takesIt(sweep("lyapunov").by(Method::Rk4, 0.01)));
        for (const char* settings : {"tap=spray inflow=0.21", "friction=1000"}) {
            QVERIFY(!wheel::isReducible(valuesOf(settings)));
        }
    }

    /// The spray turns it at K √(ρ − 1), and here ρ = gRQ / (2 K² (ν + QR²)).
    void aLargeSweepMeasuresFormulasToo() {
        Trial trial("water-wheel/steady");
        const SystemPointer system = withDefinitions(*trial.system, {"square = omega^2"});
        trial.system = system;
        for (const auto& row : trial.sweep({{"friction", 1, 3, 12}}, "mean:square").during(1000, 10).rows()) {
            VERIFY_NEAR(row[1], 9.81 * 0.5 * 0.1 / (2 * (row[0] + 0.025)) - 0.04, 1e-6);
        }
    }

    void aWheelIsStalledOnlyInAGap() {
        const auto stalls = [](const QString& settings, double degrees) {
            return whole().studyAids->isStalled(valuesOf(settings), std::array{fromDegrees(degrees), 0.0});
        };
        QVERIFY(stalls("", 16) && stalls("", -29) && stalls("", 740));
        QVERIFY(!stalls("", 14) && !stalls("", -31) && !stalls("buckets=12", 14.9));
        QVERIFY(!stalls("tap=spray", 20) && !stalls("inflow=0", 20));
    }
};

CHAOSLAB_SUITE(ReducedWheelTest)

} // namespace chaoslab::test

#include "reduced_wheel_test.moc"
