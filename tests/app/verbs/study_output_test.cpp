#include "core/math/geometry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QImage>

namespace chaoslab::test {

class StudyOutputTest : public QObject {
    Q_OBJECT

    /// A map whose every cell is a × b.
    static constexpr const char* products = "sweep custom --equations \"x' = 0; a = 1; b = 1; c = 1; u = "
                                            "a*b*c\" --vary a=1:3:3 --vary b=0.5:2:2 ";

private slots:
    void aMatrixHasTheFirstKeyAcross() {
        QCOMPARE(Program().run(products + QString("--measure final:u --matrix --dialect european")).out,
                 "final:u: b \\ a;1;2;3\n0,5;0,5;1;1,5\n2;2;4;6\n");
    }

    void eachMeasureAndEachValueHasItsMatrix() {
        QCOMPARE(Program().run(products + QString("--measure final:u,regime --each c=1,2 --matrix")).out,
                 "c = 1: final:u: b \\ a,1,2,3\n0.5,0.5,1,1.5\n2,2,4,6\n\n"
                 "c = 2: final:u: b \\ a,1,2,3\n0.5,1,2,3\n2,4,8,12\n\n"
                 "c = 1: regime: b \\ a,1,2,3\n0.5,steady,steady,steady\n2,steady,steady,steady\n\n"
                 "c = 2: regime: b \\ a,1,2,3\n0.5,steady,steady,steady\n2,steady,steady,steady\n");
    }

    void evenStepsOfAnAngleAreWholeDegrees() {
        const Outcome outcome =
            Program().run("sweep double-pendulum --vary theta1=-179deg:179deg:359 --set g=0 "
                          "--measure final:theta1 --duration 0.01 --angles degrees");
        const QByteArrayList rows = outcome.out.trimmed().split('\n');
        QCOMPARE(rows.front(), "theta1 (deg),final:theta1 (deg)");
        QCOMPARE(rows.size(), 360);
        for (int degrees = -179; degrees <= 179; ++degrees) {
            const QByteArrayList cells = rows[degrees + 180].split(',');
            QCOMPARE(cells[0], QByteArray::number(degrees));
            VERIFY_NEAR(cells[1].toDouble(), degrees, 1e-9); // without gravity nothing moves
        }
    }

    void aTableWrapsAnglesAsItsFigureDoes_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("section") << "section double-pendulum --plane theta1=0 --columns theta2,omega2";
        QTest::newRow("return map") << "return-map double-pendulum --channel theta2";
    }

    void aTableWrapsAnglesAsItsFigureDoes() {
        // A small swing about two whole turns.
        QFETCH(QString, command);
        const Outcome outcome =
            Program().run(command + " --set theta1=5deg --set theta2=725deg --transient 0 --duration 20");
        const QByteArrayList rows = outcome.out.trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 2);
        for (const QByteArray& row : rows) {
            VERIFY_NEAR(row.split(',')[2].toDouble(), 0, fromDegrees(10));
        }
    }

    void aPictureIsRepeatedExactly() {
        Program program;
        const QString command =
            "sweep double-pendulum --set m2=2 --vary theta1=0.1:1:5 --measure max:theta2 --duration 2";
        program.run(command + " --size 500x400 --theme dark --angles radians -o first.png");
        QCOMPARE(program.run("study first.png -o second.png").err, "");
        QVERIFY(!program.read("first.png").isEmpty() &&
                program.read("second.png") == program.read("first.png"));
        QCOMPARE(program.run("study first.png").out, program.run(command).out);

        program.run("study first.png --theme light -o light.png");
        program.run(command + " --size 500x400 --angles radians -o expected.png");
        QCOMPARE(QImage(program.path("light.png")), QImage(program.path("expected.png")));
    }

    void aSavedStudyIsChosenByItsNumber() {
        Program program;
        program.write("two.chaoslab", R"({"system": "lorenz", "studies": [
            {"kind": "lyapunov", "duration": 5},
            {"kind": "return-map", "channel": "z", "zoom": {"x": [7000, 7004], "y": [1, 2]}}]})");
        const Outcome first = program.run("study two.chaoslab");
        QVERIFY(first.out.startsWith("index,exponent"));
        VERIFY_CONTAINS(first.err, "2: Return map of z");
        QCOMPARE(program.run("study two.chaoslab --number 2 -o zoomed.svg").err, "");
        QVERIFY(program.read("zoomed.svg").contains(">7002"));
        QCOMPARE(program.run("study two.chaoslab --number 3").status, 2);
    }

    void aFittedSlopeStandsBesideTheTable() {
        const Outcome outcome = Program().run("sweep custom --equations \"x' = a; a = 1\" --vary a=1:3:3 "
                                              "--measure final:x --duration 7.25 --fit line");
        VERIFY_CONTAINS(outcome.err, "7.25");
    }
};

CHAOSLAB_SUITE(StudyOutputTest)

} // namespace chaoslab::test

#include "study_output_test.moc"
