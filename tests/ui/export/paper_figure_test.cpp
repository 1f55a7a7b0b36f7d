#include "core/playback/replay.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/export/picture_style.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/sheets/sheet_figure.hpp"
#include "ui/studies/study_figure.hpp"

#include <QPaintEngine>
#include <QPainter>

#include <set>

namespace chaoslab::test {

using namespace ui;

/// A device that only notes what is written on it and where its ink lies, and with which dashes lines are
/// drawn.
class InkRecorder final : public QPaintDevice, public QPaintEngine {
public:
    InkRecorder() : QPaintEngine(AllFeatures) {}

    struct Words {
        QString text;
        QRectF box;
    };
    std::vector<Words> words;
    std::set<QList<double>> dashes;

    [[nodiscard]] bool says(const QString& text) const {
        QString all;
        for (const Words& each : words) {
            all += each.text;
        }
        return all.remove(' ').remove(QChar(0xA0)).contains(QString(text).remove(' '));
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<InkRecorder*>(this); }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawPolygon(const QPointF* /*points*/, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode && count > 2) {
            dashes.insert(painter()->pen().dashPattern());
        }
    }
    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text());
        words.push_back({item.text(), painter()->transform().mapRect(ink.translated(origin))});
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatio         ? 1
               : which == PdmDevicePixelRatioScaled ? QPaintDevice::metric(which)
                                                    : 96;
    }
};

class PaperFigureTest : public QObject {
    Q_OBJECT

    static PictureStyle styleFor(const char* size, PageTheme theme = PageTheme::Light) {
        return styleOf({.size = parsePageSize(size), .fontSize = 9, .theme = theme}, {}, {},
                       FigureFormat::Png);
    }

    static std::unique_ptr<InkRecorder> recorded(Figure& figure, const Recording& recording,
                                                 const PictureStyle& style) {
        auto recorder = std::make_unique<InkRecorder>();
        QPainter painter(recorder.get());
        style.size.paint(painter, style.size.layout, figure, recording, Medium::Vector);
        return recorder;
    }

    /// What is cut off, cut short or written over, or else what the figure itself finds no room for.
    static QString blemishOf(Figure& figure, const Recording& recording, const PictureStyle& style) {
        const std::vector<InkRecorder::Words> words = recorded(figure, recording, style)->words;
        const auto core = [](const QRectF& box) {
            return box.adjusted(1, 1, -1, -1);
        }; // bounds are in whole units
        for (auto each = words.begin(); each != words.end(); ++each) {
            if (!each->text.trimmed().isEmpty() && each->box.width() > 2 && each->box.height() > 2) {
                const auto isUnder = [&](const InkRecorder::Words& other) {
                    return other.box.width() > 2 && other.box.height() > 2 &&
                           core(other.box).intersects(core(each->box));
                };
                const auto other = std::find_if(words.begin(), each, isUnder);
                if (!QRectF({}, style.size.layout).contains(core(each->box)) || each->text.endsWith(u'…') ||
                    other != each) {
                    return '"' + each->text + "\" meets \"" + other->text + '"';
                }
            }
        }
        return messageOf<InputError>([&] { checkRoom(figure); });
    }

    static std::shared_ptr<const StudyPlot> plotOf(const Scenario& scenario, const Study& study) {
        return std::make_shared<StudyPlot>(FinishedStudy(scenario, study).job->result().plot);
    }

    static Study sectionAt(double energy) {
        return {
            .what =
                SectionStudy{.channel = "theta1", .columns = {"theta2", "p2"}, .energy = energy, .orbits = 6},
            .duration = 60,
            .values = scenarioOf("double-pendulum").run.values};
    }

private slots:
    void inOneColumnNothingOverlapsOrIsClipped_data() {
        QTest::addColumn<QString>("id");
        for (const System* system : allSystems()) {
            QTest::newRow(std::string(system->id).c_str()) << QString::fromUtf8(system->id);
        }
    }

