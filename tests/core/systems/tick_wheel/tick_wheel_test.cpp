#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class TickWheelTest : public QObject {
    Q_OBJECT

    static QList<int> reversalTicks(Probe& probe, int from, int to) {
        QList<int> ticks;
        double before = probe.at(from / 30.0)["speed"];
        for (int tick = from + 1; tick <= to; ++tick) {
            const double speed = probe.at(tick / 30.0)["speed"];
            if (speed * std::exchange(before, speed) < 0) {
                ticks.append(tick);
            }
        }
        return ticks;
    }

private slots:
    void matchesTheReference() {
        const double deviation = largestDeviation(scenarioOf("tick-wheel").run, "tick_wheel.csv");
        qInfo("largest deviation %.2g", deviation);
        QVERIFY(deviation < 1e-6);
    }

    void theOriginalReversesFiveTimesAndThenRunsAtItsLimit() {
        Probe probe("tick-wheel/original");
        QCOMPARE(reversalTicks(probe, 0, 18'000), (QList{68, 169, 1315, 1492, 2302}));
        VERIFY_NEAR(std::abs(probe["speed"]), 7, 0.5);
    }

    void theRestlessOneStillReversesAfterAnHour() {
        Probe probe("tick-wheel/restless");
        QVERIFY(reversalTicks(probe, 30 * 3300, 30 * 3600).size() > 3);
    }

    void decimalTimesFallOnTheirTicks() {
        Probe probe("tick-wheel");
        for (int hundredths = 0; hundredths <= 10'000; ++hundredths) {
            const int tick = hundredths * 3 / 10;
            QCOMPARE(probe.at(hundredths / 100.0)["tick"], tick);
        }
    }

    void theTapIncludesItsEnds_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<double>("level");
        QTest::newRow("left end") << QStringList{"angle=255"} << 1.88;
        QTest::newRow("right end") << QStringList{"angle=285"} << 1.88;
        QTest::newRow("beyond") << QStringList{"angle=285.001"} << 0.0;
        QTest::newRow("wound backwards") << QStringList{"angle=-450"} << 1.88;
        QTest::newRow("wide, across 0") << QStringList{"angle=10", "tap_width=200"} << 1.88;
        QTest::newRow("full") << QStringList{"angle=270", "level1=99.5"} << 100.0;
    }

    void theTapIncludesItsEnds() {
        QFETCH(QStringList, settings);
        QFETCH(double, level);
        QCOMPARE(Probe("tick-wheel", settings << "speed=0").at(1 / 30.0)["level1"], level);
    }

    void theHandTurnsABucketToItsTargetAndLetsGo() {
        const Scenario held = withEdit(scenarioOf("tick-wheel", {"fill=0"}), 1, Pull{1, {0, -5}});
        Probe probe(withEdit(withEdit(held, 5, Release{}), 5, Values{{"speed", 1}}).run);
        VERIFY_NEAR(probe.at(5)["angle"], 90 - 45, 1e-9);
        VERIFY_NEAR(probe.at(6)["angle"], 45 + 30, 1e-9);
    }
};

CHAOSLAB_SUITE(TickWheelTest)

} // namespace chaoslab::test

#include "tick_wheel_test.moc"
