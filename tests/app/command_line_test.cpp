#include "core/math/geometry.hpp"
#include "core/systems/registry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QRegularExpression>

namespace chaoslab::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    static QByteArrayList firstCells(const QByteArray& table, char separator = ',') {
        QByteArrayList cells;
        for (const QByteArray& line : table.trimmed().split('\n')) {
            cells.append(line.split(separator).front());
        }
        return cells;
    }

private slots:
    void printsItsVersion() {
        const Outcome outcome = Program().run("--version");
        QCOMPARE(outcome.status, 0);
        QVERIFY(QRegularExpression(R"(^chaoslab \d+\.\d+\.\d+\n$)").match(outcome.out).hasMatch());
    }

    void everyExampleInTheHelpWorks_data() {
        QTest::addColumn<QString>("verb");
        for (const char* verb : {"list", "describe", "run", "render", "sweep", "lyapunov", "section",
                                 "spectrum", "return-map"}) {
            QTest::newRow(verb) << verb;
        }
    }

    void everyExampleInTheHelpWorks() {
        QFETCH(QString, verb);
        Program program;
        VERIFY_CONTAINS(program.run("--help").out, "chaoslab " + verb);
        const QString help = program.run(verb + " --help").out;
        const QStringList examples = help.section("Examples:\n", 1).split('\n', Qt::SkipEmptyParts);
        QVERIFY(!examples.isEmpty());
        for (const QString& example : examples) {
            const Outcome outcome = program.run(example.trimmed().section(' ', 1));
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void everythingListedCanBeDescribed() {
        Program program;
        const QByteArrayList ids = firstCells(program.run("list").out, ' ');
        for (const System* system : allSystems()) {
            QVERIFY(ids.contains(QByteArray::fromStdString(std::string(system->id))));
        }
        QVERIFY(ids.contains("double-pendulum/hundred"));
        for (const QByteArray& id : ids) {
            VERIFY_CONTAINS(program.run("describe " + id).out, "CHANNEL");
        }
    }

    void aStudentsCopyRunsButPrintsNoHiddenValue() {
        Program program;
        QCOMPARE(program.run("handouts pendulum --names Ada --hide g=1:20 -o class").status, 0);
        const QByteArray value = program.read("class-answers.csv").trimmed().split(',').back();
        const QString copy = " \"class/01 Ada.chaoslab\"";
        const Outcome described = program.run("describe" + copy);
        QVERIFY(described.status == 0 && value.toDouble() >= 1 && !described.out.contains(value));
        QCOMPARE(program.run("run" + copy + " --duration 0.1").status, 0);
        const Outcome refused = program.run("run" + copy + " --define G=g");
        QVERIFY(refused.status == 2 && refused.out.isEmpty());
        VERIFY_CONTAINS(refused.err, "takes no --define");
    }

    void describesUnitValueAndRange() {
        const QByteArray text = Program().run("describe double-pendulum --set \"L1=25 cm\"").out.simplified();
        VERIFY_CONTAINS(text, " l1 m 0.25 above 0");
        VERIFY_CONTAINS(text, " kinetic J ");
    }

    void rowsFallOnDecimalTimesAndEndAtTheDuration() {
        const Outcome outcome = Program().run("run double-pendulum --from 0.22 --every 50ms --duration 0.37");
        QCOMPARE(firstCells(outcome.out), (QByteArrayList{"t (s)", "0.22", "0.25", "0.3", "0.35", "0.37"}));
    }

    void aGentleSwingHasThePeriodOfTheSlowMode() {
        // ω² = (2 − √2) g / l, with the lower arm √2 times as far out.
        const double halfPeriod = pi / std::sqrt((2 - std::sqrt(2.0)) * 9.81);
        const Outcome outcome = Program().run(
            QString::asprintf("run double-pendulum --set theta1=1e-4 --set theta2=%.17g --columns theta1 "
                              "--duration %.17g",
                              std::sqrt(2.0) * 1e-4, halfPeriod));
        VERIFY_NEAR(outcome.out.trimmed().split(',').back().toDouble(), -1e-4, 1e-10);
    }

    void formatsTables_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("table");
        QTest::newRow("standard") << "--set theta1=3/2"
                                  << "t (s),theta1 (rad)\n0,1.5\n";
        QTest::newRow("european") << "--set theta1=1,5 --dialect European"
                                  << "t (s);theta1 (rad)\n0;1,5\n";
        QTest::newRow("tab") << "--set theta1=1.5 --dialect tab -o -"
                             << "t (s)\ttheta1 (rad)\n0\t1.5\n";
        QTest::newRow("degrees") << "--set theta1=-30° --angles degrees"
                                 << "t (s),theta1 (deg)\n0,-30\n";
        QTest::newRow("copies") << "--set theta1=1 --set copies=2 --set spread=0.25"
                                << "t (s),copy,theta1 (rad)\n0,0,1\n0,1,1.25\n";
    }

    void formatsTables() {
        QFETCH(QString, flags);
        QTEST(QString(Program().run("run double-pendulum --duration 0 --columns theta1 " + flags).out),
              "table");
    }

    void aFileGivesTheDurationAndItsEdits() {
        Program program;
        program.write("moon.chaoslab", R"({"system": "double-pendulum", "duration": 1,
                                           "edits": [{"t": 1, "set": {"theta1": 0.125}}]})");
        QCOMPARE(program.run("run moon.chaoslab --columns theta1 -o moon.csv").out, "");
        QVERIFY(program.read("moon.csv").endsWith("\n1,0.125\n"));
    }

    void warnsOfDegreesTakenAsRadians() {
        const Outcome outcome = Program().run("run double-pendulum --set theta1=120 --duration 0");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "120deg");
        QVERIFY(outcome.out.startsWith("t (s),"));
    }

    void ignoresTheLocale() {
        const QString render = "render double-pendulum --duration 1.5 --view energy -o chart.svg";
        const QString run = "run double-pendulum --set g=9.81 --duration 1.5";
        Program plain;
        Program german;
        plain.setEnvironment("LC_ALL", "C");
        german.setEnvironment("LC_ALL", "de_DE.UTF-8");
#ifdef __GLIBC__ // few machines have that locale installed
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", german.path("de_DE.UTF-8")}),
                 0);
        german.setEnvironment("LOCPATH", german.path({}));
