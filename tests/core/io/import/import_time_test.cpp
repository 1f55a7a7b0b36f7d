#include "core/text/lists.hpp"
#include "tests/support/imports.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Times, runs and spans.
class ImportTimeTest : public QObject {
    Q_OBJECT

    const Run pendulum_ = scenarioOf("driven-pendulum").run;

    /// With an angle beside each of the times, which are set apart by bars.
    static QByteArray fileWithTimes(const QByteArray& heading, const QByteArray& times) {
        return heading + "\tAngle (rad)\n" + QByteArray(times).replace("|", "\t0.5\n") + "\t0.5\n";
    }

    static QString inWords(const std::vector<double>& numbers) {
        return QString::fromStdString(
            joined(transformed(numbers, [](double x) { return roundedNumber(x, 8); }), " "));
    }

    static double heldUntilTwo(double t) { return t < 2 ? 0.4 : 0.4 * std::cos(4 * (t - 2)); }

private slots:
    void timesAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QByteArray>("heading");
        QTest::addColumn<QByteArray>("times");
        QTest::addColumn<QString>("seconds");
        const auto row = [](const char* heading, const char* times, const char* seconds) {
            QTest::newRow(times) << QByteArray(heading) << QByteArray(times) << seconds;
        };
        row("Time", "17/05/2024 14:02:03|17/05/2024 14:02:04.5", "0 1.5");
        row("Time", "5/17/2024 11:59:59 AM|5/17/2024 12:00:01 PM|5/17/2024 1:00 PM", "0 2 3601");
        row("Time", "01.02.2024 23:59:59,5|02.02.2024 00:00:00,25", "0 0.75");
        row("Time", "02/01/24 23:59:59|02/02/24 00:00:01", "0 2");
        row("Time", "2024/02/29 23:59:59|2024/03/01 00:00:00", "0 1");
        row("Time", "2024-10-27T02:59:59+02:00|2024-10-27T02:00:01+01:00", "0 2");
        row("Time", "2024-05-17 14:02:03.120 UTC-05:00|2024-05-17 14:02:03.140 UTC-05:00", "0 0.02");
        row("Date", "17 May 2024 14:02:03|17-May-24 14:02:05|May 17, 2024 14:02:08", "0 2 5");
        row("Time", "23:59:59|00:00:00|00:00:01", "0 1 2");
        row("Time", "24-05-05 23:59:59|24-05-06 00:00:01", "0 2");
        row("Time", "Fri May 17 23:59:59 2024|Sat May 18 00:00:01 2024", "0 2");
        row("Temps", "31 août 2024 23:59:59 CEST|1 sept. 2024 00:00:01 CEST", "0 2");
        row("Time", "0 days 23:59:59|1 days 00:00:01", "0 2");
        row("Time", "12:59:59 ->|01:00:01 ->", "0 2");
        row("Time", "59:59.5|00:00.5", "0 1");
        row("Time", "00:58|00:59|01:00", "0 1 2");
        row("Time (hh:mm)", "09:58|10:00", "0 120");
        row("Time (h:mm:ss)", "0:00:00:96|0:00:01:00|0:00:01:04", "0 0.04 0.08");
        row("Timecode", "00:00:00:23|00:00:00:24|00:00:01:00", "0 0.04 0.08");
        row("Time", "45429.5847569444|45429.5847685185|45429.5847743056", "0 1 1.5");
        row("Time", "0.5847569444|0.5847685185|0.5847800926", "0 1 2");
        row("Time", "45429.58|45429.59|45429.6", "0 0.01 0.02"); // seconds since midnight
        row("timestamp", "1715954523100|1715954523120", "0 0.02");
        row("timestamp", "1715954523.1|1715954523.12", "0 0.02");
        row("millis", "1000|1020", "0 0.02");
    }

    void timesAreReadAsPeopleWriteThem() {
        QFETCH(QByteArray, heading);
        QFETCH(QByteArray, times);
        QFETCH(QString, seconds);
        QCOMPARE(inWords(importedFrom(pendulum_, fileWithTimes(heading, times)).measurement.times), seconds);
    }

    void datesInBothOrdersAreRefused() {
        VERIFY_CONTAINS(messageOf<InputError>([] {
                            parseMeasuredFile(fileWithTimes("Time", "17/05/2024 1:00|05/18/2024 1:00"));
                        }),
                        "others with the month");
    }

    void aFrameRateIsNeverIgnored() {
        const auto at = [&](double rate, const char* heading, const char* times) {
            return importedFrom(pendulum_, fileWithTimes(heading, times), {.frameRate = rate});
        };
        QCOMPARE(inWords(at(10, "t", "4|6|8|12").measurement.times), "0 0.2 0.4 0.8");
        QCOMPARE(inWords(at(25, "t", "0|40|80|160").measurement.times), "0 0.04 0.08 0.16");
        QCOMPARE(remarksOf(at(25, "t (s)", "0|0.04|0.08")), "");
        QCOMPARE(inWords(at(60, "t", "0|0.02|0.03|0.05|0.5").measurement.times),
                 inWords({0, 1 / 60.0, 2 / 60.0, 0.05, 0.5}));
        for (const char* counter : {"video_frame", "Bild", "n"}) {
            QCOMPARE(inWords(at(10, counter, "1|2|3|7").measurement.times), "0 0.1 0.2 0.6");
        }
        const MappedTable slowed = at(250, "t (s)", "0|0.03|0.07|0.1|0.17");
        QCOMPARE(inWords(slowed.measurement.times), "0 0.004 0.008 0.012 0.02");
        VERIFY_CONTAINS(remarksOf(slowed), "replaced by the 250");
    }

    void wholeNumbersThatTraceASwingAreDoubted() {
        const auto swing = [](double step) {
            return tabulated(
                "time,theta", 60, [&](double t) { return std::vector{0.5 * std::cos(t / step / 6)}; }, step);
        };
        QCOMPARE(importedFrom(pendulum_, swing(1)).doubts.at(0).readings[0].flags, "--frame-rate N");
        QCOMPARE(importedFrom(pendulum_, swing(20)).doubts.at(0).readings[0].flags, "--time-unit ms");
        const MappedTable told = importedFrom(pendulum_, swing(20), {.timeUnit = 1});
        QVERIFY(told.doubts.empty() && told.measurement.times[1] == 0.02);
        QVERIFY(importedFrom(scenarioOf("water-wheel").run, swing(1)).doubts.empty());
    }

    void roundedTimesAreSpacedEvenly() {
        QByteArray file = "t,theta\n";
        for (int row = 0; row < 300; ++row) {
            file += QByteArray::number(row / 30.0, 'f', 1) + ',' +
                    QByteArray::number(0.5 * std::cos(row / 10.0)) + '\n';
        }
        const MappedTable mapped = importedFrom(pendulum_, file);
        QCOMPARE(mapped.measurement.times.size(), 300U);
        VERIFY_NEAR(mapped.measurement.duration(), 299 / 30.0, 1e-3);
        VERIFY_CONTAINS(remarksOf(mapped), "spaced evenly");
    }

    void runsAreToldApart_data() {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* name, const char* file) { QTest::newRow(name) << QByteArray(file); };
        row("named side by side", "Time (s) Run #1,Angle (rad) Run #1,Time (s) Run #2,Angle (rad) Run "
                                  "#2\n0,0.1,0,0.4\n1,0.2,1,0.5\n2,0.3,2,0.6\n");
        row("side by side", "t,theta,,t,theta\n0,0.1,,5,0.4\n1,0.2,,6,0.5\n2,0.3,,7,0.6\n");
        row("one time", "t,angle 1,angle 2\n0,0.1,0.4\n1,0.2,0.5\n2,0.3,0.6\n");
        row("named again", "First\nt;theta\n0;0,1\n1;0,2\n2;0,3\n\nSecond\ntheta,t\n0.4,0\n0.5,1\n0.6,2\n");
        row("the time begins again", "t,theta\n0,0.1\n1,0.2\n2,0.3\n0,0.4\n1,0.5\n2,0.6\n");
        row("numbered, in turn", "trial,t,theta\n7,0,0.1\n8,0,0.4\n7,1,0.2\n8,1,0.5\n7,2,0.3\n8,2,0.6\n");
    }

    void runsAreToldApart() {
        QFETCH(QByteArray, file);
        const MappedTable first = importedFrom(pendulum_, file);
        QVERIFY(first.measurement == (Measurement{"", {0, 1, 2}, {{"theta", {0.1, 0.2, 0.3}}}}));
        VERIFY_CONTAINS(remarksOf(first), "holds 2 runs, and this is number 1");
        QVERIFY(importedFrom(pendulum_, file, {}, {}, 2).measurement ==
                (Measurement{"", {0, 1, 2}, {{"theta", {0.4, 0.5, 0.6}}}}));
    }

    void oneRecordStaysOne() {
        const QByteArray clocks = tabulated("t1,angle 1,t2,angle 2,track quality", 20, [](double t) {
            return std::vector{0.1, t + 1e-3, 0.2, t < 0.2 ? 1.0 : 2.0};
        });
        const Measurement measurement = importedFrom(scenarioOf("double-pendulum").run, clocks).measurement;
        QVERIFY(measurement.times.size() == 20 && measurement.find("theta2"));
    }

    void aSpanCountsFromTheFirstRow() {
        const QByteArray file = "t,theta\n10,\n10.1,0.1\n10.2,0.2\n10.3,0.3\n10.4,0.4\n";
        const MappedTable mapped = importedFrom(pendulum_, file, {.from = 0.2, .to = 0.3});
        QVERIFY(mapped.measurement == (Measurement{"", {0, 0.1}, {{"theta", {0.2, 0.3}}}}));
        VERIFY_CONTAINS(remarksOf(mapped), "rows from 0.2 s to 0.3 s");
        VERIFY_CONTAINS(messageOf<InputError>([&] { importedFrom(pendulum_, file, {.from = 10}); }),
                        "The rows go from 0.1 s to 0.4 s");
    }

    void aRestBeforeTheReleaseIsLeftOut() {
        const QByteArray held = tabulated("t,theta", 200, [](double t) {
            return std::vector{heldUntilTwo(t) + 1e-3 * std::sin(1e4 * t * t)};
        });
        const MappedTable mapped = importedFrom(pendulum_, held);
        VERIFY_NEAR(mapped.conventions.from.value_or(0), 2.025, 0.03);
        VERIFY_CONTAINS(remarksOf(mapped), "the rest before the release is left out");
        QCOMPARE(importedFrom(pendulum_, held, {.from = 0}).measurement.times.size(), 200U);
        QCOMPARE(importedFrom(scenarioOf("water-wheel").run, held).measurement.times.size(), 200U);

        const QByteArray dropped = tabulated("t,x,y", 50, [](double t) {
            return std::vector{1.0, 2 - 4.9 * std::pow(std::max(0.0, t - 0.7), 2)};
        });
        QCOMPARE(importedFrom(scenarioOf("ball").run, dropped).conventions.from, 0.7);
    }

    void aShakyHandAndAWrappedSensorHideNoRest() {
        const auto releaseIn = [&](const std::function<double(double)>& angle) {
            return importedFrom(pendulum_, tabulated("t,Angle (rad)", 400,
                                                     [&](double t) { return std::vector{angle(t)}; }))
                .conventions.from.value_or(0);
        };
        VERIFY_NEAR(
            releaseIn([](double t) { return heldUntilTwo(t) + (t < 2 ? 0.01 * std::sin(2 * pi * t) : 0); }),
            2.025, 0.06);
        VERIFY_NEAR(releaseIn([](double t) { return std::fmod(heldUntilTwo(t) + 2 * pi, 2 * pi); }), 2.025,
                    0.03);
    }

    void aGapOrAStuckTrackerIsNoRest() {
        for (const double start : {0.3, 0.7, 1.1, 1.5}) {
            for (const bool stuck : {false, true}) {
                const QByteArray file = tabulated("t,theta,U", 600, [&](double t) {
                    const bool lost = t > start && t < start + 0.6;
                    return std::vector{lost && !stuck ? missing : 0.4 * std::cos(4 * (lost ? start : t)),
                                       1.0};
                });
                QCOMPARE(importedFrom(pendulum_, file).conventions.from, 0.0);
            }
        }
    }

    void aSlowStartIsNoRest() {
        for (const char* angle : {"theta=0.3", "theta=3.1", "theta=3.14159"}) {
            Probe probe("driven-pendulum", {"drive=0", angle});
            const QByteArray file = tabulated(
                "t,theta", 600, [&](double t) { return std::vector{probe.at(t)["theta"]}; }, 0.01);
            QCOMPARE(importedFrom(pendulum_, file).measurement.times.size(), 600U);
        }
    }
};

CHAOSLAB_SUITE(ImportTimeTest)

} // namespace chaoslab::test

#include "import_time_test.moc"
