#include "core/io/scenario_file.hpp"
#include "core/io/study_io.hpp"
#include "tests/core/studies/series/series_support.hpp"

namespace chaoslab::test {

/// Spectra and return maps of measurements, and how a study keeps its measurement.
class MeasuredStudiesTest : public QObject {
    Q_OBJECT

    static double twoTones(double t) { return 3 * std::sin(2 * pi * 1.37 * t) + std::sin(2 * pi * 3.21 * t); }

    static void verifyTwoTones(const FinishedStudy& study, double tolerance) {
        const std::vector<StudyLabel> labels = study.job->plot().labels;
        QCOMPARE(labels.size(), 2U);
        VERIFY_NEAR(labels[0].at.x, 1.37, 1e-3);
        VERIFY_NEAR(labels[1].at.x, 3.21, 1e-3);
        QCOMPARE(labels[0].text, "1.37 Hz");
        double variance = 0;
        for (const auto& row : study.rows) {
            variance += row[1] * study.rows[1][0];
        }
        VERIFY_NEAR(variance, (9 + 1) / 2.0, tolerance);
    }

    static Scenario studying(const Measurement& measurement) {
        Scenario scenario = scenarioOf("driven-pendulum");
        scenario.studies = {
            FinishedStudy::withValuesOf(scenario, studyOfAll(SpectrumStudy{"omega"}, measurement))};
        return scenario;
    }

private slots:
    void evenRowsGiveTheirLinesWithoutAWarning() {
        const FinishedStudy study = finishedOn(SpectrumStudy{"omega"}, measuredRate(60, 0.02, twoTones));
        verifyTwoTones(study, 1e-6);
        QCOMPARE(warningsOf(study), "");
        VERIFY_CONTAINS(QString::fromStdString(study.job->plot().title), "measured: bench.csv");
    }

    void unevenRowsAreInterpolated() {
        SensorNoise noise;
        Measurement measurement{"bench.csv", {}, {{"omega"}}};
        for (double t = 0; t < 60; t += (t < 30 ? 0.01 : 0.02) * (0.7 + 0.6 * noise.uniform())) {
            measurement.times.push_back(t);
            measurement.channels[0].values.push_back(twoTones(t) + 0.05 * noise());
        }
        const FinishedStudy study = finishedOn(SpectrumStudy{"omega"}, measurement);
        verifyTwoTones(study, 0.03);
        VERIFY_CONTAINS(warningsOf(study), "interpolated");
    }

    void aGapTakesNoPowerAway() {
        const auto reading = [](double t) { return t > 10 && t < 16 ? missing : 50 + twoTones(t); };
        const FinishedStudy study = finishedOn(SpectrumStudy{"omega"}, measuredRate(60, 0.02, reading));
        verifyTwoTones(study, 0.03);
        VERIFY_CONTAINS(warningsOf(study), "10% of its time");
    }

    void noiseAndBroadChaosGetNoLabels() {
        SensorNoise noise;
        QVERIFY(finishedOn(SpectrumStudy{"omega"}, measuredRate(600, 0.02, [&](double) { return noise(); }))
                    .job->plot()
                    .labels.empty());
        QVERIFY(
            FinishedStudy(scenarioOf("lorenz"), {SpectrumStudy{"x"}, 20, 500}).job->plot().labels.empty());
    }

    void frequenciesAreInHertzOnlyIfTimeIsInSeconds() {
        const auto headingOf = [](const Scenario& scenario) {
            return FinishedStudy(scenario, {SpectrumStudy{"x"}, 0, 50}).job->columns().front().name;
        };
        QCOMPARE(headingOf(scenarioTyped("x' = v\nv' = -x\nx(0) = 1\nv(0) = 0")), "frequency");
        QCOMPARE(headingOf(scenarioTyped("x' = v\nv' = -k x\nk = 1 1/s^2\nx(0) = 1\nv(0) = 0")),
                 "frequency (Hz)");
        QCOMPARE(headingOf(scenarioOf("lorenz")), "frequency (Hz)");
    }

