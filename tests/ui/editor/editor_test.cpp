#include "core/io/files.hpp"
#include "core/run/handout.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/editor/editor_panel.hpp"
#include "ui/editor/equation_field.hpp"
#include "ui/editor/templates.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/notice.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QTemporaryDir>
#include <QToolButton>

namespace chaoslab::test {

/// The window after File ▸ New system.
class EditorDesk : public OpenWindow {
public:
    EditorDesk() : OpenWindow("lorenz") {
        trigger("new-system");
        lab.player().setPlaying(false);
    }

    [[nodiscard]] EditorPanel& editor() const { return window.docks().editor(); }
    [[nodiscard]] EquationField& field() const { return *window.findChild<EquationField*>(); }
    [[nodiscard]] QString equations() const {
        return QString::fromStdString(lab.scenario().run.system->equations);
    }
    [[nodiscard]] QString status() const { return window.findChild<QLabel*>("editor-status")->text(); }
    [[nodiscard]] QString notice() const {
        return window.notice().isVisible() ? window.notice().findChild<QLabel*>()->text() : "";
    }

    /// As the keyboard would send them: to the list of names while that is open.
    void strike(const QString& keys) const {
        for (const QChar key : keys) {
            QWidget* target =
                QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &field();
            key == '\n' ? QTest::keyClick(target, Qt::Key_Return) : QTest::keyClick(target, key.toLatin1());
        }
    }

    void retype(const QString& text) {
        field().selectAll();
        field().insertPlainText(text);
        emit field().editingFinished();
        settle();
    }
};

class EditorTest : public QObject {
    Q_OBJECT

    static inline const QString decay = "x' = -k*x\nk = 1\nx(0) = 1\n";

private slots:
    void everyTemplateIsASystem() {
        for (const EquationTemplate& each : equationTemplates()) {
            QVERIFY(!typedSystem(each.text)->describe().stateChannels().empty());
        }
    }

    void typedKeysMakeASystemAndTriggerNothingElse() {
        EditorDesk desk;
        QCOMPARE(QApplication::focusWidget(), &desk.field());
        QVERIFY(desk.scene().height() > 250 && desk.field().height() > 200);
        const QString text = "r' = -g*r + 0*si\nsi = 2\ng = 2\nr(0) = 1";
        desk.field().selectAll();
        desk.strike(text);
        QTRY_COMPARE(desk.equations(), text);
        QVERIFY(!desk.lab.player().isPlaying() && desk.lab.scenario().ghosts.empty());
        desk.goTo(1);
        VERIFY_NEAR(desk.channel("r"), std::exp(-2), 1e-9);
    }

    void tabCompletesAName() {
        EditorDesk desk;
        desk.field().selectAll();
        desk.strike("stiffness = 2\nx' = 2sti\t*sq\t(x)");
        QCOMPARE(desk.field().toPlainText(), "stiffness = 2\nx' = 2stiffness*sqrt(x)");
    }

    void aFaultIsUnderlinedAndTheLastSystemStays() {
        EditorDesk desk;
        desk.retype(decay);
        desk.retype(decay + "𝑢 = x + speed");
        QCOMPARE(desk.equations(), decay);
        QVERIFY(desk.status().startsWith("Line 4: "));
        QCOMPARE(desk.field().extraSelections().at(0).cursor.selectedText(), "speed");
        desk.retype(decay + "u = x");
        QVERIFY(desk.field().extraSelections().isEmpty());
    }

    void aRunThatBlewUpGoesOnOnceItIsMended() {
        EditorDesk desk;
        desk.retype("x' = x^2\nx(0) = 1");
        desk.lab.player().setPlaying(true);
        desk.goTo(2);
        QVERIFY(!desk.lab.player().isPlaying());
        desk.retype(decay);
        QVERIFY(desk.lab.player().isPlaying());
    }

    void aBurstIsOneStepAndCostsNothingOnTheWay() {
        EditorDesk desk;
        desk.retype(decay + "u = x^2");
        desk.lab.setValue(desk.lab.description().key("k"), 1.5);
        desk.lab.changeView("", [](View& view) { view.charts = {{.series = againstTime({"u"})}}; });
        const Scenario before = desk.lab.scenario();
        const int steps = desk.undoSteps();

        desk.retype("x' = -x");
        VERIFY_CONTAINS(desk.notice(), "the value of k; the chart of u");
        desk.retype(decay + "u = x^3");
        QCOMPARE(desk.notice(), "");
        QCOMPARE(desk.lab.scenario().run.values["k"], 1.5);
        QVERIFY(desk.lab.scenario().view.charts == before.view.charts);
        QCOMPARE(desk.undoSteps(), steps + 1);

        desk.lab.document().undoStack().undo();
        QVERIFY(desk.lab.scenario() == before);
        QCOMPARE(desk.field().toPlainText(), decay + "u = x^2");
        QTest::keyClick(&desk.field(), Qt::Key_Y,
                        Qt::ControlModifier); // nothing typed since, so the window's
        QCOMPARE(desk.field().toPlainText(), decay + "u = x^3");
    }

