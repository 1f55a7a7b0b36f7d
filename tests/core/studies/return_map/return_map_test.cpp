#include "tests/support/finished_study.hpp"

namespace chaoslab::test {

class ReturnMapTest : public QObject {
    Q_OBJECT

private slots:
    void eachBounceIsAFixedShareOfTheLast() {
        const FinishedStudy study(scenarioOf("ball", {"y=1.1", "vx=0"}), {ReturnMapStudy{"y"}, 0, 3.5});
        QVERIFY(study.rows.size() >= 7);
        double height = 0.64; // the restitution squared
        for (const auto& row : study.rows) {
            VERIFY_NEAR(row[1] - 0.1, height, 1e-11);
            VERIFY_NEAR(row[2] - 0.1, height *= 0.64, 1e-11);
        }
    }

    void lorenzPeaksLieOnATent() {
        const FinishedStudy study(scenarioOf("lorenz"), {ReturnMapStudy{"z"}, 50, 300});
        const StudyPlot plot = study.job->plot();
        std::vector<Point> points = plot.traces.at(0).points;
        QVERIFY(points.size() > 350 && plot.traces.at(1).joined);
        std::ranges::sort(points, {}, &Point::x);
        const double cusp = std::ranges::max(points, {}, &Point::y).x;
        VERIFY_NEAR(cusp, 38.55, 0.15);
        for (std::size_t i = 10; i < points.size(); ++i) {
            const Point left = points[i - 10], right = points[i];
            QVERIFY(right.x > cusp || right.y > left.y);
            QVERIFY(left.x < cusp || right.y < left.y);
        }
        // At a peak of z, xy = βz.
        const Values start = study.job->caseAt(points[100], 0);
        QCOMPARE(start["z"], points[100].x);
        VERIFY_NEAR(start["x"] * start["y"], 8.0 / 3 * start["z"], 1e-3);
    }

    void aMapPeaksAtItsTicks() {
        const Scenario restless = scenarioOf("tick-wheel/restless");
        std::vector<double> speeds, peaks;
        Probe probe(restless.run);
        for (int tick = 0; tick <= 1800; ++tick) {
            speeds.push_back(probe.at(tick / 30.0)["speed"]);
        }
        speeds.erase(std::unique(speeds.begin(), speeds.end()), speeds.end());
        for (std::size_t i = 1; i + 1 < speeds.size(); ++i) {
            if (speeds[i] > std::max(speeds[i - 1], speeds[i + 1])) {
                peaks.push_back(speeds[i]);
            }
        }
        const auto rows = FinishedStudy(restless, {ReturnMapStudy{"speed"}, 0, 60}).rows;
        QVERIFY(rows.size() > 3 && rows.size() + 1 == peaks.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            QVERIFY(rows[i][1] == peaks[i] && rows[i][2] == peaks[i + 1]);
        }
    }
};

CHAOSLAB_SUITE(ReturnMapTest)

} // namespace chaoslab::test

#include "return_map_test.moc"
