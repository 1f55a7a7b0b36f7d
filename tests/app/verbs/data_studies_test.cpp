#include "core/math/geometry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// `--data`, with the verbs that take it.
class DataStudiesTest : public QObject {
    Q_OBJECT

    /// Ten seconds of a swing of 30°, with a period of 0.8 s, as a tracker writes it.
    static QByteArray swing() {
        QByteArray text = "Time (s);Angle\r\n";
        for (int row = 0; row <= 500; ++row) {
            text += QString::asprintf("%.2f;%.5f\r\n", row * 0.02, 30 * std::cos(2 * pi * row * 0.02 / 0.8))
                        .replace('.', ',')
                        .toUtf8();
        }
        return text;
    }

    static QList<double> firstRowOf(const Outcome& outcome) {
        QList<double> row;
        for (const QByteArray& cell : outcome.out.split('\n').value(1).split(',')) {
            row.append(cell.toDouble());
        }
        return row;
    }

private slots:
    void theWholeRecordIsStudiedUnlessAPartIsChosen() {
        Program program;
        program.write("swing.csv", swing());
        const QString command = "histogram driven-pendulum --data swing.csv --map theta=Angle --bins 1";
        const Outcome whole = program.run(command);
        QVERIFY2(whole.status == 0, qPrintable(whole.err));
        VERIFY_NEAR(firstRowOf(whole).at(1), pi / 6, 1e-9);
        QCOMPARE(firstRowOf(whole).at(2), 501);
        const Outcome rest = program.run(command + " --transient 8");
        QCOMPARE(firstRowOf(rest).at(2), 101);
        QCOMPARE(rest.err, whole.err);
        VERIFY_NEAR(firstRowOf(program.run(command + " --intervals")).at(0), 0.4, 0.002);
    }

    void aPictureRepeatsItsStudyWithoutTheFile() {
        Program program;
        program.write("swing.csv", swing());
        const QString command = "return-map driven-pendulum --data swing.csv --map theta=Angle";
        const QByteArray table = program.run(command).out;
        QCOMPARE(table.count('\n'), 1 + 11);
        QCOMPARE(program.run(command + " --size 320x240 -o peaks.png").status, 0);
        QVERIFY(QFile::remove(program.path("swing.csv")));
        QCOMPARE(program.run("study peaks.png").out, table);
    }

    void whatMakesNoSenseIsRefused() {
        Program program;
        program.write("swing.csv", swing());
        const QString measured = "spectrum driven-pendulum --data swing.csv --map theta=Angle ";
        for (const auto& [command, cause] : std::initializer_list<std::pair<QString, const char*>>{
                 {measured + "-o swing.csv", "the measured file itself"},
                 {measured + "--channel omega", "does not hold omega"},
                 {measured + "--method rk4", "runs no model"},
                 {measured + "--each drive=1,2", "runs no model"},
                 {"spectrum driven-pendulum --map theta=Angle", "--map needs --data"}}) {
            const Outcome outcome = program.run(command);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, cause);
        }
        QCOMPARE(program.read("swing.csv"), swing());
    }
};

CHAOSLAB_SUITE(DataStudiesTest)

} // namespace chaoslab::test

#include "data_studies_test.moc"
