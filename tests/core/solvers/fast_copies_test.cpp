#include "core/io/sources.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/models/test_systems.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// The conformance suite also rewinds, samples and edits fast copies.
class FastCopiesTest : public QObject {
    Q_OBJECT

    TestSystems testSystems_;

private slots:
    void theyAgreeWithPlainCopies_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("edited");
        QTest::newRow("pendulums") << "double-pendulum" << QStringList{"method=rk4", "damping=0.1"} << "l2";
        QTest::newRow("of different lengths")
            << "double-pendulum" << QStringList{"method=rk4", "spread_key=l1"} << "l1";
        QTest::newRow("set anew") << "double-pendulum" << QStringList{"method=semi-implicit-euler"}
                                  << "theta1";
        QTest::newRow("driven") << "driven-pendulum" << QStringList{"method=rk4"} << "drive";
        QTest::newRow("Lorenz") << "lorenz" << QStringList{"method=euler"} << "dt";
        QTest::newRow("sized at run time")
            << "chain-5/driven" << QStringList{"method=rk4", "spread_key=inertia3"} << "inertia3";
    }

    void theyAgreeWithPlainCopies() {
        QFETCH(QString, source);
        QFETCH(QStringList, settings);
        QFETCH(QString, edited);
        constexpr std::size_t copies = 29; // no multiple of any number of lanes
        Scenario scenario = scenarioOf(source, settings + QStringList{"copies=29", "spread=1e-3"});
        const Description description = scenario.run.describe();
        if (!description.handles.empty()) {
            scenario = withEdit(withEdit(scenario, 0.3001, Pull{0, {0.6, 0.4}}), 0.5, Release{});
        }
        const std::string key = edited.toStdString();
        scenario = withEdit(scenario, 0.70007, Values{{key, 0.8 * scenario.run.values[key]}});
        Probe plain(scenario.run);
        Probe fast(withValues(scenario, {{fastCopiesId, 1}}).run);
        for (const double time : {0.0, 0.25, 0.40003, 0.70007, 1.5}) {
            QCOMPARE(fast.at(time).bits(), plain.at(time).bits());
            for (std::size_t copy = 1; copy < copies; ++copy) {
                for (const Channel& channel : description.channels) {
                    const double expected = plain.ofCopy(copy, channel.id);
                    VERIFY_NEAR(fast.ofCopy(copy, channel.id), expected, 1e-10 * (1 + std::abs(expected)));
                }
            }
        }
    }

    void theFirstIsTheSingleRunAndTheRestTakeRk4Steps() {
        Probe fast("double-pendulum", {"copies=3", "spread=0.1", "fast_copies=on", "dt=0.05"});
        QCOMPARE(fast.at(2).bits(), Probe("double-pendulum").at(2).bits());
        Probe coarse("double-pendulum", {"copies=3", "spread=0.1", "method=rk4", "dt=0.05"});
        VERIFY_NEAR(fast.ofCopy(2, "theta2"), coarse.at(2).ofCopy(2, "theta2"), 1e-11);
    }

    void solverErrorNeverPosesAsSeparation() {
        Probe alike("double-pendulum", {"copies=30", "spread=0", "fast_copies=on", "dt=0.01"});
        alike.at(30);
        QVERIFY(std::abs(alike.ofCopy(1, "theta2") - alike["theta2"]) > 0.1);
        QCOMPARE(alike["separation"], 0.0);

        // The step's error is thousands of times this spread, and yet the separation is the true one.
        const QStringList close{"copies=5", "spread=1e-10", "dt=0.01"};
        const double truth =
            Probe("double-pendulum", close + QStringList{"tolerance=1e-15"}).at(2)["separation"];
        VERIFY_NEAR(Probe("double-pendulum", close + QStringList{"fast_copies=on"}).at(2)["separation"],
                    truth, 0.01 * truth);
    }

    void aSampleIsTheFirstRow() {
        Simulation simulation(scenarioOf("lorenz", {"copies=20", "fast_copies=on"}).run);
        simulation.advanceTo(1.2345);
        std::vector<double> rows, first;
        simulation.observe(rows);
        simulation.observeFirst(first);
        rows.resize(simulation.channelCount());
        QCOMPARE(first, rows);
    }

    void aCopyThatDivergesIsReportedAtItsTime() {
        const QStringList wild{"copies=20", "spread_key=rho", "spread=300", "dt=0.05"};
        const auto failure = [&](const QStringList& more) {
            return messageOf<WorkError>([&] { Probe("lorenz", wild + more).at(10); });
        };
        VERIFY_CONTAINS(failure({"fast_copies=on"}), "diverged");
        const QStringList last{"copies=2", "spread=5000"};
        QCOMPARE(failure(last + QStringList{"fast_copies=on"}), failure(last + QStringList{"method=rk4"}));
    }

    void theirStepIsOnShowOnlyWhileTheyUseIt() {
        const auto showsStep = [](const QStringList& settings) {
            const Run run = scenarioOf("lorenz", settings).run;
            return run.describe().key("dt").appliesTo(run.values);
        };
        QVERIFY(showsStep({"copies=2", "fast_copies=on"}));
        QVERIFY(!showsStep({"copies=1", "fast_copies=on"}));
        QVERIFY(!showsStep({"copies=2"}));
    }

    void largePresetsHaveThem() {
        for (const System* system : allSystems()) {
            for (const Preset& preset : presetsOf(*system)) {
                const Values values = scenarioOf(preset.id.c_str()).run.values;
                QVERIFY2(values["copies"] < 1000 || hasFastCopies(values), preset.id.c_str());
            }
        }
    }
};

CHAOSLAB_SUITE(FastCopiesTest)

} // namespace chaoslab::test

#include "fast_copies_test.moc"
