#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class LorenzTest : public QObject {
    Q_OBJECT

    static Point stateOf(const Probe& probe) { return {probe["x"], probe["y"], probe["z"]}; }

private slots:
    void matchesTheReference() {
        const double deviation = largestDeviation(scenarioOf("lorenz").run, "lorenz.csv");
        qInfo("largest deviation %.2g", deviation);
        QVERIFY(deviation < 1e-6);
    }

    void viswanathsOrbitCloses() {
        Probe probe("lorenz", {"x=-13.763610682134", "y=-19.578751942452", "z=27"});
        const Point start = stateOf(probe);
        QVERIFY((stateOf(probe.at(0.7)) - start).length() > 10);
        const double gap = (stateOf(probe.at(1.5586522107162)) - start).length();
        qInfo("gap %.2g", gap);
        QVERIFY(gap < 1e-7);
    }

    void theRollsLoseStabilityAt470Over19() {
        const auto growthAt = [](double rho) {
            const double x = std::sqrt(8.0 / 3 * (rho - 1));
            const Values start{{"rho", rho}, {"x", x}, {"y", x}, {"z", rho - 1 + 1e-3}};
            Probe probe(withValues(scenarioOf("lorenz"), start).run);
            return (stateOf(probe.at(500)) - Point{x, x, rho - 1}).length() / 1e-3;
        };
        QVERIFY(growthAt(470.0 / 19 - 0.2) < 0.2);
        QVERIFY(growthAt(470.0 / 19 + 0.2) > 5);
    }

    void thePixelPlotIsPlainEuler() {
        Probe probe("lorenz/pixel-plot");
        Point p{5, 5, 5};
        for (int step = 1; step <= 1000; ++step) {
            p = p + 0.005 * Point{10 * (p.y - p.x), p.x * (28 - p.z) - p.y, p.x * p.y - 8.0 / 3 * p.z};
        }
        VERIFY_NEAR((stateOf(probe.at(5)) - p).length(), 0, 1e-9);
    }

    void theCloudSpreadsOverBothWings() {
        Probe probe("lorenz/cloud");
        QVERIFY(probe.at(1)["separation"] < 0.1);
        probe.at(30);
        int onTheRight = 0;
        for (std::size_t copy = 0; copy < 10'000; ++copy) {
            onTheRight += probe.ofCopy(copy, "x") > 0 ? 1 : 0;
        }
        VERIFY_NEAR(onTheRight, 5000, 500);
    }

    void thePeriodicPresetRepeats_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<int>("loops"); // before it closes; 0 for never
        QTest::newRow("as it is") << QStringList{} << 1;
        QTest::newRow("doubled") << QStringList{"rho=99.85"} << 2;
        QTest::newRow("chaotic") << QStringList{"rho=99"} << 0;
    }

    void thePeriodicPresetRepeats() {
        QFETCH(QStringList, settings);
        QFETCH(int, loops);
        Probe probe("lorenz/periodic", settings);
        const Point start = stateOf(probe.at(200));
        double period = 0;
        for (int i = 1000; i < 24'000 && period == 0; ++i) {
            period = (stateOf(probe.at(200 + i * 1e-4)) - start).length() < 0.1 ? i * 1e-4 : 0;
        }
        VERIFY_NEAR(period, loops * 1.10, loops * 0.005);
    }
};

CHAOSLAB_SUITE(LorenzTest)

} // namespace chaoslab::test

#include "lorenz_test.moc"
