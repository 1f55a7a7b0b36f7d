#include "tests/core/studies/structure/structure_support.hpp"

#include <random>

namespace chaoslab::test {

class EquilibriaTest : public QObject {
    Q_OBJECT

    static StructureTable of(const QString& source, const Values& changes = {},
                             std::vector<VariableRange> within = {}) {
        return {source, {EquilibriaStudy{std::move(within)}}, changes};
    }

private slots:
    void lorenzHasItsThreeWithTheirEigenvalues() {
        const StructureTable table = of("lorenz");
        QCOMPARE(table.size(), 3U);
        QCOMPARE(table.warnings(), "");
        QVERIFY(table.at(1, "x") == 0 && table.at(1, "y") == 0 && table.at(1, "z") == 0);
        QCOMPARE(table.word(1, "type"), "saddle");
        VERIFY_NEAR(table.at(1, "re1"), (-11 + std::sqrt(1201.0)) / 2, 1e-12);
        VERIFY_NEAR(table.at(1, "re2"), -8.0 / 3, 1e-12);
        VERIFY_NEAR(table.at(1, "re3"), (-11 - std::sqrt(1201.0)) / 2, 1e-12);
        for (const std::size_t row : {0U, 2U}) {
            VERIFY_NEAR(std::abs(table.at(row, "x")), std::sqrt(72.0), 1e-13);
            QCOMPARE(table.word(row, "type"), "saddle-focus");
            VERIFY_NEAR(std::abs(table.eigenvalue(row, 1) - std::complex(0.093955624, 10.19450522)), 0, 1e-8);
            VERIFY_NEAR(table.at(row, "re3"), -13.85457791, 1e-8);
        }
        QCOMPARE(of("lorenz", {{"rho", 1e4}}).size(), 3U); // far beyond the sliders
        QCOMPARE(of("lorenz", {}, {{"x", 0, 100}}).size(), 2U);
    }

