#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/systems/registry.hpp"
#include "tests/app/program.hpp"
#include "tests/app/unrun_commands.hpp"
#include "tests/support/markdown.hpp"
#include "tests/support/places.hpp"
#include "tests/support/suite.hpp"

#include <QImageReader>

namespace chaoslab::test {

/// Acts on every block of code in the README and the manual, as docs/extending.md describes.
class ManualCommandsTest : public QObject {
    Q_OBJECT

    struct Command {
        QString text;
        std::optional<QStringList> shownOutput;
    };

    static QRegularExpressionMatch match(const QString& pattern, const QString& text) {
        return QRegularExpression(pattern).match(text);
    }

    /// A command goes on after a backslash, and to the end of a here-document.
    static QList<Command> commandsIn(const MarkdownCode& block) {
        const bool console = block.language == "console";
        QList<Command> commands;
        QStringList lines = QString(block.text).replace("\\\n", "").split('\n');
        lines.removeLast();
        while (!lines.isEmpty()) {
            QString line = lines.takeFirst();
            if (console && !line.startsWith("$ ") && !commands.isEmpty()) {
                commands.back().shownOutput->append(line);
                continue;
            }
            line = line.mid(console ? 2 : 0)
                       .remove(QRegularExpression(
                           "'[^']*'(*SKIP)(*F)|(^| +)# .*")); // a comment, but not in quotes
            if (const QString end = match("<<'(\\w+)'$", line).captured(1); !end.isEmpty()) {
                while (!lines.isEmpty() && !line.endsWith('\n' + end)) {
                    line += '\n' + lines.takeFirst();
                }
            }
            if (!line.isEmpty()) {
                commands.append({line, console ? std::optional(QStringList()) : std::nullopt});
            }
        }
        return commands;
    }

    /// The last digits of a number may differ from one build to another.
    static bool readsAs(QString shown, QString printed) {
        // How many marginal runs stay undecided depends on the last digit, and so on the processor.
        static const QRegularExpression undecided(
            R"(\d+(?= of \d+ (cells have not settled|starts are undecided)))");
        shown.replace(undecided, "N");
        printed.replace(undecided, "N");
        static const QRegularExpression number(R"(-?\d+(\.\d+)?(e[-+]?\d+)?)");
        if (shown.split(number) != printed.split(number)) {
            return false;
        }
        QRegularExpressionMatchIterator printedNumbers = number.globalMatch(printed);
        for (const QRegularExpressionMatch& each : number.globalMatch(shown)) {
            const double expected = each.captured().toDouble();
            if (std::abs(printedNumbers.next().captured().toDouble() - expected) >
                1e-6 * std::abs(expected)) {
                return false;
            }
        }
        return true;
    }

    static void prepare(Program& program) {
        program.setEnvironment("PATH", QFileInfo(programPath()).path() + QDir::listSeparator() +
                                           qEnvironmentVariable("PATH"));
        program.setEnvironment("CHAOSLAB_HOME", program.path("settings"));
        QVERIFY(QFile::link(QFileInfo(programPath()).path(), program.path("build")));
    }

