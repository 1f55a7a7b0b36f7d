#include "core/studies/histogram/bins.hpp"
#include "tests/core/studies/series/series_support.hpp"

namespace chaoslab::test {

class HistogramTest : public QObject {
    Q_OBJECT

    static double totalOf(const FinishedStudy& study) {
        double total = 0;
        for (const auto& row : study.rows) {
            total += row[2];
        }
        return total;
    }

    static FinishedStudy waitsOf(const Measurement& measurement) {
        return finishedOn(HistogramStudy{"omega", 1, true}, measurement);
    }

private slots:
    void aCosineAndTheLogisticMapFollowTheArcsineLaw() {
        for (const char* equations :
             {"x' = v\nv' = -x\nx(0) = 1\nv(0) = 0", "x(n+1) = 1 - 2 x^2\nx(0) = 0.3"}) {
            const FinishedStudy study(scenarioTyped(equations), {HistogramStudy{"x", 10}, 0, 10'000});
            QCOMPARE(study.rows.size(), 10U);
            for (const auto& row : study.rows) {
                const double share =
                    (std::asin(std::min(row[1], 1.0)) - std::asin(std::max(row[0], -1.0))) / pi;
                VERIFY_NEAR(row[2] / totalOf(study), share, 0.01);
            }
        }
    }

    void samplesDoNotKeepStepWithADrive() {
        const FinishedStudy study(scenarioOf("driven-pendulum/period-1"),
                                  {HistogramStudy{"omega", 300}, 50, 200});
        QVERIFY(std::ranges::none_of(study.rows, [](const auto& row) { return row[2] == 0; }));
    }

    void changesOfSignAreLocatedExactly() {
        // ½ + cos t is negative for a third of each period.
        const FinishedStudy study(scenarioTyped("x' = v\nv' = 0.5 - x\nx(0) = 1.5\nv(0) = 0"),
                                  {HistogramStudy{"x", 2, true}, 0, 20 * pi});
        VERIFY_NEAR(study.rows.at(0)[0], 2 * pi / 3, 1e-8);
        VERIFY_NEAR(study.rows.at(1)[1], 4 * pi / 3, 1e-8);
        QCOMPARE(study.rows[0][2], 10);
        QCOMPARE(study.rows[1][2], 9);
    }

    void equalIntervalsShareOneBin() {
        const FinishedStudy study(scenarioTyped("x' = v\nv' = -x\nx(0) = 1\nv(0) = 0"),
                                  {HistogramStudy{"x", 10, true}, 0, 20 * pi});
        const auto fullest = std::ranges::max(study.rows, {}, [](const auto& row) { return row[2]; });
        QCOMPARE(fullest[2], 19);
        QVERIFY(fullest[0] < pi && pi < fullest[1]);
    }

    void restHasNoIntervalsAndSaysSo() {
        const FinishedStudy study(scenarioOf("lorenz", {"rho=0.5"}),
                                  {HistogramStudy{"x", {}, true}, 100, 200});
        QVERIFY(study.rows.empty());
        VERIFY_CONTAINS(warningsOf(study), "does not change its sign twice");
    }

    void anAngleThatWindsIsWrapped() {
        const FinishedStudy study(scenarioOf("double-pendulum"), {HistogramStudy{"theta2", 8}, 0, 100});
        VERIFY_NEAR(study.rows.front()[0], -pi, 0.01);
        VERIFY_NEAR(study.rows.back()[1], pi, 0.01);
    }

    void wholeNumbersFillTheirBinsEvenly() {
        std::vector<double> values;
        values.reserve(7000);
        for (int i = 0; i < 7000; ++i) {
            values.push_back(0.3 * (i % 100));
        }
        const Bins bins = binsOf(values, {}, 0);
        QVERIFY(std::equal(bins.counts.begin() + 1, bins.counts.end() - 1, bins.counts.begin()));
    }

    void noiseMakesNoFalseIntervals_data() {
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("memory");
        QTest::addColumn<double>("resolution");
        QTest::newRow("white") << 0.05 << 0.0 << 1e-9;
        QTest::newRow("filtered") << 0.05 << 0.8 << 1e-9;
        QTest::newRow("an encoder's flicker") << 0.005 << 0.0 << 0.05;
    }
    void noiseMakesNoFalseIntervals() {
        QFETCH(double, size);
        QFETCH(double, memory);
        QFETCH(double, resolution);
        SensorNoise noise;
        double error = 0;
        const FinishedStudy study = waitsOf(measuredRate(100, 0.002, [&](double t) {
            error = memory * error + size * std::sqrt(1 - memory * memory) * noise();
            return resolution * (std::floor((std::cos(pi * t / 5) + error) / resolution) + 0.5);
        }));
        QCOMPARE(totalOf(study), 19);
        VERIFY_NEAR(study.rows[0][0], 5, 0.1);
        VERIFY_NEAR(study.rows[0][1], 5, 0.1);
        VERIFY_CONTAINS(warningsOf(study), "within the noise");
    }

    void heavyNoiseMergesNoIntervals() {
        SensorNoise noise;
        const FinishedStudy study =
            waitsOf(measuredRate(50, 0.01, [&](double t) { return std::cos(2 * pi * t) + 0.35 * noise(); }));
        QCOMPARE(totalOf(study), 99);
        VERIFY_NEAR(study.rows[0][0], 0.5, 0.1);
        VERIFY_NEAR(study.rows[0][1], 0.5, 0.1);
        VERIFY_CONTAINS(warningsOf(study), "averaged");
    }

    void noIntervalReachesAcrossAGap() {
        const FinishedStudy study = waitsOf(measuredRate(
            20, 0.013, [](double t) { return t > 7 && t < 10 ? missing : 0.5 + std::cos(2 * pi * t); }));
        QCOMPARE(totalOf(study), 13 + 19);
        VERIFY_NEAR(study.rows[0][0], 1.0 / 3, 2e-4);
        VERIFY_NEAR(study.rows[0][1], 2.0 / 3, 2e-4);
        VERIFY_CONTAINS(warningsOf(study), "gaps");
    }
};

CHAOSLAB_SUITE(HistogramTest)

} // namespace chaoslab::test

#include "histogram_test.moc"
