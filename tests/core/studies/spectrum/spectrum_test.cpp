#include "core/studies/spectrum/periodogram.hpp"
#include "tests/support/elliptic.hpp"
#include "tests/support/finished_study.hpp"

namespace chaoslab::test {

class SpectrumTest : public QObject {
    Q_OBJECT

    static Periodogram spectrumOf(const FinishedStudy& study) {
        Periodogram spectrum{study.rows.at(1)[0]};
        for (const auto& row : study.rows) {
            spectrum.power.push_back(row[1]);
        }
        return spectrum;
    }

    static double totalOf(const Periodogram& spectrum) {
        return std::accumulate(spectrum.power.begin(), spectrum.power.end(), 0.0) * spectrum.step;
    }

private slots:
    void aSineHasHalfItsSquaredAmplitude() {
        for (const std::size_t count : {4096U, 3000U}) {
            std::vector<double> samples(count);
            for (std::size_t i = 0; i < count; ++i) {
                samples[i] = 100 + 3 * std::sin(2 * pi * 7.3217 * 0.01 * static_cast<double>(i));
            }
            const Periodogram spectrum = periodogramOf(samples, 0.01, Trend::Mean);
            VERIFY_NEAR(totalOf(spectrum), 4.5, 1e-8);
            QCOMPARE(sharpPeaks(spectrum, 5).size(), 1U);
            VERIFY_NEAR(sharpPeaks(spectrum, 5)[0], 7.3217, count == 4096 ? 1e-8 : 0.2 * spectrum.step);
        }
    }

    void thePeaksAreTheNormalModes() {
        for (const auto& [shape, centre, split] :
             {std::tuple{"point", 2.0, std::sqrt(2.0)}, {"rod", 3.0, 6 / std::sqrt(7.0)}}) {
            const Scenario gentle =
                scenarioOf("double-pendulum", {QString("shape=") + shape, "theta1=0.001", "theta2=0"});
            const FinishedStudy study(gentle, {SpectrumStudy{"theta2"}, 0, 200});
            VERIFY_NEAR(study.rows[1][0], 1.0 / 200, 1e-17);
            std::vector<double> peaks = sharpPeaks(spectrumOf(study), 2);
            std::ranges::sort(peaks);
            VERIFY_NEAR(peaks.at(0), std::sqrt((centre - split) * 9.81) / (2 * pi), 1e-6);
            VERIFY_NEAR(peaks.at(1), std::sqrt((centre + split) * 9.81) / (2 * pi), 2e-6);
            const StudyPlot plot = study.job->plot();
            QCOMPARE(plot.findings.size(), 2U);
            QVERIFY(plot.y.logarithmic && plot.x.range.contains(peaks[1]) &&
                    plot.x.range.high < 2 * peaks[1]);
        }
    }

    void aDoubledPeriodAddsASubharmonic() {
        const auto lowestPeak = [](const char* source) {
            const FinishedStudy study(scenarioOf(source), {SpectrumStudy{"omega"}, 200, 128});
            return smallestOf(sharpPeaks(spectrumOf(study), 20));
        };
        VERIFY_NEAR(lowestPeak("driven-pendulum/period-1"), 1, 1e-6);
        VERIFY_NEAR(lowestPeak("driven-pendulum/period-2"), 0.5, 1e-6);
    }

    void aWindingAngleLosesItsMeanRotation() {
        // Over the top again and again: the angle's speed rises and falls once in each turn.
        const Scenario looping =
            scenarioOf("driven-pendulum", {"drive=0", "damping=0", "theta=0", "omega=30"});
        const double modulus = 2 * 3 * pi / 30;
        const FinishedStudy study(looping, {SpectrumStudy{"theta"}, 0, 50});
        VERIFY_NEAR(sharpPeaks(spectrumOf(study), 1).at(0), 30 / (4 * ellipticK(modulus)), 1e-6);
        QVERIFY(totalOf(spectrumOf(study)) < 0.1);
    }

    void aSignalAtRestHasNoPower() {
        const FinishedStudy study(scenarioOf("double-pendulum", {"theta1=0", "theta2=0"}),
                                  {SpectrumStudy{"y2"}});
        QCOMPARE(totalOf(spectrumOf(study)), 0.0);
        QVERIFY(study.job->plot().y.range.low > 0);
    }

    void aSpectrumBeyondItsLimitsIsRefused() {
        for (const double duration : {0.01, 1e6}) {
            VERIFY_CONTAINS(FinishedStudy::refusal(scenarioOf("ball"), {SpectrumStudy{"y"}, 0, duration}),
                            "limit of 20971 s");
        }
    }
};

CHAOSLAB_SUITE(SpectrumTest)

} // namespace chaoslab::test

#include "spectrum_test.moc"
