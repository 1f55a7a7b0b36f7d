#include "tests/support/suite.hpp"
#include "ui/plot/axis.hpp"

#include <random>

namespace chaoslab::test {

using namespace ui;

namespace {

QString tickLabels(Range range, double mostIntervals, TickStyle style = TickStyle::Decimal) {
    QStringList labels;
    for (const Tick& tick : ticksFor(range, mostIntervals, style).marks) {
        labels << tick.label;
    }
    return labels.join(' ');
}

class AxisTest : public QObject {
    Q_OBJECT

private slots:
    void fallOnRoundNumbers() {
        QCOMPARE(tickLabels({3558.1, 3568.1}, 5), "3560 3562 3564 3566 3568");
        QCOMPARE(tickLabels({-0.3, 0.3}, 6), "−0.3 −0.2 −0.1 0.0 0.1 0.2 0.3");
        QCOMPARE(tickLabels({0, 3e-13}, 3), "0 10⁻¹³ 2×10⁻¹³ 3×10⁻¹³");
        QCOMPARE(tickLabels({-5e20, 5e20}, 2), "−5×10²⁰ 0 5×10²⁰");
    }

    void anglesFallOnPartsOfATurn() {
        QCOMPARE(tickLabels({-190, 190}, 5, TickStyle::Degrees), "−180 −90 0 90 180");
        QCOMPARE(tickLabels({-100, 100}, 6, TickStyle::Degrees), "−90 −45 0 45 90");
        QCOMPARE(tickLabels({0, 1500}, 5, TickStyle::Degrees), "0 360 720 1080 1440");
        QCOMPARE(tickLabels({-10, 10}, 4, TickStyle::Degrees), "−10 −5 0 5 10");
        QCOMPARE(tickLabels({-pi, 1.5 * pi}, 5, TickStyle::Radians), "−π −π/2 0 π/2 π 3π/2");
        QCOMPARE(tickLabels({0, 0.3}, 3, TickStyle::Radians), "0.0 0.1 0.2 0.3");
    }

    void logScalesCountInDecades() {
        QCOMPARE(tickLabels({-2, 2}, 8, TickStyle::Decades), "10⁻² 10⁻¹ 1 10 10²");
        QCOMPARE(tickLabels({-12, 0}, 4, TickStyle::Decades), "10⁻¹² 10⁻⁹ 10⁻⁶ 10⁻³ 1");
        const Ticks close = ticksFor({std::log10(19), std::log10(41)}, 3, TickStyle::Decades);
        QCOMPARE(close.marks.at(1).label, "30");
        VERIFY_NEAR(close.marks.at(1).place, std::log10(30), 1e-15);
    }

    void aLargeCommonPartMovesToTheTitle() {
        const Range range{29.4 - 1.1e-9, 29.4 + 1.1e-9};
        QCOMPARE(tickLabels(range, 3), "−10⁻⁹ 0 10⁻⁹");
        const Ticks ticks = ticksFor(range, 3, TickStyle::Decimal);
        QCOMPARE(ticks.offset, " − 29.4");
        VERIFY_NEAR(ticks.marks.back().place, 29.4 + 1e-9, 1e-14);
    }

    void anyRangeGetsDistinctTicksInsideIt() {
        std::mt19937 random(7);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(random);
        };
        for (int trial = 0; trial < 5000; ++trial) {
            const double length = std::pow(10, trial % 2 ? between(-250, 250) : between(-3, 5));
            const double low = between(-1, 1) * length * std::pow(10, between(-1, 12));
            const auto style = static_cast<TickStyle>(trial % 3);
            const Ticks ticks = ticksFor({low, low + length}, between(2, 12), style);
            QStringList labels;
            for (const Tick& tick : ticks.marks) {
                VERIFY_NEAR((tick.place - low) / length, 0.5, 0.501);
                labels << tick.label;
            }
            const QByteArray found =
                QString("%1 + %2: %3").arg(low).arg(length).arg(labels.join(' ')).toUtf8();
            QVERIFY2(labels.size() >= 2 && labels.size() <= 13, found);
            QVERIFY2(labels.removeDuplicates() == 0, found);
        }
    }

    void rangesHoldStillWhileTheDataChangeALittle() {
        QCOMPARE(roundedRange({-171, 176}, TickStyle::Degrees), (Range{-180, 180}));
        QCOMPARE(roundedRange({-180, 180}, TickStyle::Degrees), (Range{-180, 180}));
        QCOMPARE(roundedRange({0.2, 29.1}, TickStyle::Decimal), (Range{0, 30}));
        QCOMPARE(roundedRange({-1e-14, 29.4}, TickStyle::Decimal), (Range{0, 30}));
        QCOMPARE(roundedRange({-8.5, -2.1}, TickStyle::Decades), (Range{-9, -2}));
    }

    void constantAbsentAndHugeDataStillGetARange() {
        for (const double value : {0.0, 29.4, -1e-200, 1e200}) {
            const Range range = roundedRange({value, value}, TickStyle::Decimal);
            QVERIFY(range.low < value && value < range.high);
        }
        QVERIFY(roundedRange({29.4, 29.4 + 1e-14}, TickStyle::Decimal).length() > 1);
        QVERIFY(roundedRange({}, TickStyle::Decimal).length() > 0);
        QCOMPARE(roundedRange({-3e-17, -3e-17}, TickStyle::Decimal), (Range{-1, 1}));
        QVERIFY(std::isfinite(roundedRange({-1.7e308, 1.7e308}, TickStyle::Decimal).length()));
    }

    void zoomingStopsBeforeDoublesRunOut() {
        QCOMPARE(zoomedRange({0, 10}, 2, 0.5, false), (Range{1, 6}));
        for (const double factor : {0.5, 2.0}) {
            Range range{0, 10};
            for (int notch = 0; notch < 2000; ++notch) {
                range = zoomedRange(range, 2, factor, false);
            }
            QVERIFY(range.low < 2 && range.high > 2 && std::isfinite(range.length()));
        }
    }

    void aScaleConvertsWrapsAndTakesLogarithms() {
        Scale angle = Scale::of(Unit::Radian, AngleUnit::Degrees);
        VERIFY_NEAR(angle.place(1.5 * pi), 270, 1e-12);
        VERIFY_NEAR(angle.valueAt(90), pi / 2, 1e-15);
        QCOMPARE(angle.tickStyle(), TickStyle::Degrees);
        angle.turn = 360;
        VERIFY_NEAR(angle.place(1.5 * pi), -90, 1e-12);

        const Scale magnitude{.logarithmic = true};
        VERIFY_NEAR(magnitude.place(-1000), 3, 1e-15);
        VERIFY_NEAR(magnitude.valueAt(-2), 0.01, 1e-17);
        QVERIFY(std::isnan(magnitude.place(0)));
        QCOMPARE(magnitude.places({0, 50}), (Range{1, 2}));
    }

    void aReadoutGainsDigitsAsTheAxisIsZoomed() {
        const Scale angle = Scale::of(Unit::Radian, AngleUnit::Degrees);
        QCOMPARE(angle.readout("θ", 1, {-180, 180}), "θ = 57.3°");
        QCOMPARE(angle.readout("θ", 1, {57.29, 57.30}), "θ = 57.29578°");
        QCOMPARE(angle.readout("θ", missing, {-180, 180}), "θ = –");
    }
};

CHAOSLAB_SUITE(AxisTest)

} // namespace
} // namespace chaoslab::test

#include "axis_test.moc"
