#include "core/solvers/event_locator.hpp"
#include "core/solvers/stepper.hpp"
#include "tests/support/closeness.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class MethodsTest : public QObject {
    Q_OBJECT

    using State = std::array<double, 2>;

    /// A pendulum that just reaches the top: θ″ = −sin θ has the solution θ = 2 asin(tanh t).
    static void pendulum(const State& x, State& rate, double /*time*/) { rate = {x[1], -std::sin(x[0])}; }
    static State exactly(double time) { return {2 * std::asin(std::tanh(time)), 2 / std::cosh(time)}; }
    static double errorOf(const State& x, double time) {
        return std::hypot(x[0] - exactly(time)[0], x[1] - exactly(time)[1]);
    }

    static double errorAfterTwoSeconds(auto stepper, int steps) {
        State x = exactly(0);
        double time = 0;
        while (time < 2 - 1e-9) {
            const State from = x;
            time = stepper.step(&pendulum, from, time, 2.0 / steps, x);
        }
        return errorOf(x, time);
    }

    static std::optional<Event> firstZero(const std::vector<std::function<double(double)>>& guards,
                                          double longestPiece = infinity) {
        const auto guardsAt = [&](double time, std::span<double> out) {
            std::ranges::transform(guards, out.begin(), [&](const auto& guard) { return guard(time); });
        };
        return firstEvent(guardsAt, guards.size(), 1, longestPiece);
    }

    static double largestEnergyError(const QStringList& settings) {
        Probe probe("double-pendulum/method-race", settings);
        double largest = 0;
        for (int i = 0; i <= 400; ++i) {
            largest = largerError(largest, std::abs(probe.at(i * 0.05)["energy_error"]));
        }
        return largest;
    }

private slots:
    void fixedStepMethodsHaveTheirOrders() {
        static constexpr std::array<Coordinate, 1> coordinates{{{0, 1}}};
        for (const auto& [method, order] :
             {std::pair{Method::Euler, 1}, {Method::SemiImplicitEuler, 1}, {Method::Rk4, 4}}) {
            const double coarse = errorAfterTwoSeconds(FixedStepper<State>(method, 0.01, coordinates), 200);
            const double fine = errorAfterTwoSeconds(FixedStepper<State>(method, 0.005, coordinates), 400);
            qInfo("order %.3f", std::log2(coarse / fine));
            VERIFY_NEAR(std::log2(coarse / fine), order, 0.05);
        }
    }

    void dormandPrinceHasOrderFive() {
        // So loose a tolerance that the limit on the step decides.
        const double order = std::log2(errorAfterTwoSeconds(AdaptiveStepper<State>(0.1), 50) /
                                       errorAfterTwoSeconds(AdaptiveStepper<State>(0.1), 100));
        qInfo("order %.3f", order);
        VERIFY_NEAR(order, 5, 0.25);
    }

    void denseOutputKeepsTheTolerance() {
        for (const double tolerance : {1e-6, 1e-9, 1e-12}) {
            AdaptiveStepper<State> stepper(tolerance);
            State x = exactly(0);
            State inside{};
            for (double time = 0; time < 2;) {
                const State from = x;
                const double end = stepper.step(&pendulum, from, time, infinity, x);
                stepper.within(&pendulum, from, time, 0.4 * (end - time), inside);
                VERIFY_NEAR(errorOf(inside, std::lerp(time, end, 0.4)), 0, 20 * tolerance);
                time = end;
            }
        }
    }

    void semiImplicitEulerMovesWithTheNewVelocity() {
        Probe probe("ball", {"method=semi-implicit-euler", "dt=0.1"});
        VERIFY_NEAR(probe.at(0.3)["y"], 3 - 9.81 * 0.01 * (1 + 2 + 3), 1e-14);
    }

    void aComingEditNeverShortensAStep() {
        for (const char* method :
             {"method=euler", "method=semi-implicit-euler", "method=rk4", "method=dopri5", "method=taylor"}) {
            const Scenario plain = scenarioOf("double-pendulum", {method, "dt=0.1", "tolerance=1e-4"});
            Probe unedited(plain.run);
            Probe edited(withEdit(plain, 0.537, Values{{"damping", 1}}).run);
            for (const double time : {0.5, 0.52, 0.537}) {
                QCOMPARE(edited.at(time).bits(), unedited.at(time).bits());
            }
            QVERIFY(edited.at(1).bits() != unedited.at(1).bits());
        }
    }

    void theGridRestartsAtAnEdit() {
        const Scenario plain = scenarioOf("ball", {"method=euler", "dt=0.1"});
        Probe probe(withEdit(plain, 0.25, Values{{"y", 3}, {"vy", 0}}).run);
        VERIFY_NEAR(probe.at(0.35)["y"], 3, 1e-14);
        VERIFY_NEAR(probe.at(0.45)["y"], 3 - 9.81 * 0.01, 1e-14);
    }

    void theLocatorFindsTheEarliestCrossing() {
        const auto event =
            firstZero({[](double t) { return 0.9 - t; }, [](double t) { return std::cos(2 * t); }});
        QVERIFY(event && event->guard == 1);
        VERIFY_NEAR(event->elapsed, pi / 4, 1e-15);
        QVERIFY(std::cos(2 * event->elapsed) >= 0);
    }

    void theLocatorTellsADipFromANearMiss() {
        for (const double lowest : {0.03, 0.4, 0.61, 0.99}) {
            const auto dip = firstZero({[&](double t) { return (t - lowest) * (t - lowest) - 1e-10; }});
            QVERIFY(dip);
            VERIFY_NEAR(dip->elapsed, lowest - 1e-5, 1e-14);
            QVERIFY(!firstZero({[&](double t) { return (t - lowest) * (t - lowest) + 1e-10; }}));
        }
    }

    void theLocatorFindsTheLandingOfATinyHop() {
        for (const double start : {-1e-17, 0.0, 1e-17}) {
            // Rounding can put a false zero just after the take-off.
            const auto hop = [&](double t) { return t > 0 && t < 1e-13 ? -1e-16 : start + t * (1e-5 - t); };
            VERIFY_NEAR(firstZero({hop}).value().elapsed, 1e-5, 1e-11);
        }
    }

    void theLocatorSearchesALongStepInPieces() {
        const auto wave = [](double t) { return 0.5 + std::cos(16 * pi * t); };
        VERIFY_NEAR(firstZero({wave}, 0.05).value().elapsed, 1.0 / 24, 1e-15);
    }

    void theRaceGoesAsItsNotesSay() {
        const double euler = largestEnergyError({"method=euler"});
        const double semiImplicit = largestEnergyError({"method=semi-implicit-euler"});
        const double rk4 = largestEnergyError({});
        const double eulerGain = euler / largestEnergyError({"method=euler", "dt=0.0025"});
        const double rk4Gain = rk4 / largestEnergyError({"dt=0.0025"});
        qInfo("errors %.2g, %.2g and %.2g J; halving gains %.3g and %.3g", euler, semiImplicit, rk4,
              eulerGain, rk4Gain);
        QVERIFY(semiImplicit < euler / 3 && rk4 < 1e-5 * semiImplicit);
        VERIFY_NEAR(eulerGain, 2, 0.4);
        QVERIFY(rk4Gain > 15);
    }
};

CHAOSLAB_SUITE(MethodsTest)

} // namespace chaoslab::test

#include "methods_test.moc"
