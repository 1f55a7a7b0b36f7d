#include "core/solvers/kernels/flow_map.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "tests/support/models/test_systems.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Flows and maps through their one interface.
class FlowMapTest : public QObject {
    Q_OBJECT

    TestSystems testSystems_;

    /// Column by column, of the motion from the start until `until`.
    static std::vector<double> jacobianOf(const Run& run, double until) {
        const Linearisation equations = run.system->studyAids->kernels->linearise(run.values).value();
        FlowMap flowMap(equations, equations.dimension, run.values);
        while (flowMap.time < until) {
            flowMap.advance(until, {});
        }
        return {flowMap.x.begin() + std::ssize(equations.start), flowMap.x.end()};
    }

private slots:
    void oneTickHasItsKnownJacobian() {
        const Run run = scenarioOf("driven-henon", {"a=1.5", "b=0.25", "x=0.5"}).run;
        QCOMPARE(jacobianOf(run, 0.09), (std::vector<double>{1, 0, 0, 1}));
        QCOMPARE(jacobianOf(run, 0.1), (std::vector<double>{-2 * 1.5 * 0.5, 0.25, 1, 0}));
        QCOMPARE(jacobianOf(run, 0.19), jacobianOf(run, 0.1));
    }

    void theJacobianAgreesWithFiniteDifferences_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("map") << "driven-henon" << QStringList{"drive=0.1"};
        QTest::newRow("Lorenz") << "lorenz" << QStringList{};
        for (const char* method : {"euler", "semi-implicit-euler", "rk4", "dopri5"}) {
            QTest::newRow(method) << "chain-5/driven" << QStringList{QString("method=") + method};
        }
    }

    void theJacobianAgreesWithFiniteDifferences() {
        QFETCH(QString, source);
        QFETCH(QStringList, settings);
        constexpr double nudge = 1e-6, until = 0.7654;
        const Scenario scenario = scenarioOf(source, settings);
        const Description description = scenario.run.describe();
        const std::size_t dimension = description.stateChannels().size();
        const std::vector<double> jacobian = jacobianOf(scenario.run, until);
        QCOMPARE(jacobian.size(), dimension * dimension);
        for (std::size_t column = 0; column < dimension; ++column) {
            const std::string& key = description.channels[column].id;
            Probe above(withValues(scenario, {{key, scenario.run.values[key] + nudge}}).run);
            Probe below(withValues(scenario, {{key, scenario.run.values[key] - nudge}}).run);
            for (std::size_t row = 0; row < dimension; ++row) {
                const std::string& id = description.channels[row].id;
                VERIFY_NEAR(jacobian[column * dimension + row],
                            (above.at(until)[id] - below.at(until)[id]) / (2 * nudge), 1e-6);
            }
        }
    }

    /// Every tick shrinks areas by b. The largest exponent is about 0.419 a tick.
    void aMapHasAllItsExponents() {
        const Run run = scenarioOf("driven-henon/attractor").run;
        constexpr double ticks = 200'000;
        const std::vector<double> growth =
            makePerturbationTracker(*run.system, run.values, 2)->growthUntil(ticks / 10, {});
        QCOMPARE(growth.size(), 2U);
        VERIFY_NEAR(growth[0] / ticks, 0.419, 0.003);
        VERIFY_NEAR((growth[0] + growth[1]) / ticks, std::log(0.3), 1e-10);
    }

    /// From (0.1, 0.1) the first tick leads to (1.088, 0.03).
    void aMapsSpeedIsItsChangeInATick() {
        const Run run = scenarioOf("driven-henon").run;
        VERIFY_NEAR(makePerturbationTracker(*run.system, run.values, 1)->speed(),
                    10 * std::hypot(0.988, 0.07), 1e-13);
    }

    void aMapIsGivenTheTimeOfItsLatestTick() {
        Probe probe("driven-henon", {"a=0", "b=0", "drive=1"});
        QCOMPARE(probe.at(4.15)["last_tick"], 4.1);
        VERIFY_NEAR(probe["x"], 1 + std::cos(4.0), 1e-15);
    }

    /// With a = 1 and b = 0, x goes from 10⁴ to −10⁸, −10¹⁶, −10³² and, in the tick after t = 0.3, past 10⁶⁰.
    void aMapThatBlowsUpFailsAsAFlowDoes() {
        const Run run = scenarioOf("driven-henon", {"a=1", "b=0", "x=1e4"}).run;
        QCOMPARE(messageOf<WorkError>([&] { Probe(run).at(0.39); }), "");
        VERIFY_CONTAINS(messageOf<WorkError>([&] { Probe(run).at(5); }), "diverged at t = 0.3: x grows");
        VERIFY_CONTAINS(messageOf<WorkError>([&] { jacobianOf(run, 5); }), "diverged at t = 0.3.");
    }
};

CHAOSLAB_SUITE(FlowMapTest)

} // namespace chaoslab::test

#include "flow_map_test.moc"
