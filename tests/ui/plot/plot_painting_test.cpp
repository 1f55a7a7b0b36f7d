#include "tests/support/suite.hpp"
#include "ui/plot/colour_map.hpp"
#include "ui/plot/density_image.hpp"
#include "ui/plot/flat_axes.hpp"
#include "ui/plot/traces.hpp"

namespace chaoslab::test {

using namespace ui;

namespace {

Axes axesOver(Range x, Range y) {
    Axes axes;
    axes[0].range = x;
    axes[1].range = y;
    return axes;
}

/// White, 400 × 300 pixels, with one unit of each axis to 100 of them.
struct PlotPaper {
    PlotPaper() {
        image.fill(Qt::white);
        painter.setRenderHint(QPainter::Antialiasing);
    }

    [[nodiscard]] QColor at(Point values) const {
        return image.pixelColor(mapping.pointOf(values).toPoint());
    }

    Appearance appearance;
    QImage image{400, 300, QImage::Format_RGB32};
    QPainter painter{&image};
    PlotCanvas canvas{painter, image.size(), Medium::Raster, appearance};
    Mapping mapping = Mapping::flat(image.rect(), axesOver({0, 4}, {0, 3}));
};

class PlotPaintingTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreCutAtTheEdge() {
        const Mapping mapping = Mapping::flat({10, 20, 100, 50}, axesOver({0, 10}, {0, 5}));
        QCOMPARE(mapping.line({-5, 0}, {15, 4}).value(), QLineF(10, 60, 110, 40));
        QCOMPARE(mapping.line({5, 1}, {5, 1e6}).value(), QLineF(60, 60, 60, 20));
        QVERIFY(!mapping.line({-1, 4.5}, {1, 6.5}));
        QVERIFY(!mapping.line({1, 1}, {missing, 1}));
    }

    void valuesReachTheCanvasThroughTheirScales() {
        Axes axes = axesOver({0, 360}, {-2, 2});
        axes[0].factor = 180 / pi;
        axes[1].logarithmic = true;
        const Mapping mapping = Mapping::flat({0, 0, 200, 100}, axes);
        VERIFY_NEAR(QLineF(mapping.pointOf({pi / 2, 10}), {50, 25}).length(), 0, 1e-12);
        VERIFY_NEAR((mapping.valuesAt({100, 75}) - Point{pi, 0.1}).length(), 0, 1e-12);
    }

    void flatAxesTakeTheShapeAskedFor() {
        using enum FlatAxes::Layout;
        PlotPaper paper;
        const auto laidOut = [&](FlatAxes::Layout layout, QRectF room = {0, 0, 400, 300}) {
            return FlatAxes().paint(paper.canvas, room, axesOver({0, 1}, {0, 2}), layout);
        };
        QCOMPARE(laidOut(Filling).value().axes[0].range, (Range{0, 1}));
        const Mapping equal = laidOut(EqualScales).value();
        VERIFY_NEAR(equal.perUnit[0].x(), -equal.perUnit[1].y(), 1e-9);
        VERIFY_NEAR(equal.axes[1].range.length(), 2, 1e-12);
        QVERIFY(!laidOut(Filling, {0, 0, 60, 40}));
    }

    void aTraceKeepsItsGapsItsLonePointsAndItsPeaks() {
        std::vector<Point> points{{0.2, 1}, {0.8, 1}, {1, missing}, {1.5, 1}, {1.8, missing}};
        for (int i = 0; i < 100'000; ++i) {
            points.push_back({2 + i * 1e-5, i == 50'000 ? 2.5 : 1});
        }
        PlotPaper paper;
        paintTraces(paper.canvas, paper.mapping, std::array{Trace{points, Qt::red, true}});
        for (const Point inked : {Point{0.5, 1}, {1.5, 1}, {2.2, 1}, {2.5, 2.4}, {2.9, 1}}) {
            QVERIFY(paper.at(inked) != Qt::white);
        }
        for (const Point blank : {Point{1.1, 1}, {1.8, 1}, {2.4, 2.4}}) {
            QCOMPARE(paper.at(blank), Qt::white);
        }
    }

    void aMapColoursEachCellByItsValue() {
        const std::array cells{0.0, 7.0, missing, 1.0};
        const ColourMap map{{{1, 3}, 2}, {{1, 2}, 2}, cells, {{}, {0, 1}}};
        PlotPaper paper;
        map.paint(paper.canvas, paper.mapping);
        // The two ends of viridis, as published.
        QCOMPARE(paper.at({0.1, 1.4}).name(), "#440154");
        QCOMPARE(paper.at({2.1, 0.6}).name(), "#fde725");
        QCOMPARE(paper.at({1.9, 1.6}), Theme::light()[Ink::Faint]);
        QCOMPARE(paper.at({1, 2.6}), Qt::white);
    }

    void aMapWithAnEmptyRangeHasItsCells() { QCOMPARE((CellAxis{{1, 1}, 5}.cellHolding(1)), 0); }

    void inkIsInProportionToLength() {
        const auto inkOf = [](int pieces) {
            DensityImage density;
            density.reset({60, 60});
            const QLineF whole(10, 10, 40, 50);
            for (int i = 0; i < pieces; ++i) {
                density.line({whole.pointAt(double(i) / pieces), whole.pointAt(double(i + 1) / pieces)}, 2,
                             std::fmod(float(i) * 0.618F, 1.0F), DensityImage::Deposit::Add);
            }
            const QImage& image = density.shaded(Qt::black, false);
            double ink = 0;
            for (int i = 0; i < 3600; ++i) {
                ink += image.pixelColor(i % 60, i / 60).alphaF();
            }
            return ink;
        };
        for (const int pieces : {1, 37, 100'000}) {
            VERIFY_NEAR(inkOf(pieces), 50 * 2, 3);
        }
    }
};

CHAOSLAB_SUITE(PlotPaintingTest)

} // namespace
} // namespace chaoslab::test

#include "plot_painting_test.moc"
