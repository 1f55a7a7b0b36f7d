#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QFile>
#include <QImageReader>

namespace chaoslab::test {

/// Every limit from both sides, and memory that runs out within them.
class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray scenarioWith(const QByteArray& fields) {
        return R"({"system": "double-pendulum", )" + fields + '}';
    }

    static Outcome runWithin(int megabytes, Program& program, const QString& command) {
        return program.runInShell(QString(R"(ulimit -v %1; exec "$@")").arg(megabytes << 10), command);
    }

private slots:
    void aScenarioMayHave32Megabytes() {
        Program program;
        program.write("full.chaoslab", scenarioWith(R"("duration": 0)").leftJustified(32 << 20, ' '));
        QCOMPARE(program.run("run full.chaoslab").status, 0);

        QVERIFY(QFile::resize(program.path("full.chaoslab"), (32 << 20) + 1));
        for (const char* script : {R"("$@" full.chaoslab)", R"(cat full.chaoslab | "$@" /dev/stdin)"}) {
            const Outcome outcome = program.runInShell(script, "run");
            VERIFY_CONTAINS(outcome.err, "limit of 32 MB");
            QCOMPARE(outcome.status, 2);
        }
    }

    void aMeasuredFileMayHave200Megabytes() {
        Program program;
        program.write("log.csv", "t,x\n0,1\n1,2\n"); // and then zeros, as a logger leaves them
        QVERIFY(QFile::resize(program.path("log.csv"), 200 << 20));
        QCOMPARE(program.run("import log.csv").out, "t,x\n0,1\n1,2\n");

        QVERIFY(QFile::resize(program.path("log.csv"), (200 << 20) + 1));
        for (const char* command : {"import log.csv", "fit ball log.csv --free g", "log.csv"}) {
            const Outcome outcome = program.run(command);
            VERIFY_CONTAINS(outcome.err, "limit of 200 MB");
            QCOMPARE(outcome.status, 2);
        }
    }

    void aPictureMayHave16384PixelsASide() {
        Program program;
        QCOMPARE(program.run("render lorenz --duration 1 --size 20x16384 -o tall.png").status, 0);
        QCOMPARE(QImageReader(program.path("tall.png")).size(), QSize(20, 16384));
        VERIFY_CONTAINS(program.run("render lorenz --size 20x16385 -o tall.png").err, "16384");
    }

    void whatIsTooLongWithinAScenarioIsNamed_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        QByteArrayList names;
        for (int i = 0; i <= 10'000; ++i) {
            names.append("\"field" + QByteArray::number(i) + "\": 0");
        }
        QTest::newRow("fields") << names.join(',') << "at most 10000 fields";
        QTest::newRow("items") << R"("compare": [{})" + QByteArray(",{}").repeated(10'000) + ']'
                               << "compare: this list may have at most 10000";
        QTest::newRow("depth") << R"("notes": )" + QByteArray(100'000, '[') + QByteArray(100'000, ']')
                               << "too deeply nested";
    }

    void whatIsTooLongWithinAScenarioIsNamed() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        Program program;
        program.write("long.chaoslab", scenarioWith(fields));
        const Outcome outcome = program.run("run long.chaoslab");
        VERIFY_CONTAINS(outcome.err, message);
        QCOMPARE(outcome.status, 2);
    }

    void theEditsMayBeMany() {
        // Without gravity nothing moves until the last of them.
        Program program;
        program.write("many.chaoslab",
                      scenarioWith(R"("edits": [)" +
                                   QByteArray(R"({"t": 0, "set": {"g": 0}},)").repeated(10'000) +
                                   R"({"t": 1, "set": {"omega1": 3}}])"));
        QCOMPARE(program.run("run many.chaoslab --duration 1 --every 0.5 --columns omega1").out,
                 "t (s),omega1 (rad/s)\n0,0\n0.5,0\n1,3\n");
    }

#ifdef Q_OS_LINUX
    void theLargestWorkBeginsAndOneMoreIsRefused_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("most");
        QTest::addColumn<QString>("oneMore");
        QTest::addColumn<QString>("limit");
        const auto add = [](const char* name, const QString& command, const QString& most,
                            const QString& oneMore, const QString& limit) {
            QTest::newRow(name) << command << most << oneMore << limit;
        };
        add("copies", "run lorenz --set copies=%1 -o a.csv", "100000", "100001", "at most 100000");
        // 3 million state variables, of which a wheel has three beside its buckets.
        add("state", "run water-wheel --set buckets=256 --set copies=%1 -o a.csv", "11583", "11584",
            "at most 11583");
        add("cells", "sweep lorenz --vary rho=1:2:4096 --vary x=1:2:%1 --measure final:x", "4096", "4097",
            "4096²");
        add("cells of peaks", "sweep lorenz --vary rho=1:2:1024 --vary x=1:2:%1 --measure peaks:z", "1024",
            "1025", "1024²");
        add("rows", "run lorenz --every 1 --duration %1 -o a.csv", "999999999", "1000000000", "10^9");
        add("frames", "render lorenz --size 64x48 --duration %1 -o a.gif", "800", "800.04", "20000");
    }

    void theLargestWorkBeginsAndOneMoreIsRefused() {
        QFETCH(QString, command);
        QFETCH(QString, most);
        QFETCH(QString, oneMore);
        QFETCH(QString, limit);
        Program program;
        const Outcome refusal = program.run(command.arg(oneMore));
        VERIFY_CONTAINS(refusal.err, limit);
        QCOMPARE(refusal.status, 2);

        program.start(command.arg(most));
        QVERIFY(program.awaitWork());
        program.process().terminate();
        const Outcome outcome = program.wait();
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, -1);
        QCOMPARE(program.files(), QStringList());
    }

    void aShortageOfMemoryIsAFailureWithAMessage_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("copies") << "run water-wheel --set buckets=256 --set copies=11583";
        QTest::newRow("picture") << "render lorenz --duration 1 --size 16384x16384 -o a.png";
        QTest::newRow("picture on another thread")
            << "render lorenz --duration 1 --size 16384x16384 -o a.gif";
        QTest::newRow("threads")
            << "sweep ball --vary g=1:2:4096 --measure max:y --duration 1e4 --threads 1024";
    }

    void aShortageOfMemoryIsAFailureWithAMessage() {
        QFETCH(QString, command);
        constexpr int megabytes = 300;
        Program program;
        if (runWithin(megabytes, program, "render lorenz --duration 0 --size 9x9 -o a.svg").status != 0) {
            QSKIP("This build cannot start under a cap on memory, as with AddressSanitizer.");
        }
        const Outcome outcome = runWithin(megabytes, program, command);
        VERIFY_CONTAINS(outcome.err, "not enough memory");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(program.files(), QStringList{"a.svg"});
    }
#endif
};

CHAOSLAB_SUITE(LimitsTest)

} // namespace chaoslab::test

#include "limits_test.moc"
