#include "tests/app/program.hpp"
#include "tests/support/places.hpp"
#include "tests/support/suite.hpp"

#include <QStandardPaths>

namespace chaoslab::test {

class ManPageTest : public QObject {
    Q_OBJECT

private slots:
    void saysAllThatTheHelpSays() {
        const QString page = QFileInfo(programPath()).dir().filePath("resources/linux/chaoslab.1");
        if (QStandardPaths::findExecutable("groff").isEmpty()) {
            QSKIP("groff is not installed");
        }
        Program program;
        program.process().start("groff", {"-man", "-ww", "-Kutf8", "-Tutf8", "-P-cbou", "-rLL=200n", page});
        const Outcome typeset = program.wait();
        QCOMPARE(typeset.err, "");
        const QString words = QString(typeset.out).replace(u'−', '-').simplified();
        VERIFY_CONTAINS(words, QString(program.run("--version").out).simplified());

        // The refusal of an unknown verb names them all, and the page is not made from that.
        const QString refusal = program.run("zzzzzzzz lorenz").err;
        const QStringList verbs = refusal.section(": ", -1).trimmed().split(", ");
        QVERIFY2(verbs.contains("run") && verbs.contains("fit"), qPrintable(refusal));
        for (const QString& verb : verbs + QStringList("")) {
            const Outcome help = program.run(verb + " --help");
            QCOMPARE(help.status, 0);
            for (const QString& paragraph : QString(help.out).remove("Usage:").split("\n\n")) {
                VERIFY_CONTAINS(words, paragraph.simplified());
            }
        }
    }
};

CHAOSLAB_SUITE(ManPageTest)

} // namespace chaoslab::test

#include "man_page_test.moc"
