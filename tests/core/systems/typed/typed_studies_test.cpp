#include "core/fit/fit.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/model/study_aids.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/finished_study.hpp"

#include <set>

namespace chaoslab::test {

/// Studies and fits of typed systems, against published values and closed forms.
class TypedStudiesTest : public QObject {
    Q_OBJECT

    static constexpr const char* logistic = "x(n+1) = r x (1 - x); x(0) = 0.2; r = 4 in 2.8..3.2";
    static constexpr const char* duffing =
        "x'' = 7.5 sin(t) - d x' - x^3; d = 0.05; x(0) = 2.5; drive_period = 2pi";
    static constexpr const char* henonHeiles = R"(
        x'' = -x - 2x y - d x'; y'' = -y - x^2 + y^2; d = 0; x'(0) = 0.5
        energy = (x'^2 + y'^2 + x^2 + y^2)/2 + x^2 y - y^3/3)";

    static Scenario typed(const std::string& text) { return Scenario::of(*typedSystem(text)); }

    /// The first that it offers of a kind.
    static Study ready(const Scenario& scenario, StudyKind kind) {
        const std::vector<ReadyStudy> all = readyStudies(*scenario.run.system, scenario.run.values);
        return std::ranges::find(all, kind, [](const ReadyStudy& each) { return each.study.kind(); })->study;
    }

private slots:
    void readyExponentsMatchPublishedOnes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<double>>("exponents");
        QTest::addColumn<double>("within");
        // All but the logistic map's are Sprott's.
        QTest::newRow("Rössler") << "x' = -y - z; y' = x + 0.2y; z' = 0.2 + z*(x - 5.7); x(0) = 1"
                                 << QList{0.0714, 0.0, -5.3943} << 0.012;
        QTest::newRow("Duffing") << duffing << QList{0.1034, -0.1534} << 0.012;
        QTest::newRow("logistic") << logistic << QList{std::numbers::ln2} << 0.001;
        QTest::newRow("Hénon") << "x(n+1) = 1 - 1.4x^2 + y; y(n+1) = 0.3x" << QList{0.41922, -1.62319}
                               << 0.005;
    }
    void readyExponentsMatchPublishedOnes() {
        QFETCH(QString, text);
        QFETCH(QList<double>, exponents);
        QFETCH(double, within);
        const Scenario scenario = typed(text.toStdString());
        const FinishedStudy done(scenario, ready(scenario, StudyKind::Lyapunov));
        QCOMPARE(std::ssize(done.rows), exponents.size());
        for (std::size_t k = 0; k < done.rows.size(); ++k) {
            VERIFY_NEAR(done.rows[k][1], exponents[static_cast<qsizetype>(k)], within);
        }
        for (const Readout& finding : done.job->plot().findings) {
            QVERIFY(finding.text != "Largest exponent only");
        }
    }

    void aCounterAddsNoExponent() {
        const Scenario scenario = typed("x' = cos(t) - x; when x > 0: n = n + 1");
        VERIFY_NEAR(FinishedStudy(scenario, {LyapunovStudy{}, 10, 200}).rows.at(0).at(1), -1, 0.01);
    }

    void aNeighbourOfAMotionOnAContactStaysOnIt() {
        const auto exponentOf = [](const std::string& text) {
            return FinishedStudy(typed(text), {LyapunovStudy{}, 10, 40}).rows.at(0).at(1);
        };
        const std::string ball = "y'' = -9.81; y(0) = 1; when y < 0: y' = -0.5y', n = n + 1";
        VERIFY_NEAR(exponentOf(ball), 0, 1e-12);
        VERIFY_NEAR(exponentOf("y'' = -9.81; y(0) = 1; when y < 0.1sin(t): y' = -0.5y' + 0.15cos(t)"), 0,
                    1e-12);
        VERIFY_NEAR(exponentOf(ball + "\nx' = -0.3x; x(0) = 1"), -0.3, 0.01);
    }

    void aTinySwingIsNotTakenForNoise() {
        const Scenario scenario = typed("q'' = -k q; k = 4; q(0) = 1e-12");
        const auto measured = [&](const Measure& measure) {
            return FinishedStudy(scenario, {SweepStudy{{{"k", 4, 4, 1}}, measure}, 0, 20}).rows.at(0).at(1);
        };
        VERIFY_NEAR(measured({MeasureKind::Period, "q"}), pi, 1e-6);
        VERIFY_NEAR(measured({MeasureKind::Peaks, "q"}), 1e-12, 1e-20);
        QCOMPARE(measured({MeasureKind::Reversals}), 12.0);
    }

    void vanDerPolHasHairersPeriodAtAnyTimeScale() {
        for (const double rate : {1.0, 1e5}) {
            const Scenario scenario =
                typed("x'' = mu w*(1 - x^2) x' - w^2 x; mu = 1; x(0) = 2; w = " + exactNumber(rate));
            const FinishedStudy done(
                scenario, {SweepStudy{{{"mu", 1, 1, 1}}, {MeasureKind::Period, "x"}}, 60 / rate, 60 / rate});
            VERIFY_NEAR(done.rows.at(0).at(1) * rate, 6.663286859323, 1e-6);
        }
    }

    void theReadyDiagramOfAMapShowsItsIterates() {
        const Scenario scenario = typed(logistic);
        Study study = ready(scenario, StudyKind::Sweep);
        std::get<SweepStudy>(study.what).vary[0].count = 2;
        std::set<std::pair<double, double>> points;
        for (const std::vector<double>& row : FinishedStudy(scenario, study).rows) {
            points.emplace(row[0], roundedToDigits(row[1], 8));
        }
        const double root = std::sqrt((3.2 - 3) * (3.2 + 1));
        const std::set<std::pair<double, double>> expected{{2.8, roundedToDigits(1 - 1 / 2.8, 8)},
                                                           {3.2, roundedToDigits((4.2 - root) / 6.4, 8)},
                                                           {3.2, roundedToDigits((4.2 + root) / 6.4, 8)}};
        QVERIFY(points == expected);
        QCOMPARE(usualRowInterval(scenario.run.describe(), 20), 1);
    }

    void aDrivenSectionFlashesOnceAPeriod() {
        const Scenario scenario = typed(duffing);
        Study study = ready(scenario, StudyKind::Section);
        study.duration = 100;
        const FinishedStudy done(scenario, study);
        QVERIFY(done.rows.size() >= 15);
        for (const std::vector<double>& row : done.rows) {
            VERIFY_NEAR(wrappedAngle(row[1]), 0, 1e-9);
        }
    }

    void aFamilyKeepsToItsEnergy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("lowest");
        QTest::newRow("Hénon–Heiles") << henonHeiles << 0.0;
        QTest::newRow("spring pendulum")
            << "r(0) = 1.5; a(0) = 40 deg\nlagrangian = (r'^2 + r^2 a'^2)/2 + 10r cos(a) - 20(r - 1)^2"
            << -11.25;
    }
    void aFamilyKeepsToItsEnergy() {
        QFETCH(QString, text);
        QFETCH(double, lowest);
        const Scenario scenario = typed(text.toStdString());
        VERIFY_NEAR(scenario.run.system->studyAids->energySurface->energies(scenario.run.values).low, lowest,
                    1e-12);
        Study study = ready(scenario, StudyKind::Section);
        auto& section = std::get<SectionStudy>(study.what);
        VERIFY_NEAR(section.energy.value(), Probe(scenario.run)["energy"], 0.01);
        section.orbits = 3;
        section.columns.emplace_back("energy");
        study.duration = 60;
        const FinishedStudy done(scenario, study);
        QCOMPARE(done.rows.back()[0], 2);
        for (const std::vector<double>& row : done.rows) {
            VERIFY_NEAR(row.back(), *section.energy, 1e-8);
        }
    }

    void lossesAreNoticed() {
        const Scenario lossy = withValues(typed(henonHeiles), {{"d", 1e-3}});
        VERIFY_CONTAINS(FinishedStudy::refusal(lossy, {SectionStudy{.channel = "x", .energy = 0.1}}),
                        "it changes");
        const auto isLossless = [](const std::string& text, const Values& changes = {}) {
            const Run run = withValues(typed(text), changes).run;
            return run.system->studyAids->isLossless && run.system->studyAids->isLossless(run.values);
        };
        QVERIFY(!isLossless(duffing) && isLossless(duffing, {{"d", 0}}));
        QVERIFY(isLossless("p(n+1) = p + sin(q); q(n+1) = q + p(n+1)") &&
                !isLossless("x(n+1) = 1 - x^2 + y; y(n+1) = x/3"));
        QVERIFY(!isLossless("x'' = -x - sign(x')") &&
                !isLossless("lagrangian = x'^2; dissipation = x'^2; x(0) = 1"));
    }

    void aFitFindsParametersOfAnySize() {
        for (const double scale : {1.0, 1e4}) {
            // x = e^(−t/10) (cos ωt + sin ωt / 10ω), with ω² = 4 − 1/100, in a time that is scaled.
            const double omega = std::sqrt(3.99);
            Measurement measured{"made.csv"};
            measured.channels.push_back({"x"});
            for (int row = 0; row < 200; ++row) {
                const double t = row / 20.0;
                measured.times.push_back(t / scale);
                measured.channels[0].values.push_back(
                    std::exp(-t / 10) * (std::cos(omega * t) + std::sin(omega * t) / (10 * omega)));
            }
            const Run run = typed("x'' = -k x - c x'; x(0) = 1; k = " + exactNumber(2.5 * scale * scale) +
                                  "; c = " + exactNumber(0.6 * scale))
                                .run;
            const Values found = fit({run.system, run.values, {"k", "c"}, {"x"}}, measured).values();
            VERIFY_NEAR(found["k"] / (scale * scale), 4, 1e-6);
            VERIFY_NEAR(found["c"] / scale, 0.2, 1e-6);
        }
    }
};

CHAOSLAB_SUITE(TypedStudiesTest)

} // namespace chaoslab::test

#include "typed_studies_test.moc"
