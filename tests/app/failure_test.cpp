#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

#include <QStandardPaths>

#include <csignal>

namespace chaoslab::test {

/// Good input, and work that fails or is stopped.
class FailureTest : public QObject {
    Q_OBJECT

    static void addEveryKindOfFile() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("file");
        QTest::newRow("csv") << "run"
                             << "old.csv";
        QTest::newRow("png") << "render"
                             << "old.png";
        QTest::newRow("gif") << "render --size 320x240"
                             << "old.gif";
        if (!QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QTest::newRow("mp4") << "render --size 320x240"
                                 << "old.mp4";
        }
    }

    static QString divergingSource() { return " double-pendulum --set method=euler --set dt=0.5 "; }

    /// Whether the program has begun to write. Its temporary file has no name, so only Linux's /proc shows
    /// it.
    static bool hasFileOpen(Program& program) {
        const QDir descriptors(QString("/proc/%1/fd").arg(program.process().processId()));
        const QString folder = QFileInfo(program.path("")).canonicalFilePath();
        return std::ranges::any_of(
            descriptors.entryInfoList(QDir::Files | QDir::System),
            [&](const QFileInfo& link) { return link.symLinkTarget().startsWith(folder); });
    }

private slots:
    void aDivergingRunStopsAndNamesTheRemedy() {
        const Outcome outcome = Program().run("run" + divergingSource() + "--duration 100");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "t = ");
        VERIFY_CONTAINS(outcome.err, "dt");
        QVERIFY(outcome.out.count('\n') > 10);
        QVERIFY(!outcome.out.contains("nan") && !outcome.out.contains("inf"));
    }

    void aDivergingRunKeepsTheOldFile_data() { addEveryKindOfFile(); }

    void aDivergingRunKeepsTheOldFile() {
        QFETCH(QString, verb);
        QFETCH(QString, file);
        Program program;
        program.write(file, "old");
        QCOMPARE(program.run(verb + divergingSource() + "--duration 100 -o " + file).status, 1);
        QCOMPARE(program.read(file), "old");
        QCOMPARE(program.files(), QStringList{file});
    }

    void aMissingFolderIsNamed() {
        const Outcome outcome = Program().run("render double-pendulum -o absent/scene.png");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "cannot write absent/scene.png");
    }

    void missingFfmpegIsExplained() {
        Program program;
        program.setEnvironment("PATH", program.path(""));
        const Outcome outcome = program.run("render double-pendulum -o film.mp4");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "ffmpeg, which is not on the PATH");
        QCOMPARE(program.files(), QStringList());
    }

#ifdef Q_OS_LINUX
    void theWindowSaysThatItNeedsADisplay() {
        Program program;
        program.setEnvironment("QT_QPA_PLATFORM", "xcb");
        const Outcome outcome = program.run("double-pendulum");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith("chaoslab: cannot open the window"), qPrintable(outcome.err));
    }

    void aFullStandardOutputIsAFailure() {
        for (const char* command : {"list", "run double-pendulum --duration 0", "run double-pendulum"}) {
            const Outcome outcome = Program().runInShell(R"(exec "$@" > /dev/full)", command);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "cannot write the standard output");
        }
    }

    void aFullDiskKeepsTheOldFile_data() { addEveryKindOfFile(); }

    void aFullDiskKeepsTheOldFile() {
        QFETCH(QString, verb);
        QFETCH(QString, file);
        Program program;
        program.write(file, "old");
        const Outcome outcome = program.runInShell(R"(ulimit -f 2; exec "$@")",
                                                   verb + " double-pendulum --duration 3 -o " + file);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, file.endsWith("mp4") ? "ffmpeg failed" : "cannot write " + file);
        QCOMPARE(program.read(file), "old");
        QCOMPARE(program.files(), QStringList{file});
    }

    void aFailingFfmpegIsQuoted() {
        Program program;
        program.write("ffmpeg", "#!/bin/sh\necho 'No such codec' >&2\nexit 1\n");
        QFile::setPermissions(program.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        program.setEnvironment("PATH", program.path(""));
        const Outcome outcome = program.run("render double-pendulum -o film.mp4");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "ffmpeg failed: No such codec");
        QCOMPARE(program.files(), QStringList{"ffmpeg"});
    }

    void aClosedPipeEndsQuietly() {
        const Outcome outcome = Program().runInShell(R"(trap '' PIPE; "$@" | head -n 1)",
                                                     "run double-pendulum --duration 1e6 --columns theta1");
        QCOMPARE(outcome.out, "t (s),theta1 (rad)\n");
        QCOMPARE(outcome.err, "");
    }

    void anInterruptKeepsTheOldFile_data() { addEveryKindOfFile(); }

    void anInterruptKeepsTheOldFile() {
        QFETCH(QString, verb);
        QFETCH(QString, file);
        Program program;
        program.write(file, "old");
        // A test run in the background inherits a shell's deafness to Ctrl+C.
        program.process().setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        program.start(verb + " double-pendulum --set copies=1000 --duration 700 -o " + file);
        QVERIFY(QTest::qWaitFor([&] { return hasFileOpen(program); }, 30'000));
        kill(static_cast<pid_t>(program.process().processId()), SIGINT);
        const Outcome outcome = program.wait();
        QCOMPARE(outcome.status, -1);
        QCOMPARE(outcome.err, "");
        QCOMPARE(program.read(file), "old");
        QCOMPARE(program.files(), QStringList{file});
    }
#endif
};

CHAOSLAB_SUITE(FailureTest)

} // namespace chaoslab::test

#include "failure_test.moc"
