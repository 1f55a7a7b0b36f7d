#include "core/fit/fit.hpp"
#include "tests/resources/lessons/lesson_reader.hpp"
#include "tests/support/imports.hpp"
#include "tests/support/made_measurement.hpp"

// Every number in the lesson on fitting, in the order in which each step states them.

namespace chaoslab::test {

class LessonFittingFactsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t frames = 151;
    static constexpr double frameRate = 25;
    static constexpr double scale = 100;    ///< pixels in a metre
    static constexpr Point pivot{320, 240}; ///< pixels from the lower left corner
    static constexpr double miss = 2;       ///< pixels
    static constexpr double apart = 30;     ///< degrees

    const Scenario lesson_ = loadSource("lessons/fitting");
    const Measurement& data_ = *lesson_.measurement;
    const Run truth_ = scenarioOf("double-pendulum", {"l2=0.785", "damping=0.03"}).run;

    /// The first of the times at which either of the run's angles is `apart` from the measurement's.
    static double partsAt(const Run& run, const Measurement& from) {
        Probe probe(run);
        for (std::size_t row = 0; row < from.times.size(); ++row) {
            for (const char* id : {"theta1", "theta2"}) {
                if (std::abs(probe.at(from.times[row])[id] - from.find(id)->values[row]) >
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

    /// The root mean square of a measured channel less the run's, over the rows from `from` up to `to`.
    [[nodiscard]] double scatter(const Run& run, const char* id, std::size_t from = 0,
                                 std::size_t to = frames) const {
        Probe probe(run);
        double sum = 0;
        for (std::size_t row = from; row < to; ++row) {
            sum += std::pow(data_.find(id)->values[row] - probe.at(data_.times[row])[id], 2);
        }
        return std::sqrt(sum / double(to - from));
    }

    static bool isAt(const Run& run, const FitResult& result) {
        return std::ranges::all_of(result.keys, [&](const FittedKey& key) {
            return std::abs(run.values[key.id] - key.value) < 0.01 * key.uncertainty;
        });
    }

private slots:
    void theMarksAreMadeUpAndSaySo() {
        const double blur = miss / scale;
        const Measurement made = madeMeasurement(
            truth_, {{"x1", blur}, {"x2", blur}, {"y1", blur}, {"y2", blur}}, frames, 1 / frameRate, 3);
        QCOMPARE(data_.times.size(), frames);
        for (std::size_t row = 0; row < frames; ++row) {
            VERIFY_NEAR(data_.times[row], made.times[row], 1e-12);
            for (const std::string bob : {"1", "2"}) {
                QCOMPARE(data_.find("u" + bob)->values[row],
                         std::round(pivot.x + scale * made.find("x" + bob)->values[row]));
                QCOMPARE(data_.find("v" + bob)->values[row],
                         std::round(pivot.y + scale * made.find("y" + bob)->values[row]));
            }
        }
        VERIFY_CONTAINS(QString::fromStdString(data_.name), "Made-up");
        VERIFY_CONTAINS(QString::fromStdString(lesson_.notes), "not from a real pendulum");
    }

    void theAnglesAndLengthsAreThoseOfTheMarks() {
        QByteArray table = "frame,x1 (px),y1 (px),x2 (px),y2 (px)\n";
        for (std::size_t row = 0; row < frames; ++row) {
            const auto mark = [&](const char* id) { return data_.find(id)->values[row]; };
            table += QString("%1,%2,%3,%4,%5\n")
                         .arg(row)
                         .arg(mark("u1"))
                         .arg(mark("v1"))
                         .arg(mark("u2"))
                         .arg(mark("v2"))
                         .toUtf8();
            VERIFY_NEAR(mark("l"), std::hypot(mark("u2") - mark("u1"), mark("v2") - mark("v1")) / scale,
                        6e-5);
        }
        const Conventions video{.frameRate = frameRate,
                                .scale = scale,
                                .originX = pivot.x,
                                .originY = pivot.y,
                                .downwards = false,
                                .anglesFromMarkers = true};
        const Measurement imported = importedFrom(lesson_.run, table, video).measurement;
        QCOMPARE(imported.times.size(), frames);
        for (const char* id : {"theta1", "theta2"}) {
            for (std::size_t row = 0; row < frames; ++row) {
                VERIFY_NEAR(data_.find(id)->values[row], imported.find(id)->values[row], 6e-5);
            }
        }
    }

    void fromVideoToModel() {
        LessonReader l("fitting");
        QVERIFY(l.run().values == truth_.values);
        for (const char* id : {"u2", "v2"}) {
            VERIFY_NEAR(scatter(l.run(), id, 0, frames / 2), miss, 0.4);
            VERIFY_NEAR(scatter(l.run(), id, frames / 2), miss, 0.4);
        }
        const double missed = scatter(l.run(), "u2");
        STEP_STATES(l, data_.duration(), 1 / data_.times[1], missed, double(data_.times.size()));

        double mean = 0, variance = 0;
        for (const double length : data_.find("l")->values) {
            mean += length / frames;
        }
        for (const double length : data_.find("l")->values) {
            variance += std::pow(length - mean, 2) / (frames - 1);
        }
        const double error = std::sqrt(variance / frames);
        VERIFY_NEAR(mean, truth_.values["l2"], 2 * error);
        QVERIFY(l.study().data && *l.study().data == data_);
        STEP_STATES(l, (l.at(0, "u1") - pivot.x) / l.at(0, "x1"), 100 * missed / scale,
                    100 * std::sqrt(variance), mean, error);

        const double upper = scatter(l.run(), "theta1"), lower = scatter(l.run(), "theta2");
        VERIFY_NEAR(upper, miss / scale / l.value("l1"), 0.1 * upper);
        VERIFY_NEAR(lower, std::sqrt(2) * miss / scale / l.value("l2"), 0.1 * lower);
        STEP_STATES(l, toDegrees(upper), toDegrees(lower));

        const Run guess = l.run();
        VERIFY_NEAR(l.value("l2"), mean, 5e-4);
        QCOMPARE(l.value("theta1"), data_.find("theta1")->values[0]);
        QCOMPARE(l.value("theta2"), data_.find("theta2")->values[0]);
        STEP_STATES(l, l.value("l2"), partsAt(guess, data_), apart);

        const FitResult lossless = fitted(guess, {"l2"});
        QVERIFY(isAt(l.run(), lossless) && partsAt(l.run(), data_) == infinity);
        VERIFY_CONTAINS(QString::fromStdString(joined(lossless.remarks, " ")), "show a pattern");
        STEP_STATES(l, toDegrees(scatter(l.run(), "theta1")), lossless.keys[0].value,
                    lossless.keys[0].uncertainty, mean);

        const Run ofTheFit = l.run();
        const FitResult best = fitted(guess, {"l2", "damping"});
        const FittedKey &length = best.keys[0], &damping = best.keys[1];
        QVERIFY(isAt(ofTheFit, best) && best.remarks.empty());
        VERIFY_NEAR(scatter(ofTheFit, "theta2"), lower, 0.05 * lower);
        VERIFY_NEAR(length.value, mean, error);
        STEP_STATES(l, toDegrees(scatter(ofTheFit, "theta2")), length.value, length.uncertainty,
                    damping.value, damping.uncertainty, truth_.values["l2"], truth_.values["damping"]);

        QVERIFY(l.run() == ofTheFit && l.run(1) == truth_);
        const Measurement exact = madeMeasurement(truth_, {{"theta1", 0}, {"theta2", 0}}, 1200, 0.01);
        STEP_STATES(l, data_.duration(), apart, partsAt(l.run(), exact));

        VERIFY_NEAR(scatter(l.run(), "theta2"), scatter(ofTheFit, "theta2"), 1e-6);
        QCOMPARE(l.value("m1"), l.value("m2"));
        STEP_STATES(l, l.value("m2"), ofTheFit.values["m2"]);
        QVERIFY(l.isAtEnd());
    }
};

CHAOSLAB_SUITE(LessonFittingFactsTest)

} // namespace chaoslab::test

#include "lesson_fitting_facts_test.moc"
