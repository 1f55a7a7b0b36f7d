#include "tests/core/studies/structure/structure_support.hpp"

#include <set>

namespace chaoslab::test {

class PortraitTest : public QObject {
    Q_OBJECT

    static std::vector<Point> pointsOf(const StructureTable& table, const QString& kind) {
        std::vector<Point> points;
        for (const std::size_t row : table.rowsWith("kind", kind)) {
            points.push_back({table.done.rows[row][2], table.done.rows[row][3]});
        }
        return points;
    }

    static double worst(const std::vector<Point>& points, const std::function<double(Point)>& error) {
        std::vector<double> errors(points.size());
        std::ranges::transform(points, errors.begin(), [&](Point point) { return std::abs(error(point)); });
        return largestOf(errors);
    }

    static bool passes(const std::vector<Point>& points, Point place, double within) {
        return std::ranges::any_of(points, [&](Point point) { return (point - place).length() < within; });
    }

private slots:
    void aPendulumHasItsSeparatrixContoursAndTrajectories() {
        const StructureTable table("lagrangian = theta'^2/2 + cos(theta); angle theta; theta(0) = 0.2",
                                   {PortraitStudy{.through = {{0, 2.3}}}});
        const auto energy = [](Point at) { return at.y * at.y / 2 - std::cos(at.x); };
        const std::vector<Point> separatrix = pointsOf(table, "separatrix");
        QVERIFY(worst(separatrix, [&](Point at) { return energy(at) - 1; }) < 2e-3);
        QVERIFY(passes(separatrix, {0, 2}, 0.05) && passes(separatrix, {0, -2}, 0.05));
        const std::vector<Point> paths = pointsOf(table, "trajectory");
        QVERIFY(worst(paths, [&](Point at) {
                    return (energy(at) - energy({0.2, 0})) * (energy(at) - energy({0, 2.3}));
                }) < 5e-3);
        QVERIFY(passes(paths, {-pi, std::sqrt(2.3 * 2.3 - 4)}, 0.05) && passes(paths, {-0.2, 0}, 0.02));
        std::set<long> levels;
        for (const Point point : pointsOf(table, "energy")) {
            levels.insert(std::lround(1e3 * energy(point)));
        }
        QCOMPARE(levels.size(), 10U);
        QCOMPARE(pointsOf(table, "equilibrium").size(), 3U); // the top is at both edges
    }

    void aTrajectoryGoesBothWays() {
        const StructureTable table("x' = x; y' = -y",
                                   {PortraitStudy{{}, {{"x", -4, 4}, {"y", -4, 4}}, {{1, 1}}}});
        const std::vector<Point> paths = pointsOf(table, "trajectory");
        QVERIFY(passes(paths, {4, 0.25}, 0.1) && passes(paths, {0.25, 4}, 0.1));
    }

    void everyBranchOfANullclineIsFoundAndNoPole() {
        const PortraitStudy square{{}, {{"x", -3, 3}, {"y", -3, 3}}};
        const StructureTable table("x' = x*(x^2 + y^2 - 1)*(y - 2)^2; y' = 1/(x - 1) - y", {square});
        const std::vector<Point> across = pointsOf(table, "x-nullcline"),
                                 upwards = pointsOf(table, "y-nullcline");
        QVERIFY(worst(across, [](Point at) {
                    return std::min({std::abs(at.x), std::abs(at.length() - 1), std::abs(at.y - 2)});
                }) < 1e-6);
        for (const Point place : {Point{0, -2.5}, {0.6, 0.8}, {-1, 0}, {2, 2}, {-2, 2}}) {
            QVERIFY(passes(across, place, 0.06));
        }
        QVERIFY(worst(upwards, [](Point at) { return at.y * (at.x - 1) - 1; }) < 1e-6);
        QVERIFY(passes(upwards, {2, 1}, 0.05) && passes(upwards, {0, -1}, 0.05));
    }

    void aSliceSaysWhichItIs() {
        const StructureTable table("lorenz", {PortraitStudy{{"x", "z"}}}, {{"y", 7}});
        VERIFY_CONTAINS(table.findings(), "Slice at y = 7.");
        QVERIFY(worst(pointsOf(table, "x-nullcline"), [](Point at) { return at.x - 7; }) < 1e-6);
        VERIFY_CONTAINS(structureRefusal("lorenz", {PortraitStudy{{"x", "z"}, {{"y", 0, 1}}}}), "slice");
        VERIFY_CONTAINS(structureRefusal("lorenz", {PortraitStudy{{"x", "x"}}}), "two different");
    }

    void aMapOfOneVariableGetsACobweb() {
        const StructureTable table(logisticMap, {PortraitStudy()});
        const std::vector<Point> web = pointsOf(table, "trajectory");
        QVERIFY(passes({web.at(1)}, {0.2, 0.512}, 1e-12) && passes({web.at(2)}, {0.512, 0.512}, 1e-12));
        QVERIFY(worst(pointsOf(table, "rule"), [](Point at) { return at.y - 3.2 * at.x * (1 - at.x); }) <
                1e-12);
        QVERIFY(passes(pointsOf(table, "equilibrium"), {0.6875, 0.6875}, 1e-12));
    }
};

CHAOSLAB_SUITE(PortraitTest)

} // namespace chaoslab::test

#include "portrait_test.moc"
