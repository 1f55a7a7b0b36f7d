#include "tests/support/imports.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// What is worked out about units, zeros and markers.
class ImportMeaningTest : public QObject {
    Q_OBJECT

    const Run single_ = scenarioOf("driven-pendulum").run;
    const Run double_ = scenarioOf("double-pendulum").run;

    static double swing(double t) { return 0.3 * std::cos(4 * t); }

    static Run tumbling() {
        return scenarioOf("double-pendulum", {"l1=0.3", "l2=0.2", "theta1=2.6", "theta2=2.9"}).run;
    }

    static double missOfTumbling(const MappedTable& mapped, const char* id) {
        Probe probe(tumbling());
        return worstMiss(mapped.measurement, id, [&](double t) { return probe.at(t)[id]; });
    }

private slots:
    void theMotionShowsTheUnitAndTheZero_data() {
        QTest::addColumn<double>("inARadian");
        QTest::addColumn<double>("zero");
        for (const double unit : {1.0, toDegrees(1)}) {
            for (const double zero : {0.0, pi, -pi / 2}) {
                QTest::addRow("%g, %g", unit, zero) << unit << zero;
            }
        }
    }

    void theMotionShowsTheUnitAndTheZero() {
        QFETCH(double, inARadian);
        QFETCH(double, zero);
        const MappedTable gentle = importedFrom(single_, tabulated("t,angle", 200, [&](double t) {
                                                    return std::vector{inARadian * (zero + swing(t))};
                                                }));
        QVERIFY(gentle.doubts.empty());
        VERIFY_NEAR(worstMiss(gentle.measurement, "theta", swing), 0, 1e-14);

        Probe probe(tumbling());
        const MappedTable wild =
            importedFrom(double_, tabulated(
                                      "t,angle 1,angle 2", 500,
                                      [&](double t) {
                                          return std::vector{inARadian * (zero + probe.at(t)["theta1"]),
                                                             inARadian * (zero + probe["theta2"])};
                                      },
                                      0.01));
        QVERIFY(wild.doubts.empty());
        VERIFY_NEAR(missOfTumbling(wild, "theta1") + missOfTumbling(wild, "theta2"), 0, 1e-12);
    }

    void aSensorZeroedAtTheReleaseIsPutRight() {
        const auto decaying = [](double t) { return swing(t) * std::exp(-0.05 * t); };
        const MappedTable mapped = importedFrom(single_, tabulated("t,Angle (rad)", 400, [&](double t) {
                                                    return std::vector{decaying(t) - 0.3};
                                                }));
        VERIFY_NEAR(worstMiss(mapped.measurement, "theta", decaying), 0, 5e-4);
        VERIFY_CONTAINS(remarksOf(mapped), "is straight down");
    }

    void radiansUnderTheChannelsNamesStayAsTheyAre() {
        for (const char* drive :
             {"drive=0.2", "drive=0.9", "drive=1.06", "drive=1.105", "drive=1.4", "drive=1.5"}) {
            Probe probe("driven-pendulum", {drive});
            const QByteArray file =
                tabulated("t,theta", 800, [&](double t) { return std::vector{probe.at(t)["theta"]}; });
            const MappedTable mapped = importedFrom(single_, file);
            Probe again("driven-pendulum", {drive});
            QVERIFY2(mapped.doubts.empty() && worstMiss(mapped.measurement, "theta",
                                                        [&](double t) { return again.at(t)["theta"]; }) == 0,
                     drive);
        }
    }

    void anAngleWithAUnitSettlesItsRate() {
        const auto rate = [](double t) { return -1.2 * std::sin(4 * t); };
        const QByteArray file = tabulated("t,theta (rad),omega", 80, [&](double t) {
            return std::vector{swing(t), toDegrees(rate(t))};
        });
        VERIFY_NEAR(worstMiss(importedFrom(single_, file).measurement, "omega", rate), 0, 1e-14);
    }

    void aRateAboutAnotherOriginIsLeftOut() {
        const QByteArray file = tabulated("t,x,y,ω", 80, [&](double t) {
            return std::vector{0.5 * std::sin(swing(t)), 1 - 0.5 * std::cos(swing(t)), 70 * std::sin(4 * t)};
        });
        const MappedTable mapped = importedFrom(single_, file);
        QCOMPARE(mapped.measurement.channels.size(), 1U);
        VERIFY_NEAR(worstMiss(mapped.measurement, "theta", swing), 0, 1e-9);
        VERIFY_CONTAINS(remarksOf(mapped), "\"ω\" is not the rate");
    }

    void markersMayComeInAnyOrderAndAxes() {
        Probe probe(tumbling());
        // The pivot is marked too, the tip comes before the elbow, and x points down.
        const QByteArray file = tabulated(
            "t,A: x,A: y,B: x,B: y,C: x,C: y", 400,
            [&](double t) {
                return std::vector{0.0, 0.0, -probe.at(t)["y2"], probe["x2"], -probe["y1"], probe["x1"]};
            },
            0.01);
        const MappedTable mapped = importedFrom(double_, file);
        VERIFY_NEAR(std::remainder(missOfTumbling(mapped, "theta1"), 2 * pi), 0, 1e-9);
        VERIFY_NEAR(mapped.values["l1"], 0.3, 1e-9);
        VERIFY_NEAR(mapped.values["l2"], 0.2, 1e-9);
    }

