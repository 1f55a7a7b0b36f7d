#include "core/io/files.hpp"
#include "tests/app/program.hpp"
#include "tests/support/places.hpp"
#include "tests/support/suite.hpp"

#include <QStandardPaths>

#include <csignal>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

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

    /// Commands that are soon done, each with a file of over a kilobyte. They may read `swing()`.
    static void addEveryKindOfOutput() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        const auto add = [](const QString& command, const QStringList& endings) {
            for (const QString& ending : endings) {
                if (ending != "mp4" || !QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
                    QTest::newRow(qPrintable(command.section(' ', 0, 0) + ' ' + ending))
                        << command << "old." + ending;
                }
            }
        };
        add("run double-pendulum --duration 3", {"csv"});
        add("render double-pendulum --duration 0.5 --size 320x240", {"png", "svg", "pdf", "gif", "mp4"});
        add("sweep lorenz --vary rho=1:30:200 --measure final:x --duration 0.1", {"csv", "pdf"});
        add("import swing.csv", {"csv"});
        add("fit double-pendulum swing.csv --free theta1", {"chaoslab", "png"});
    }

    static QByteArray swing() {
        static const QByteArray table =
            Program().run("run double-pendulum --duration 1 --columns theta1").out;
        return table;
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

    void aDivergingRunKeepsItsRowsInANewFile() {
        Program program;
        const QString command = "run" + divergingSource() + "--duration 100";
        const Outcome outcome = program.run(command + " -o new.csv");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "new.csv holds the rows until then");
        QCOMPARE(program.read("new.csv"), program.run(command).out);
    }

    void aStiffRunSaysOnceThatItChangedMethod() {
        const Outcome outcome = Program().run("run ball --set viscosity=1e9 --set copies=3");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err.count("rosenbrock"), 1);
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
#ifdef Q_OS_WIN
        QSKIP("Without its PATH the program would not find Qt");
