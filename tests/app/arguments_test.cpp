#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QFile>

#include <filesystem>

namespace chaoslab::test {

/// What every verb does with arguments that are idle, repeated, or would destroy an input.
class ArgumentsTest : public QObject {
    Q_OBJECT

    static void writeInputs(const Program& program) {
        program.write("throw.csv", "t (s),y (m)\n0,1\n0.1,1.26\n0.2,1.44\n0.3,1.54\n0.4,1.56\n0.5,1.5\n");
        program.write("swing.csv", "t,theta1,theta2\n0,0.1,0\n0.1,0.2,0.1\n0.2,0.3,0.1\n");
        program.write("my.txt", R"({"system": "ball", "duration": 0.1})");
        program.write("euler.chaoslab", R"({"system": "lorenz", "values": {"method": "euler"}})");
        program.write("ghost.chaoslab", R"({"system": "lorenz", "compare": [{"method": "euler"}]})");
        program.write("edited.chaoslab", R"({"system": "lorenz",
            "edits": [{"t": 0, "set": {"rho": 20}}, {"t": 0.05, "set": {"method": "rk4"}}]})");
    }

private slots:
    void whatIsIdleOrRepeatedIsNamed_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("warning");
        const auto row = [](const QString& command, const QString& warning) {
            QTest::newRow(qPrintable(command)) << command << warning;
        };
        const auto idle = [&](const QString& command, const QString& name) {
            row(command, name + " has no effect");
        };
        const auto twice = [&](const QString& command, const QString& name) {
            row(command, name + " is given more than once");
        };
        const QString run = "run lorenz --duration 0.1 ";
        const QString sweep = "sweep lorenz --vary rho=20:30:2 --measure final:x --duration 1 ";
        const QString fit = "fit ball throw.csv --free g,y,vy ";
        const QString render = "render lorenz --duration 0.1 --size 200x200 -o a.png ";
        idle(run + "--set dt=0.1", "--set dt");
        idle(run + "--set tolerance=1e-6 --set method=rk4", "--set tolerance");
        idle(run + "--set spread=1", "--set spread");
        idle(run + "--angles degrees", "--angles");
        idle("run edited.chaoslab --duration 0.1 --set rho=5", "--set rho");
        idle("describe lorenz --set dt=0.1", "--set dt");
        idle(render + "--fps 10", "--fps");
        idle(render + "--angles radians", "--angles");
        idle(sweep + "--set rho=3", "--set rho");
        idle(sweep + "--set copies=3", "--set copies");
        idle(sweep + "--size 300x300", "--size");
        idle(sweep + "--dialect tab -o a.svg", "--dialect");
        idle(sweep + "--method taylor --dt 0.1", "--dt");
        idle(sweep + "--method rk4 --set tolerance=1e-6", "--set tolerance");
        idle(sweep + "--method rk4 --set method=euler", "--set method");
        idle("section double-pendulum --orbits 1 --duration 9 --set theta2=1", "--set theta2");
        idle("return-map lorenz --duration 9 --threads 2", "--threads");
        row("return-map euler.chaoslab --duration 9", "--method euler");
        idle(fit + "--theme dark", "--theme");
        idle(fit + "--set copies=2", "--set copies");
        idle(fit + "--set y=2", "--set y");
        idle(fit + "--confidence 0.5", "--confidence");
        idle("import ball throw.csv --set g=3", "--set g");
        for (const QString flag :
             {"--zero 1", "--sense opposite", "--angles degrees", "--wrapped yes", "--relative yes"}) {
            idle("import ball throw.csv " + flag, flag.section(' ', 0, 0));
        }
        for (const QString flag : {"--scale 2", "--origin 1:1", "--y-axis down", "--markers angles"}) {
            idle("import double-pendulum swing.csv --angles radians " + flag, flag.section(' ', 0, 0));
        }
        twice(run + "--duration 0.2", "--duration");
        twice(run + "-o a.csv --output b.csv", "--output");
        twice(run + "--set rho=1 --set RHO=2", "--set rho");
        twice(run + "--columns x,y --columns x", "--columns x");
        twice(sweep + "--measure final:y", "--measure");
        twice("import ball throw.csv --map y= --map y=2", "--map y");
    }

    void whatIsIdleOrRepeatedIsNamed() {
        QFETCH(QString, command);
        QFETCH(QString, warning);
        Program program;
        writeInputs(program);
        const Outcome outcome = program.run(command);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_CONTAINS(outcome.err, warning);
        QCOMPARE(outcome.err.count("no effect") + outcome.err.count("more than once") +
                     outcome.err.count("left out"),
                 1);
    }

    void whatHasAnEffectIsNotNamed_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"run lorenz --duration 0.1 --set dt=0.1 --set method=rk4 --columns x --columns y",
              "run edited.chaoslab --duration 0.1 --set dt=0.01",
              "render ghost.chaoslab --duration 0.1 --set dt=0.01 --size 200x200 -o a.svg",
              "render lorenz --duration 0.1 --fps 10 --size 200x200 -o a.gif",
              "run double-pendulum --duration 0.1 --angles degrees",
              "import ball throw.csv --origin 0:1 --y-axis down",
              "import double-pendulum swing.csv --zero 1 --sense opposite --angles degrees",
              "import double-pendulum swing.csv --relative yes --wrapped no"}) {
            QTest::newRow(command) << command;
        }
    }

    void whatHasAnEffectIsNotNamed() {
        QFETCH(QString, command);
        Program program;
        writeInputs(program);
        const Outcome outcome = program.run(command);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
    }

    void noVerbWritesOverItsInput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"run my.txt -o my.txt", "run my.txt -o ./soft.csv", "run soft.csv -o my.txt",
              "run my.txt -o hard.csv", "render my.txt -o soft.png", "spectrum my.txt -o my.txt",
              "spectrum my.txt -o soft.png", "import my.txt throw.csv -o my.txt",
              "import throw.csv -o data.csv", "fit my.txt throw.csv --free g -o my.txt",
              "fit my.txt throw.csv --free g -o data.csv"}) {
            QTest::newRow(command) << command;
        }
    }

    void noVerbWritesOverItsInput() {
#ifdef Q_OS_WIN
        QSKIP("Only an administrator can make symbolic links");
#endif
        QFETCH(QString, command);
        Program program;
        writeInputs(program);
        QVERIFY(QFile::link(program.path("my.txt"), program.path("soft.csv")));
        QVERIFY(QFile::link(program.path("my.txt"), program.path("soft.png")));
        QVERIFY(QFile::link(program.path("throw.csv"), program.path("data.csv")));
        std::filesystem::create_hard_link(program.path("my.txt").toStdString(),
                                          program.path("hard.csv").toStdString());
        const QByteArray inputs = program.read("my.txt") + program.read("throw.csv");
        const Outcome outcome = program.run(command);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "itself");
        QCOMPARE(program.read("my.txt") + program.read("throw.csv"), inputs);
    }

    void aFileNamedLikeASystemIsNoInput() {
        Program program;
        program.write("lorenz", "old");
        QCOMPARE(program.run("run lorenz --duration 0 -o lorenz").status, 0);
    }
};

CHAOSLAB_SUITE(ArgumentsTest)

} // namespace chaoslab::test

#include "arguments_test.moc"
