#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Names that are not those of ordinary files, or that Qt would not take for such.
class PathsTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void anOpenStreamIsWrittenToWhereItStands_data() {
        QTest::addColumn<QString>("script");
        for (const char* script :
             {R"(echo before > log; "$@" -o /dev/stdout >> log; echo after >> log)",
              R"({ echo before; "$@" -o /dev/stdout; echo after; } > log)",
              R"({ echo before; "$@" -o /dev/stderr 2>&1 > /dev/null; echo after; } > log)",
              R"({ echo before; "$@" -o /dev/fd/7 7>&1 > /dev/null; echo after; } > log)",
              R"({ echo before; "$@" -o /proc/self/fd/1; echo after; } > log)",
              R"({ echo before; "$@" -o /proc/$$/fd/1; echo after; } >> log)",
              R"(ln -s /dev/stdout a; ln -s a b.csv; { echo before; "$@" -o b.csv; echo after; } > log)",
              R"({ echo before; "$@" -o /dev/stdout; echo after; } | cat > log)"}) {
            QTest::newRow(script) << script;
        }
    }

    void anOpenStreamIsWrittenToWhereItStands() {
        QFETCH(QString, script);
        Program program;
        QCOMPARE(program.runInShell(script, "run lorenz --set x=3 --duration 0 --columns x").err, "");
        QCOMPARE(program.read("log"), "before\nt,x\n0,3\nafter\n");
    }

    void aStreamThatIsOpenForReadingIsLeftAlone() {
        Program program;
        program.write("log", "old");
        QCOMPARE(program.runInShell(R"("$@" < log)", "run lorenz -o /dev/stdin").status, 1);
        QCOMPARE(program.read("log"), "old");
    }

    void aLinkToAFileStaysALink() {
        Program program;
        program.write("real.csv", "old");
        program.runInShell(R"(ln -s real.csv link.csv; "$@")",
                           "run lorenz --set x=3 --duration 0 --columns x -o link.csv");
        QCOMPARE(program.read("real.csv"), "t,x\n0,3\n");
        QVERIFY(QFileInfo(program.path("link.csv")).isSymLink());
    }

    void aFailedWriteNamesItsCause() {
        Program program;
        program.setEnvironment("LC_ALL", "C");
        for (const char* command : {"run lorenz -o a.csv", "run lorenz --duration 0.5 -o a.csv", "run lorenz",
                                    "render lorenz --duration 1 -o a.png"}) {
            VERIFY_CONTAINS(program.runInShell(R"(ulimit -f 2; "$@" > out)", command).err, "File too large");
        }
        VERIFY_CONTAINS(program.run("run lorenz -o /dev/full").err, "No space left on device");
    }

    void aNameMayBeginWithAColon() {
        Program program;
        program.write("./:a.chaoslab", R"({"system": "double-pendulum", "duration": 0.2})");
        for (const char* command :
             {"run :a.chaoslab --columns theta1 -o :x.csv", "import :x.csv --output=:y.csv",
              "render :a.chaoslab -o :b.png", "describe :b.png", "fit :b.png :y.csv --free g -o :c.chaoslab",
              "sweep :c.chaoslab --vary g=1:2:2 --measure final:theta1 --duration 0.1 -o :z.csv"}) {
            const Outcome outcome = program.run(command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        QCOMPARE(program.files().size(), 6);
        QCOMPARE(program.run("import :x.csv -o :x.csv").status, 2);
    }
#endif
};

CHAOSLAB_SUITE(PathsTest)

} // namespace chaoslab::test

#include "paths_test.moc"
