#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <QRandomGenerator>

namespace chaoslab::test {

/// Seeded runs with harsh values, pulls and edits. CHAOSLAB_BALL_SEEDS asks for more of them.
class BallRandomTest : public QObject {
    Q_OBJECT

    enum Obstacle { None, Net, Disc };
    static constexpr double duration = 3;

    class Dice {
    public:
        explicit Dice(quint32 seed) : generator_(seed) {}
        double between(double low, double high) { return low + generator_.bounded(high - low); }
        double oneOf(std::initializer_list<double> values) {
            return values.begin()[generator_.bounded(static_cast<int>(values.size()))];
        }

    private:
        QRandomGenerator generator_;
    };

    /// Round numbers among them: they make passages that the ball fits exactly.
    static Values randomCourt(Dice& dice) {
        return {{"obstacle", dice.oneOf({None, Net, Net, Disc, Disc})},
                {"radius", dice.oneOf({0.02, 0.1, 0.1, dice.between(0.02, 0.3)})},
                {"width", dice.oneOf({8, 4, dice.between(3.5, 12)})},
                {"height", dice.oneOf({4.5, 2.4, 2.2, 1.114, dice.between(1, 5)})}};
    }

    static Values randomForces(Dice& dice) {
        return {{"g", dice.oneOf({0, 9.81, 9.81, 25})},
                {"restitution", dice.oneOf({0, 0.8, 1, dice.between(0, 1), dice.between(0, 1)})},
                {"friction", dice.oneOf({0, 0.1, dice.between(0, 1.5)})},
                {"viscosity", dice.oneOf({0, 0, dice.between(0, 0.5)})},
                {"drag", dice.oneOf({0, 0, dice.between(0, 0.005)})},
                {"spring", dice.oneOf({0, 0, dice.between(0, 5), 20, 1000})},
                {"spring_length", dice.oneOf({0, dice.between(0, 4)})},
                {"spring_x", dice.oneOf({4, dice.between(-1, 9)})},
                {"spring_y", dice.between(-1, 5)},
                {"magnet", dice.oneOf({0, dice.between(-5, 5)})},
                {"magnet_x", dice.between(0, 8)},
                {"magnet_y", dice.between(0, 3)}};
    }

    static Scenario randomScenario(quint32 seed, const QString& method) {
        Dice dice(seed);
        const double speed = dice.oneOf({0, 1, 10, 350});
        Values start{{"mass", dice.oneOf({0.01, 0.1, 10})},
                     {"x", dice.oneOf({4, dice.between(0, 8), dice.between(0, 8)})},
                     {"y", dice.oneOf({0, dice.between(0, 4.5), dice.between(0, 4.5)})},
                     {"vx", speed * dice.oneOf({1, dice.between(-1, 1)})},
                     {"vy", speed * dice.oneOf({0, 1, dice.between(-1, 1)})},
                     {"dt", dice.oneOf({0.001, 0.01, 1.0 / 30})}};
        start = start.with(randomCourt(dice));
        start = start.with(randomForces(dice));
        Scenario scenario = withValues(scenarioOf("ball", {"method=" + method}), start);
        for (double time = dice.between(0.1, 3); time < duration; time += dice.between(0, 1)) {
            const std::array<Edit::Action, 4> actions{Pull{0, {dice.between(-1, 9), dice.between(-1, 5)}},
                                                      Release{}, randomCourt(dice), randomForces(dice)};
            scenario = withEdit(scenario, time, actions[static_cast<std::size_t>(dice.between(0, 4))]);
        }
        return scenario;
    }

    static double clearance(const Values& values, double x, double y) {
        const double width = values["width"];
        const double height = values["height"];
        const std::array fromObstacle{infinity, std::hypot(x - width / 2, std::max(y - 0.914, 0.0)),
                                      std::hypot(x - width / 2, y - height / 2) - 1};
        return std::min({x, width - x, y, height - y, fromObstacle[values.choice<Obstacle>("obstacle")]}) -
               values["radius"];
    }

    /// What went wrong, if anything did.
    static QString faultIn(const Run& run, bool exact) {
        Simulation simulation(run);
        const Description& description = simulation.description();
        const std::array columns{description.channel("kinetic"), description.channel("potential"),
                                 description.channel("heat"), description.channel("work")};
        const std::size_t error = description.channel("energy_error");
        std::vector<double> row;
        double scale = 1e-3;
        for (int sample = 0; sample <= 100 * duration; ++sample) {
            simulation.advanceTo(sample / 100.0);
            simulation.observe(row);
            for (const std::size_t column : columns) {
                scale = largerError(scale, std::abs(row[column]));
            }
            if (const double gap = clearance(simulation.conditions().values, row[0], row[1]);
                !(gap > -1e-10)) {
                return QString("%1 m deep at t = %2").arg(-gap).arg(simulation.time());
            }
            if (exact && !(std::abs(row[error]) < 1e-8 * scale)) {
                return QString("ledger off by %1 at t = %2").arg(row[error] / scale).arg(simulation.time());
            }
        }
        return {};
    }

private slots:
    void theBallStaysInsideAndKeepsItsLedger_data() {
        QTest::addColumn<QString>("method");
        for (const char* method : {"dopri5", "rk4", "semi-implicit-euler", "euler"}) {
            QTest::newRow(method) << method;
        }
    }

    void theBallStaysInsideAndKeepsItsLedger() {
        QFETCH(QString, method);
        const bool exact = method == "dopri5";
        const int seeds = std::max(qEnvironmentVariableIntValue("CHAOSLAB_BALL_SEEDS"), 100);
        QStringList faults;
        int diverged = 0;
        for (int seed = 300; seed < 300 + seeds; ++seed) {
            QString fault;
            const QString stop =
                messageOf<WorkError>([&] { fault = faultIn(randomScenario(seed, method).run, exact); });
            if (!stop.isEmpty()) {
                ++diverged;
            }
            if (!fault.isEmpty()) {
                faults << QString("seed %1: %2").arg(seed).arg(fault);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        // A fixed step may be too long for the spring or the drag. Such a run grows until it is stopped.
        QVERIFY(diverged <= (exact ? 0 : seeds / 25));
    }
};

CHAOSLAB_SUITE(BallRandomTest)

} // namespace chaoslab::test

#include "ball_random_test.moc"
