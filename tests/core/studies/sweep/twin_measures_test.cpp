#include "tests/core/studies/sweep/cell_readings.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class TwinMeasuresTest : public QObject {
    Q_OBJECT

    static constexpr const char* oscillator = "x'' = -x; x(0) = 1";

    /// Of the line fitted to `of` each value, against the logarithm of the key.
    static double slopeOf(const std::vector<CellReading>& readings, const Variation& steps,
                          double (*of)(double)) {
        double products = 0, squares = 0, place = -(steps.count - 1) / 2.0;
        for (const CellReading& reading : readings) {
            products += place * (reading.remark == CellRemark::None ? of(reading.values.at(0)) : missing);
            squares += place * place;
            ++place;
        }
        return products / squares * (steps.count - 1) / std::log(steps.to / steps.from);
    }

private slots:
    void anErrorIsThatOfTheClosedForm() {
        // Three steps of 0.3 and one of 0.1.
        const Run run = scenarioTyped("x' = x; x(0) = 1", {"method=euler", "dt=0.3"}).run;
        VERIFY_NEAR(cellReading(run, "error:x", {0, 1}).values.at(0),
                    std::numbers::e - std::pow(1.3, 3) * 1.1, 1e-14);
    }

    void errorsFallWithTheOrderOfTheMethod() {
        const Variation steps{"dt", 0.0013, 0.011, 7, true};
        for (const auto& [method, order] : {std::pair("method=euler", 1), std::pair("method=rk4", 4)}) {
            const Run run = scenarioOf("double-pendulum", {method}).run;
            const StudyTimes times = standardSweepTimes(run.describe(), {MeasureKind::Error});
            const auto errors = cellReadings(run, "error:theta1", {0, times.duration}, steps);
            VERIFY_NEAR(slopeOf(errors, steps, [](double error) { return std::log(error); }), order, 0.1);
        }
    }

    void whatIsNoTruncationErrorHasARemark() {
        const auto remarkOn = [](const Scenario& scenario, std::string_view measure, double duration) {
            return cellReading(scenario.run, measure, {0, duration}).remark;
        };
        QCOMPARE(remarkOn(scenarioTyped(oscillator, {"method=rk4", "dt=1e-4"}), "error:x", 1),
                 CellRemark::WithinRounding);
        QCOMPARE(remarkOn(scenarioTyped("x' = -x/100; x(0) = 1", {"method=euler", "dt=2"}), "error:x", 1),
                 CellRemark::NoWholeStep);
        QCOMPARE(remarkOn(scenarioOf("driven-pendulum", {"method=rk4", "dt=1e-5"}), "error:theta", 1),
                 CellRemark::WithinRounding);
        const Scenario chaos = scenarioOf("double-pendulum", {"method=rk4", "dt=0.005"});
        QCOMPARE(remarkOn(chaos, "error:theta1", 40), CellRemark::Saturated);
        QCOMPARE(remarkOn(chaos, "error:energy", 40), CellRemark::None);
        QVERIFY(whyNot(*scenarioOf("tick-wheel").run.system, MeasureKind::Error));
    }

    void twinsPartAtAHundredthOfTheRange() {
        // The twins' y differ by spread × eᵗ, or by spread × (eᵗ − 1) if it is a that differs.
        const QString text = "x'' = -x; x(0) = 1; y(0) = 0; y' = y + a; a = 0";
        for (const double transient : {0.0, 1.7}) {
            const auto partingBy = [&](const QString& key) {
                // Beside a y that rests at 0, a difference of 10⁻⁹ is no longer noise.
                const Run run = scenarioTyped(text, {"spread_key=" + key, "spread=1e-11"}).run;
                return cellReading(run, "parting-time", {transient, 20}).values.at(0);
            };
            const double visible = 1e-9 * scenarioTyped(text).run.describe().stateSize / 1e-11;
            VERIFY_NEAR(partingBy("y"), std::log(visible), 1e-3);
            VERIFY_NEAR(partingBy("a"), std::log(visible + 1), 1e-3);
        }
        // Two clocks whose rates differ by 10⁻³ are 1% of a turn apart after 20π.
        const Run clock = scenarioTyped("a' = w; w = 1; a(0) = 0 deg", {"spread_key=w", "spread=1e-3"}).run;
        VERIFY_NEAR(cellReading(clock, "parting-time", {0, 100}).values.at(0), 20 * pi, 1e-6);
        QCOMPARE(cellReading(clock, "parting-time", {0, 62}).remark, CellRemark::NeverParts);
        QCOMPARE(cellReading(scenarioTyped(oscillator, {"spread=0.5"}).run, "parting-time", {0, 9}).remark,
                 CellRemark::StartsApart);
    }

    void thePartingTimeGivesTheExponent() {
        const Variation spreads{"spread", 1e-13, 1e-4, 60, true};
        const auto times = cellReadings(scenarioTyped("x(n+1) = 4x (1 - x); x(0) = 0.2").run, "parting-time",
                                        {0, 600}, spreads);
        VERIFY_NEAR(slopeOf(times, spreads, [](double time) { return time; }), -1 / std::numbers::ln2, 0.05);
    }

    void extremesLieBetweenSamples() {
        const Run shifted = scenarioTyped("x'' = 3 - x; x(0) = 3; x'(0) = 2").run;
        VERIFY_NEAR(cellReading(shifted, "min:x", {0, 7}).values.at(0), 1, 1e-11);
        VERIFY_NEAR(cellReading(shifted, "min:x", {0, 4}).values.at(0), 3 + 2 * std::sin(4), 1e-11);
        VERIFY_NEAR(cellReading(shifted, "amplitude:x", {0, 7}).values.at(0), 2, 1e-11);
        // Hairer, Nørsett and Wanner's value.
        const Run vanDerPol = scenarioTyped("x'' = (1 - x^2) x' - x; x(0) = 1").run;
        VERIFY_NEAR(cellReading(vanDerPol, "amplitude:x", {50, 70}).values.at(0), 2.008619860875, 1e-10);
    }
};

CHAOSLAB_SUITE(TwinMeasuresTest)

} // namespace chaoslab::test

#include "twin_measures_test.moc"
