#include "core/io/sources.hpp"
#include "core/run/class_handouts.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/lessons/lesson_band.hpp"
#include "ui/lessons/worksheet.hpp"
#include "ui/present/pen_layer.hpp"
#include "ui/sheets/sheet_view.hpp"
#include "ui/widgets/markdown.hpp"
#include "ui/window/docks.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTextEdit>

namespace chaoslab::test {

class ClassroomToolsTest : public QObject {
    Q_OBJECT

    static void presentAt720p(OpenWindow& open) {
        open.pressKey(Qt::Key_F11);
        open.window.setGeometry(0, 0, 1280, 720);
        QTest::qWait(50);
    }

    static QList<ChartView*> shownCharts(const OpenWindow& open) {
        QList<ChartView*> charts = open.window.findChildren<ChartView*>();
        charts.removeIf([](const ChartView* chart) { return chart->visibleRegion().isEmpty(); });
        return charts;
    }

    /// With "□" for each formula that is set.
    static QString asRead(const QString& markdown) {
        QTextDocument document;
        writeSections(document, {{{}, markdown, {}}});
        return document.toPlainText().replace(QChar::ObjectReplacementCharacter, u'□').trimmed();
    }

    static QString wordsOnPaper(const Scenario& lesson, Worksheet::Kind kind) {
        QProcess reader;
        reader.start("pdftotext", {"-", "-"});
        reader.write(Worksheet(lesson, kind, {}).pdf(QPageSize::A4));
        reader.closeWriteChannel();
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAll()).simplified();
    }

private slots:
    void cleanup() { userSettings().clear(); }

    void latexIsSetAndMoneyAndCodeAreNot() {
        QCOMPARE(asRead(R"(So $\omega_\pm^2 = (2\pm\sqrt{2})\,g/l$, and **$a_1 * b_2 * c$**.)"),
                 "So □ and □.");
        QCOMPARE(asRead(R"(\(x^2\) or $$\frac{a}{b}$$)"), "□ or □");
        QCOMPARE(asRead("It costs $5 or $6."), "It costs $5 or $6.");
        QCOMPARE(asRead("Type `$x_1$`."), "Type $x_1$.");
        QCOMPARE(asRead(R"(A slip: $\frac{a_1}{b_1$)"), R"(A slip: $\frac{a_1}{b_1$)");
    }

    void everyFormulaOfTheCourseIsSet() {
        for (const Preset& lesson : builtInLessons()) {
            for (const LessonStep& step : lesson.scenario.lesson->steps) {
                const QString read =
                    asRead(QString::fromStdString(step.text + "\n\n" + step.question + "\n\n" + step.answer));
                QVERIFY2(!read.contains('$') && !read.contains('\\'), qPrintable(read));
            }
        }
    }

    void onlyTheChartsOnScreenArePresented() {
        OpenWindow open("double-pendulum/classic");
        const auto names = [&] {
            QStringList all;
            std::ranges::transform(shownCharts(open), std::back_inserter(all), &QWidget::accessibleName);
            all.sort();
            return all;
        };
        QTRY_VERIFY(names().size() < std::ssize(open.lab.scenario().view.charts));
        const QStringList before = names();
        presentAt720p(open);
        QCOMPARE(names(), before);
    }

    void aStepsWordsAreAllSeenAndLeaveMostOfTheScreen() {
        OpenWindow open("lessons/butterfly-effect");
        presentAt720p(open);
        for (int i = 0; i < 7; ++i) {
            open.pressKey(Qt::Key_PageDown);
            QVERIFY(open.window.findChild<LessonBand*>()->height() < 720 / 4);
            QCOMPARE(open.window.findChild<QTextEdit*>("presented-lesson")->verticalScrollBar()->maximum(),
                     0);
        }
        const ChartView* chart = shownCharts(open).value(0);
        QVERIFY(chart && chart->width() > 380 && chart->height() > 330);
    }

    void aKeyEnlargesAndEscapeGoesBackOneThingAtATime() {
        OpenWindow open("double-pendulum/classic");
        presentAt720p(open);
        open.pressKey(Qt::Key_1);
        QVERIFY(shownCharts(open).isEmpty() && open.scene().width() > 1200);
        open.pressKey(Qt::Key_2);
        QCOMPARE(shownCharts(open).size(), 1);
        QVERIFY(shownCharts(open).front()->width() > 1200 && !open.scene().isVisible());

        open.pressKey(Qt::Key_P);
        auto* pen = open.window.findChild<PenLayer*>();
        const QPoint at(400, 300);
        const QRgb before = open.window.grab().toImage().pixel(pen->mapTo(&open.window, at));
        QTest::mouseClick(open.window.childAt(pen->mapTo(&open.window, at)), Qt::LeftButton, {}, at);
        QVERIFY(pen->hasMarks());
        QVERIFY(open.window.grab().toImage().pixel(pen->mapTo(&open.window, at)) != before);

        open.pressKey(Qt::Key_Escape);
        QVERIFY(!pen->hasMarks() && !open.scene().isVisible());
        open.pressKey(Qt::Key_Escape);
        QVERIFY(open.scene().isVisible() && open.window.menuWidget()->isHidden());
        open.pressKey(Qt::Key_Escape);
        QVERIFY(!open.window.menuWidget()->isHidden());
        QCOMPARE(open.undoSteps(), 0);
    }

