#include "core/model/arrows.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <map>

namespace chaoslab::test {

/// The arrows as drawn, against velocities and accelerations that are differences of the run's positions.
class ArrowsTest : public QObject {
    Q_OBJECT

    static constexpr double step = 1e-4;

    /// A run at three moments, `step` apart, with the arrows of the middle one.
    struct Glimpse {
        Glimpse(const Run& run, double time) : description(run.describe()) {
            Probe probe(run);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                rows[i] = probe.at(time + (static_cast<double>(i) - 1) * step).channels();
            }
            for (const Overlay& overlay :
                 run.system->draw({time, run.conditionsAt(time), rows[1]}, Detail::Everything).overlays) {
                if (const auto* arrow = std::get_if<Arrow>(&overlay.shapes.front())) {
                    arrows[description.layers[overlay.layer].id].push_back(*arrow);
                }
            }
        }

        [[nodiscard]] double at(std::size_t row, const std::string& id) const {
            return rows[row][description.channel(id)];
        }
        [[nodiscard]] Point place(const std::string& suffix, std::size_t row = 1) const {
            return {at(row, "x" + suffix), at(row, "y" + suffix)};
        }
        [[nodiscard]] Point velocity(const std::string& suffix) const {
            return 0.5 / step * (place(suffix, 2) - place(suffix, 0));
        }
        [[nodiscard]] Point acceleration(const std::string& suffix) const {
            return 1 / (step * step) * (place(suffix, 2) - 2 * place(suffix, 1) + place(suffix, 0));
        }

        /// The sum of a layer's arrows that begin near a place.
        [[nodiscard]] Point sum(const std::string& layer, Point near = {}, double reach = infinity) {
            Point total;
            for (const Arrow& arrow : arrows[layer]) {
                total = (arrow.from - near).length() < reach ? total + (arrow.to - arrow.from) : total;
            }
            return total;
        }

        Description description;
        std::array<std::vector<double>, 3> rows;
        std::map<std::string, std::vector<Arrow>> arrows;
    };

    static double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
    static double mismatch(Point a, Point b) { return (a - b).length() / b.length(); }

    static Run pulled(const Scenario& scenario, std::size_t handle) {
        return withEdit(scenario, 0.2, Pull{handle, {0.9, -0.7}}).run;
    }

private slots:
    void forcesOnTheBobsGiveTheirAccelerations() {
        const Scenario scenario = scenarioOf(
            "double-pendulum", {"m1=1.5", "m2=0.7", "l2=0.8", "g=3.71", "damping=0.3", "theta2=60deg"});
        for (const Run& run : {scenario.run, pulled(scenario, 0), pulled(scenario, 1)}) {
            Glimpse now(run, 0.31);
            const double newtons = 0.7 * 3.71 / now.sum("weight", now.place("2"), 0.2).length();
            for (const auto& [bob, mass] : {std::pair{"1", 1.5}, {"2", 0.7}}) {
                Point total;
                for (const char* force : {"weight", "joints", "air", "hand"}) {
                    total = total + now.sum(force, now.place(bob), 0.2);
                }
                QVERIFY(mismatch(newtons * total, mass * now.acceleration(bob)) < 1e-4);
                QVERIFY(mismatch(now.sum("net-force", now.place(bob), 0.2), total) < 1e-9);
            }
            // The arms' forces are what is left over, so it is a true check that a massless rod only pulls or
            // pushes.
            const Point lowerRod = now.place("2") - now.place("1");
            const Point onLower = now.sum("joints", now.place("2"), 0.2);
            VERIFY_NEAR(cross(onLower, lowerRod), 0, 1e-12);
            VERIFY_NEAR(cross(now.sum("joints", now.place("1"), 0.2) + onLower, now.place("1")), 0, 1e-12);

            const double scale =
                now.velocity("1").length() / now.sum("velocity", now.place("1"), 0.2).length();
            for (const char* bob : {"1", "2"}) {
                QVERIFY(mismatch(scale * now.sum("velocity", now.place(bob), 0.2), now.velocity(bob)) < 1e-4);
            }
        }
    }

    void theElbowsForceTurnsTheLowerRod() {
        Glimpse now(scenarioOf("double-pendulum", {"shape=rod", "m2=2"}).run, 0.9);
        const Point centre = 0.5 * (now.place("1") + now.place("2"));
        const double newtons = 2 * 9.81 / now.sum("weight", centre, 1e-9).length();
        const Arrow elbow = now.arrows["joints"].front();
        const double alpha = (now.at(2, "omega2") - now.at(0, "omega2")) / (2 * step);
        VERIFY_NEAR(newtons * cross(elbow.from - centre, elbow.to - elbow.from), 2.0 / 12 * alpha, 1e-4);
    }

    void forcesOnTheDrivenBobGiveItsAcceleration() {
        const Scenario scenario = scenarioOf("driven-pendulum");
        for (const Run& run : {scenario.run, pulled(scenario, 0)}) {
            Glimpse now(run, 0.23);
            Point total;
            for (const char* force : {"push", "weight", "rod", "damping", "hand"}) {
                total = total + now.sum(force);
            }
            QVERIFY(mismatch(9 * pi * pi / now.sum("weight").length() * total, now.acceleration("")) < 1e-4);
            QVERIFY(mismatch(now.sum("net-force"), total) < 1e-9);
            const Point velocity = now.sum("velocity");
            QVERIFY(mismatch(now.velocity("").length() / velocity.length() * velocity, now.velocity("")) <
                    1e-4);
        }
    }

    void theWatersWeightTurnsTheWheel() {
        Glimpse now(scenarioOf("water-wheel", {"inflow=0", "friction=0", "m2=0.2", "m5=0.1"}).run, 0.4);
        const double water = now.at(1, "water");
        const double newtons = 9.81 * water / now.sum("weight").length();
        double clockwise = 0;
        for (const Arrow& arrow : now.arrows["weight"]) {
            clockwise -= newtons * cross(arrow.from, arrow.to - arrow.from);
        }
        VERIFY_NEAR(clockwise, (0.1 + 0.25 * water) * (now.at(2, "omega") - now.at(0, "omega")) / (2 * step),
                    1e-6);
        const Arrow rim = now.arrows["velocity"].front();
        QVERIFY(cross(rim.from, rim.to - rim.from) * now.at(1, "omega") < 0);
    }

    void theyAreOffAndOutOfTheLegendUntilAskedFor() {
        Scenario scenario = scenarioOf("double-pendulum");
        const Description description = scenario.run.describe();
        QCOMPARE(scenario.view.hiddenLayers.size(), 1 + forceLayers(description).size());
        QVERIFY(isLayerDormant(description, scenario.view, "weight"));
        std::erase(scenario.view.hiddenLayers, velocityLayerId);
        QVERIFY(!isLayerDormant(description, scenario.view, "weight"));
        QVERIFY(forceLayers(scenarioOf("lorenz").run.describe()).empty());
    }
};

CHAOSLAB_SUITE(ArrowsTest)

} // namespace chaoslab::test

#include "arrows_test.moc"
