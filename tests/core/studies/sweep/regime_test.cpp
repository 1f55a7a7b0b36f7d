#include "core/studies/sweep/regime.hpp"
#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class RegimeTest : public QObject {
    Q_OBJECT

    static constexpr const char* logistic = "x(n+1) = r x (1 - x)\nr = 3.9\nx(0) = 0.2";
    static constexpr const char* henon = "x(n+1) = 1 - a x^2 + y\ny(n+1) = 0.3 x\na = 1.4";
    static constexpr const char* rossler =
        "x' = -y - z\ny' = x + 0.2 y\nz' = 0.2 + z*(x - c)\nc = 5.7\nx(0) = 1";
    static constexpr const char* oscillator = "x'' = -x - c*x'\nc = 0\nx(0) = 1";

    /// `source` is a system with settings after it, or else equations.
    static Trial trialOf(const QString& source) {
        const QStringList words = source.split(' ');
        return source.contains('\n') ? Trial::typed(source.toStdString())
                                     : Trial(words.front(), words.mid(1));
    }

    static QStringList labelsOf(const Trial& trial) {
        QStringList labels;
        for (const double value : trial.results()) {
            labels << QString::fromStdString(regimeCategories().at(static_cast<std::size_t>(value)).label);
        }
        return labels;
    }

