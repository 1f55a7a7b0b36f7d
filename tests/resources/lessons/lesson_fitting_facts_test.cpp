#include "core/fit/fit.hpp"
#include "tests/resources/lessons/lesson_reader.hpp"
#include "tests/support/made_measurement.hpp"

// Every number in the lesson on fitting, in the order in which each step states them.

namespace chaoslab::test {

class LessonFittingFactsTest : public QObject {
    Q_OBJECT

    static constexpr double noise = 2;  ///< degrees
    static constexpr double apart = 30; ///< degrees

    const Scenario lesson_ = loadSource("lessons/fitting");
    const Measurement& data_ = *lesson_.measurement;
    const Run truth_ = scenarioOf("double-pendulum", {"l2=0.785", "damping=0.03"}).run;

    /// The first of the times at which either of the run's angles is `apart` from the measurement's.
    static double partsAt(const Run& run, const Measurement& from) {
        Probe probe(run);
        for (std::size_t row = 0; row < from.times.size(); ++row) {
            for (const MeasuredChannel& channel : from.channels) {
                if (std::abs(probe.at(from.times[row])[channel.id] - channel.values[row]) >
                    fromDegrees(apart)) {
                    return from.times[row];
                }
            }
        }
        return infinity;
    }

    /// As the dialog does it, with the starting values ticked too.
    [[nodiscard]] FitResult fitted(const Run& run, std::vector<std::string> free) const {
        free.insert(free.end(), {"theta1", "theta2", "omega1", "omega2"});
        return fit({run.system, run.values, free, {"theta1", "theta2"}}, data_);
    }

private slots:
    void theDataAreMadeUpAndSaySo() {
        const Values deviations{{"theta1", fromDegrees(noise)}, {"theta2", fromDegrees(noise)}};
        const Measurement made = madeMeasurement(truth_, deviations, 151, 0.04, 9);
        QCOMPARE(data_.times.size(), made.times.size());
        for (std::size_t row = 0; row < made.times.size(); ++row) {
            VERIFY_NEAR(data_.times[row], made.times[row], 1e-12);
            for (const MeasuredChannel& channel : made.channels) {
                VERIFY_NEAR(data_.find(channel.id)->values[row], channel.values[row], 0.00051);
            }
        }
        VERIFY_CONTAINS(QString::fromStdString(data_.name), "Made-up");
        VERIFY_CONTAINS(QString::fromStdString(lesson_.notes), "not from a real pendulum");
    }

    void fitting() {
        LessonReader l("fitting");
        STEP_STATES(l, data_.duration(), noise, l.value("l2"), partsAt(l.run(), data_), apart);
        STEP_STATES(l, l.value("l2"), partsAt(l.run(), data_));

        const FitResult lossless = fitted(l.run(), {"l2"});
        QCOMPARE(lossless.span, data_.duration());
        VERIFY_CONTAINS(QString::fromStdString(joined(lossless.remarks, " ")), "show a pattern");
        STEP_STATES(l, lossless.keys[0].value, lossless.keys[0].uncertainty,
                    toDegrees(lossless.channels[0].rms));

        const FitResult best = fitted(l.run(), {"l2", "damping"});
        const FittedKey &length = best.keys[0], &damping = best.keys[1];
        QVERIFY(best.remarks.empty());
        STEP_STATES(l, toDegrees(best.channels[1].rms), length.value, length.uncertainty, damping.value,
                    damping.uncertainty, truth_.values["l2"], truth_.values["damping"],
                    1e3 * length.uncertainty);

        const Run ofTheFit = l.run();
        for (const FittedKey& key : best.keys) {
            VERIFY_NEAR(ofTheFit.values[key.id], key.value, 0.01 * key.uncertainty);
        }
        const FitResult masses = fitted(ofTheFit, {"m1", "m2", "l2", "damping"});
        QVERIFY(std::isnan(masses.keys[0].uncertainty) && std::isnan(masses.keys[1].uncertainty));
        STEP_STATES(l);

        QVERIFY(l.run() == ofTheFit && l.run(1) == truth_);
        const Measurement exact = madeMeasurement(truth_, {{"theta1", 0}, {"theta2", 0}}, 1200, 0.01);
        STEP_STATES(l, data_.duration(), apart, partsAt(l.run(), exact));
        STEP_STATES(l);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonFittingFactsTest)

} // namespace chaoslab::test

#include "lesson_fitting_facts_test.moc"
