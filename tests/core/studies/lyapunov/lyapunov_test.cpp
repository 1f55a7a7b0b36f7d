#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class LyapunovTest : public QObject {
    Q_OBJECT

    /// The number in the finding that begins with these words.
    static double finding(const StudyPlot& plot, const QString& words) {
        for (const Readout& readout : plot.findings) {
            if (const auto text = QString::fromStdString(readout.text); text.startsWith(words)) {
                return text.mid(words.size()).trimmed().section(' ', 0, 0).remove(',').toDouble();
            }
        }
        return missing;
    }

    static QString findingsOf(const StudyJob& job) {
        QString all;
        for (const Readout& readout : job.plot().findings) {
            all += QString::fromStdString(readout.text) + '\n';
        }
        return all;
    }

    /// The last whole unit of time in which a channel of a plain run changes sign.
    static double lastReversal(const QString& source, const QStringList& settings, const char* channel,
                               int until) {
        Probe probe(source, settings);
        double last = 0, direction = 0;
        for (int time = 0; time <= until; ++time) {
            if (const double value = probe.at(time)[channel]; std::abs(value) > 1e-6) {
                last = value * direction < 0 ? time : last;
                direction = value;
            }
        }
        return last;
    }

private slots:
    void regularMotionReadsAsZeroByDefault() {
        const Trial gentle("double-pendulum", {"theta2=0"});
        const auto upTo45 = [](int count) {
            return Variation{"theta1", fromDegrees(15), fromDegrees(45), count};
        };
        Trial curve = Trial(gentle).ready("Exponent against the upper angle"),
              map = Trial(gentle).ready("Exponent map");
        for (const Trial& trial : {Trial(gentle).sweep({upTo45(3)}, "lyapunov").asStandard(),
                                   Trial(gentle).sweep({upTo45(24)}, "lyapunov").asStandard(),
                                   curve.sweep({upTo45(24)}, "lyapunov"),
                                   map.sweep({upTo45(6), {"theta2", -0.5, 0.5, 6}}, "lyapunov")}) {
            const auto job = trial.start();
            for (const std::vector<double>& row : rowsOnceEnded(*job)) {
                VERIFY_NEAR(row.back(), 0, 0.01);
            }
            QCOMPARE(warningsOnceEnded(*job), "");
        }
        VERIFY_CONTAINS(Trial(gentle).sweep({upTo45(3)}, "lyapunov").during(0, 20).warnings(),
                        "3 of 3 cells have an exponent that even regular motion gives");
    }

    void chaosKeepsItsExponentByDefault() {
        for (const double exponent :
             Trial("lorenz").sweep({{"x", 1, 2, 24}}, "lyapunov").asStandard().results()) {
            VERIFY_NEAR(exponent, 0.906, 0.05);
        }
    }

    void regularMotionHasNoHorizonAndNoDimension() {
        for (const Trial& trial :
             {Trial("double-pendulum", {"theta1=45deg", "theta2=0"}).during(0, 20),
              Trial("double-pendulum", {"theta1=45deg", "theta2=0"}).during(0, 1000),
              Trial("driven-pendulum", {"drive=0", "damping=0"}).during(0, 200),
              Trial("driven-pendulum/period-2").during(50, 200), Trial("lorenz", {"rho=160"}).during(20, 200),
              Trial("water-wheel/stalled").during(0, 60), Trial("ball").during(0, 100)}) {
            const auto job = trial.start();
            rowsOnceEnded(*job);
            const QString findings = findingsOf(*job);
            VERIFY_CONTAINS(findings, "No sign of chaos");
            QVERIFY2(!findings.contains("horizon") && !findings.contains("dimension"), qPrintable(findings));
        }
    }

    void chaosThatEndsIsToldFromTheRestThatFollows() {
        // The real part of the eigenvalues of a steady roll: λ³ + (σ + β + 1)λ² + β(σ + ρ)λ + 2σβ(ρ − 1) = 0.
        const double sum = 41.0 / 3;
        double fast = -sum;
        for (int round = 0; round < 200; ++round) {
            fast = -sum - 8.0 / 3 * 33 / fast - 20 * 8.0 / 3 * 22 / (fast * fast);
        }
        const double slow = (-sum - fast) / 2;
        Trial trial = Trial("lorenz", {"rho=23"}).ready("Lyapunov spectrum");
        const auto job = trial.start();
        VERIFY_NEAR(rowsOnceEnded(*job).at(0).at(1), slow, 0.001);
        VERIFY_CONTAINS(warningsOnceEnded(*job), ", then at rest");
        QVERIFY(job->result().plot.caveats.empty());
        VERIFY_NEAR(finding(job->plot(), "Chaotic until about t ="),
                    lastReversal("lorenz", {"rho=23"}, "x", 2000), 50);
        VERIFY_NEAR(finding(job->plot(), "While chaotic: λ₁ ="), 0.75, 0.2);
        QVERIFY(!findingsOf(*job).contains("horizon") && !findingsOf(*job).contains("No sign"));

        const auto cells = trial.sweep({{"x", 1, 9, 24}, only("rho", 23)}, "lyapunov").asStandard().start();
        for (const std::vector<double>& row : rowsOnceEnded(*cells)) {
            QVERIFY2(std::abs(row.back() - slow) < 0.03 || row.back() > 0.5,
                     qPrintable(QString::number(row.back())));
        }
        VERIFY_CONTAINS(warningsOnceEnded(*cells), "chaotic only for a while");
        QVERIFY(cells->result().plot.caveats.empty());
        VERIFY_CONTAINS(findingsOf(*cells), "Chaos ends in");
    }

    void theReadyCurvesLetChaosEnd() {
        // Both steady rolls are stable at the first two. The others lie in periodic windows.
        Trial lorenz = Trial("lorenz").ready("Exponent against ρ"),
              driven = Trial("driven-pendulum").ready("Exponent against strength");
        for (const Trial& trial :
             {Trial(lorenz).sweep({{"rho", 21.3612, 22.1957, 2}}, "lyapunov"),
              lorenz.sweep({{"rho", 69.7592, 133.1773, 2}}, "lyapunov"),
              driven.sweep({{"drive", 1.03 + 15.0 / 249, 1.03 + 43.0 / 249, 2}}, "lyapunov")}) {
            QVERIFY(largestOf(Trial(trial).by(Method::Rk4).results()) < 0.01);
        }
    }

    void theChaoticPartHasItsOwnOrder() {
        // Afterwards the two largest are a complex pair, and so all but tied.
        int transients = 0;
        for (const char* rho : {"rho=21.8", "rho=21.9", "rho=22", "rho=22.1", "rho=22.2", "rho=22.3"}) {
            const auto job = Trial("lorenz", {rho}).during(0, 800).start();
            rowsOnceEnded(*job);
            const std::vector<StudyTrace> traces = job->plot().traces;
            for (std::size_t k = 1; k < traces.at(0).points.size(); ++k) {
                if (std::isnan(traces[0].points[k].y)) { // the break at the end of the chaos
                    QVERIFY(traces[0].points[k - 1].y > traces[1].points[k - 1].y);
                    ++transients;
                }
            }
        }
        QVERIFY(transients > 0);
    }

    void aLongDyingAwayIsNotCalledRest() {
        const auto job = Trial("double-pendulum/laboratory").ready("Lyapunov spectrum").start();
        VERIFY_CONTAINS(warningsOnceEnded(*job), "then dies away");
        const double rest =
            findingsOf(*job).section("at rest from about t = ", 1).section(' ', 0, 0).toDouble();
        Probe run("double-pendulum/laboratory");
        for (const double later : {0.0, 0.3, 0.6}) {
            VERIFY_NEAR(std::remainder(run.at(rest + later)["theta1"], 2 * pi), 0, fromDegrees(1));
        }
    }

    void aWheelIsChaoticUntilItsRunStalls() {
        const QStringList settings{"inflow=0.0936", "friction=0.231"};
        const auto job = Trial("water-wheel", settings).ready("Lyapunov exponents").start();
        VERIFY_NEAR(rowsOnceEnded(*job).at(0).at(1), 0, 0.001);
        VERIFY_CONTAINS(findingsOf(*job), "then at rest");
        VERIFY_NEAR(finding(job->plot(), "Chaotic until about t ="),
                    lastReversal("water-wheel", settings, "omega", 12'000), 100);
        QVERIFY(finding(job->plot(), "While chaotic: λ₁ =") > 0.1);
    }

    void aLullIsNotTheEndOfChaos() {
        // Just past a periodic window the motion is intermittent, and a billiard can bounce upright for long.
        QCOMPARE(Trial("lorenz", {"rho=166.08"}).sweep({{"x", 1, 5, 12}}, "lyapunov").asStandard().warnings(),
                 "");
        QVERIFY(!Trial("ball/billiard")
                     .sweep({{"vx", 1, 4, 20}}, "lyapunov")
                     .asStandard()
                     .warnings()
                     .contains("for a while"));
    }

    void theTickWheelIsChaoticWhileItsCopiesPart() {
        const auto restless = Trial("tick-wheel/restless").ready("Largest exponent").start();
        const double exponent = rowsOnceEnded(*restless).at(0).at(1);
        QVERIFY(finding(restless->plot(), "Prediction horizon") > 0);
        constexpr int starts = 30;
        double waited = 0;
        for (int i = 0; i < starts; ++i) {
            Probe probe("tick-wheel/restless", {QString("angle=%1").arg(1.37 * i), "copies=2", "spread=0.1"});
            int tick = 0;
            while (tick < 3000 && probe.at(++tick / 30.0)["separation"] < 10) {
            }
            waited += tick / 30.0 / starts;
        }
        VERIFY_NEAR(std::log(exponent / (std::log(100) / waited)), 0, std::log(2));

        // Its last reversal is at tick 2302.
        const auto original = Trial("tick-wheel").ready("Largest exponent").start();
        VERIFY_NEAR(rowsOnceEnded(*original).at(0).at(1), 0, 0.001);
        VERIFY_CONTAINS(findingsOf(*original), "then regular");
        VERIFY_NEAR(finding(original->plot(), "Chaotic until about t ="), 2302 / 30.0, 20);
    }

    void aStalledWheelHasItsEigenvaluesWithAnyNumberOfBuckets() {
        // K times those of its Lorenz twin at the origin, 0 for its angle, and −K for the rest.
        const double leak = 0.2, drag = 8 + 0.1 * 0.25, sigma = drag / (leak * 0.1 + 0.1 * 0.25);
        const double rho = 9.81 * 0.5 * 0.05 / (leak * leak * drag);
        const double root = std::sqrt(std::pow(sigma - 1, 2) + 4 * sigma * rho);
        for (const std::size_t buckets : {8U, 256U}) {
            const std::vector<double> found =
                Trial("water-wheel/stalled", {QString("buckets=%1").arg(buckets), "m2=0.2"})
                    .during(200, 200)
                    .results();
            QCOMPARE(found.size(), buckets + 2);
            VERIFY_NEAR(found[0], 0, 1e-4);
            VERIFY_NEAR(found[1], leak * (root - sigma - 1) / 2, 1e-4);
            VERIFY_NEAR(found[2], -leak, 1e-4);
            VERIFY_NEAR(found[buckets], -leak, 1e-4);
            VERIFY_NEAR(found.back(), leak * (-root - sigma - 1) / 2, 1e-4);
        }
    }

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
        const auto tracker = makeTwinTracker(*trial.system, trial.study.values);
        tracker->growthUntil(20, {});
        VERIFY_NEAR(tracker->growthUntil(1020, {}).at(0) / 1000, 0.906, 0.02);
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

    void aDurationLostInRoundingGivesNoExponent() {
        for (const auto& [transient, duration] : {std::pair{0.0, 1e-300}, {20.0, 1e-15}}) {
            const auto job = Trial("double-pendulum").during(transient, duration).start();
            QVERIFY(rowsOnceEnded(*job).empty());
            VERIFY_CONTAINS(QString::fromStdString(job->failure()), "too short");
        }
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
