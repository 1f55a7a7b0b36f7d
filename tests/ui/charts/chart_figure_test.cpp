#include "core/playback/replay.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "ui/charts/chart.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/drawing/chart_ranges.hpp"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QXmlStreamReader>

#include <numeric>
#include <random>

namespace chaoslab::test {

using namespace ui;

namespace {

constexpr QSize chartTestSize(360, 280);

Chart chartOf(const ChartSpec& spec, PlotZoom zoom = {}) {
    return {spec, {}, Chart::Heading::Full, zoom};
}

const ChartSpec& readyMade(const Replay& replay, std::string_view id) {
    return replay.recording().main().description.chart(id);
}

QImage chartImage(Figure& chart, const Recording& recording, Medium medium = Medium::Raster,
                  double ratio = 1) {
    QImage image(chartTestSize * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    chart.paint(painter, chartTestSize, recording, medium);
    return image;
}

QString chartSvg(Figure& chart, const Recording& recording) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(chartTestSize);
    generator.setResolution(96);
    QPainter painter(&generator);
    chart.paint(painter, chartTestSize, recording, Medium::Vector);
    painter.end();
    return QString::fromUtf8(buffer.data());
}

struct ChartSvgContent {
    QStringList texts;
    std::vector<QPolygonF> lines; ///< those of one colour
    bool wellFormed = false;      ///< and every number finite
};

ChartSvgContent readChartSvg(const QString& svg, const QColor& colour = Theme::light()[Ink::Second]) {
    ChartSvgContent content;
    QXmlStreamReader reader(svg);
    QString stroke;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (reader.name() == u"g") {
            stroke = reader.attributes().value("stroke").toString();
        } else if (reader.name() == u"text") {
            content.texts << reader.readElementText();
        } else if (reader.name() == u"polyline" && stroke == colour.name()) {
            QPolygonF& line = content.lines.emplace_back();
            for (const QString& pair :
                 reader.attributes().value("points").toString().split(' ', Qt::SkipEmptyParts)) {
                line << QPointF(pair.section(',', 0, 0).toDouble(), pair.section(',', 1).toDouble());
            }
        }
    }
    static const QRegularExpression notANumber(R"(\b(nan|inf)\b)", QRegularExpression::CaseInsensitiveOption);
    content.wellFormed = !reader.hasError() && !svg.contains(notANumber);
    return content;
}

/// Whether a pixel is tinted, and not merely paper, grid or text.
bool isTinted(const QImage& image, QPointF at) {
    return image.pixelColor((at * image.devicePixelRatio()).toPoint()).hsvSaturation() > 40;
}

class ChartFigureTest : public QObject {
    Q_OBJECT

private slots:
    void everyReadyMadeChartExportsAsVectors() {
        for (const System* system : allSystems()) {
            Replay replay(Scenario::of(*system));
            for (const double time : {0.0, 12.0}) {
                for (const ChartSpec& spec : replay.goTo(time).main().description.charts) {
                    const QString svg = chartSvg(*makeChartFigure(spec, {}), replay.recording());
                    const ChartSvgContent content = readChartSvg(svg);
                    QVERIFY2(content.wellFormed && !svg.contains("<image"), spec.id.c_str());
                    QVERIFY(content.texts.contains(QString::fromStdString(spec.title)));
                    QVERIFY(!content.texts.filter(time == 0 ? "t = 0.00" : "t = 12.00").isEmpty());
                }
            }
        }
    }

    void oddChartsAtOddSizesAndZoomsStayFinite() {
        Replay replay(scenarioOf("double-pendulum", {"copies=3"}));
        const Recording& recording = replay.goTo(7);
        const std::array ids{"t", "theta2", "omega1", "heat", "energy", "energy_error", "separation"};
        const std::array<std::optional<Range>, 6> zooms{
            {{}, {}, Range{3, 3 + 1e-12}, Range{-1e300, 1e300}, Range{0, 1e-290}, Range{-9, -8}}};
        std::mt19937 random(3);
        const auto anyOf = [&](const auto& choices) { return choices[random() % choices.size()]; };
        const std::array flags{false, true};
        for (int trial = 0; trial < 200; ++trial) {
            const ChartSpec spec{.series = {{anyOf(ids), anyOf(ids), trial % 3 == 0 ? anyOf(ids) : ""}},
                                 .stroke = anyOf(std::array{Stroke::Lines, Stroke::Dots}),
                                 .equalAspect = anyOf(flags),
                                 .logarithmic = anyOf(flags),
                                 .wrapAngles = anyOf(flags),
                                 .span = anyOf(std::array{1e-6, 2.0, 1e9, infinity}),
                                 .camera = {anyOf(std::array{0.0, 2.0, -pi / 2}),
                                            anyOf(std::array{0.0, pi / 2, -1.0}),
                                            anyOf(std::array{0.2, 1.0, 50.0})}};
            Chart chart = chartOf(spec, {anyOf(zooms), spec.logarithmic ? std::nullopt : anyOf(zooms)});
            QVERIFY2(readChartSvg(chartSvg(chart, recording)).wellFormed, QByteArray::number(trial));
            QImage image(anyOf(std::array{1, 90, 300}), anyOf(std::array{1, 90, 200}), QImage::Format_RGB32);
            QPainter painter(&image);
            chart.paint(painter, image.size(), recording, Medium::Raster);
        }
    }

