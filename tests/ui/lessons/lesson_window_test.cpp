#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/text/suggestion.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/lessons/lesson_guide.hpp"
#include "ui/lessons/lesson_panel.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/widgets/markdown_view.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QToolButton>

namespace chaoslab::test {

class LessonWindowTest : public QObject {
    Q_OBJECT

    static void press(OpenWindow& open, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(open.window.windowHandle(), key, modifiers);
        open.settle();
    }

    static bool shows(const OpenWindow& open, const std::string& markdown) {
        const auto* view = open.window.docks().lesson().findChild<MarkdownView*>();
        const QString words =
            QString::fromStdString(markdown)
                .remove('*')
                .replace(QRegularExpression(R"(\$.*?\$[,.]?)"), QChar(QChar::ObjectReplacementCharacter))
                .section('\n', 0, 0);
        return view->isVisible() && view->document()->toRawText().contains(words);
    }

    static void click(OpenWindow& open, const char* button) {
        QTest::mouseClick(open.window.findChild<QAbstractButton*>(button), Qt::LeftButton);
        open.settle();
    }

    static void write(OpenWindow& open, const char* field, const QString& text) {
        auto* widget = open.window.findChild<QWidget*>(field);
        widget->setFocus();
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
    }

    static QString titlesOf(const Scenario& scenario) {
        QString titles;
        for (const LessonStep& step : scenario.lesson->steps) {
            titles += QString::fromStdString(step.title);
        }
        return titles;
    }

    QList<QUrl> opened_;

public slots:
    void noteUrl(const QUrl& url) { opened_.append(url); }

private slots:
    void aResetButtonGoesBackToTheValueOfTheStep() {
        OpenWindow open("lessons/normal-modes");
        open.lab.setScenario(atStep(open.lab.scenario(), 4), {}, 0);
        open.settle();
        const double own = open.lab.scenario().run.values["theta1"];
        QVERIFY(own != open.lab.document().origin().scenario.run.values["theta1"]);
        auto* reset = open.control<QToolButton>("theta1");
        QVERIFY(reset->isHidden());
        open.lab.setValue(open.lab.description().key("theta1"), 1);
        open.settle();
        QVERIFY(!reset->isHidden());
        reset->click();
        QCOMPARE(open.lab.scenario().run.values["theta1"], own);
    }

    void aClickerAloneRunsAWholeLesson_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("with ghosts") << "lessons/bouncing-ball";
        QTest::newRow("with another system and a study") << "lessons/wheel-is-lorenz";
    }

