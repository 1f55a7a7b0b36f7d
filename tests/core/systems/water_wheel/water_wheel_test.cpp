#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class WaterWheelTest : public QObject {
    Q_OBJECT

    /// An independent integration of the Lorenz equations with β = 1, by small midpoint steps, extrapolated.
    static Point lorenzAfter(Point start, double sigma, double rho, double time) {
        const auto rate = [&](Point p) {
            return Point{sigma * (p.y - p.x), p.x * (rho - p.z) - p.y, p.x * p.y - p.z};
        };
        const auto inSteps = [&](int steps) {
            Point p = start;
            for (int i = 0; i < steps; ++i) {
                p = p + time / steps * rate(p + time / steps / 2 * rate(p));
            }
            return p;
        };
        return 1.0 / 3 * (4 * inSteps(40'000) - inSteps(20'000));
    }

private slots:
    void matchesTheReference() {
        const double plain = largestDeviation(scenarioOf("water-wheel").run, "water_wheel.csv");
        const double spilling =
            largestDeviation(scenarioOf("water-wheel", {"capacity=0.06"}).run, "water_wheel_spilling.csv");
        qInfo("largest deviations %.2g and %.2g", plain, spilling);
        QVERIFY(plain < 1e-6);
        QVERIFY(spilling < 1e-6);
    }

    void theSprayWheelIsTheLorenzSystem() {
        Probe probe("water-wheel/butterfly");
        VERIFY_NEAR(probe["lorenz_sigma"], 5, 1e-12);
        VERIFY_NEAR(probe["lorenz_rho"], 27.25, 1e-12);
        const double leak = 0.2;
        Point twin{0.2 / leak, 0, 27.25};
        double largest = 0;
        for (int second = 1; second <= 20; ++second) {
            twin = lorenzAfter(twin, 5, 27.25, leak);
            probe.at(second);
            largest = largerError(
                largest, (Point{probe["lorenz_x"], probe["lorenz_y"], probe["lorenz_z"]} - twin).length());
        }
        qInfo("largest distance %.2g", largest);
        QVERIFY(largest < 1e-6);
    }

    void presetsBehaveAsNamed() {
        const double reversals = Probe("water-wheel/chaotic").at(1800)["reversals"];
        QVERIFY2(reversals > 210 && reversals < 310, qPrintable(QString::number(reversals)));

        Probe steady("water-wheel/steady");
        const double rho = 9.81 * 0.5 * 0.05 / (0.04 * 1.225);
        VERIFY_NEAR(std::abs(steady.at(600)["omega"]), 0.2 * std::sqrt(rho - 1), 1e-6);

        Probe stalled("water-wheel/stalled");
        VERIFY_NEAR(stalled.at(3000)["omega"], 0, 1e-9);
        QCOMPARE(stalled["reversals"], 0.0);
    }

    void thePresetsSuggestionsWork() {
        const auto lateReversals = [](const QString& source, const QString& setting) {
            Probe probe(source, {setting});
            const double early = probe.at(300)["reversals"];
            return probe.at(600)["reversals"] - early;
        };
        QCOMPARE(lateReversals("water-wheel/chaotic", "friction=1"), 0.0);
        QCOMPARE(lateReversals("water-wheel/chaotic", "inflow=0.02"), 0.0);
        QVERIFY(lateReversals("water-wheel/steady", "friction=0.25") > 5);
        QVERIFY(Probe("water-wheel/steady", {"omega=-0.01"}).at(300)["omega"] < -0.3);
        QVERIFY(Probe("water-wheel/stalled", {"inflow=0.15"}).at(600)["omega"] > 0.05);
    }

    void withoutALeakThereIsNoLorenzTwin() {
        Probe probe("water-wheel", {"leak=0"});
        for (const char* channel : {"lorenz_x", "lorenz_y", "lorenz_z", "lorenz_sigma", "lorenz_rho"}) {
            QVERIFY(probe.at(5).isMissing(channel));
        }
    }

    void theLastDropStillHasACentre() {
        VERIFY_NEAR(Probe("water-wheel", {"m1=1e-310"})["com_y"], 0.5, 1e-9);
    }

    void tooManyCopiesOfALargeWheelAreRefused() {
        VERIFY_CONTAINS(messageOf<InputError>([] {
                            scenarioOf("water-wheel", {"buckets=256", "copies=1e5"});
                        }),
                        "copies must be at most 11583");
        QCOMPARE(scenarioOf("water-wheel", {"copies=1e5"}).run.values["copies"], 1e5);
    }

    void aJetWithoutGapsLosesNoWater() {
        Probe probe("water-wheel", {"tap_width=180deg", "capacity=100", "buckets=5"});
        VERIFY_NEAR(probe.at(30)["water"], 0.5 * (1 - std::exp(-0.2 * 30)), 1e-10);
    }

    void bucketsNeverOverfill_data() {
        QTest::addColumn<QString>("tap");
        QTest::addColumn<QString>("method");
        for (const char* tap : {"jet", "spray"}) {
            for (const char* method : {"euler", "rk4", "dopri5"}) {
                QTest::addRow("%s %s", tap, method) << tap << method;
            }
        }
    }

    void bucketsNeverOverfill() {
        QFETCH(QString, tap);
        QFETCH(QString, method);
        Probe probe("water-wheel", {"tap=" + tap, "method=" + method, "capacity=0.05", "friction=0.5"});
        double fullest = 0;
        for (int i = 0; i < 6000; ++i) {
            fullest = largerError(fullest, probe.at(i * 0.01)["m1"]);
        }
        VERIFY_NEAR(fullest, 0.05, 1e-14);
    }

    void singleBucketsOverrideTheirShare() {
        const Probe probe("water-wheel", {"m12=0.2", "buckets=12", "water=1.2"});
        QCOMPARE(probe["m12"], 0.2);
        QCOMPARE(probe["m11"], 0.1);
    }
};

CHAOSLAB_SUITE(WaterWheelTest)

} // namespace chaoslab::test

#include "water_wheel_test.moc"
