#include "core/io/sources.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/systems/registry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/places.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {
namespace {

constexpr const char* bashCompletion = "/usr/share/bash-completion/bash_completion";

/// What Tab offers after "chaoslab " and `typed`, sorted. Like bash, it splits words at = and : too.
QStringList completions(Program& program, const QString& typed) {
    QStringList words;
    static const QRegularExpression word(R"([=:]|(\\.|[^ =:])+|(?<=^| )$)");
    for (const QRegularExpressionMatch& match : word.globalMatch(typed)) {
        words << match.captured();
    }
    const QString script = R"(source "$1"; source "$2"; COMP_LINE="$4 $3"; COMP_POINT=${#COMP_LINE}; shift 3
        COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _chaoslab "$1"; printf '%s\n' "${COMPREPLY[@]}")";
    program.process().start("bash", QStringList{"-c", script, "bash", bashCompletion,
                                                sourcePath("resources/linux/completion.bash"), typed,
                                                programPath().replace(' ', "\\ ")} +
                                        words);
    QStringList offered = QString(program.wait().out).split('\n', Qt::SkipEmptyParts);
    offered.sort();
    return offered;
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFile::exists(bashCompletion)) {
            QSKIP("bash-completion is not installed");
        }
    }

    void offers_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* typed, const char* expected) {
            QTest::newRow(typed) << typed << expected;
        };
        row("re", "render return-map");
        row("--pre", "--present");
        row("--present lorenz/bu", "lorenz/butterfly");
        row("list ", "");
        row("run lorenz ", "");
        row("run lorenz --d", "--define --dialect --duration");
        row("run lorenz --dialect ", "european standard tab");
        row("run lorenz --dialect=e", "european");
        row("run lorenz --duration ", "");
        row("run --duration 5 lorenz --set r", "rho=");
        row("run lorenz --set rho=2 --set sig", "sigma=");
        row("run lorenz --set method=eu", "euler");
        row("run lorenz --set=method=eu", "euler");
        row("run lorenz --columns x,y", "x,y");
        row("run lorenz -o da", "data.csv");
        row("run da", "");
        row("da", "data.csv");
        row("run my", "my run.chaoslab");
        row("run my\\ run.chaoslab --set rh", "rho=");
        row("run nothing --set ", "");
        row("render lorenz --theme ", "dark high-contrast light print");
        row("render lorenz --view sc", "scene");
        row("render lorenz --view z:t", "t");
        row("sweep lorenz --vary be", "beta=");
        row("sweep lorenz --measure peaks:z", "z");
        row("sweep lorenz --measure max:z,lya", "z,lyapunov");
        row("sweep lorenz --uncertainty --each method=rk4,eu", "rk4,euler");
        row("study my", "my run.chaoslab");
        row("sweep lorenz --method eu", "euler");
        row("section lorenz --plane z", "z=");
        row("spectrum double-pendulum --channel theta", "theta1 theta2");
        row("import da", "data.csv");
        row("fit lorenz da", "data.csv");
        row("fit lorenz data.csv --free rho,si", "rho,sigma");
    }

    void offers() {
        QFETCH(const QString, typed);
        QFETCH(const QString, expected);
        Program program;
        program.setEnvironment("CHAOSLAB_LANGUAGE", "fr"); // the script reads English headings
        program.write("data.csv", "t,x\n");
        program.write("my run.chaoslab", R"({"system": "lorenz"})");
        QCOMPARE(completions(program, typed).join(' '), expected);
    }

    void offersEverySourceAndKey() {
        Program program;
        const QStringList sources = completions(program, "describe ");
        for (const System* system : allSystems()) {
            const QString id = QString::fromUtf8(system->id);
            QVERIFY(sources.contains(id));
            for (const Preset& preset : presetsOf(*system)) {
                QVERIFY(sources.contains(QString::fromStdString(preset.id)));
            }
            const Description description = Scenario::of(*system).run.describe();
            QStringList keys;
            for (const Key* key : description.keys()) {
                keys << QString::fromStdString(key->id + '=');
            }
            keys.sort();
            QCOMPARE(completions(program, id + " --set "), keys);
        }
    }

    void offersEveryMeasure() {
        QStringList measures;
        for (int kind = 0; kind <= static_cast<int>(MeasureKind::PartingTime); ++kind) {
            const bool ofChannel = needsChannel(static_cast<MeasureKind>(kind));
            measures << QString::fromStdString(
                            measureText({static_cast<MeasureKind>(kind), ofChannel ? "?" : ""}))
                            .remove('?');
        }
        measures.sort();
        Program program;
        QCOMPARE(completions(program, "sweep lorenz --measure "), measures);
    }

    void runsNothingThatWasTyped() {
        Program program;
        completions(program, "run $(touch\\ one)`>two` --set ");
        QCOMPARE(program.files(), QStringList());
    }
};

CHAOSLAB_SUITE(CompletionTest)

} // namespace chaoslab::test

#include "completion_test.moc"