    void aClickerAloneRunsAWholeLesson() {
        QFETCH(QString, id);
        OpenWindow open(id);
        Player& player = open.lab.player();
        const StudyTabs& tabs = *open.window.findChild<StudyTabs*>();
        const Scenario lesson = open.lab.scenario();
        QVERIFY(shows(open, lesson.notes));
        for (const LessonStep& step : lesson.lesson->steps) {
            press(open, Qt::Key_PageDown);
            QVERIFY(shows(open, step.text) && setUpOf(open.lab.scenario()) == *step.setUp);
            QVERIFY(!tabs.showsStudy());
            QCOMPARE(player.speed(), step.setUp->view.speed);
            QCOMPARE(player.isPlaying(), !step.pause);
            QVERIFY(!open.window.isWindowModified());
            if (!step.pause) {
                continue;
            }
            QVERIFY(!shows(open, step.question));
            press(open, Qt::Key_PageDown);
            QVERIFY(shows(open, step.question) && player.time() == step.start);
            press(open, Qt::Key_PageDown);
            QVERIFY(player.isPlaying() || player.time() == step.pause);
            QCOMPARE(tabs.showsStudy(), !step.setUp->studies.empty());
            player.setSpeed(100);
            QTRY_VERIFY_WITH_TIMEOUT(!player.isPlaying(), 60'000);
            QVERIFY(player.time() == step.pause && !shows(open, step.answer));
            press(open, Qt::Key_PageDown);
            QVERIFY(shows(open, step.answer));
        }
        QVERIFY(!open.window.findChild<QAction*>("lesson-next")->isEnabled());

        for (int presses = 0; presses < 40 && currentStep(open.lab.scenario()); ++presses) {
            press(open, Qt::Key_PageUp);
        }
        QVERIFY(open.lab.scenario() == lesson);
    }

    void aRunCanBeSkippedAndTakenBack() {
        OpenWindow open("lessons/butterfly-effect");
        const LessonStep step = open.lab.scenario().lesson->steps[0];
        for (int i = 0; i < 4; ++i) {
            press(open, Qt::Key_PageDown);
        }
        QVERIFY(!open.lab.player().isPlaying() && open.lab.player().time() == step.pause);
        press(open, Qt::Key_PageDown);
        press(open, Qt::Key_PageDown); // one too many
        press(open, Qt::Key_PageUp);
        QVERIFY(shows(open, step.answer) && open.lab.player().time() == step.pause);
        press(open, Qt::Key_PageUp);
        press(open, Qt::Key_PageUp);
        QVERIFY(shows(open, step.question) && !shows(open, step.answer) && open.lab.player().time() == 0);
    }

    void undoBringsBackAStudentsWorkAndItsStep() {
        OpenWindow open("lessons/energy");
        LessonGuide& guide = open.window.docks().lesson().guide();
        guide.open(0);
        open.type("m2", "3");
        const Scenario work = open.lab.scenario();
        QVERIFY(open.window.isWindowModified());
        guide.open(1);
        QCOMPARE(open.lab.scenario().run.values["m2"], 1.0);
        open.lab.document().undoStack().undo();
        QVERIFY(open.lab.scenario() == work && open.window.isWindowModified());
        QVERIFY(shows(open, work.lesson->steps[0].text));
        QVERIFY(open.lab.player().pause() == work.lesson->steps[0].pause);

        open.lab.open({{}, {}, loadSource("lorenz")});
        QVERIFY(open.window.docks().lesson().isHidden() && !open.lab.player().pause());
    }

    void aTeacherWritesALessonInTheWindow() {
        OpenWindow open("double-pendulum");
        const Scenario before = open.lab.scenario();
        open.trigger("lesson-write");
        write(open, "step-title", "A");
        const int undoSteps = open.undoSteps();
        write(open, "step-question", "What now?");
        QCOMPARE(open.undoSteps(), undoSteps + 1);
        write(open, "step-answer", "The Moon.");
        open.goTo(2);
        open.type("g", "1.62");
        open.goTo(5);
        click(open, "step-pause-here");
        const double theta = open.channel("theta1");

        click(open, "step-add");
        write(open, "step-title", "B");
        write(open, "step-pause", "4\r");
        VERIFY_CONTAINS(open.window.findChild<QLabel*>("step-remark")->text(), "must come after");
        write(open, "step-pause", "7.5\r");
        click(open, "step-add");
        write(open, "step-title", "C");
        click(open, "step-earlier");
        QCOMPARE(titlesOf(open.lab.scenario()), "ACB");
        click(open, "step-later");
        click(open, "step-delete");
        QCOMPARE(titlesOf(open.lab.scenario()), "AB");

        const Scenario saved = parseScenario(scenarioToJson(open.lab.scenarioToSave()));
        const LessonStep &first = saved.lesson->steps[0], &second = saved.lesson->steps[1];
        QVERIFY(first.question == "What now?" && first.answer == "The Moon.");
        QVERIFY(first.start == 0 && first.pause == 5 && first.setUp->run.conditionsAt(3).values["g"] == 1.62);
        QVERIFY(second.start == 5 && second.pause == 7.5);
        QCOMPARE(second.setUp->run.edits.back().arrival["theta1"], theta);

        open.lab.document().undoStack().setIndex(0);
        QVERIFY(open.lab.scenario() == before && open.window.docks().lesson().isHidden());
    }

    void pagingKeepsWhatWasTriedAndRestoreTakesItBack() {
        OpenWindow open("lessons/energy");
        LessonGuide& guide = open.window.docks().lesson().guide();
        const auto* restore = open.window.findChild<QWidget*>("lesson-restore");
        guide.open(0);
        QVERIFY(!restore->isVisible());
        open.trigger("pin");
        guide.open(1);
        QVERIFY(open.window.isWindowModified() && !restore->isVisible());
        guide.open(0);
        QVERIFY(open.lab.scenario().ghosts.size() == 1 && restore->isVisible());
        click(open, "lesson-restore");
        QVERIFY(open.lab.scenario().ghosts.empty() && !open.window.isWindowModified());
    }

    void aValueChangedWhileWritingIsTheSteps() {
        OpenWindow open("double-pendulum");
        open.trigger("lesson-write");
        write(open, "step-text", "Heavy");
        auto* field = open.control<QLineEdit>("m2");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "3"); // and no Enter
        for (int presses = 0; presses < 4; ++presses) {
            open.trigger("lesson-previous");
        }
        const Scenario saved = parseScenario(scenarioToJson(open.lab.scenarioToSave()));
        QVERIFY(!currentStep(open.lab.scenario()) && saved.run.values["m2"] == 1);
        QVERIFY(saved.lesson->steps[0].setUp->run.values["m2"] == 3 && !saved.lesson->steps[0].tried);
    }