    void inOneColumnNothingOverlapsOrIsClipped() {
        QFETCH(const QString, id);
        const PictureStyle style = styleFor("8.5x6cm");
        const Scenario scenario = scenarioOf(id);
        Replay replay(scenario);
        const Recording& recording = replay.goTo(6);
        QStringList blemishes;
        const auto check = [&](const std::string& name, const std::unique_ptr<Figure>& figure) {
            if (const QString blemish = blemishOf(*figure, recording, style); !blemish.isEmpty()) {
                blemishes << QString::fromStdString(name) + ": " + blemish;
            }
        };
        check("scene", makeSceneFigure(style.appearance));
        check("symbols",
              makeSceneFigure(style.appearance, {.hidden = {FigureExtra::Trail}, .symbols = true}));
        for (const ChartSpec& chart : recording.main().description.charts) {
            check(chart.id, makeChartFigure(chart, style.appearance));
        }
        for (ReadyStudy ready : readyStudies(*scenario.run.system, scenario.run.values)) {
            // Coarse and short, which also brings out their warnings.
            if (auto* sweep = std::get_if<SweepStudy>(&ready.study.what)) {
                std::ranges::for_each(sweep->vary,
                                      [](Variation& each) { each.count = std::min(each.count, 3); });
                sweep->starts = sweep->starts ? std::optional(2.0) : std::nullopt;
            } else if (auto* continuation = std::get_if<ContinuationStudy>(&ready.study.what)) {
                continuation->orbits = continuation->diagram = false;
            }
            ready.study.duration = std::min(ready.study.duration, 40.0);
            ready.study.transient = std::min(ready.study.transient, 5.0);
            if (FinishedStudy::refusal(scenario, ready.study).isEmpty()) {
                check(ready.title,
                      makeStudyFigure(ready.study, plotOf(scenario, ready.study), style.appearance));
            }
        }
        QVERIFY2(blemishes.isEmpty(), qPrintable(blemishes.join('\n')));
    }

    void longWordsWrapUntilThereIsNoRoom() {
        const PictureStyle style = styleFor("8.5x6cm");
        Replay replay(scenarioOf("lorenz"));
        const std::string words = "The height of the fluid above the plate, measured from its edge ";
        ChartSpec chart{
            .series = againstTime({"z"}),
            .figure = {.title = words, .axes = {AxisSpec{words}, AxisSpec{words}}, .caption = true}};
        QCOMPARE(blemishOf(*makeChartFigure(chart, style.appearance), replay.goTo(5), style), "");
        const PictureStyle tiny = styleFor("3x2cm");
        const auto figure = makeChartFigure(chart, tiny.appearance);
        recorded(*figure, replay.recording(), tiny);
        VERIFY_CONTAINS(messageOf<InputError>([&] { checkRoom(*figure); }), "no room for");
    }

    void printHasNoColourAndTellsCurvesApartByTheirDashes() {
        const PictureStyle style = styleFor("8.5x6cm", PageTheme::Print);
        Scenario scenario = scenarioOf("double-pendulum");
        scenario.view.paper = Rgb{20, 30, 90};
        scenario.view.trail.colours = Gradient{{255, 0, 0}, {0, 255, 0}};
        Replay replay(scenario);
        const Recording& recording = replay.goTo(3);
        const auto chart =
            makeChartFigure({.series = againstTime({"x1", "y1", "x2", "y2"})}, style.appearance);
        QCOMPARE(recorded(*chart, recording, style)->dashes.size(), 4U);

        const Study map{.what = SweepStudy{.vary = {{"theta1", 0, 3, 6}, {"theta2", 0, 3, 6}},
                                           .measure = {MeasureKind::FlipTime}}};
        const auto scene = makeSceneFigure(style.appearance),
                   flips = makeStudyFigure(map, plotOf(scenario, map), style.appearance);
        for (Figure* figure : {chart.get(), scene.get(), flips.get()}) {
            const QImage image = style.size.image(*figure, recording);
            QVERIFY(image.allGray() && image.pixelColor(0, 0) == Qt::white);
        }
    }

    void aTheoryCurveLiesWhereItsFormulaSaysAndBreaksAtAPole() {
        const PictureStyle style = styleFor("12x8cm");
        Replay replay(scenarioOf("lorenz", {"sigma=4"}));
        const auto figure = makeChartFigure(
            {.series = againstTime({"z"}),
             .figure = {.axes = {AxisSpec{.range = Range{0, 2}}, AxisSpec{.range = Range{-50, 50}}},
                        .theory = {{TheoryKind::Curve, "sigma/(t - 1.0001)"}}}},
            style.appearance);
        recorded(*figure, replay.goTo(2), style);
        const FigureLayout& layout = figure->layout();
        const auto curve =
            std::ranges::find_if(layout.parts, [](const FigurePart& part) { return !part.strands.empty(); });
        QCOMPARE(curve->strands.size(), 2U);
        const Mapping& mapping = layout.plots.at(0).mapping;
        QVERIFY(layout.partAt(mapping.pointOf({0.5001, -8})) == &*curve &&
                layout.partAt(mapping.pointOf({1.2001, 20})) == &*curve);
        QVERIFY(!layout.partAt(mapping.pointOf({1.0001, 0})));
    }

