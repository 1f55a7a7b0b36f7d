#include "tests/support/suite.hpp"
#include "ui/plot/plot_view.hpp"

#include <QApplication>
#include <QWheelEvent>

namespace chaoslab::test {

using namespace ui;

namespace {

/// Both axes run from 0 to 100 over 200 pixels, with the origin at (50, 210). It is never painted again, so
/// every gesture must build on the zoom.
class BarePlot final : public PlotView {
public:
    using PlotView::Navigation;
    using PlotView::pointer;

    explicit BarePlot(Navigation navigation = Navigation::Free) : navigation_(navigation) {
        const Axis axis{{}, {0, 100}};
        painted = Mapping::flat({50, 10, 200, 200}, {axis, axis});
        resize(260, 250);
    }

    [[nodiscard]] const std::optional<Mapping>& mapping() const override { return painted; }
    [[nodiscard]] bool isZoomed() const override { return chosen != PlotZoom{}; }
    void resetZoom() override { chosen = {}; }

    void turnWheel(QPointF at, QPoint by = {0, 120}, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(at, at, {}, by, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(this, &event);
    }

    void movePointer(QPointF to, Qt::MouseButtons held) {
        QMouseEvent event(QEvent::MouseMove, to, to, Qt::NoButton, held, {});
        QApplication::sendEvent(this, &event);
    }

    void drag(QPoint by) {
        const QPoint from(100, 100);
        QTest::mousePress(this, Qt::LeftButton, {}, from);
        movePointer(from + by / 2, Qt::LeftButton);
        movePointer(from + by, Qt::LeftButton);
        QTest::mouseRelease(this, Qt::LeftButton, {}, from + by);
    }

    /// "10..90, 0..100", with "fit" for an axis that is not zoomed.
    [[nodiscard]] QString ranges() const {
        QStringList parts;
        for (const std::optional<Range>& range : chosen) {
            parts << (range ? QString("%1..%2").arg(range->low).arg(range->high) : "fit");
        }
        return parts.join(", ");
    }

    std::optional<Mapping> painted;
    PlotZoom chosen;
    QList<QPointF> clicks;
    QList<bool> drags;

private:
    [[nodiscard]] Navigation navigation() const override { return navigation_; }
    [[nodiscard]] PlotZoom zoom() const override { return chosen; }
    void setZoom(const PlotZoom& zoom) override { chosen = zoom; }
    [[nodiscard]] std::function<void()> clickAction(QPointF at) override {
        return [this, at] { clicks << at; };
    }
    [[nodiscard]] QString helpAt(QPointF /*at*/) const override { return {}; }
    void draggingChanged(bool dragging) override { drags << dragging; }

    Navigation navigation_;
};

class PlotViewTest : public QObject {
    Q_OBJECT

private slots:
    void theWheelZoomsTheAxesThatItIsAimedAt() {
        using enum BarePlot::Navigation;
        const auto after = [](BarePlot::Navigation navigation, QPointF at,
                              Qt::KeyboardModifiers modifiers = {}) {
            BarePlot plot(navigation);
            plot.turnWheel(at, {0, 120}, modifiers);
            return plot.ranges();
        };
        const QPointF inside(100, 110); // at the values 25 and 50
        QCOMPARE(after(Free, inside), "5..85, 10..90");
        QCOMPARE(after(Free, {20, 110}), "fit, 10..90");
        QCOMPARE(after(Free, {100, 230}), "5..85, fit");
        QCOMPARE(after(Free, inside, Qt::ShiftModifier), "fit, 10..90");
        QCOMPARE(after(AlongTime, inside), "5..85, fit");
        QCOMPARE(after(AlongTime, {20, 110}), "fit, 10..90");
        QCOMPARE(after(EqualScales, {20, 110}), "0..80, 10..90");
    }

    void notchesAddUpBetweenFramesAndMayComeSideways() {
        BarePlot plot;
        plot.turnWheel({150, 110});
        plot.turnWheel({150, 110}, {120, 0});
        QCOMPARE(plot.ranges(), "18..82, 18..82");
    }

