#include "core/studies/sweep/fitted_line.hpp"
#include "core/text/lists.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Sweeps and other studies with `each`, logarithmic ranges, links, several measures, starts and lines.
class FamilyTest : public QObject {
    Q_OBJECT

    static Trial decay() { return Trial::typed("x' = -k*x\nk = 1\nx(0) = 1").during(0, 1); }

    static QString refusalOf(const Trial& trial) {
        return messageOf<InputError>([&] { checkStudy(*trial.system, trial.study); });
    }

    static std::string headingOf(const StudyJob& job) {
        return joined(transformed(job.columns(), [](const StudyColumn& column) { return column.name; }), ",");
    }

    static double number(Method method) { return static_cast<int>(method); }

private slots:
    void aLogarithmicRangeHitsItsDecades() {
        const auto job = decay().sweep({{"k", 1e-3, 10, 5, true}}, "final:x").start();
        const Rows rows = rowsOnceEnded(*job);
        QVERIFY(transformed(rows, [](const auto& row) { return row[0]; }) ==
                (std::vector{1e-3, 0.01, 0.1, 1.0, 10.0}));
        QVERIFY(job->plot().x.logarithmic);
        QCOMPARE(job->caseAt({0.4, 0}, {})["k"], 1.0); // nearer to 1 than to 0.1, on this axis
        VERIFY_CONTAINS(refusalOf(decay().sweep({{"k", 0, 1, 5, true}}, "final:x")), "both ends above 0");
    }

    void eachValueHasItsRowsAndItsCurve() {
        Trial trial = decay().sweep({{"k", 1, 2, 3}}, "final:x");
        trial.study.each = {"x", {3, -2}};
        const auto job = trial.start();
        const Rows rows = rowsOnceEnded(*job);
        QCOMPARE(headingOf(*job), "x,k,final:x");
        QCOMPARE(rows.size(), 6U);
        QCOMPARE(rows[3][0], -2.0);
        for (const auto& row : rows) {
            VERIFY_NEAR(row[2], row[0] * std::exp(-row[1]), 1e-11);
        }
        const StudyPlot plot = job->plot();
        QCOMPARE(plot.traces.at(1).name, "x = −2");
        QVERIFY(plot.y.range.contains(3 / std::numbers::e) && plot.y.range.contains(-2 / std::numbers::e));
        QCOMPARE(job->caseAt({2, 0}, 1)["x"], -2.0);
    }

    void eachMapOrSectionHasAPanel() {
        Trial map = Trial("lorenz").sweep({{"x", 0, 1, 3}, {"y", 0, 1, 3}}, "final:z").during(0, 1);
        map.study.each = {"rho", {10, 28}};
        const auto job = map.start();
        rowsOnceEnded(*job);
        const StudyPlot plot = job->plot();
        QCOMPARE(plot.panels.at(1).title, "ρ = 28");
        QCOMPARE(job->caseInPanel(1, {1, 0}, {})["rho"], 28.0);

        Trial section("double-pendulum");
        section.study.what = SectionStudy{.channel = "theta1", .columns = {"theta2", "energy"}, .orbits = 2};
        section.study.each = {"energy", {5, 12}};
        const Rows rows = section.rows();
        QVERIFY(rows.size() > 20);
        for (const auto& row : rows) {
            VERIFY_NEAR(row.back(), row.front(), 1e-8);
        }
    }

    void theSlopesOfErrorAgainstStepAreTheOrders() {
        Trial trial =
            Trial::typed("x'' = -x\nx(0) = 1").sweep({{"dt", 0.002, 0.02, 5, true}}, "error:x").during(0, 2);
        trial.study.each = {"method", {number(Method::Euler), number(Method::Rk4)}};
        trial.settings().fit = SweepFit::Line;
        const auto job = trial.start();
        rowsOnceEnded(*job);
        QVERIFY(job->textsOf(0) == (std::vector<std::string>{"euler", "rk4"}));
        const StudyPlot plot = job->plot();
        const auto slopeOf = [&](std::size_t trace) {
            const std::vector<Point>& ends = plot.traces.at(trace).points;
            return std::log(ends.at(1).y / ends[0].y) / std::log(ends[1].x / ends[0].x);
        };
        VERIFY_NEAR(slopeOf(1), 1, 0.02);
        VERIFY_NEAR(slopeOf(3), 4, 0.05);
        VERIFY_CONTAINS(QString::fromStdString(job->conclusions().at(0)), "Euler: slope 0.99");
    }

