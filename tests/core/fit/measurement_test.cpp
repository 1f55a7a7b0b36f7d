#include "core/fit/measured_series.hpp"
#include "core/fit/overlay.hpp"
#include "core/io/scenario_file.hpp"
#include "core/playback/replay.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/made_measurement.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

class MeasurementTest : public QObject {
    Q_OBJECT

private slots:
    void survivesAFile() {
        Scenario scenario = scenarioOf("double-pendulum");
        scenario.measurement = share(Measurement{
            "\"θ\" <b>.csv", {0, 0.1, 1.0 / 3}, {{"theta2", {1e-300, missing, -pi}}, {"omega1", {1, 2, 3}}}});
        scenario.view.charts.push_back({.series = againstTime({"theta2"}), .residuals = true});
        QVERIFY(parseScenario(scenarioToJson(scenario)) == scenario);
    }

    void format1HasOne() {
        const Scenario scenario = loadScenario(dataFile("format_1.chaoslab"));
        const Measurement expected{
            "swing.csv", {0, 0.04, 0.08}, {{"theta2", {-0.175, missing, fromDegrees(-9)}}}};
        QVERIFY(*scenario.measurement == expected);
        QVERIFY(scenario.view.charts.back().residuals);
    }

    void isSavedWholeHoweverLong() {
        Measurement alternating{"two sensors.csv", {}, {{"x", {}}, {"z", {}}}};
        for (int row = 0; row <= 1'000'000; ++row) {
            alternating.times.push_back(row / 3000.0);
            alternating.channels[0].values.push_back(row % 2 == 0 ? std::sin(row) : missing);
            alternating.channels[1].values.push_back(row % 2 == 0 ? missing : std::cos(row));
        }
        Scenario scenario = scenarioOf("lorenz");
        scenario.measurement = share(std::move(alternating));
        const QByteArray json = scenarioToJson(scenario);
        QVERIFY(json.size() > mostScenarioMegabytes << 20);
        QVERIFY(parseScenario(json) == scenario);
    }

    void oneThatCouldNotBeSavedIsRefused() {
        Measurement vast{"", std::vector<double>(10'000'000), {{"x", {}}}};
        checkMeasurementSize(vast);
        vast.times.push_back(0);
        VERIFY_CONTAINS(messageOf<InputError>([&] { checkMeasurementSize(vast); }), "20 million");
    }

    void aChannelOutlivesItsBucket() {
        Scenario scenario = scenarioOf("water-wheel", {"buckets=12"});
        scenario.measurement = share(Measurement{"", {0}, {{"m12", {0.1}}, {"omega", {1}}}});
        const Scenario smaller = parseScenario(scenarioToJson(withValues(scenario, {{"buckets", 8}})));
        QVERIFY(smaller.measurement == scenario.measurement);
    }

    void samplingMissesNoSensor() {
        const std::vector<double> odd{missing, 1, missing, 3, missing, 5, missing, 7, missing};
        const std::vector<double> late{missing, missing, missing, missing, missing, missing, 6, 7, 8};
        QCOMPARE(sampledRows(std::array{&odd}, 0, 9, 4), (std::vector<std::size_t>{1, 5}));
        QCOMPARE(sampledRows(std::array{&odd, &late}, 0, 9, 4), std::vector<std::size_t>{7});
    }

