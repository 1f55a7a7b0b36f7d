#include "tests/core/studies/structure/structure_support.hpp"
#include "tests/support/elliptic.hpp"

namespace chaoslab::test {

class OrbitTest : public QObject {
    Q_OBJECT

    static StructureTable of(const QString& source, const Values& changes = {},
                             std::optional<double> period = {}, double transient = 0) {
        return {source, {OrbitStudy{period}, transient}, changes};
    }

private slots:
    /// Viswanath's orbit AB. The multipliers' product is the shrinking of volume in one period.
    void lorenzsShortestOrbitIsFoundFromNearby() {
        const StructureTable table = of("lorenz", {{"x", -13.7}, {"y", -19.6}, {"z", 27}});
        QCOMPARE(table.size(), 1U);
        VERIFY_NEAR(table.at(0, "period"), 1.5586522107162, 1e-11);
        VERIFY_NEAR(table.at(0, "re1"), 4.71294727, 1e-8);
        QCOMPARE(table.at(0, "re2"), 1);
        VERIFY_NEAR(table.at(0, "re1") * table.at(0, "re3") / std::exp(-41.0 / 3 * 1.5586522107162), 1, 1e-7);
        VERIFY_CONTAINS(table.findings(), "Unstable");

        Probe run(withValues(table.scenario, table.done.job->offers().at(0).values(0)).run);
        VERIFY_NEAR(run.at(5 * table.at(0, "period"))["x"], table.at(0, "x"), 1e-6);
        QVERIFY(std::abs(run.at(30 * table.at(0, "period"))["x"] - table.at(0, "x")) > 0.1);
        VERIFY_NEAR(of("lorenz", {}, 1.56).at(0, "period"), 1.5586522107162, 1e-11);
    }

    /// From ChaosBook.
    void rosslersFirstCycle() {
        const StructureTable table = of(rosslerFlow);
        VERIFY_NEAR(table.at(0, "period"), 5.8810884556, 1e-9);
        VERIFY_NEAR(table.at(0, "re1"), -2.40395353, 1e-8);
    }

    /// From Hairer, Nørsett and Wanner.
    void vanDerPolsCycleIsFoundFromAnywhere() {
        for (const double start : {0.01, 0.5, 2.0, 8.0}) {
            const StructureTable table = of(vanDerPol, {{"x", start}});
            VERIFY_NEAR(table.at(0, "period"), 6.663286859323, 1e-10);
            VERIFY_CONTAINS(table.findings(), "to 2.008619861");
        }
    }

    /// T = 4 K(sin²(θ₀/2)).
    void aConservativeOrbitKeepsItsAmplitude() {
        for (const QString& equations :
             {simplePendulum, QString("lagrangian = theta'^2/2 + cos(theta); angle theta; theta(0) = 1")}) {
            for (const double degrees : {0.01, 90.0, 170.0}) {
                const double angle = fromDegrees(degrees), period = 4 * ellipticK(std::sin(angle / 2));
                VERIFY_NEAR(of(equations, {{"theta", angle}}).at(0, "period"), period, 1e-8);
                VERIFY_NEAR(of(equations, {{"theta", angle}}, 1.1 * period).at(0, "period"), period, 1e-8);
            }
            // Over the top, with E = 3.5: T = 2k K(k), where k² = 2/(E + 1).
            VERIFY_NEAR(of(equations, {{"theta", 0}, {"theta_dot", 3}}).at(0, "period"),
                        4.0 / 3 * ellipticK(2.0 / 3), 1e-9);
        }
    }

    /// At 12 J, 2ω₁² + 2ω₁ω₂ + ω₂² = 24 and p₂ = ω₁ + ω₂. The period is from an independent computation.
    void theCentreOfAnIslandHasTheEnergyOfTheClick() {
        const double p2 = -1.1, omega1 = std::sqrt(24 - p2 * p2);
        const StructureTable table = of(
            "double-pendulum", {{"theta1", 0}, {"theta2", 0}, {"omega1", omega1}, {"omega2", p2 - omega1}});
        VERIFY_NEAR(table.at(0, "period"), 1.87513704, 1e-8);
        VERIFY_CONTAINS(table.findings(), "Neutral");
    }