    void aLineHasTheUncertaintiesOfLeastSquares() {
        // The first set of Anscombe's quartet (1973): 3.0001 ± 1.1247 and 0.5001 ± 0.1179.
        const std::vector<Point> points{{10, 8.04}, {8, 6.95}, {13, 7.58},  {9, 8.81}, {11, 8.33}, {14, 9.96},
                                        {6, 7.24},  {4, 4.26}, {12, 10.84}, {7, 4.82}, {5, 5.68}};
        QCOMPARE(fittedLine(points, 11, {}, {}).finding.text, "slope 0.50 ± 0.12, intercept 3.0 ± 1.1");
        QVERIFY(fittedLine(std::span(points).first(2), 2, {}, {}).trace.points.empty());
    }

    void aLinkedKeyFollows() {
        Trial trial = decay().sweep({{"k", 1, 3, 3}}, "final:x");
        trial.settings().links = {"x = 2*k^2"};
        const auto job = trial.start();
        for (const auto& row : rowsOnceEnded(*job)) {
            VERIFY_NEAR(row.at(1), 2 * row[0] * row[0] * std::exp(-row[0]), 1e-11);
        }
        QCOMPARE(job->caseAt({3, 0}, {})["x"], 18.0);
    }

    void aLinkTurnsTheMirrorOff() {
        Trial trial = Trial("double-pendulum", {"theta2=0"})
                          .sweep({{"theta1", -1, 1, 2}}, "final:energy")
                          .during(0, 0.1);
        trial.settings().links = {"theta2 = theta1 + 180deg/pi"};
        const std::vector<double> energies = trial.results();
        VERIFY_NEAR(energies[1] - energies[0], 9.81 * (1 - std::cos(2.0)), 1e-9);
    }

