#include "core/fit/comparison.hpp"
#include "core/fit/fit.hpp"
#include "core/fit/fit_text.hpp"
#include "core/text/suggestion.hpp"
#include "tests/support/made_measurement.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class FitTest : public QObject {
    Q_OBJECT

    static FitRequest requestOf(const Run& run, const QString& free, const Measurement& measurement) {
        FitRequest request{run.system, run.values, {}, idsOf(measurement.channels)};
        for (const QString& id : free.split(' ', Qt::SkipEmptyParts)) {
            request.free.push_back(id.toStdString());
        }
        return request;
    }

    static FitResult fitOf(const QString& source, const QStringList& settings, const QString& free,
                           const Measurement& measurement) {
        return fit(requestOf(scenarioOf(source, settings).run, free, measurement), measurement);
    }

    static QString remarksOf(const FitResult& result) {
        return QString::fromStdString(joined(result.remarks, "\n"));
    }

    static Measurement swing(const QStringList& settings = {}, double noise = 0.01) {
        return madeMeasurement(scenarioOf("double-pendulum", settings).run,
                               {{"theta1", noise}, {"theta2", noise}}, 61, 0.05);
    }

    /// Free parameters begin 15% off, and free State keys at 0, so that they must come from the data.
    static FitRequest spoiled(const Run& truth, const QString& free, const Measurement& measurement) {
        FitRequest request = requestOf(truth, free, measurement);
        const Description description = truth.describe();
        double factor = 1.15;
        for (const std::string& id : request.free) {
            request.values.set(id,
                               description.key(id).role == KeyRole::State ? 0 : factor * truth.values[id]);
            factor = 2 - factor;
        }
        return request;
    }