    void axesSeldomChange() {
        Replay replay(scenarioOf("double-pendulum"));
        Range last;
        int changes = 0;
        for (int frame = 30; frame < 3600; ++frame) {
            const double now = frame / 60.0;
            const ChartContent content(readyMade(replay, "phase"), replay.goTo(now), {});
            const Range range = followingRange(content, 1, infinity, now);
            changes += std::exchange(last, range) != range ? 1 : 0;
            VERIFY_NEAR(content.curves[0].present().y, range.middle(), 0.535 * range.length());
        }
        QVERIFY2(changes <= 10, QByteArray::number(changes));
    }

    void theCurveLiesWhereTheClosedFormSays() {
        // The slow mode of two equal arms: θ₂ = √2 θ₁, at ω² = (2 − √2) g / l.
        Replay replay(scenarioOf("double-pendulum", {"theta1=0.001", "theta2=0.001414213562", "g=9.8"}));
        Chart chart = chartOf(readyMade(replay, "angles"));
        const ChartSvgContent content = readChartSvg(chartSvg(chart, replay.goTo(9)));
        QVERIFY(content.lines.size() == 1 && content.lines[0].size() > 30);
        for (const QPointF at : content.lines[0]) {
            const double time = chart.mapping()->placeAt(at).x;
            const double angle =
                toDegrees(0.001414213562) * std::cos(std::sqrt((2 - std::sqrt(2)) * 9.8) * time);
            VERIFY_NEAR(at.y(), (*chart.mapping())({time, angle}).y(), 0.1);
        }
    }

    void tickLabelsStandAtTheirValues() {
        Replay replay(scenarioOf("double-pendulum"));
        for (const double ratio : {1.0, 1.5, 2.0}) {
            Chart chart = chartOf(readyMade(replay, "angles"));
            const QImage image = chartImage(chart, replay.goTo(33.3), Medium::Raster, ratio);
            const QRectF area = chart.mapping()->area;
            const auto isRuledAt = [&](double time) {
                const QPoint at =
                    (QPointF((*chart.mapping())({time}).x(), area.bottom() - 3) * ratio).toPoint();
                return std::ranges::any_of(std::array{-1, 0, 1}, [&](int aside) {
                    return image.pixelColor(at + QPoint(aside, 0)) != Theme::light().panel;
                });
            };
            for (const double time : {24, 26, 28, 30, 32}) {
                QVERIFY(isRuledAt(time) && !isRuledAt(time + 0.3));
            }
        }
    }

    void axesCarryNameAndUnit() {
        Replay replay(scenarioOf("double-pendulum"));
        // A bar stands between texts; SVG also splits one where Greek turns to Latin.
        const auto textsOf = [&](const ChartSpec& spec, AngleUnit angles) {
            return readChartSvg(chartSvg(*makeChartFigure(spec, {.angles = angles}), replay.goTo(30)))
                .texts.join('|');
        };
        const QString degrees = textsOf(readyMade(replay, "phase"), AngleUnit::Degrees);
        VERIFY_CONTAINS(QString(degrees).remove('|'), "θ₂ (°)ω₂ (°/s)");
        QVERIFY(degrees.contains("|−90|"));
        const QString radians = textsOf(readyMade(replay, "phase"), AngleUnit::Radians);
        VERIFY_CONTAINS(QString(radians).remove('|'), "θ₂ (rad)ω₂ (rad/s)");
        QVERIFY(radians.contains("|π/2|"));
        VERIFY_CONTAINS(textsOf({.series = againstTime({"x1", "energy"})}, AngleUnit::Degrees),
                        "x₁ (m), E (J)");
        VERIFY_CONTAINS(textsOf(readyMade(replay, "relative-3d"), AngleUnit::Degrees).remove('|'), "Δx (m)");
    }

