#include "core/io/files.hpp"
#include "core/math/geometry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QStringEncoder>

namespace chaoslab::test {

/// Invented numbers in the layouts of real files. The pendulums were made with g = 9.81 m/s², and with a
/// natural frequency of 5 rad/s and a damping of 0.05/s.
class LaboratoryFilesTest : public QObject {
    Q_OBJECT

    /// The third word names a file under tests/data/measured. `resaved` gives it Windows' line ends and
    /// UTF-16.
    static Outcome outcomeOf(Program& program, QString command, bool resaved = false) {
        const QString name = command.section(' ', 2, 2);
        QByteArray bytes = readFile(dataFile("measured/" + name), 1);
        if (resaved && !name.endsWith(".zip")) {
            bytes = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString::fromUtf8(bytes).remove('\r').replace("\n", "\r\n"));
        }
        program.write(name, bytes);
        return program.run(command.replace("$S", "--free g,theta1,theta2,omega1,omega2")
                               .replace("$D", "--set drive=0 --free natural_frequency,damping,theta,omega")
                               .replace("$P", "--frame-rate 60 --set l1=.3 --set l2=.2"));
    }

private slots:
    void eachGivesTheRightValue_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QPoint>("cell"); // of the output; a negative row counts from its end
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* command, QPoint cell, double value, double tolerance,
                            const char* remark = "") {
            QTest::addRow("%s, %d", command, cell.y()) << command << cell << value << tolerance << remark;
        };
        const QPoint first(1, 1), lastTime(0, -1);
        row("fit double-pendulum markers-in-metres.csv $S", first, 9.81, 0.005, "l1 = 0.3 m, l2 = 0.2 m");
        row("fit double-pendulum markers-in-metres.csv $S --set l1=1 --set l2=1", first, 39.32, 1,
            "far from the usual");
        row("import double-pendulum frames-called-t.csv --frame-rate 60", lastTime, 119.0 / 60, 0);
        row("fit double-pendulum pose-rows-removed.csv $P $S", first, 9.81, 0.005);
        row("fit double-pendulum pose-low-likelihood.csv $P $S", first, 9.81, 0.005, "in 5 of 120 rows");
        row("import driven-pendulum five-degrees.csv", first, fromDegrees(5), 1e-15,
            "in degrees (see --angles)");
        row("import driven-pendulum tracker-small-swing.txt", first, fromDegrees(5), 1e-15, "in degrees");
        row("import water-wheel tracker-wheel.txt", {2, 1}, fromDegrees(25), 1e-15, "in degrees");
        row("import double-pendulum radians-with-flips.txt", first, 3, 0);
        row("import double-pendulum percent-header-with-run-column.txt", {0, 2}, 0.02, 0, "2 runs");
        row("import ball kinovea-two-tracks.txt --frame-rate 25 --scale 100", lastTime, 0.2, 0, "2 runs");
        row("import ball kinovea-two-tracks.txt --frame-rate 25 --scale 100 --run 2", {1, 6}, 1.95, 0);
        row("import driven-pendulum date-serial.csv", lastTime, 2, 0, "in days");
        row("fit driven-pendulum tracker-theta-from-x-axis.txt $D", first, 5, 1e-5, "from the marker");
        row("fit driven-pendulum tracker-theta-from-x-axis.txt $D", {1, 3}, 0.5, 1e-5);
        row("fit driven-pendulum rotary-sensor.csv $D", first, 5, 1e-4);
        row("fit driven-pendulum held-then-released.csv $D", first, 5, 5e-4, "counts from 3 s");
        row("fit driven-pendulum held-then-released.csv $D", {1, 2}, 0.05, 5e-4);
        row("import driven-pendulum held-then-released.csv --from 1 --to 2", lastTime, 1, 0);
        row("import ball logger-position.txt", {2, 2}, -0.04, 0, "\"Velocity\" is taken as vy");
        row("import ball centimeters.csv", {2, 2}, 1.3, 0);
        row("import driven-pendulum logger-two-runs.txt", first, 0.3, 0,
            "2 runs, and this is number 1, \"Latest\"");
        row("import driven-pendulum logger-two-runs.txt --run 2", lastTime, 2.95, 0);
        row("import driven-pendulum empty-first-run.csv", first, 0.31, 0);
        row("import driven-pendulum header-spaces-then-tabs.txt", first, 0.31, 0);
        row("import driven-pendulum date-day-first.csv", lastTime, 2, 0);
        row("import driven-pendulum mm-ss.csv", lastTime, 2, 0);
        row("import driven-pendulum phone-export.zip", {1, 2}, 0.12, 0);
    }

    void eachGivesTheRightValue() {
        QFETCH(QString, command);
        QFETCH(QPoint, cell);
        QFETCH(double, value);
        QFETCH(double, tolerance);
        QFETCH(QString, remark);
        Program program;
        const Outcome outcome = outcomeOf(program, command);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QByteArrayList rows = outcome.out.trimmed().split('\n');
        VERIFY_NEAR(rows.value((cell.y() + rows.size()) % rows.size()).split(',').value(cell.x()).toDouble(),
                    value, tolerance);
        VERIFY_CONTAINS(outcome.err, remark);
        QCOMPARE(outcomeOf(program, command, true).out, outcome.out);
    }

    void aDoubtStopsWithBothReadings() {
        Program program;
        for (const auto& [command, message] :
             {std::pair("import water-wheel wheel.csv",
                        "--angles degrees if they reach 25 °/s, or --angles radians if they reach 25 rad/s"),
              {"import double-pendulum frames-called-t.csv",
               "--frame-rate N if they count frames, or --time-unit s"},
              {"import ball huge-number.csv",
               "line 2: the number \"1e999\" in the column \"x\" is too large"},
              {"import driven-pendulum logger-two-runs.txt --run 3", "no run 3: the last is number 2"}}) {
            const Outcome outcome = outcomeOf(program, command);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.out, "");
            VERIFY_CONTAINS(outcome.err, message);
        }
    }

    void aRunAndASpanNeedNoSource() {
        Program program;
        QCOMPARE(outcomeOf(program, "import --run=2 empty-first-run.csv --from 0.5").out,
                 "t,theta (rad)\n0.5,-0.27\n1,0.22\n");
    }

    void aFigureShowsTheSpanAndEveryRemark() {
        Program program;
        const auto figureOf = [&](const QString& command) {
            outcomeOf(program, command + " -o f.svg --size 2400x900");
            return QString::fromUtf8(program.read("f.svg"));
        };
        const QString chaotic = figureOf("fit double-pendulum chaotic-20s.csv --set l1=.2 --set l2=.15 $S");
        for (const char* words :
             {"0.76 s, of 20 s", "fitted up to here", "The fit is poor", "show a pattern", "residual"}) {
            QVERIFY2(chaotic.contains(words), words);
        }
        outcomeOf(program, "fit driven-pendulum held-then-released.csv $D -o saved.chaoslab");
        VERIFY_CONTAINS(QString::fromUtf8(program.read("saved.chaoslab")), "\"format\": 2");
        program.run("fit saved.chaoslab --free damping -o f.svg --size 2400x900");
        VERIFY_CONTAINS(QString::fromUtf8(program.read("f.svg")), "the rest before the release is left out");
    }
};

CHAOSLAB_SUITE(LaboratoryFilesTest)

} // namespace chaoslab::test

#include "laboratory_files_test.moc"
