#include "core/solvers/taylor_stepper.hpp"
#include "tests/support/closeness.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <random>

namespace chaoslab::test {
namespace {

/// Five separate equations with solutions in closed form.
struct Textbook : ModelDefaults {
    enum Variable : std::uint8_t { Geometric, Root, Gudermannian, Sine, Line };

    using State = std::array<double, 5>;

    static constexpr StateLayout layout() { return {.size = State().size(), .analytic = true}; }

    template <class T>
    struct Parameters {
        T two;

        auto members() { return std::tie(two); }
    };

    template <class T>
    static void derivative(const Parameters<T>& p, Mode /*mode*/, const T& time, std::span<const T> x,
                           std::span<T> rate) {
        using std::cos, std::sin;
        rate[Geometric] = x[Geometric] * x[Geometric];
        rate[Root] = 1.0 / x[Root] / p.two;
        rate[Gudermannian] = cos(x[Gudermannian]);
        rate[Sine] = sin(pi / p.two - time);
        rate[Line] = cos(p.two) + p.two * p.two;
    }

    static State exactly(double t) {
        return {1 / (1 - t), std::sqrt(1 + t), std::asin(std::tanh(t)), std::sin(t), (std::cos(2) + 4) * t};
    }
};

constexpr Textbook textbookModel;
constexpr Textbook::Parameters<double> textbookParameters{2};
constexpr Textbook::Mode textbookMode;
constexpr Rates<Textbook> textbook{textbookModel, textbookParameters, textbookMode};

} // namespace

class TaylorTest : public QObject {
    Q_OBJECT

    static double errorOf(const Textbook::State& x, double time) {
        double error = 0;
        for (std::size_t i = 0; i < x.size(); ++i) {
            error += std::abs(x[i] - Textbook::exactly(time)[i]);
        }
        return error;
    }

    /// As a share of 3 m g l, the depth of the default pendulum's well.
    static double largestEnergyError(const QStringList& settings, double duration) {
        Probe probe("double-pendulum", settings);
        double largest = 0;
        for (int i = 1; i <= 2000; ++i) {
            largest = largerError(largest, std::abs(probe.at(duration * i / 2000)["energy_error"]));
        }
        return largest / (3 * 9.81);
    }

    static double largestDifference(const Run& a, const Run& b, double duration) {
        Probe first(a), second(b);
        const Description description = a.describe();
        double largest = 0;
        for (int i = 1; i <= 50; ++i) {
            first.at(duration * i / 50);
            second.at(duration * i / 50);
            for (const std::size_t channel : description.stateChannels()) {
                const std::string& id = description.channels[channel].id;
                largest = largerError(largest, std::abs(first[id] - second[id]));
            }
        }
        return largest;
    }

    static Run pulledAbout(Scenario scenario) {
        scenario = withEdit(withEdit(scenario, 0.51, Pull{0, {0.6, 0.4}}), 0.83, Pull{0, {-0.3, 0.9}});
        return withEdit(scenario, 1.27, Release{}).run;
    }

private slots:
    void jetsGiveKnownSeries() {
        TaylorSeries<Textbook> series;
        Textbook::State x{};
        series.expand(textbook, 0.25, Textbook::exactly(0.25));
        for (const double elapsed : {-0.1, 0.0, 0.1}) {
            series.sum(elapsed, x);
            VERIFY_NEAR(errorOf(x, 0.25 + elapsed), 0, 2e-15);
        }
    }

    void aLevelStartKeepsItsEnergy() {
        Probe probe("double-pendulum", {"method=taylor", "theta1=90deg", "theta2=90deg"});
        VERIFY_NEAR(probe.at(2)["energy"], 3 * 9.81, 1e-10);
    }

    void theSeriesHasOrderTwenty() {
        TaylorSeries<Textbook> series;
        Textbook::State x{};
        series.expand(textbook, 0, Textbook::exactly(0));
        series.sum(0.5, x);
        QCOMPARE(2 - x[Textbook::Geometric], 0x1p-20);
        // The rest of the binomial series alternates, so it is less than its first term and over half of it.
        double firstLeftOut = 1;
        for (int k = 0; k <= 20; ++k) {
            firstLeftOut *= (0.5 - k) / (k + 1) * 0.5;
        }
        VERIFY_NEAR((std::sqrt(1.5) - x[Textbook::Root]) / firstLeftOut, 0.75, 0.25);
    }

    void aStepAndItsDenseOutputKeepTheTolerance() {
        for (const double time : {-0.9, -0.3, 0.0, 0.5, 0.9}) {
            double longer = infinity;
            for (double tolerance = 0.1; tolerance > 1e-14; tolerance /= 3) {
                TaylorStepper<Textbook> stepper(tolerance);
                Textbook::State x = Textbook::exactly(time);
                const double end = stepper.step(textbook, Textbook::exactly(time), time, infinity, x);
                VERIFY_NEAR(errorOf(x, end), 0, tolerance);
                stepper.within(textbook, Textbook::exactly(time), time, 0.7 * (end - time), x);
                VERIFY_NEAR(errorOf(x, std::lerp(time, end, 0.7)), 0, tolerance);
                QVERIFY(stepper.length() < std::exchange(longer, stepper.length()));
            }
        }
    }

