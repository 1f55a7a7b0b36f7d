#include "core/io/trajectory_table.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class TrajectoryTableTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Run& run, const TableOptions& options) {
        std::string text;
        TrajectoryTable(run, options).write([&](std::string_view piece) { text += piece; });
        return QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    }

    static QString timesOf(double from, double to, double every) {
        const RowTimes times(from, to, every);
        QStringList all;
        for (std::int64_t row = 0; row < times.count(); ++row) {
            all.append(QString::fromStdString(exactNumber(times[row])));
        }
        return all.join(' ');
    }

private slots:
    /// Each report visits every copy.
    void progressIsReportedOftenButNotManyTimesInAStep() {
        const auto reportsUntil = [](double end) {
            int reports = 0;
            TrajectoryTable(scenarioOf("double-pendulum").run, {.to = end, .every = end})
                .write([](std::string_view) {}, {}, [&](double) { ++reports; });
            return reports;
        };
        QVERIFY(reportsUntil(0.1) <= 2);
        QVERIFY(reportsUntil(100) >= 999);
    }

    void timesAreDecimalMultiples() {
        QCOMPARE(timesOf(0, 0.35, 0.07), "0 0.07 0.14 0.21 0.28 0.35");
        QCOMPARE(timesOf(0, 1, 0.3), "0 0.3 0.6 0.9 1");
        QCOMPARE(timesOf(0.25, 0.5, 0.1), "0.25 0.3 0.4 0.5");
        QCOMPARE(timesOf(0.3, 0.5, 0.1), "0.3 0.4 0.5");
        QCOMPARE(timesOf(0, 0, 1), "0");
        QCOMPARE(timesOf(0, 1, 5), "0 1");
        const RowTimes ticks(0, 10, 1.0 / 30);
        QCOMPARE(ticks.count(), 301);
        QVERIFY(ticks[3] == 0.1 && ticks[30] == 1);
        const RowTimes hundredths(0, 1000, 0.01);
        for (int row = 0; row <= 100'000; ++row) {
            QVERIFY(hundredths[row] == QString::asprintf("%d.%02d", row / 100, row % 100).toDouble());
        }
    }

    void refusesTooManyRowsAtOnce() {
        const Run run = scenarioOf("double-pendulum").run;
        QCOMPARE(TrajectoryTable(run, {.to = 999'999'999, .every = 1}).rowCount(), 1'000'000'000);
        VERIFY_CONTAINS(messageOf<InputError>([&] { TrajectoryTable(run, {.to = 1e9, .every = 1}); }),
                        "10^9");
        VERIFY_CONTAINS(messageOf<InputError>([&] { TrajectoryTable(run, {.every = 0}); }), "greater than 0");
    }

    void writesEachDialectAndUnit() {
        const Run run = scenarioOf("double-pendulum", {"l1=0.5", "theta1=0", "theta2=120deg"}).run;
        TableOptions options{.to = 0, .columns = {"THETA2", "y1", "p1"}, .angles = AngleUnit::Degrees};
        QCOMPARE(linesOf(run, options),
                 QStringList({"t (s),theta2 (deg),y1 (m),p1 (kg m^2/s)", "0,120,-0.5,0"}));
        options.dialect = Dialect::European;
        QCOMPARE(linesOf(run, options)[1], "0;120;-0,5;0");
        options.dialect = Dialect::Tab;
        QCOMPARE(linesOf(run, options)[1], "0\t120\t-0.5\t0");
    }

    void copiesHaveAColumnAndWhatDoesNotExistIsEmpty() {
        const Run run = scenarioOf("water-wheel", {"leak=0", "copies=2", "spread=0.5"}).run;
        QCOMPARE(linesOf(run, {.to = 0, .columns = {"theta", "lorenz_x", "reversals"}}),
                 QStringList({"t (s),copy,theta (rad),lorenz_x,reversals", "0,0,0,,0", "0,1,0.5,,0"}));
    }

    void theRowAtAnEditShowsItsResult() {
        const Run run = withEdit(scenarioOf("double-pendulum"), 0.35, Values{{"omega1", 7}}).run;
        QCOMPARE(linesOf(run, {.to = 1, .columns = {"omega1"}})[36], "0.35,7");
    }

    void aDivergingRunStopsCleanly() {
        const Run run = scenarioOf("double-pendulum", {"method=euler", "dt=0.5"}).run;
        std::string text;
        const QString message = messageOf<WorkError>([&] {
            TrajectoryTable(run, {.to = 1000}).write([&](std::string_view piece) { text += piece; });
        });
        VERIFY_CONTAINS(message, "diverged at t = ");
        VERIFY_CONTAINS(message, "smaller dt");
        QVERIFY(text.size() > 1000 && text.ends_with('\n'));
        QVERIFY(text.find("nan") == std::string::npos && text.find("inf") == std::string::npos);
    }
};

CHAOSLAB_SUITE(TrajectoryTableTest)

} // namespace chaoslab::test

#include "trajectory_table_test.moc"
