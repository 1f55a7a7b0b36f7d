#include "core/studies/crossings.hpp"
#include "core/studies/sweep/sweep_plan.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// What makes sweeps fast must leave their results as they are.
class SweepLanesTest : public QObject {
    Q_OBJECT

    static bool agree(double a, double b, double tolerance) {
        return std::abs(a - b) <= tolerance || (std::isnan(a) && std::isnan(b));
    }

    /// Empty cells agree with each other, but some must hold a number.
    static bool allAgree(const std::vector<double>& cells, const std::vector<double>& others,
                         double tolerance) {
        return std::ranges::any_of(cells, [](double cell) { return !std::isnan(cell); }) &&
               std::ranges::equal(cells, others, [=](double a, double b) { return agree(a, b, tolerance); });
    }

    static bool isMirrored(const Trial& trial) {
        const auto axes = SweepPlan(*trial.system, trial.study).mirroredAxes;
        return axes[0] || axes[1];
    }

    /// The result of each cell as a sweep of its own, which has neither company nor an image.
    static std::vector<double> cellByCell(Trial trial) {
        const SweepGrid grid(std::get<SweepStudy>(trial.study.what).vary);
        std::vector<double> results;
        for (std::size_t cell = 0; cell < grid.size(); ++cell) {
            for (std::size_t axis = 0; axis < grid.axes().size(); ++axis) {
                std::get<SweepStudy>(trial.study.what).vary[axis] =
                    only(grid.axes()[axis].key, grid.valueOf(axis, cell));
            }
            std::ranges::copy(trial.results(), std::back_inserter(results));
        }
        return results;
    }

private slots:
    /// One Euler step of 1 s from rest makes ω = γ cos(phase) − sin θ.
    void sinesAndCosinesAreGoodToTheLastDigits() {
        const auto stepped = [](const char* drive, const char* key, double reach) {
            return Trial("driven-pendulum", {"natural_frequency=1", "theta=0", drive})
                .sweep({{key, -reach, reach, 4001}}, "final:omega")
                .during(0, 1)
                .by(Method::Euler, 1)
                .rows();
        };
        for (const double reach : {1e-8, 1.6, 7.0, 1e6}) {
            for (const std::vector<double>& row : stepped("drive=0", "theta", reach)) {
                VERIFY_NEAR(-row[1], std::sin(row[0]), 3e-16 * std::abs(row[0]) + (reach < 1 ? 0 : 1e-16));
            }
            for (const std::vector<double>& row : stepped("drive=1", "phase", reach)) {
                VERIFY_NEAR(row[1], std::cos(row[0]), 4e-16 + 2e-16 * std::abs(row[0]));
            }
        }
    }

    /// Flips are found with quicker sines, which must not show even beside a very short step.
    void flipTimesAgreeWithSingleRunsToNineDigits() {
        constexpr double dt = 1e-4;
        const Trial trial = Trial("double-pendulum", {"theta2=3", "omega2=-6"})
                                .sweep({{"theta1", -3, 3, 13}}, "flip-time")
                                .during(0, 2)
                                .by(Method::Rk4, dt);
        int flips = 0;
        for (const std::vector<double>& row : trial.rows()) {
            const auto single =
                trial.system->start(SweepPlan(*trial.system, trial.study).values.with({{"theta1", row[0]}}));
            std::vector<double> channels(trial.system->describeOwn(trial.study.values).channels.size());
            const auto widestAt = [&](double time) {
                single->advanceTo(time, {});
                single->observe(channels);
                return largerError(std::abs(channels[0]), std::abs(channels[1]));
            };
            if (row[1] > 0) {
                const double start = std::floor(row[1] / dt) * dt;
                const double before = widestAt(start), after = widestAt(start + dt);
                VERIFY_NEAR(row[1], start + dt * (pi - before) / (after - before), 1e-9);
                ++flips;
            }
        }
        QVERIFY(flips > 6);
    }

    /// A step that the sweep chose carries its sines from stage to stage. A cell must still be what plain RK4
    /// makes of it in the scene.
    void carriedSinesLeaveFlipTimesAsTheyAre() {
        for (const char* setting : {"damping=0", "damping=0.05", "shape=rod"}) {
            Trial trial("double-pendulum", {setting});
            trial.sweep({{"theta1", -3, 3.1, 32}, {"theta2", -3, 3, 32}}, "flip-time").during(0, 5);
            const Values chosen = SweepPlan(*trial.system, trial.study).values;
            QCOMPARE(chosen.choice<Method>("method"), Method::Rk4);
            const std::vector<double> carried = trial.results();
            QVERIFY(allAgree(carried, trial.by(Method::Rk4, chosen["dt"]).results(), 1e-6));
        }
    }

    void lanesWithAndWithoutLossesStepTogether() {
        for (const char* key : {"damping", "friction1", "friction2"}) {
            for (const char* measure : {"final:theta2", "final:heat", "flip-time", "lyapunov"}) {
                const Trial trial = Trial("double-pendulum", {"theta1=3", "theta2=2", "omega2=6"})
                                        .sweep({{key, 0, 0.05, 3}}, measure)
                                        .during(0, 3)
                                        .by(Method::Rk4, 0.005);
                const std::vector<double> together = trial.results();
                QVERIFY(!agree(together.front(), together.back(), 1e-6));
                QVERIFY(allAgree(together, cellByCell(trial), 1e-9));
            }
        }
    }

