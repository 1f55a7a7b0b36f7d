#include "core/systems/registry.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/import/import_dialog.hpp"
#include "ui/window/docks.hpp"

#include <QAccessible>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTextEdit>
#include <QToolBar>
#include <QToolButton>

namespace chaoslab::test {

class AccessTest : public QObject {
    Q_OBJECT

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) {
        for (int i = 0; i < times; ++i) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        }
    }

    static QString spoken(QWidget& widget, QAccessible::Text kind) {
        return QAccessible::queryAccessibleInterface(&widget)->text(kind);
    }

    /// Buttons, and whatever takes the focus. A part of another control, or of its list, goes by that one's
    /// name.
    static QWidgetList controlsOf(const QWidget& window) {
        QWidgetList controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const auto* tabs = qobject_cast<const QTabBar*>(widget); // Qt's spare ones have no tabs
            return !widget->isVisible() || (tabs && tabs->count() == 0) || widget->focusProxy() ||
                   widget->window()->windowType() == Qt::Popup ||
                   (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"));
        });
        return controls;
    }

    static QString pathOf(const QObject* object) {
        return !object ? ""
                       : pathOf(object->parent()) + '/' + object->metaObject()->className() + ' ' +
                             object->objectName();
    }

    /// In the window and the dialogs that are open, which it then closes.
    static void collectUnnamed(OpenWindow& open, QStringList& unnamed) {
        open.settle();
        for (QWidget* control : controlsOf(open.window)) {
            // Qt names a combo box after its present choice, which does not say what is being chosen.
            const QString name = control->inherits("QComboBox") ? control->accessibleName()
                                                                : spoken(*control, QAccessible::Name);
            if (name.trimmed().isEmpty() && !unnamed.contains(pathOf(control))) {
                unnamed.append(pathOf(control));
            }
        }
        for (QDialog* dialog : open.window.findChildren<QDialog*>()) {
            dialog->close();
        }
    }

    static QList<QAction*> entriesOf(const OpenWindow& open, const char* name) {
        QMenu* menu = open.window.findChild<QAction*>(name)->menu();
        emit menu->aboutToShow();
        return menu->actions();
    }

    static void setTextScale(OpenWindow& open, double scale) {
        open.lab.setAppearance({.textScale = scale});
        QTest::qWait(50);
    }

