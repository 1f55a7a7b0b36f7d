#include "core/systems/registry.hpp"
#include "tests/support/suite.hpp"
#include "ui/export/still_image.hpp"
#include "ui/lab/lab.hpp"
#include "ui/plot/palette.hpp"
#include "ui/plot/point_labels.hpp"
#include "ui/studies/study_view.hpp"

#include <QApplication>
#include <QWheelEvent>

namespace chaoslab::test {

using namespace ui;

namespace {

/// A plot made by hand, on the screen.
struct ShownPlot {
    explicit ShownPlot(StudyPlot plot, QSize size = {900, 600}) {
        view.resize(size);
        view.setPlot(std::move(plot));
        repaint();
    }

    void repaint() { image = view.grab().toImage(); }

    [[nodiscard]] const Mapping& mapping(std::size_t panel = 0) const {
        return view.figure().mapping(panel).value();
    }
    [[nodiscard]] QColor at(Point values, std::size_t panel = 0) const {
        const QPointF point = mapping(panel).pointOf(values);
        return image.pixelColor(int(point.x()), int(point.y()));
    }
    [[nodiscard]] StudyPick pick(Point values, std::size_t panel = 0) const {
        return view.pickAt(mapping(panel).pointOf(values)).value();
    }
    [[nodiscard]] QByteArray svg() const {
        const auto figure = view.exportedFigure({});
        return StillImage(*figure, lab.recording(), FigureSize::of(view.size(), view.size()),
                          FigureFormat::Svg, "")
            .encoded(lab.scenario());
    }