    void aRefilledLaneForgetsItsLastCase() {
        const Trial trial = Trial("double-pendulum", {"theta2=2"})
                                .sweep({{"theta1", 0, 3.3, 12}, {"g", 5, 15, 8}}, "flip-time")
                                .during(0, 8)
                                .by(Method::Rk4, 0.005);
        const std::vector<double> together = trial.results();
        QVERIFY(std::ranges::count_if(together, [](double time) { return time > 0; }) > 20);
        QVERIFY(allAgree(together, cellByCell(trial), 1e-9));
    }

    void givingUpForWantOfEnergyLosesNoFlip_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("from rest") << QStringList{};
        QTest::newRow("thrown") << QStringList{"omega1=2", "omega2=-3"};
        QTest::newRow("with losses") << QStringList{"damping=0.1", "friction2=0.02"};
        QTest::newRow("an upper arm that is easier to lift") << QStringList{"l1=0.4", "l2=2"};
    }

    void givingUpForWantOfEnergyLosesNoFlip() {
        QFETCH(QStringList, settings);
        Trial trial("double-pendulum", settings);
        trial.sweep({{"theta1", -2, 3, 24}, {"theta2", -3, 3, 24}}, "flip-time").during(0, 10);
        const SweepPlan plan(*trial.system, trial.study);
        QVERIFY(plan.evaluator.faithful && plan.evaluator.inLanes > 0);
        const std::vector<double> shortened = trial.results();
        trial.by(Method::Rk4, plan.values["dt"]);
        QVERIFY(!SweepPlan(*trial.system, trial.study).evaluator.faithful);
        QVERIFY(allAgree(shortened, trial.results(), 1e-3));
    }

    void eulerFlipsWhatTheTrueMotionCannot() {
        Trial trial("double-pendulum", {"theta2=0"});
        trial.sweep({only("theta1", 0.5)}, "flip-time").during(0, 100);
        QVERIFY(std::isnan(trial.results().at(0)));
        QVERIFY(trial.by(Method::Euler, 0.01).results().at(0) < 100);
    }

    void mirroredCellsHoldWhatTheyWouldHaveComputed() {
        const Variation upper{"theta1", -3, 3, 5}, lower{"theta2", 2.5, -2.5, 4};
        for (Trial trial : {Trial("double-pendulum").sweep({upper, lower}, "flip-time"),
                            Trial("double-pendulum").sweep({upper, lower}, "lyapunov"),
                            Trial("double-pendulum", {"theta2=0"}).sweep({{"m2", 1, 2, 3}, upper}, "max:y2"),
                            Trial("lorenz", {"y=0"}).sweep({{"x", -9, 9, 6}, {"z", -5, 5, 3}}, "peaks:z"),
                            Trial("lorenz", {"y=0"}).sweep({{"x", -9, 9, 6}}, "reversals")}) {
            QVERIFY(isMirrored(trial.during(0, 3).by(Method::Rk4, 0.005)));
            QVERIFY(allAgree(trial.results(), cellByCell(trial), 1e-9));
        }
    }

    void noMirrorIsUsedWhereItFails() {
        const Variation upper{"theta1", -3, 3, 5}, lower{"theta2", -3, 3, 5};
        QVERIFY(!isMirrored(Trial("double-pendulum").sweep({upper}, "flip-time")));
        QVERIFY(!isMirrored(Trial("double-pendulum", {"omega2=1"}).sweep({upper, lower}, "flip-time")));
        QVERIFY(!isMirrored(Trial("double-pendulum").sweep({upper, {"theta2", -3, 2, 5}}, "flip-time")));
        QVERIFY(!isMirrored(Trial("double-pendulum").sweep({upper, lower}, "max:x2")));
        QVERIFY(!isMirrored(Trial("lorenz", {"y=0"}).sweep({{"x", -9, 9, 6}}, "lyapunov")));
        QVERIFY(!isMirrored(Trial("driven-pendulum").sweep({{"theta", -3, 3, 6}}, "flip-time")));
    }

    void cellsKnowWhichHasItsTurnFirst() {
        for (const auto& [columns, rows] : {std::pair(7, 1), {16, 16}, {5, 33}, {100, 3}}) {
            const SweepGrid grid({{"a", 0, 1, columns}, {"b", 0, 1, rows}});
            for (std::size_t turn = 1; turn < grid.size(); ++turn) {
                QVERIFY(grid.precedes(grid.cellInTurn(turn - 1), grid.cellInTurn(turn)));
                QVERIFY(!grid.precedes(grid.cellInTurn(turn), grid.cellInTurn(turn - 1)));
            }
        }
    }

    void peaksInLanesAreThoseOfATightRun() {
        for (const double transient : {0.0, 0.7}) {
            const Trial trial = Trial("lorenz").sweep({{"rho", 2, 30, 15}}, "peaks:z").during(transient, 3);
            const Rows found = Trial(trial).by(Method::Rk4, 0.001).rows();
            const Rows expected = Trial(trial).by(Method::Dopri5).rows();
            QVERIFY(expected.size() > 40);
            QCOMPARE(found.size(), expected.size());
            for (std::size_t i = 0; i < found.size(); ++i) {
                VERIFY_NEAR(found[i][1], expected[i][1], 1e-7);
            }
        }
    }

    void aPeakMayComeAtTheFirstStep() {
        Trial trial("lorenz", {"z=9.1"});
        trial.sweep({only("rho", 2)}, "peaks:z").during(0, 0.1);
        const double expected = Trial(trial).by(Method::Dopri5).results().at(0);
        VERIFY_NEAR(trial.by(Method::Rk4, 0.0025).results().at(0), expected, 1e-5);
    }
};

CHAOSLAB_SUITE(SweepLanesTest)

} // namespace chaoslab::test

#include "sweep_lanes_test.moc"