    void thePeaksOfANoisyDecayAreItsOwn() {
        SensorNoise noise;
        const auto reading = [&](double t) {
            return std::exp(-t / 20) * std::cos(2 * pi * t) + 0.02 * noise();
        };
        const FinishedStudy study = finishedOn(ReturnMapStudy{"omega"}, measuredRate(20.5, 0.002, reading));
        QCOMPARE(study.rows.size(), 19U);
        double time = 0;
        for (const auto& row : study.rows) {
            VERIFY_NEAR(row[0], ++time, 0.01);
            VERIFY_NEAR(row[1], std::exp(-time / 20), 0.01); // the highest row is 0.04 too high
        }
        VERIFY_CONTAINS(warningsOf(study), "taken for noise");
    }

    void aPeakLiesBetweenCoarseRows() {
        const auto reading = [](double t) { return std::cos(2 * pi * t); };
        const FinishedStudy study = finishedOn(ReturnMapStudy{"omega"}, measuredRate(10.5, 0.07, reading));
        QCOMPARE(study.rows.size(), 9U);
        for (const auto& row : study.rows) {
            VERIFY_NEAR(row[1], 1, 1e-3); // a row may be 0.02 short
        }
        QCOMPARE(warningsOf(study), "");
    }

    void theTimesChooseAPart() {
        Study study =
            studyOfAll(HistogramStudy{"omega", 1}, measuredRate(10, 0.1, [](double t) { return t; }));
        study.transient = 0.3;
        study.duration = 0.4;
        const FinishedStudy part(scenarioOf("driven-pendulum"), study);
        QCOMPARE(part.rows.at(0), (std::vector{3 * 0.1, 7 * 0.1, 5.0}));
        study.transient = 11;
        VERIFY_CONTAINS(FinishedStudy::refusal(scenarioOf("driven-pendulum"), study), "there are 0");
        study.what = SpectrumStudy{"theta"};
        VERIFY_CONTAINS(FinishedStudy::refusal(scenarioOf("driven-pendulum"), study), "only omega");
    }

    void aFileHoldsEachMeasurementOnce() {
        const Measurement first = measuredRate(1, 0.05, [](double t) { return t == 0 ? 0.987654 : t; });
        Scenario scenario = studying(first);
        scenario.studies.push_back(scenario.studies.front());
        // It is the document's own, then another has replaced it, and then that one is removed.
        for (const Shared<Measurement>& present :
             {share(first), share(measuredRate(2, 0.05, twoTones)), Shared<Measurement>()}) {
            scenario.measurement = present;
            const QByteArray json = scenarioToJson(scenario);
            QCOMPARE(json.count("0.987654"), 1);
            VERIFY_CONTAINS(json, "\"format\": 2");
            QVERIFY(parseScenario(json) == scenario);
        }
    }

    void aFileCannotNameAMeasurementThatItLacks() {
        const auto errorIn = [](const QByteArray& study) {
            return messageOf<InputError>(
                [&] { parseScenario(R"({"system": "lorenz", "studies": [)" + study + "]}"); });
        };
        VERIFY_CONTAINS(errorIn(R"({"kind": "spectrum", "channel": "x", "data": "measurement"})"),
                        "studies[0].data");
        VERIFY_CONTAINS(errorIn(R"({"kind": "spectrum", "channel": "x", "data": 0})"), "studies[0].data");
        VERIFY_CONTAINS(errorIn(R"({"kind": "lyapunov", "data": "measurement"})"), "data");
    }

    void noCommandStandsForAMeasurement() {
        const Scenario scenario = studying(measuredRate(2, 0.05, twoTones));
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { studyCommand(*scenario.run.system, scenario.studies[0]); }),
            "chaoslab study");
    }
};

CHAOSLAB_SUITE(MeasuredStudiesTest)

} // namespace chaoslab::test

#include "measured_studies_test.moc"