#endif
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

    void aFullDiskKeepsTheOldFile_data() { addEveryKindOfOutput(); }

    void aFullDiskKeepsTheOldFile() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        Program program;
        program.write(file, "old");
        program.write("swing.csv", swing());
        const Outcome outcome = program.runInShell(R"(ulimit -f 2; exec "$@")", command + " -o " + file);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, file.endsWith("mp4") ? "ffmpeg failed" : "cannot write " + file);
        QCOMPARE(program.read(file), "old");
        QCOMPARE(program.files(), (QStringList{file, "swing.csv"}));
    }

    void aReadOnlyFolderIsNamedBeforeAnyWork() {
        Program program;
        // Root may write anywhere, unless it gives that up.
        program.process().setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        if (program.runInShell("mkdir -m 555 locked; touch locked/probe", "").status == 0) {
            QSKIP("No folder can be made read-only for this user.");
        }
        program.setEnvironment("CHAOSLAB_HOME", program.path("locked/settings"));
        // Each would take days.
        for (const QString command : {"run lorenz --duration 1e9 --every 10 -o locked/a.csv",
                                      "render lorenz --duration 1e9 -o locked/a.png",
                                      "lyapunov lorenz --duration 1e8 -o locked/a.svg"}) {
            const Outcome outcome = program.run(command);
            VERIFY_CONTAINS(outcome.err, "cannot write " + command.section(' ', -1));
            QCOMPARE(outcome.status, 1);
        }
    }

    void anyNameWillDo_data() { addEveryKindOfOutput(); }

    void anyNameWillDo() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        const QString name = "-é 振り子 %d'$x:" + file;
        Program program;
        program.write("swing.csv", swing());
        QVERIFY(QDir().mkdir(program.path("tmp ü")));
        program.setEnvironment("TMPDIR", program.path("tmp ü"));
        program.setEnvironment("LC_ALL", "C");
        const Outcome outcome = program.run(command + " -o \"" + name + '"');
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(program.read(name).size() > 1024);
    }

    void aFileThatLooksLikeAFlagIsExplained() {
        Program program;
        program.write("-a.chaoslab", R"({"system": "lorenz", "duration": 0})");
        VERIFY_CONTAINS(program.run("run -a.chaoslab").err, "write \"./-a.chaoslab\"");
        QCOMPARE(program.run("run ./-a.chaoslab").status, 0);
    }

    void aNameThatIsNotUtf8IsRefused() {
        Program program;
        const Outcome outcome = program.runInShell(R"sh("$@" -o "$(printf 'caf\351.csv')")sh", "run lorenz");
        VERIFY_CONTAINS(outcome.err, "UTF-8");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(program.files(), QStringList());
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

    void anInterruptKeepsTheOldFile_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("streams");
        QTest::addColumn<int>("signalNumber");
        const auto add = [](const QString& command, const QString& ending, bool streams,
                            int number = SIGINT) {
            QTest::addRow("%s %s %d", qPrintable(command.section(' ', 0, 0)), qPrintable(ending), number)
                << command << "old." + ending << streams << number;
        };
        const QString many = " double-pendulum --set copies=1000 --duration 700";
        add("run" + many, "csv", true);
        add("run" + many, "csv", true, SIGTERM);
        add("render --size 320x240" + many, "gif", true);
        if (!QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            add("render --size 320x240" + many, "mp4", true);
            add("render --size 320x240" + many, "mp4", true, SIGTERM);
        }
        add("render" + many, "png", false);
        add("sweep lorenz --vary rho=1:30:10000 --measure lyapunov --duration 1e4", "png", false);
        add("lyapunov lorenz --duration 1e7", "csv", false, SIGTERM);
        add("section lorenz --plane z=27 --duration 1e7", "pdf", false);
        add("return-map lorenz --duration 1e7", "csv", false);
        add("spectrum lorenz --channel x --method rk4 --dt 1e-8", "svg", false);
        add("fit double-pendulum swing.csv --free g --set method=rk4 --set dt=1e-9", "chaoslab", false);
    }

    void anInterruptKeepsTheOldFile() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        QFETCH(bool, streams);
        QFETCH(int, signalNumber);
        Program program;
        program.write(file, "old");
        program.write("swing.csv", swing());
        // A test run in the background inherits a shell's deafness to Ctrl+C.
        program.process().setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        program.start(command + " -o " + file);
        QVERIFY(streams ? QTest::qWaitFor([&] { return hasFileOpen(program); }, 30'000)
                        : program.awaitWork());
        kill(static_cast<pid_t>(program.process().processId()), signalNumber);
        const Outcome outcome = program.wait();
        QCOMPARE(outcome.status, -1);
        QCOMPARE(outcome.err, "");
        QCOMPARE(program.read(file), "old");
        QCOMPARE(program.files(), (QStringList{file, "swing.csv"}));
    }

    /// A maximised window whose panels do not fit its ordinary size, which Qt 6.4 restores by freed memory.
    void aCrowdedLayoutOpens() {
        Program program;
        program.write("settings.ini", readFile(sourcePath("tests/data/crowded_layout.ini"), 1));
        program.write("swing.csv", swing());
        program.setEnvironment("QT_QPA_PLATFORM", "offscreen");
        program.setEnvironment("CHAOSLAB_HOME", program.path(""));
        program.start("driven-pendulum swing.csv");
        QTRY_VERIFY_WITH_TIMEOUT(program.read("settings.ini").contains("importFolder"), 60'000);
        program.process().terminate();
        program.wait();
        QCOMPARE(program.process().exitCode(), SIGTERM);
    }

    void theWindowTakesATableAndEndsOnASignal() {
        Program program;
        program.write("swing.csv", swing());
        program.setEnvironment("QT_QPA_PLATFORM", "offscreen");
        program.setEnvironment("CHAOSLAB_HOME", program.path(""));
        program.start("driven-pendulum swing.csv");
        QTRY_VERIFY_WITH_TIMEOUT(program.files().contains("settings.ini") &&
                                     program.read("settings.ini").contains("importFolder"),
                                 60'000);
        program.process().terminate();
        const Outcome outcome = program.wait();
        QCOMPARE(program.process().state(), QProcess::NotRunning);
        QCOMPARE(program.process().exitCode(), SIGTERM);
        QCOMPARE(outcome.err, "");
    }
#endif
};

CHAOSLAB_SUITE(FailureTest)

} // namespace chaoslab::test

#include "failure_test.moc"
