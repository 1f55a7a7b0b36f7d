#include "core/figures/caption.hpp"
#include "core/figures/figure_edits.hpp"
#include "core/figures/figure_text.hpp"
#include "core/figures/page.hpp"
#include "core/figures/theory.hpp"
#include "core/io/scenario_file.hpp"
#include "core/studies/change_of_system.hpp"
#include "core/studies/study_settings.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class FigureSpecTest : public QObject {
    Q_OBJECT

    static FigureSubject chartSubject(const Scenario& scenario, const Series& series) {
        return FigureSubject::of({.series = {series}}, scenario.run.describe(), scenario.handout,
                                 scenario.run.values);
    }

    static QString refusal(const FigureSpec& spec, const FigureSubject& subject) {
        return messageOf<InputError>([&] { checkFigure(spec, subject); });
    }

    static FigureSpec withCurve(const std::string& formula) {
        return {.theory = {{TheoryKind::Curve, formula}}};
    }

    static QStringList symbolsOf(const Scenario& scenario) {
        Probe probe(scenario.run);
        QStringList symbols;
        for (const PartSymbol& part :
             scenario.run.system
                 ->draw({0, scenario.run.conditionsAt(0), probe.at(0).channels()}, Detail::Labelled)
                 .symbols) {
            symbols << QString::fromStdString(part.symbol);
        }
        symbols.sort();
        return symbols;
    }