    void aBlankScreenHoldsTheRunAndSwallowsTheKeyThatEndsIt() {
        OpenWindow open("lessons/butterfly-effect");
        presentAt720p(open);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            open.lab.player().setPlaying(true);
            open.pressKey(key);
            QVERIFY(!open.lab.player().isPlaying());
            QImage black(open.window.size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QCOMPARE(open.window.grab().toImage().convertToFormat(black.format()), black);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
            QVERIFY(open.lab.player().isPlaying() && !open.lab.scenario().lesson->current);
        }
    }

    void zoomingKeepsTheBobInItsPlace() {
        OpenWindow open("double-pendulum/classic");
        const QPoint upper = open.placeOf(0), lower = open.placeOf(1);
        open.pressKey(Qt::Key_Z);
        open.pressKey(Qt::Key_Z);
        QVERIFY((open.placeOf(1) - lower).manhattanLength() <= 2);
        QVERIFY((open.placeOf(0) - lower - 2 * (upper - lower)).manhattanLength() <= 4);
        open.pressKey(Qt::Key_Z, Qt::ShiftModifier);
        open.pressKey(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(open.placeOf(0), upper);
    }

    void aStepsSheetComesWithTheRunUnlessTheQuestionIsAboutIt() {
        for (const bool first : {false, true}) {
            OpenWindow open("lorenz");
            Scenario lesson = Scenario::of(*open.lab.scenario().run.system);
            lesson.sheets = {{.panels = {lesson.view.charts.front()}}};
            lesson.lesson = share(Lesson{.steps = {{.title = "One",
                                                    .question = "What?",
                                                    .answer = "This.",
                                                    .setUp = share(setUpOf(lesson)),
                                                    .pause = 1,
                                                    .figureFirst = first}}});
            open.lab.open({{}, {}, lesson});
            presentAt720p(open);
            open.pressKey(Qt::Key_PageDown);
            open.pressKey(Qt::Key_PageDown);
            QCOMPARE(open.window.findChild<SheetView*>()->isVisible(), first);
            open.pressKey(Qt::Key_PageDown);
            QVERIFY(open.window.findChild<SheetView*>()->isVisible());
            open.pressKey(Qt::Key_1);
            QVERIFY(open.scene().isVisible() && !open.window.findChild<SheetView*>()->isVisible());
            open.pressKey(Qt::Key_Escape);
            QVERIFY(open.window.findChild<SheetView*>()->isVisible());
        }
    }

    void aCopyRunsBesideItAndSharesItsCharts() {
        OpenWindow open("pendulum");
        emit open.window.findChild<QMenu*>("beside")->aboutToShow();
        open.trigger("beside-this");
        open.type("l", "2");
        open.goTo(3);
        QCOMPARE(open.lab.recording().beside()->time(), 3);
        QCOMPARE(open.lab.recording().beside()->scenario().run.values["l"], 1);
        QCOMPARE(shownCharts(open).front()->content().curves.size(), 2U);
    }

    void twoSettingsAreDrawnToOneScale() {
        OpenWindow open("pendulum");
        emit open.window.findChild<QMenu*>("beside")->aboutToShow();
        open.trigger("beside-this");
        const auto metre = [&] {
            open.settle();
            return open.scene().viewport().toScreen({1, 0}).x() -
                   open.scene().viewport().toScreen({0, 0}).x();
        };
        const double before = metre();
        open.type("l", "0.25");
        VERIFY_NEAR(metre(), before, 1e-9);
    }

    void theSeparationHasTheUnitsOfTheState() {
        const OpenWindow open("double-pendulum/classic");
        const auto& charts = open.lab.description().charts;
        const ChartContent content(*std::ranges::find(charts, "separation", &ChartSpec::id),
                                   open.lab.recording(), open.lab.appearance());
        QCOMPARE(content.axes[1].title, "d (rad, rad/s)");
    }

    void onlyTheKeyPrintsTheAnswers() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        const Scenario lesson = loadSource("lessons/bouncing-ball");
        const QString sheet = wordsOnPaper(lesson, Worksheet::Kind::ForStudents);
        const QString key = wordsOnPaper(lesson, Worksheet::Kind::AnswerKey);
        for (const char* asked : {"Which reaches the floor", "Does the ball bounce for ever?"}) {
            QVERIFY2(sheet.contains(asked) && key.contains(asked), asked);
        }
        for (const char* told : {"They land together", "Students believe that motion"}) {
            QVERIFY2(!sheet.contains(told) && key.contains(told), told);
        }
    }

    void aStudentChecksAnEstimateAndCannotReveal() {
        OpenWindow open("lorenz");
        open.lab.open({{}, {}, studentCopy(loadSource("double-pendulum/mystery-planet"), "Ada", {{"g", 5}})});
        for (const char* teachers : {"reveal", "handout", "class-copies"}) {
            QVERIFY2(!open.window.findChild<QAction*>(teachers)->isVisible(), teachers);
        }
        open.trigger("estimate");
        for (const auto& [typed, verdict] :
             {std::pair{"5,2", "Within 5%"}, {"9.81", "More than 25%"}, {"five", "five"}}) {
            open.window.findChild<QLineEdit*>("estimate-g")->setText(typed);
            open.window.findChild<QPushButton*>("check-estimate")->click();
            VERIFY_CONTAINS(open.window.findChild<QLabel*>("verdict-g")->text(), verdict);
        }
    }
};

CHAOSLAB_SUITE(ClassroomToolsTest)

} // namespace chaoslab::test

#include "classroom_tools_test.moc"