    void titlesAreMadeFromChannelsAndStayText() {
        Replay replay(scenarioOf("double-pendulum"));
        const Description& description = replay.recording().main().description;
        QCOMPARE(chartTitle({.series = againstTime({"x1", "y2"})}, description), "x₁, y₂ against time");
        QCOMPARE(chartTitle({.series = {{"x1", "p1"}}}, description), "p₁ against x₁");
        Chart chart = chartOf({.title = "<b>A & B</b>", .series = againstTime({"x1"})});
        QVERIFY(readChartSvg(chartSvg(chart, replay.goTo(1))).texts.contains("<b>A & B</b>"));
    }

    void aWrappedAngleNeverCrossesTheChartAndZoomedShapesAreClipped() {
        Replay replay(scenarioOf("double-pendulum", {"omega2=20"}));
        Chart whole = chartOf(readyMade(replay, "angles"));
        const std::vector<QPolygonF> lines = readChartSvg(chartSvg(whole, replay.goTo(5))).lines;
        QVERIFY(lines.size() > 3);
        for (const QPolygonF& line : lines) {
            for (qsizetype i = 1; i < line.size(); ++i) {
                const QPointF step = line[i] - line[i - 1];
                QVERIFY(std::abs(step.y()) < 100 || step.x() > 1);
            }
        }
        Chart zoomed = chartOf(readyMade(replay, "paths"), {Range{0, 1}, Range{-1.5, -0.5}});
        const std::vector<QPolygonF> inside = readChartSvg(chartSvg(zoomed, replay.recording())).lines;
        QVERIFY(!inside.empty());
        for (const QPointF at : std::accumulate(inside.begin(), inside.end(), QList<QPointF>())) {
            QVERIFY(zoomed.mapping()->area.marginsAdded({0.01, 0.01, 0.01, 0.01}).contains(at));
        }
        VERIFY_NEAR(zoomed.mapping()->perUnit[0].x(), -zoomed.mapping()->perUnit[1].y(), 1e-9);
    }

    void aCachedChartEqualsAFreshOne_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("dots");
        for (const char* id : {"angles", "phase", "paths", "region", "path-3d", "energy-error"}) {
            QTest::newRow(id) << id << false;
        }
        QTest::newRow("dots") << "paths" << true;
    }

    void aCachedChartEqualsAFreshOne() {
        QFETCH(QString, id);
        QFETCH(bool, dots);
        Recording recording(scenarioOf("double-pendulum"));
        PlaybackEngine engine;
        ChartSpec spec = recording.main().description.chart(id.toStdString());
        spec.stroke = dots ? Stroke::Dots : Stroke::Lines;
        Chart cached = chartOf(spec);
        const auto agreesAt = [&](double time) {
            engine.answer(recording.requestFor(time),
                          [&](Delivery each) { recording.absorb(std::move(each)); }, {});
            Chart fresh = chartOf(spec);
            return chartImage(cached, recording) == chartImage(fresh, recording);
        };
        for (const double time : {0.0, 0.005, 3.0, 45.0, 45.016, 47.0, 62.5, 58.0, 31.0}) {
            QVERIFY2(agreesAt(time), QByteArray::number(time));
        }
        recording.setScenario(withEdit(recording.scenario(), 31, Values{{"g", 9}}));
        QVERIFY(agreesAt(31) && agreesAt(34));
        recording.setScenario(withEdit(recording.scenario(), 32, Values{{"g", 8}}));
        QVERIFY(agreesAt(35));
        recording.setScenario(restarted(recording.scenario(), 0, {{"theta1", 2.1}}));
        QVERIFY(agreesAt(35));
    }

    void theFutureIsNotDrawnAfterARewind() {
        Replay rewound(scenarioOf("double-pendulum"));
        Replay direct(scenarioOf("double-pendulum"));
        rewound.goTo(30);
        for (const ChartSpec& spec : direct.goTo(4).main().description.charts) {
            QCOMPARE(chartImage(*makeChartFigure(spec, {}), rewound.goTo(4)),
                     chartImage(*makeChartFigure(spec, {}), direct.recording()));
        }
    }

