#include "core/systems/registry.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/forms/slider_mapping.hpp"
#include "ui/scene/scene_figure.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/saved_layout.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace chaoslab::test {

class WindowTest : public QObject {
    Q_OBJECT

    /// Counts the timers that fire and the widgets that are painted, anywhere in the application.
    struct ActivityCounter : QObject {
        int count = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            count += event->type() == QEvent::Timer || event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
    };

    static void choose(const OpenWindow& open, const char* chooser, const QString& text) {
        auto* box = open.window.findChild<QComboBox*>(chooser);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

private slots:
    void aTabMayGoWhileItIsHeld() {
        QTest::failOnWarning(QRegularExpression("QPainter"));
        OpenWindow open("double-pendulum/classic");
        QList<QTabBar*> bars = open.window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
        bars.removeIf([](const QTabBar* bar) { return !bar->isVisible() || bar->count() < 3; });
        QTabBar* tabs = bars.at(0);
        const int count = tabs->count();
        const QPoint last = tabs->tabRect(count - 1).topLeft() + QPoint(4, 4);
        QTest::mousePress(tabs, Qt::LeftButton, {}, last);
        View view = open.lab.scenario().view;
        view.charts.pop_back();
        open.lab.changeView({}, [&](View& shown) { shown = view; });
        QTRY_COMPARE(tabs->count(), count - 1);
        const QPoint away = last - QPoint(60, 0);
        QMouseEvent move(QEvent::MouseMove, away, tabs->mapToGlobal(away), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(tabs, &move);
        QTest::mouseRelease(tabs, Qt::LeftButton, {}, away);
        QVERIFY(open.lab.scenario().view == view);
    }

    void keysDriveTheRun() {
        OpenWindow open("double-pendulum/classic");
        QTest::keyClick(&open.window, Qt::Key_Space);
        QTRY_VERIFY(open.lab.player().time() > 0.1);
        QTest::keyClick(&open.window, Qt::Key_Space);
        QVERIFY(!open.lab.player().isPlaying());
        open.goTo(1);
        QTest::keyClick(&open.window, Qt::Key_Right);
        QTest::keyClick(&open.window, Qt::Key_Right);
        QTest::keyClick(&open.window, Qt::Key_Left);
        QCOMPARE(open.lab.player().time(), 1.02);
        QTest::keyClick(&open.window, Qt::Key_R);
        QCOMPARE(open.lab.player().time(), 0.0);
    }

    void speedChangesNoNumber() {
        for (const double speed : {0.05, 1.0, 100.0}) {
            OpenWindow open("water-wheel/chaotic");
            open.lab.player().setSpeed(speed);
            open.lab.player().setPlaying(true);
            QTRY_VERIFY(open.lab.player().time() > 0.3 * speed);
            open.lab.player().setPlaying(false);
            open.goTo(200);
            QVERIFY(open.channel("theta") == Probe("water-wheel").at(200)["theta"]);
        }
    }

    void aPausedWindowDoesNothing() {
        OpenWindow open("double-pendulum/classic");
        open.goTo(40);
        QTRY_VERIFY(open.lab.recording().trustedUntil());
        ActivityCounter activity;
        qApp->installEventFilter(&activity);
        const auto staysIdle = [&] {
            activity.count = 0;
            QTest::qWait(400);
            return activity.count == 0;
        };
        QTRY_VERIFY(staysIdle());
    }

    void aParameterActsMidRunAndAStartValueRestarts() {
        OpenWindow open("double-pendulum");
        open.goTo(2);
        open.type("g", "1,62");
        QCOMPARE(open.lab.player().time(), 2.0);
        QCOMPARE(open.edits().size(), 1U);
        QVERIFY(open.edits()[0].action == Edit::Action(Values{{"g", 1.62}}));

        open.goTo(1);
        QCOMPARE(open.control<QLineEdit>("g")->text(), "9.81 m/s²");
        open.goTo(3);
        open.type("theta1", "45");
        QVERIFY(open.lab.player().time() == 0 && open.edits().empty());
        QCOMPARE(open.channel("theta1"), pi / 4);
        QCOMPARE(open.lab.scenario().run.values["g"], 1.62);
        QTest::mouseClick(open.control<QToolButton>("g"), Qt::LeftButton);
        QCOMPARE(open.lab.scenario().run.values["g"], 9.81);
    }

    void aBadEntryIsExplainedBesideItsField() {
        OpenWindow open("double-pendulum");
        for (const char* entry : {"0", "-1", "nan", "<b>x"}) {
            open.type("m1", entry);
            const auto* remark = open.window.findChild<QWidget*>("m1")->findChild<QLabel*>("remark");
            QVERIFY(remark->isVisible() && remark->textFormat() == Qt::PlainText);
            VERIFY_CONTAINS(remark->text(), "Upper mass");
            QCOMPARE(open.control<QLineEdit>("m1")->text(), "1 kg");
        }
        QCOMPARE(open.undoSteps(), 0);
    }

    void aSliderDragIsOneStepAndTheWheelLeavesItAlone() {
        OpenWindow open("double-pendulum");
        auto* slider = open.control<QSlider>("g");
        QWheelEvent turn({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(slider, &turn);
        QCOMPARE(open.undoSteps(), 0);

        QTest::mousePress(slider, Qt::LeftButton, {}, {10, 10});
        for (int x = 20; x <= slider->width() + 20; x += 20) {
            open.goTo(open.lab.player().time() + 0.1);
            QTest::mouseMove(slider, {x, 10});
        }
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width(), 10});
        QVERIFY(open.edits().size() > 3 && open.edits().back().action == Edit::Action(Values{{"g", 25}}));
        QCOMPARE(open.undoSteps(), 1);
        QTest::keyClick(&open.window, Qt::Key_Z, Qt::ControlModifier);
        open.settle();
        QVERIFY(open.lab.scenario() == scenarioOf("double-pendulum"));
        QCOMPARE(open.control<QLineEdit>("g")->text(), "9.81 m/s²");
    }

    void everySliderPositionIsAValidValue() {
        for (const System* system : allSystems()) {
            const Description description = system->describe();
            for (const Key* key : description.keys()) {
                for (const AngleUnit angles : {AngleUnit::Degrees, AngleUnit::Radians}) {
                    if (key->kind == KeyKind::Real || key->kind == KeyKind::Whole) {
                        const SliderMapping mapping(*key, angles);
                        QVERIFY2(mapping.steps() >= 10, key->id.c_str());
                        for (int position = 0; position <= mapping.steps(); ++position) {
                            QVERIFY2(key->limits.contains(mapping.valueAt(position)), key->id.c_str());
                        }
                    }
                }
            }
        }
    }

    void keysThatDoNotApplyAreHidden() {
        OpenWindow open("double-pendulum");
        QVERIFY(!open.control<QLineEdit>("com1")->isVisible());
        open.control<QComboBox>("shape")->setFocus();
        QTest::keyClick(open.control<QComboBox>("shape"), Qt::Key_End);
        open.settle();
        QVERIFY(open.control<QLineEdit>("com1")->isVisible());
    }

    void rowsFollowTheNumberOfBuckets() {
        OpenWindow open("water-wheel");
        open.unfold("Start, one by one");
        open.type("buckets", "12");
        open.type("m12", "50 g");
        QCOMPARE(open.channel("m12"), 0.05);
        open.type("buckets", "4");
        QVERIFY(!open.lab.scenario().run.values.contains("m12"));
    }

    void theChoosersOpenEverySystem() {
        OpenWindow open("double-pendulum/classic");
        choose(open, "presets", "Ribbon");
        QCOMPARE(open.lab.scenario().run.values["g"], 3.6);
        for (const System* system : allSystems()) {
            choose(open, "systems", toQString(system->name));
            QVERIFY(open.lab.scenario().run.system == system);
            QTRY_VERIFY(open.lab.player().time() > 0.05);
            QCOMPARE(open.window.docks().charts().panels().size(), open.lab.scenario().view.charts.size());
        }
    }

    void aDivergingRunPausesAndSaysWhy() {
        OpenWindow open("double-pendulum");
        open.lab.edit({{"method", static_cast<int>(Method::Euler)}, {"dt", 0.5}}, {});
        open.lab.player().setSpeed(100);
        open.lab.player().setPlaying(true);
        QTRY_VERIFY(!open.lab.player().isPlaying());
        QVERIFY(open.window.notice().isVisible());
        VERIFY_CONTAINS(open.window.notice().findChild<QLabel*>()->text(), "smaller dt");
        QVERIFY(std::isfinite(open.channel("energy")));
    }

    void theLayoutIsRememberedAndCanBeReset() {
        {
            OpenWindow first("double-pendulum");
            rememberLayout(first.window);
            first.window.addDockWidget(Qt::RightDockWidgetArea, &first.window.docks().parameters());
            QVERIFY(first.window.close());
        }
        OpenWindow second("double-pendulum");
        rememberLayout(second.window);
        QCOMPARE(second.window.dockWidgetArea(&second.window.docks().parameters()), Qt::RightDockWidgetArea);
        Panel* chart = second.window.docks().charts().panels().front();
        chart->setFloating(true);
        second.window.docks().charts().panels().back()->close();
        second.trigger("reset-layout");
        QVERIFY(!chart->isFloating());
        QCOMPARE(second.lab.scenario().view.charts.size(), 3U);
        QCOMPARE(second.window.dockWidgetArea(&second.window.docks().parameters()), Qt::LeftDockWidgetArea);
    }

    void theSceneIsTheHero() {
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080)}) {
            const OpenWindow open("double-pendulum/classic", size);
            QCOMPARE(open.window.size(), size);
            QVERIFY(open.scene().width() >= 0.45 * size.width());
        }
    }

    void notesAreEditableAndLoadNothing() {
        OpenWindow open("double-pendulum");
        open.trigger("edit-notes");
        QTest::keyClicks(QApplication::focusWidget(),
                         "*Look* ![x](:/icons/play.svg) <img src=':/icons/play.svg'>");
        QVERIFY(open.lab.scenario().notes.starts_with("*Look* !"));
        QVERIFY(!open.lab.player().isPlaying() &&
                open.lab.scenario().ghosts.empty()); // no key went to the window
        open.window.docks().notes().findChild<QToolButton*>("edit")->click();
        const auto* reader = open.window.docks().notes().findChild<QTextEdit*>();
        QVERIFY(reader->toPlainText().startsWith("Look"));
        QVERIFY(!reader->toHtml().contains("<img"));
    }

    void aPictureThatIsScaledDownKeepsItsTrailInPlace() {
        OpenWindow open("double-pendulum/ribbon");
        open.goTo(30);
        const auto painted = [&](Medium medium) {
            QImage image(320, 320, QImage::Format_RGB32);
            QPainter painter(&image);
            painter.scale(0.5, 0.5);
            makeSceneFigure({})->paint(painter, {640, 640}, open.lab.recording(), medium);
            return image.scaled(16, 16, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage layered = painted(Medium::Raster);
        const QImage direct = painted(Medium::Vector);
        // QPainter gives a line that is thinner than a pixel a little less ink than its width.
        for (int i = 0; i < 16 * 16; ++i) {
            VERIFY_NEAR(qGray(layered.pixel(i % 16, i / 16)), qGray(direct.pixel(i % 16, i / 16)), 16);
        }
    }

    void aCachedTrailEqualsAFreshOneAfterARewindAndAnEdit() {
        OpenWindow open("double-pendulum/ribbon");
        const auto painted = [&](Figure& figure) {
            QImage image(400, 400, QImage::Format_RGB32);
            QPainter painter(&image);
            figure.paint(painter, image.size(), open.lab.recording(), Medium::Raster);
            return image;
        };
        const auto used = makeSceneFigure({});
        open.goTo(30);
        const QImage before = painted(*used);
        open.goTo(5);
        open.type("g", "9");
        open.goTo(30);
        QVERIFY(painted(*used) != before);
        QVERIFY(painted(*used) == painted(*makeSceneFigure({})));
    }
};

CHAOSLAB_SUITE(WindowTest)

} // namespace chaoslab::test

#include "window_test.moc"
