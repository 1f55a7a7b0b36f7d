#include "core/io/scenario_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/measuring/handout_dialog.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/window/notice.hpp"

#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>
#include <QToolTip>

namespace chaoslab::test {

class HandoutTest : public QObject {
    Q_OBJECT

    static void handOut(OpenWindow& open, const Handout& handout) {
        Scenario scenario = open.lab.scenario();
        scenario.handout = handout;
        open.lab.setScenario(scenario, "hand out");
        open.settle();
    }

    /// Every text and slider position of every widget and action, shown or not, and the painted tooltips.
    static QStringList everythingSaid(OpenWindow& open) {
        for (const QAction* title : open.window.menuBar()->actions()) {
            emit title->menu()->aboutToShow();
        }
        QStringList said;
        for (const QObject* object : open.window.findChildren<QObject*>()) {
            for (const char* name :
                 {"text", "toolTip", "accessibleName", "accessibleDescription", "currentText", "value"}) {
                said.append(object->property(name).toString());
            }
        }
        for (QWidget* painted :
             std::initializer_list<QWidget*>{&open.scene(), open.window.findChild<Timeline*>()}) {
            for (int x = 0; x < painted->width(); x += painted == &open.scene() ? 40 : 8) {
                QHelpEvent hover(QEvent::ToolTip, {x, 25}, painted->mapToGlobal(QPoint(x, 25)));
                QApplication::sendEvent(painted, &hover);
                said.append(QToolTip::text());
            }
        }
        said.removeAll(QString());
        return said;
    }

    struct Seen {
        QStringList said;
        QImage picture;
    };

    /// The window at the start of a run whose gravity is `g`, and is changed later, beside a pinned run.
    static Seen seenWith(const QString& system, double g, bool hidden) {
        Scenario scenario = withRunPinned(scenarioOf(system, {QString("g=%1").arg(g)}));
        scenario.ghosts.front().overrides.set("g", 2 * g);
        scenario = withEdit(std::move(scenario), 5, Values{{"g", g + 1}});
        scenario.view.charts = {scenario.view.charts.front()};
        scenario.handout.hidden.assign(hidden ? 1 : 0, "g");
        OpenWindow open(system, {1024, 700});
        open.lab.open({{}, "handed/out", scenario});
        open.trigger("show-equations");
        open.settle();
        QStringList said = everythingSaid(open);
        said.removeIf(
            [](const QString& text) { return text.contains("careful run"); }); // how far it has been checked
        return {said, open.scene().grab().toImage()};
    }

private slots:
    void aValueTypedInMidRunHoldsFromTheStartOnceItIsHidden() {
        OpenWindow open("double-pendulum");
        open.goTo(2);
        open.type("g", "3.71");
        open.trigger("handout");
        auto* dialog = open.window.findChild<HandoutDialog*>();
        dialog->findChild<QComboBox*>("access-g")->setCurrentText("Hidden");
        dialog->accept();
        QVERIFY(open.lab.scenario().run == scenarioOf("double-pendulum", {"g=3.71"}).run);
    }

    void twoPlanetsLookAlikeUntilTheyMove_data() {
        QTest::addColumn<QString>("system");
        QTest::newRow("pendulum") << "double-pendulum";
        QTest::newRow("wheel") << "water-wheel";
    }

    void twoPlanetsLookAlikeUntilTheyMove() {
        QFETCH(QString, system);
        const Seen mars = seenWith(system, 3.71, true);
        const Seen earth = seenWith(system, 9.81, true);
        QCOMPARE(mars.said, earth.said);
        QVERIFY(mars.picture == earth.picture);
        VERIFY_CONTAINS(mars.said.join('\n'), "Gravity becomes ?");
        VERIFY_CONTAINS(mars.said.join('\n'), "g = ? (Gravity)");

        const Seen open = seenWith(system, 3.71, false);
        VERIFY_CONTAINS(open.said.join('\n'), "3.71 m/s²");
        QVERIFY(open.picture != mars.picture);
    }