private slots:
    void takesBothOfTwoSensorsOnAlternateRows() {
        const Run run = scenarioOf("double-pendulum").run;
        Measurement measurement = madeMeasurement(run, {{"theta1", 0.01}, {"theta2", 0.01}}, 40, 0.05);
        for (std::size_t row = 0; row < 40; ++row) {
            measurement.channels[row % 2].values[row] = missing;
        }
        const FitRequest request = requestOf(run, "", measurement);
        for (const Misfit& misfit : Comparison(request, measurement, {}).misfits({}, {40, 4})) {
            QCOMPARE(misfit.count, 10U);
            QVERIFY(misfit.rms() < 0.03);
        }
    }

    void recoversKnownValues_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("free");
        QTest::addColumn<Values>("noise");
        QTest::addColumn<double>("duration");
        const Values angles{{"theta1", 0.01}, {"theta2", 0.02}};
        QTest::newRow("chaotic pendulum")
            << "double-pendulum" << QStringList{"theta1=150deg", "theta2=170deg"}
            << "g m2 theta1 theta2 omega1 omega2" << angles << 5.0;
        QTest::newRow("laboratory, over the top")
            << "double-pendulum/laboratory" << QStringList{"theta1=120deg", "theta2=-10deg"}
            << "com2 inertia1 theta1 theta2 omega1 omega2" << angles << 5.0;
        QTest::newRow("lorenz") << "lorenz" << QStringList{} << "sigma rho beta x y z"
                                << Values{{"x", 0.2}, {"y", 0.2}, {"z", 0.5}} << 5.0;
        QTest::newRow("driven pendulum") << "driven-pendulum" << QStringList{} << "drive damping theta omega"
                                         << Values{{"theta", 0.02}} << 5.0;
        QTest::newRow("bouncing ball")
            << "ball" << QStringList{"drag=0.005"} << "g restitution drag x y vx vy"
            << Values{{"x", 0.01}, {"y", 0.01}} << 3.0;
        QTest::newRow("water wheel") << "water-wheel" << QStringList{} << "friction leak omega"
                                     << Values{{"omega", 0.02}} << 20.0;
    }

    /// With CHAOSLAB_SEEDS=50 this is the count in docs/fitting.md.
    void recoversKnownValues() {
        QFETCH(QString, source);
        QFETCH(QStringList, settings);
        QFETCH(QString, free);
        QFETCH(Values, noise);
        QFETCH(double, duration);
        const Run truth = scenarioOf(source, settings).run;
        const int seeds = std::max(1, qEnvironmentVariableIntValue("CHAOSLAB_SEEDS"));
        std::vector<double> errors; // in uncertainties
        for (int seed = 1; seed <= seeds; ++seed) {
            const Measurement data = madeMeasurement(truth, noise, 151, duration / 150, seed);
            const FitResult result = fit(spoiled(truth, free, data), data);
            QVERIFY2(result.span == data.duration(), qPrintable(QString::number(seed) + remarksOf(result)));
            for (const FittedKey& key : result.keys) {
                errors.push_back(std::abs(key.value - truth.values[key.id]) / key.uncertainty);
                QVERIFY2(errors.back() < 5,
                         qPrintable(QString::number(seed) + key.id.c_str() + remarksOf(result)));
            }
            for (const FittedChannel& channel : result.channels) {
                VERIFY_NEAR(channel.rms / noise[channel.id], 1, 0.25);
            }
        }
        const auto within = [&](double limit) {
            return 100.0 * double(std::ranges::count_if(errors, [&](double x) { return x <= limit; })) /
                   double(errors.size());
        };
        qInfo("of %zu values, %.1f%% within one uncertainty and %.1f%% within two", errors.size(), within(1),
              within(2));
    }

    /// 120 trials put the share within ±13 points of 68.3% and the mean square within ±0.39 of 1, at 3σ.
    void uncertaintiesCoverTheTruth() {
        const Run truth = scenarioOf("double-pendulum", {"tolerance=1e-8"}).run;
        constexpr int trials = 120;
        std::array<double, 3> covered{};
        std::array<double, 3> squares{};
        for (int seed = 1; seed <= trials; ++seed) {
            const Measurement data =
                madeMeasurement(truth, {{"theta1", 0.005}, {"theta2", 0.03}}, 51, 0.1, seed);
            const FitResult result = fit(spoiled(truth, "g theta1 theta2", data), data);
            for (std::size_t i = 0; i < covered.size(); ++i) {
                const FittedKey& key = result.keys[i];
                const double error = (key.value - truth.values[key.id]) / key.uncertainty;
                covered[i] += std::abs(error) <= 1 ? 1 : 0;
                squares[i] += error * error;
            }
        }
        for (std::size_t i = 0; i < covered.size(); ++i) {
            VERIFY_NEAR(covered[i] / trials, 0.683, 0.13);
            VERIFY_NEAR(squares[i] / trials, 1, 0.39);
        }
    }

    void uncertaintiesAllowForCorrelatedNoise_data() {
        QTest::addColumn<double>("lagOne");
        QTest::addColumn<double>("jitter");
        QTest::newRow("0.5") << 0.5 << 0.0;
        QTest::newRow("0.9") << 0.9 << 0.0;
        QTest::newRow("0.98 under as much independent noise") << 0.98 << 0.01;
    }

    /// Taken as independent, noise with a correlation of 0.9 leaves a third of the values within two
    /// uncertainties. With CHAOSLAB_SEEDS=300 this is the count in docs/fitting.md.
    void uncertaintiesAllowForCorrelatedNoise() {
        QFETCH(double, lagOne);
        QFETCH(double, jitter);
        const Run truth = scenarioOf("double-pendulum", {"theta1=0.6", "theta2=0.2", "tolerance=1e-8"}).run;
        const int trials = std::max(60, qEnvironmentVariableIntValue("CHAOSLAB_SEEDS"));
        const Measurement exact = madeMeasurement(truth, {{"theta1", 0}, {"theta2", 0}}, 151, 0.02);
        std::array<double, 2> within{};
        for (int seed = 1; seed <= trials; ++seed) {
            const Measurement kicked =
                madeMeasurement(truth, {{"theta1", 0.01}, {"theta2", 0.01}}, 151, 0.02, seed);
            Measurement data =
                madeMeasurement(truth, {{"theta1", jitter}, {"theta2", jitter}}, 151, 0.02, 1000 + seed);
            for (std::size_t i = 0; i < 2; ++i) {
                double noise = 0;
                for (std::size_t row = 0; row < data.times.size(); ++row) {
                    const double kick = kicked.channels[i].values[row] - exact.channels[i].values[row];
                    noise = row == 0 ? kick : lagOne * noise + std::sqrt(1 - lagOne * lagOne) * kick;
                    data.channels[i].values[row] += noise;
                }
            }
            const FittedKey g = fit(spoiled(truth, "g theta1 theta2 omega1 omega2", data), data).keys[0];
            within[0] += std::abs(g.value - 9.81) <= g.uncertainty ? 1.0 / trials : 0;
            within[1] += std::abs(g.value - 9.81) <= 2 * g.uncertainty ? 1.0 / trials : 0;
        }
        qInfo("%.1f%% within one uncertainty and %.1f%% within two", 100 * within[0], 100 * within[1]);
        VERIFY_NEAR(within[0], 0.683, 0.18); // 3σ of 60 trials
        VERIFY_NEAR(within[1], 0.954, 0.09);
    }

    void namesWhatCanHardlyBeToldApart() {
        // The slow normal mode has one frequency, which both of them set.
        const Measurement data = madeMeasurement(
            scenarioOf("double-pendulum", {"theta1=0.2", "theta2=0.28"}).run, {{"theta1", 0.02}}, 100, 0.03);
        const FitResult result = fitOf("double-pendulum", {"theta1=0.2", "theta2=0.28"}, "g l2", data);
        QVERIFY(std::isfinite(result.keys[0].uncertainty));
        VERIFY_CONTAINS(remarksOf(result), "can hardly tell g, l2 apart");
    }

    void callsAPoorFitPoor() {
        const QStringList free{"drive=0", "theta=0.5"};
        Measurement data =
            madeMeasurement(scenarioOf("driven-pendulum", free + QStringList{"damping=0.15"}).run,
                            {{"theta", 0.002}}, 300, 0.02);
        VERIFY_CONTAINS(remarksOf(fitOf("driven-pendulum", free + QStringList{"damping=0"},
                                        "natural_frequency theta omega", data)),
                        "The fit is poor");
        QCOMPARE(remarksOf(fitOf("driven-pendulum", free, "natural_frequency damping theta omega", data)),
                 "");
        for (double& angle : data.channels[0].values) {
            angle += 0.02;
        }
        VERIFY_CONTAINS(
            remarksOf(fitOf("driven-pendulum", free, "natural_frequency damping theta omega", data)),
            "Check its zero");
    }

    /// The expected values are numpy.polyfit's, with cov=True.
    void aThrowAgreesWithItsParabola() {
        const Measurement thrown{"throw",
                                 {0, 0.04, 0.08, 0.12, 0.2, 0.24, 0.28, 0.32, 0.36, 0.41},
                                 {{"y", {1.01, 1.10, 1.22, 1.28, 1.41, 1.43, 1.47, 1.45, 1.46, 1.39}}}};
        const FitResult result = fitOf("ball", {"g=3"}, "g y vy", thrown);
        VERIFY_NEAR(result.keys[0].value, 10.0081802, 1e-6);
        VERIFY_NEAR(result.keys[0].uncertainty, 0.580744025, 1e-5);
        VERIFY_NEAR(result.keys[2].value, 3.0314496, 1e-6);
        VERIFY_NEAR(result.keys[2].uncertainty, 0.121160874, 1e-5);
        VERIFY_NEAR(result.channels[0].rms, 0.0113104238, 1e-8);
        QCOMPARE(remarksOf(result), "");
    }

    void exactDataGiveExactValues() {
        const FitResult result = fitOf("double-pendulum", {"g=8", "l2=1.2"}, "g l2", swing({}, 0));
        VERIFY_NEAR(result.keys[0].value, 9.81, 1e-8);
        VERIFY_NEAR(result.keys[1].value, 1, 1e-8);
        QVERIFY(result.keys[0].uncertainty < 1e-8);
        QCOMPARE(remarksOf(result), "");
    }

    void gapsAndWrappedAnglesDoNoHarm() {
        Measurement data = swing({"theta1=150deg", "theta2=170deg", "omega2=6"});
        for (std::size_t row = 0; row < data.times.size(); ++row) {
            data.channels[0].values[row] = row % 3 == 0 ? missing : data.channels[0].values[row];
            data.channels[1].values[row] = wrappedAngle(data.channels[1].values[row]);
        }
        const FitResult result = fitOf("double-pendulum", {"g=9"}, "g theta1 theta2 omega1 omega2", data);
        VERIFY_NEAR(result.keys[0].value, 9.81, 0.05);
        VERIFY_NEAR(result.channels[1].rms, 0.01, 0.003);
    }

    void saysWhatCannotBeDetermined_data() {
        QTest::addColumn<double>("noise");
        QTest::newRow("noisy") << 0.01;
        QTest::newRow("exact") << 0.0;
    }

    void saysWhatCannotBeDetermined() {
        QFETCH(double, noise);
        const FitResult result =
            fitOf("double-pendulum", {"m2=1.1", "g=9"}, "m1 m2 g l1 l2 theta1", swing({}, noise));
        VERIFY_CONTAINS(remarksOf(result), "determine m1, m2 separately: multiplied by one common factor");
        VERIFY_CONTAINS(remarksOf(result), "determine g, l1, l2 separately: multiplied by one common factor");
        for (const FittedKey& key : result.keys) {
            QCOMPARE(std::isnan(key.uncertainty), key.id != "theta1");
        }
        const Values values = result.values();
        VERIFY_NEAR(values["m2"] / values["m1"], 1, 0.05);
        VERIFY_NEAR(values["g"] / values["l1"], 9.81, 0.2);
        VERIFY_NEAR(values["m1"], 1, 0.2); // they have not wandered off
    }

    void saysWhatHasNoEffect() {
        const QString source = "double-pendulum/laboratory";
        const Measurement data = madeMeasurement(scenarioOf(source, {"theta1=0.5"}).run,
                                                 {{"theta1", 0.01}, {"theta2", 0.01}}, 60, 0.02);
        const FitResult result = fitOf(source, {"theta1=0.5"}, "l2 com1 inertia1 m1 com2", data);
        VERIFY_CONTAINS(remarksOf(result), "cannot determine l2: it has no visible effect");
        VERIFY_CONTAINS(remarksOf(result), "determine com1, inertia1, m1 separately: a change in one");
        QCOMPARE(result.keys[0].value, 0.23);
        QVERIFY(result.keys[4].uncertainty < 0.01);
    }

    void valuesStayWithinTheirLimits() {
        // Backwards in time, a damped swing grows, which only a negative damping could follow.
        Measurement data = swing({"theta1=0.3", "theta2=0.4", "damping=0.1"}, 0.002);
        for (MeasuredChannel& channel : data.channels) {
            std::ranges::reverse(channel.values);
        }
        const QString start = " g theta1 theta2 omega1 omega2";
        const FitResult bounded = fitOf("double-pendulum", {"damping=0.3"}, "damping" + start, data);
        QCOMPARE(bounded.keys[0].value, 0.0);
        VERIFY_CONTAINS(remarksOf(bounded), "stopped damping at its limit of 0");
        VERIFY_CONTAINS(remarksOf(bounded), "show a pattern");
        const FitResult held = fitOf("double-pendulum", {}, start, data);
        VERIFY_NEAR(bounded.keys[1].value, held.keys[0].value, 0.05 * held.keys[0].uncertainty);
    }

    void stopsWhereChaosTakesOver() {
        // The real thing has a little friction, which the model lacks.
        const Run real = scenarioOf("double-pendulum", {"friction2=0.01"}).run;
        const Measurement data = madeMeasurement(real, {{"theta1", 0.01}, {"theta2", 0.01}}, 1200, 0.05);
        const FitResult result =
            fitOf("double-pendulum", {"g=9", "tolerance=1e-9"}, "g theta1 theta2 omega1 omega2", data);
        QVERIFY2(result.span > 3 && result.span < 30, qPrintable(QString::number(result.span)));
        VERIFY_CONTAINS(remarksOf(result), "follows the data only until");
        VERIFY_NEAR(result.keys[0].value, 9.81, 0.2);
        QVERIFY(result.channels[0].rms < 0.06);
    }

    void saysWhenTheModelDoesNotFollow() {
        const FitResult result = fitOf("double-pendulum", {"theta1=5deg"}, "damping", swing());
        VERIFY_CONTAINS(remarksOf(result), "does not follow the measured theta1, theta2");
    }

    void saysWhenTheDataLieOutsideTheScene() {
        Measurement data = madeMeasurement(scenarioOf("ball").run, {{"x", 0.01}, {"y", 0.01}}, 15, 0.04);
        for (double& x : data.channels[0].values) {
            x -= 3;
        }
        const FitResult result = fitOf("ball", {}, "g x y vx vy", data);
        VERIFY_CONTAINS(remarksOf(result), "cannot start at x = ");
        VERIFY_NEAR(result.keys[0].value, 9.81, 0.6);
    }

    void refusesWhatMakesNoSense_data() {
        QTest::addColumn<QString>("free");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << ""
                                 << "at least one value";
        QTest::newRow("misspelt") << "thetta1"
                                  << "Did you mean \"theta1\"";
        QTest::newRow("twice") << "g g"
                               << "given twice";
        QTest::newRow("a choice") << "shape"
                                  << "shape cannot be fitted";
        QTest::newRow("the solver's") << "tolerance"
                                      << "tolerance cannot be fitted";
        QTest::newRow("idle") << "com1"
                              << "no effect while shape is point";
        QTest::newRow("too many") << "g m1 l1"
                                  << "has 3 for 3";
    }

    void refusesWhatMakesNoSense() {
        QFETCH(QString, free);
        QFETCH(QString, message);
        const Measurement data{"few", {0, 1, 2, 3}, {{"theta1", {0.1, missing, 0.2, 0.3}}}};
        VERIFY_CONTAINS(messageOf<InputError>([&] { fitOf("double-pendulum", {}, free, data); }), message);
    }

    void reportsProgressAndCanBeCancelled() {
        const Measurement data = swing();
        const FitRequest request = requestOf(scenarioOf("double-pendulum").run, "g", data);
        std::vector<double> shares;
        fit(request, data, {}, [&](double share) { shares.push_back(share); });
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares) && shares.back() <= 1);
        std::atomic<bool> stop = false;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 fit(request, data, Cancellation(stop), [&](double) { stop = true; }));
    }

    void valuesAreShownToTheirUncertainty() {
        const auto shown = [](double value, double uncertainty, Unit unit) {
            return QString::fromStdString(shownFit({"", value, uncertainty}, unit, AngleUnit::Degrees));
        };
        QCOMPARE(shown(9.80665, 0.01234, Unit::None), "9.807 ± 0.012");
        QCOMPARE(shown(-pi / 2, pi / 360, Unit::Radian), "−90.00 ± 0.50°");
        QCOMPARE(shown(1234.5678, 250, Unit::None), "1235 ± 250");
        QCOMPARE(shown(1.23456, missing, Unit::None), "1.235");
    }
};

CHAOSLAB_SUITE(FitTest)

} // namespace chaoslab::test

#include "fit_test.moc"
