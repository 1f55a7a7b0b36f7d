#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class SpokenVerbsTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheLocale() {
        Program program;
        program.setEnvironment("CHAOSLAB_LANGUAGE", "");
        program.setEnvironment("LANGUAGE", "");
        program.setEnvironment("LC_ALL", "fr_BE.UTF-8");
        VERIFY_CONTAINS(program.run("run lorenz --set nothing=1").err, "la clé «\u00a0nothing\u00a0»");
        QCOMPARE(program.run("render lorenz --duration 1 --view x -o x.svg").status, 0);
        VERIFY_CONTAINS(program.read("x.svg"), "x au cours du temps");
        program.setEnvironment("CHAOSLAB_LANGUAGE", "en");
        VERIFY_CONTAINS(program.run("run lorenz --set nothing=1").err, "no key \"nothing\"");
    }

    void tablesAreTheSameInFrench_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"run double-pendulum/classic --duration 1", "run water-wheel --duration 1",
              "run ball --duration 1", "run tick-wheel --duration 1",
              "run lessons/period-doubling --duration 1",
              "sweep lorenz --vary rho=10:20:3 --measure max:z --transient 0 --duration 1",
              "lyapunov lorenz --duration 20", "section lorenz --duration 20",
              "spectrum lorenz --channel x --duration 20", "return-map lorenz --channel z --duration 20",
              "import lorenz measured.csv", "fit lorenz measured.csv --free rho -o fit.csv",
              "fit lorenz measured.csv --free rho -o fit.chaoslab"}) {
            QTest::newRow(command) << command;
        }
    }

    void tablesAreTheSameInFrench() {
        QFETCH(const QString, command);
        const auto tableIn = [&](const char* language) {
            Program program;
            program.setEnvironment("CHAOSLAB_LANGUAGE", language);
            if (command.contains("measured.csv")) {
                program.run("run lorenz --set rho=27 --duration 0.5 -o measured.csv");
            }
            const Outcome outcome = program.run(command);
            const QString file = command.section(" -o ", 1);
            return outcome.status == 0 && !file.isEmpty() ? program.read(file) : outcome.out;
        };
        const QByteArray english = tableIn("en");
        QVERIFY(english.count('\n') > 1);
        QCOMPARE(tableIn("fr"), english);
    }

    void listKeepsItsIds() {
        Program program;
        const QString english = program.run("list").out;
        program.setEnvironment("CHAOSLAB_LANGUAGE", "fr");
        const QString french = program.run("list").out;
        VERIFY_CONTAINS(french, "L’effet papillon");
        const QRegularExpression afterTheId(" .*");
        QCOMPARE(QString(french).remove(afterTheId), QString(english).remove(afterTheId));
    }
};

CHAOSLAB_SUITE(SpokenVerbsTest)

} // namespace chaoslab::test

#include "spoken_verbs_test.moc"