    void textThatNeverTookEffectIsNotLost() {
        EditorDesk desk;
        desk.retype("x' = (");
        desk.lab.document().undoStack().undo(); // to the compiled system
        QVERIFY(desk.editor().isVisible());
        VERIFY_CONTAINS(answering(QMessageBox::RejectRole, [&] { desk.window.close(); }),
                        "never took effect");
        QVERIFY(desk.window.isVisible());
        desk.window.findChild<QToolButton*>("bring-back")->click();
        QCOMPARE(desk.field().toPlainText(), "x' = (");
    }

    void itComesAndGoesWithTheEquations() {
        EditorDesk desk;
        const auto* systems = desk.window.findChild<QComboBox*>("systems");
        QCOMPARE(systems->currentIndex(), -1);
        desk.lab.document().undoStack().undo();
        QVERIFY(desk.editor().isHidden());
        VERIFY_CONTAINS(systems->currentText(), "Lorenz");
        desk.lab.document().undoStack().redo();
        QVERIFY(desk.editor().isVisible());
    }

    void aCopyKeepsValuesAndFormulas() {
        OpenWindow open("lorenz");
        open.lab.changeSystem(*withDefinitions(*open.lab.scenario().run.system, {"u = 2*x"}), "");
        open.type("rho", "20");
        open.trigger("edit-equations");
        QVERIFY(!open.lab.scenario().run.system->equations.empty() &&
                open.window.docks().editor().isVisible());
        QCOMPARE(open.lab.presentValues()["rho"], 20);
        QCOMPARE(open.channel("u"), 2 * open.channel("x"));
        open.window.docks().editor().startEditing("y' = 1");
        VERIFY_CONTAINS(open.window.notice().findChild<QLabel*>()->text(), "the formula u = 2*x");
    }

    void aHandoutKeepsItsSecret() {
        EditorDesk desk;
        desk.retype("x' = -k*x\nk = 1.2345");
        desk.lab.setScenario(withHandout(desk.lab.scenario(), {.hidden = {"k"}}, 0), "");
        desk.field().undo();
        desk.strike("y' = 1");
        QCOMPARE(desk.field().toPlainText(), "");
        QVERIFY(!desk.window.findChild<QToolButton*>("save-equations")->isEnabled());
        answering(QMessageBox::DestructiveRole, [&] { desk.trigger("new"); });
        QVERIFY(desk.lab.scenario().handout == Handout{} && !desk.equations().contains("1.2345"));

        OpenWindow compiled("lorenz");
        compiled.lab.setScenario(withHandout(compiled.lab.scenario(), {.locked = {"rho"}}, 0), "");
        compiled.trigger("edit-equations");
        QVERIFY(compiled.lab.scenario().run.system->equations.empty() &&
                compiled.window.docks().editor().isHidden());
    }

    void aStudyStaysBehindTheScene() {
        EditorDesk desk;
        desk.retype(decay);
        desk.lab.setStudies({{.what = SpectrumStudy{"x"}, .values = desk.lab.scenario().run.values}}, "");
        auto* tabs = desk.window.findChild<StudyTabs*>();
        desk.retype(decay + "u = x");
        QVERIFY(tabs->showsStudy());
        tabs->showStudy(false);
        desk.retype(decay + "u = 2*x");
        QVERIFY(!tabs->showsStudy() && desk.lab.scenario().studies.size() == 1);
    }

    void aFileOfEquationsOpensInIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("good.eqs"), "x' = -x\r\nx(0) = 1\r\n");
        writeFile(folder.filePath("bad.eqs"), "x' = -x\ny' = *\n");
        OpenWindow open("lorenz");
        open.window.files().open(folder.filePath("good.eqs"));
        QVERIFY(open.window.docks().editor().isVisible() && open.window.docks().editor().drafts().isEmpty());
        answering(QMessageBox::ActionRole, [&] { open.window.files().open(folder.filePath("bad.eqs")); });
        QVERIFY(open.window.findChild<QLabel*>("editor-status")->text().startsWith("Line 2: "));
    }

    void aHugePasteIsRefused() {
        EditorDesk desk;
        QApplication::clipboard()->setText(QString(200'000, 'x'));
        desk.field().paste();
        QCOMPARE(desk.field().toPlainText(), desk.equations());
        VERIFY_CONTAINS(desk.notice(), "100 kB");
    }

    void oldSystemsAreFreed() {
        EditorDesk desk;
        std::vector<std::weak_ptr<const System>> made;
        const int edits =
            qEnvironmentVariableIsSet("CHAOSLAB_EDITS") ? qEnvironmentVariableIntValue("CHAOSLAB_EDITS") : 30;
        for (int i = 0; i < edits; ++i) {
            desk.retype(decay + "u = x + " + QString::number(i));
            made.push_back(desk.lab.scenario().run.system->self);
        }
        const auto alive = [&] {
            return std::ranges::count(made, false, &std::weak_ptr<const System>::expired);
        };
        QTRY_VERIFY(alive() <= desk.undoSteps() + 2); // a view may lag by one
    }
};

CHAOSLAB_SUITE(EditorTest)

} // namespace chaoslab::test

#include "editor_test.moc"
