#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class SweepMeasuresTest : public QObject {
    Q_OBJECT

    static Trial flipMap(const QString& shape, int count) {
        const double edge = fromDegrees(179);
        return Trial("double-pendulum", {"shape=" + shape})
            .sweep({{"theta1", -edge, edge, count}, {"theta2", -edge, edge, count}}, "flip-time")
            .during(0, 10);
    }

private slots:
    void nothingFlipsInsideTheEnergyBoundary_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("weight");
        QTest::newRow("points") << "point" << 2.0;
        QTest::newRow("rods") << "rod" << 3.0;
    }

    /// With a method of its own, a sweep follows every cell to the end.
    void nothingFlipsInsideTheEnergyBoundary() {
        QFETCH(QString, shape);
        QFETCH(double, weight);
        int inside = 0, flips = 0;
        for (const std::vector<double>& row : flipMap(shape, 32).by(Method::Rk4).rows()) {
            const bool forbidden = weight * std::cos(row[0]) + std::cos(row[1]) > weight - 1;
            QVERIFY(!forbidden || std::isnan(row[2]));
            inside += forbidden ? 1 : 0;
            flips += std::isnan(row[2]) ? 0 : 1;
        }
        QVERIFY(inside > 200);
        QVERIFY(flips > 400);
    }

    void flipTimesAgreeWithATightAdaptiveRun() {
        constexpr int count = 128;
        const Rows map = flipMap("point", count).rows();
        // θ → −θ is an exact symmetry, so half of the map is a reference for the whole.
        Trial tight = flipMap("point", count).by(Method::Dopri5);
        Variation& upper = std::get<SweepStudy>(tight.study.what).vary.front();
        upper = {upper.key, upper.from, map[map.size() / 2 - 1][0], count / 2};
        const auto job = tight.start();
        QCOMPARE(job->caseAt({}, {})["tolerance"], 1e-12);
        const Rows half = rowsOnceEnded(*job);
        int wrong = 0;
        for (std::size_t cell = 0; cell < map.size(); ++cell) {
            const double expected = half.at(std::min(cell, map.size() - 1 - cell))[2];
            const double found = map[cell][2];
            wrong +=
                std::abs(found - expected) <= 0.025 || (std::isnan(found) && std::isnan(expected)) ? 0 : 1;
        }
        qInfo("%d of %d flip times are off", wrong, count * count);
        QVERIFY(wrong <= count * count / 1000);
    }

    void aFreeRotorFlipsAfterHalfATurn() {
        Trial trial("double-pendulum", {"g=0", "theta1=0.5", "theta2=0.5", "omega1=2"});
        trial.sweep({only("omega2", 2)}, "flip-time");
        VERIFY_NEAR(trial.results().at(0), (pi - 0.5) / 2, 1e-9);
        VERIFY_NEAR(trial.by(Method::Rk4).results().at(0), (pi - 0.5) / 2, 1e-9);
        QVERIFY(std::isnan(trial.during(0, 1.32).results().at(0)));
        QCOMPARE(trial.sweep({only("theta1", 4)}, "flip-time").results().at(0), 0.0);
    }

    void theDrivenPendulumsPeriodDoublesAtItsThresholds_data() {
        QTest::addColumn<double>("threshold");
        QTest::addColumn<double>("below");
        QTest::newRow("1 to 2") << 1.06637 << 1.0;
        QTest::newRow("2 to 4") << 1.07931 << 2.0;
        QTest::newRow("4 to 8") << 1.08208 << 4.0;
        QTest::newRow("8 to 16") << 1.08268 << 8.0;
    }

    void theDrivenPendulumsPeriodDoublesAtItsThresholds() {
        QFETCH(double, threshold);
        QFETCH(double, below);
        const double aside = 4e-4 / below;
        Trial trial("driven-pendulum");
        trial.sweep({{"drive", threshold - aside, threshold + aside, 2}}, "period:theta").during(600, 200);
        QCOMPARE(trial.results(), (std::vector{below, 2 * below}));
    }

    void chaosAndRestHaveNoPeriod() {
        QVERIFY(std::isnan(Trial("driven-pendulum")
                               .sweep({only("drive", 1.105)}, "period:theta")
                               .during(100, 200)
                               .results()
                               .at(0)));
        for (const double period :
             Trial("lorenz").sweep({{"rho", 4, 28, 4}}, "period:z").during(50, 100).results()) {
            QVERIFY(std::isnan(period));
        }
    }

    void aBouncingBallHasItsClosedForms() {
        // From a height h it takes √(2h/g) to fall, and is 2h/3 up on average.
        const double fall = std::sqrt(2 / 9.81);
        Trial trial("ball", {"restitution=1", "y=1.1", "vx=0", "vy=0"});
        const auto measured = [&](std::string_view measure) {
            return trial.sweep({only("g", 9.81)}, measure).during(fall / 2, 20 * fall).results();
        };
        VERIFY_NEAR(measured("period:y").at(0), 2 * fall, 1e-6);
        VERIFY_NEAR(measured("max:y").at(0), 1.1, 1e-9);
        VERIFY_NEAR(measured("mean:y").at(0), 0.1 + 2.0 / 3, 1e-4);
        VERIFY_NEAR(measured("final:y").at(0), 0.1 + 0.75, 1e-9);
        const std::vector<double> peaks = measured("peaks:y");
        QCOMPARE(peaks.size(), 10U);
        VERIFY_NEAR(peaks.back(), 1.1, 1e-9);
    }

    void aGentleDriveGivesTheLinearResponseAtEachFrequency() {
        const double drive = 1e-4, square = 9 * pi * pi, beta = 3 * pi / 4;
        Trial trial = Trial("driven-pendulum", {"drive=1e-4"}).during(20, 10);
        const std::vector<Variation> rates{{"drive_frequency", 5, 11, 3}};
        const auto size = [&](double rate) { return std::hypot(square - rate * rate, 2 * beta * rate); };

        const Rows strobed = trial.sweep(rates, "strobe:theta").rows();
        QCOMPARE(strobed.size(), 8U + 13U + 17U); // the multiples of 2π/Ω from 20 to 30
        for (const std::vector<double>& row : strobed) {
            VERIFY_NEAR(row[1], drive * square * (square - row[0] * row[0]) / std::pow(size(row[0]), 2),
                        1e-9);
        }
        for (const std::vector<double>& row : trial.sweep(rates, "max:theta").rows()) {
            VERIFY_NEAR(row[1], drive * square / size(row[0]), 1e-9);
        }
        for (const std::vector<double>& row : trial.sweep(rates, "period:theta").rows()) {
            VERIFY_NEAR(row[1], 2 * pi / row[0], 1e-12);
        }
        for (const std::vector<double>& row : trial.sweep(rates, "reversals").rows()) {
            VERIFY_NEAR(row[1], 10 * row[0] / pi, 1);
        }
    }

    void theSprayWheelStartsToTurnWhereRhoIsOne() {
        // ρ = gRQ / 2K²(ν + QR²), and above 1 the steady rate is K√(ρ − 1).
        const auto frictionFor = [](double rho) { return 9.81 * 0.5 * 0.1 / (2 * 0.04 * rho) - 0.025; };
        Trial trial("water-wheel/stalled");
        trial.sweep({{"friction", frictionFor(0.98), frictionFor(1.02), 2}}, "final:omega").during(0, 4000);
        const std::vector<double> rates = trial.results();
        VERIFY_NEAR(rates.at(0), 0, 1e-6);
        VERIFY_NEAR(std::abs(rates.at(1)), 0.2 * std::sqrt(0.02), 1e-6);
    }

    void wheelsCountTheirReversals() {
        // The rule reverses at ticks 68, 169, 1315, 1492 and 2302.
        Trial rule = Trial("tick-wheel").sweep({only("fill", 2)}, "reversals");
        QCOMPARE(rule.during(0, 100).results().at(0), 5.0);
        QCOMPARE(rule.during(10, 50).results().at(0), 2.0);
        for (const std::vector<double>& row :
             Trial("water-wheel").sweep({{"buckets", 6, 12, 3}}, "reversals").during(0, 60).rows()) {
            QCOMPARE(row[1], Probe("water-wheel", {QString("buckets=%1").arg(row[0])}).at(60)["reversals"]);
        }
    }

    void theReadyReversalsMapCountsNoTransient() {
        // Each of these reverses at first, and has settled or stalled for good within some minutes.
        Trial trial = Trial("water-wheel").ready("Reversals map");
        trial.sweep({{"inflow", 0.058, 0.076, 2}, only("friction", 0.284)}, "reversals");
        QCOMPARE(trial.results(), (std::vector{0.0, 0.0}));
        const auto job = trial.start();
        rowsOnceEnded(*job);
        QCOMPARE(job->plot().findings.at(0).text, "Counted from t = 4000 s to 4060 s");
        QVERIFY(smallestOf(trial.during(0, 80).results()) > 0);
    }

    void everyMeasureOfOneTrajectoryAgreesWithItsRun() {
        // By t = 20 this start has magnified an error more than ten million times.
        const auto measured = [](std::string_view measure) {
            return Trial("double-pendulum").sweep({only("theta1", fromDegrees(170))}, measure).results();
        };
        Probe run("double-pendulum", {"theta1=170deg"});
        constexpr double dt = 1e-3;
        std::vector<double> rates, peaks;
        double flip = missing, area = 0;
        for (int i = 0; i <= 20'000; ++i) {
            rates.push_back(run.at(i * dt)["omega1"]);
            flip = std::isnan(flip) && largerError(std::abs(run["theta1"]), std::abs(run["theta2"])) > pi
                       ? i * dt
                       : flip;
            area += (i % 20'000 == 0 ? dt / 2 : dt) * rates.back();
        }
        for (std::size_t i = 1; i + 1 < rates.size(); ++i) {
            if (rates[i] > rates[i - 1] && rates[i] > rates[i + 1]) {
                peaks.push_back(rates[i]);
            }
        }
        QCOMPARE(measured("final:omega1").at(0), rates.back());
        VERIFY_NEAR(measured("max:omega1").at(0), largestOf(rates), 2e-3);
        VERIFY_NEAR(measured("mean:omega1").at(0), area / 20, 1e-4);
        VERIFY_NEAR(measured("flip-time").at(0), flip, dt);
        VERIFY_NEAR(measured("peaks:omega1").back(), peaks.back(), 2e-3);
        QCOMPARE(Trial("driven-pendulum")
                     .sweep({only("drive", 1.5)}, "strobe:omega")
                     .during(0, 15)
                     .results()
                     .back(),
                 Probe("driven-pendulum", {"drive=1.5"}).at(15)["omega"]);
    }

    void aSweepSaysWhenItsCellsCeaseToBeExact() {
        // An error of 10⁻¹⁵ reaches 1% after about ln 10¹³ / 0.906 = 33.
        Trial trial = Trial("lorenz").sweep({{"rho", 10, 28, 2}}, "mean:x");
        QCOMPARE(trial.during(0, 20).warnings(), "");
        VERIFY_NEAR(trial.during(0, 100).warnings().section(' ', 4, 4).toDouble(), 33, 15);
        const auto caveatsOf = [](const Trial& sweep) {
            const auto job = sweep.start();
            rowsOnceEnded(*job);
            return job->result().plot.caveats.size();
        };
        QCOMPARE(caveatsOf(trial), 0U);
        QCOMPARE(caveatsOf(Trial(trial).by(Method::Euler, 0.01)), 1U);
        QCOMPARE(caveatsOf(Trial(trial).sweep({only("rho", 28)}, "final:x")), 1U);
        VERIFY_CONTAINS(trial.sweep({{"rho", 28, 60, 100}}, "peaks:z").warnings(), "quick steps");
        const auto diagram = trial.during(60, 10).start();
        QCOMPARE(warningsOnceEnded(*diagram), "");
        VERIFY_CONTAINS(QString::fromStdString(diagram->plot().findings.at(0).text), "typical");
        VERIFY_CONTAINS(flipMap("point", 32).during(0, 60).warnings(), "quick steps");
    }

    void aSteadyStateIsAPointOfABifurcationDiagram() {
        for (const int count : {16, 601}) { // one by one, and in lanes
            const Rows rows = Trial("lorenz", {"x=1", "y=1", "z=0"})
                                  .sweep({{"rho", 0.5, 1.25, count}}, "peaks:x")
                                  .during(60, 20)
                                  .rows();
            QCOMPARE(std::ssize(rows), count);
            for (const std::vector<double>& row : rows) {
                VERIFY_NEAR(row[1], std::sqrt(8.0 / 3 * std::max(row[0] - 1, 0.0)),
                            std::abs(row[0] - 1) < 0.15 ? 0.15 : 1e-5);
            }
        }
    }

    void aCreepThatHasArrivedIsNotWarnedOf() {
        // Below ρ = 1, x falls like e^(−0.48 t) here.
        Trial trial = Trial("lorenz").sweep({only("rho", 0.5)}, "peaks:x");
        VERIFY_CONTAINS(trial.during(5, 5).warnings(), "creep");
        QCOMPARE(trial.during(5, 60).warnings(), "");
    }

    void aFreePendulumHasItsOwnPeriod() {
        Trial trial("driven-pendulum", {"drive=0", "damping=0", "natural_frequency=3"});
        const std::vector<double> swings =
            trial.sweep({{"theta", fromDegrees(90), fromDegrees(170), 2}}, "period:theta").results();
        VERIFY_NEAR(swings.at(0), 2 * pi / 3 * 1.1803405990, 1e-6);
        VERIFY_NEAR(swings.at(1), 2 * pi / 3 * 2.4393627197, 1e-6);
        // Going over the top, a turn takes 4 K(2ω₀/ω) / ω, with ω the rate at the bottom.
        VERIFY_NEAR(trial.sweep({only("theta", 0), only("omega", 12)}, "period:theta").results().at(0),
                    4 * 1.6857503548 / 12, 1e-9);
    }

    void aNormalModeHasItsOwnPeriodDespiteATraceOfTheOther() {
        for (const auto& [preset, square] : {std::pair("double-pendulum/slow-mode", 2 - std::sqrt(2.0)),
                                             std::pair("double-pendulum/fast-mode", 2 + std::sqrt(2.0))}) {
            const auto expect = [&, preset = preset, square = square](const char* measure, double duration,
                                                                      double share) {
                for (const std::vector<double>& row :
                     Trial(preset).sweep({{"g", 1, 20, 6}}, measure).during(0, duration).rows()) {
                    VERIFY_NEAR(row[1] * std::sqrt(row[0] * square) / (2 * pi), share, 0.003);
                }
            };
            expect("period:theta1", 20, 1);
            expect("period:theta2", 200, 1);
            expect("period:omega2", 40, 1);
            expect("period:y2", 40, 0.5);
        }
    }

    void aChanceAgreementIsNoCycle() {
        for (const std::vector<double>& row : Trial("double-pendulum/slow-mode", {"damping=1e-6"})
                                                  .sweep({{"g", 4, 20, 5}}, "period:theta1")
                                                  .rows()) {
            QVERIFY(std::isnan(row[1]) ||
                    std::abs(row[1] * std::sqrt(row[0] * (2 - std::sqrt(2.0))) - 2 * pi) < 0.02);
        }
        // Both modes in earnest never repeat.
        QVERIFY(std::isnan(Trial("double-pendulum", {"theta1=2deg", "theta2=0"})
                               .sweep({only("g", 9.81)}, "period:theta1")
                               .results()
                               .at(0)));
    }

    void peaksOfOneHeightAtUnevenTimesAreNoPeriod() {
        Trial trial =
            Trial("tick-wheel/restless").sweep({only("angle", 20)}, "period:speed").during(300, 300);
        QVERIFY(std::isnan(trial.results().at(0)));
    }

    void aMapHoldsEachValueForAWholeTick() {
        Trial trial = Trial("tick-wheel").sweep({only("fill", 2)}, "mean:tick");
        VERIFY_NEAR(trial.during(0, 1).results().at(0), 29 / 2.0, 1e-9);
        VERIFY_NEAR(trial.during(1.25 / 30, 2.0 / 30).results().at(0), (0.75 * 1 + 2 + 0.25 * 3) / 2, 1e-9);
    }

    void anEmptyCellSaysWhy() {
        const auto why = [](const QString& source, const Variation& cell, std::string_view measure,
                            double transient, double duration) {
            return Trial(source).sweep({cell}, measure).during(transient, duration).warnings();
        };
        VERIFY_CONTAINS(why("double-pendulum/slow-mode", only("g", 9), "flip-time", 0, 5), "nothing flips");
        VERIFY_CONTAINS(why("lorenz", only("rho", 5), "period:z", 50, 20), "at rest");
        VERIFY_CONTAINS(why("lorenz", only("rho", 28), "period:z", 50, 20), "does not repeat");
        VERIFY_CONTAINS(why("lorenz", only("rho", 28), "period:z", 50, 1), "longer duration");
        VERIFY_CONTAINS(why("driven-pendulum", only("drive", 1), "strobe:theta", 0.2, 0.5),
                        "no drive period");
        VERIFY_CONTAINS(why("water-wheel/steady", only("g", 9), "peaks:theta", 100, 50), "turning one way");
        for (const char* measure :
             {"max:lorenz_z", "mean:lorenz_z", "final:lorenz_z", "peaks:lorenz_z", "period:lorenz_z"}) {
            VERIFY_CONTAINS(why("water-wheel", only("leak", 0), measure, 0, 1), "does not exist");
        }
    }

    void aChannelIsFoundHoweverManyBucketsComeBeforeIt() {
        for (const std::vector<double>& row :
             Trial("water-wheel").sweep({{"buckets", 3, 11, 3}}, "final:com_x").during(0, 5).rows()) {
            QCOMPARE(row[1], Probe("water-wheel", {QString("buckets=%1").arg(row[0])}).at(5)["com_x"]);
        }
    }
};

CHAOSLAB_SUITE(SweepMeasuresTest)

} // namespace chaoslab::test

#include "sweep_measures_test.moc"