    void anHourIsShadedSmallAndCompleteInTheEnd() {
        Replay replay(scenarioOf("double-pendulum"));
        const Recording& recording = replay.goTo(3600);
        Chart whole = chartOf(readyMade(replay, "phase"));
        const QImage image = chartImage(whole, recording);
        QSet<QRgb> shades;
        const QRect middle = whole.mapping()->area.toRect().marginsRemoved({60, 60, 60, 60});
        for (int x = middle.left(); x < middle.right(); ++x) {
            shades << image.pixel(x, middle.top()) << image.pixel(x, middle.center().y());
        }
        QVERIFY(shades.size() > 30);
        QVERIFY(chartSvg(whole, recording).size() < 2'000'000);

        Chart spread = chartOf(whole.spec());
        do {
            chartImage(spread, recording, Medium::Screen);
        } while (!spread.isComplete());
        QCOMPARE(chartImage(spread, recording, Medium::Screen), image);

        // The upper bob never stops passing its lowest point, however many samples share a column.
        Chart columns = chartOf({.series = againstTime({"y1"})});
        const QImage band = chartImage(columns, recording);
        for (double time = 20; time < 3500; time += 7) {
            QVERIFY(isTinted(band, (*columns.mapping())({time, -0.99})));
        }
        QVERIFY(chartSvg(columns, recording).size() < 200'000);
    }

    void editsAndTheEndOfTrustAreMarked() {
        Scenario scenario = scenarioOf("double-pendulum");
        for (int i = 0; i < 2000; ++i) {
            scenario.run.edits.push_back({4 + i * 0.0005, Values{{"g", 9.8 - i * 1e-4}}});
        }
        Replay replay(scenario);
        Recording recording = replay.goTo(9);
        recording.setTrustedUntil(7);
        Chart chart = chartOf(readyMade(replay, "angles"));
        const QImage image = chartImage(chart, recording);
        const auto nearTop = [&](double time, double below) {
            return QPointF((*chart.mapping())({time}).x(), chart.mapping()->area.top() + below);
        };
        QVERIFY(isTinted(image, nearTop(4.5, -2)) && !isTinted(image, nearTop(3, -2)));
        QCOMPARE(image.pixelColor(nearTop(6.7, 3).toPoint()), Theme::light().panel);
        QVERIFY(image.pixelColor(nearTop(7.3, 3).toPoint()) != Theme::light().panel);
        QVERIFY(chartSvg(chart, recording).count("<rect") < 10);
    }

    void ghostsAreDrawnAndNamedAndNoColoursClash() {
        Scenario scenario = scenarioOf("double-pendulum");
        scenario.ghosts.push_back({{{"g", 1.62}}});
        Replay replay(scenario);
        Chart chart = chartOf({.series = againstTime({"x1", "y1", "kinetic", "x2"})});
        const QString svg = chartSvg(chart, replay.goTo(3));
        for (const double shade : {0.0, 0.25, 0.5, 0.75}) {
            const QColor colour = blend(Theme::light().ghost(1), Theme::light()[Ink::Strong], 0.9 * shade);
            QCOMPARE(readChartSvg(svg, colour).lines.size(), 1U);
        }
        QVERIFY(readChartSvg(svg).texts.contains("g = 1.62 m/s²"));
        QStringList colours;
        for (const LegendEntry& entry : chart.legend().entries()) {
            colours << entry.colour.name();
        }
        QCOMPARE(colours.removeDuplicates(), 0);
        QCOMPARE(colours[1], Theme::light()[Ink::First].name());
        QCOMPARE(colours[4], Theme::light()[Ink::Second].name());
    }

    void aGhostWithNothingToDrawIsNotNamed() {
        Scenario scenario = scenarioOf("double-pendulum", {"copies=2"});
        scenario.ghosts.push_back({{{"g", 1.62}, {"copies", 1}}});
        Replay replay(scenario);
        Chart chart = chartOf({.series = againstTime({"separation"})});
        chart.updateLegend(replay.goTo(1));
        QVERIFY(chart.legend().entries().empty());
    }

    void anEmptyChartSaysWhy() {
        const auto wordsOf = [](const QStringList& settings, const char* channel) {
            Replay replay(scenarioOf("double-pendulum", settings));
            Chart chart = chartOf({.series = againstTime({channel}), .logarithmic = true});
            return readChartSvg(chartSvg(chart, replay.goTo(2))).texts.join(' ');
        };
        VERIFY_CONTAINS(wordsOf({}, "separation"), "Copies");
        VERIFY_CONTAINS(wordsOf({"copies=2"}, "separation"), "d (rad, rad/s)");
        VERIFY_CONTAINS(wordsOf({}, "heat"), "zero");
        VERIFY_CONTAINS(wordsOf({}, "no_such_channel"), "none of");
    }
};

CHAOSLAB_SUITE(ChartFigureTest)

} // namespace
} // namespace chaoslab::test

#include "chart_figure_test.moc"
