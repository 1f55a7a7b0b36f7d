#include "core/io/png_scenario.hpp"
#include "core/io/scenario_file.hpp"
#include "core/run/measurement.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class FitVerbTest : public QObject {
    Q_OBJECT

    /// y = 1 + 3t − 4t², as a French tracker writes it.
    static void writeThrow(const Program& program) {
        program.write("throw.txt",
                      "t\thauteur\ns\tm\n0\t1\n0,1\t1,26\n0,2\t1,44\n0,3\t1,54\n0,4\t1,56\n0,5\t1,5\n");
    }

    const QString fitThrow_ = "fit ball throw.txt --map y=hauteur --free G,y,vy";

private slots:
    void writesATable() {
        Program program;
        writeThrow(program);
        const Outcome outcome = program.run(fitThrow_);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QByteArrayList rows = outcome.out.trimmed().split('\n');
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0], "key,value,uncertainty");
        QCOMPARE(rows[1].split(',')[0], "g");
        VERIFY_NEAR(rows[1].split(',')[1].toDouble(), 8, 1e-8);
        VERIFY_NEAR(rows[3].split(',')[1].toDouble(), 3, 1e-8);
        QVERIFY(rows[4].startsWith("rms:y,") && rows[4].endsWith(','));

        QCOMPARE(program.run(fitThrow_ + " -o fit.csv").out, "");
        QCOMPARE(program.read("fit.csv"), outcome.out);
    }

    void whatIsNotDeterminedIsAnEmptyCellAndAWarning() {
        Program program;
        writeThrow(program);
        const Outcome outcome = program.run(fitThrow_ + ",mass --dialect european");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(QString(outcome.out), "\nmass;0,1;\n");
        VERIFY_CONTAINS(outcome.err, "cannot determine mass");
    }

    void recoversTheProgramsOwnExport() {
        Program program;
        QCOMPARE(program.run("run double-pendulum --set m2=0.7 --duration 2 --every 0.05 -o run.csv").status,
                 0);
        const Outcome outcome = program.run("fit double-pendulum run.csv --free m1,m2");
        QCOMPARE(outcome.err, ""); // the energy tells the scale of the masses
        VERIFY_NEAR(outcome.out.split('\n').value(2).split(',').value(1).toDouble(), 0.7, 1e-8);
        VERIFY_CONTAINS(program.run("fit double-pendulum run.csv --free m1,m2 --channels theta1,theta2").err,
                        "common factor");
    }

    void writesAScenarioAndFigures() {
        Program program;
        writeThrow(program);
        QCOMPARE(program.run(fitThrow_ + " -o fitted.chaoslab").status, 0);
        const Scenario saved = loadScenario(program.path("fitted.chaoslab"));
        VERIFY_NEAR(saved.run.values["g"], 8, 1e-8);
        QCOMPARE(saved.measurement->find("y")->values.at(3), 1.54);
        QVERIFY(saved.view.charts.at(1).residuals);

        QCOMPARE(program.run(fitThrow_ + " -o fit.png --size 640x480").status, 0);
        const Scenario embedded = loadEmbeddedScenario(program.path("fit.png"));
        QVERIFY(embedded.run == saved.run && !embedded.measurement);

        QCOMPARE(program.run(fitThrow_ + " -o fit.svg").status, 0);
        VERIFY_CONTAINS(QString(program.read("fit.svg")), "g = 8.000");
        VERIFY_CONTAINS(QString(program.read("fit.svg")), ">Δ"); // the axis of the residuals
    }

    void withoutDataItFitsTheSavedMeasurement() {
        Program program;
        writeThrow(program);
        QCOMPARE(program.run(fitThrow_ + " -o fitted.chaoslab").status, 0);
        const Outcome outcome = program.run("fit fitted.chaoslab --set g=5 --free g -o fitted.chaoslab");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_NEAR(loadScenario(program.path("fitted.chaoslab")).run.values["g"], 8, 1e-8);

        VERIFY_CONTAINS(program.run("fit fitted.chaoslab --free g --scale 2").err, "--scale needs DATA");
        const Outcome refusal = program.run("fit ball --free g");
        VERIFY_CONTAINS(refusal.err, "holds no measurement");
        QCOMPARE(refusal.status, 2);
    }

    void aFitIntoItsSourceKeepsAllElse() {
        Program program;
        writeThrow(program);
        program.write("a.chaoslab",
                      R"({"system": "ball", "title": "Throw", "notes": "Mine", "duration": 7, "room": 12,
            "edits": [{"t": 3, "set": {"restitution": 0.5}}], "compare": [{"g": 1.62}],
            "view": {"charts": [{"series": [{"x": "t", "y": "y"}], "span": 4}]},
            "studies": [{"kind": "spectrum", "channel": "y"}], "handout": {"locked": ["mass"]},
            "steps": [{"title": "One", "pause": 1}]})");
        const Scenario before = loadScenario(program.path("a.chaoslab"));
        for (int round = 0; round < 2; ++round) {
            const Outcome outcome =
                program.run("fit a.chaoslab throw.txt --map y=hauteur --free g,y,vy -o ./a.chaoslab");
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        Scenario after = loadScenario(program.path("a.chaoslab"));
        VERIFY_NEAR(after.run.values["g"], 8, 1e-8);
        QVERIFY(after.measurement && after.view.charts.back().residuals);
        after.run.values = before.run.values;
        after.measurement = {};
        after.view.charts.pop_back();
        QVERIFY(after == before);

        const QByteArray fitted = program.read("a.chaoslab");
        program.write("other.csv", "t,y\n0,1\n0.1,1.2\n0.2,1.3\n");
        const Outcome refusal = program.run("fit a.chaoslab other.csv --free g -o a.chaoslab");
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.err, "would replace");
        QCOMPARE(program.read("a.chaoslab"), fitted);
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing free") << ""
                                      << "needs --free";
        QTest::newRow("misspelt") << "--free restitutoin"
                                  << "restitution";
        QTest::newRow("a choice") << "--free obstacle"
                                  << "cannot be fitted";
        QTest::newRow("not measured") << "--free g --channels vx"
                                      << "no values of \"vx\"";
        QTest::newRow("ending") << "--free g -o fit.gif"
                                << ".chaoslab";
        QTest::newRow("over the data") << "--free g -o throw.txt"
                                       << "the measured file itself";
    }

    void refusesBadInput() {
        QFETCH(QString, flags);
        QFETCH(QString, message);
        Program program;
        writeThrow(program);
        const Outcome outcome = program.run(("fit ball throw.txt --map y=hauteur " + flags).trimmed());
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, message);
        QCOMPARE(program.files(), QStringList{"throw.txt"});
    }
};

CHAOSLAB_SUITE(FitVerbTest)

} // namespace chaoslab::test

#include "fit_verb_test.moc"
