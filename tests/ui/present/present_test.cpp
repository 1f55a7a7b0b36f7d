#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_cursors.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/equations/equation_sheet.hpp"
#include "ui/forms/key_row.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/lessons/lesson_editor.hpp"
#include "ui/present/presenter.hpp"
#include "ui/window/docks.hpp"

#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QTemporaryDir>

namespace chaoslab::test {

class PresentTest : public QObject {
    Q_OBJECT

    template <class Widget>
    static QList<Widget*> shown(const OpenWindow& open) {
        QList<Widget*> widgets = open.window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    static QStringList sliders(const OpenWindow& open) {
        QStringList ids;
        std::ranges::transform(shown<KeyRow>(open), std::back_inserter(ids), &QObject::objectName);
        return ids;
    }

    /// Of the window, and of each bar and panel that is in front.
    static QMap<QString, QRect> places(const OpenWindow& open) {
        QMap<QString, QRect> all{{"window", open.window.geometry()}, {"scene", open.scene().geometry()}};
        for (const QWidget* part : open.window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (part->inherits("QToolBar") || part->inherits("QDockWidget")) {
                all.insert(part->objectName(),
                           part->isVisible() && part->x() >= 0 ? part->geometry() : QRect());
            }
        }
        return all;
    }

private slots:
    void cleanup() { userSettings().clear(); }

    void cursorsMeasureThePresentedCharts() {
        OpenWindow open("double-pendulum/classic");
        open.goTo(5);
        open.pressKey(Qt::Key_F11);
        QVERIFY(shown<CursorOverlay>(open).isEmpty());
        open.pressKey(Qt::Key_C);
        QVERIFY(!shown<CursorOverlay>(open).isEmpty());
        for (const ChartView* chart : shown<ChartView>(open)) {
            QTRY_VERIFY(chart->height() > 5 * chart->fontMetrics().height());
        }
    }

    void equationsInFrontArePresentedInPlaceOfTheCharts() {
        OpenWindow open("double-pendulum/classic");
        open.pressKey(Qt::Key_E);
        QTRY_VERIFY(open.window.docks().equations().isExposed());
        open.pressKey(Qt::Key_F11);
        QCOMPARE(shown<EquationSheet>(open).size(), 1);
        QVERIFY(shown<ChartView>(open).isEmpty());
        open.pressKey(Qt::Key_E);
        QTRY_VERIFY(!shown<ChartView>(open).isEmpty());
        open.pressKey(Qt::Key_E);
        open.pressKey(Qt::Key_F11);
        QTRY_VERIFY(open.window.docks().equations().isExposed());

        open.window.docks().notes().raise();
        QTRY_VERIFY(!open.window.docks().equations().isExposed());
        open.pressKey(Qt::Key_F11);
        QVERIFY(shown<EquationSheet>(open).isEmpty());
        open.pressKey(Qt::Key_F11);
        QVERIFY(!open.window.docks().equations().isHidden());
        QTRY_VERIFY(open.window.docks().notes().isExposed());
    }

    void anEditorAndItsAnswerAreNotProjected() {
        OpenWindow open("lessons/butterfly-effect");
        open.trigger("lesson-write");
        QCOMPARE(shown<LessonEditor>(open).size(), 1);
        open.trigger("present");
        QVERIFY(shown<LessonEditor>(open).isEmpty());
    }

    void leavingRestoresTheLayoutExactly() {
        OpenWindow open("double-pendulum/classic");
        open.window.resizeDocks({&open.window.docks().parameters()}, {301}, Qt::Horizontal);
        open.window.docks().notes().raise();
        QTest::qWait(50);
        const auto before = places(open);
        const Appearance appearance = open.lab.appearance();
        open.pressKey(Qt::Key_F11);
        QVERIFY(open.window.isFullScreen() && !open.window.menuBar()->isVisible());
        QVERIFY(shown<QDockWidget>(open).isEmpty());
        QVERIFY(open.scene().font().pixelSize() >= 19 && open.lab.appearance().lineScale > 1);
        open.pressKey(Qt::Key_Right);
        QCOMPARE(open.lab.player().time(), 0.02); // the menus' keys still work
        open.pressKey(Qt::Key_Escape);
        QVERIFY(!open.window.isFullScreen() && open.window.menuBar()->isVisible());
        QTRY_COMPARE(places(open), before);
        QVERIFY(open.lab.appearance() == appearance);
        QCOMPARE(open.undoSteps(), 0);
    }

    void theChoiceIsShownSavedAndUndone() {
        OpenWindow open("double-pendulum/heavy-top");
        open.trigger("present");
        const auto firstChart = [&] { return shown<ChartView>(open).front()->accessibleName(); };
        QTRY_COMPARE(sliders(open).mid(0, 2), (QStringList{"m1", "m2"}));
        QCOMPARE(firstChart(), "Angle against time");

        open.trigger("pick-presented");
        open.window.findChild<QListWidget*>("presented-charts")->item(0)->setCheckState(Qt::Unchecked);
        auto* keys = open.window.findChild<QListWidget*>("presented-keys");
        for (int row = 0; row < keys->count(); ++row) {
            keys->item(row)->setCheckState(keys->item(row)->text().startsWith("Gravity") ? Qt::Checked
                                                                                         : Qt::Unchecked);
        }
        static_cast<QDialog*>(keys->window())->accept();
        open.settle();
        QCOMPARE(firstChart(), "Phase space");
        QCOMPARE(sliders(open), QStringList{"g"});

        const QTemporaryDir folder;
        saveScenario(folder.filePath("talk.chaoslab"), open.lab.scenarioToSave());
        const View saved = loadScenario(folder.filePath("talk.chaoslab")).view;
        QVERIFY(saved.presentedKeys == std::vector<std::string>{"g"});
        QVERIFY(!saved.charts[0].presented && saved.charts[1].presented);
        open.lab.document().undoStack().undo();
        open.settle();
        QCOMPARE(firstChart(), "Angle against time");
    }

    void escapeFirstGivesUpWhatWasTyped() {
        OpenWindow open("double-pendulum/classic");
        open.pressKey(Qt::Key_F11);
        const KeyRow* row = shown<KeyRow>(open).front();
        const std::string key = row->key().id;
        auto* field = row->findChild<QLineEdit*>();
        field->setFocus(Qt::TabFocusReason);
        QTest::keyClicks(field, "3");
        open.pressKey(Qt::Key_Return);
        QCOMPARE(open.lab.scenario().run.values[key], 3.0);
        QTest::keyClicks(field, "4");
        open.pressKey(Qt::Key_Escape);
        QVERIFY(open.window.isFullScreen());
        open.pressKey(Qt::Key_Escape);
        QVERIFY(!open.window.isFullScreen());
        QCOMPARE(open.lab.scenario().run.values[key], 3.0);
    }

    void aLessonOpenedWhilePresentingFollowsTheClickerAndStays() {
        OpenWindow open("lorenz");
        open.pressKey(Qt::Key_F11);
        open.lab.open({{}, "lessons/butterfly-effect", loadSource("lessons/butterfly-effect")});
        open.pressKey(Qt::Key_PageDown);
        QVERIFY(open.lab.scenario().lesson->current == 0U);
        QVERIFY(open.window.findChild<QWidget*>("presented-lesson")->isVisible());
        open.pressKey(Qt::Key_F11);
        QVERIFY(open.window.findChild<QWidget*>("lesson")->isVisible());
        QCOMPARE(shown<ChartView>(open).size(), std::ssize(open.lab.scenario().view.charts));
    }

    void presentingHasATextSizeOfItsOwn() {
        OpenWindow open("lorenz");
        open.pressKey(Qt::Key_F11);
        open.pressKey(Qt::Key_Plus, Qt::ControlModifier);
        open.pressKey(Qt::Key_F11);
        QCOMPARE(open.lab.appearance().textScale, 1.0);
        open.pressKey(Qt::Key_F11);
        QCOMPARE(open.lab.appearance().textScale, 1.75);
        QVERIFY(open.window.close());
        QCOMPARE(open.lab.appearance().textScale, 1.0);
    }
};

CHAOSLAB_SUITE(PresentTest)

} // namespace chaoslab::test

#include "present_test.moc"
