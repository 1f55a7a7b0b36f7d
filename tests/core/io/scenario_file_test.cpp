#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/trajectory_table.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

namespace chaoslab::test {

class ScenarioFileTest : public QObject {
    Q_OBJECT

    static QByteArray sample() { return readFile(dataFile("format_1.chaoslab"), 1); }

    /// A run with one edit, which records an arrival slightly off the true one, as another processor's would
    /// be.
    static Scenario savedElsewhere() {
        Scenario scenario = withEdit(scenarioOf("double-pendulum"), 2, Values{{"g", 5}});
        Probe probe(scenario.run);
        scenario.run.edits[0].arrival = {{"theta1", probe.at(2)["theta1"] + 1e-9},
                                         {"omega1", probe["omega1"]}};
        return scenario;
    }

private slots:
    void format1OpensWhole() {
        Warnings warnings;
        const Scenario scenario = parseScenario(sample(), &warnings);
        QVERIFY(warnings.empty());
        QCOMPARE(scenario.title, "On the Moon <b>after</b> five seconds");
        QCOMPARE(scenario.notes, "Some *Markdown*, with θ.\n\nA second paragraph.");
        QVERIFY(scenario.duration == 12);
        QCOMPARE(scenario.run.values["m2"], 0.5);
        QCOMPARE(scenario.run.values["copies"], 3.0);
        QVERIFY(scenario.run.values.choice<Method>("method") == Method::Rk4);
        QCOMPARE(scenario.run.edits.size(), 4U);
        QVERIFY(scenario.run.edits[0].action == Edit::Action(Pull{1, {0.5, -1.25}}));
        QCOMPARE(scenario.run.edits[0].arrival.size(), 4U);
        QVERIFY(scenario.run.edits[1].action == Edit::Action(Release{}));
        QVERIFY((scenario.run.edits[2] == Edit{5, Values{{"g", 1.62}}}));
        QCOMPARE(scenario.ghosts.size(), 2U);
        QVERIFY(!scenario.ghosts[0].edits && scenario.ghosts[1].edits->size() == 1);
        const View& view = scenario.view;
        QVERIFY((view.trail ==
                 Trail{infinity, {"bob1", "bob2"}, Stroke::Dots, Gradient{{0, 0, 255}, {255, 0, 0}}}));
        QVERIFY((view.paper == Rgb{229, 252, 255}));
        QVERIFY(view.strobe == 0.5 && view.speed == 2 && view.copyShading == CopyShading::Sunset);
        QCOMPARE(view.charts.size(), 4U);
        QCOMPARE(view.charts[1].span, 30.0);
        QVERIFY((view.charts[2].series == std::vector<Series>{{"t", "p1", "p2"}}));
        QVERIFY((view.charts[2].camera == Camera{0.5, 0.25, 2}));
        const Values& values = scenario.run.values;
        const std::vector<Study> studies{
            {SweepStudy{{{"theta1", -3, 7, 8}}, {MeasureKind::Max, "y2"}}, 1, 10, Method::Rk4, 0.01, values},
            {LyapunovStudy{}, 0, 500, {}, {}, values.with({{"g", 3.71}})},
            {SectionStudy{"theta1", 0.125, Crossing::Down, {"theta2", "p2"}, 4, 6, {{0.25, -0.5}}},
             0,
             100,
             {},
             {},
             values},
            {SpectrumStudy{"omega2"}, 0, 200, {}, {}, values},
            {ReturnMapStudy{"y2"}, 0, 300, {}, {}, values}};
        QVERIFY(scenario.studies == studies);
        QVERIFY(parseScenario(scenarioToJson(scenario)) == scenario);
    }

    void onlyTheSystemIsRequired() {
        QVERIFY(parseScenario(R"({"system": "water-wheel"})") == scenarioOf("water-wheel"));
    }

    void aSavedFileListsEveryValue() {
        const Scenario scenario = scenarioOf("water-wheel");
        for (const auto& entry : scenario.run.values) {
            VERIFY_CONTAINS(scenarioToJson(scenario), QString::fromStdString('"' + entry.first + "\":"));
        }
    }

