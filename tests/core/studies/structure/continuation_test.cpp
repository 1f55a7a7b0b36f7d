#include "tests/core/studies/structure/structure_support.hpp"

#include <QRegularExpression>

namespace chaoslab::test {

class ContinuationTest : public QObject {
    Q_OBJECT

    static StructureTable of(const QString& source, const Variation& range, bool orbits = false,
                             const Values& changes = {}) {
        return {source, {ContinuationStudy{{range}, orbits}}, changes};
    }

    static double branchesIn(const StructureTable& table) { return table.at(table.size() - 1, "branch"); }

    static double numberAfter(const QString& text, const QString& words) {
        return QRegularExpression(words + "([0-9.]*[0-9])").match(text).captured(1).toDouble();
    }

    static double deltaOf(const StructureTable& table) {
        return numberAfter(QString::fromStdString(joined(table.done.job->conclusions(), "\n")), "δ ≈ ");
    }

private slots:
    void lorenzHasItsPitchforkAndHopfPointsFromEitherEnd() {
        for (const Variation& range : {Variation{"rho", 0, 30}, {"rho", 30, 0}, {"rho", 0.5, 200}}) {
            const StructureTable table = of("lorenz", range);
            QCOMPARE(table.warnings(), "");
            QCOMPARE(table.atPoints("branch", "rho").size(), 1U);
            VERIFY_NEAR(table.atPoints("branch", "rho")[0], 1, 1e-11);
            QCOMPARE(table.atPoints("hopf", "rho").size(), 2U);
            VERIFY_NEAR(table.atPoints("hopf", "rho")[1], 470.0 / 19, 1e-11);
            QVERIFY(table.rowsWith("point", "fold").empty());
            for (const std::size_t row : table.rowsWith("point", "")) {
                const double rho = table.at(row, "rho"), x = table.at(row, "x");
                VERIFY_NEAR(x * (x * x - 8.0 / 3 * (rho - 1)), 0, 1e-7);
                QCOMPARE(table.at(row, "stable") == 1, std::abs(x) < 1e-9 ? rho < 1 : rho < 470.0 / 19);
            }
        }
    }

    /// The value is from the manual of AUTO-07p.
    void lorenzsCyclesEndInAHomoclinicOrbit() {
        const StructureTable table = of("lorenz", {"rho", 0, 30}, true);
        QCOMPARE(branchesIn(table), 5);
        VERIFY_CONTAINS(table.warnings(), "homoclinic");
        VERIFY_NEAR(numberAfter(table.warnings(), "ρ = "), 13.92655741, 1e-7);
        QCOMPARE(table.size() - table.rowsWith("point", "").size(), 3U);
        for (std::size_t row = 0; row < table.size(); ++row) {
            QVERIFY(std::isnan(table.at(row, "period")) || table.at(row, "stable") == 0);
        }
    }

    void aBranchGoesRoundItsFolds() {
        const StructureTable table = of("x' = h + x - x^3; h = 0", {"h", -1, 1});
        QCOMPARE(branchesIn(table), 1);
        QCOMPARE(table.atPoints("fold", "h").size(), 2U);
        VERIFY_NEAR(table.atPoints("fold", "h")[1], 2 / std::sqrt(27.0), 1e-13);
        VERIFY_NEAR(table.atPoints("fold", "x")[1], 1 / std::sqrt(3.0), 1e-11);
        QVERIFY(table.at(0, "h") == -1 && table.at(table.size() - 1, "h") == 1);
    }

    void eachBranchIsFollowedOnce_data() {
        QTest::addColumn<QString>("equations");
        QTest::addColumn<int>("branches");
        QTest::addColumn<QString>("points");
        QTest::newRow("born within the range") << "x' = r - x^2" << 1 << "fold";
        QTest::newRow("transcritical") << "x' = r*x - x^2" << 2 << "branch";
        QTest::newRow("pitchfork") << "x' = r*x - x^3" << 3 << "branch";
        QTest::newRow("subcritical") << "x' = r*x + x^3 - x^5" << 3 << "branch fold fold";
        QTest::newRow("an island") << "x' = 0.5 - r^2 - x^2" << 1 << "fold fold";
        QTest::newRow("a bead on a hoop") << "x'' = sin(x)*((1.1 + r)*cos(x) - 1); angle x" << 4 << "branch";
        QTest::newRow("on a circle") << "x' = 2*r - sin(x); angle x" << 1 << "fold fold";
        QTest::newRow("a torus") << "x(n+1) = y; y(n+1) = (2 + r/2)*y*(1 - x); x(0) = 0.4; y(0) = 0.3" << 2
                                 << "torus";
    }
    void eachBranchIsFollowedOnce() {
        QFETCH(QString, equations);
        QFETCH(int, branches);
        QFETCH(QString, points);
        const StructureTable table = of(equations + "; r = 0.3", {"r", -1, 1});
        QStringList found;
        for (std::size_t row = 0; row < table.size(); ++row) {
            found << table.word(row, "point");
        }
        found.sort();
        QCOMPARE(found.join(' ').trimmed(), points);
        QCOMPARE(branchesIn(table), branches);
        QCOMPARE(table.warnings(), "");
    }