private slots:
    void aSizeIsReadAsPeopleTypeIt() {
        for (const char* text : {"8.5x6cm", "8.5cmx6cm", " 8,5 × 6 CM ", "8.5 cm x 6 cm", "column"}) {
            QVERIFY2((parsePageSize(text) == PageSize{8.5, 6, PageUnit::Centimetre}), text);
        }
        QVERIFY((parsePageSize("640pxx480px") == PageSize{640, 480}));
        QVERIFY((parsePageSize("3.375x2in") == PageSize{3.375, 2, PageUnit::Inch}));
        for (const auto& [text, reason] : {std::pair{"8.5x6", "whole number"},
                                           {"8cmx6in", "same unit"},
                                           {"0x6cm", "from 1 to 200 cm"},
                                           {"8x6furlong", "furlong"},
                                           {"wide", "two-columns"},
                                           {"-8x6cm", "from 1 to 200 cm"}}) {
            VERIFY_CONTAINS(messageOf<InputError>([text = text] { parsePageSize(text); }), reason);
        }
    }

    void aBareNumberIsInTheUnitThatTheAxisShows() {
        VERIFY_NEAR(parseCoordinate("90", Unit::Radian, AngleUnit::Degrees), pi / 2, 1e-15);
        QCOMPARE(parseCoordinate("pi/2", Unit::Radian, AngleUnit::Degrees), pi / 2);
        QCOMPARE(parseCoordinate(coordinateText(1.25, Unit::RadianPerSecond), Unit::RadianPerSecond,
                                 AngleUnit::Degrees),
                 1.25);
        const FigureSubject subject = chartSubject(scenarioOf("double-pendulum"), {"t", "theta1"});
        const TheoryLine line =
            parseTheoryLine(TheoryKind::HorizontalLine, "-45 # limit", Unit::Radian, AngleUnit::Degrees);
        QCOMPARE(line.label, "limit");
        VERIFY_NEAR(Theory(line, subject).at(0), -pi / 4, 1e-15);
    }

    void aCurveTakesTheAxisAndTheSliders() {
        const FigureSubject subject =
            chartSubject(scenarioOf("double-pendulum", {"g=4", "l1=0.25", "theta1=0.1"}), {"t", "theta1"});
        for (const char* formula : {"theta1*cos(sqrt(g/l1)*t)", "theta1(0)*cos(4x)"}) {
            VERIFY_NEAR(Theory({TheoryKind::Curve, formula}, subject).at(0.3), 0.1 * std::cos(1.2), 1e-15);
        }
        VERIFY_CONTAINS(refusal(withCurve("cos(omega*t)"), subject), "Did you mean \"omega1\"");
        VERIFY_CONTAINS(refusal({.theory = {{TheoryKind::HorizontalLine, "t"}}}, subject),
                        "a line is worked out from the keys");
    }

    void aNameWithTwoReadingsIsRefused() {
        const Scenario lorenz = scenarioOf("lorenz", {"x=3"});
        VERIFY_CONTAINS(refusal(withCurve("x^2"), chartSubject(lorenz, {"t", "z"})), "two readings");
        QCOMPARE(Theory({TheoryKind::Curve, "x^2 + x(0)"}, chartSubject(lorenz, {"x", "z"})).at(5), 28.0);
    }

    void neitherACurveNorACaptionTellsAHiddenValue() {
        Scenario scenario = scenarioOf("double-pendulum", {"g=3.71"});
        VERIFY_CONTAINS(QString::fromStdString(captionOfRun(scenario, 2, AngleUnit::Degrees)), "3.71");
        scenario.handout.hidden = {"g"};
        VERIFY_CONTAINS(refusal(withCurve("g*t"), chartSubject(scenario, {"t", "y2"})), "g is hidden");
        const Study study{.what = LyapunovStudy(), .values = scenario.run.values};
        for (const std::string& caption :
             {captionOfRun(scenario, 2, AngleUnit::Degrees),
              captionOfStudy(*scenario.run.system, study, scenario.handout, AngleUnit::Degrees)}) {
            QVERIFY(caption.find("3.71") == std::string::npos &&
                    caption.find("g\u00a0=\u00a0?") != std::string::npos);
        }
    }

    void aStudysCurveKnowsWhatVariesAndWhatDiffers() {
        const Scenario lorenz = scenarioOf("lorenz");
        const Study study{.what = SweepStudy{.vary = {{"rho", 2, 10, 3}},
                                             .measure = {MeasureKind::Final, "z"},
                                             .links = {"y = rho"}},
                          .duration = 1,
                          .values = lorenz.run.values,
                          .each = {"sigma", {5, 7}}};
        const FigureSubject subject =
            FigureSubject::of(study, FinishedStudy(lorenz, study).job->plot(), lorenz.run.describe(),
                              lorenz.run.values.with({{"beta", 2}}), AngleUnit::Degrees);
        const Theory theory({TheoryKind::Curve, "sigma*rho + beta"}, subject);
        QCOMPARE(theory.count(), 2U);
        QCOMPARE(theory.at(3, 1), 23.0);
        QCOMPARE(theory.otherThanStudied(), "β = 2");
        VERIFY_CONTAINS(refusal(withCurve("y"), subject), "y has no single value");
    }

    void aRangeThatCannotBeDrawnIsRefused() {
        const Scenario lorenz = scenarioOf("lorenz");
        const FigureSubject flat = chartSubject(lorenz, {"t", "z"});
        VERIFY_CONTAINS(refusal({.axes = {AxisSpec{.range = Range{2, 2}}}}, flat), "end above");
        VERIFY_CONTAINS(refusal({.axes = {AxisSpec{.range = Range{1, 1 + 1e-14}}}}, flat), "12 digits");
        VERIFY_CONTAINS(refusal({.axes = {AxisSpec{.range = Range{0, 2}, .logarithmic = true}}}, flat),
                        "begin above 0");
        VERIFY_CONTAINS(refusal(withCurve("1"), chartSubject(lorenz, {"x", "y", "z"})), "3-D");
        VERIFY_CONTAINS(refusal(withCurve("1"), FigureSubject::ofScene(lorenz.run.describe())),
                        "a scene has no axes");
    }

    void anAxisThatShowsSomethingElseLosesItsLabel() {
        const Study before{.what = SpectrumStudy{"x"},
                           .figure = {.title = "Mine", .axes = {AxisSpec(), AxisSpec{"Power of x"}}}};
        Study after = before;
        after.duration = 50;
        QVERIFY(withFittingZoom(before, after).figure == before.figure);
        after.what = SpectrumStudy{"z"};
        QVERIFY(withFittingZoom(before, after).figure == FigureSpec{.title = "Mine"});
    }

    void anEditOfASharedAxisReachesEachPanelThatSharesIt() {
        const Scenario lorenz = scenarioOf("lorenz");
        const std::array<Series, 3> series{{{"t", "x"}, {"t", "z"}, {"x", "z"}}};
        Sheet sheet;
        std::vector<FigureSubject> subjects(series.size());
        for (std::size_t i = 0; i < series.size(); ++i) {
            sheet.panels.emplace_back(ChartSpec{.series = {series[i]}});
            subjects[i] = chartSubject(lorenz, series[i]);
        }
        const AxisSpec time{"time", Range{0, 5}};
        sheet = withPanelFigure(sheet, 1, {.title = "b", .axes = {time}}, subjects);
        QVERIFY(figureOf(sheet.panels[0]) == FigureSpec{.axes = {time}} &&
                figureOf(sheet.panels[2]) == FigureSpec());
    }

    void aFigureNeedsFormat2AndAPlainDocumentDoesNot() {
        Scenario scenario = scenarioOf("lorenz");
        QVERIFY(scenarioToJson(scenario).contains("\"format\": 1"));
        const std::vector<std::function<void(Scenario&)>> changes{
            [](Scenario& each) { each.view.sceneFigure.caption = true; },
            [](Scenario& each) { each.view.fitFigure.title = "$\\theta$\t\"x\""; },
            [](Scenario& each) {
                each.view.charts.front().figure.notes = {{{1, 2}, "a", {}, 3}};
            },
            [](Scenario& each) {
                each.sheets = {{{SceneSpec(), each.view.charts.front()}}};
            }};
        for (const auto& change : changes) {
            Scenario changed = scenario;
            change(changed);
            const QByteArray json = scenarioToJson(changed);
            QVERIFY(json.contains("\"format\": 2") && parseScenario(json) == changed);
        }
    }

    void aSheetFollowsAChangeOfSystemAndTellsWhatItLoses() {
        Scenario scenario = Scenario::of(*typedSystem("x' = y\ny' = -x\nx(0) = 1"));
        scenario.sheets = {
            {{ChartSpec{.series = againstTime({"x"})}, ChartSpec{.series = againstTime({"y"})}}},
            {{Study{.what = SpectrumStudy{"y"}, .values = scenario.run.values}}}};
        const SystemChange change = withSystem(scenario, *typedSystem("x' = -x\nx(0) = 1"), 0);
        QVERIFY(change.scenario.sheets == (std::vector<Sheet>{{{ChartSpec{.series = againstTime({"x"})}}}}));
        QCOMPARE(change.lost.size(), 2U);
    }

    void aTypedApparatusIsNamedByItsOwnParameters() {
        QCOMPARE(symbolsOf(scenarioOf("double-pendulum")), QString("g l₁ l₂ m₁ m₂ θ₁ θ₂").split(' '));
        // The two lengths have the same value, and the angle is measured from above.
        const Scenario typed = Scenario::of(
            *typedSystem("phi'' = g/b*sin(phi)\ng = 9.8\na = 1\nb = 1\nm = 2\nphi(0) = 0.4\n"
                         "draw rod (0, 0) (b*sin(phi), b*cos(phi))\ndraw bob (b*sin(phi), b*cos(phi))"));
        QCOMPARE(symbolsOf(typed), QString("b g m φ").split(' '));
    }

    void theTitleOfAFamilyNamesNoSingleMember() {
        const Scenario pendulum = scenarioOf("double-pendulum");
        const Study study{
            .what = SectionStudy{.channel = "theta1", .columns = {"theta2", "p2"}, .energy = 5, .orbits = 2},
            .duration = 5,
            .each = {"energy", {5, 10}}};
        QCOMPARE(FinishedStudy(pendulum, study).job->plot().title, "Section at θ₁ = 0");
    }
};

CHAOSLAB_SUITE(FigureSpecTest)

} // namespace chaoslab::test

#include "figure_spec_test.moc"
