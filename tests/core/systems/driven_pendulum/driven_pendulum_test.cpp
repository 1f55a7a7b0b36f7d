#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class DrivenPendulumTest : public QObject {
    Q_OBJECT

private slots:
    void presetsHaveThePeriodsThatTheyName_data() {
        QTest::addColumn<int>("period"); // 0 for none
        for (const int period : {1, 2, 4, 8}) {
            QTest::addRow("period-%d", period) << period;
        }
        QTest::newRow("chaos") << 0;
        QTest::newRow("strange-attractor") << 0;
    }
    void presetsHaveThePeriodsThatTheyName() {
        QFETCH(int, period);
        Probe probe(QString("driven-pendulum/") + QTest::currentDataTag());
        const double first = probe.at(300)["omega"];
        int found = 0;
        for (int cycles = 1; cycles <= 64 && found == 0; ++cycles) {
            found = std::abs(probe.at(300 + cycles)["omega"] - first) < 1e-6 ? cycles : 0;
        }
        QCOMPARE(found, period);
    }

    void aWeakDriveGivesTheLinearResponse() {
        constexpr double gamma = 1e-4, rate = 2 * pi, natural = 3 * pi, beta = 3 * pi / 4;
        constexpr double detuning = natural * natural - rate * rate;
        const double amplitude = gamma * natural * natural / std::hypot(detuning, 2 * beta * rate);
        const double lag = std::atan2(2 * beta * rate, detuning);
        Probe probe("driven-pendulum", {"drive=1e-4", "theta=0"});
        for (const double time : {20.0, 20.3, 21.77}) {
            VERIFY_NEAR(probe.at(time)["theta"], amplitude * std::cos(rate * time - lag), 1e-7 * amplitude);
            VERIFY_NEAR(probe["push"], gamma * std::cos(rate * time), 1e-14);
        }
    }

    void aChangeOfFrequencyKeepsThePhase() {
        Probe probe(withEdit(scenarioOf("driven-pendulum"), 1.25, Values{{"drive_frequency", 3}}).run);
        VERIFY_NEAR(probe.at(2.25)["phase"], 2.5 * pi + 3, 1e-11);
    }

    void theHandHoldsTheBobAgainstTheDrive() {
        Probe probe(withEdit(scenarioOf("driven-pendulum"), 1, Pull{0, {0.6, 0.8}}).run);
        VERIFY_NEAR(probe.at(3)["x"], 0.6, 0.05);
        VERIFY_NEAR(probe["y"], 0.8, 0.05);
    }
};

CHAOSLAB_SUITE(DrivenPendulumTest)

} // namespace chaoslab::test

#include "driven_pendulum_test.moc"
