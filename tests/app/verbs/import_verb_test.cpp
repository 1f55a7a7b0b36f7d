#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QtMath>

namespace chaoslab::test {

class ImportVerbTest : public QObject {
    Q_OBJECT

private slots:
    void aMeasuredFileComesOutClean() {
        Program program;
        program.write("ball.txt", "Pointages\r\nt\ty\r\n(ms)\t(cm)\r\n40\t1,62E+2\r\n80\t\r\n");
        const Outcome outcome = program.run("import ball.txt");
        QCOMPARE(outcome.out, "t (s),y (m)\n0.04,1.62\n0.08,\n");
        QCOMPARE(outcome.err, "");
        QCOMPARE(program.run("import ball.txt --dialect european -o clean.csv").status, 0);
        QCOMPARE(program.read("clean.csv"), "t (s);y (m)\n0,04;1,62\n0,08;\n");
        VERIFY_CONTAINS(program.run("import --help").out, "chaoslab import [SOURCE] DATA");
    }

    void anExportComesBackByteForByte() {
        Program program;
        const QString run = "run double-pendulum --duration 1 --set copies=2";
        QCOMPARE(program.run(run + " --dialect european -o run.csv").status, 0);
        QCOMPARE(program.run("import run.csv").out, program.run(run).out);
    }

    void afterASourceItWritesChannels() {
        Program program;
        program.write("video.csv", "frame,a,b\n50,100,300\n75,300,100\n");
        const QString command = "import double-pendulum video.csv --frame-rate 25 ";
        const QString markers = command + "--map x1=a --map y1=3 --origin 100:100 --y-axis down --scale 400";
        QCOMPARE(program.run(markers).out, "t (s),theta1 (rad)\n0,0\n1,1.5707963267948966\n");
        QCOMPARE(program.run(markers + " --markers positions").out,
                 "t (s),x1 (m),y1 (m)\n0,0,-0.5\n1,0.5,0\n");
        const QList<QByteArray> rows =
            program
                .run(command + "--map theta2=a --angles degrees --zero 190deg --sense opposite --wrapped yes")
                .out.split('\n');
        QCOMPARE(rows.value(1).mid(2).toDouble(), qDegreesToRadians(90.0));
        QCOMPARE(rows.value(2).mid(2).toDouble(), qDegreesToRadians(250.0));
    }

    void badInputIsNamedAndCostsNothing() {
        Program program;
        const QByteArray bad = "t,x\n0,1\n1,2\n2,three\n";
        program.write("bad.csv", bad);
        program.write("kept.csv", "kept");
        for (const auto& [command, message] :
             {std::pair("import bad.csv -o kept.csv", "bad.csv: line 4"),
              {"import", "needs DATA"},
              {"import absent.csv", "cannot read absent.csv"},
              {"import bad.csv -o ./bad.csv", "the measured file itself"},
              {"import bad.csv -o a.chaoslab", "should end in .csv"},
              {"import bad.csv --scale 3", "--scale needs a SOURCE"},
              {"import ball bad.csv --origin 3", "--origin: expected X:Y"}}) {
            const Outcome outcome = program.run(command);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, message);
        }
        QCOMPARE(program.read("kept.csv"), "kept");
        QCOMPARE(program.read("bad.csv"), bad);
    }
};

CHAOSLAB_SUITE(ImportVerbTest)

} // namespace chaoslab::test

#include "import_verb_test.moc"