    void eachTypeIsTold_data() {
        QTest::addColumn<QString>("equations");
        QTest::addColumn<QString>("type");
        for (const auto& [equations, type] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"x' = -x; y' = -2*y", "stable node"},
                 {"x'' = -2*x' - x", "stable node"},
                 {"x' = x; y' = 2*y", "unstable node"},
                 {"x'' = -0.1*x' - x", "stable spiral"},
                 {"x'' = 0.1*x' - x", "unstable spiral"},
                 {"x'' = x", "saddle"},
                 {"x'' = -x", "centre"},
                 {"x' = -x^3; y' = -y", "degenerate"},
                 {"x' = x^2 - 2*x + 1", "degenerate"},
                 {"x' = -1e9*x; y' = -y", "stable node"},
                 {"x' = 1e-12 - x; x(0) = 3e-12", "stable node"},
                 {"x' = 1 - ln(x); x(0) = 1", "stable node"},
                 {"x(n+1) = -0.5*x", "stable node"},
                 {"x(n+1) = y; y(n+1) = -x", "centre"},
                 {"x(n+1) = y; y(n+1) = -0.5*x", "stable spiral"},
                 {"x(n+1) = -2*x; y(n+1) = 0.1*y", "saddle"}}) {
            QTest::newRow(equations) << equations << type;
        }
    }
    void eachTypeIsTold() {
        QFETCH(QString, equations);
        QFETCH(QString, type);
        const StructureTable table = of(equations);
        QCOMPARE(table.size(), 1U);
        QCOMPARE(table.word(0, "type"), type);
    }

    void everyRootOfAPolynomialIsFound() {
        std::mt19937 random(16);
        for (int trial = 0; trial < 12; ++trial) {
            std::vector<double> roots(5);
            QString rate = "x' = -1";
            for (std::size_t i = 0; i < roots.size(); ++i) {
                roots[i] = double(i) - 2.5 + double(random() % 900) / 1000;
                rate += QString("*(x - (%1))").arg(roots[i], 0, 'g', 17);
            }
            const StructureTable table = of(rate + "; y' = x - y");
            QCOMPARE(table.size(), roots.size());
            for (std::size_t i = 0; i < roots.size(); ++i) {
                VERIFY_NEAR(table.at(i, "y"), roots[i], 1e-13);
                QCOMPARE(table.word(i, "type"), i % 2 == 0 ? "stable node" : "saddle");
            }
        }
    }

    void anglesCountOncePerTurn() {
        const StructureTable table = of("double-pendulum");
        QCOMPARE(table.size(), 4U);
        QCOMPARE(table.rowsWith("type", "centre"), std::vector<std::size_t>{0});
        VERIFY_NEAR(table.at(3, "theta1") + table.at(3, "theta2"), 2 * pi, 1e-14);
        QCOMPARE(of(simplePendulum, {}, {{"theta", -20, 20}}).size(), 2U);
        VERIFY_NEAR(of(simplePendulum, {}, {{"theta", 5, 7}}).at(0, "theta"), 2 * pi, 1e-14);
        QCOMPARE(of("p(n+1) = p + sin(q); q(n+1) = q + p(n+1); angle p, q").size(), 2U);
    }

    void withoutAnAngleTheyGoOnAndSaySo() {
        VERIFY_CONTAINS(of("x' = sin(x)").warnings(), "without end");
        const StructureTable table = of("x' = sin(x)", {}, {{"x", -10, 10}});
        QCOMPARE(table.size(), 7U);
        QCOMPARE(table.warnings(), "");
    }

    void aLineIsOneRow_data() {
        QTest::addColumn<QString>("equations");
        QTest::addColumn<int>("rows");
        QTest::addColumn<QString>("words");
        QTest::newRow("straight") << "x'' = -x'" << 1 << "line of equilibria";
        QTest::newRow("epidemic") << "s' = -2*s*i; i' = 2*s*i - i; s(0) = 0.9; i(0) = 0.1" << 1
                                  << "line of equilibria";
        QTest::newRow("ring and centre")
            << "x' = x*(1 - x^2 - y^2); y' = y*(1 - x^2 - y^2)" << 2 << "line of equilibria";
        QTest::newRow("plane") << "s' = -2*s*i; i' = 2*s*i - i; r' = i; s(0) = 0.9; i(0) = 0.1" << 1
                               << "surface of equilibria";
    }
    void aLineIsOneRow() {
        QFETCH(QString, equations);
        QFETCH(int, rows);
        QFETCH(QString, words);
        const StructureTable table = of(equations);
        QCOMPARE(int(table.size()), rows);
        QCOMPARE(table.rowsWith("type", "degenerate").size(), 1U);
        VERIFY_CONTAINS(table.warnings(), words);
    }

    void noneIsSaidToBeNone() {
        for (const char* equations : {"x' = 1 + x^2", "x' = exp(-x^2)", "x' = 1e-9 + x^2; y' = -y"}) {
            const StructureTable table = of(equations);
            QCOMPARE(table.size(), 0U);
            VERIFY_CONTAINS(table.warnings(), "no equilibrium");
        }
    }

    /// ω²l/g are the zeros of Laguerre's third polynomial.
    void aTriplePendulumHasItsModes() {
        const StructureTable table =
            of("lagrangian = (3*a'^2 + 2*b'^2 + c'^2)/2 + 2*a'*b'*cos(a - b) + a'*c'*cos(a - c) + "
               "b'*c'*cos(b - c)"
               " + 3*cos(a) + 2*cos(b) + cos(c); angle a, b, c; a(0) = 1; b(0) = 0; c(0) = 0");
        QCOMPARE(table.size(), 8U);
        const std::size_t centre = table.rowsWith("type", "centre").at(0);
        VERIFY_NEAR(std::pow(table.at(centre, "im1"), 2), 6.2899450829, 1e-9);
        VERIFY_NEAR(std::pow(table.at(centre, "im3"), 2), 2.2942803603, 1e-9);
        VERIFY_NEAR(std::pow(table.at(centre, "im5"), 2), 0.4157745568, 1e-9);
        QCOMPARE(table.done.job->offers().size(), 3U);
    }

    /// With equal arms and masses, θ₂ = ±√2 θ₁ and ω² = (2 ∓ √2) g/l.
    void aModeStartsInItsShapeAndKeepsIt() {
        const StructureTable table = of("double-pendulum");
        const std::vector<StudyOffer> modes = table.done.job->offers();
        QCOMPARE(modes.size(), 2U);
        for (const int sign : {1, -1}) {
            const Values start = modes[sign > 0 ? 0 : 1].values(0.001);
            VERIFY_NEAR(start["theta2"], 0.001 * pi / 2, 1e-15);
            VERIFY_NEAR(start["theta2"] / start["theta1"], sign * std::numbers::sqrt2, 1e-12);
            const double half = pi / std::sqrt((2 - sign * std::numbers::sqrt2) * 9.81);
            VERIFY_NEAR(Probe(withValues(table.scenario, start).run).at(half)["theta1"], -start["theta1"],
                        1e-8);
        }
    }

    void aMapWhoseRunEscapesStillHasItsFixedPoints() {
        const StructureTable table = of("x(n+1) = 1 - 1.4*x^2 + y; y(n+1) = 0.3*x; x(0) = 2");
        QCOMPARE(table.size(), 2U);
        VERIFY_NEAR(table.at(1, "x"), (-0.7 + std::sqrt(0.49 + 5.6)) / 2.8, 1e-14);
    }

    void anEmptyBucketIsListedWithoutEigenvalues() {
        const StructureTable table = of("h' = -sqrt(h); h(0) = 1");
        QCOMPARE(table.size(), 1U);
        QVERIFY(table.at(0, "h") == 0 && std::isnan(table.at(0, "re1")));
        QCOMPARE(table.word(0, "type"), "degenerate");
        VERIFY_CONTAINS(table.findings(), "no derivative");
    }

    void gompertzsLawHasNoSlopeAtZero() {
        const StructureTable table = of("x' = -x*log(x); x(0) = 0.5");
        QCOMPARE(table.size(), 2U);
        QVERIFY(table.at(0, "x") == 0 && std::isnan(table.at(0, "re1")));
        VERIFY_NEAR(table.at(1, "re1"), -1, 1e-14);
    }

    void aRateThatOnlyUnderflowsIsNoEquilibrium() { QCOMPARE(of("x' = exp(-x)").size(), 0U); }

    /// Lagrange's five, of which two lie a hundredth of the distance from the light body.
    void thoseBesideASmallBodyAreFound() {
        const StructureTable table = of("m = 3e-6; a = ((x + m)^2 + y^2)^1.5; b = ((x - 1 + m)^2 + y^2)^1.5; "
                                        "x'' = 2*y' + x - (1 - m)*(x + m)/a - m*(x - 1 + m)/b; "
                                        "y'' = -2*x' + y - (1 - m)*y/a - m*y/b; x(0) = 0.5; y(0) = 0.8");
        QCOMPARE(table.size(), 5U);
        VERIFY_NEAR(table.at(2, "y"), std::sqrt(0.75), 1e-9);
        VERIFY_NEAR(table.at(4, "x"), 1.01, 1e-4);
    }

    /// The twin has σ = 5 and ρ = 27.25, and the leak is 0.2/s.
    void theWheelRestsOrTurnsSteadily() {
        const StructureTable table = of("water-wheel/butterfly");
        QCOMPARE(table.size(), 3U);
        VERIFY_NEAR(table.at(2, "omega"), 0.2 * std::sqrt(26.25), 1e-13);
        VERIFY_NEAR(table.at(1, "com_y"), 0.25, 1e-15);
        VERIFY_NEAR(table.at(1, "re1"), 0.2 * (-6 + std::sqrt(16 + 20 * 27.25)) / 2, 1e-13);
        VERIFY_CONTAINS(table.findings(), "ρ = 27.25");

        const StructureTable steady = of("water-wheel/steady");
        const Values start =
            steady.done.job->caseAt({infinity, 0}, steady.done.job->plot().traces.size() - 1);
        VERIFY_NEAR(Probe(withValues(steady.scenario, start).run).at(600)["omega"], steady.at(2, "omega"),
                    1e-8);
    }

    void whatRulesThemOutIsSaidWithWhatApplies() {
        const Study study{EquilibriaStudy()};
        VERIFY_CONTAINS(structureRefusal("driven-pendulum", study), "periodic orbit");
        VERIFY_CONTAINS(structureRefusal(kapitzaPendulum, study), "periodic orbit");
        VERIFY_CONTAINS(structureRefusal("x' = t - x", study), "drive_period");
        VERIFY_CONTAINS(structureRefusal("ball", study), "section");
        VERIFY_CONTAINS(structureRefusal("tick-wheel", study), "return map");
        VERIFY_CONTAINS(structureRefusal("water-wheel", study), "tap=spray");
        VERIFY_CONTAINS(structureRefusal("water-wheel/steady", study, {{"capacity", 0.01}}), "spilling");
        VERIFY_CONTAINS(structureRefusal("double-pendulum", {EquilibriaStudy{{{"x1", 0, 1}}}}),
                        "theta1, theta2");
        VERIFY_CONTAINS(structureRefusal("lorenz", {EquilibriaStudy{{{"x", 1, 1}}}}), "two different ends");
        QCOMPARE(of("driven-pendulum", {{"drive", 0}}).size(), 2U);
        QCOMPARE(of(kapitzaPendulum, {{"a", 0}}).size(), 2U);
    }
};

CHAOSLAB_SUITE(EquilibriaTest)

} // namespace chaoslab::test

#include "equilibria_test.moc"