    Lab lab{{.scenario = Scenario::of(systemNamed("lorenz"))}};
    StudyView view{lab};
    QImage image;
};

StudyPlot plotOf(std::vector<StudyTrace> traces, const char* upright = "y", Range range = {0, 10}) {
    return {.x = {"x", Unit::None, {0, 10}}, .y = {upright, Unit::None, range}, .traces = std::move(traces)};
}

StudyPlot regimeMap(std::vector<double> cells) {
    StudyPlot plot = plotOf({});
    plot.map = {2, 2, {0, 10}, {0, 10}, std::move(cells), {"Regime"}};
    plot.map->colour.categories = {{"", "steady", 0}, {"", "<b>periodic", 5}, {"", "chaotic", 2}};
    return plot;
}

/// As Machado, Oliveira and Fernandes (2009) simulate the lack of one kind of cone, then in Ottosson's Oklab.
Point seenThrough(const std::array<Point, 3>& cones, const QColor& colour) {
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const auto times = [](const std::array<Point, 3>& rows, Point p) {
        const auto dot = [p](Point row) { return row.x * p.x + row.y * p.y + row.z * p.z; };
        return Point{dot(rows[0]), dot(rows[1]), dot(rows[2])};
    };
    const Point rgb = times(cones, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())});
    const Point lms =
        times({{{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}}},
              {std::clamp(rgb.x, 0.0, 1.0), std::clamp(rgb.y, 0.0, 1.0), std::clamp(rgb.z, 0.0, 1.0)});
    return times({{{0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}},
                 {std::cbrt(lms.x), std::cbrt(lms.y), std::cbrt(lms.z)});
}

class StudyFigureTest : public QObject {
    Q_OBJECT

private slots:
    void theColourBlindCanTellSixteenColoursApart() {
        const std::array<std::array<Point, 3>, 4> eyes{{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
            {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
            {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}},
        }};
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast()}) {
            QList<QColor> colours{theme.panel, theme[Ink::Faint]};
            for (std::size_t place = 0; place < 16; ++place) {
                const QColor colour = traceColour(place, theme);
                for (const QColor& other : colours) {
                    for (const auto& eye : eyes) { // 0.02 can just be noticed
                        QVERIFY2((seenThrough(eye, colour) - seenThrough(eye, other)).length() > 0.06,
                                 qPrintable(colour.name() + other.name()));
                    }
                }
                colours.append(colour);
            }
        }
    }

    void aMapNamesOnlyTheCategoriesThatOccur() {
        const ShownPlot shown(regimeMap({0, 1, 1, 0}));
        QCOMPARE(shown.at({8, 2}), traceColour(5, Theme::light()));
        QCOMPARE(shown.view.readout(shown.pick({8, 2})).back().label, "<b>periodic");
        const QByteArray svg = shown.svg();
        QVERIFY(svg.contains(">steady<") && svg.contains("&lt;b&gt;periodic") && !svg.contains("chaotic"));
    }

    void anAxisOfCategoriesHasARowForEachThatOccurs() {
        StudyPlot plot = plotOf({{"", {{1, 2}, {5, 1}}}}, "Regime", {-0.5, 2.5});
        plot.y.categories = regimeMap({}).map->colour.categories;
        const ShownPlot shown(plot);
        QVERIFY(shown.svg().contains("&lt;b&gt;periodic") && !shown.svg().contains("steady"));
        QCOMPARE(shown.view.readout(shown.pick({1, 1}))[1].label, "chaotic");
    }

    void cellsOnALogAxisAreEvenInTheLogarithm() {
        StudyPlot plot = plotOf({});
        plot.x = {"x", Unit::None, {1, 100}, true};
        plot.map = {3, 1, {1, 100}, {5, 5}, {0, 0.5, 1}, {"z", Unit::None, {0, 1}}};
        plot.pending = {{-5, 2}};
        const ShownPlot shown(plot);
        VERIFY_NEAR(shown.pick({3.3, 5}).point.x, 10, 1e-12); // the border is at √10
        QCOMPARE(shown.pick({3, 5}).point.x, 1);
        QCOMPARE(shown.at({33, 5}).name(), "#fde725");
        QCOMPARE(shown.at({2.2, 5}).name(), "#440154");
        QVERIFY(shown.at({1.8, 5}).name() != "#440154");
    }

    void panelsOfOneQuantityShareTheirRangesAndTheirKey() {
        StudyPlot plot{.panels = {regimeMap({0, 0, 0, 0}), regimeMap({0, 2, 0, 0})}};
        plot.panels[1].y.range = {0, 20};
        const ShownPlot shown(plot);
        QCOMPARE(shown.mapping(0).axes[1].range, (Range{0, 20}));
        QVERIFY(shown.svg().count(">steady<") == 1 && shown.svg().count(">chaotic<") == 1);
        const StudyPick pick = shown.pick({8, 2}, 1);
        QVERIFY(pick.panel == 1 && pick.cell == 2.0);
    }

    void differentQuantitiesAreStackedAndZoomOnlyAcross() {
        const StudyTrace line{"", {{0, 0}, {10, 1}}, true};
        ShownPlot shown(
            {.panels = {plotOf({line}, "a"), plotOf({line}, "b", {0, 1e5}), plotOf({line}, "c")}});
        const QRectF top = shown.mapping(0).area, middle = shown.mapping(1).area;
        QVERIFY(top.left() == middle.left() && top.right() == middle.right() && top.bottom() < middle.top());
        QWheelEvent turn(middle.center(), middle.center(), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&shown.view, &turn);
        shown.repaint();
        VERIFY_NEAR(shown.mapping(2).axes[0].range.low, 1, 1e-9);
        QCOMPARE(shown.mapping(1).axes[1].range, (Range{0, 1e5}));
        QCOMPARE(shown.mapping(2).axes[1].range, (Range{0, 10}));
    }

    void panelsThatDoNotFitAreCounted() {
        const StudyPlot plot{.panels = std::vector(16, regimeMap({0, 1, 2, 0}))};
        const ShownPlot roomy(plot), cramped(plot, {360, 240});
        QVERIFY(roomy.mapping(15).area.width() > 90 && !roomy.svg().contains("panels fit"));
        QVERIFY(!cramped.view.figure().mapping(15) && cramped.svg().contains("of 16 panels fit"));
    }

    void uncertaintiesAreBarsForFewPointsAndABandForMany() {
        for (const int count : {5, 500}) {
            StudyTrace trace{.joined = true};
            for (int i = 0; i <= count; ++i) {
                trace.points.push_back({10.0 * i / count, 4});
                trace.uncertainties.push_back(5);
            }
            StudyPlot plot = plotOf({}, "y", {0.1, 100});
            plot.y.logarithmic = true;
            const ShownPlot bare(plot);
            plot.traces = {trace};
            const ShownPlot shown(plot);
            const auto inked = [&](Point values) { return shown.at(values) != bare.at(values); };
            QVERIFY(inked({4, 8}) && inked({4, 0.12}) && !inked({4, 11}));
            QCOMPARE(inked({5, 8}), count > 5);
            VERIFY_CONTAINS(shown.view.readout(shown.pick({4, 4}))[1].label, "4 ± 5");
        }
    }

    void aGuideIsNamedAndNeverPicked() {
        const ShownPlot shown(
            plotOf({{"theory", {{0, 9}, {5, 5}}, true, TraceStyle::Guide}, {"", {{5, 1}}, true}}));
        QVERIFY(shown.pick({5, 5}).trace == 1U);
        QVERIFY(shown.svg().contains(">theory<"));
    }

    void aBarSpansFromItsPointToTheNext() {
        const ShownPlot shown(plotOf({{"", {{1, 3}, {5, 7}, {9, 7}}, false, TraceStyle::Bars}}));
        QVERIFY(shown.at({4.5, 2.5}) != Qt::white && shown.at({8.5, 6.5}) != Qt::white);
        QVERIFY(shown.at({4.5, 3.5}) == Qt::white && shown.at({9.5, 6.5}) == Qt::white);
        QCOMPARE(shown.view.readout(shown.pick({4.9, 7}))[0].label, "x = 1 … 5");
    }

    void arrowheadsOfCoincidingCurvesAreBothSeen() {
        StudyTrace up{.joined = true, .style = TraceStyle::Arrows};
        for (int i = 0; i <= 100; ++i) {
            up.points.push_back({i / 10.0, 5});
        }
        StudyTrace down = up;
        std::ranges::reverse(down.points);
        const ShownPlot shown(plotOf({up, down}));
        for (const std::size_t trace : {0, 1}) {
            // A head is widest at its tail.
            const auto middleAt = [&](int above) {
                const int y = int(shown.mapping().pointOf({0, 5}).y()) - above;
                Range inked;
                for (int x = 0; x < shown.image.width() && !(x > inked.high + 1 && !inked.empty()); ++x) {
                    inked.include(
                        shown.image.pixelColor(x, y) == traceColour(trace, Theme::light()) ? x : missing);
                }
                return inked.middle();
            };
            QVERIFY(trace == 0 ? middleAt(3) < middleAt(2) : middleAt(3) > middleAt(2));
        }
    }

    void labelsKeepApartAndWithinThePlot() {
        QImage image(300, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        const Appearance appearance;
        const Axis axis{{}, {0, 1}};
        const Mapping mapping = Mapping::flat(image.rect(), {axis, axis});
        std::vector<StudyLabel> labels{{{1, 1}, "corner"}, {{2, 0.5}, "outside"}};
        for (int i = 0; i < 30; ++i) {
            labels.push_back({{0.3 + 0.01 * i, 0.5}, "0.1" + std::to_string(10 + i) + " Hz"});
        }
        const std::vector<QRectF> boxes =
            paintPointLabels(PlotCanvas(painter, image.size(), Medium::Raster, appearance), mapping, labels);
        QVERIFY(boxes.size() > 2 && boxes.front().right() > 280);
        for (const QRectF& box : boxes) {
            QVERIFY(mapping.area.contains(box));
            QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return box.intersects(other); }),
                     1);
        }
    }

    void aLegendNamesSixteenCurves() {
        StudyPlot plot = plotOf({});
        for (int i = 1; i <= 18; ++i) {
            plot.traces.push_back({"curve " + std::to_string(i), {{1, 1}}, true});
        }
        const QByteArray svg = ShownPlot(plot).svg();
        QVERIFY(svg.count(">curve ") == 16 && svg.contains(">+2<"));
    }
};

CHAOSLAB_SUITE(StudyFigureTest)

} // namespace
} // namespace chaoslab::test

#include "study_figure_test.moc"
