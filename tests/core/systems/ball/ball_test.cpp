#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class BallTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;

    static Scenario ball(const QString& settings) { return scenarioOf("ball", settings.split(' ')); }

    static void addMethods() {
        QTest::addColumn<QString>("solver");
        for (const char* solver :
             {"method=dopri5", "method=rk4", "method=euler", "method=semi-implicit-euler",
              "method=euler dt=1/30", "method=semi-implicit-euler dt=1/30"}) {
            QTest::newRow(solver) << solver;
        }
    }

private slots:
    void freeFlight() {
        Probe probe(ball("vx=3 vy=4").run);
        for (const double t : {0.1, 0.5, 1.2}) {
            VERIFY_NEAR(probe.at(t)["x"], 1 + 3 * t, 1e-13);
            VERIFY_NEAR(probe["y"], 3 + 4 * t - g * t * t / 2, 1e-13);
        }
    }

    void terminalSpeeds() {
        Probe syrup(ball("height=1000 y=999 vx=0 viscosity=0.2").run);
        Probe air(ball("height=1000 y=999 vx=0 drag=0.01").run);
        const double terminal = std::sqrt(0.1 * g / 0.01);
        for (const double t : {0.3, 2.0, 30.0}) {
            VERIFY_NEAR(syrup.at(t)["speed"], 0.1 * g / 0.2 * (1 - std::exp(-2 * t)), 1e-10);
            VERIFY_NEAR(air.at(t)["speed"], terminal * std::tanh(g * t / terminal), 1e-10);
        }
    }

    void theSpringsPeriod() {
        Probe probe(ball("spring=2 spring_length=1 x=4 y=2 vx=0").run);
        const double period = 2 * pi * std::sqrt(0.1 / 2);
        const double rest = 4 - 1 - 0.1 * g / 2;
        VERIFY_NEAR(probe.at(20 * period)["y"], 2, 1e-9);
        VERIFY_NEAR(probe.at(20.25 * period)["y"], rest, 1e-9);
    }

    void itPassesThroughTheAnchorOfAStiffSpring() {
        Probe probe(ball("spring=1e4 spring_length=0.5 spring_y=2 x=4 y=3.8 vx=0").run);
        VERIFY_NEAR(probe.at(1)["energy_error"], 0, 1e-8 * probe["energy"]);
    }

    void aCircleRoundTheMagnet() {
        const double speed = std::sqrt(2 / std::pow(1.04, 1.5) / 0.1);
        Probe probe(withValues(ball("gravity_on=off magnet=2 x=7 y=2 vx=0"), {{"vy", speed}}).run);
        VERIFY_NEAR(probe.at(3)["x"], 6 + std::cos(3 * speed), 1e-9);
        VERIFY_NEAR(probe["potential"], -2 / std::sqrt(1.04), 1e-9);
    }

    void aSwitchTakesItsForceAway() {
        const QString forces = "drag=0.1 spring=3 magnet=2 ";
        Probe probe(ball(forces + "gravity_on=off air_on=off spring_on=off magnet_on=off").run);
        VERIFY_NEAR(probe.at(2)["x"], 5, 1e-13);
        QCOMPARE(probe["y"], 3.0);
        QCOMPARE(probe["potential"], 0.0);
    }

    void theTimeToRest() {
        // The geometric series of the hops, down to the last rebound of at least 1 mm/s.
        double end = std::sqrt(2 / g);
        int hops = 0;
        for (double rebound = 0.8 * std::sqrt(2 * g); rebound >= 1e-3; rebound *= 0.8, ++hops) {
            end += 2 * rebound / g;
        }
        VERIFY_NEAR(end, 4.063, 5e-4);
        Probe probe(ball("y=1.1 vx=0").run);
        QVERIFY(probe.at(end - 1e-8)["vy"] < 0);
        QVERIFY(probe.at(end + 1e-8)["speed"] == 0);
        QVERIFY(probe.at(1000)["y"] == 0.1);
        QCOMPARE(probe["bounces"], hops);
        VERIFY_NEAR(probe["heat"], 0.1 * g, 1e-12);
        VERIFY_NEAR(probe["contact_y"], 0.1 * g, 1e-15);
    }

    void theSameApexAfterAThousandElasticBounces() {
        Probe probe(ball("y=1.1 vx=0 restitution=1").run);
        probe.at(2000 * std::sqrt(2 / g));
        qInfo("apex off by %.2g m", probe["y"] - 1.1);
        QCOMPARE(probe["bounces"], 1000.0);
        VERIFY_NEAR(probe["y"], 1.1, 1e-10);
        VERIFY_NEAR(probe["vy"], 0, 1e-6);
    }

    void everyMethodComesToRest_data() { addMethods(); }
    void everyMethodComesToRest() {
        QFETCH(QString, solver);
        for (const char* restitution : {"0", "0.8", "0.97"}) {
            Probe probe(ball(solver + " restitution=" + restitution).run);
            QVERIFY(probe.at(200)["speed"] == 0);
            QVERIFY(probe["y"] == 0.1);
        }
    }

    void nothingIsFastEnoughToPassTheNet_data() { addMethods(); }
    void nothingIsFastEnoughToPassTheNet() {
        QFETCH(QString, solver);
        for (const char* height : {"0.5", "0.9141"}) {
            Probe probe(ball(solver + " obstacle=net radius=0.005 g=0 vx=500 y=" + height).run);
            VERIFY_NEAR(probe.at(0.007)["vx"], -400, 1);
        }
    }

    void frictionStopsASlide() {
        Probe probe(ball("y=0.1 vx=3 friction=0.25").run);
        VERIFY_NEAR(probe.at(1)["vx"], 3 - 0.25 * g, 1e-12);
        VERIFY_NEAR(probe["contact_x"], -0.25 * 0.1 * g, 1e-15);
        VERIFY_NEAR(probe.at(5)["x"], 1 + 9 / (2 * 0.25 * g), 1e-12);
        QVERIFY(probe["vx"] == 0);
    }

    void aSpringOnARoughFloorLosesTheSameEachSwingAndSticks() {
        Probe probe(ball("y=0.1 vx=0 spring=1 spring_y=0.1 friction=0.2").run);
        const double hold = 0.2 * 0.1 * g; // the stretch that friction can hold
        double offset = -3;
        while (std::abs(offset) > hold) {
            offset = 2 * std::copysign(hold, offset) - offset;
        }
        VERIFY_NEAR(probe.at(30)["x"], 4 + offset, 1e-9);
        QVERIFY(probe["speed"] == 0);
    }

    void itSlidesOnWallsAndTheCeiling() {
        // A far anchor presses it on with 2 N, whatever its place along the surface.
        Probe wall(ball("x=0.1 vx=0 spring=0.001 spring_x=-1999.9 spring_y=3 friction=0.5").run);
        QVERIFY(wall.at(5)["y"] == 3);
        Probe ceiling(ball("y=4.4 g=0 spring=0.001 spring_x=1 spring_y=2004.4").run);
        VERIFY_NEAR(ceiling.at(0.5)["vx"], 2 - 0.1 * 2 / 0.1 * 0.5, 0.01);
        VERIFY_NEAR(ceiling["contact_y"], -2, 1e-12);
    }

    void itLeavesASmoothDomeAtTwoThirdsOfItsHeight_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<double>("centre");
        QTest::addColumn<double>("radius");
        QTest::newRow("disc") << "obstacle=disc y=3.35" << 2.25 << 1.1;
        QTest::newRow("top of the net") << "obstacle=net y=1.014" << 0.914 << 0.1;
    }

    void itLeavesASmoothDomeAtTwoThirdsOfItsHeight() {
        QFETCH(QString, start);
        QFETCH(double, centre);
        QFETCH(double, radius);
        Probe probe(ball(start + " x=4 vx=0.01 friction=0").run);
        for (int i = 0; probe["y"] > centre && i < 1000; ++i) {
            probe.at(i * 0.01);
        }
        const double cosine = (2 + 1e-4 / (g * radius)) / 3;
        VERIFY_NEAR(probe["vx"], std::sqrt(g * radius * cosine) * cosine, 1e-9);
        QCOMPARE(probe["bounces"], 0.0);
    }

    void frictionHoldsItOnTheDiscUpToTheAngleOfRepose() {
        const auto speedFrom = [](double angle) {
            const Values start{{"x", 4 + 1.1 * std::sin(angle)}, {"y", 2.25 + 1.1 * std::cos(angle)}};
            return Probe(withValues(ball("obstacle=disc vx=0 friction=0.5"), start).run).at(1)["speed"];
        };
        QVERIFY(speedFrom(std::atan(0.5) - 1e-3) == 0);
        QVERIFY(speedFrom(std::atan(0.5) + 1e-3) > 0);
    }

    void itComesToRestInCornersAndWedges_data() { addMethods(); }
    void itComesToRestInCornersAndWedges() {
        QFETCH(QString, solver);
        Probe corner(ball(solver + " friction=0 obstacle=net y=0.5 spring=0.5 spring_x=6 spring_y=0").run);
        QVERIFY(corner.at(60)["speed"] == 0);
        QCOMPARE((Point{corner["x"], corner["y"]}), (Point{3.9, 0.1}));

        Probe wedge(ball(solver + " friction=0 obstacle=disc width=2.2 x=0.3 y=4 vx=0").run);
        QVERIFY(wedge.at(60)["speed"] == 0);
        VERIFY_NEAR(wedge["y"], 2.25 + std::sqrt(1.1 * 1.1 - 1), 1e-9);
    }

    void itGetsThroughAPassageThatJustFits() {
        const QString found = "obstacle=disc height=2.4 g=0 restitution=1 y=0.1 x=3 vx=10 vy=";
        QCOMPARE(Probe(ball(found + "0").run).at(0.2)["x"], 5.0);
        Probe rattling(ball(found + "1e-4").run);
        QVERIFY(rattling.at(0.2)["x"] > 4.9);
        VERIFY_NEAR(rattling["energy_error"], 0, 1e-10);

        // With more speed across it, the narrowing turns the ball back, as a magnetic mirror does.
        Probe mirrored(ball(found + "0.02").run);
        QVERIFY(mirrored.at(0.2)["x"] < 3.1);
        VERIFY_NEAR(mirrored["speed"], std::hypot(10, 0.02), 1e-9);
    }

    void theHandLiftsItOffTheFloor() {
        Probe probe(withEdit(ball("y=0.1 vx=0"), 1, Pull{0, {5, 3}}).run);
        VERIFY_NEAR(probe.at(10)["x"], 5, 1e-9);
        VERIFY_NEAR(probe["y"], 3, 0.05);
        VERIFY_NEAR(probe["work"], 0.1 * g * (probe["y"] - 0.1), 1e-9);
    }

    void editsPushItOutOfTheWay() {
        const Scenario floating = ball("g=0 x=4.3 y=2.65 vx=0");
        Probe disc(
            withEdit(floating, 1, Values{{"obstacle", ball("obstacle=disc").run.values["obstacle"]}}).run);
        VERIFY_NEAR(disc.at(2)["x"], 4 + 1.1 * 0.6, 1e-12);
        VERIFY_NEAR(disc["y"], 2.25 + 1.1 * 0.8, 1e-12);
        QCOMPARE(Probe(withEdit(floating, 1, Values{{"width", 3}}).run).at(2)["x"], 2.9);
    }

    void aBallWithoutRoomIsRefused() {
        for (const char* settings :
             {"radius=3", "obstacle=disc width=1.5 height=1.5", "obstacle=net width=0.3"}) {
            VERIFY_CONTAINS(messageOf<InputError>([&] { ball(settings); }), "no room");
        }
    }

    void theGameLoopLosesWhatEulerGains() {
        const double perStep = 0.1 * g * g / 900 / 2;
        VERIFY_NEAR(perStep, 5.3e-3, 5e-5);
        VERIFY_NEAR(Probe("ball/game-loop").at(0.5)["energy_error"], -15 * perStep, 1e-12);
        VERIFY_NEAR(Probe("ball/game-loop", {"method=euler"}).at(0.5)["energy_error"], 15 * perStep, 1e-12);
    }

    void theTennisShotIsInOnlyThanksToTheAir() {
        const auto beyondTheBaseline = [](const Run& run) {
            Probe probe(run);
            for (int i = 0; probe["bounces"] == 0; ++i) {
                probe.at(i * 1e-3);
            }
            return probe["x"] - (15 + 23.77 / 2);
        };
        const std::vector<Run> runs = scenarioOf("ball/tennis").runs();
        VERIFY_NEAR(beyondTheBaseline(runs[0]), -3.8, 0.05);
        QVERIFY(beyondTheBaseline(runs[1]) > 0);
    }

    void theSpringTurnsBobbingIntoSwinging() {
        const auto widestSwing = [](const QStringList& settings) {
            Probe probe("ball/spring", settings);
            double widest = 0;
            for (int i = 0; i < 400; ++i) {
                widest = largerError(widest, std::abs(probe.at(i * 0.1)["x"] - 4));
            }
            return widest;
        };
        QVERIFY(widestSwing({}) > 1);
        QVERIFY(widestSwing({"spring=0.981"}) < 0.1);
    }

    void onlyTheDiscScattersTheBilliard() {
        QVERIFY(Probe("ball/billiard").at(20)["separation"] > 2);
        QVERIFY(Probe("ball/billiard", {"obstacle=none"}).at(20)["separation"] < 1e-3);
    }
};

CHAOSLAB_SUITE(BallTest)

} // namespace chaoslab::test

#include "ball_test.moc"
