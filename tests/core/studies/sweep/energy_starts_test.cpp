#include "core/studies/sweep/energy_starts.hpp"
#include "core/studies/watched_channel.hpp"
#include "tests/core/systems/typed/typed_run.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class EnergyStartsTest : public QObject {
    Q_OBJECT

    using OfStart = std::function<double(const Values&)>;

    static std::vector<Values> startsOf(const Run& run, double energy) {
        std::vector<Values> starts;
        while (starts.size() < 2000) {
            starts.push_back(startAtEnergy(*run.system, run.values, energy, starts.size()));
        }
        return starts;
    }

    static double energyOf(const Run& run, const Values& start) {
        const Description description = run.describe();
        return channelsOf(*run.system->start(run.values.with(start)),
                          description)[description.channel("energy")];
    }

    /// How many standard errors the average over the starts lies from `expected`.
    static double deviation(const std::vector<Values>& starts, const OfStart& quantity, double expected) {
        double sum = 0, squares = 0;
        for (const Values& start : starts) {
            const double excess = quantity(start) - expected;
            sum += excess;
            squares += excess * excess;
        }
        return sum / std::sqrt(squares);
    }

private slots:
    void aDoublePendulumAgreesWithQuadratureInAnyCoordinates_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("energy");
        // With unit masses, lengths and gravity.
        const QString potential = "2(1 - cos(theta1)) + 1 - cos(theta2)";
        const QString angles = "theta1(0) = 10 deg; theta2(0) = 10 deg; c = cos(theta1 - theta2)\n";
        const QString lagrangian =
            angles + "lagrangian = theta1'^2 + theta2'^2/2 + c theta1' theta2' - (" + potential + ')';
        const QString canonical = angles + R"(
            s = sin(theta1 - theta2); w1 = (p1 - c p2)/(2 - c^2); w2 = (2p2 - c p1)/(2 - c^2)
            theta1' = w1; p1' = -s w1 w2 - 2sin(theta1); theta2' = w2; p2' = s w1 w2 - sin(theta2)
            energy = (p1 w1 + p2 w2)/2 + )" +
                                  potential;
        QTest::newRow("compiled, swinging") << "" << 1.5;
        QTest::newRow("compiled, turning") << "" << 5.0;
        QTest::newRow("Lagrangian, swinging") << lagrangian << 1.5;
        QTest::newRow("Lagrangian, turning") << lagrangian << 5.0;
        QTest::newRow("canonical, turning") << canonical << 5.0;
    }
    void aDoublePendulumAgreesWithQuadratureInAnyCoordinates() {
        QFETCH(QString, text);
        QFETCH(double, energy);
        const Run run = text.isEmpty()
                            ? scenarioOf("double-pendulum", {"m1=1", "m2=1", "l1=1", "l2=1", "g=1"}).run
                            : scenarioTyped(text).run;
        const std::vector<Values> starts = startsOf(run, energy);
        for (std::size_t i = 0; i < 20; ++i) {
            VERIFY_NEAR(energyOf(run, starts[i]), energy, 1e-12);
        }
        QVERIFY(starts[7] == startAtEnergy(*run.system, run.values, energy, 7));

        using OfAngles = double (*)(double, double);
        const OfAngles potential = [](double a, double b) { return 3 - 2 * std::cos(a) - std::cos(b); };
        const OfAngles alignment = [](double a, double b) { return std::pow(std::cos(a - b), 2); };
        for (const OfAngles quantity : {potential, alignment}) {
            // The integral of δ(E − H) over both momenta is 2π √det M.
            double sum = 0, weights = 0;
            for (int i = 0; i < 200 * 200; ++i) {
                const int row = i / 200;
                const double a = pi * (row + 0.5) / 100, b = pi * (i % 200 + 0.5) / 100;
                const double weight = potential(a, b) < energy ? std::sqrt(2 - alignment(a, b)) : 0;
                sum += weight * quantity(a, b);
                weights += weight;
            }
            const auto ofStart = [&](const Values& start) {
                return quantity(start["theta1"], start["theta2"]);
            };
            VERIFY_NEAR(deviation(starts, ofStart, sum / weights), 0, 3);
        }
        // Equipartition: p₁ω₁ and p₂ω₂ have the same average.
        const auto imbalance = [&](const Values& x) {
            if (x.contains("p1")) {
                return (x["p1"] * x["p1"] - 2 * x["p2"] * x["p2"]) /
                       (2 - alignment(x["theta1"], x["theta2"]));
            }
            const bool typed = x.contains("theta1_dot");
            return 2 * std::pow(x[typed ? "theta1_dot" : "omega1"], 2) -
                   std::pow(x[typed ? "theta2_dot" : "omega2"], 2);
        };
        VERIFY_NEAR(deviation(starts, imbalance, 0), 0, 3);
    }

    void startsFillTheWellAndStayInIt() {
        // At 1/6 Hénon and Heiles's well is a triangle, whose corners touch the slopes that fall away for
        // ever.
        const Run run = scenarioTyped(R"(x'' = -x - 2x y; y'' = -y - x^2 + y^2; x'(0) = 0.3
                                         energy = (x'^2 + y'^2 + x^2 + y^2)/2 + x^2 y - y^3/3)")
                            .run;
        const std::vector<Values> starts = startsOf(run, 1.0 / 6);
        QVERIFY(std::ranges::all_of(starts, [](const Values& x) { return std::hypot(x["x"], x["y"]) < 1; }));
        VERIFY_NEAR(deviation(
                        starts, [](const Values& x) { return x["y"] * x["y"]; }, 1.0 / 8),
                    0, 3);
        VERIFY_NEAR(deviation(
                        starts, [](const Values& x) { return x["y"] > 0.5 ? 1 : 0; }, 1.0 / 9),
                    0, 3);
        double previous = 0;
        const auto withPrevious = [&](const Values& x) { return x["x"] * std::exchange(previous, x["x"]); };
        VERIFY_NEAR(deviation(starts, withPrevious, 0), 0, 3);
    }

    void whatCannotBeCoveredIsRefused() {
        const Run run = scenarioTyped("x' = p^3; p' = -x^3; y' = q^3; q' = -y^3; x(0) = 1\n"
                                      "energy = (x^4 + y^4 + p^4 + q^4)/4")
                            .run;
        VERIFY_CONTAINS(messageOf<InputError>([&] { startsOf(run, 1); }), "quadratic");
        VERIFY_CONTAINS(messageOf<InputError>([&] { startsOf(scenarioOf("double-pendulum").run, -1); }),
                        "no state");
    }
};

CHAOSLAB_SUITE(EnergyStartsTest)

} // namespace chaoslab::test

#include "energy_starts_test.moc"
