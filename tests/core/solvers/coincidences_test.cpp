#include "tests/support/closeness.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Runs that start exactly on the border between two modes.
class CoincidencesTest : public QObject {
    Q_OBJECT

    static QStringList onAnEdge(const QString& method, int buckets, double width, double theta) {
        return {"method=" + method, QString("buckets=%1").arg(buckets), QString("tap_width=%1deg").arg(width),
                QString("theta=%1deg").arg(theta, 0, 'f')};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("method");
        for (const char* method : {"euler", "semi-implicit-euler", "rk4", "dopri5", "taylor"}) {
            QTest::newRow(method) << method;
        }
    }

    /// With no gaps the jet always lands in a bucket, so Σm = (Q / K)(1 − e^(−Kt)) however the wheel moves.
    void aWheelWithTwoBucketsOnTheJetsEdgesTakesAllItsWater() {
        QFETCH_GLOBAL(QString, method);
        for (const int buckets : {3, 4, 5, 8, 12}) {
            const double pitch = 360.0 / buckets;
            for (const double pitches : {0.5, -0.5, 1.5, -2.5, 1000.5}) {
                for (const char* omega : {"omega=0", "omega=1e-12"}) {
                    Probe probe("water-wheel", onAnEdge(method, buckets, pitch, pitches * pitch)
                                                   << omega << "capacity=1");
                    VERIFY_NEAR(probe.at(1)["water"], 0.5 * (1 - std::exp(-0.2)), 1e-5);
                }
            }
        }
    }

    /// The balance is unstable, like that of a pencil on its point.
    void itThenTurns() {
        QFETCH_GLOBAL(QString, method);
        Probe probe("water-wheel", onAnEdge(method, 8, 45, 22.5) << "omega=0");
        double farthest = 0;
        for (int second = 1; second <= 20; ++second) {
            farthest = largerError(farthest, std::abs(probe.at(second)["theta"] - pi / 8));
        }
        QVERIFY(farthest > 1);
    }

    void brimsAndEdgesMayCoincide() {
        QFETCH_GLOBAL(QString, method);
        for (const double width : {30, 45}) {
            for (const QString others :
                 {"water=2", "water=2 leak=0.4", "m2=0.25 leak=0", "m8=0.01",
                  "capacity=1e-9 friction=10 leak=0.05", "tap=spray water=2 leak=0.1"}) {
                for (const double theta : {width / 2, -width / 2, 360 - width / 2}) {
                    Probe probe("water-wheel", onAnEdge(method, 8, width, theta)
                                                   << "omega=0" << others.split(' '));
                    QVERIFY(probe.at(0.5)["water"] <= 8 * 0.25 + 1e-12);
                }
            }
        }
    }
};

CHAOSLAB_SUITE(CoincidencesTest)

} // namespace chaoslab::test

#include "coincidences_test.moc"
