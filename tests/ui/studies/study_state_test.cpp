#include "core/io/scenario_file.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/systems/registry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/ui/studies/study_desk.hpp"
#include "ui/export/still_image.hpp"
#include "ui/window/docks.hpp"

#include <QComboBox>
#include <QDir>
#include <QPushButton>

#include <thread>

namespace chaoslab::test {

/// What a study takes from the scene, what it says of itself, and how studies share the machine.
class StudyStateTest : public QObject {
    Q_OBJECT

    static Study endlessDiagram() {
        return {SweepStudy{{{"rho", 20, 200, 100'000}}, {MeasureKind::Peaks, "z"}}, 100, 1};
    }

    static void openFirst(StudyDesk& desk, StudyKind kind) {
        const Run& run = desk.lab.scenario().run;
        const auto ready = readyStudies(*run.system, run.conditionsAt(desk.lab.player().time()).values);
        QMenu& menu = desk.openMenu();
        menu.actions()
            .at(std::ranges::find(ready, kind, [](const auto& each) { return each.study.kind(); }) -
                ready.begin())
            ->trigger();
        menu.close();
        desk.page().cancel();
        desk.settle();
    }

    static QString mismatch(StudyDesk& desk) {
        desk.settle();
        const auto* label = desk.page().findChild<QLabel*>("study-mismatch");
        return label->isVisible() ? label->text() : QString();
    }

    static QComboBox& box(const StudyDesk& desk, const char* name) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *desk.tabs().findChild<QComboBox*>(name);
    }

    static void choose(const StudyDesk& desk, const char* name, const QString& id) {
        box(desk, name).setCurrentIndex(box(desk, name).findData(id));
    }

    static QString exportedSvg(const StudyDesk& desk) {
        const auto figure = desk.tabs().source().makeFigure(desk.lab.appearance());
        const StillImage still(*figure, desk.lab.recording(), FigureSize::of({1200, 700}, {1200, 700}),
                               FigureFormat::Svg, "");
        return still.encoded(desk.lab.scenario());
    }

private slots:
    void openingAStudyLeavesTheRunAndTakesTheOrbitOnDisplay_data() {
        QTest::addColumn<QString>("system");
        for (const System* system : allSystems()) {
            QTest::newRow(std::string(system->id).c_str()) << QString::fromUtf8(system->id);
        }
    }

    void openingAStudyLeavesTheRunAndTakesTheOrbitOnDisplay() {
        QFETCH(QString, system);
        StudyDesk desk(system);
        const Description description = desk.lab.description();
        const Channel& moved = description.channels[description.stateChannels().front()];
        desk.goTo(1);
        desk.lab.edit({{moved.id, 0.75}}, "Drag");
        desk.goTo(1.5);
        const Run before = desk.lab.scenario().run;

        openFirst(desk, StudyKind::Spectrum);
        QVERIFY(desk.lab.scenario().run == before);
        QCOMPARE(desk.lab.player().time(), 1.5);
        for (const std::size_t index : description.stateChannels()) {
            const Channel& channel = description.channels[index];
            const double apart = desk.studies().at(0).values[channel.id] - desk.channel(channel.id);
            VERIFY_NEAR(std::remainder(apart, fullTurn(channel.unit).value_or(1e9)), 0, 1e-12);
        }
        desk.goTo(2);
        VERIFY_CONTAINS(mismatch(desk), "counts time from there");

        // A map of starts must not inherit the speeds of the moment.
        openFirst(desk, StudyKind::Sweep);
        QVERIFY(desk.studies().at(1).values == before.values);
        QVERIFY(desk.lab.scenario().run == before);
    }

    void aStudyIsMarkedWhileTheSceneHasOtherValues() {
        StudyDesk desk("lorenz");
        desk.add({SweepStudy{{{"rho", 20, 30, 2}}, {MeasureKind::Final, "z"}}, 0, 1});
        desk.goTo(1);
        desk.type("rho", "35");
        QCOMPARE(mismatch(desk), ""); // it is varied
        desk.type("sigma", "12");
        VERIFY_CONTAINS(mismatch(desk), "σ = 10");
        desk.goTo(0.5);
        QCOMPARE(mismatch(desk), "");
        desk.goTo(2);
        const Run before = desk.lab.scenario().run;
        desk.tabs().findChild<QPushButton*>("use-present")->click();
        QCOMPARE(mismatch(desk), "");
        QVERIFY(desk.lab.scenario().run == before);
    }

    void aStudyOfOneOrbitIsMarkedAfterADrag() {
        StudyDesk desk("lorenz");
        desk.add({SpectrumStudy{"x"}, 0, 5});
        desk.goTo(1);
        QCOMPARE(mismatch(desk), "");
        for (const double x : {1.0, 2.0}) {
            desk.lab.edit({{"x", x}}, "Drag");
            VERIFY_CONTAINS(mismatch(desk), "another orbit");
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            desk.tabs().findChild<QPushButton*>("use-present")->click();
            QCOMPARE(desk.studies()[0].values["x"], x);
            VERIFY_CONTAINS(mismatch(desk), "counts time from there");
        }
    }

    void theVaryListFollowsTheStudysMethod() {
        StudyDesk desk("lorenz");
        desk.add({SweepStudy{{{"rho", 20, 30, 2}}, {MeasureKind::Final, "z"}}, 0, 1});
        const auto offers = [&](const char* key) { return box(desk, "key1").findData(key) >= 0; };
        QVERIFY(offers("dt") && offers("tolerance"));
        choose(desk, "method", "euler");
        QVERIFY(offers("dt") && !offers("tolerance"));
        choose(desk, "method", "dopri5");
        QVERIFY(!offers("dt") && offers("tolerance"));
        desk.enter("tolerance", "1e-6");
        QCOMPARE(desk.studies()[0].tolerance, 1e-6);
    }

    void anotherMeasureBringsItsTimesUnlessTheyWereSet() {
        StudyDesk desk("double-pendulum");
        const StudyTimes flips = standardSweepTimes(desk.lab.description(), {MeasureKind::FlipTime});
        const StudyTimes exponents = standardSweepTimes(desk.lab.description(), {MeasureKind::Lyapunov});
        desk.add(
            {SweepStudy{{{"theta1", 1, 2, 2}}, {MeasureKind::FlipTime}}, flips.transient, flips.duration});
        choose(desk, "measure", "lyapunov");
        QCOMPARE(desk.studies()[0].transient, exponents.transient);
        QCOMPARE(desk.studies()[0].duration, exponents.duration);
        box(desk, "measure");
        desk.enter("duration", "3.25");
        choose(desk, "measure", "flip-time");
        QCOMPARE(desk.studies()[0].duration, 3.25);
    }

    void anUnfinishedStudySaysSoOnItsFigure() {
        StudyDesk desk("lorenz");
        desk.add(endlessDiagram());
        VERIFY_CONTAINS(exportedSvg(desk), "Still computing");
        desk.page().cancel();
        QVERIFY(!desk.completes());
        VERIFY_CONTAINS(exportedSvg(desk), "Cancelled at");
        QVERIFY(!desk.view().plot().pending.empty());

        desk.add({SectionStudy{"z", 900}, 0, 1});
        QVERIFY(desk.completes());
        QVERIFY(desk.view().plot().pending.empty() && !exportedSvg(desk).contains("hatched"));
        VERIFY_CONTAINS(exportedSvg(desk), "never crosses the plane");
    }

    void whatIsPendingIsHatchedAndLongFindingsAreWhole() {
        const OpenWindow desk("lorenz");
        StudyPlot plot{.title = "Gaps", .x = {"x", Unit::None, {0, 2}}, .y = {"y", Unit::None, {0, 1}}};
        plot.findings = {{QString("word ").repeated(60).toStdString() + "end"}};
        const auto imageOf = [&](StudyFigure& figure) {
            return FigureSize::of({600, 400}, {600, 400}).image(figure, desk.lab.recording());
        };
        StudyFigure whole(std::make_shared<StudyPlot>(plot), {});
        plot.pending = {{1, 2}};
        StudyFigure partial(std::make_shared<StudyPlot>(plot), {});
        const QImage plain = imageOf(whole), veiled = imageOf(partial);
        const auto differsAt = [&](double x) {
            const QPoint at = whole.mapping()->pointOf({x, 0.3}).toPoint();
            return plain.pixel(at) != veiled.pixel(at);
        };
        QVERIFY(!differsAt(0.9) && differsAt(1.1));

        const QByteArray svg = StillImage(whole, desk.lab.recording(), FigureSize::of({600, 400}, {600, 400}),
                                          FigureFormat::Svg, "")
                                   .encoded(desk.lab.scenario());
        QVERIFY(svg.count("word") == 60 && svg.contains("end<"));
    }

    void aZoomIsSavedAndAPictureOpensOnIt_data() {
        QTest::addColumn<bool>("sweep");
        QTest::newRow("sweep") << true;
        QTest::newRow("return map") << false;
    }

    void aZoomIsSavedAndAPictureOpensOnIt() {
        QFETCH(bool, sweep);
        StudyDesk desk("lorenz");
        desk.add({LyapunovStudy{}, 0, 1});
        const Study peaks{SweepStudy{{{"rho", 20, 40, 8}}, {MeasureKind::Peaks, "z"}}, 0, 3};
        desk.add(sweep ? peaks : Study{ReturnMapStudy{"z"}, 0, 20});
        QVERIFY(desk.completes());
        const Study whole = desk.studies()[1];
        const auto result = desk.page().completeJob();
        QTest::keyClick(&desk.view(), Qt::Key_Plus);
        QTRY_VERIFY(desk.studies()[1].zoom);
        QVERIFY(desk.completes());
        QCOMPARE(desk.page().completeJob() != result, sweep);
        const auto corner = [](const StudyDesk& each) {
            return each.view().mapping()->valuesAt(each.view().mapping()->area.topLeft());
        };

        const Program folder;
        Scenario pictured = desk.lab.scenario();
        pictured.frontStudy = 1;
        saveScenario(folder.path("zoomed.chaoslab"), pictured);
        StudyDesk again(folder.path("zoomed.chaoslab"));
        QTRY_COMPARE(again.bar().currentIndex(), 2);
        QVERIFY(again.completes());
        QVERIFY(!again.window.docks().charts().panels().front()->isVisible());
        VERIFY_NEAR((corner(again) - corner(desk)).length(), 0, 1e-9);
        QTest::keyClick(&again.view(), Qt::Key_0);
        QVERIFY(again.studies()[1] == whole);

        desk.clickTab(0);
        desk.lab.open({.scenario = pictured});
        QCOMPARE(desk.bar().currentIndex(), 2);
    }

    void aPausedStudyGoesOnToTheSameNumbers() {
        const Scenario lorenz = Scenario::of(systemNamed("lorenz"));
        for (const Study& study : {Study{SweepStudy{{{"rho", 20, 40, 300}}, {MeasureKind::Max, "z"}}, 0, 5},
                                   Study{LyapunovStudy{}, 0, 200}}) {
            const auto job = startStudy(*lorenz.run.system, FinishedStudy::withValuesOf(lorenz, study));
            for (unsigned round = 0; !job->waitFor(std::chrono::milliseconds(2)); ++round) {
                job->setThreads(round % 3);
            }
            QVERIFY(job->isComplete());
            std::vector<std::vector<double>> rows;
            job->forEachRow([&](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
            QVERIFY(rows == FinishedStudy(lorenz, study).rows);
        }
    }

    void studiesShareTheCoresAndAllFinish() {
        const QDir threads("/proc/self/task");
        if (!threads.exists()) {
            QSKIP("threads are counted in /proc");
        }
        const auto threadCount = [&] {
            return QDir(threads.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
        };
        StudyDesk desk("lorenz");
        desk.add({LyapunovStudy{}, 0, 1});
        QVERIFY(desk.completes());
        const qsizetype most = threadCount() + 2 * qsizetype{std::thread::hardware_concurrency()};
        for (int pair = 0; pair < 5; ++pair) {
            desk.add({ReturnMapStudy{"z"}, 1e7, 1.0 + pair});
            desk.add(endlessDiagram());
        }
        QTRY_VERIFY_WITH_TIMEOUT(threadCount() <= most, StudyDesk::patience);

        // The one in front does not wait for them, and one behind has its turn when the others have gone.
        desk.add({ReturnMapStudy{"z"}, 0, 20});
        QVERIFY(desk.completes());
        desk.lab.setStudies({}, "Close");
        desk.add({SweepStudy{{{"rho", 20, 40, 500}}, {MeasureKind::Max, "z"}}, 0, 20});
        const StudyPage& behind = desk.page();
        desk.add(endlessDiagram());
        desk.page().cancel();
        QTRY_VERIFY_WITH_TIMEOUT(behind.completeJob(), StudyDesk::patience);
    }
};

CHAOSLAB_SUITE(StudyStateTest)

} // namespace chaoslab::test

#include "study_state_test.moc"
