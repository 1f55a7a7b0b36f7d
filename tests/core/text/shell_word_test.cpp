#include "core/text/shell_word.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class ShellWordTest : public QObject {
    Q_OBJECT

private slots:
    void aPosixShellGetsEverythingBetweenSingleQuotes() {
        QCOMPARE(shellWord("x,y=1", Shell::Posix), "x,y=1");
        QCOMPARE(shellWord("", Shell::Posix), "''");
        QCOMPARE(shellWord("x' = $a \"b\"", Shell::Posix), "'x'\\'' = $a \"b\"'");
    }

    void powerShellGetsEachKindOfQuoteDoubled() {
        QCOMPARE(shellWord("rho=1:30:200", Shell::PowerShell), "rho=1:30:200");
        QCOMPARE(shellWord("x,y", Shell::PowerShell), "'x,y'");
        QCOMPARE(shellWord("x'' = $a", Shell::PowerShell), "'x'''' = $a'");
        QCOMPARE(shellWord("l’angle; ls", Shell::PowerShell), "'l’’angle; ls'");
    }

    void whatPowerShellWouldGarbleIsRefused() {
        QVERIFY(!shellWord("a \"b\"", Shell::PowerShell));
        QVERIFY(!shellWord("a b\\", Shell::PowerShell));
    }
};

CHAOSLAB_SUITE(ShellWordTest)

} // namespace chaoslab::test

#include "shell_word_test.moc"