    void aLockedValueStays() {
        OpenWindow open("double-pendulum");
        handOut(open, {{"g"}, {"m1", "theta2"}});
        const Scenario before = open.lab.scenario();
        for (const char* key : {"g", "m1", "theta2"}) {
            open.type(key, "2");
            QVERIFY(!open.control<QSlider>(key)->isVisible());
            VERIFY_CONTAINS(
                messageOf<InputError>([&] { open.lab.setValue(open.lab.description().key(key), 2); }),
                "is locked");
        }
        QCOMPARE(open.control<QLineEdit>("m1")->text(), "1 kg");
        const auto drag = [&](std::size_t bob) {
            open.press(open.placeOf(bob));
            open.moveTo(open.placeOf(bob) + QPoint(40, 30));
            open.release(open.placeOf(bob));
        };
        drag(1);
        open.lab.player().setPlaying(true);
        drag(1);
        open.lab.player().setPlaying(false);
        QVERIFY(open.lab.scenario() == before);
        open.goTo(0);
        drag(0);
        QVERIFY(open.lab.scenario().run.values["theta1"] != before.run.values["theta1"]);
    }

    void anErrorDoesNotQuoteAHiddenValue() {
        OpenWindow open("ball");
        open.type("radius", "0.4321");
        handOut(open, {{"radius"}, {}});
        open.type("height", "0.5");
        const QString said = everythingSaid(open).join('\n');
        VERIFY_CONTAINS(said, "does not go together");
        QVERIFY(!said.contains("0.4321"));
    }

    void studiesWaitUntilItIsRevealed() {
        Scenario scenario = scenarioOf("lorenz");
        scenario.studies = {{.what = SectionStudy{"z", 27, Crossing::Up, {"x", "y"}},
                             .duration = 1,
                             .values = scenario.run.values}};
        scenario.handout.hidden = {"rho"};
        OpenWindow open("lorenz");
        open.lab.open({{}, {}, scenario});
        QVERIFY(!open.window.findChild<QLineEdit*>("plane"));
        open.trigger("reveal");
        QVERIFY(open.window.findChild<QLineEdit*>("plane"));
    }

    void aTeacherHidesAndTheClassReveals() {
        OpenWindow open("double-pendulum");
        open.type("g", "3.71");
        open.trigger("handout");
        auto* dialog = open.window.findChild<HandoutDialog*>();
        QTest::keyClick(dialog->findChild<QComboBox*>("access-g"), Qt::Key_H);
        QTest::keyClick(dialog->findChild<QComboBox*>("access-theta1"), Qt::Key_L);
        QCOMPARE(dialog->findChild<QComboBox*>("access-theta1")->count(), 2);
        dialog->accept();
        const Handout chosen{{"g"}, {"theta1"}};
        QVERIFY(parseScenario(scenarioToJson(open.lab.scenario())).handout == chosen);
        QCOMPARE(open.control<QLineEdit>("g")->text(), "?");

        open.trigger("reveal");
        QCOMPARE(open.window.notice().findChild<QLabel*>()->text(), "Gravity: 3.71 m/s² (Mars)");
        QCOMPARE(open.control<QLineEdit>("g")->text(), "3.71 m/s²");
        QVERIFY(open.control<QLineEdit>("theta1")->isReadOnly());
        open.lab.document().undoStack().undo();
        QCOMPARE(open.control<QLineEdit>("g")->text(), "?");
    }

    void aBadHandoutIsExplained() {
        const auto problem = [](const QByteArray& handout) {
            return messageOf<InputError>(
                [&] { parseScenario(R"({"system": "lorenz", "handout": )" + handout + "}"); });
        };
        VERIFY_CONTAINS(problem(R"({"hidden": ["rhoo"]})"), "handout.hidden[0]");
        VERIFY_CONTAINS(problem(R"({"hidden": ["x"]})"), "x cannot be hidden");
        VERIFY_CONTAINS(problem(R"({"lockd": []})"), "locked");
        VERIFY_CONTAINS(problem(R"({"hidden": 1})"), "handout.hidden");
    }
};

CHAOSLAB_SUITE(HandoutTest)

} // namespace chaoslab::test

#include "handout_test.moc"
