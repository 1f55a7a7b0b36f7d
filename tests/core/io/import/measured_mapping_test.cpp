#include "core/io/import/mapping.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/model/measurement_aids.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/imports.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <random>

namespace chaoslab::test {
namespace {

double upperSwing(double t) {
    return 1.2 * std::cos(3 * t);
}

double lowerSpin(double t) {
    return 0.3 + 7 * t;
}

} // namespace

class MeasuredMappingTest : public QObject {
    Q_OBJECT

    const Run pendulum_ = scenarioOf("double-pendulum").run;
    const Run ball_ = scenarioOf("ball").run;

private slots:
    void columnsAreGuessed_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QString>("map");
        const auto row = [](const char* system, const QByteArray& header, const char* map) {
            QTest::newRow(header) << system << header << map;
        };
        row("double-pendulum", "θ₂ (rad),Temps,THETA_1,ω_{1}", "theta2,t,theta1,omega1");
        row("double-pendulum", "Time (s),Lower angle (°),Upper angle (°),Voltage (V)", "t,theta2,theta1,");
        row("double-pendulum", "t,mass A: x,mass A: y,mass B: x,mass B: y,θr", "t,x1,y1,x2,y2,");
        row("double-pendulum", "Time (s) Run #1,Angle (rad) Run #1,Time (s) Run #2,Angle (rad) Run #2",
            "t,theta1,,");
        row("driven-pendulum", "Time (s),Gyroscope x (rad/s),Gyroscope z (rad/s),Absolute (rad/s)",
            "t,,omega,");
        row("ball", "Time (s),X (m),Y (m),X Velocity (m/s),Y Velocity (m/s)", "t,x,y,vx,vy");
        row("ball", "T (°C),Time (s),Position (m),Velocity (m/s),Acceleration (m/s²)", ",t,y,vy,");
        row("ball", "frame,X1 (px),Y1 (px)", "t,x,y");
        row("ball", "t,posX,posY", "t,x,y");
        row("double-pendulum", "t,xA,yA,xB,yB", "t,x1,y1,x2,y2");
        row("double-pendulum", "t,mass A: θ,mass B: θ", "t,theta1,");
        row("driven-pendulum", "t,Angle uncertainty (°),Drive angle (°),Winkel (Grad)", "t,,,theta");
        row("ball", "0,0,0", "t,x,y");
        row("lorenz", "z,t,x", "z,t,x");
        row("water-wheel", "t,x,y", "t,marker_x,marker_y");
    }

    void columnsAreGuessed() {
        QFETCH(QString, system);
        QFETCH(QByteArray, header);
        QFETCH(QString, map);
        QByteArray file = header;
        for (int row = 1; row <= 2; ++row) {
            for (int column = 0; column <= header.count(','); ++column) {
                file += (column == 0 ? '\n' : ',') + QByteArray::number(row * (column + 1));
            }
        }
        const Run model = scenarioOf(system).run;
        QCOMPARE(
            QString::fromStdString(joined(recordedRuns(parseMeasuredFile(file), &model).at(0).guessed, ",")),
            map);
    }

    void pairsOverrideGuesses() {
        const MeasuredFile file = parseMeasuredFile(
            "Time (s) Run #1,Angle (rad) Run #1,Time (s) Run #2,Angle (rad) Run #2\n0,1,0,2\n");
        const RecordedRun run = recordedRuns(file, &pendulum_).at(0);
        const auto mapWith = [&](const std::vector<std::string>& pairs) {
            return QString::fromStdString(
                joined(mapColumns(*run.table, pendulum_, run.guessed, run.columns, pairs), ","));
        };
        QCOMPARE(mapWith({"theta2=angle"}), "t,theta2,,");
        QCOMPARE(mapWith({"Theta1=Angle (rad) Run #2"}), ",,t,theta1");
        QCOMPARE(mapWith({"theta1=4", "t=1"}), "t,,,theta1");
        QCOMPARE(mapWith({"theta1="}), "t,,,");
        VERIFY_CONTAINS(messageOf<InputError>([&] { mapWith({"thetta1=2"}); }), "Did you mean \"theta1\"");
        VERIFY_CONTAINS(messageOf<InputError>([&] { mapWith({"theta1=9"}); }), "no column \"9\"");
        VERIFY_CONTAINS(messageOf<InputError>([&] { mapWith({"theta1"}); }), "CHANNEL=COLUMN");
        VERIFY_CONTAINS(messageOf<InputError>([&] {
                            mapWith({"theta1=2", "theta2=2"});
                        }),
                        "both theta1 and theta2");
    }

