#include "core/io/sources.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QImage>
#include <QSvgRenderer>

namespace chaoslab::test {

class StudyVerbsTest : public QObject {
    Q_OBJECT

    static constexpr const char* smallMap = "sweep double-pendulum --vary theta1=-179deg:179deg:9 --vary "
                                            "theta2=-179deg:179deg:7 --measure flip-time --duration 3";

    /// The rows below the header. An empty cell is `missing`.
    static std::vector<std::vector<double>> numbersOf(const QByteArray& table) {
        std::vector<std::vector<double>> rows;
        for (const QByteArray& line : table.trimmed().split('\n').mid(1)) {
            std::vector<double>& row = rows.emplace_back();
            for (const QByteArray& cell : line.split(',')) {
                row.push_back(cell.isEmpty() ? missing : cell.toDouble());
            }
        }
        return rows;
    }

private slots:
    void aSweepVariesTheFirstKeySlowest() {
        // Below ρ = 24 the motion spirals into a fixed point at z = ρ − 1, whatever σ is.
        const Outcome outcome = Program().run("sweep lorenz --vary RHO=2:6:3 --vary sigma=9:10:2 --measure "
                                              "final:z --transient 40 --duration 1");
        QCOMPARE(outcome.err, "");
        QVERIFY(outcome.out.startsWith("rho,sigma,"));
        const auto rows = numbersOf(outcome.out);
        QCOMPARE(rows.size(), 6U);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t rho = 2 + 2 * (i / 2);
            QCOMPARE(rows[i][0], double(rho));
            QCOMPARE(rows[i][1], double(9 + i % 2));
            VERIFY_NEAR(rows[i][2], rows[i][0] - 1, 1e-6);
        }
    }

    void theBareLyapunovCommandGivesLorenzsExponents() {
        const Outcome outcome = Program().run("lyapunov lorenz");
        QCOMPARE(outcome.err, ""); // the findings are for a terminal
        QVERIFY(outcome.out.startsWith("index,exponent"));
        const auto rows = numbersOf(outcome.out);
        QCOMPARE(rows.size(), 3U);
        VERIFY_NEAR(rows[0][1], 0.906, 0.02);
        VERIFY_NEAR(rows[1][1], 0, 0.02);
        VERIFY_NEAR(rows[2][1], -14.572, 0.02);
    }

    void aSectionLiesOnItsPlaneAfterItsTransient() {
        const Outcome outcome = Program().run(
            "section lorenz --plane Z=27 --direction down --columns x,y,z --transient 5 --duration 10");
        QVERIFY(outcome.out.startsWith("orbit,t"));
        const auto rows = numbersOf(outcome.out);
        QVERIFY(rows.size() > 5);
        for (const auto& row : rows) {
            QVERIFY(row[1] >= 5 && row[1] <= 15);
            VERIFY_NEAR(row[4], 27, 1e-8);
            QVERIFY(row[2] * row[3] < 27 * 8.0 / 3); // ż = xy − βz
        }
    }

    void everyOrbitOfAFamilyHasItsEnergy() {
        const Outcome outcome = Program().run(
            "section double-pendulum --plane theta1=0 --columns theta2,omega2,energy --energy 5 "
            "--orbits 2 --through 10deg:0 --through=-20deg:0.1 --duration 10");
        QCOMPARE(outcome.err, "");
        QSet<double> orbits;
        for (const auto& row : numbersOf(outcome.out)) {
            orbits.insert(row[0]);
            VERIFY_NEAR(row[4], 5, 1e-8);
        }
        QCOMPARE(orbits.size(), 4);
    }

    void theSpectrumPeaksAtTheSlowMode() {
        const Outcome outcome = Program().run("spectrum double-pendulum --set theta1=0.01 --set "
                                              "theta2=0.014142 --channel theta1 --duration 100");
        QVERIFY(outcome.out.startsWith("frequency (Hz),power\n"));
        const auto peak =
            std::ranges::max(numbersOf(outcome.out), {}, [](const auto& row) { return row[1]; });
        VERIFY_NEAR(peak[0], std::sqrt(9.81 * (2 - std::sqrt(2))) / (2 * pi), 0.01);
    }