    static void seeTheWindowOpen(Program& program, const QString& command) {
        QProcess& process = program.process();
        process.start("sh", {"-c", "exec env QT_QPA_PLATFORM=offscreen QT_FORCE_STDERR_LOGGING=1 "
                                   "QT_LOGGING_RULES=qt.widgets.painting=true " +
                                       command});
        process.setReadChannel(QProcess::StandardError);
        QString log;
        const auto isPainted = [&] { return match("Drawing [^\n]*SceneView", log).hasMatch(); };
        while (!isPainted() && process.waitForReadyRead(60'000)) {
            log += QString::fromUtf8(process.readAll());
        }
        process.kill();
        program.wait();
        QVERIFY2(isPainted(), qPrintable(command + '\n' + log.left(500)));
    }

    static void checkWritten(const Program& program, const QString& name) {
        const QHash<QString, QByteArray> marks{
            {"png", "PNG"},  {"gif", "GIF89a"}, {"pdf", "%PDF"},           {"svg", "<svg"},
            {"mp4", "ftyp"}, {"csv", "\n"},     {"chaoslab", "\"system\""}};
        QVERIFY2(QFileInfo::exists(program.path(name)), qPrintable(name));
        if (QFileInfo(program.path(name)).isDir()) {
            QVERIFY2(!QDir(program.path(name)).isEmpty(), qPrintable(name));
            return;
        }
        QVERIFY2(program.read(name).left(2000).contains(marks.value(QFileInfo(name).suffix(), "?")),
                 qPrintable(name));
        if (const QString kept = sourcePath("docs/pictures/" + name); QFileInfo::exists(kept)) {
            if (qEnvironmentVariableIsSet("CHAOSLAB_REDRAW")) {
                writeFile(kept, program.read(name));
            }
            QCOMPARE(QImageReader(kept).size(), QImageReader(program.path(name)).size());
        }
    }

    static void runToItsEnd(Program& program, const Command& command) {
        const QString output = match(" -o (\\S+)", command.text).captured(1);
        QFile::remove(program.path(output));
        const Outcome outcome = program.runInShell(command.text, {});
        const QString printed = outcome.err + QString::fromUtf8(outcome.out);
        const QByteArray story = (command.text + '\n' + printed.left(2000)).toUtf8();
        const bool refused =
            command.shownOutput && match("^chaoslab: (?!warning)", command.shownOutput->value(0)).hasMatch();
        QVERIFY2(outcome.status == (refused ? 2 : 0), story);
        if (command.shownOutput) {
            const QString shown = command.shownOutput->join('\n');
            const bool more = shown.endsWith("\n…");
            QVERIFY2(readsAs(more ? shown.chopped(2) : shown,
                             printed.trimmed().section('\n', 0, more ? command.shownOutput->size() - 2 : -1)),
                     story);
        } else {
            QVERIFY2(outcome.err.isEmpty(), story); // a page shows any warning that its example gives
        }
        if (!output.isEmpty() && !refused) {
            checkWritten(program, output);
        }
    }

    void follow(Program& program, const Command& command) const {
        const QRegularExpressionMatch ours =
            match(R"(^(?:\w+=\S+ )*(?:build/)?chaoslab(?: (\S+)|$))", command.text);
        if (ours.hasMatch() && !help_.contains(ours.captured(1).isEmpty() ? "?" : ours.captured(1)) &&
            !match(" --(help|version)", command.text).hasMatch()) {
            seeTheWindowOpen(program, command.text);
        } else if (ours.hasMatch() || command.text.startsWith("cat > ")) {
            runToItsEnd(program, command);
        } else {
            QCOMPARE(faultInUnrunCommand(command.text), "");
        }
    }

    /// Such as "chaoslab run SOURCE [--every 0.01]", which may go on over indented lines.
    void checkSynopsis(const QString& synopsis) const {
        const QString verb = match("^chaoslab ([a-z-]*)", synopsis).captured(1);
        QVERIFY2(help_.contains(verb), qPrintable(synopsis));
        for (const QRegularExpressionMatch& flag : QRegularExpression("--[a-z-]+").globalMatch(synopsis)) {
            QVERIFY2(help_[verb].contains(flag.captured() + ' '), qPrintable(flag.captured()));
        }
    }

    void followSpan(Program& program, const QString& span) const {
        if (!span.startsWith("chaoslab ")) {
            QCOMPARE(looksLikeACommand(span) ? faultInUnrunCommand(span) : "", "");
        } else if (help_.contains(span.section(' ', 1)) || match(R"(\b[A-Z]{3,}\b)", span).hasMatch()) {
            checkSynopsis(span);
        } else {
            follow(program, {span, {}});
        }
    }

    /// Fields by themselves must suit some system.
    static void checkJson(const QString& json) {
        QStringList complaints;
        for (const System* system : allSystems()) {
            const QString file = json.startsWith('{') ? json
                                                      : "{\"system\": \"" + QString::fromUtf8(system->id) +
                                                            "\", " + json + '}';
            Warnings warnings;
            complaints.append(messageOf<InputError>([&] { parseScenario(file.toUtf8(), &warnings); }));
            if (complaints.back().isEmpty() && warnings.empty()) {
                return;
            }
        }
        QFAIL(qPrintable(json + complaints.join('\n')));
    }

    QHash<QString, QString> help_; ///< by verb; the window's has no name

private slots:
    void initTestCase() {
        Program program;
        const QString help = help_[""] = program.run("--help").out;
        for (const QRegularExpressionMatch& example :
             QRegularExpression("\n +chaoslab ([a-z-]+)(?=\\s)").globalMatch(help)) {
            help_[example.captured(1)] = program.run(example.captured(1) + " --help").out;
        }
        QVERIFY(help_.contains("run") && help_.contains("list"));
    }

    void tellsOutputsApart() {
        QVERIFY(readsAs("0.01,119.97130182056415", "0.01,119.9713018205642"));
        QVERIFY(!readsAs("0.01,119.97", "0.01,119.98"));
        QVERIFY(!readsAs("t,x", "t;x"));
    }

    void refusesCommandsThatItDoesNotKnow() {
        for (const char* command :
             {"make all", "./run frobnicate", "./run test -R no_such_suite", "./run build && make",
              "core_tests lorenz noSuchTest", "tests/fuzz/none"}) {
            QVERIFY2(!faultInUnrunCommand(command).isEmpty(), command);
        }
    }

    void everyExampleWorks_data() { addMarkdownFiles(); }
    void everyExampleWorks() {
        QFETCH(const QString, file);
        const MarkdownFile page = readMarkdown(file);
        QVERIFY2(!match("\n\n {4,}\\S", page.prose).hasMatch(), "a block of code is indented, not fenced");
        Program program;
        prepare(program);
        for (const MarkdownCode& code : page.code) {
            if (code.language == "sh" || code.language == "console") {
                for (const Command& command : commandsIn(code)) {
                    follow(program, command);
                }
            } else if (code.language == "span") {
                followSpan(program, code.text);
            } else if (code.language == "json") {
                checkJson(code.text);
            } else if (code.language == "text") {
                for (const QString& line : QString(code.text).replace("\n ", " ").split('\n')) {
                    if (line.startsWith("chaoslab ")) {
                        checkSynopsis(line);
                    }
                }
            } else {
                QVERIFY2(code.language == "cpp" || code.language == "cmake", qPrintable(code.text));
            }
        }
    }

    void everyPictureIsShownAndHasItsCommand() {
        QString prose, code;
        for (const QString& file : markdownFiles()) {
            const MarkdownFile page = readMarkdown(file);
            prose += page.prose;
            for (const MarkdownCode& block : page.code) {
                code += block.text;
            }
        }
        const QStringList pictures = QDir(sourcePath("docs/pictures")).entryList(QDir::Files);
        QVERIFY(!pictures.isEmpty());
        for (const QString& name : pictures) {
            QVERIFY2(prose.contains("pictures/" + name + ')'), qPrintable(name));
            QVERIFY2(code.count(" -o " + name) == 1, qPrintable(name));
            QVERIFY2(QFileInfo(sourcePath("docs/pictures/" + name)).size() < 1'500'000, qPrintable(name));
        }
    }
};

CHAOSLAB_SUITE(ManualCommandsTest)

} // namespace chaoslab::test

#include "manual_commands_test.moc"