    void badLinksAreRefused_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("message");
        QTest::newRow("no equation") << "theta2"
                                     << "KEY = FORMULA";
        QTest::newRow("empty") << ""
                               << "KEY = FORMULA";
        QTest::newRow("unknown") << "theta2 = thetta1"
                                 << "theta1";
        QTest::newRow("itself") << "m2 = 2*m2"
                                << "before this link has set it";
        QTest::newRow("varied") << "theta1 = m2"
                                << "varied twice";
        QTest::newRow("invalid") << "m2 = theta1"
                                 << "with theta1=-1: m2 must be greater than 0";
        QTest::newRow("not a number") << "theta2 = sqrt(theta1)"
                                      << "with theta1=-1";
        QTest::newRow("time") << "theta2 = t"
                              << "is none";
    }

    void badLinksAreRefused() {
        QFETCH(QString, link);
        QFETCH(QString, message);
        Trial trial = Trial("double-pendulum").sweep({{"theta1", -1, 1, 3}}, "flip-time");
        trial.settings().links = {link.toStdString()};
        VERIFY_CONTAINS(refusalOf(trial), message);
    }

    void severalMeasuresHaveTheirColumns() {
        Trial trial =
            Trial::typed("x'' = -w^2*x\nw = 1\nx(0) = 2").sweep({{"w", 1, 2, 2}}, "period:x").during(1, 30);
        trial.settings().moreMeasures = {{MeasureKind::Peaks, "x"}, {MeasureKind::Final, "x"}};
        trial.settings().uncertainty = true;
        const auto job = trial.start();
        const Rows rows = rowsOnceEnded(*job);
        QCOMPARE(headingOf(*job), "w,period:x,uncertainty,peaks:x,final:x");
        QCOMPARE(rows.size(), 4U + 9); // the peaks at multiples of 2π/w, up to t = 31
        for (const auto& row : rows) {
            VERIFY_NEAR(row[1], 2 * pi / row[0], 1e-5);
            VERIFY_NEAR(row[3], 2, 1e-9);
            VERIFY_NEAR(row[4], 2 * std::cos(31 * row[0]), 1e-9);
        }
        QCOMPARE(job->plot().panels.size(), 3U);
    }

    void carriedRunsJumpAtTheFolds() {
        Trial trial = Trial::typed("x' = r + x - x^3\nr = 0\nx(0) = 0")
                          .sweep({{"r", -1, 1, 41}}, "final:x")
                          .during(0, 100);
        trial.settings().carry = Carry::Both;
        const auto job = trial.start();
        const Rows rows = rowsOnceEnded(*job);
        QCOMPARE(headingOf(*job), "direction,r,final:x");
        QCOMPARE(rows.size(), 82U);
        const double fold = 2 / std::sqrt(27.0);
        for (const auto& row : rows) {
            QCOMPARE(row[2] > 0, row[1] > row[0] * fold);
        }
        QVERIFY(job->plot().traces.at(1).style == TraceStyle::Arrows);
        QVERIFY(job->caseAt({0, 1}, 1)["x"] > 0.9 && job->caseAt({0, -1}, 0)["x"] < -0.9);
    }

    void theWayDownStartsWhereTheWayUpEnded() {
        Trial trial =
            Trial::typed("x' = a\na = 1\nx(0) = 0").sweep({{"a", 3, 1, 3}}, "final:x").during(0.5, 0.5);
        trial.settings().carry = Carry::Both;
        const std::vector expected{1.0, 3.0, 6.0, 9.0, 11.0, 12.0};
        const std::vector found = trial.results();
        for (std::size_t i = 0; i < expected.size(); ++i) {
            VERIFY_NEAR(found.at(i), expected[i], 1e-12);
        }
    }

    void aCarriedDriveKeepsItsPhase() {
        // The steady response to sin t has the amplitude 1/√(1 + k²). A jump of phase would overshoot it.
        Trial trial = Trial::typed("x' = -k*x + sin(t)\nk = 0.1\nx(0) = 0")
                          .sweep({{"k", 0.1, 0.1001, 4}}, "max:x")
                          .during(0, 103);
        trial.settings().carry = Carry::Up;
        VERIFY_NEAR(trial.results().back(), 1 / std::hypot(1, 0.1001), 1e-4);
    }

    void aStiffeningSpringKeepsItsUpperBranch() {
        // Harmonic balance puts the peak at w² = 1 + 0.15 A², with A = 5/w: w² = 2.5.
        Trial trial = Trial::typed("x'' = -0.1*x' - x - 0.2*x^3 + 0.5*cos(w*t)\nw = 1")
                          .sweep({{"w", 1, 1.7, 36}}, "amplitude:x")
                          .during(150, 20);
        trial.settings().carry = Carry::Up;
        const Rows rows = trial.rows();
        VERIFY_NEAR(std::ranges::max(rows, {}, [](const auto& row) { return row[2]; })[1], std::sqrt(2.5),
                    0.03);
        trial.system = typedSystem("x'' = -x + exp(-w*t)\nw = 1");
        VERIFY_CONTAINS(refusalOf(trial), "drive_period");
    }

    void carriedAnglesLoseOnlyTurnsThatDoNotMatter() {
        const auto lastOf = [](const std::string& rate) {
            Trial trial = Trial::typed("q' = " + rate + "\na = 1\nq(0) = 0 [rad]")
                              .sweep({{"a", 1, 2, 2}}, "final:q")
                              .during(0, 10);
            trial.settings().carry = Carry::Up;
            return trial.results().back();
        };
        VERIFY_NEAR(lastOf("a"), 10 - 4 * pi + 20, 1e-9);
        const double first = 100 * (1 - std::exp(-0.1));
        VERIFY_NEAR(lastOf("a - q/100"), 200 + (first - 200) * std::exp(-0.1), 1e-9);
    }

    void bothDirectionsNumberTheirAttractorsTogether() {
        Trial trial = Trial::typed("x' = r + x - x^3\nr = 0\nx(0) = -1")
                          .sweep({{"r", -0.3, 0.6, 4}}, "attractor")
                          .asStandard();
        trial.settings().carry = Carry::Both;
        QVERIFY(trial.results() == (std::vector<double>{1, 1, 1, 2, 2, 2, 2, 2}));
    }

    void aClickedStallIsStalled() {
        const auto job = Trial("water-wheel")
                             .sweep({{"inflow", 0.04, 0.08, 24}, {"friction", 0.12, 0.3, 3}}, "regime")
                             .during(2000, 1000)
                             .start();
        int stalls = 0;
        for (const auto& row : rowsOnceEnded(*job)) {
            if (job->textsOf(2).at(static_cast<std::size_t>(row[2])) == "stalled") {
                ++stalls;
                VERIFY_NEAR(
                    Probe(Run{job->result().system, job->caseAt({row[0], row[1]}, {})}).at(20)["omega"], 0,
                    1e-4);
            }
        }
        QVERIFY(stalls > 0);
    }

    void startsLieOnTheirSurface() {
        Trial trial = Trial("double-pendulum").sweep({{"energy", 2, 20, 2}}, "final:energy").during(0, 0.1);
        trial.settings().starts = 5;
        const auto job = trial.start();
        const Rows rows = rowsOnceEnded(*job);
        QCOMPARE(headingOf(*job), "energy,start,final:energy");
        QCOMPARE(rows.size(), 10U);
        for (const auto& row : rows) {
            VERIFY_NEAR(row[2], row[0], 1e-9);
        }
        trial.study.values.set("damping", 0.1);
        VERIFY_CONTAINS(refusalOf(trial), "without losses");
    }

    void smallSwingsAreRegularAndLargeOnesChaotic() {
        const Trial trial = [] {
            Trial each =
                Trial("double-pendulum").sweep({{"energy", 1, 30, 2}}, "chaotic-fraction").during(0, 200);
            each.settings().starts = 24;
            each.settings().uncertainty = true;
            return each;
        }();
        const Rows rows = trial.rows();
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0][1], 0.0);
        QVERIFY(rows[1][1] > 0.8 && rows[0][2] > 0);
    }

    void threadsChangeNoNumber() {
        Trial trial =
            Trial("lorenz").sweep({{"rho", 20, 30, 7}, {"sigma", 9, 10, 2}}, "final:x").during(1, 5);
        trial.settings().moreMeasures = {{MeasureKind::Mean, "z"}};
        trial.settings().carry = Carry::Both;
        trial.study.each = {"beta", {2, 3}};
        const Rows alone = rowsOnceEnded(*trial.start(1));
        QCOMPARE(alone.size(), 2 * 2 * 14U);
        QVERIFY(alone == rowsOnceEnded(*trial.start(5)));
    }

    void aFamilyCanBeCancelledAndNamesAMemberThatFails() {
        Trial endless = Trial("lorenz").during(0, 1e6);
        endless.study.each = {"rho", {28, 30}};
        const auto job = endless.start();
        job->cancel();
        QVERIFY(job->waitFor(std::chrono::seconds(30)));
        VERIFY_CONTAINS(QString::fromStdString(job->result().plot.unfinished), "Cancelled");

        Trial growing = Trial::typed("x' = a*x^2\na = -1\nx(0) = 1").during(0, 5);
        growing.study.each = {"a", {-1, 1}};
        const auto failing = growing.start();
        rowsOnceEnded(*failing);
        QVERIFY(failing->failure().starts_with("a = 1: ") && !failing->result().complete);
    }

    void senselessAndEndlessFamiliesAreRefused() {
        Trial trial =
            Trial("double-pendulum").sweep({{"theta1", 0, 1, 4000}, {"theta2", 0, 1, 4000}}, "flip-time");
        const auto refusalWith = [&](EachValue each) {
            trial.study.each = std::move(each);
            return refusalOf(trial);
        };
        VERIFY_CONTAINS(refusalWith({"m2", {1, 2, 3}}), "it has 48000000 runs of 20 s each");
        trial.sweep({{"theta1", 0, 1, 4}}, "flip-time");
        VERIFY_CONTAINS(refusalWith({"theta1", {1, 2}}), "it is varied");
        VERIFY_CONTAINS(refusalWith({"copies", {1, 2}}), "one copy");
        VERIFY_CONTAINS(refusalWith({"m2", {1, 1}}), "twice");
        VERIFY_CONTAINS(refusalWith({"m2", {1, -1}}), "m2 must be greater than 0");
    }
};

CHAOSLAB_SUITE(FamilyTest)

} // namespace chaoslab::test

#include "family_test.moc"