    void badFieldsAreNamed_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* times, const char* channels, const char* message) {
            QTest::newRow(message) << QByteArray("\"times\": ") + times + ", \"channels\": " + channels
                                   << message;
        };
        row("[0, 1, 1]", "[]", "measurement.times[2]: expected a time");
        row("[0, null]", "[]", "measurement.times[1]: expected a time");
        row("[]", "[]", "at least one time");
        row("[0]", "[]", "at least one channel");
        row("[0]", R"([{"id": "xx", "values": [1]}])", "measurement.channels[0].id");
        row("[0]", R"([{"id": "x", "values": [1, 2]}])", "each of the 1 times, but got 2");
        row("[0]", R"([{"id": "x", "values": ["far"]}])", "measurement.channels[0].values[0]");
        row("[0]", R"([{"id": "x", "values": [1]}, {"id": "X", "values": [1]}])", "given twice");
    }

    void badFieldsAreNamed() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        VERIFY_CONTAINS(messageOf<InputError>(
                            [&] { parseScenario(R"({"system": "ball", "measurement": {)" + fields + "}}"); }),
                        message);
    }

    void everyRateIsThatOfItsPosition() {
        int pairs = 0;
        for (const System* system : allSystems()) {
            const Run run = Scenario::of(*system).run;
            const Description description = run.describe();
            for (const Key* position : description.keys()) {
                if (const Key* rate = rateOf(description, *position)) {
                    Probe probe(run);
                    const double before = probe.at(0.3 - 1e-5)[position->id];
                    const double expected = probe.at(0.3)[rate->id];
                    VERIFY_NEAR((probe.at(0.3 + 1e-5)[position->id] - before) / 2e-5, expected, 1e-5);
                    ++pairs;
                }
            }
        }
        QVERIFY(pairs >= 6);
    }

    void theStartComesFromTheFirstRows() {
        // y = 2 + 3t − 5t², with its first row missing; x = 1 + 4t, but with its rate measured.
        const Measurement data{"",
                               {0, 0.1, 0.2, 0.4, 0.5},
                               {{"y", {missing, 2.25, 2.4, 2.4, 2.25}},
                                {"x", {1, 1.4, 1.8, 2.6, 3}},
                                {"vx", {4.5, 4, 4, 4, 4}},
                                {"speed", {1, 1, 1, 1, 1}}}};
        const Values start = startingState(scenarioOf("ball").run.describe(), data);
        QCOMPARE(start.size(), 4U);
        VERIFY_NEAR(start["y"], 2, 1e-12);
        VERIFY_NEAR(start["vy"], 3, 1e-12);
        QCOMPARE(start["x"], 1.0);
        QCOMPARE(start["vx"], 4.5);
    }

    void aRateSeesThroughNoiseAndWrapping() {
        const Run run = scenarioOf("double-pendulum", {"theta1=3.13", "omega1=2", "omega2=-1"}).run;
        Measurement data = madeMeasurement(run, {{"theta1", 0.002}, {"theta2", 0.002}}, 1000, 0.001);
        std::ranges::transform(data.channels[0].values, data.channels[0].values.begin(), wrappedAngle);
        // The first two rows alone would be off by about 3 rad/s.
        const Values start = startingState(run.describe(), data);
        VERIFY_NEAR(start["omega1"], 2, 0.3);
        VERIFY_NEAR(start["omega2"], -1, 0.3);
        VERIFY_NEAR(MeasuredSeries(data, data.channels[0], Unit::Radian).noise(), 0.002, 0.0003);
    }

    void theModelIsReadBetweenSamples() {
        Replay replay(scenarioOf("double-pendulum"));
        const Track& track = replay.goTo(2.005).main();
        Probe probe("double-pendulum");
        for (const double time : {0.0, 0.004, 1.2345, 2.003, 2.005}) {
            VERIFY_NEAR(valueBetweenSamples(track, 0, time), probe.at(time)["theta1"], 1e-5);
        }
        QVERIFY(std::isnan(valueBetweenSamples(track, 0, 2.006)));
    }

    void theGhostStandsWhereItWasMeasured() {
        const Scenario scenario = scenarioOf("double-pendulum");
        const Measurement data{
            "", {0, 1, 2}, {{"theta1", {3, -3, missing}}, {"theta2", {0, missing, 2 * pi / 3}}}};
        Replay replay(scenario);
        const Track& track = replay.goTo(0.5).main();
        const std::vector<double> ghost = measuredChannelsNow(*scenario.run.system, track, data);
        VERIFY_NEAR(ghost[track.description.channel("y1")], 1, 1e-12); // the shorter way is over the top
        VERIFY_NEAR(ghost[track.description.channel("x2")], 0.5, 1e-12);
        QVERIFY(measuredChannelsNow(*scenario.run.system, replay.goTo(2.5).main(), data).empty());
    }
};

CHAOSLAB_SUITE(MeasurementTest)

} // namespace chaoslab::test

#include "measurement_test.moc"