private slots:
    void noControlIsUnnamed() {
        QStringList unnamed;
        for (const System* system : allSystems()) {
            OpenWindow open(QString::fromUtf8(system->id));
            for (const KeyGroup& group : open.lab.description().groups) {
                open.unfold(QString::fromStdString(group.label.str()));
            }
            collectUnnamed(open, unnamed);
        }

        OpenWindow open("lessons/butterfly-effect");
        for (const char* name :
             {"gallery", "pick-presented", "export-data", "export-picture", "record", "controls"}) {
            open.trigger(name);
            QVERIFY2(QApplication::activeModalWidget() || open.window.findChild<QDialog*>(), name);
            collectUnnamed(open, unnamed);
        }
        entriesOf(open, "add-chart").back()->trigger(); // the chart editor
        collectUnnamed(open, unnamed);
        for (const char* name : {"lesson-next", "lesson-write", "edit-notes", "present", "present"}) {
            open.trigger(name);
            collectUnnamed(open, unnamed);
        }
        for (qsizetype i = 0; !entriesOf(open, "studies")[i]->isSeparator(); ++i) {
            entriesOf(open, "studies")[i]->trigger();
            collectUnnamed(open, unnamed);
            open.lab.document().undoStack().undo();
        }
        open.trigger("manual");
        collectUnnamed(open, unnamed);
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }

    void noControlForMeasuringOrFittingIsUnnamed() {
        QStringList unnamed;
        OpenWindow open("lessons/fitting");
        for (const char* name :
             {"ruler", "protractor", "stopwatch", "cursors", "show-equations", "handout", "fit"}) {
            open.trigger(name);
            collectUnnamed(open, unnamed);
        }
        QApplication::clipboard()->setText(
            "t\tx1 (px)\ty1 (px)\ttheta2\n0\t1\t0\t1\n1\t0\t1\t2\n2\t-1\t0\t3\n");
        open.trigger("paste-table");
        QTRY_VERIFY(open.window.findChild<ImportDialog*>());
        QTRY_VERIFY(open.window.findChild<ImportDialog*>()->isSettled());
        collectUnnamed(open, unnamed);
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }

    void tabVisitsEveryControlInReadingOrderWithARing() {
        OpenWindow open("double-pendulum/classic");
        open.unfold("Losses"); // its rows are the newest widgets
        open.settle();
        QWidgetList visited;
        for (press(Qt::Key_Tab); !visited.contains(QApplication::focusWidget()); press(Qt::Key_Tab)) {
            visited.append(QApplication::focusWidget());
            QCOMPARE(open.window.findChild<QWidget*>("focusRing")->parent(), visited.back());
        }
        for (QWidget* control : controlsOf(open.window)) {
            const bool inFront = control->mapTo(&open.window, QPoint()).x() >= 0;
            if (inFront && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
                QVERIFY2(visited.contains(control), qPrintable(pathOf(control)));
            }
        }
        const auto turn = [&](QWidget* control) { return visited.indexOf(control); };
        const QList turns{turn(open.window.findChild<ChartView*>()),
                          turn(open.window.findChild<QWidget*>("timeline")),
                          turn(open.window.findChild<QWidget*>("systems")),
                          turn(open.control<QLineEdit>("m1")),
                          turn(open.control<QLineEdit>("damping")),
                          turn(&open.scene())};
        QVERIFY(turns.front() >= 0 && std::ranges::is_sorted(turns));
    }

    void f6ReachesAPanelBehindATab() {
        OpenWindow open("double-pendulum/classic");
        const Panel& notes = open.window.docks().notes();
        QVERIFY(!notes.isExposed());
        for (int i = 0; i < 8 && !notes.isAncestorOf(QApplication::focusWidget()); ++i) {
            press(Qt::Key_F6);
        }
        QVERIFY(notes.isAncestorOf(QApplication::focusWidget()));
        QTRY_VERIFY(notes.isExposed());
    }

    void keysPlaceABobInOneStep() {
        OpenWindow open("double-pendulum/slow-mode");
        const double before = open.channel("theta1");
        press(Qt::Key_Return);
        press(Qt::Key_Right, {}, 10);
        press(Qt::Key_Escape);
        open.settle();
        QVERIFY(open.channel("theta1") > before + 0.2);
        QCOMPARE(open.undoSteps(), 1);
        QCOMPARE(open.lab.player().time(), 0.0);
        press(Qt::Key_Right);
        QCOMPARE(open.lab.player().time(), 0.02);
    }

    void keysTurnASceneAndPanAChart() {
        OpenWindow open("lorenz");
        const Camera home = open.lab.scenario().view.camera;
        press(Qt::Key_Return);
        press(Qt::Key_Right);
        press(Qt::Key_Plus);
        QVERIFY(open.lab.scenario().view.camera.yaw > home.yaw &&
                open.lab.scenario().view.camera.zoom > home.zoom);
        press(Qt::Key_0);
        QVERIFY(open.lab.scenario().view.camera == home);

        open.goTo(10);
        auto* view = open.window.findChild<ChartView*>();
        view->repaint();
        const Range shown = view->chart().mapping()->axes[0].range;
        view->setFocus();
        press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(view->chart().zoom()[0].value().low < shown.low);
        press(Qt::Key_Plus);
        QVERIFY(view->chart().zoom()[0].value().length() < 0.9 * shown.length());
        QCOMPARE(open.lab.player().speed(), 1.0);
    }

    void theSceneSaysWhatItShows() {
        OpenWindow open("double-pendulum/classic");
        const auto text = [&] { return spoken(open.scene(), QAccessible::Description); };
        QVERIFY2(text().startsWith("Double pendulum, paused at 0.00 s. Upper angle: 120°."),
                 qPrintable(text()));
        open.goTo(2);
        QVERIFY(text().contains("2.00 s") && !text().contains("120°"));
        QCOMPARE(spoken(*open.window.findChild<QWidget*>("timeline"), QAccessible::Value), "2.00 s");
    }

    void everyShortcutIsListedAndNoneIsShared() {
        OpenWindow open("lessons/butterfly-effect");
        open.trigger("controls");
        const QStringList help =
            open.window.findChild<QDialog*>()->findChild<QTextEdit*>()->toPlainText().split('\n');
        QList<QKeySequence> taken;
        for (const QAction* action : open.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.append(keys);
                QVERIFY2(help.contains(action->shortcut().toString(QKeySequence::NativeText)),
                         qPrintable(action->text()));
            }
        }
        QVERIFY(taken.size() > 25);
    }

    void largeTypeLeavesTheSceneItsShareOfASmallScreen() {
        OpenWindow open("double-pendulum/classic", {1024, 768});
        const QSize usual = open.scene().size();
        setTextScale(open, 1.25);
        setTextScale(open, 2);
        QTRY_VERIFY(open.scene().width() * open.scene().height() >= 0.45 * 1024 * 768);
        QTRY_VERIFY(open.window.docks().parameters().isExposed());
        QVERIFY(open.window.tabifiedDockWidgets(&open.window.docks().parameters())
                    .contains(open.window.docks().charts().panels().front()));
        setTextScale(open, 1);
        QTRY_COMPARE(open.scene().size(), usual);
    }

    void theWindowAndItsBarsFitASmallScreenAtAnyTextSize() {
        OpenWindow open("lessons/butterfly-effect", {1024, 700});
        for (const double scale : {1.5, 2.0, 1.0}) {
            setTextScale(open, scale);
            QCOMPARE(open.control<QLineEdit>("m1")->font().pixelSize(), qRound(13 * scale));
            QCOMPARE(open.window.size(), QSize(1024, 700));
            for (const QToolBar* bar : open.window.findChildren<QToolBar*>()) {
                QVERIFY(!bar->findChild<QToolButton*>("qt_toolbar_ext_button")->isVisible());
            }
        }
    }
};

CHAOSLAB_SUITE(AccessTest)

} // namespace chaoslab::test

#include "access_test.moc"
