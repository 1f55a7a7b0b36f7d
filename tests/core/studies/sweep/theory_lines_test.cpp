#include "core/studies/sweep/theory_lines.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class TheoryLinesTest : public QObject {
    Q_OBJECT

    static std::vector<StudyTrace> linesOf(double (*side)(double x, double y), const StudyAxis& axis) {
        const TheoryBoundary boundary{
            Text::verbatim("line"), [side](const Values& values) { return side(values["x"], values["y"]); }};
        return theoryLines({&boundary, 1}, axis, axis, [](Point point) {
            return Values{{"x", point.x}, {"y", point.y}};
        });
    }

    static std::ptrdiff_t breaksIn(const StudyTrace& line) {
        return std::ranges::count_if(line.points, [](Point point) { return std::isnan(point.y); });
    }

    static std::vector<StudyTrace> tracesOf(Trial trial) {
        const auto job = trial.during(0, 1).start();
        rowsOnceEnded(*job);
        return job->plot().traces;
    }

private slots:
    void aCircleIsOneClosedGuide() {
        const StudyTrace circle =
            linesOf([](double x, double y) { return x * x + y * y - 1; }, {.range = {-2, 2}}).at(0);
        QVERIFY(circle.name == "line" && circle.joined && circle.style == TraceStyle::Guide);
        double length = 0;
        for (std::size_t i = 1; i < circle.points.size(); ++i) {
            const Point point = circle.points[i], step = point - circle.points[i - 1];
            VERIFY_NEAR(std::hypot(point.x, point.y), 1, 1e-3);
            length += std::hypot(step.x, step.y);
        }
        VERIFY_NEAR(length, 2 * pi, 0.01);
    }

    void branchesAndGapsBreakALine() {
        const StudyAxis axis{.range = {-2, 2}};
        QCOMPARE(breaksIn(linesOf([](double x, double y) { return x * y - 1; }, axis).at(0)), 1);
        QCOMPARE(
            breaksIn(
                linesOf([](double x, double y) { return std::abs(x) < 1 ? missing : y - 0.3; }, axis).at(0)),
            1);
        QVERIFY(linesOf([](double x, double /*y*/) { return x - 3; }, axis).empty());
    }

    void logarithmicAxesAreResolvedInEveryDecade() {
        const StudyTrace line =
            linesOf([](double x, double y) { return y - x * x; }, {.range = {1e-4, 1}, .logarithmic = true})
                .at(0);
        Range across;
        for (const Point point : line.points) {
            VERIFY_NEAR(point.y / (point.x * point.x), 1, 0.01);
            across.include(point.x);
        }
        VERIFY_NEAR(across.low, 0.01, 1e-4);
        VERIFY_NEAR(across.high, 1, 0.01);
    }

    void lorenzHasItsPitchforkAndItsHopfValue() {
        const auto lines =
            tracesOf(Trial("lorenz").sweep({{"sigma", 10, 20, 2}, {"rho", 0, 40, 2}}, "lyapunov"));
        QCOMPARE(lines.size(), 2U);
        VERIFY_NEAR(lines[0].points.front().y, 1, 1e-9);
        VERIFY_NEAR(std::ranges::min(lines[1].points, {}, &Point::x).y, 470.0 / 19, 1e-9);
    }

    void theWheelsLinesAreThoseOfItsChannels() {
        const std::vector<Variation> keys{{"inflow", 0.005, 0.2, 2, true}, {"friction", 0.02, 10, 2, true}};
        for (const char* source : {"water-wheel/chaotic", "water-wheel/butterfly"}) {
            const auto lines = tracesOf(Trial(source).sweep(keys, "lyapunov"));
            QCOMPARE(lines.size(), 2U);
            const auto middleOf = [&](const StudyTrace& line) {
                const Point point = line.points[line.points.size() / 2];
                Probe probe(source, {QString("inflow=%1").arg(point.x), QString("friction=%1").arg(point.y)});
                return std::pair(probe.at(0)["lorenz_sigma"], probe["lorenz_rho"]);
            };
            VERIFY_NEAR(middleOf(lines[0]).second, 1, 0.01);
            const auto [sigma, rho] = middleOf(lines[1]);
            VERIFY_NEAR(rho, sigma * (sigma + 4) / (sigma - 2), 0.1);
        }
        QVERIFY(tracesOf(Trial("water-wheel", {"leak=0"}).sweep(keys, "lyapunov")).empty());
        QVERIFY(tracesOf(Trial("water-wheel").sweep(keys, "mean:omega")).empty());
    }
};

CHAOSLAB_SUITE(TheoryLinesTest)

} // namespace chaoslab::test

#include "theory_lines_test.moc"