    /// In polar form r′ = r (m + r² − r⁴), so cycles have m = r⁴ − r², and fold at −1/4.
    void cyclesGoRoundAFold() {
        const StructureTable table =
            of("s = x^2 + y^2; x' = x*(m + s - s^2) - 2*y; y' = y*(m + s - s^2) + 2*x; m = 0.1; x(0) = 1",
               {"m", -0.5, 0.5}, true);
        QCOMPARE(branchesIn(table), 2);
        VERIFY_NEAR(table.atPoints("hopf", "m").at(0), 0, 1e-13);
        VERIFY_NEAR(table.atPoints("fold", "m").at(0), -0.25, 1e-9);
        for (const std::size_t row : table.rowsWith("point", "")) {
            if (const double square = std::pow(table.at(row, "x"), 2); table.at(row, "branch") == 2) {
                VERIFY_NEAR(table.at(row, "m"), square * square - square, 1e-8);
                VERIFY_NEAR(table.at(row, "period"), pi, 1e-8);
                QCOMPARE(table.at(row, "stable") == 1, square > 0.5);
            }
        }
    }

    void aCycleBetweenTwoHopfPointsIsOneBranch() {
        const StructureTable table =
            of("g = 1 - m^2 - x^2 - y^2; x' = g*x - y; y' = g*y + x; m = 0; x(0) = 1", {"m", -2, 2}, true);
        QCOMPARE(table.atPoints("hopf", "m").size(), 2U);
        QCOMPARE(branchesIn(table), 2);
        QCOMPARE(table.warnings(), "");
    }

    void theLogisticMapGivesFeigenbaumsDelta() {
        const StructureTable table = of(logisticMap, {"r", 2.8, 4}, true);
        const std::vector<double> doublings = table.atPoints("doubling", "r");
        const std::array known{3.0, 1 + std::sqrt(6.0), 3.5440903596, 3.5644072661, 3.5687594195};
        for (std::size_t i = 0; i < known.size(); ++i) {
            VERIFY_NEAR(doublings.at(i), known[i], 1e-10);
        }
        VERIFY_NEAR((doublings.at(9) - doublings[8]) / (doublings.at(10) - doublings[9]), 4.6692016, 1e-6);
        VERIFY_NEAR(deltaOf(table), 4.6692016, 5e-6);
        QCOMPARE(table.warnings(), "");
        QCOMPARE(of(logisticMap, {"r", 2.8, 4}).atPoints("doubling", "r").size(), 1U);
    }

    void aCascadeIsAlsoFoundFromWithin() {
        const std::vector<double> doublings =
            of(logisticMap, {"r", 3.55, 2.8}, true).atPoints("doubling", "r");
        QCOMPARE(doublings.size(), 3U);
        VERIFY_NEAR(doublings[1], 1 + std::sqrt(6.0), 1e-10);
        VERIFY_NEAR(doublings[2], 3.5440903596, 1e-10);
    }

    void aRangeThatBeginsOnADoubledCycleHasEachPointOnce() {
        for (const Variation& range : {Variation{"r", 2.8, 3.5}, {"r", 3.5, 2.8}}) {
            const StructureTable table = of(logisticMap, range, true);
            QCOMPARE(table.atPoints("doubling", "r").size(), 2U);
            QCOMPARE(table.size() - table.rowsWith("point", "").size(), 2U);
            QCOMPARE(table.warnings(), "");
        }
        const std::vector<double> doublings =
            of("driven-pendulum", {"drive", 1.075, 1.06}, true).atPoints("doubling", "drive");
        QCOMPARE(doublings.size(), 1U);
        VERIFY_NEAR(doublings[0], 1.0663729, 1e-7);
    }

    /// Sparrow gives ρ ≈ 313.
    void lorenzsLargeCycleLosesItsSymmetry() {
        const StructureTable table = of("lorenz", {"rho", 330, 300}, true);
        QCOMPARE(table.atPoints("branch", "rho").size(), 1U);
        VERIFY_NEAR(table.atPoints("branch", "rho")[0], 313, 0.05);
        QVERIFY(table.rowsWith("point", "fold").empty());
    }

    void aSlightlyImperfectPitchforkIsAFold() {
        const StructureTable table = of("x' = 1e-5 + r*x - x^3; r = 1", {"r", -1, 1});
        QVERIFY(table.rowsWith("point", "branch").empty());
        VERIFY_NEAR(table.atPoints("fold", "r").at(0), 3 * std::cbrt(1e-10 / 4), 1e-12);
    }

