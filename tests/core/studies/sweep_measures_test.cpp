#include "tests/core/studies/sweep_support.hpp"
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
        VERIFY_NEAR(trial.by(Method::Dopri5).results().at(0), (pi - 0.5) / 2, 1e-9);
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