    void aStraightGuideBendsOnALogScale() {
        const StudyPlot plot{.x = {"x", {}, {1, 100}},
                             .y = {"y", {}, {1, 100}},
                             .traces = {{"", {{1, 1}, {100, 100}}, true, TraceStyle::Guide}}};
        const PanelContents contents =
            panelContentsOf(plot, {}, {.axes = {AxisSpec(), AxisSpec{.logarithmic = true}}});
        const std::span points = contents.panels.at(0).traces.at(0).points;
        QVERIFY(points.size() > 100);
        VERIFY_NEAR(points[50].y, points[50].x, 1e-12);
    }

    void panelsOfOtherHeightsKeepTheirOwnNumbers() {
        const auto histogram = [](double peak) {
            return StudyPlot{.x = {"x", {}, {0, 1}},
                             .y = {"Count", {}, {0, peak}},
                             .traces = {{"", {{0, peak}, {1, 0}}, true, TraceStyle::Bars}}};
        };
        const PictureStyle style = styleFor("two-columns");
        const auto figure =
            makeStudyFigure({.what = LyapunovStudy()},
                            std::make_shared<StudyPlot>(StudyPlot{.panels = {histogram(4), histogram(900)}}),
                            style.appearance);
        const auto ink = recorded(*figure, Recording(scenarioOf("lorenz")), style);
        QVERIFY(ink->says("3") && ink->says("600"));
    }

    void eachValueOfAFamilyHasItsCurveOfTheory() {
        const PictureStyle style = styleFor("two-columns");
        const Scenario scenario = scenarioOf("lorenz");
        Study study{.what = SweepStudy{.vary = {{"rho", 2, 12, 3}},
                                       .measure = {MeasureKind::Final, "z"},
                                       .moreMeasures = {{MeasureKind::Final, "x"}}},
                    .values = scenario.run.values,
                    .figure = {.theory = {{TheoryKind::Curve, "sigma"}}}};
        study.each = {"sigma", {4, 6}};
        const auto figure = makeStudyFigure(study, plotOf(scenario, study), style.appearance);
        recorded(*figure, Recording(scenario), style);
        for (const double sigma : {4, 6}) {
            QVERIFY(figure->layout().partAt(figure->layout().plots.at(0).mapping.pointOf({7, sigma})));
        }
    }

    void aChartInSpaceIsCutOffAtItsRanges() {
        const Axis unit{{}, {0, 1}};
        const Mapping mapping{{0, 0, 900, 900},   {},  {}, {QPointF(10, 0), QPointF(), QPointF(0, 10)},
                              {unit, unit, unit}, true};
        QCOMPARE(mapping.line({0, 0.5, 0}, {1, 0.5, 4}), QLineF(0, 0, 2.5, 10));
        QVERIFY(mapping.shows(mapping({0.5, 0.5, 0.5})) && !mapping.shows(mapping({0.5, 2, 0.5})));
    }

    void inPrintArrowsAreNamedAndIdleForcesAreNot() {
        const PictureStyle style = styleFor("8.5x6cm", PageTheme::Print);
        Replay replay(scenarioOf("ball/tennis"));
        const auto figure = makeSceneFigure(style.appearance, {.symbols = true});
        QCOMPARE(blemishOf(*figure, replay.goTo(0.5), style), "");
        const auto ink = recorded(*figure, replay.recording(), style);
        QVERIFY(ink->says("Gravity") && ink->says("Net force") && !ink->says("Magnet"));
    }

    void whatIsAskedForAndCannotBeSeenIsSaid() {
        const PictureStyle style = styleFor("12x8cm");
        Replay replay(scenarioOf("lorenz"));
        const auto figure =
            makeChartFigure({.series = againstTime({"z"}),
                             .figure = {.axes = {AxisSpec(), AxisSpec{.range = Range{100, 200}}},
                                        .theory = {{TheoryKind::HorizontalLine, "5"},
                                                   {TheoryKind::Curve, "gone*t"},
                                                   {TheoryKind::Curve, "sqrt(-1 - t)"}}}},
                            style.appearance);
        const auto ink = recorded(*figure, replay.goTo(2), style);
        QVERIFY(ink->says("outside the chosen range") && ink->says("\"gone*t\" is not drawn"));
        QCOMPARE(figure->layout().remarks.size(), 3U);
        VERIFY_CONTAINS(QString::fromStdString(figure->layout().remarks.back()), "has no value");
    }