#endif
        VERIFY_CONTAINS(german.run(run).out, "\n1.5,");
        QCOMPARE(german.run(run).out, plain.run(run).out);
        QCOMPARE(german.run(render).err + plain.run(render).err, "");
        QCOMPARE(german.read("chart.svg"), plain.read("chart.svg"));
    }

    void namesTheSlipInAFileWrittenByHand_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("last comma") << "{\"system\": \"ball\",\n}"
                                    << "line 2: not valid JSON (remove the comma";
        QTest::newRow("last comma in a list") << "{\"edits\": [{},]}"
                                              << "remove the comma";
        QTest::newRow("comment") << "{\n// mine\n\"system\": \"ball\"}"
                                 << "line 2: not valid JSON (it has no comments";
        QTest::newRow("comment first") << "// mine\n{\"system\": \"ball\"}"
                                       << "no comments";
        QTest::newRow("no-break space") << "{\"system\":\u00a0\"ball\"}"
                                        << "no-break space";
        QTest::newRow("curly quotes") << "{“system”: “ball”}"
                                      << "straight";
        QTest::newRow("NaN") << "{\"values\": {\n\"g\": NaN\n}}"
                             << "\"g\": NaN";
    }

    void namesTheSlipInAFileWrittenByHand() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        Program program;
        program.write("mine.chaoslab", text.toUtf8());
        VERIFY_CONTAINS(program.run("run mine.chaoslab").err, message);
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& command, const char* message) {
            QTest::newRow(qPrintable(command)) << command << message;
        };
        row("rnu double-pendulum", "Did you mean \"run\"?");
        row("simulate double-pendulum", "list, describe, run, render");
        row("double-pendulun", "Did you mean \"double-pendulum\"?");
        row("--set m1=0", "m1 must be greater than 0");
        row("list everything", "\"everything\"");
        row("run", "needs a SOURCE");
        row("run missing.chaoslab", "cannot read missing.chaoslab");
        row("run broken.chaoslab", "line 2");
        row("run newer.chaoslab", "newer version");

        const QString run = "run double-pendulum ";
        row(run + "--durration 5", "Did you mean \"--duration\"?");
        row(run + "--duration", "--duration");
        row(run + "--duration -1", "--duration must be at least 0");
        row(run + "--duration 5kg", "--duration: expected a value in s");
        row(run + "--every 0", "--every must be greater than 0");
        row(run + "--from 30", "first time");
        row(run + "--every 1e-9 -o out.csv", "limit is 10^9");
        row(run + "m1=2", "needs --set");
        row(run + "--set m1", "KEY=VALUE");
        row(run + "--set m1=0", "m1 must be greater than 0");
        row(run + "--set m2=-1", "m2 must be greater than 0");
        row(run + "--set g=nan", "g: expected a number");
        row(run + "--set thetta1=1", "Did you mean \"theta1\"?");
        row(run + "--set copies=100001", "at most 100000");
        row(run + "--set copies=10,000", "ambiguous");
        row(run + "--columns omgea1", "Did you mean \"omega1\"?");
        row(run + "--dialect europaen", "Did you mean \"european\"?");
        row(run + "--angles degres", "Did you mean \"degrees\"?");
        row(run + "-o newer.chaoslab", "should end in .csv");

        const QString render = "render double-pendulum ";
        row(render, "-o picture.png");
        row(render + "-o out.jpg", ".png, .svg, .pdf, .gif, .mp4");
        row(render + "-o out.png --size 16385x100", "16384");
        row(render + "-o out.png --size 0x100", "from 1 to");
        row(render + "-o out.png --size big", "WIDTHxHEIGHT");
        row(render + "-o out.png --view sceen", "Did you mean \"scene\"?");
        row(render + "-o out.png --view thetta1:t", "Did you mean \"theta1\"?");
        row(render + "-o out.png --view theta1", "theta1:t");
        row(render + "-o out.png --view t:t:t:t", "Z:Y:X");
        row(render + "-o out.svg --view window", "only pixels");
        row(render + "-o out.gif --duration 800.04", "20001 frames, and the limit is 20000");
        row(render + "-o out.gif --duration 0", "must end after it begins");
        row(render + "-o out.gif --fps 60", "to 50 frames a second");
    }

    void refusesBadInput() {
        QFETCH(QString, command);
        QFETCH(QString, message);
        Program program;
        program.write("broken.chaoslab", "{\"system\": \"double-pendulum\",\n\"values\": {\"g\" 1}}");
        program.write("newer.chaoslab", R"({"format": 99, "system": "double-pendulum"})");
        const Outcome outcome = program.run(command);
        VERIFY_CONTAINS(outcome.err, message);
        QCOMPARE(outcome.err.count('\n'), 1);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QCOMPARE(program.files(), (QStringList{"broken.chaoslab", "newer.chaoslab"}));
    }
};

CHAOSLAB_SUITE(CommandLineTest)

} // namespace chaoslab::test

#include "command_line_test.moc"
