#include "core/studies/sweep/sweep_plot.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

#include <set>

namespace chaoslab::test {

class SweepTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const Rows& rows) {
        QByteArray bytes;
        for (const std::vector<double>& row : rows) {
            for (const double value : row) {
                bytes += QByteArray::number(value, 'g', 17) + ',';
            }
        }
        return bytes;
    }

    static QString refusalOf(const QString& source, const std::vector<Variation>& vary,
                             std::string_view measure, const QStringList& settings = {}) {
        return messageOf<InputError>([&] {
            const Trial trial = Trial(source, settings).sweep(vary, measure);
            checkStudy(*trial.system, trial.study);
        });
    }

private slots:
    void theTableHasTheFirstKeySlowestAndTheMapRisesFromItsCorner() {
        // With next to no σ, x keeps its starting value.
        const auto job = Trial("lorenz", {"sigma=1e-30"})
                             .sweep({{"X", 0.4, 0.1, 4}, {"rho", 1, 2, 2}}, "Final:X")
                             .during(0, 1)
                             .start();
        const Rows expected{{0.4, 1, 0.4}, {0.4, 2, 0.4}, {0.3, 1, 0.3}, {0.3, 2, 0.3},
                            {0.2, 1, 0.2}, {0.2, 2, 0.2}, {0.1, 1, 0.1}, {0.1, 2, 0.1}};
        QCOMPARE(rowsOnceEnded(*job), expected);
        QCOMPARE(job->progress(), 1.0);
        QCOMPARE(job->columns().front().name, "x");
        QCOMPARE(job->columns().back().name, "final:x");
        const StudyMap map = job->plot().map.value();
        QCOMPARE(map.x, (Range{0.1, 0.4}));
        QCOMPARE(map.cells, (std::vector{0.1, 0.2, 0.3, 0.4, 0.1, 0.2, 0.3, 0.4}));
    }

    void everyCellHasOneTurnAndFollowsItsStandIn() {
        for (const auto& [columns, rows] : {std::pair(1, 1), {7, 1}, {16, 16}, {5, 33}, {100, 3}}) {
            const SweepGrid grid({{"a", 0, 1, columns}, {"b", 0, 1, rows}});
            std::set<std::size_t> done;
            for (std::size_t turn = 0; turn < grid.size(); ++turn) {
                const std::size_t cell = grid.cellInTurn(turn);
                const auto [column, row] = SweepGrid::coarserPlace(cell / grid.rows(), cell % grid.rows());
                QVERIFY(turn == 0 || done.contains(grid.cell(column, row)));
                QVERIFY(cell < grid.size() && done.insert(cell).second);
            }
        }
    }

    void aMapIsWholeButCoarseAfterItsFirstCells() {
        const Trial trial = Trial("lorenz").sweep({{"x", 0, 1, 4}, {"y", 0, 1, 4}}, "final:x");
        const SweepPlan plan(*trial.system, trial.study);
        SweepResults results(plan);
        for (std::size_t turn = 0; turn < 4; ++turn) {
            results.keep(plan.grid.cellInTurn(turn), {{static_cast<double>(turn)}});
        }
        QCOMPARE(sweepPlot({plan, results}).map.value().cells,
                 (std::vector<double>{0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}));
    }

    void theColumnsThatWaitArePending() {
        const Trial trial = Trial("lorenz").sweep({{"rho", 10, 40, 4}}, "peaks:z");
        const SweepPlan plan(*trial.system, trial.study);
        SweepResults results(plan);
        results.keep(0, {});
        results.keep(2, {.remark = CellRemark::Diverged});
        QVERIFY(sweepPlot({plan, results}).pending == (std::vector<Range>{{15, 25}, {35, 45}}));
    }

    void aLargeMapLeavesOutItsFinestCellsUntilTheirTurn() {
        const Trial trial = Trial("lorenz").sweep({{"x", 599, 0, 600}, {"y", 0, 519, 520}}, "final:x");
        const SweepPlan plan(*trial.system, trial.study);
        SweepResults results(plan);
        const auto computeUntil = [&](std::size_t turns) {
            while (results.done < turns) {
                const std::size_t cell = plan.grid.cellInTurn(results.done);
                results.keep(cell, {{1000 * plan.grid.valueOf(0, cell) + plan.grid.valueOf(1, cell)}});
            }
        };
        computeUntil(300 * 260UL);
        const StudyMap early = sweepPlot({plan, results}).map.value();
        QCOMPARE(std::pair(early.columns, early.rows), std::pair(300, 260));
        QCOMPARE(std::pair(early.x, early.y), std::pair(Range{1, 599}, Range{0, 518}));
        QCOMPARE(early.cells.at(2 * 300 + 3), 7004.0); // x = 1 + 2 × 3, y = 2 × 2
        computeUntil(300 * 260UL + 1);
        QCOMPARE(sweepPlot({plan, results}).map.value().cells.size(), 600 * 520UL);
    }

    void aBifurcationDiagramAndItsTableBothWrapAngles() {
        const auto job = Trial("driven-pendulum", {"theta=1800deg"})
                             .sweep({{"drive", 0.1, 0.2, 2}}, "strobe:theta")
                             .during(10, 2)
                             .start();
        const Rows rows = rowsOnceEnded(*job);
        const StudyTrace cloud = job->plot().traces.at(0);
        QCOMPARE(rows.size(), 6U);
        QVERIFY(!cloud.joined);
        QCOMPARE(rows.back()[1], cloud.points.back().y);
        QVERIFY(std::abs(rows.back()[1]) < 1); // a small swing about five whole turns
    }

    void aClickedCaseRunsAsItsCellDid() {
        const auto job = Trial("double-pendulum", {"copies=5", "method=euler"})
                             .sweep({{"theta1", 2, 3, 3}, {"m2", 1, 2, 2}}, "flip-time")
                             .start();
        const double flip = rowsOnceEnded(*job).at(5).at(2);
        QVERIFY(job->plot().map.value().colour.logarithmic);
        const Values values = job->caseAt({2.9, 7}, {});
        QCOMPARE(values["theta1"], 3.0);
        QCOMPARE(values["m2"], 2.0);
        QCOMPARE(values["copies"], 1.0);
        QCOMPARE(values.choice<Method>("method"), Method::Taylor);
        Probe probe(Run{Trial("double-pendulum").system, values});
        probe.at(flip);
        VERIFY_NEAR(largerError(std::abs(probe["theta1"]), std::abs(probe["theta2"])), pi, 1e-3);
    }

    void fasterMotionGetsAShorterStep() {
        const auto solverFor = [](double length) {
            return Trial("double-pendulum")
                .sweep({only("l1", length), only("l2", length)}, "flip-time")
                .during(0, 1e4)
                .start()
                ->caseAt({}, {});
        };
        QVERIFY(solverFor(0.1)["dt"] < solverFor(1)["dt"]);
        QCOMPARE(solverFor(1e-4).choice<Method>("method"), Method::Taylor);
    }

    void theStepItselfCanBeVaried() {
        const std::vector<double> errors = Trial("lorenz", {"x=0", "y=0", "z=1", "beta=1"})
                                               .sweep({{"dt", 0.25, 0.5, 2}}, "final:z")
                                               .during(0, 1)
                                               .by(Method::Euler)
                                               .results();
        QCOMPARE(errors, (std::vector{std::pow(0.75, 4), std::pow(0.5, 2)}));
    }

    void threadsChangeNoByte() {
        for (const Trial& trial :
             {Trial("double-pendulum")
                  .sweep({{"theta1", -3, 3, 9}, {"theta2", -3, 3, 7}}, "flip-time")
                  .by(Method::Rk4),
              Trial("double-pendulum").sweep({{"theta1", 1, 3, 9}}, "lyapunov").by(Method::Rk4),
              Trial("lorenz").sweep({{"rho", 20, 40, 15}}, "peaks:z").by(Method::Rk4),
              Trial("water-wheel").sweep({{"inflow", 0.05, 0.2, 9}}, "mean:omega")}) {
            const QByteArray alone = bytesOf(rowsOnceEnded(*trial.start(1)));
            QVERIFY(alone.size() > 100);
            QCOMPARE(bytesOf(rowsOnceEnded(*trial.start(2))), alone);
            QCOMPARE(bytesOf(rowsOnceEnded(*trial.start(7))), alone);
        }
    }

    /// Each of these would take hours, within its very first cell.
    void cancellingEndsACellInMidRun() {
        for (Trial trial : {Trial("double-pendulum", {"theta2=0"})
                                .sweep({{"theta1", 0, 0.1, 4}}, "flip-time")
                                .by(Method::Rk4),
                            Trial("lorenz").sweep({{"rho", 20, 30, 4}}, "peaks:z"),
                            Trial("double-pendulum").sweep({{"m1", 1, 2, 4}}, "lyapunov"),
                            Trial("double-pendulum").sweep({{"m1", 1, 2, 4}}, "final:x2"),
                            Trial("water-wheel").sweep({{"leak", 0.1, 0.2, 4}}, "peaks:omega"),
                            Trial("water-wheel"), Trial("double-pendulum")}) {
            const auto job = trial.during(0, 1e9).start();
            QVERIFY(!job->waitFor(std::chrono::milliseconds(30)));
            job->cancel();
            rowsOnceEnded(*job);
            QVERIFY(job->progress() < 0.1);
            QCOMPARE(job->failure(), "");
        }
    }

    void aDivergedCellIsEmptyAndCounted() {
        for (const char* measure : {"final:x", "peaks:z", "lyapunov"}) {
            const auto job =
                Trial("lorenz").sweep({{"rho", 10, 5000, 2}}, measure).by(Method::Euler, 0.01).start();
            const Rows rows = rowsOnceEnded(*job);
            QVERIFY(std::isfinite(rows.front()[1]));
            QVERIFY(rows.back()[0] == 5000 && std::isnan(rows.back()[1]));
            QCOMPARE(job->failure(), "");
            VERIFY_CONTAINS(QString::fromStdString(job->warnings().at(0)), "1 of 2 cells diverged");
        }
    }

    void aCellKeepsNoMorePointsThanItsShare() {
        const Trial trial = Trial("lorenz").sweep({{"rho", 20, 30, 1024}, {"sigma", 9, 10, 1024}}, "peaks:z");
        const SweepPlan plan(*trial.system, trial.study);
        CellReading reading;
        plan.evaluator.read(plan.description, {1, [&](std::size_t) -> const Values& { return plan.values; }},
                            [&](std::size_t, const CellReading& found) { reading = found; }, {});
        QCOMPARE(reading.values.size(), 16U);
        QCOMPARE(reading.remark, CellRemark::CutShort);
    }

    void invalidSweepsAreRefused() {
        const Variation rho{"rho", 1, 2, 2};
        VERIFY_CONTAINS(refusalOf("double-pendulum", {{"m1", 1, 0, 5}}, "flip-time"),
                        "m1 must be greater than 0");
        VERIFY_CONTAINS(
            refusalOf("double-pendulum", {{"com1", 1, 0, 5}}, "flip-time", {"shape=custom", "inertia1=0"}),
            "cannot both be 0");
        VERIFY_CONTAINS(refusalOf("ball", {{"radius", 0.1, 3, 5}}, "max:y"), "no room");
        VERIFY_CONTAINS(refusalOf("double-pendulum", {{"shape", 0, 1, 2}}, "flip-time"), "only a number");
        VERIFY_CONTAINS(refusalOf("water-wheel", {{"buckets", 3, 8, 3}}, "reversals"), "a count of 6");
        VERIFY_CONTAINS(refusalOf("water-wheel", {{"buckets", 3, 8, 6}}, "max:m8"), "m8");
        VERIFY_CONTAINS(refusalOf("lorenz", {{"rho", 1, 2, 4097}, {"x", 1, 2, 4096}}, "lyapunov"), "4096²");
        VERIFY_CONTAINS(refusalOf("lorenz", {{"rho", 1, 2, 1}}, "lyapunov"), "at least 2");
        VERIFY_CONTAINS(refusalOf("lorenz", {{"roh", 1, 2, 2}}, "lyapunov"), "rho");
        VERIFY_CONTAINS(refusalOf("lorenz", {{"copies", 1, 2, 2}}, "lyapunov"), "single copy");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho, rho}, "lyapunov"), "twice");
        VERIFY_CONTAINS(refusalOf("lorenz", {}, "lyapunov"), "one key or two");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "flip-time"), "no arm");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "strobe:x"), "no periodic drive");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "max:separation"), "single copy");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "peaks"), "peaks:x");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "lyapunov:x"), "no channel");
        VERIFY_CONTAINS(refusalOf("lorenz", {rho}, "lyapunof"), "lyapunov");
    }
};

CHAOSLAB_SUITE(SweepTest)

} // namespace chaoslab::test

#include "sweep_test.moc"