    void timeMayStartAnywhereAndHaveGaps() {
        const MappedTable mapped = importedFrom(
            pendulum_, "t (ms),theta1,theta2\n4000,,\n5000,1,\n5000,9,2\n5250,,3\n,7,7\n9000,0.5,1\n", {});
        QVERIFY(mapped.measurement ==
                (Measurement{"", {0, 0.25, 4}, {{"theta1", {1, missing, 0.5}}, {"theta2", {2, 3, 1}}}}));
        VERIFY_CONTAINS(remarksOf(mapped), "the first at line 6");
        VERIFY_CONTAINS(remarksOf(mapped), "line 4 repeats a time");

        const Measurement expected{"", {0, 0.5}, {{"theta1", {1, 2}}}};
        QVERIFY(importedFrom(pendulum_, "t,theta1\n3.5,2\n3,1\n").measurement == expected);
        QVERIFY(importedFrom(pendulum_, "frame,theta1\n10,1\n25,2\n", {.frameRate = 30}).measurement ==
                expected);
        QVERIFY(importedFrom(pendulum_, "theta1\n1\n2\n", {.frameRate = 2}).measurement == expected);
    }

    void whatCannotBeMappedIsExplained() {
        const auto refusal = [&](const QByteArray& file, const std::vector<std::string>& pairs = {}) {
            return messageOf<InputError>([&] { importedFrom(pendulum_, file, {}, pairs); });
        };
        VERIFY_CONTAINS(refusal("t,theta1\n0,1\n2,1\n1,1\n"), "line 4: the time goes back from 2 to 1");
        VERIFY_CONTAINS(refusal("theta1,theta2\n0,1\n"), "frame rate");
        VERIFY_CONTAINS(refusal("t,U (V)\n0,1\n"), "no column stands for a channel");
        VERIFY_CONTAINS(refusal("t,d (cm)\n0,1\n", {"theta1=d"}), "is in \"cm\", so it cannot be theta1");
        VERIFY_CONTAINS(refusal("t,theta1,U\n0,,1\n"), "no row has both");
    }

    void anglesMayBeWrappedShiftedReversedAndRelative() {
        // Clockwise from straight up, in degrees from 0 to 360; the second from the first arm.
        const auto sensor = [](double angle) { return 180 + std::remainder(toDegrees(angle) - 180, 360); };
        const QByteArray file = tabulated("t,angle 1,angle 2,rate 1 (deg/s)", 120, [&](double t) {
            return std::vector{sensor(pi - upperSwing(t)), sensor(upperSwing(t) - lowerSpin(t)), 90.0};
        });
        const MappedTable mapped =
            importedFrom(pendulum_, file, {.angleZero = pi, .reversed = true, .relative = true});
        QVERIFY(mapped.conventions.angleUnit == AngleUnit::Degrees && mapped.conventions.wrapped == true);
        VERIFY_NEAR(worstMiss(mapped.measurement, "theta1", upperSwing), 0, 1e-13);
        VERIFY_NEAR(worstMiss(mapped.measurement, "theta2", lowerSpin), 0, 1e-13);
        VERIFY_NEAR(worstMiss(mapped.measurement, "omega1", [](double) { return -pi / 2; }), 0, 1e-15);
        QCOMPARE(importedFrom(pendulum_, "t,theta1\n0,3\n1,-3\n", {.wrapped = false})
                     .measurement.channels[0]
                     .values[1],
                 -3);
    }

    void markersStandInForAngles() {
        std::mt19937 random(1);
        const auto pixel = [&](double exact) { return exact + double(random()) / 0x1p32 - 0.5; };
        const QByteArray file = tabulated("t,x1 (px),y1 (px),x2 (px),y2 (px)", 120, [&](double t) {
            const Point elbow{640 + 200 * std::sin(upperSwing(t)), 360 + 200 * std::cos(upperSwing(t))};
            const Point tip = elbow + 150 * Point{std::sin(lowerSpin(t)), std::cos(lowerSpin(t))};
            return std::vector{pixel(elbow.x), pixel(elbow.y), pixel(tip.x), pixel(tip.y)};
        });
        const MappedTable unaided = importedFrom(pendulum_, file);
        VERIFY_NEAR(*unaided.conventions.originX, 640, 0.5);
        VERIFY_NEAR(*unaided.conventions.originY, 360, 0.5);
        VERIFY_NEAR(worstMiss(unaided.measurement, "theta1", upperSwing), 0, 0.005);
        VERIFY_NEAR(worstMiss(unaided.measurement, "theta2", lowerSpin), 0, 0.01);
        QVERIFY(!unaided.scaled);

        Conventions told{.scale = 800, .originX = 640, .originY = 360, .downwards = true};
        VERIFY_NEAR(importedFrom(pendulum_, file, told).armLengths["l1"], 0.25, 2e-4);
        VERIFY_NEAR(importedFrom(pendulum_, file, told).armLengths["l2"], 0.1875, 2e-4);
        told.anglesFromMarkers = false;
        VERIFY_NEAR(worstMiss(importedFrom(pendulum_, file, told).measurement, "y1",
                              [](double t) { return -0.25 * std::cos(upperSwing(t)); }),
                    0, 0.5 / 800);
    }

