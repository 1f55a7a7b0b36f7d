#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/core/systems/typed/typed_run.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Narrow pulses and barriers in typed systems, against their integrals.
class SmoothPulsesTest : public QObject {
    Q_OBJECT

private slots:
    void aPulseIsNotSteppedOver_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("integral");
        const QString late = "\nu = (t - 10.3)/0.001";
        const double rootPi = std::sqrt(pi);
        QTest::newRow("Gaussian") << "x' = 1000 exp(-u^2)" + late << rootPi;
        QTest::newRow("power of 2") << "x' = 1000*2^(-u^2)" + late << std::sqrt(pi / std::numbers::ln2);
        QTest::newRow("sech") << "x' = 1000/cosh(u)^2" + late << 2.0;
        QTest::newRow("tanh edges") << "x' = 100 (tanh(u) - tanh(u - 10))" + late << 2.0;
        QTest::newRow("a slow edge") << "x' = (1 + tanh(10 (t - 10)))/2" << 10.0;
        QTest::newRow("logistic edges") << "x' = 100/(1 + exp(-u)) - 100/(1 + exp(10 - u))" + late << 1.0;
        QTest::newRow("steep Lorentzian") << "x' = 1000/(1 + u^16)" + late << pi / 8 / std::sin(pi / 16);
        // Six and a half pulses, each of π e⁻⁵⁰⁰ I₀(500).
        QTest::newRow("repeated") << "x' = exp(-1000 sin(t)^2)"
                                  << 6.5 * std::sqrt(pi / 1000) * (1 + 1 / 4e3 + 9 / 32e6);
        // Six pulses, each of Wallis's integral.
        QTest::newRow("high power") << "x' = sin(t)^2000"
                                    << 6 * rootPi * std::exp(std::lgamma(1000.5) - std::lgamma(1001));
        QTest::newRow("by a clock") << "s' = 1\nx' = 1000 exp(-((s - 10.3)/0.001)^2)" << rootPi;
        QTest::newRow("flat at first") << "x' = 3000 t^2 exp(-(1000 t^3 - 100)^2)" << rootPi;
        QTest::newRow("with a switch") << "x' = 50 exp(-((mod(t, 1) - 0.3)/0.001)^2)" << rootPi;
    }
    void aPulseIsNotSteppedOver() {
        QFETCH(QString, text);
        QFETCH(double, integral);
        for (const QString method : {"taylor", "dopri5", "rosenbrock"}) {
            if (method != "taylor" || !text.contains("mod")) {
                VERIFY_NEAR(probeTyped(text, {"method=" + method}).at(20)["x"], integral, 1e-8);
            }
        }
    }

    void aNarrowBarrierTurnsAFreeFlightBack() {
        Probe probe = probeTyped("lagrangian = x'^2/2 - exp(-((x - 10.3)/0.001)^2)\nx'(0) = 1");
        VERIFY_NEAR(probe.at(20)["x_dot"], -1, 1e-9);
    }

    void aDivisorMayPassThroughZero() {
        constexpr double sineIntegralOf10 = 1.658347594218874;
        VERIFY_NEAR(probeTyped("x' = sin(t - 10)/(t - 10)").at(20)["x"], 2 * sineIntegralOf10, 1e-9);
    }

    /// An error grows by the integral of the pulses, which is 1 in each unit of time.
    void anExponentFeelsThePulses() {
        const Scenario scenario = scenarioTyped("x' = 1000 sqrt(pi) exp(-(1000 sin(pi t - 1))^2) x");
        VERIFY_NEAR(FinishedStudy(scenario, {LyapunovStudy{}, 0, 40}).rows.at(0).at(1), 1, 0.02);
    }

    /// The trial of its step ends long before the pulse.
    void aSweepChoosesAStepThatResolvesALatePulse() {
        Trial trial = Trial::typed("x' = a*500/sqrt(pi)*exp(-((t - 10.3)/0.002)^2); a = 1");
        trial.sweep({{"a", 1, 2, 2}}, "final:x").during(0, 11).by(Method::Rk4);
        VERIFY_NEAR(trial.results().at(1), 2, 1e-6);
    }
};

CHAOSLAB_SUITE(SmoothPulsesTest)

} // namespace chaoslab::test

#include "smooth_pulses_test.moc"
