#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/export/still_image.hpp"
#include "ui/scene/scene_painter.hpp"

namespace chaoslab::test {

class SceneLayoutTest : public QObject {
    Q_OBJECT

    static QByteArray svgOf(ScenePainter& scene, const Lab& lab, QSize size) {
        return StillImage(scene, lab.recording(), {size, size}, FigureFormat::Svg, {})
            .encoded(lab.scenario());
    }

private slots:
    void theEnergyBarKeepsOutOfThePendulumsReach() {
        const OpenWindow open("double-pendulum"); // two arms of 1 m
        for (const double textScale : {1.0, 1.5, 2.0}) {
            for (const QSize size : {QSize(320, 250), QSize(500, 600), QSize(620, 590), QSize(850, 590)}) {
                ScenePainter scene({.textScale = textScale});
                svgOf(scene, open.lab, size);
                const QLineF toBar(scene.viewport().toScreen({}), scene.hotspots().front().area.bottomLeft());
                QVERIFY(toBar.length() > 2 * scene.viewport().pixelsPerUnit());
            }
        }
    }

    void badgesAreLeftOutWhereTheyWouldCollide() {
        const OpenWindow open("tick-wheel");
        ScenePainter scene({});
        QVERIFY(svgOf(scene, open.lab, {520, 600}).contains("225°"));
        QVERIFY(!svgOf(scene, open.lab, {320, 250}).contains("225°"));
    }
};

CHAOSLAB_SUITE(SceneLayoutTest)

} // namespace chaoslab::test

#include "scene_layout_test.moc"
