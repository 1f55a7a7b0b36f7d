#include "tests/core/studies/sweep/sweep_support.hpp"
#include "tests/support/suite.hpp"

#include <set>

namespace chaoslab::test {

class AttractorsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static Trial wells() { return Trial::typed("x'' = x - x^3 - 0.25 x'\nx(0) = 1.5"); }

    static Numbers numbersOf(Trial trial, std::vector<Variation> vary) {
        return trial.sweep(std::move(vary), "attractor").asStandard().results();
    }

    static QStringList legendOf(Trial trial, std::vector<Variation> vary) {
        const auto job = trial.sweep(std::move(vary), "attractor").asStandard().start();
        rowsOnceEnded(*job);
        const StudyPlot plot = job->plot();
        QStringList labels;
        for (const StudyCategory& category : (plot.map ? plot.map->colour : plot.y).categories) {
            labels << QString::fromStdString(category.label);
        }
        return labels;
    }

private slots:
    void eachWellHasTheStartsThatEndInIt() {
        const Variation starts{"x", -3, 3, 14};
        const Numbers numbers = numbersOf(wells(), {starts});
        const Numbers ends = wells().sweep({starts}, "final:x").during(0, 200).results();
        for (std::size_t i = 0; i < ends.size(); ++i) {
            QCOMPARE(numbers[i], ends[i] < 0 ? 1 : 2);
        }
        QCOMPARE(legendOf(wells(), {starts}), (QStringList{"1: at rest at x = -1", "2: at rest at x = 1"}));
    }

    void aSaddleIsNoAttractor() {
        Trial trial = wells();
        const Numbers numbers = trial.sweep({{"x", -1, 1, 3}}, "attractor").asStandard().results();
        QCOMPARE(numbers[0], 1);
        QVERIFY(std::isnan(numbers[1]));
        QCOMPARE(numbers[2], 2);
        QVERIFY(trial.warnings().contains("unstable rest"));
    }

    void aReversedRangeGivesTheSameNumbers() {
        Numbers reversed = numbersOf(Trial("lorenz", {"rho=15"}), {{"x", 21, -20, 12}});
        std::ranges::reverse(reversed);
        QCOMPARE(numbersOf(Trial("lorenz", {"rho=15"}), {{"x", -20, 21, 12}}), reversed);
        QCOMPARE(std::set(reversed.begin(), reversed.end()), (std::set{1.0, 2.0}));
    }

    void threeMagnetsHaveThreeBasins() {
        QString text = "x(0) = 1.5\ny(0) = 0.5\n", across = "x'' = -0.4 x' - 0.5 x",
                along = "y'' = -0.4 y' - 0.5 y";
        for (const int k : {0, 1, 2}) {
            text += QString("r%1 = ((cos(2 pi*%1/3) - x)^2 + (sin(2 pi*%1/3) - y)^2 + 0.0625)^1.5\n").arg(k);
            across += QString(" + (cos(2 pi*%1/3) - x)/r%1").arg(k);
            along += QString(" + (sin(2 pi*%1/3) - y)/r%1").arg(k);
        }
        Trial trial = Trial::typed((text + across + '\n' + along).toStdString());
        trial.sweep({{"x", -1.5, 1.5, 9}, {"y", -1.4, 1.4, 8}}, "attractor");
        const Numbers numbers = trial.during(60, 60).results();
        QCOMPARE(std::set(numbers.begin(), numbers.end()), (std::set{1.0, 2.0, 3.0}));
        // The first two are mirror images.
        QCOMPARE(std::ranges::count(numbers, 1), std::ranges::count(numbers, 2));
    }

    void anglesThatDifferByTurnsAreTheSame() {
        const Numbers numbers = numbersOf(Trial("driven-pendulum", {"drive=0"}), {{"omega", -90, 90, 8}});
        QCOMPARE(numbers, Numbers(8, 1));
    }

    void mirrorImagesOfACycleDiffer() {
        // Negating the angle and the drive gives the mirror image, and the phase alone changes no attractor.
        const Trial trial("driven-pendulum", {"drive=1.073"});
        const Numbers numbers = numbersOf(trial, {{"theta", -1.5, 1.5, 2}, {"phase", 0, pi, 2}});
        QCOMPARE(numbers[0] + numbers[3], 3);
        QCOMPARE(numbers[1] + numbers[2], 3);
    }

    void aCycleOfAMapIsOneWhereverARunIsOnIt() {
        const Trial trial = Trial::typed("x(n+1) = r x (1 - x)\nr = 3.83\nx(0) = 0.2");
        QCOMPARE(legendOf(trial, {{"x", 0.05, 0.95, 60}}), {"1: period 3"});
    }

    void chaosIsOneAttractorBesideTwoRests() {
        const QStringList legend =
            legendOf(Trial("lorenz", {"rho=24.4", "z=23.4"}), {{"x", -12, 12, 8}, {"y", -12, 12, 8}});
        // √(β(ρ − 1)) = 7.899
        QCOMPARE(legend, (QStringList{"1: at rest at x = -7.9", "2: at rest at x = 7.9", "3: chaotic"}));
    }

    void aRestThatMovesWithAParameterKeepsItsNumber() {
        QCOMPARE(numbersOf(Trial("lorenz"), {{"rho", 2, 8, 7}}), Numbers(7, 1));
    }

    void aRunThatHasNotSettledIsEmptyAndCounted() {
        Trial trial = wells();
        trial.sweep({{"x", 2, 3, 3}}, "attractor").during(0, 5);
        QVERIFY(std::ranges::all_of(trial.results(), [](double number) { return std::isnan(number); }));
        QVERIFY(trial.warnings().contains("3 of 3 cells have not settled"));
    }

    void aSystemWithoutLossesIsRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, numbersOf(Trial("double-pendulum"), {{"theta1", 0, 1, 3}}));
    }
};

CHAOSLAB_SUITE(AttractorsTest)

} // namespace chaoslab::test

#include "attractors_test.moc"