    void aStepCanHaveAnySystem() {
        OpenWindow open("double-pendulum");
        open.trigger("lesson-write");
        write(open, "step-title", "A");
        open.goTo(3);
        click(open, "step-add");
        write(open, "step-title", "B");
        auto* systems = open.window.findChild<QComboBox*>("systems");
        const auto choose = [&](const char* name) {
            return answering(QMessageBox::RejectRole,
                             [&] { emit systems->activated(systems->findText(name, Qt::MatchContains)); });
        };
        QCOMPARE(choose("Lorenz"), "");
        open.window.docks().lesson().stopEditing();
        QCOMPARE(choose("Ball"), "");
        QVERIFY(open.lab.scenario().run.system->id == "ball");

        const Scenario saved = parseScenario(scenarioToJson(open.lab.scenarioToSave()));
        const std::vector<LessonStep>& steps = saved.lesson->steps;
        QCOMPARE(titlesOf(saved), "AB");
        QVERIFY(saved.run.system->id == "double-pendulum" && steps[0].setUp->run.system == saved.run.system);
        QVERIFY(steps[1].setUp->run.system->id == "lorenz" && steps[1].start == 0);
    }

    void aPresetsHandoutNeverUndoesALessons() {
        OpenWindow open("double-pendulum");
        Scenario lesson = withStepAdded(open.lab.scenario(), 0, {});
        lesson.handout.hidden = {"m2"};
        open.lab.setScenario(lesson, {});
        const Origin mystery{.scenario = loadSource("double-pendulum/mystery-planet")};
        VERIFY_CONTAINS(
            answering(QMessageBox::RejectRole, [&] { open.window.files().choosePreset(mystery); }),
            "save your changes");
        QVERIFY(open.lab.scenario() == lesson);

        open.trigger("lesson-write");
        open.window.files().choosePreset(mystery);
        QCOMPARE(joined(open.lab.scenario().handout.hidden, " "), "m2 g l1 l2");
    }

    void aSpeedChosenWhileWritingIsTheSteps() {
        OpenWindow open("double-pendulum");
        open.trigger("lesson-write");
        open.trigger("faster");
        const double chosen = open.lab.player().speed();
        open.window.docks().lesson().stopEditing();
        open.trigger("faster");
        const Scenario saved = parseScenario(scenarioToJson(open.lab.scenarioToSave()));
        QVERIFY(chosen > 1 && saved.lesson->steps[0].setUp->view.speed == chosen &&
                !saved.lesson->steps[0].tried);
    }

    void aStrangersWordsAreOnlyText() {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("green.png");
        QImage green(60, 60, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(picture));
        const QString url = QUrl::fromLocalFile(picture).toString();
        const std::string words = QString("[link](%2 \"<img src='%1'>\") ![a](%1) ![](%2) ![b][r] <%2>\n\n"
                                          "<img src=\"%1\"> <b>bold</b>\n\n[r]: %1")
                                      .arg(picture, url)
                                      .toStdString();
        const std::string title = "<img src=\"" + picture.toStdString() + "\">";
        Scenario scenario = withStepAdded(loadSource("lorenz"), 0, {});
        scenario =
            withStepChanged(scenario, {title, words, words, words, currentStep(scenario)->setUp, 0, 1});
        scenario.title = title;
        scenario.notes = words;

        OpenWindow open("lorenz", {1366, 1000});
        open.lab.open({{}, {}, scenario});
        open.window.docks().notes().raise();
        open.goTo(1);
        press(open, Qt::Key_PageDown);
        press(open, Qt::Key_PageDown);
        QDesktopServices::setUrlHandler("file", this, "noteUrl");
        const QList<MarkdownView*> views = open.window.findChildren<MarkdownView*>();
        QVERIFY(views.size() >= 2);
        for (MarkdownView* view : views) {
            VERIFY_CONTAINS(view->toPlainText(), QString::fromStdString(title));
            VERIFY_CONTAINS(view->toPlainText(), "<b>bold</b>");
            QVERIFY(!view->toHtml().contains("<img") && !view->toHtml().contains("<a "));
            QTextCursor link = view->document()->find("link");
            QVERIFY(link.charFormat().toolTip().isEmpty());
            link.setPosition(link.position() - 2);
            view->setTextCursor(link);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
            QVERIFY(view->document()->resource(QTextDocument::ImageResource, url).value<QPixmap>().isNull());
        }
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(opened_.isEmpty());
        const QImage shown = open.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(shown.bits()), shown.sizeInBytes() / 4);
        QCOMPARE(std::ranges::count(pixels, qRgb(0, 255, 0)), 0);
    }
};

CHAOSLAB_SUITE(LessonWindowTest)

} // namespace chaoslab::test

#include "lesson_window_test.moc"