    void lostMarksMoveNeitherThePivotNorTheAxis() {
        const QByteArray file = tabulated("t,x_A (m),y_A (m)", 200, [](double t) {
            return t > 1 && t < 1.08
                       ? std::vector{0.0, 0.0}
                       : std::vector{2 + 0.5 * std::sin(swing(t)), 1 + 0.5 * std::cos(swing(t))};
        });
        MappedTable mapped = importedFrom(single_, file);
        VERIFY_CONTAINS(remarksOf(mapped), "leave gaps in theta: 3 of them");
        QCOMPARE(mapped.conventions.downwards, true);
        VERIFY_NEAR(mapped.measurement.channels.at(0).values.at(7), swing(7 / 40.0), 1e-9);
    }

    void aWheelIsJudgedByItsSpeed() {
        const auto rateRead = [](const char* header, double rate) {
            const MappedTable mapped =
                importedFrom(scenarioOf("water-wheel").run, tabulated(header, 400, [&](double t) {
                                 return std::vector{rate * t, rate};
                             }));
            return mapped.doubts.empty() ? mapped.measurement.find("omega")->values[0] : 0;
        };
        QCOMPARE(rateRead("t,θ,ω", 5), fromDegrees(5));
        QCOMPARE(rateRead("t,θ,ω", 2), 2);
        QCOMPARE(rateRead("t,theta,omega", 5), 5);
        QCOMPARE(rateRead("t,theta,omega", 100), fromDegrees(100));
    }

    void markersWithoutAScaleGiveTheArmsProportion() {
        Probe probe(tumbling());
        const QByteArray file = tabulated("t,x1 (px),y1 (px),x2 (px),y2 (px)", 100, [&](double t) {
            return std::vector{900 * probe.at(t)["x1"], 900 * probe["y1"], 900 * probe["x2"],
                               900 * probe["y2"]};
        });
        const MappedTable mapped =
            importedFrom(scenarioOf("double-pendulum", {"l1=0.6"}).run, file, {.downwards = false});
        QVERIFY(!mapped.values.contains("l1"));
        VERIFY_NEAR(mapped.values["l2"], 0.4, 1e-9);
        VERIFY_CONTAINS(remarksOf(mapped), "only if l1 is really 0.6 m");

        const MeasuredFile read = parseMeasuredFile(file);
        const std::vector<RecordedRun> runs = recordedRuns(read, &double_);
        QVERIFY(importRun(read, runs, double_,
                          {0, runs[0].guessed, {}, {.lengths = true, .handout = {.hidden = {"l1"}}}})
                    .values.empty());
    }

    void aShortArcDoesNotMoveAPivotAtTheOrigin() {
        // The string stretches by a thousandth at the bottom, which makes the arc's own radius a fifth
        // shorter.
        const QByteArray file = tabulated("t,x,y", 200, [](double t) {
            const double angle = swing(t) / 3;
            const double length = 1 + 1e-3 * (std::pow(std::sin(4 * t), 2) + std::sin(1e4 * t * t));
            return std::vector{length * std::sin(angle), -length * std::cos(angle)};
        });
        VERIFY_NEAR(worstMiss(importedFrom(single_, file).measurement, "theta",
                              [](double t) { return swing(t) / 3; }),
                    0, 1e-12);
    }

    void columnsWithoutNamesAreKnownByTheirMotion() {
        const auto channelsOf = [&](const std::function<std::vector<double>(double)>& cells) {
            const Measurement measurement = importedFrom(single_, tabulated("", 200, cells)).measurement;
            return worstMiss(measurement, "theta", swing) < 1e-9 ? measurement.channels.size() : 0;
        };
        QCOMPARE(channelsOf([](double t) { return std::vector{swing(t), -1.2 * std::sin(4 * t)}; }), 2U);
        QCOMPARE(channelsOf([](double t) { return std::vector{swing(t), 0.01}; }), 1U);
        QCOMPARE(channelsOf([](double t) {
                     return std::vector{0.7 * std::sin(swing(t)), -0.7 * std::cos(swing(t))};
                 }),
                 1U);
    }

    void aStartThatAgreesWithTheDataIsKept() {
        Probe probe(double_);
        const QByteArray file = tabulated(
            "t,theta1,theta2", 100,
            [&](double t) {
                return std::vector{probe.at(t)["theta1"], probe["theta2"]};
            },
            0.02);
        QVERIFY(importedFrom(double_, file).values.empty());
        QCOMPARE(importedFrom(scenarioOf("double-pendulum", {"theta1=1"}).run, file).values["theta1"],
                 double_.values["theta1"]);
    }
};

CHAOSLAB_SUITE(ImportMeaningTest)

} // namespace chaoslab::test

#include "import_meaning_test.moc"