    /// The edges are b₂/4 and a₂/4 at q = 0.8, by the series 20.2.25 of Abramowitz and Stegun.
    void aNarrowTongueOfMathieusEquationIsNotSteppedOver() {
        const std::vector<double> edges =
            of("x'' = -(a + 0.4*cos(t))*x; a = 1", {"a", 0.6, 1.5}).atPoints("branch", "a");
        const double square = 0.64;
        QCOMPARE(edges.size(), 2U);
        VERIFY_NEAR(4 * edges[0], 4 - square / 12 + 5 * square * square / 13824, 2e-6);
        VERIFY_NEAR(4 * edges[1], 4 + 5 * square / 12 - 763 * square * square / 13824, 4e-3);
    }

    void aLongStraightBranchDoesNotRunOff() {
        const StructureTable table = of("x' = r*x - x^2; r = 1", {"r", -1000, 1000});
        QCOMPARE(table.warnings(), "");
        VERIFY_NEAR(table.atPoints("branch", "r").at(0), 0, 1e-9);
    }

    /// Taylor gives them to four decimals, and the others are from an independent computation.
    void theDrivenPendulumDoubles() {
        const StructureTable table = of("driven-pendulum", {"drive", 1.06, 1.087}, true);
        const std::vector<double> doublings = table.atPoints("doubling", "drive");
        const std::array known{1.0663729, 1.0793139, 1.0820844, 1.0826784};
        for (std::size_t i = 0; i < known.size(); ++i) {
            VERIFY_NEAR(doublings.at(i), known[i], 1e-7);
        }
        VERIFY_NEAR(deltaOf(table), 4.6692, 5e-4);
        VERIFY_CONTAINS(structureRefusal("driven-pendulum", {ContinuationStudy{{{"drive", 0, 1}}}}),
                        "--orbits");
    }

    /// From Wilczak and Zgliczyński.
    void rosslersCycleDoubles() {
        VERIFY_NEAR(of(rosslerFlow, {"c", 2.5, 3.2}, true).atPoints("doubling", "c").at(0), 2.832445, 1e-6);
    }

    /// From Mathieu's equation.
    void kapitzasPendulumStandsBetweenTwoAmplitudes() {
        const StructureTable table = of(kapitzaPendulum, {"a", 0.05, 0.6});
        std::vector<double> edges;
        for (std::size_t row = 0; row < table.size(); ++row) {
            if (!table.word(row, "point").isEmpty() &&
                std::hypot(table.at(row, "theta") - pi, table.at(row, "theta_dot")) < 1e-6) {
                edges.push_back(table.at(row, "a"));
            }
        }
        QCOMPARE(edges.size(), 2U);
        VERIFY_NEAR(edges[0], 0.1420381668, 1e-8);
        VERIFY_NEAR(edges[1], 0.4707742453, 1e-8);
    }

    /// Rest gives way at ρ = 1, and steady turning at ρ = σ (σ + 4)/(σ − 2).
    void theWheelsPointsAreThoseOfItsTwin() {
        const StructureTable table = of("water-wheel/butterfly", {"friction", 0.1, 8});
        const auto twinAt = [&](double friction) {
            return Probe(withValues(table.scenario, {{"friction", friction}}).run);
        };
        VERIFY_NEAR(twinAt(table.atPoints("branch", "friction").at(0))["lorenz_rho"], 1, 1e-11);
        const Probe hopf = twinAt(table.atPoints("hopf", "friction").at(0));
        const double sigma = hopf["lorenz_sigma"];
        VERIFY_NEAR(hopf["lorenz_rho"], sigma * (sigma + 4) / (sigma - 2), 1e-10);
        VERIFY_CONTAINS(of("water-wheel/butterfly", {"inflow", 0.01, 0.4}).warnings(), "spilling");
    }

    void aBranchThatEndsEarlySaysWhy() {
        VERIFY_CONTAINS(of("x' = 1 - r*x; r = 1", {"r", 1, -1}).warnings(), "infinity");
        VERIFY_CONTAINS(of("x' = sqrt(r) - x; r = 1", {"r", 1, -1}).warnings(), "branch 1 ends");
        const StructureTable none = of("x' = 1 + r^2 + x^2; r = 1", {"r", -1, 1});
        QVERIFY(!none.done.job->hasConverged());
        VERIFY_CONTAINS(structureRefusal("lorenz", {ContinuationStudy{{{"x", 0, 1}}}}), "no parameter");
    }

    void itLiesOverTheSimulatedDiagram() {
        const StructureTable table(logisticMap, {ContinuationStudy{{{"r", 2.5, 2.9}}, false, "", true}});
        const StudyPlot plot = table.done.job->plot();
        const auto backdrop = std::ranges::find(plot.traces, TraceStyle::Backdrop, &StudyTrace::style);
        QVERIFY(backdrop != plot.traces.end() && backdrop->points.size() > 1000);
        VERIFY_NEAR(backdrop->points.back().y, 1 - 1 / backdrop->points.back().x, 1e-9);
        QVERIFY(table.done.rows.size() == of(logisticMap, {"r", 2.5, 2.9}).size());
    }
};

CHAOSLAB_SUITE(ContinuationTest)

} // namespace chaoslab::test

#include "continuation_test.moc"
