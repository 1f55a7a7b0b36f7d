#include "tests/core/studies/series/series_support.hpp"

namespace chaoslab::test {

class DimensionTest : public QObject {
    Q_OBJECT

    /// The last row covers the `truth` within twice an uncertainty that is no more than `widest`.
    static void verifyDimension(const FinishedStudy& study, double truth, double widest) {
        QCOMPARE(warningsOf(study), "");
        const std::vector<double>& last = study.rows.back();
        QVERIFY2(last[2] <= widest, qPrintable(QString::number(last[2])));
        VERIFY_NEAR(last[1], truth, 2 * last[2]);
        VERIFY_CONTAINS(QString::fromStdString(study.job->plot().findings.at(0).text),
                        "Correlation dimension");
    }

private slots:
    // Both values are Sprott's.
    void theLorenzAttractor() {
        verifyDimension({scenarioOf("lorenz"), {DimensionStudy{"x", {}, 6}, 20, 1000}}, 2.07, 0.09);
    }

    void theHenonAttractor() {
        const Scenario henon =
            scenarioTyped("x(n+1) = 1 - 1.4 x^2 + y\ny(n+1) = 0.3 x\nx(0) = 0.1\ny(0) = 0.1");
        verifyDimension({henon, {DimensionStudy{"x", {}, 5}, 100, 5000}}, 1.22, 0.06);
    }

    void aCycleHasOneEvenIfTheDelayKeepsStepWithIt() {
        verifyDimension({scenarioOf("driven-pendulum/period-1"), {DimensionStudy{"omega", 0.25, 4}, 50, 20}},
                        1, 0.05);
    }

    void aTorusHasTwo() {
        const auto twoTones = [](double t) { return std::sin(t) + 0.7 * std::sin(std::numbers::phi * t); };
        verifyDimension(finishedOn(DimensionStudy{"omega"}, measuredRate(1000, 0.2, twoTones)), 2, 0.12);
    }

    void aMapsCycleAndRestHaveNone() {
        const FinishedStudy cycle(scenarioTyped("x(n+1) = 3.5 x (1 - x)\nx(0) = 0.3"),
                                  {DimensionStudy{"x"}, 1000, 1000});
        verifyDimension(cycle, 0, 0);
        const FinishedStudy rest(scenarioOf("lorenz", {"rho=10"}), {DimensionStudy{"x"}, 100, 50});
        QCOMPARE(rest.rows.back()[1], 0);
        VERIFY_CONTAINS(warningsOf(rest), "at rest");
    }

    void noiseFillsEveryEmbeddingAndSaysSo() {
        SensorNoise noise;
        const FinishedStudy study = finishedOn(DimensionStudy{"omega", {}, 5},
                                               measuredRate(40, 0.01, [&](double) { return noise(); }));
        for (const auto& row : study.rows) {
            VERIFY_NEAR(row[1], row[0], 0.1 * row[0]);
        }
        VERIFY_CONTAINS(warningsOf(study), "no plateau");
    }

    void aRandomWalkIsNotTakenForAnAttractor() {
        SensorNoise noise;
        double place = 0;
        const FinishedStudy study = finishedOn(
            DimensionStudy{"omega"}, measuredRate(50, 0.01, [&](double) { return place += noise(); }));
        QVERIFY(!warningsOf(study).isEmpty());
        QVERIFY(!study.job->plot().findings.at(0).text.starts_with("Correlation dimension"));
    }

    void aShortSeriesGivesEmptyCellsAndSaysWhy() {
        const FinishedStudy study(scenarioOf("lorenz"), {DimensionStudy{"x"}, 20, 1});
        QVERIFY(std::ranges::all_of(study.rows, [](const auto& row) { return std::isnan(row[1]); }));
        VERIFY_CONTAINS(warningsOf(study), "too short");
    }

    void aDecayIsSaidNotToHaveSettled() {
        const auto decay = [](double t) { return std::exp(-t / 20) * std::sin(6 * t); };
        VERIFY_CONTAINS(warningsOf(finishedOn(DimensionStudy{"omega"}, measuredRate(60, 0.03, decay))),
                        "settled");
    }

    void delaysLongerThanTheSeriesAreRefused() {
        VERIFY_CONTAINS(FinishedStudy::refusal(scenarioOf("lorenz"), {DimensionStudy{"x", 5, 6}, 0, 20}),
                        "shorten the delay");
    }
};

CHAOSLAB_SUITE(DimensionTest)

} // namespace chaoslab::test

#include "dimension_test.moc"
