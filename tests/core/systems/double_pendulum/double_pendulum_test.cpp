#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class DoublePendulumTest : public QObject {
    Q_OBJECT

    static double largestLedgerDrift(Probe& probe, double duration) {
        const auto balance = [&] { return probe["energy"] + probe["heat"] - probe["work"]; };
        const double start = balance();
        double largest = 0;
        for (int i = 1; i * 0.05 <= duration; ++i) {
            probe.at(i * 0.05);
            largest = largerError(largest, std::abs(balance() - start));
        }
        return largest;
    }

private slots:
    void matchesTheReference_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("pendulum_classic.csv") << "double-pendulum/classic" << QStringList{};
        QTest::newRow("pendulum_ribbon.csv") << "double-pendulum/ribbon" << QStringList{};
        QTest::newRow("pendulum_rods.csv")
            << "double-pendulum"
            << QString("shape=rod m1=2 m2=0.7 l1=0.8 l2=1.1 friction1=0.05 friction2=0.02 theta1=2 theta2=1 "
                       "omega1=0.5 omega2=-1")
                   .split(' ');
    }

    void matchesTheReference() {
        QFETCH(QString, source);
        QFETCH(QStringList, settings);
        const double deviation = largestDeviation(scenarioOf(source, settings).run, QTest::currentDataTag());
        qInfo("largest deviation %.2g", deviation);
        QVERIFY(deviation < 1e-6);
    }

    void customArmsCanBeRods() {
        const QStringList settings =
            QString("shape=custom m1=2 m2=0.7 l1=0.8 l2=1.1 com1=0.4 com2=0.55 inertia1=1.28/12 "
                    "inertia2=0.847/12 "
                    "friction1=0.05 friction2=0.02 theta1=2 theta2=1 omega1=0.5 omega2=-1")
                .split(' ');
        QVERIFY(largestDeviation(scenarioOf("double-pendulum", settings).run, "pendulum_rods.csv") < 1e-6);
    }

    void normalModes_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("squaredFrequency"); // in g/l
        QTest::addColumn<double>("ratio");            // θ₂/θ₁
        const double root2 = std::sqrt(2.0);
        const double root7 = std::sqrt(7.0);
        QTest::newRow("slow points") << "point" << 2 - root2 << root2;
        QTest::newRow("fast points") << "point" << 2 + root2 << -root2;
        QTest::newRow("slow rods") << "rod" << 3 - 6 / root7 << (2 * root7 - 1) / 3;
        QTest::newRow("fast rods") << "rod" << 3 + 6 / root7 << (-2 * root7 - 1) / 3;
    }

    void normalModes() {
        QFETCH(QString, shape);
        QFETCH(double, squaredFrequency);
        QFETCH(double, ratio);
        const double amplitude = 1e-4;
        Probe probe("double-pendulum", {"shape=" + shape, "theta1=1e-4",
                                        "theta2=" + QString::number(ratio * amplitude, 'g', 17)});
        for (int second = 1; second <= 20; ++second) {
            const double expected = amplitude * std::cos(std::sqrt(squaredFrequency * 9.81) * second);
            VERIFY_NEAR(probe.at(second)["theta1"], expected, 1e-4 * amplitude);
            VERIFY_NEAR(probe["theta2"], ratio * expected, 1e-4 * amplitude);
        }
    }

    void modePresetsHaveTheirStatedPeriods() {
        VERIFY_NEAR(Probe("double-pendulum/slow-mode").at(2.62)["theta1"], fromDegrees(2),
                    fromDegrees(0.005));
        VERIFY_NEAR(Probe("double-pendulum/fast-mode").at(1.09)["theta1"], fromDegrees(2),
                    fromDegrees(0.005));
    }

    void keepsItsEnergyForTenMinutes() {
        Probe probe("double-pendulum");
        const double drift = largestLedgerDrift(probe, 600) / (3 * 9.81);
        qInfo("energy drift %.2g of 3g", drift);
        QVERIFY(drift < 1e-9);
        QCOMPARE(probe["heat"], 0.0);
    }

    void extremeShapesKeepTheirEnergy_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings : {"m1=1e6", "m2=1e6", "l1=1mm l2=1mm", "m1=1e6 l1=1mm l2=1mm"}) {
            QTest::newRow(settings) << settings;
        }
    }

    void extremeShapesKeepTheirEnergy() {
        QFETCH(QString, settings);
        Probe probe("double-pendulum", settings.split(' '));
        const double start = probe["energy"];
        QVERIFY(std::abs(probe.at(20)["energy"] / start - 1) < 1e-8);
    }

    void booksItsLossesAsHeat() {
        Probe probe("double-pendulum", {"damping=0.02", "friction1=0.01", "friction2=0.03"});
        const double start = probe["energy"];
        const double drift = largestLedgerDrift(probe, 600) / (3 * 9.81);
        qInfo("ledger drift %.2g of 3g", drift);
        QVERIFY(drift < 1e-9);
        QVERIFY(probe["heat"] > 0.99 * start);
    }

    void shorteningAnArmKeepsTheMomenta() {
        const Scenario plain = scenarioOf("double-pendulum");
        Probe before(plain.run);
        Probe after(withEdit(plain, 1, Values{{"l2", 0.5}}).run);
        for (const char* channel : {"theta1", "theta2", "p1", "p2"}) {
            VERIFY_NEAR(after.at(1)[channel], before.at(1)[channel], 1e-12);
        }
        QVERIFY(std::abs(after["omega2"] - before["omega2"]) > 0.1);
        VERIFY_NEAR(after["work"], after["energy"] - before["energy"], 1e-12);
    }

    void otherEditsKeepTheRates() {
        const Scenario plain = scenarioOf("double-pendulum");
        Probe after(withEdit(plain, 1, Values{{"m2", 3}}).run);
        QCOMPARE(after.at(1)["omega2"], Probe(plain.run).at(1)["omega2"]);
    }

    void theHandHoldsABobNearItsTarget() {
        const Scenario held = withEdit(scenarioOf("double-pendulum", {"g=0"}), 0.5, Pull{1, {1.2, 0.5}});
        Probe probe(held.run);
        QVERIFY(largestLedgerDrift(probe, 20) < 1e-9);
        VERIFY_NEAR(probe["x2"], 1.2, 1e-6);
        VERIFY_NEAR(probe["y2"], 0.5, 1e-6);
    }

    void aHundredLookLikeOneAndThenFanOut() {
        Probe probe("double-pendulum/hundred");
        const auto widthAt = [&](double time) {
            probe.at(time);
            double widest = 0;
            for (std::size_t copy = 1; copy < 100; ++copy) {
                widest = largerError(widest, std::hypot(probe.ofCopy(copy, "x2") - probe["x2"],
                                                        probe.ofCopy(copy, "y2") - probe["y2"]));
            }
            return widest;
        };
        VERIFY_NEAR(probe.ofCopy(99, "theta1"), fromDegrees(60) + 99e-5, 1e-15);
        QVERIFY(widthAt(5) < 0.05);
        QVERIFY(widthAt(12) > 1);
    }
};

CHAOSLAB_SUITE(DoublePendulumTest)

} // namespace chaoslab::test

#include "double_pendulum_test.moc"