    void everySystemsMarkersAgreeWithItsOwnHandles() {
        for (const System* system : allSystems()) {
            const MeasurementAids* aids = system->measurementAids.get();
            if (!aids || !aids->angleOf) {
                continue;
            }
            const Run run = Scenario::of(*system).run;
            const Description description = run.describe();
            const Marker& marker = aids->markers.front();
            QVERIFY(description.findChannel(marker.rate) &&
                    (marker.length.empty() || description.findKey(marker.length)));
            const std::vector<double> channels(description.channels.size());
            const Values placed =
                system->place({0, run.conditionsAt(0), channels}, 0, {0.3, -0.4}, Snap::Free);
            VERIFY_NEAR(importedFrom(run, "t,x,y\n0,0.3,-0.4\n").measurement.find(marker.angle)->values[0],
                        placed[marker.angle], 1e-15);
        }
    }

    void aThrowInPixelsIsBroughtIntoTheScene() {
        const auto height = [](double t) { return 5 * t - 4.9 * t * t; };
        const QByteArray file = tabulated("t,x (px),y (px),vy (px/s)", 40, [&](double t) {
            return std::vector{-300 + 600 * t, 700 - 200 * height(t), -200 * (5 - 9.8 * t)};
        });
        VERIFY_CONTAINS(remarksOf(importedFrom(ball_, file)), "give the scale");

        const Measurement measurement = importedFrom(ball_, file, {.scale = 200}).measurement;
        const Point start{measurement.find("x")->values[0], measurement.find("y")->values[0]};
        QVERIFY(start.x > 0.1 && start.x + 3 < 7.9 && start.y > 0.1 && start.y + 1.3 < 4.4);
        VERIFY_NEAR(worstMiss(measurement, "x", [&](double t) { return start.x + 3 * t; }), 0, 1e-14);
        VERIFY_NEAR(worstMiss(measurement, "y", [&](double t) { return start.y + height(t); }), 0, 1e-14);
        VERIFY_NEAR(worstMiss(measurement, "vy", [](double t) { return 5 - 9.8 * t; }), 0, 1e-14);
    }

    void aBounceShowsWhereTheFloorIs() {
        const Measurement measurement = importedFrom(ball_, "t,y (m)\n0,0\n1,-1.5\n2,-0.5\n").measurement;
        QCOMPARE(measurement.find("y")->values[1], ball_.values["radius"]);
    }

    void everyExportMapsBackToItsChannels() {
        for (const System* system : allSystems()) {
            const Run run = scenarioOf(QString::fromUtf8(system->id), {"copies=2"}).run;
            const Description description = run.describe();
            for (const AngleUnit angles : {AngleUnit::Radians, AngleUnit::Degrees}) {
                QByteArray csv;
                TrajectoryTable(run,
                                {.to = 5, .every = 0.125, .angles = angles, .dialect = Dialect::European})
                    .write([&](std::string_view rows) { csv.append(rows.data(), qsizetype(rows.size())); });
                const Measurement measurement = importedFrom(run, csv).measurement;
                QCOMPARE(measurement.times.size(), 41U);
                for (const Channel& channel : description.channels) {
                    Probe probe(run);
                    const auto exact = [&](double t) { return probe.at(t)[channel.id]; };
                    // Radians to degrees and back is four roundings, of values below 32.
                    const double allowed = shownUnit(channel.unit, angles) == channel.unit ? 0 : 1.5e-14;
                    QVERIFY2(channel.diagnostic || worstMiss(measurement, channel.id, exact) <= allowed,
                             channel.id.c_str());
                }
            }
        }
    }
};

CHAOSLAB_SUITE(MeasuredMappingTest)

} // namespace chaoslab::test

#include "measured_mapping_test.moc"
