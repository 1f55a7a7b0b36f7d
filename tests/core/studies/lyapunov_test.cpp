#include "core/studies/lyapunov/stretching.hpp"
#include "tests/core/studies/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class LyapunovTest : public QObject {
    Q_OBJECT

    /// The number in the finding that begins with these words.
    static double finding(const StudyPlot& plot, const QString& words) {
        for (const Readout& readout : plot.findings) {
            if (const auto text = QString::fromStdString(readout.text); text.startsWith(words)) {
                return text.mid(words.size()).trimmed().section(' ', 0, 0).toDouble();
            }
        }
        return missing;
    }

private slots:
    void lorenzHasSprottsSpectrum() {
        const auto job = Trial("lorenz").during(20, 2000).start();
        const Rows rows = rowsOnceEnded(*job);
        const std::array published{0.906, 0.0, -14.572};
        QCOMPARE(rows.size(), published.size());
        for (std::size_t k = 0; k < rows.size(); ++k) {
            QCOMPARE(rows[k][0], k + 1.0);
            VERIFY_NEAR(rows[k][1], published[k], 0.02);
            VERIFY_NEAR(rows[k][1], published[k], 4 * rows[k][2]);
            QVERIFY(rows[k][2] < 0.02);
        }
        VERIFY_NEAR(rows[0][1] + rows[1][1] + rows[2][1], -41.0 / 3, 1e-6);

        const StudyPlot plot = job->plot();
        VERIFY_NEAR(finding(plot, "Kaplan–Yorke dimension"), 2.062, 0.002);
        VERIFY_NEAR(finding(plot, "Prediction horizon"), std::log(1000) / 0.906, 0.2);
        VERIFY_NEAR(plot.traces.at(2).points.back().x, 2020, 1e-9);
        VERIFY_NEAR(plot.traces.at(2).points.back().y, rows[2][1], 1e-9);
    }

    void aStateThatUnderflowsKeepsItsExponents() {
        // The eigenvalue at the origin. By t = 1600 the state is smaller than any double.
        const double largest = (-11 + std::sqrt(81 + 40 * 0.5)) / 2;
        Trial trial = Trial("lorenz", {"rho=0.5"}).during(20, 3000);
        const auto job = trial.start();
        VERIFY_NEAR(rowsOnceEnded(*job).at(0).at(1), largest, 1e-6);
        QVERIFY(std::isnan(finding(job->plot(), "Prediction horizon")));
        VERIFY_NEAR(trial.sweep({only("rho", 0.5)}, "lyapunov").results().at(0), largest, 1e-6);
    }

    void aChaoticTransientOnTheWayToRestGetsNoDimension() {
        const auto job = Trial("double-pendulum", {"damping=0.05"}).during(0, 1000).start();
        rowsOnceEnded(*job);
        QCOMPARE(job->failure(), "");
        QVERIFY(std::isnan(finding(job->plot(), "Kaplan–Yorke dimension")));
    }

    void theLosslessPendulumsExponentsPairUp() {
        const std::vector<double> exponents = Trial("double-pendulum").during(0, 1000).results();
        QCOMPARE(exponents.size(), 4U);
        QVERIFY(exponents[0] > 0.5);
        VERIFY_NEAR(exponents[0] + exponents[3], 0, 0.01);
        VERIFY_NEAR(exponents[1] + exponents[2], 0, 0.01);
        VERIFY_NEAR(exponents[1], 0, 0.02);
    }

    void theDrivenPendulumHasTwoThatSumToItsDamping() {
        const std::vector<double> exponents = Trial("driven-pendulum").during(20, 200).results();
        QCOMPARE(exponents.size(), 2U);
        QVERIFY(exponents[0] > 0.3);
        VERIFY_NEAR(exponents[0] + exponents[1], -2 * (3 * pi / 4), 1e-6);
    }

    void theSprayWheelHasItsLorenzTwinsExponentTimesTheLeak() {
        const double leak = 0.2;
        const auto twin = Trial("lorenz", {"sigma=5", "rho=27.25", "beta=1"}).during(20, 2000).results();
        const auto wheel =
            Trial("water-wheel/butterfly", {"buckets=4", "capacity=1"}).during(100, 3000).results();
        QCOMPARE(wheel.size(), 6U);
        VERIFY_NEAR(wheel.front(), leak * twin.front(), 0.008);
        VERIFY_NEAR(wheel.back(), leak * twin.back(), 0.008);
        VERIFY_NEAR(wheel[1], 0, 0.003); // along the motion
        VERIFY_NEAR(wheel[2], 0, 0.003); // the wheel's angle
        const auto preset =
            Trial("water-wheel/butterfly").during(100, 5000).sweep({only("leak", leak)}, "lyapunov");
        VERIFY_NEAR(preset.results().at(0), leak * twin.front(), 0.008);
    }

    void twoNearbyRunsAgreeWithThePublishedExponent() {
        const Trial trial("lorenz");
        const auto stretching = twinStretching(*trial.system, trial.study.values);
        stretching->growthUntil(20, {});
        VERIFY_NEAR(stretching->growthUntil(1020, {}).at(0) / 1000, 0.906, 0.02);
    }

    /// Head-on between a wall and a disc of radius R, each return of length L multiplies an error by
    /// e^arcosh(1 + L/R). All of that comes from the impacts.
    void anImpactOnADiscSpreadsRunsAsOpticsSays() {
        const double radius = 1 + 0.1, way = 2 * (4.5 / 2 - radius - 0.1), speed = 3;
        const double expected = std::acosh(1 + way / radius) * speed / way;
        Trial trial("ball", {"g=0", "restitution=1", "obstacle=disc", "x=4", "y=0.5", "vx=0", "vy=3"});
        trial.during(10 * way / speed, 100 * way / speed);
        VERIFY_NEAR(trial.results().at(0), expected, 1e-4);
        VERIFY_NEAR(trial.by(Method::Rk4, 0.003).results().at(0), expected, 1e-4);
    }

    void flatWallsAndRestAreNoChaos() {
        VERIFY_NEAR(Trial("ball/billiard", {"obstacle=none"}).during(100, 1000).results().at(0),
                    std::log(11) / 1000, 5e-4);
        VERIFY_NEAR(Trial("ball/drop").during(10, 50).results().at(0), 0, 1e-6);
        VERIFY_NEAR(Trial("tick-wheel").during(100, 500).results().at(0), 0, 0.01);
    }

    void theJetWheelsExponentIsTheRateAtWhichUntouchedRunsPart() {
        constexpr int starts = 40;
        double growth = 0;
        for (int i = 0; i < starts; ++i) {
            Probe probe("water-wheel", {QString("omega=%1").arg(0.2 + 0.05 * i), "water=0.3", "copies=2",
                                        "spread_key=theta", "spread=1e-10"});
            const double early = probe.at(20)["separation"];
            growth += std::log(probe.at(70)["separation"] / early) / 50;
        }
        const std::vector<double> exponents = Trial("water-wheel").during(100, 3000).results();
        QCOMPARE(exponents.size(), 1U);
        VERIFY_NEAR(exponents[0], growth / starts, 0.03);
    }

    void aRunThatDivergesSaysSo() {
        const auto job = Trial("lorenz").by(Method::Euler, 0.1).start();
        rowsOnceEnded(*job);
        VERIFY_CONTAINS(QString::fromStdString(job->failure()), "smaller dt");
    }
};

CHAOSLAB_SUITE(LyapunovTest)

} // namespace chaoslab::test

#include "lyapunov_test.moc"
