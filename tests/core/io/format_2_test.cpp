#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/run/lesson.hpp"
#include "core/run/measurement.hpp"
#include "core/systems/formula_channels.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class Format2Test : public QObject {
    Q_OBJECT

    static Scenario sample() { return loadScenario(dataFile("format_2.chaoslab")); }

private slots:
    void theSampleOpensWhole() {
        const Scenario scenario = sample();
        const System& system = *scenario.run.system;
        QVERIFY(system.equations.starts_with(
            "# Two masses, \"m\" and \"M\", in C:\\temp\\theta\nx'' = -k*x/m\t# θ stays\r\n"));
        QVERIFY(system.equations.ends_with("/2\n"));
        QVERIFY(scenario.run.values["m"] == 4 && scenario.run.values["M"] == 16);
        QVERIFY((scenario.run.edits.at(0) == Edit{2, Values{{"m", 2}, {"M", 3}}}));
        QVERIFY((scenario.ghosts.at(0).overrides == Values{{"m", 5}, {"M", 6}}));
        QCOMPARE(spreadKeyOf(scenario.run.describe(), scenario.run.values).id, "X");
        QVERIFY((scenario.view.charts.at(0).series == againstTime({"T", "G"})));
        QVERIFY((scenario.view.charts.at(1).series == std::vector<Series>{{"x", "X"}}));
        QVERIFY((std::get<SweepStudy>(scenario.studies.at(0).what) ==
                 SweepStudy{{{"M", 1, 4, 4}}, {MeasureKind::Max, "G"}}));
        QVERIFY(scenario.frontStudy == 1U && scenario.studies.at(1).zoom &&
                scenario.studies[1].tolerance == 1e-8);
        QVERIFY((std::get<SweepStudy>(scenario.studies.at(2).what) == SweepStudy{{{"M", 1, 4, 3, true}},
                                                                                 {MeasureKind::Mean, "G"},
                                                                                 {{MeasureKind::Min, "x"}},
                                                                                 {"m = M/2"},
                                                                                 Carry::Both,
                                                                                 std::nullopt,
                                                                                 true,
                                                                                 SweepFit::Line}));
        QVERIFY((scenario.studies[2].each == EachValue{"k", {4, 9}}));
        QVERIFY(scenario.measurement->find("gap") && scenario.measurement->find("X"));
        QCOMPARE(parseScenario(scenarioToJson(scenario)).measurement->remarks,
                 Warnings{"the first rows are left out"});

        const Sheet& sheet = scenario.sheets.at(0);
        QVERIFY(sheet.columns == 1 && sheet.time == 3 && sheet.figure.caption);
        QVERIFY((sheet.figure.page == Page{PageSize{8.5, 12, PageUnit::Centimetre}, 600, 8, PageTheme::Print,
                                           AngleUnit::Radians}));
        QVERIFY((figureOf(sheet.panels.at(0)) ==
                 FigureSpec{.hidden = {FigureExtra::Clock, FigureExtra::Energy}, .symbols = true}));
        QVERIFY((figureOf(sheet.panels.at(1)) ==
                 FigureSpec{.title = "",
                            .axes = {AxisSpec{"$\\omega t$", Range{0, 3}, {}, TickChoice::Pi},
                                     AxisSpec{.logarithmic = true}},
                            .legend = LegendPlace::TopLeft,
                            .legendNames = {{"x", "left"}},
                            .theory = {{TheoryKind::Curve, "cos(sqrt(k/m)*t)", "exact"},
                                       {TheoryKind::VerticalLine, "2"}},
                            .notes = {{{1, 0.5}, "edit", Point{2, 0.6}}}}));
        QVERIFY(std::get<Study>(sheet.panels.at(2)).kind() == StudyKind::Spectrum);

        Probe probe(scenario.run); // x = cos 2t, X = 3 cos t
        VERIFY_NEAR(probe.at(1)["gap"], 3 * std::cos(1) - std::cos(2), 1e-9);
        VERIFY_NEAR(probe["G"], 16 - 3 * std::sin(1) + 2 * std::sin(2), 1e-9);
    }

    void eachPageHasItsSystemAndItsHandout() {
        const Scenario scenario = sample();
        QVERIFY(atStep(scenario, 0).run.system == scenario.run.system);
        const Scenario plain = atStep(scenario, 1);
        QVERIFY(plain.run.system->definitions.empty() && plain.handout == scenario.handout);
        const Scenario tried = atStep(scenario, 2);
        QCOMPARE(Probe(tried.run).at(3)["twice"], 14.0);
        QVERIFY(withSetUp(tried, *currentStep(tried)->setUp).handout == Handout{{"r"}});
        QVERIFY((atStep(scenario, 3).handout == Handout{{}, {"rho"}}));
    }

    void savingLosesNothing() {
        const Scenario scenario = sample();
        const QByteArray saved = scenarioToJson(scenario);
        VERIFY_CONTAINS(saved, "\"format\": 2,");
        QVERIFY(parseScenario(saved) == scenario);

        const Scenario withoutGap = withSetUp(scenario, *scenario.lesson->steps[1].setUp);
        QVERIFY(parseScenario(scenarioToJson(withoutGap)).measurement->find("gap"));
    }

    void theOldestFormatThatHoldsItIsWritten() {
        Scenario scenario = loadScenario(dataFile("format_1.chaoslab"));
        VERIFY_CONTAINS(scenarioToJson(scenario), "\"format\": 1,");
        scenario.frontStudy = 0;
        VERIFY_CONTAINS(scenarioToJson(scenario), "\"format\": 2,");
        scenario.frontStudy.reset();
        scenario.studies[1].tolerance = 1e-9;
        VERIFY_CONTAINS(scenarioToJson(scenario), "\"format\": 2,");
    }

    void whateverIsNewInAStudyAsksForFormat2() {
        const auto saved = [](const QByteArray& study) {
            return scenarioToJson(
                parseScenario(R"({"system": "double-pendulum", "studies": [{)" + study + "}]}"));
        };
        const auto sweep = [](const QByteArray& variation, const QByteArray& rest) {
            return R"("kind": "sweep", "vary": [{"from": 1, "to": 2, "count": 3, )" + variation + "}], " +
                   rest;
        };
        const QByteArray plain = R"("key": "m1")", max = R"("measure": "max:x1")";
        VERIFY_CONTAINS(saved(sweep(plain + R"(, "log": false)", max + R"(, "carry": "none", "link": [])")),
                        "\"format\": 1,");
        for (const QByteArray& study :
             {sweep(plain + R"(, "log": true)", max), sweep(R"("key": "energy")", max),
              sweep(plain, R"("measure": "min:x1")"), sweep(plain, R"("measure": "max:x1,max:x2")"),
              sweep(plain, max + R"(, "link": ["m2 = m1"])"), sweep(plain, max + R"(, "each": "m2=1,2")"),
              QByteArray(R"("kind": "histogram", "channel": "x1")")}) {
            VERIFY_CONTAINS(saved(study), "\"format\": 2,");
        }
    }

    void foreignFieldsOfFormat1StayForeign() {
        Warnings warnings;
        Scenario old = parseScenario(R"({"format": 1, "system": "lorenz", "define": ["u = nonsense"],
                                         "equations": "see the board", "defines": 3})",
                                     &warnings);
        QCOMPARE(warnings.size(), 3U);
        QVERIFY(old.run.system->definitions.empty() && parseScenario(scenarioToJson(old)) == old);
        QVERIFY(!parseScenario(R"({"system": "lorenz", "define": {"a": 1}})").foreignFields.empty());

        old.run.system = withDefinitions(*old.run.system, {"u = x"});
        const Scenario reopened = parseScenario(scenarioToJson(old));
        QVERIFY(reopened.run == old.run);
        VERIFY_CONTAINS(reopened.foreignFields.c_str(), R"("from_format_1_define":["u = nonsense"])");
    }

    void recordedStatesGoWithTheEquations() {
        Scenario scenario = parseScenario(
            R"({"system": "custom", "equations": "dx/dt = 7", "edits": [{"t": 1, "set": {}}]})");
        scenario.run.edits[0].arrival = {{"x", 7}};
        QByteArray saved = scenarioToJson(scenario);
        QVERIFY(!parseScenario(saved).run.edits[0].arrival.empty());
        QVERIFY(parseScenario(saved.replace("dx/dt = 7", "dx/dt = 8")).run.edits[0].arrival.empty());
    }

    void faultsAreLocated_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(fields) << fields << message;
        };
        row(R"("system": "custom")", R"("equations" is missing)");
        row(R"("system": "custom", "equations": 3)", "equations: expected text");
        row(R"("system": "custom", "equations": ["dx/dt = 1", "dy/dt = 2*zz"])",
            "equations: line 2, column 11");
        row(R"("system": "lorenz", "equations": "dx/dt = 1")", R"("system": "custom")");
        row(R"("system": "lorenz", "define": ["a = x", "b = a +"])", "define: line 2, column 8");
        row(R"("system": "lorenz", "defne": [])", R"(Did you mean "define")");
        row(R"("system": "lorenz", "System": "ball")", "given twice");
        row(R"("system": "lorenz", "steps": [{"setup": {"define": ["a = w"]}}])",
            "steps[0].setup.define: line 1");
    }

    void faultsAreLocated() {
        QFETCH(QString, fields);
        QFETCH(QString, message);
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { parseScenario("{\"format\": 2, " + fields.toUtf8() + '}'); }),
            message);
    }
};

CHAOSLAB_SUITE(Format2Test)

} // namespace chaoslab::test

#include "format_2_test.moc"