    void aBlowUpIsReportedWithItsTime() {
        const QString message = messageOf<WorkError>([] {
            TaylorStepper<Textbook> stepper(1e-12);
            Textbook::State x = Textbook::exactly(0);
            for (double time = 0; time < 2;) {
                time = stepper.step(textbook, Textbook::State(x), time, infinity, x);
            }
        });
        VERIFY_CONTAINS(message, "diverged at t = 1: no step is small enough");
    }

    void innerSumsAreThoseOfPlainArithmeticToTheBit() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(-1, 1);
        JetTable& table = JetTable::ofThisThread();
        for (std::size_t products = 1; products < 60; products += 3) {
            std::vector<std::array<double, jetOrder>> left(products), right(products);
            for (std::size_t i = 0; i < products; ++i) {
                table.lead(i, {});
            }
            for (std::size_t k = 1; k < jetOrder; ++k) {
                const JetTable::Row row = table.row(k, products);
                for (std::size_t i = 0; i < products; ++i) {
                    double sum = 0;
                    for (std::size_t turn = 1; turn < k; ++turn) {
                        const std::size_t j = turn % (k - 1) + 1; // 2 … k − 1, then 1
                        const double product = left[i][j] * right[i][k - j];
                        sum += product;
                    }
                    QVERIFY(row.innerSums[i] == sum);
                    row.left[i] = left[i][k] = any(random);
                    row.right[i] = right[i][k] = any(random);
                }
            }
        }
    }

    void itIsTheDefaultWhereTheEquationsAreAnalytic() {
        for (const char* id : {"double-pendulum", "driven-pendulum", "lorenz", "water-wheel"}) {
            QCOMPARE(scenarioOf(id).run.values.choice<Method>("method"), Method::Taylor);
        }
        QCOMPARE(scenarioOf("ball").run.values.choice<Method>("method"), Method::Dopri5);
        VERIFY_CONTAINS(messageOf<InputError>([] { scenarioOf("ball", {"method=taylor"}); }), "dopri5");
    }

    void eachDecadeOfToleranceLowersTheError() {
        double looser = infinity;
        for (int digits = 1; digits <= 12; ++digits) {
            const double error = largestEnergyError({QString("tolerance=1e-%1").arg(digits)}, 100);
            qInfo("1e-%d: %.2g", digits, error);
            QVERIFY(error < std::exchange(looser, error));
        }
    }

    void theEnergyHoldsForAThousandSeconds() {
        VERIFY_NEAR(largestEnergyError({"tolerance=1e-13"}, 1000), 0, 1e-13);
    }

    void turnsCostNoDigits() {
        // The same start, 2²⁰ turns on: angles that size are rounded to 1e-9.
        const double turns = 0x1p20 * 2 * pi;
        const double angle = (turns + 2) - turns;
        const Scenario scenario = scenarioOf("double-pendulum");
        Probe near(withValues(scenario, {{"theta1", angle}}).run);
        Probe far(withValues(scenario, {{"theta1", turns + angle}}).run);
        QVERIFY(far.at(60)["omega2"] == near.at(60)["omega2"]);
        VERIFY_NEAR(far["theta1"] - turns, near["theta1"], 1e-9);
    }

    void anglesComeOutContinuous() {
        // Weightless and straight, it turns as one rod.
        Probe probe("double-pendulum", {"g=0", "theta1=0", "theta2=0", "omega1=-7", "omega2=-7"});
        for (double time = 0; time < 100; time += 0.37) {
            VERIFY_NEAR(probe.at(time)["theta2"], -7 * time, 1e-11);
        }
    }

    void itAgreesWithDormandPrinceThroughAPull_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("pendulum") << "double-pendulum"
                                  << QStringList{"damping=0.1", "friction1=0.2", "friction2=0.1"};
        QTest::newRow("jet") << "water-wheel" << QStringList{"inflow=0.5"};
        QTest::newRow("spray") << "water-wheel/butterfly" << QStringList{"buckets=256"};
    }

    void itAgreesWithDormandPrinceThroughAPull() {
        QFETCH(QString, source);
        QFETCH(QStringList, settings);
        const auto handled = [&](const QStringList& solver) {
            return pulledAbout(scenarioOf(source, settings + solver));
        };
        const Run reference = handled({"method=dopri5", "tolerance=1e-15"});
        VERIFY_NEAR(largestDifference(handled({"method=taylor"}), reference, 3), 0, 1e-11);
    }

    void aPullCostsNoDigits() {
        // From RK4 in 80-bit numbers, with steps of at most 5e-6 s. Dormand–Prince is 1e-11 off at its best.
        Probe probe(pulledAbout(scenarioOf("driven-pendulum")));
        VERIFY_NEAR(probe.at(3)["theta"], -0.634513447409117, 1e-13);
        VERIFY_NEAR(probe["omega"], 19.153281516876070, 1e-12);
    }

    void theMethodCanChangeInMidRun() {
        const Scenario plain = scenarioOf("double-pendulum", {"dt=1e-4"});
        const auto by = [](Method method) { return Values{{"method", static_cast<int>(method)}}; };
        const Scenario changing = withEdit(withEdit(plain, 0.7, by(Method::Rk4)), 1.3, by(Method::Taylor));
        const double difference = largestDifference(plain.run, changing.run, 2);
        QVERIFY(difference > 0 && difference < 1e-11);
    }
};

CHAOSLAB_SUITE(TaylorTest)

} // namespace chaoslab::test

#include "taylor_test.moc"
