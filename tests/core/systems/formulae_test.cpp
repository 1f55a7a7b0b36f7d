#include "core/model/formulae.hpp"
#include "core/run/handout.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// The equations that the reader sees are evaluated along the run that the solver computes.
class FormulaeTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Formulae& formulae) {
        QStringList lines;
        for (const EquationGroup& group : formulae.groups) {
            for (const Equation& equation : group.equations) {
                lines.append(QString::fromStdString(formulae.plainText(equation)));
            }
        }
        return lines;
    }

    static Formulae formulaeOf(const Run& run) { return run.system->formulae(run.values); }

    static double valueOf(const Formulae& formulae, const char* name, const Moment& moment) {
        for (std::size_t i = 0; i < formulae.symbols.size(); ++i) {
            if (formulae.plainText(symbolTerm(i)) == name) {
                return formulae.evaluate(symbolTerm(i), moment);
            }
        }
        qFatal("there is no symbol %s", name);
    }

private slots:
    void holdAlongTheRun_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("settings");
        for (const System* system : allSystems()) {
            QTest::newRow(std::string(system->id).c_str()) << QString::fromUtf8(system->id) << "";
        }
        const QString uneven = "m1=1.3 m2=0.6 l1=0.8 l2=1.1 g=7 ";
        QTest::newRow("losses") << "double-pendulum" << uneven + "damping=0.2 friction1=0.1 friction2=0.05";
        QTest::newRow("rods") << "double-pendulum" << uneven + "shape=rod";
        QTest::newRow("custom") << "double-pendulum"
                                << uneven + "shape=custom com1=0.3 com2=0.7 inertia2=0.2";
        QTest::newRow("spray") << "water-wheel"
                               << "tap=spray buckets=5";
        QTest::newRow("spilling") << "water-wheel"
                                  << "inflow=0.4 capacity=0.05";
        QTest::newRow("wide jet") << "water-wheel"
                                  << "tap_width=100deg";
        QTest::newRow("restless") << "tick-wheel"
                                  << "pull=0.003 capacity=12 buckets=7";
        QTest::newRow("every force") << "ball"
                                     << "viscosity=0.02 drag=0.01 spring=0.5 spring_length=1 magnet=0.3";
        QTest::newRow("sliding") << "ball"
                                 << "y=0.1 vx=3 friction=0.05";
        QTest::newRow("weightless") << "ball"
                                    << "gravity_on=off vx=0.1 magnet=0.01";
    }

    /// Rates are central differences of the run; a map's next values are its next tick's.
    void holdAlongTheRun() {
        QFETCH(QString, source);
        QFETCH(QString, settings);
        const Run run = scenarioOf(source, settings.split(' ', Qt::SkipEmptyParts)).run;
        const Description description = run.describe();
        const Formulae formulae = formulaeOf(run);
        const bool isMap = run.system->methods.empty();
        const double step = isMap ? 1.0 / 30 : 1e-5;
        QVERIFY(formulae.groups.front().equations.size() >= 3);
        Probe probe(run);
        for (double time = 0.1137; time < 6; time += 0.2311) {
            const std::vector<double> before = probe.at(time - step).channels();
            const std::vector<double> now = probe.at(time).channels();
            std::vector<double> changes = probe.at(time + step).channels();
            for (std::size_t i = 0; i < changes.size() && !isMap; ++i) {
                changes[i] = (changes[i] - before[i]) / (2 * step);
            }
            const Conditions conditions{run.values};
            const Moment moment{time, conditions, now};
            for (const Equation& equation : formulae.groups.front().equations) {
                for (std::size_t k = 1; k <= formulae.indexCount; ++k) {
                    const double left = formulae.evaluate(equation.left, moment, k, changes);
                    const double right = formulae.evaluate(equation.right, moment, k, changes);
                    QVERIFY2(std::abs(left - right) <= 1e-5 * (1 + std::abs(right)),
                             qPrintable(QString("%1 at t = %2: %3 and %4")
                                            .arg(formulae.plainText(equation).c_str())
                                            .arg(time)
                                            .arg(left)
                                            .arg(right)));
                }
            }
        }
    }

    void energiesAreTheChannels() {
        const Run run = scenarioOf("double-pendulum/laboratory").run;
        Probe probe(run);
        const std::vector<double> channels = probe.at(0.7).channels();
        const Conditions conditions{run.values};
        const Moment moment{0.7, conditions, channels};
        VERIFY_NEAR(valueOf(formulaeOf(run), "K", moment), probe["kinetic"], 1e-14);
        VERIFY_NEAR(valueOf(formulaeOf(run), "U", moment), probe["potential"], 1e-14);
    }

    void theWheelHasItsLorenzNumbers() {
        const Run run = scenarioOf("water-wheel/butterfly").run;
        const Conditions conditions{run.values};
        const Moment moment{0, conditions, {}};
        VERIFY_NEAR(valueOf(formulaeOf(run), "σ", moment), 5, 1e-12);
        VERIFY_NEAR(valueOf(formulaeOf(run), "ρ", moment), 27.25, 1e-12);
    }

    void readAsInATextbook() {
        QCOMPARE(linesOf(formulaeOf(scenarioOf("lorenz").run)),
                 QStringList({"dx/dt = σ (y − x)", "dy/dt = x (ρ − z) − y", "dz/dt = x y − β z"}));
        const QStringList wheel = linesOf(formulaeOf(scenarioOf("water-wheel").run));
        QCOMPARE(wheel[0], "(I₀ + R² Σ m_k) dω/dt = g R Σ m_k sin φ_k − (ν + R² Σ q_k) ω");
        QCOMPARE(wheel.last(), "q_k = Q if cos φ_k ≥ cos(w/2), otherwise 0");
    }

    void bracketsStandWhereAReaderNeedsThem() {
        const Formulae formulae{.symbols = {{.letter = "a"}, {.letter = "b"}}};
        const Term a = symbolTerm(0), b = symbolTerm(1);
        QCOMPARE(formulae.plainText(a - (a - b)), "a − (a − b)");
        QCOMPARE(formulae.plainText(a + -b), "a + (−b)");
        QCOMPARE(formulae.plainText(-(a + b) * -b), "−(a + b) (−b)");
        QCOMPARE(formulae.plainText(term::squared(a * b)), "(a b)²");
        QCOMPARE(formulae.plainText(term::sine(a) * b), "(sin a) b");
        QCOMPARE(formulae.plainText((a + b) / (a * b)), "(a + b)/(a b)");
    }

    /// That a term is missing would give away that its factor is 0.
    void aHiddenValueKeepsItsTermAndHidesWhatFollowsFromIt() {
        const Run run = scenarioOf("double-pendulum").run;
        const Conditions unknown{withHiddenUnknown({{"g", "damping"}, {}}, run.values)};
        const Formulae formulae = run.system->formulae(unknown.values);
        QVERIFY(!linesOf(formulaeOf(run)).front().contains("γ"));
        VERIFY_CONTAINS(linesOf(formulae).front(), "γ");
        QVERIFY(std::isnan(valueOf(formulae, "G₁", {0, unknown, {}})));
        QCOMPARE(valueOf(formulae, "A", {0, unknown, {}}), 2);
    }
};

CHAOSLAB_SUITE(FormulaeTest)

} // namespace chaoslab::test

#include "formulae_test.moc"