private slots:
    void theStandardTimesGiveTheKnownRegime_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("label");
        int rows = 0;
        const auto add = [&](const char* source, const char* key,
                             std::initializer_list<std::pair<double, const char*>> cases) {
            for (const auto& [value, label] : cases) {
                QTest::addRow("%d: %s = %g", ++rows, key, value) << source << key << value << label;
            }
        };
        // It doubles at 3, 1 + √6, 3.54409 and 3.56441, and its window of period 3 opens at 1 + √8.
        add(logistic, "r",
            {{2.9, "steady"},
             {3, "unsettled"},
             {3.01, "period 2"},
             {3.46, "period 4"},
             {3.55, "period 8"},
             {3.566, "another period"},
             {3.828, "chaotic"},
             {3.83, "period 3"},
             {4, "chaotic"}});
        // It doubles at 3(1 − b)²/4 = 0.3675 and at (1 − b)² + (1 + b)²/4 = 0.9125.
        add(henon, "a", {{0.35, "steady"}, {0.38, "period 2"}, {0.93, "period 4"}, {1.4, "chaotic"}});
        // It doubles at 2.832445.
        add(rossler, "c", {{2.75, "period 1"}, {2.8324, "unsettled"}, {2.9, "period 2"}, {5.7, "chaotic"}});
        // It doubles at 1.0663729, 1.0793139, 1.0820844 and 1.0826784.
        add("driven-pendulum", "drive",
            {{0, "steady"},
             {1.065, "period 1"},
             {1.06637, "unsettled"},
             {1.068, "period 2"},
             {1.081, "period 4"},
             {1.0824, "period 8"},
             {1.105, "chaotic"}});
        // The orbit at 350 has two equal peaks of z. Its branch doubles near 229 and 218.
        add("lorenz", "rho",
            {{0.5, "steady"},
             {15, "steady"},
             {28, "chaotic"},
             {350, "period 1"},
             {240, "period 1"},
             {223, "period 2"},
             {217, "period 4"}});
        add("lorenz x=8 y=8 z=23", "rho", {{24.5, "unsettled"}}); // a spiral that takes 140 to fall by e
        add(oscillator, "c", {{0, "period 1"}, {1e-5, "unsettled"}, {0.1, "steady"}});
        add("driven-pendulum drive=0 damping=0", "theta", {{1e-3, "period 1"}, {3.14159, "period 1"}});
        add("driven-pendulum drive=0 damping=0", "omega", {{30, "period 1"}});
        add("double-pendulum theta2=0", "theta1", {{0.2, "quasi-periodic"}, {2.5, "chaotic"}});
        add("x'' = -x/(x^2 + y^2)^1.5\ny'' = -y/(x^2 + y^2)^1.5\nx(0) = 1\ny'(0) = v\nv = 1", "v",
            {{0.7, "period 1"}, {1.5, "unsettled"}});
        add("x'' = -x - 0.2 x' + cos(t) + cos(sqrt(w) t)\nw = 2", "w",
            {{2, "quasi-periodic"}, {2.25, "period 1"}});
        add("x' = -x + cos(t) + cos(sqrt(w) t)\nw = 2", "w", {{2, "quasi-periodic"}});
        // The response is nearly all at three times the frequency of the drive.
        add("x'' = -9 x - 0.1 x' + cos(t)^3 F\nF = 1", "F", {{1, "period 1"}});
        add("x'' = -0.05 x' - x^3 + F sin(t)\nF = 7.5\nx(0) = 2.5", "F", {{7.5, "chaotic"}});
        add("x'' = (1 - x^2) x' - x + A cos(1.3 t)\nA = 0\nx(0) = 1\ndrive_period = 2 pi/1.3", "A",
            {{0, "period 1"}, {0.2, "quasi-periodic"}});
        add("a(n+1) = a + 2 pi w\nangle a\nw = 0.5", "w",
            {{0.25, "period 4"}, {std::numbers::phi, "quasi-periodic"}});
        add("a'' = torque - a'\nangle a\ntorque = 1", "torque", {{1, "steady"}});
        add("y'' = -9.81\ny(0) = 1\ne = 1\nwhen y < 0: y' = -e*y', n = n + 1", "e",
            {{0.8, "steady"}, {1, "period 1"}});
        add("ball/billiard", "vx", {{2, "chaotic"}});
        add("water-wheel/steady", "omega", {{0.2, "steady"}});
        add("water-wheel", "inflow", {{0.035, "stalled"}});
        add("water-wheel/butterfly", "omega", {{0.2, "chaotic"}});
    }

    void theStandardTimesGiveTheKnownRegime() {
        QFETCH(QString, source);
        QFETCH(QString, key);
        QFETCH(double, value);
        QFETCH(QString, label);
        Trial trial = trialOf(source);
        QCOMPARE(labelsOf(trial.sweep({only(key.toStdString(), value)}, "regime").asStandard()), {label});
    }

    void regularMotionIsNeverChaoticHoweverShortTheRun() {
        for (const double duration : {0.5, 2.0, 5.0, 20.0, 100.0}) {
            Trial swings("driven-pendulum", {"drive=0", "damping=0"});
            swings.sweep({{"theta", 3.1, pi - 1e-7, 5}}, "regime").during(0, duration);
            // Without gravity the double pendulum is integrable.
            Trial spins("double-pendulum", {"g=0", "omega1=6"});
            spins.sweep({{"omega2", -20, 20, 9}}, "regime").during(0, duration);
            QVERIFY(!labelsOf(swings).contains("chaotic"));
            QVERIFY(!labelsOf(swings).contains("quasi-periodic"));
            QVERIFY(!labelsOf(spins).contains("chaotic"));
        }
    }

    void anOscillationThatGrowsWithoutBoundIsNotChaotic() {
        // In Mathieu's first tongue an error grows as exp(e t / 2), and so does the motion.
        Trial trial = Trial::typed("x'' = -(0.25 + e cos(t)) x\ne = 0.05\nx(0) = 1");
        QCOMPARE(labelsOf(trial.sweep({only("e", 0.05)}, "regime").during(0, 800)), {"unsettled"});
    }

    void chaosThatHasEndedIsNotChaotic() {
        // Its chaos ends near t = 140, and the spiral that follows falls by e in every 18.5.
        Trial trial("lorenz");
        trial.sweep({only("rho", 23)}, "regime");
        QCOMPARE(labelsOf(trial.during(0, 100)), {"chaotic"});
        QCOMPARE(labelsOf(trial.during(0, 250)), {"unsettled"});
        QVERIFY(trial.warnings().contains("1 of 1 cells have not settled"));
        QCOMPARE(labelsOf(trial.during(0, 800)), {"steady"});
    }

    void lanesFindTheDoublingsWhereTheyAre() {
        Trial trial("driven-pendulum");
        trial.sweep({{"drive", 1.06, 1.082, 89}}, "regime").asStandard();
        const Rows rows = trial.rows();
        const QStringList labels = labelsOf(trial);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const double drive = rows[i].front();
            const QString& label = labels[static_cast<qsizetype>(i)];
            const bool isNear = std::abs(drive - 1.0663729) < 2e-4 || std::abs(drive - 1.0793139) < 2e-4;
            if (!isNear || label != "unsettled") {
                QCOMPARE(label, drive < 1.0663729 ? "period 1" : drive < 1.0793139 ? "period 2" : "period 4");
            }
        }
        QCOMPARE(rowsOnceEnded(*trial.start(1)), rowsOnceEnded(*trial.start(3)));
    }

    void everyPeriodHasTheSameWordAndVerdict() {
        for (const std::size_t period : {1U, 2U, 3U, 5U, 64U}) {
            const double value = cellValueOf({Verdict::Periodic, period});
            QCOMPARE(regimeCategories().at(static_cast<std::size_t>(value)).word, "periodic");
            QCOMPARE(verdictOf(value), Verdict::Periodic);
        }
    }
};

CHAOSLAB_SUITE(RegimeTest)

} // namespace chaoslab::test

#include "regime_test.moc"
