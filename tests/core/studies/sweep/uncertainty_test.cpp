#include "core/studies/sweep/fraction.hpp"
#include "tests/core/studies/sweep/cell_readings.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// A standard error should cover the truth in 68% of runs, and two of them in 95%.
class UncertaintyTest : public QObject {
    Q_OBJECT

    static constexpr const char* logistic = "x(n+1) = 4x (1 - x); x(0) = 0.2";
    static constexpr const char* skewTent = "x(n+1) = if(x < 0.3, x/0.3, (1 - x)/0.7); x(0) = 0.2";
    static constexpr const char* henon = "x(n+1) = 1 - 1.4x^2 + y; y(n+1) = 0.3x; x(0) = 0.1";
    static constexpr const char* vanDerPol = "x'' = (1 - x^2) x' - x; x(0) = 1";

    struct Coverage {
        double one = 0, two = 0; ///< per cent
    };

    static Coverage coverageOf(const std::vector<CellReading>& readings,
                               const std::function<double(std::size_t)>& truth) {
        Coverage coverage;
        const double share = 100 / static_cast<double>(readings.size());
        for (std::size_t i = 0; i < readings.size(); ++i) {
            const double error = std::abs(readings[i].values.at(0) - truth(i));
            coverage.one += error <= readings[i].uncertainty ? share : 0;
            coverage.two += error <= 2 * readings[i].uncertainty ? share : 0;
        }
        qInfo("%.0f%% of %zu within one, %.0f%% within two; the first is off by %.2g ± %.2g", coverage.one,
              readings.size(), coverage.two, readings[0].values[0] - truth(0), readings[0].uncertainty);
        return coverage;
    }

    static Coverage coverageOf(const std::vector<CellReading>& readings, double truth) {
        return coverageOf(readings, [=](std::size_t) { return truth; });
    }

    /// The margins are some three standard deviations for 200 runs.
    static bool isAsClaimed(Coverage coverage) {
        return std::abs(coverage.one - 68) < 12 && coverage.two > 89;
    }

    static bool ofStarts(const QString& map, std::string_view measure, double truth) {
        return isAsClaimed(coverageOf(
            cellReadings(scenarioTyped(map).run, measure, {100, 700}, {"x", 0.1013, 0.4521, 400}), truth));
    }

private slots:
    void exponentsOfMaps() {
        QVERIFY(ofStarts(skewTent, "lyapunov", -0.3 * std::log(0.3) - 0.7 * std::log(0.7)));
        QVERIFY(ofStarts(henon, "lyapunov", 0.41922)); // Sprott
    }

    void exponentsInLanes() {
        const Run run = scenarioOf("lorenz", {"method=rk4", "dt=0.005"}).run;
        const auto readings =
            cellReadings(run, "lyapunov", {30, 630}, {"x", 1, 10, 200}, lanesOf(*run.system)->width);
        QVERIFY(isAsClaimed(coverageOf(readings, 0.9056))); // Sprott
    }

    void regularMotionCoversZero() {
        const Run run = scenarioOf("double-pendulum", {"theta2=0", "method=rk4", "dt=0.005"}).run;
        const auto readings =
            cellReadings(run, "lyapunov", {100, 400}, {"theta1", 0.1, 0.7, 16}, lanesOf(*run.system)->width);
        QVERIFY(coverageOf(readings, 0).two == 100);
        QVERIFY(
            std::ranges::all_of(readings, [](const CellReading& each) { return each.uncertainty < 0.02; }));
    }

    void meansOfMaps() {
        QVERIFY(ofStarts(logistic, "mean:x", 0.5));
        QVERIFY(ofStarts(skewTent, "mean:x", 0.5));
    }

    void meansOfFlows() {
        const Run lorenz = scenarioOf("lorenz", {"method=rk4", "dt=0.01"}).run;
        QVERIFY(isAsClaimed(coverageOf(cellReadings(lorenz, "mean:x", {30, 230}, {"x", 1, 10, 200}), 0)));
    }

    void aMeanOverAnIncompletePeriod() {
        const Run run = scenarioTyped("x'' = -w^2 x; w = 5; x(0) = 1; x'(0) = 4").run;
        QVERIFY(isAsClaimed(coverageOf(cellReadings(run, "mean:x", {7, 27}, {"w", 4, 12, 200}), 0)));
    }

    void periodsOfAPendulum() {
        const Run run = scenarioTyped("a'' = -sin(a); a(0) = 1").run;
        const auto period = [](std::size_t i) { // by Gauss's arithmetic–geometric mean
            double a = 1, b = std::cos(std::lerp(0.5, 2.5, static_cast<double>(i) / 199) / 2);
            for (int round = 0; round < 8; ++round) {
                b = std::sqrt(std::exchange(a, (a + b) / 2) * b);
            }
            return 2 * pi / a;
        };
        QVERIFY(
            isAsClaimed(coverageOf(cellReadings(run, "period:a", {0, 100}, {"a", 0.5, 2.5, 200}), period)));
    }

    void periodsOfAModeWithATraceOfAnother() {
        const Run run =
            scenarioTyped("u'' = -u; v'' = -w^2 v; w = 2; u(0) = 1; v'(0) = 0.002; x = u + v").run;
        QVERIFY(
            isAsClaimed(coverageOf(cellReadings(run, "period:x", {11, 111}, {"w", 1.2, 2.8, 200}), 2 * pi)));
    }

    void periodsOfALimitCycle() {
        const auto readings =
            cellReadings(scenarioTyped(vanDerPol).run, "period:x", {50, 150}, {"x", 0.1, 3, 200});
        QVERIFY(isAsClaimed(coverageOf(readings, 6.663286859323))); // Hairer
    }

    void aPeriodThatIsStillSettling() {
        // The radius creeps to 1, and the rate of turning with it.
        const Run run =
            scenarioTyped("s = x^2 + y^2; x' = (1 - s) x/200 - s y; y' = (1 - s) y/200 + s x; x(0) = 1").run;
        for (const CellReading& reading : cellReadings(run, "period:x", {0, 100}, {"x", 1.0002, 1.002, 5})) {
            VERIFY_NEAR((2 * pi - reading.values.at(0)) / reading.uncertainty, 1, 0.1);
        }
    }

    void fractions() {
        for (const std::size_t trials : {10U, 50U, 400U}) {
            Coverage coverage; // exactly, by the binomial distribution, for true shares from 0 to 1
            double worst = 1;
            for (int step = 0; step < 100; ++step) {
                const double truth = (step + 0.5) / 100;
                double two = 0;
                for (std::size_t hits = 0; hits <= trials; ++hits) {
                    const auto k = static_cast<double>(hits), n = static_cast<double>(trials);
                    const double chance =
                        std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                                 k * std::log(truth) + (n - k) * std::log(1 - truth));
                    const auto [value, uncertainty] = fractionOf(hits, trials);
                    coverage.one += std::abs(value - truth) <= uncertainty ? chance : 0;
                    two += std::abs(value - truth) <= 2 * uncertainty ? chance : 0;
                }
                coverage.two += two;
                worst = std::min(worst, two);
            }
            qInfo("of %zu trials: %.0f%% within one, %.0f%% within two, and %.0f%% at worst", trials,
                  coverage.one, coverage.two, 100 * worst);
            QVERIFY(isAsClaimed(coverage) && worst > 0.85);
            QVERIFY(fractionOf(0, trials).uncertainty > 0 && fractionOf(trials, trials).uncertainty > 0);
        }
    }
};

CHAOSLAB_SUITE(UncertaintyTest)

} // namespace chaoslab::test

#include "uncertainty_test.moc"
