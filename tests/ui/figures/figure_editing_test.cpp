#include "core/io/scenario_file.hpp"
#include "tests/app/program.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"
#include "ui/charts/chart_view.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/export/figure_preview.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/figures/part_form.hpp"
#include "ui/lab/preferences.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>

namespace chaoslab::test {

/// The real window, with a user's hands on its figures.
struct FigureDesk : StudyDesk {
    using StudyDesk::StudyDesk;

    Program program;

    template <class Widget>
    [[nodiscard]] Widget* visible(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() + widget->property("text").toString().remove('&'))
                    .startsWith(name)) {
                return widget;
            }
        }
        return nullptr;
    }

    [[nodiscard]] ChartView& chart() const { return *visible<ChartView>(); }
    [[nodiscard]] const FigureSpec& chartFigure() const { return chart().chart().spec().figure; }

    static QPointF middleOf(const FigureLayout& layout, FigurePart::Kind kind, std::size_t index = 0) {
        const auto part = std::ranges::find_if(layout.parts, [&](const FigurePart& each) {
            return each.kind == kind && each.index == index && !each.box.isEmpty();
        });
        return part == layout.parts.end() ? QPointF(-1, -1) : part->box.center();
    }

    /// Types into the fields of the open form, by their names, and presses Enter. Returns its complaint.
    [[nodiscard]] QString fill(const QList<std::pair<QString, QString>>& entries) const {
        auto* form = visible<PartForm>();
        if (!form) {
            return "no form is open";
        }
        for (const auto& [name, text] : entries) {
            for (QLineEdit* edit : form->findChildren<QLineEdit*>()) {
                edit->setText(edit->accessibleName().startsWith(name) ? text : edit->text());
            }
        }
        QString complaint = form->findChild<QLabel*>("problem")->text();
        QTest::keyClick(form, Qt::Key_Return);
        return complaint;
    }

    static void chooseIn(QWidget& view, const QString& item) {
        QMenu menu;
        view.findChild<FigureEditor*>()->fillMenu(menu, true);
        for (QAction* action : menu.actions()) {
            if (action->text().remove('&').startsWith(item)) {
                action->trigger();
            }
        }
    }

    void choose(const QString& box, const QString& item) const {
        auto* choices = visible<QComboBox>(box);
        choices->setCurrentIndex(choices->findText(item, Qt::MatchStartsWith));
    }

    /// Waits for the preview, and saves as the dialog does once a file is chosen.
    [[nodiscard]] bool save(const QString& name) const {
        QTest::qWait(100);
        const bool ready =
            QTest::qWaitFor([&] { return visible<QPushButton>("Save…")->isEnabled(); }, patience);
        QTest::qWait(300);
        emit visible<ExportDialog>()->fileChosen(program.path(name));
        return ready && QTest::qWaitFor([&] { return program.files().contains(name); }, patience);
    }

    [[nodiscard]] QImage picture(const QString& name) const {
        return QImage(program.path(name)).convertToFormat(QImage::Format_RGB32);
    }
};

class FigureEditingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { userSettings().clear(); }

    void aDoubleClickOnAnAxisEditsItAsOneStep() {
        FigureDesk desk("double-pendulum/classic");
        desk.goTo(4);
        const QPoint axis =
            FigureDesk::middleOf(desk.chart().chart().layout(), FigurePart::Kind::Axis, 1).toPoint();
        QTest::mouseDClick(&desk.chart(), Qt::LeftButton, {}, axis);
        VERIFY_CONTAINS(desk.fill({{"From", "90"}, {"To", "-90"}}), "end above");
        VERIFY_CONTAINS(desk.fill({{"Label", "$\\thetta$"}, {"From", "-45"}, {"To", "90"}}), "Did you mean");
        QCOMPARE(desk.undoSteps(), 0);
        QCOMPARE(desk.fill({{"Label", "$\\theta$"}}), "");
        desk.settle();
        QCOMPARE(desk.undoSteps(), 1);
        QCOMPARE(desk.chartFigure().axes[1].label, "$\\theta$");
        VERIFY_NEAR(desk.chartFigure().axes[1].range->low, -pi / 4, 1e-15);
        VERIFY_NEAR(desk.chart().mapping()->axes[1].range.high, 90, 1e-12);
        QVERIFY(parseScenario(scenarioToJson(desk.lab.scenario())).view.charts ==
                desk.lab.scenario().view.charts);
        desk.lab.document().undoStack().undo();
        QVERIFY(desk.chartFigure() == FigureSpec());
    }

    void aCurveFollowsTheSlidersAndANoteIsDragged() {
        FigureDesk desk("double-pendulum/classic");
        desk.goTo(4);
        FigureDesk::chooseIn(desk.chart(), "Add a theory curve");
        QCOMPARE(desk.fill({{"Formula", "l1 + 0*t"}}), "");
        for (const double length : {0.5, 1.5}) {
            desk.lab.setValue(desk.lab.description().key("l1"), length);
            desk.settle();
            const FigurePart* part =
                desk.chart().chart().layout().partAt(desk.chart().mapping()->pointOf({6, length}));
            QVERIFY(part && part->kind == FigurePart::Kind::Theory);
        }

        FigureDesk::chooseIn(desk.chart(), "Add a note");
        QCOMPARE(desk.fill({{"Text", "here"}, {"Across", "2"}, {"Up", "0"}}), "");
        desk.settle();
        const int steps = desk.undoSteps();
        const Mapping mapping = *desk.chart().mapping();
        QTest::mousePress(&desk.chart(), Qt::LeftButton, {}, mapping.pointOf({2, 0}).toPoint());
        for (const double time : {4, 6, 7}) {
            const QPointF at = mapping.pointOf({time, -1});
            QMouseEvent move(QEvent::MouseMove, at, desk.chart().mapToGlobal(at), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(&desk.chart(), &move);
        }
        QTest::mouseRelease(&desk.chart(), Qt::LeftButton, {}, mapping.pointOf({7, -1}).toPoint());
        VERIFY_NEAR(desk.chartFigure().notes.at(0).at.x, 7, 0.1);
        VERIFY_NEAR(desk.chartFigure().notes.at(0).at.y, -1, 0.1);
        QVERIFY(desk.undoSteps() == steps + 1 && !desk.chart().isZoomed() && desk.lab.player().time() == 4);
    }

    void thePreviewIsTheFileAndTheCopiedCommandDrawsItAgain() {
        FigureDesk desk("lorenz");
        desk.add({.what = SweepStudy{.vary = {{"rho", 2, 12, 6}}, .measure = {MeasureKind::Final, "z"}}});
        QVERIFY(desk.completes());
        const auto job = desk.page().completeJob();
        QTest::mouseDClick(
            &desk.view(), Qt::LeftButton, {},
            FigureDesk::middleOf(desk.view().figure().layout(), FigurePart::Kind::Title).toPoint());
        QCOMPARE(desk.fill({{"Title", "It's \"$z$\" & `more`"}}), "");
        FigureDesk::chooseIn(desk.view(), "Add a theory curve");
        QCOMPARE(desk.fill({{"Formula", "rho - 1"}, {"Label", "$\\rho - 1$"}}), "");
        QVERIFY(desk.page().completeJob() == job);

        desk.trigger("export-picture");
        desk.choose("Size", "One column");
        desk.choose("Colours", "Print");
        desk.choose("Subject", "Scene"); // the page stays
        desk.choose("Subject", "Final");
        auto& preview = *desk.visible<FigurePreview>();
        QTRY_COMPARE(preview.image().size(), QSize(1004, 709));
        QTest::mouseDClick(
            &preview, Qt::LeftButton, {},
            preview.placeOf(FigureDesk::middleOf(preview.figureLayout(), FigurePart::Kind::Axis)).toPoint());
        QCOMPARE(desk.fill({{"Label", ""}, {"From", "-1"}}), "");
        desk.visible<QPushButton>("Copy")->click();
        QVERIFY(QGuiApplication::clipboard()->image().size() == QSize(1004, 709));
        QVERIFY(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").contains("width=\"85mm\""));
        QVERIFY(desk.save("window.png"));
        QCOMPARE(desk.picture("window.png"), preview.image());
        desk.visible<ExportDialog>()->reject();

        desk.trigger("copy-command");
        const Outcome outcome =
            desk.program.runInShell(QGuiApplication::clipboard()->text().replace(0, 8, "\"$@\""), "");
        QCOMPARE(outcome.err, "");
        QCOMPARE(desk.picture("figure.png"), desk.picture("window.png"));
        QCOMPARE(desk.program.run("study window.png -o again.png").status, 0);
        QCOMPARE(desk.picture("again.png"), desk.picture("window.png"));
    }

    void aSheetOutlivesItsStudiesAndTheShellRepeatsIt() {
        FigureDesk desk("double-pendulum");
        for (const double energy : {8, 15}) {
            desk.add({.what = SectionStudy{.channel = "theta1",
                                           .columns = {"theta2", "p2"},
                                           .energy = energy,
                                           .orbits = 3},
                      .duration = 40});
            desk.trigger("add-to-sheet");
        }
        desk.lab.setStudies({}, "Close");
        desk.goTo(2);
        QMenu& sheets = *desk.window.findChild<QMenu*>("sheets");
        emit sheets.aboutToShow();
        sheets.actions().at(2)->trigger();
        QMenu& add = *desk.visible<QPushButton>("Add a panel")->menu();
        emit add.aboutToShow();
        add.actions().front()->trigger(); // the scene
        QVERIFY(desk.lab.scenario().sheets.at(0).panels.size() == 3 &&
                desk.lab.scenario().sheets[0].time == 2);
        QVERIFY(desk.save("window.png"));
        desk.visible<ExportDialog>()->reject();

        desk.program.write("saved.chaoslab", scenarioToJson(desk.lab.scenario()));
        for (const QString source : {"saved.chaoslab", "window.png"}) {
            QCOMPARE(desk.program.run("figure " + source + " -o again.png").err, "");
            QCOMPARE(desk.picture("again.png"), desk.picture("window.png"));
        }

        Scenario handout = desk.lab.scenario();
        handout.handout.hidden = {"g"};
        desk.lab.setScenario(handout, "Hide");
        desk.trigger("export-picture");
        QCOMPARE(desk.visible<QComboBox>("Subject")->findText("Sheet", Qt::MatchStartsWith), -1);
    }
};

CHAOSLAB_SUITE(FigureEditingTest)

} // namespace chaoslab::test

#include "figure_editing_test.moc"