    /// From Chenciner and Montgomery.
    void theFigureEightCloses() {
        QString text = "f(u, v) = (u^2 + v^2)^(-1.5)\n";
        for (const QString axis : {"x", "y"}) {
            for (int i = 1; i <= 3; ++i) {
                text += axis + QString("%1'' = 0").arg(i);
                for (const int j : {i % 3 + 1, (i + 1) % 3 + 1}) {
                    text += QString(" + (%1%2 - %1%3)*f(x%2 - x%3, y%2 - y%3)").arg(axis).arg(j).arg(i);
                }
                text += '\n';
            }
        }
        text += "x1(0) = 0.97000436; y1(0) = -0.24308753; x2(0) = -0.97000436; y2(0) = 0.24308753\n"
                "x3'(0) = -0.93240737; y3'(0) = -0.86473146\n"
                "x1'(0) = 0.466203685; y1'(0) = 0.43236573; x2'(0) = 0.466203685; y2'(0) = 0.43236573";
        VERIFY_NEAR(of(text).at(0, "period"), 6.32591398, 2e-7);
    }

    /// The multipliers' product is e^(−2βT).
    void aDrivenOrbitTakesWholeCyclesOfTheDrive() {
        for (const auto& [drive, period] :
             {std::pair(1.06, 1.0), {1.078, 2.0}, {1.081, 4.0}, {1.0826, 8.0}}) {
            const StructureTable table = of("driven-pendulum", {{"drive", drive}}, {}, 300.3);
            VERIFY_NEAR(table.at(0, "period"), period, 1e-14);
            VERIFY_NEAR(std::abs(table.eigenvalue(0, 1) * table.eigenvalue(0, 2)) /
                            std::exp(-1.5 * pi * period),
                        1, 1e-7);
            Probe run(withValues(table.scenario, table.done.job->caseAt({}, {})).run);
            VERIFY_NEAR(run.at(period)["omega"], table.at(0, "omega"), 1e-9);
        }
        VERIFY_CONTAINS(of("driven-pendulum", {{"drive", 1.078}}, 1, 300).findings(), "Unstable");
    }

    /// The period is Dorodnitsyn's asymptotic one, with Urabe's constant.
    void aRelaxationOscillationIsFoundFromBesideIt() {
        const double mu = 100;
        const StructureTable table = of(vanDerPol, {{"mu", mu}, {"x", 2}});
        VERIFY_NEAR(table.at(0, "period"),
                    (3 - 2 * std::numbers::ln2) * mu + 7.014322 / std::cbrt(mu) -
                        (2.0 / 3 * std::log(mu) + 1.3233) / mu,
                    2e-3);
        QVERIFY(table.done.job->conclusions().empty());
    }

    void aSquaredDriveHasHalfThePeriod() {
        VERIFY_NEAR(of("x'' = -x - 0.1*x' + cos(t)^2").at(0, "period"), pi, 1e-12);
    }

    /// The 2-cycle has the multiplier 4 + 2r − r², and at r = 4 every k-cycle has ±2ᵏ.
    void aMapHasThePeriodThatIsAskedFor() {
        const StructureTable two = of(logisticMap, {}, 2);
        QCOMPARE(two.at(0, "period"), 2);
        VERIFY_NEAR(two.at(0, "re1"), 4 + 2 * 3.2 - 3.2 * 3.2, 1e-13);
        QCOMPARE(of(logisticMap, {}, {}, 1000).at(0, "period"), 2);
        for (const int period : {3, 7, 40}) {
            const StructureTable table = of(logisticMap, {{"r", 4}}, period);
            QCOMPARE(table.at(0, "period"), period);
            VERIFY_NEAR(std::abs(table.at(0, "re1")) / std::exp2(period), 1, 1e-9);
        }
        const StructureTable none = of(logisticMap, {}, 3);
        QCOMPARE(none.at(0, "period"), 1);
        VERIFY_CONTAINS(none.warnings(), "has another");
        VERIFY_CONTAINS(structureRefusal(logisticMap, {OrbitStudy{2.5}}), "whole number");
    }

    void theWholeWheelRepeatsItsSmoothOrbit() {
        const StructureTable table = of("water-wheel/butterfly", {}, {}, 50);
        Probe run(withValues(table.scenario, table.done.job->caseAt({}, {})).run);
        VERIFY_NEAR(run.at(table.at(0, "period"))["com_x"], table.at(0, "com_x"), 1e-8);
        VERIFY_NEAR(run["omega"], table.at(0, "omega"), 1e-8);
    }

    void whereThereIsNoneItSaysWhy() {
        for (const auto& [equations, reason] : {std::pair("x'' = -0.1*x' - x; x(0) = 1", "rest"),
                                                {"x' = x^2; x(0) = 1", "diverges"},
                                                {"x'' = -x", "rest"}}) {
            const StructureTable table = of(equations);
            QVERIFY(table.size() == 0 && !table.done.job->hasConverged());
            VERIFY_CONTAINS(table.warnings(), reason);
        }
    }
};

CHAOSLAB_SUITE(OrbitTest)

} // namespace chaoslab::test

#include "orbit_test.moc"
