#include "tests/support/suite.hpp"
#include "ui/charts/drawing/curve.hpp"

namespace chaoslab::test {

using namespace ui;

namespace {

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    void aLineBreaksWhereAnAngleWrapsOrAValueIsMissing() {
        Curve curve;
        curve.readings[1].turn = 360;
        std::vector<Point> ends;
        const auto collect = [&](Point from, Point to) { ends.insert(ends.end(), {from, to}); };
        curve.join({0, 170}, {4, -150}, collect);
        QCOMPARE(ends, (std::vector<Point>{{0, 170}, {1, 180}, {1, -180}, {4, -150}}));
        ends.clear();
        curve.join({0, missing}, {1, 0}, collect);
        QVERIFY(ends.empty());
    }

    void theExtentOfAWrappedAngleHasTwoParts() {
        History history(1, {});
        for (const double degrees : {890, 900, 910, 930}) { // 170° to −150°
            history.append(std::array{degrees});
        }
        const CoordinateReader angle{{.turn = 360}, CoordinateReader::Source::Channel};
        QCOMPARE(angle.extent(history, {0, 4}), (std::array{Range{170, 180}, Range{-180, -150}}));
        QCOMPARE(angle.extent(history, {2, 4}), (std::array{Range{-170, -150}, Range{}}));
    }
};

CHAOSLAB_SUITE(CurveTest)

} // namespace
} // namespace chaoslab::test

#include "curve_test.moc"
