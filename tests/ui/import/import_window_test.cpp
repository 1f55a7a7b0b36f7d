#include "core/fit/fit.hpp"
#include "core/io/fit_table.hpp"
#include "core/io/sources.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/import/import_dialog.hpp"
#include "ui/import/importer.hpp"
#include "ui/import/preview_plot.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace chaoslab::test {

/// The window, and a user's hands on its preview.
struct ImportDesk : OpenWindow {
    using OpenWindow::OpenWindow;

    template <class Widget>
    Widget* awaited() {
        Widget* found = nullptr;
        const auto isShown = [&] {
            for (Widget* widget : window.findChildren<Widget*>()) {
                found = widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(isShown, 30'000)) {
            throw std::runtime_error("nothing was shown");
        }
        return found;
    }

    ImportDialog& preview() {
        auto* dialog = awaited<ImportDialog>();
        static_cast<void>(QTest::qWaitFor([&] { return dialog->isSettled(); }, 30'000));
        return *dialog;
    }

    template <class Widget>
    Widget* named(const QString& name) {
        for (Widget* widget : preview().findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() + widget->property("text").toString().remove('&')).contains(name)) {
                return widget;
            }
        }
        throw std::runtime_error("the preview shows no " + name.toStdString());
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        trigger("paste-table");
    }

    void open(const QString& sample) {
        window.findChild<Importer*>()->importFile(dataFile("measured/" + sample));
    }

    void tick(const QString& name) { QTest::keyClick(named<QCheckBox>(name), Qt::Key_Space); }
    void confirm() { QTest::mouseClick(named<QPushButton>("Import"), Qt::LeftButton); }
    QString label(const char* name) { return preview().findChild<QLabel*>(name)->text(); }
    [[nodiscard]] const Measurement& measurement() const { return *lab.scenario().measurement; }
};

class ImportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileIsPreviewedAndBecomesOneStep() {
        const Program folder;
        folder.write("swing.csv", "Time (ms);Upper angle (°)\n500;30,0\n600;30,0\n700;30,0\n");
        ImportDesk desk("double-pendulum");
        const Scenario before = desk.lab.scenario();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.path("swing.csv"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window, &enter);
        QApplication::sendEvent(&desk.window, &drop);

        VERIFY_CONTAINS(desk.label("summary"), "swing.csv: 3 rows of 2 columns. Semicolons");
        QCOMPARE(desk.named<QTableView>("table")->model()->index(1, 0).data().toString(), "600");
        QCOMPARE(desk.named<QComboBox>("Upper angle")->currentData().toString(), "theta1");
        QVERIFY(desk.lab.scenario() == before);
        desk.confirm();
        QCOMPARE(desk.undoSteps(), 1);
        QVERIFY(desk.measurement().times == (std::vector{0.0, 0.1, 0.2}));
        VERIFY_NEAR(desk.lab.scenario().run.values["theta1"], pi / 6, 1e-12);

        desk.trigger("remove-measurement");
        QVERIFY(!desk.lab.scenario().measurement);
        QVERIFY(!desk.window.findChild<QAction*>("remove-measurement")->isEnabled());
        desk.lab.document().undoStack().setIndex(0);
        QVERIFY(desk.lab.scenario() == before);
    }

    void aPendulumsFiveColumnsAreAllInView() {
        ImportDesk desk("double-pendulum");
        desk.paste("t (s),theta1 (rad),theta2 (rad),omega1 (rad/s),omega2 (rad/s)\n0,1,1,0,0\n0.1,1,1,0,0\n");
        desk.preview().resize(1000, 620);
        QTRY_COMPARE(desk.named<QTableView>("table")->horizontalScrollBar()->maximum(), 0);
    }

    void theMenuOpensAFileAndCancellingChangesNothing() {
        const Program folder;
        folder.write("throw.txt", "t\tx\ty\n0\t1\t2\n1\t2\t2\n");
        ImportDesk desk("ball");
        desk.trigger("import");
        auto* name = desk.awaited<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(folder.path("throw.txt"));
        QTest::keyClick(name, Qt::Key_Return);
        VERIFY_CONTAINS(desk.label("summary"), "throw.txt");
        QTest::keyClick(&desk.preview(), Qt::Key_Escape);
        QCOMPARE(desk.undoSteps(), 0);
    }

    void theUserSaysWhatPastedColumnsMean() {
        ImportDesk desk("double-pendulum");
        const Run before = desk.lab.scenario().run;
        desk.paste("sensor\tU (V)\n170\t5\n160\t5\n");
        VERIFY_CONTAINS(desk.label("fault"), "No column stands for a channel");
        QVERIFY(!desk.named<QPushButton>("Import")->isEnabled());

        for (int i = 0; i < 3; ++i) { // past the time and the upper angle
            QTest::keyClick(desk.named<QComboBox>("sensor"), Qt::Key_Down);
        }
        VERIFY_CONTAINS(desk.label("fault"), "frame rate");
        QTest::keyClicks(desk.named<QLineEdit>("Frame rate"), "10");
        QCOMPARE(desk.named<QComboBox>("Angles in")->currentText(), "degrees");
        QTest::keyClicks(desk.named<QLineEdit>("Zero at"), "180x");
        QVERIFY(!desk.named<QPushButton>("Import")->isEnabled());
        QTest::keyClick(desk.named<QLineEdit>("Zero at"), Qt::Key_Backspace);
        desk.tick("other sense");
        desk.tick("Start the model");
        desk.confirm();

        QCOMPARE(desk.measurement().channels.size(), 1U);
        QCOMPARE(desk.measurement().times.at(1), 0.1);
        QCOMPARE(desk.measurement().find("theta2")->values.at(1), fromDegrees(20));
        QVERIFY(desk.lab.scenario().run == before);
    }

    void markersGiveAnglesAndALength() {
        ImportDesk desk("double-pendulum");
        desk.paste("t,x (px),y (px)\n0,500,400\n1,340,480\n2,200,500\n");
        QTest::keyClicks(desk.named<QLineEdit>("Pivot x"), "200");
        QTest::keyClicks(desk.named<QLineEdit>("Pivot y"), "0");
        QTest::keyClicks(desk.named<QLineEdit>("Scale"), "1000");
        QVERIFY(desk.named<QCheckBox>("downwards")->isChecked());
        desk.confirm();
        QCOMPARE(desk.measurement().find("theta1")->values.at(0), std::atan(0.75));
        QCOMPARE(desk.lab.scenario().run.values["l1"], 0.5);
    }

    void theWindowAndTheShellGiveTheSameFit() {
        ImportDesk desk("double-pendulum");
        desk.open("markers-in-metres.csv");
        VERIFY_CONTAINS(desk.label("notes"), "l1 = 0.3 m, l2 = 0.2 m");
        QVERIFY(!desk.named<QLabel>("The first pose")->pixmap().isNull());
        desk.confirm();
        const Run& run = desk.lab.scenario().run;
        const FitResult result =
            fit({run.system, run.values, {"g", "omega1"}, {"theta1", "theta2"}}, desk.measurement());
        QCOMPARE(Program()
                     .run("fit double-pendulum --free g,omega1 \"" +
                          dataFile("measured/markers-in-metres.csv") + '"')
                     .out.toStdString(),
                 fitTable(result, Dialect::Standard));
    }

    void aDoubtIsAskedAbout() {
        ImportDesk desk("water-wheel");
        desk.open("wheel.csv");
        VERIFY_CONTAINS(desk.label("fault"), "Either they reach 25 °/s, or they reach 25 rad/s");
        QVERIFY(!desk.named<QPushButton>("Import")->isEnabled());
        QCOMPARE(desk.named<QComboBox>("Angles in")->currentIndex(), -1);
        QTest::keyClick(desk.named<QComboBox>("Angles in"), Qt::Key_D);
        desk.confirm();
        QCOMPARE(desk.measurement().find("omega")->values.at(0), fromDegrees(25));
    }

    void framesAreAskedAbout() {
        ImportDesk desk("double-pendulum");
        desk.open("frames-called-t.csv");
        QTest::keyClick(desk.named<QComboBox>("Times in"), Qt::Key_End);
        QVERIFY(desk.named<QLabel>("Give the frame rate") && !desk.named<QPushButton>("Import")->isEnabled());
        QTest::keyClicks(desk.named<QLineEdit>("Frame rate"), "60");
        desk.confirm();
        QCOMPARE(desk.measurement().duration(), 119.0 / 60);
    }

    void anotherRunIsChosen() {
        ImportDesk desk("driven-pendulum");
        desk.open("sheets.xlsx");
        QCOMPARE(desk.named<QComboBox>("Run, track")->currentText(), "Run 2 of 3: Essai 1");
        QTest::keyClick(desk.named<QComboBox>("Run, track"), Qt::Key_Up);
        VERIFY_CONTAINS(desk.label("fault"), "\"Notes\": expected a table");
        QTest::keyClick(desk.named<QComboBox>("Run, track"), Qt::Key_End);
        desk.confirm();
        QCOMPARE(desk.measurement().times, (std::vector{0.0, 0.5, 1.0}));
    }

    void aSpanIsDraggedOnThePlot() {
        ImportDesk desk("driven-pendulum");
        desk.open("held-then-released.csv");
        QCOMPARE(desk.named<QLineEdit>("From")->placeholderText(), "3");
        auto* plot = desk.named<PreviewPlot>("against time");
        plot->repaint();
        const auto at = [&](double share) { return QPoint(int(share * plot->width()), plot->height() / 2); };
        QTest::mousePress(plot, Qt::LeftButton, {}, at(0.8));
        QTest::mouseMove(plot, at(0.6));
        QTest::mouseRelease(plot, Qt::LeftButton, {}, at(0.6));
        const double from = desk.named<QLineEdit>("From")->text().toDouble();
        const double to = desk.named<QLineEdit>("To")->text().toDouble();
        QVERIFY(from > 4 && to > from + 1.5 && to < 7);
        desk.confirm();
        VERIFY_NEAR(desk.measurement().duration(), to - from - 0.04, 0.04);
    }

    void anyFileThatIsNothingElseOpensAsAMeasurement() {
        const Program folder;
        folder.write("swing.log", "t,x\n0,1\n");
        folder.write("lesson.bak", R"({"system": "ball"})");
        QVERIFY(namesAMeasuredFile(dataFile("measured/ball.mecavideo")) &&
                namesAMeasuredFile(folder.path("swing.log")));
        QVERIFY(!namesAMeasuredFile(folder.path("lesson.bak")) && !namesAMeasuredFile("ball"));
    }

    void acceptingAtOnceWaitsForTheLastChoice() {
        ImportDesk desk("double-pendulum");
        desk.paste("t,theta1\n0,1\n1,1\n");
        auto* zero = desk.named<QLineEdit>("Zero at");
        ImportDialog& dialog = desk.preview();
        zero->insert("1");
        zero->insert(" rad");
        dialog.accept();
        QTRY_COMPARE(desk.undoSteps(), 1);
        QCOMPARE(desk.measurement().channels.at(0).values.at(0), 0);
    }

    void whatCannotBeReadIsExplained() {
        ImportDesk desk("lorenz");
        desk.paste("t,x\n0,1\n1,2\n2,<b>3</b>\n");
        const auto* box = desk.awaited<QMessageBox>();
        VERIFY_CONTAINS(box->text(), "line 4");
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QCOMPARE(desk.undoSteps(), 0);
    }
};

CHAOSLAB_SUITE(ImportWindowTest)

} // namespace chaoslab::test

#include "import_window_test.moc"