    void aReturnMapChainsItsPeaks() {
        const auto rows = numbersOf(Program().run("return-map lorenz --channel z --duration 20").out);
        QVERIFY(rows.size() > 10);
        for (std::size_t i = 1; i < rows.size(); ++i) {
            QCOMPARE(rows[i][rows[i].size() - 2], rows[i - 1].back());
        }
    }

    void theBytesDoNotDependOnTheThreads_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("map") << smallMap;
        QTest::newRow("bifurcations") << "sweep lorenz --vary rho=25:200:21 --measure peaks:z --duration 5";
        QTest::newRow("family")
            << "section double-pendulum --plane theta1=0 --energy 15 --orbits 5 --duration 10";
    }

    void theBytesDoNotDependOnTheThreads() {
        QFETCH(QString, command);
        const QByteArray alone = Program().run(command + " --threads 1").out;
        QVERIFY(alone.count('\n') > 10);
        QCOMPARE(Program().run(command + " --threads 2").out, alone);
        QCOMPARE(Program().run(command + " --threads 7").out, alone);
    }

    void figuresAreLabelledAndAPngReopensItsStudy() {
        Program program;
        for (const char* ending : {"png", "svg", "pdf"}) {
            QCOMPARE(program.run(smallMap + QString(" --size 800x500 -o map.") + ending).status, 0);
        }
        QCOMPARE(QImage(program.path("map.png")).size(), QSize(800, 500));
        const Scenario reopened = loadSource(program.path("map.png"));
        QCOMPARE(reopened.studies.size(), 1U);
        QCOMPARE(std::get<SweepStudy>(reopened.studies[0].what).vary[1].count, 7);
        QVERIFY(program.read("map.pdf").startsWith("%PDF"));
        QVERIFY(QSvgRenderer(program.read("map.svg")).isValid());
        for (const char* label : {"θ₁ (°)", "θ₂ (°)", "Time to flip (s)", "no flip"}) {
            QVERIFY2(program.read("map.svg").contains(label), label);
        }
    }

    void editsAreLeftOutWithAWarning() {
        Program program;
        program.write("edited.chaoslab",
                      R"({"system": "lorenz", "duration": 2, "edits": [{"t": 1, "set": {"beta": 1}}]})");
        const QString flags = " --vary rho=20:30:3 --measure final:x";
        const Outcome outcome = program.run("sweep edited.chaoslab" + flags);
        VERIFY_CONTAINS(outcome.err, "edits are left out");
        QCOMPARE(outcome.out, program.run("sweep lorenz" + flags).out);
    }

    void aViewingDurationIsNoStudys_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("flags");
        QTest::newRow("sweep") << "sweep"
                               << "--vary rho=20:30:3 --measure final:x";
        QTest::newRow("lyapunov") << "lyapunov"
                                  << "";
        QTest::newRow("section") << "section"
                                 << "";
        QTest::newRow("spectrum") << "spectrum"
                                  << "";
        QTest::newRow("return-map") << "return-map"
                                    << "";
    }

    void aViewingDurationIsNoStudys() {
        QFETCH(QString, verb);
        QFETCH(QString, flags);
        Program program;
        program.write("brief.chaoslab", R"({"system": "lorenz", "duration": 3})");
        const QByteArray usual = program.run((verb + " lorenz " + flags).trimmed()).out;
        QVERIFY(!usual.isEmpty() && program.run((verb + " brief.chaoslab " + flags).trimmed()).out == usual);
    }

    void aStudyTakesItsSolverFromSet() {
        // One Euler step from (5, 5, 5): ż = xy − βz.
        const Outcome outcome = Program().run("sweep lorenz --vary beta=1:2:2 --measure final:z --transient "
                                              "0 --duration 0.1 --set method=euler --set dt=0.1");
        QVERIFY2(!outcome.err.contains("no effect"), qPrintable(outcome.err));
        VERIFY_NEAR(numbersOf(outcome.out).at(0).at(1), 5 + 0.1 * (25 - 5), 1e-12);
        VERIFY_NEAR(numbersOf(outcome.out).at(1).at(1), 5 + 0.1 * (25 - 10), 1e-12);
    }

    void everyStudyFeelsItsSolver_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"sweep lorenz --vary rho=20:30:2 --measure final:x", "lyapunov lorenz", "section lorenz",
              "section double-pendulum --orbits 1", "spectrum lorenz", "return-map lorenz"}) {
            QTest::newRow(command) << command + QString(" --transient 0 --duration 8");
        }
    }

    void everyStudyFeelsItsSolver() {
        QFETCH(QString, command);
        QSet<QByteArray> tables;
        for (const char* solver : {"", " --set method=euler", " --set dt=0.01", " --set tolerance=1e-4",
                                   " --set tolerance=1e-6"}) {
            const Outcome outcome = Program().run(command + solver);
            QVERIFY2(outcome.status == 0 && !outcome.err.contains("no effect"), qPrintable(outcome.err));
            tables.insert(outcome.out);
        }
        QCOMPARE(tables.size(), 5);
    }

    void aVerbComputesTheStudyInItsSource_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("spelt");
        const auto row = [](const char* source, const char* spelt) {
            QTest::newRow(source) << source << spelt;
        };
        row("sweep saved.chaoslab",
            "sweep double-pendulum --set g=5 --vary m2=1:2:3 --measure max:x2 --transient 1 --duration 2");
        row("sweep saved.chaoslab --vary m1=1:2:2 --set g=4",
            "sweep double-pendulum --set g=4 --vary m1=1:2:2 --measure max:x2 --transient 1 --duration 2");
        row("sweep saved.chaoslab --vary m1=1:2:2 --measure max:y2",
            "sweep double-pendulum --set g=5 --vary m1=1:2:2 --measure max:y2");
        row("section saved.chaoslab", "section double-pendulum --set m2=2 --set g=5 --plane theta2=0 "
                                      "--energy 3 --orbits 2 --duration 9");
        row("section saved.chaoslab --plane theta1=0 --duration 7",
            "section double-pendulum --set m2=2 --set g=5 --plane theta1=0 --energy 3 --orbits 2 --duration "
            "7 --columns theta2,p2");
        row("lyapunov saved.chaoslab",
            "lyapunov double-pendulum --set g=5 --dt 0.01 --transient 0 --duration 4");
        row("lyapunov saved.chaoslab --set tolerance=1e-6",
            "lyapunov double-pendulum --set g=5 --set tolerance=1e-6 --transient 0 --duration 4");
        row("spectrum saved.chaoslab",
            "spectrum double-pendulum --set g=5 --channel x1 --transient 0 --duration 5");
        row("spectrum saved.chaoslab --study 5",
            "spectrum double-pendulum --set g=5 --channel y1 --transient 0 --duration 6");
        row("return-map saved.chaoslab",
            "return-map double-pendulum --set g=5 --channel x1 --transient 0 --duration 20");
        row("return-map saved.chaoslab --study 0 --duration 9",
            "return-map double-pendulum --set g=5 --duration 9");
    }

    void aVerbComputesTheStudyInItsSource() {
        QFETCH(QString, source);
        QFETCH(QString, spelt);
        Program program;
        program.write("saved.chaoslab",
                      R"({"system": "double-pendulum", "values": {"g": 5}, "duration": 1, "studies": [
            {"kind": "sweep", "measure": "max:x2", "transient": 1, "duration": 2,
             "vary": [{"key": "m2", "from": 1, "to": 2, "count": 3}]},
            {"kind": "section", "channel": "theta2", "energy": 3, "orbits": 2, "duration": 9, "values": {"m2": 2}},
            {"kind": "lyapunov", "duration": 4, "dt": 0.01},
            {"kind": "spectrum", "channel": "x1", "duration": 5},
            {"kind": "spectrum", "channel": "y1", "duration": 6},
            {"kind": "return-map", "channel": "x1"}]})");
        const QByteArray table = program.run(spelt).out;
        QVERIFY(table.count('\n') > 2);
        QCOMPARE(program.run(source).out, table);

        QCOMPARE(program.run(source + " --size 400x300 -o study.png").status, 0);
        QCOMPARE(program.run(source.section(' ', 0, 0) + " study.png").out, table);
    }

    void aSavedZoomIsDrawnUntilThePlotIsAnother() {
        Program program;
        program.write("zoomed.chaoslab", R"({"system": "lorenz", "studies": [
            {"kind": "return-map", "channel": "z", "zoom": {"x": [7000, 7004], "y": [1, 2]}}]})");
        program.run("return-map zoomed.chaoslab --duration 10 -o same.svg");
        QVERIFY(program.read("same.svg").contains(">7002"));
        program.run("return-map zoomed.chaoslab --channel x -o other.svg");
        QVERIFY(program.read("other.svg").contains("Peak of x") &&
                !program.read("other.svg").contains(">7002"));
    }

    void aBadZoomOrFrontStudyIsRefused() {
        for (const auto& [fields, named] :
             {std::pair(R"("zoom": {"x": [2, 1], "y": [0, 1]}}])", "zoom.x"),
              std::pair(R"("zoom": {"x": [1, 2], "y": [0, 1e200]}}])", "zoom.y"),
              std::pair(R"("duration": 1}], "front_study": 1)", "front_study")}) {
            Program program;
            program.write("bad.chaoslab",
                          QByteArray(R"({"system": "lorenz", "studies": [{"kind": "lyapunov", )") + fields +
                              '}');
            const Outcome outcome = program.run("lyapunov bad.chaoslab");
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, named);
        }
    }

    void aWarningIsOnTheFigureToo() {
        Program program;
        const Outcome outcome = program.run("section lorenz --plane z=900 --duration 1 -o empty.svg");
        VERIFY_CONTAINS(outcome.err, "never crosses the plane");
        VERIFY_CONTAINS(QString(program.read("empty.svg")), "never crosses the plane");
    }

    void chaosThatEndsIsToldOnceOnAFigureAndBesideATable() {
        Program program;
        const QString command = "lyapunov lorenz --set rho=22 --transient 0 --duration 1000";
        VERIFY_CONTAINS(program.run(command).err, "chaotic until about");
        QCOMPARE(program.run(command + " -o ended.svg").err, "");
        QCOMPARE(program.read("ended.svg").count("until about"), 1);
    }

    void badInputIsRefusedBeforeAnyWork_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* command, const char* named) {
            QTest::newRow(command) << command << named;
        };
        row("sweep lorenz --measure max:z", "--vary");
        row("sweep lorenz --vary rho=1:2 --measure max:z", "KEY=FROM:TO:COUNT");
        row("sweep lorenz --vary rh=1:2:3 --measure max:z", "\"rho\"");
        row("sweep lorenz --vary rho=1:2:3 --measure peak:z", "peaks");
        row("sweep lorenz --vary rho=1:2:5000 --vary beta=1:2:5000 --measure max:z", "4096");
        row("sweep double-pendulum --vary m1=-1:1:5 --measure flip-time", "m1");
        row("sweep lorenz --vary rho=1:2:3:lg --measure max:z", "COUNT[:log]");
        row("sweep lorenz --vary energy=1:2:3 --measure max:z", "no key \"energy\"");
        row("sweep lorenz --vary rho=1:2:3 --measure max:z --link beta", "KEY = FORMULA");
        row("sweep lorenz --vary rho=1:2:3 --measure max:z --matrix", "two keys");
        row("sweep lorenz --vary rho=1:2:3 --vary beta=1:2:3 --measure peaks:z --matrix", "several");
        row("lyapunov lorenz --each rho=1,2 --each beta=1,2", "only once");
        row("lyapunov lorenz --each rho=", "at least one value");
        row("lyapunov lorenz --each method=euler,rk5", "rk4");
        row("study", "FILE");
        row("study lorenz", "holds no study");
        row("lyapunov lorenz --study 1", "--study");
        row("lyapunov lorenz --threads 0", "--threads");
        row("lyapunov lorenz --method rk5", "rk4");
        row("lyapunov lorenz -o film.gif", ".pdf");
        row("section lorenz --plane z", "CHANNEL=VALUE");
        row("section lorenz --plane z=27 --orbits 3", "--energy");
        row("section tick-wheel", "tick");
        row("spectrum double-pendulum --channel thetta1", "theta1");
    }

    void badInputIsRefusedBeforeAnyWork() {
        QFETCH(QString, command);
        QFETCH(QString, named);
        const Outcome outcome = Program().run(command);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, named);
    }
};

CHAOSLAB_SUITE(StudyVerbsTest)

} // namespace chaoslab::test

#include "study_verbs_test.moc"