    void readsOtherEncodings() {
        const QString text = QString::fromUtf8(sample());
        const Scenario expected = parseScenario(sample());
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(parseScenario(encoder(QString(text).replace("\n", "\r\n"))) == expected);
        }
        QCOMPARE(parseScenario("{\"system\": \"water-wheel\", \"title\": \"caf\xe9 \x80\"}").title, "café €");
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(fields) << QByteArray(fields) << message;
        };
        row(R"("format": 3)", "newer version");
        row(R"("values": {"m1": -1})", "values: m1 must be greater than 0");
        row(R"("values": {"m1": null})", "values.m1: expected a number");
        row(R"("values": {"m1": true})", "m1: expected a number");
        row(R"("values": {"m1": 1, "M1": 2})", "given twice");
        row(R"("values": {"mass": 1})", "no key \"mass\"");
        row(R"("values": [1])", "values: expected an object");
        row(R"("valeus": {})", "Did you mean \"values\"?");
        row(R"("m1": 2)", "belongs under \"values\"");
        row(R"("duration": -1)", "duration: expected a number from 0");
        row(R"("edits": [{"set": {"g": 1}}])", "edits[0]: \"t\" is missing");
        row(R"("edits": [{"t": 1, "set": {"copies": 2}}])", "copies cannot change during a run");
        row(R"("edits": [{"t": 1, "pull": {"handle": "bob3", "x": 0, "y": 0}}])", "no choice \"bob3\"");
        row(R"("values": {"copies": 3, "spread_key": "m1", "spread": -1})",
            "the last copy: m1 must be greater");
        row(R"("values": {"shape": "custom", "com2": 0, "inertia2": 0})", "no inertia");
        row(R"("compare": [{"l1": 0}])", "compare[0]: l1 must be greater");
        row(R"("view": {"charts": [{"series": [{"x": "t", "y": "thetta1"}]}]})", "Did you mean \"theta1\"?");
        row("\n\n\"title\": 'x'", "line 3");
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { parseScenario(R"({"system": "double-pendulum", )" + fields + "}"); }),
            message);
    }

    void refusesEveryTruncation() {
        const QByteArray whole = sample().trimmed();
        for (qsizetype size = 0; size < whole.size(); size += 7) {
            QVERIFY(!messageOf<InputError>([&] { parseScenario(whole.left(size)); }).isEmpty());
        }
    }

    void whateverOpensCanBeSavedAgain() {
        std::mt19937 random(3);
        const QByteArray alphabet = "0123456789-.e\"{}[],: tx";
        int opened = 0;
        for (int i = 0; i < 1500; ++i) {
            QByteArray damaged = sample();
            damaged[static_cast<qsizetype>(random() % damaged.size())] =
                alphabet[static_cast<qsizetype>(random() % alphabet.size())];
            Scenario scenario;
            if (messageOf<InputError>([&] { scenario = parseScenario(damaged); }).isEmpty()) {
                QVERIFY2(parseScenario(scenarioToJson(scenario)) == scenario, damaged.constData());
                ++opened;
            }
        }
        QVERIFY(opened > 50);
    }

    void keepsFieldsThatItDoesNotKnow() {
        Warnings warnings;
        const Scenario scenario =
            parseScenario(R"({"system": "water-wheel", "school": {"class": "7b"}})", &warnings);
        QCOMPARE(warnings.size(), 1U);
        VERIFY_CONTAINS(scenarioToJson(scenario), R"("class": "7b")");
    }

    void namesAFileThatIsTooLarge() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.chaoslab");
        writeFile(path, sample().leftJustified(32 << 20, ' '));
        QCOMPARE(loadScenario(path).run.edits.size(), 4U);
        writeFile(path, QByteArray(R"({"system": "ball"})").leftJustified((32 << 20) + 1, ' '));
        VERIFY_CONTAINS(messageOf<InputError>([&] { loadScenario(path); }),
                        "large.chaoslab: it is larger than the limit of 32 MB");
        QVERIFY(QFile::resize(path, (512 << 20) + 1));
        VERIFY_CONTAINS(messageOf<InputError>([&] { loadScenario(path); }), "limit of 512 MB");

        Scenario wordy = scenarioOf("water-wheel");
        wordy.notes.assign(32 << 20, 'x');
        VERIFY_CONTAINS(messageOf<WorkError>([&] { saveScenario(path, wordy); }), "32 MB");
    }

    void anUnfinishedWriteLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.chaoslab");
        writeFile(path, "old");
        {
            OutputFile unfinished(path);
            unfinished.write(QByteArray(1 << 20, 'x'));
            QCOMPARE(readFile(path, 2), "old");
        }
        QCOMPARE(readFile(path, 2), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void aReplayAdoptsTheRecordedStateAndSaysSo() {
        const Scenario opened = parseScenario(scenarioToJson(savedElsewhere()));
        QVERIFY(Probe(opened.run).at(2)["theta1"] == opened.run.edits[0].arrival["theta1"]);
        const Warnings warnings = TrajectoryTable(opened.run, {.to = 3}).write([](std::string_view) {});
        QCOMPARE(warnings.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(warnings[0]), "t = 2");
    }

    void gesturesSavedOnAnotherProcessorKeepTheirCourse() {
        Run run = loadScenario(dataFile("gestures.chaoslab")).run;
        QCOMPARE(std::ranges::count_if(run.edits, [](const Edit& edit) { return !edit.arrival.empty(); }), 5);
        VERIFY_NEAR(largestDeviation(run, "gestures.csv"), 0, 1e-3);

        // Where the processor is the same, a changed last digit stands in for its rounding.
        run.values.set("theta1", std::nextafter(run.values["theta1"], 0));
        VERIFY_NEAR(largestDeviation(run, "gestures.csv"), 0, 1e-3);
        pruneEdits(run, [](const std::string&) { return false; });
        QVERIFY(largestDeviation(run, "gestures.csv") > 1);
    }

    void aChangedValueDropsTheRecords() {
        QByteArray json = scenarioToJson(savedElsewhere());
        QVERIFY(parseScenario(QByteArray(json).replace("\"title\": \"\"", "\"title\": \"New\"")).run ==
                savedElsewhere().run);
        QVERIFY(parseScenario(QByteArray(json).replace("\"t\":2", "\"t\":3")).run.edits[0].arrival.empty());
        QVERIFY(parseScenario(json.replace("\"m2\": 1", "\"m2\": 2")).run.edits[0].arrival.empty());
        QVERIFY(withValues(savedElsewhere(), {{"m2", 2}}).run.edits[0].arrival.empty());
    }
};

CHAOSLAB_SUITE(ScenarioFileTest)

} // namespace chaoslab::test

#include "scenario_file_test.moc"