    void aCaveatIsPrintedWhateverIsHidden() {
        const PictureStyle style = styleFor("8.5x6cm");
        const auto plot =
            std::make_shared<StudyPlot>(StudyPlot{.x = {"x", {}, {0, 1}},
                                                  .y = {"y", {}, {0, 1}},
                                                  .traces = {{"", {{0.5, 0.5}}}},
                                                  .findings = {{"one point"}, {"Turns removed", {}, true}},
                                                  .caveats = {"It has not settled."}});
        Study study{.what = LyapunovStudy(),
                    .values = scenarioOf("lorenz").run.values,
                    .figure = {.title = "", .legend = LegendPlace::None, .hidden = {FigureExtra::Findings}}};
        const Recording recording(scenarioOf("lorenz"));
        const auto bare = recorded(*makeStudyFigure(study, plot, style.appearance), recording, style);
        QVERIFY(bare->says("It has not settled.") && !bare->says("one point") && !bare->says("ρ = 28"));
        QVERIFY(bare->says("Turns removed"));
        study.figure.caption = true;
        const auto captioned = recorded(*makeStudyFigure(study, plot, style.appearance), recording, style);
        QVERIFY(captioned->says("It has not settled.") && captioned->says("one point") &&
                captioned->says("ρ = 28"));
    }

    void fourSectionsShareTheirAxes() {
        const PictureStyle style = styleFor("8.5x9cm");
        const Scenario scenario = scenarioOf("double-pendulum");
        Sheet sheet;
        SheetPlotList plots;
        for (const double energy : {8, 10, 12, 15}) {
            sheet.panels.emplace_back(sectionAt(energy));
            plots.push_back(plotOf(scenario, sectionAt(energy)));
        }
        SheetFigure figure(sheet, plots, style.appearance);
        QCOMPARE(blemishOf(figure, Recording(scenario), style), "");
        const auto areaOf = [&](std::size_t panel) { return figure.layout().plots.at(panel).mapping.area; };
        for (std::size_t i = 1; i < 4; ++i) {
            const Axes &first = figure.layout().plots[0].mapping.axes,
                       &other = figure.layout().plots[i].mapping.axes;
            QVERIFY(first[0].range == other[0].range && first[1].range == other[1].range);
            QCOMPARE(other[0].lettering, i < 2 ? Lettering::None : Lettering::Full);
            QCOMPARE(other[1].lettering, i % 2 == 1 ? Lettering::None : Lettering::Full);
            VERIFY_NEAR(areaOf(i).width(), areaOf(0).width(), 1);
            VERIFY_NEAR(areaOf(i).height(), areaOf(0).height(), 1);
            VERIFY_NEAR(areaOf(i).left(), areaOf(i % 2).left(), 0.5);
        }
        QVERIFY(recorded(figure, Recording(scenario), style)->says("(d) E = 15 J"));
    }

    void axesThatDoNotAgreeKeepTheirOwn() {
        const PictureStyle style = styleFor("8.5x9cm");
        Replay replay(scenarioOf("lorenz"));
        const ChartSpec whole{.series = againstTime({"z"})},
            part{.series = whole.series, .figure = {.axes = {AxisSpec{.range = Range{2, 6}}}}};
        SheetFigure figure({.panels = {whole, part}, .columns = 1}, {}, style.appearance);
        recorded(figure, replay.goTo(8), style);
        const std::vector<PaintedPlot>& plots = figure.layout().plots;
        QVERIFY((plots.at(0).mapping.axes[0].range == Range{0, 8} &&
                 plots.at(1).mapping.axes[0].range == Range{2, 6}));
        QCOMPARE(plots[0].mapping.axes[0].lettering, Lettering::Full);
    }

    void ticksCanBeMultiplesOfPi() {
        QStringList labels;
        for (const Tick& tick : ticksFor({-0.4, 1.2}, 5, TickStyle::MultiplesOfPi).marks) {
            labels << tick.label;
        }
        QCOMPARE(labels, QString("−π/8 0 π/8 π/4 3π/8").split(' '));
    }
};

CHAOSLAB_SUITE(PaperFigureTest)

} // namespace chaoslab::test

#include "paper_figure_test.moc"