    void aDragPansAndIsNoClick() {
        BarePlot plot;
        plot.drag({40, 20});
        QCOMPARE(plot.ranges(), "-20..80, 10..110");
        QCOMPARE(plot.drags, (QList{true, false}));
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        QVERIFY(plot.clicks.isEmpty());
    }

    void aDragAlongTimeLeavesTheUprightAxisUnlessItIsMeant() {
        BarePlot plot(BarePlot::Navigation::AlongTime);
        plot.drag({40, 20});
        QCOMPARE(plot.ranges(), "-20..80, fit");
        plot.drag({0, 60});
        QCOMPARE(plot.ranges(), "-20..80, 30..130");
    }

    void aDragEndsWhenItsReleaseIsLost() {
        BarePlot plot;
        QTest::mousePress(&plot, Qt::LeftButton, {}, {100, 100});
        plot.movePointer({140, 100}, Qt::LeftButton);
        QVERIFY(!plot.pointer());
        plot.movePointer({180, 100}, Qt::NoButton);
        QCOMPARE(plot.ranges(), "-20..80, 0..100");
        QCOMPARE(plot.drags, (QList{true, false}));
        QCOMPARE(plot.pointer().value(), QPointF(180, 100));
        QTest::mouseRelease(&plot, Qt::LeftButton);
        QVERIFY(plot.clicks.isEmpty());
    }

    void aShakyClickCountsAndWaitsOnlyWhileZoomed() {
        BarePlot plot;
        plot.drag({2, 1});
        QCOMPARE(plot.clicks, QList{QPointF(100, 100)});
        plot.turnWheel({150, 110});
        plot.drag({});
        QCOMPARE(plot.clicks.size(), 1);
        QTRY_COMPARE(plot.clicks.size(), 2);
    }

    void aDoubleClickOnlyResets() {
        BarePlot plot;
        plot.turnWheel({150, 110});
        plot.drag({});
        QTest::mouseDClick(&plot, Qt::LeftButton);
        QCOMPARE(plot.ranges(), "fit, fit");
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        QVERIFY(plot.clicks.isEmpty());
    }

    void keysZoomPanAndReset() {
        BarePlot plot;
        QTest::keyClick(&plot, Qt::Key_Plus);
        QCOMPARE(plot.ranges(), "10..90, 10..90");
        QTest::keyClick(&plot, Qt::Key_0);
        QTest::keyClick(&plot, Qt::Key_Minus);
        QCOMPARE(plot.ranges(), "-12.5..112.5, -12.5..112.5");
        QTest::keyClick(&plot, Qt::Key_0);
        QTest::keyClick(&plot, Qt::Key_Right);
        QCOMPARE(plot.ranges(), "fit, fit");
        QTest::keyClick(&plot, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&plot, Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(plot.ranges(), "15..115, 15..115");
    }

    void onlyItsOwnKeysAreKeptFromTheShortcuts() {
        BarePlot plot;
        const auto claims = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
            QKeyEvent event(QEvent::ShortcutOverride, key, modifiers);
            QApplication::sendEvent(&plot, &event);
            return event.isAccepted();
        };
        QVERIFY(claims(Qt::Key_Minus, {}) && claims(Qt::Key_Left, Qt::ShiftModifier));
        QVERIFY(!claims(Qt::Key_Minus, Qt::ControlModifier) && !claims(Qt::Key_Left, {}));
    }

    void anEmptyPlotIgnoresEveryGesture() {
        BarePlot plot;
        plot.painted.reset();
        plot.turnWheel({150, 110});
        plot.drag({40, 20});
        plot.drag({});
        QTest::keyClick(&plot, Qt::Key_Plus);
        QTest::keyClick(&plot, Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(!plot.isZoomed() && plot.clicks.isEmpty() && plot.drags.isEmpty());
    }
};

CHAOSLAB_SUITE(PlotViewTest)

} // namespace
} // namespace chaoslab::test

#include "plot_view_test.moc"
