#include "core/io/trajectory_table.hpp"
#include "core/systems/registry.hpp"
#include "tests/app/program.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/forms/slider_mapping.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/window/document_files.hpp"

#include <QLineEdit>

#include <random>

namespace chaoslab::test {

/// Does what a class might: drags, edits, changes of method, seeks, restarts, undo and redo.
class Pupil {
public:
    Pupil(OpenWindow& open, unsigned seed) : open_(open), lab_(open.lab), random_(seed) {}

    void doSomething() {
        switch (below(12)) {
        case 0:
        case 1:
            drag(true);
            break;
        case 2:
            drag(false);
            break;
        case 3:
        case 4:
        case 5:
            changeAParameter();
            break;
        case 6:
            changeTheMethod();
            break;
        case 7:
            open_.goTo(lab_.player().position().reached * between(0.6, 1));
            break;
        case 8:
            lab_.document().undoStack().undo();
            break;
        case 9:
            lab_.document().undoStack().redo();
            break;
        case 10:
            below(6) == 0 ? lab_.restart() : lab_.player().step(-1);
            break;
        default:
            wait(2);
        }
        if (below(3) > 0) { // otherwise the next action comes before this one's frame
            wait(0.5);
        }
    }

    bool keepsTheMethod = false;

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    void wait(double most) { open_.goTo(lab_.player().time() + between(0, most)); }

    void drag(bool running) {
        open_.settle();
        const std::size_t handle = below(std::max<std::size_t>(lab_.description().handles.size(), 1));
        QPoint at = open_.scene().placeOfHandle(handle).value_or(open_.scene().rect().center()).toPoint();
        lab_.player().setPlaying(running);
        open_.press(at);
        for (int move = 0; move < 5; ++move) {
            at += QPoint(static_cast<int>(between(-50, 50)), static_cast<int>(between(-50, 50)));
            open_.moveTo(at, below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            wait(running ? 0.1 : 0);
        }
        open_.release(at);
        lab_.player().setPlaying(false);
    }

    void changeAParameter() {
        std::vector<const Key*> keys = lab_.description().keys();
        std::erase_if(keys, [](const Key* key) {
            return key->role != KeyRole::Parameter || key->id == "method" || key->id == "dt" ||
                   key->id == "tolerance";
        });
        const Key key = *keys[below(keys.size())];
        double value = key.kind == KeyKind::Choice ? key.choices[below(key.choices.size())].value
                                                   : static_cast<double>(below(2));
        if (key.kind == KeyKind::Real) {
            const SliderMapping slider(key, AngleUnit::Degrees);
            value = slider.valueAt(static_cast<int>(slider.steps() * between(0.2, 0.7)));
        }
        messageOf<InputError>([&] { lab_.setValue(key, value); }); // some values do not go together
    }

    void changeTheMethod() {
        if (const Key* key = lab_.description().findKey("method"); key && !keepsTheMethod) {
            lab_.setValue(Key(*key), key->choices[below(key->choices.size())].value);
        }
    }

    OpenWindow& open_;
    Lab& lab_;
    std::mt19937 random_;
};

class HandsTest : public QObject {
    Q_OBJECT

    static void addLessons(bool onlyWithLedger) {
        QTest::addColumn<QString>("system");
        QTest::addColumn<unsigned>("seed");
        const auto seeds = static_cast<unsigned>(std::max(qEnvironmentVariableIntValue("CHAOSLAB_SEEDS"), 3));
        for (const System* system : allSystems()) {
            for (unsigned seed = 1; seed <= seeds && (!onlyWithLedger || system->describe().ledger); ++seed) {
                QTest::addRow("%s %u", system->id.data(), seed) << QString::fromUtf8(system->id) << seed;
            }
        }
    }

    /// The frame on display as the row of a table.
    static QByteArray rowOnDisplay(const Recording& recording) {
        QByteArray row;
        CsvWriter csv([&](std::string_view text) { row.append(text.data(), std::ssize(text)); },
                      Dialect::Standard);
        csv.number(recording.time());
        for (std::size_t i = 0; i < recording.main().description.channels.size(); ++i) {
            if (!recording.main().description.channels[i].diagnostic) {
                csv.number(recording.main().present()[i]);
            }
        }
        csv.endRow();
        csv.flush();
        return row;
    }

private slots:
    void draggingAtTheStartSetsTheStart() {
        OpenWindow open("double-pendulum");
        const QPoint bob = open.placeOf(1);
        const QPoint right = open.placeOf(0) + QPoint(150, 0);
        open.press(bob);
        open.moveTo(right + QPoint(0, -39)); // 90° + atan(39/150), to half a pixel, and so no whole degree
        QVERIFY(std::abs(toDegrees(open.lab.scenario().run.values["theta2"]) - 104.57) < 0.25);
        open.moveTo(right, Qt::ShiftModifier);
        open.release(right);
        open.settle();
        QCOMPARE(open.lab.scenario().run.values["theta2"], pi / 2);
        QCOMPARE(open.control<QLineEdit>("theta2")->text(), "90°");
        QVERIFY(open.edits().empty());
        QCOMPARE(open.undoSteps(), 1);
    }

    void draggingLaterIsAnEditThatRecordsTheState() {
        OpenWindow open("water-wheel");
        open.goTo(7);
        const double before = open.channel("theta");
        const QPoint bucket = open.placeOf(2);
        open.press(bucket);
        open.moveTo(bucket + QPoint(20, 20));
        open.moveTo(bucket + QPoint(30, 60));
        open.release(bucket);
        open.settle();
        QVERIFY(open.edits().size() == 1 && open.edits()[0].time == 7);
        QVERIFY(open.edits()[0].arrival["theta"] == before);
        QVERIFY(open.channel("theta") != before && open.channel("omega") == 0);
    }

    void pullingWhileRunningEndsWhereverTheButtonIsReleased() {
        OpenWindow open("double-pendulum");
        open.lab.player().setPlaying(true);
        open.press(open.placeOf(1));
        QCOMPARE(open.scene().cursor().shape(), Qt::ClosedHandCursor);
        open.moveTo({-300, 200});
        QTRY_VERIFY(open.channel("x2") < -1.5);
        QVERIFY(open.lab.recording().main().frame.conditions.pull);
        open.release({-300, 200});
        open.settle();
        QVERIFY(!open.lab.recording().main().frame.conditions.pull);
        QVERIFY(open.channel("work") != 0);
        QCOMPARE(open.undoSteps(), 1);
    }

    void theCursorShowsWhatCanBeGrabbed() {
        OpenWindow open("double-pendulum");
        QTest::mouseMove(&open.scene(), open.placeOf(0));
        QCOMPARE(open.scene().cursor().shape(), Qt::OpenHandCursor);
        QTest::mouseMove(&open.scene(), {30, 300});
        QCOMPARE(open.scene().cursor().shape(), Qt::ArrowCursor);
    }

    void anAnchorIsMovedRatherThanPulled() {
        OpenWindow open("ball/spring");
        const auto& handles = open.lab.description().handles;
        const QPoint anchor =
            open.placeOf(std::ranges::find(handles, false, &Handle::pulled) - handles.begin());
        const double before = open.lab.scenario().run.values["spring_x"];
        open.goTo(0.3);
        open.lab.player().setPlaying(true);
        open.press(anchor);
        open.moveTo(anchor + QPoint(60, 0));
        open.release(anchor + QPoint(60, 0));
        QVERIFY(open.lab.scenario().run.conditionsAt(infinity).values["spring_x"] > before + 0.3);
    }

    void anEditInTheMiddleOfAnOldPullLetsGo() {
        OpenWindow open("double-pendulum");
        open.goTo(1);
        open.lab.beginGesture();
        open.lab.pull({1, {1, 1}});
        open.goTo(3);
        open.lab.endGesture();
        open.goTo(2);
        open.type("g", "5");
        open.goTo(9);
        QVERIFY(!open.lab.recording().main().frame.conditions.pull);
    }

    void noKeyInMidDragLeavesTheHandHolding() {
        for (const QKeyCombination key : {QKeyCombination(Qt::Key_Home), {Qt::Key_G}, Qt::CTRL | Qt::Key_Z}) {
            OpenWindow open("double-pendulum");
            open.goTo(1);
            open.lab.player().setPlaying(true);
            open.press(open.placeOf(1));
            open.goTo(2);
            open.moveTo({300, 300});
            QTest::keyClick(&open.window, key.key(), key.keyboardModifiers());
            open.release({300, 300});
            open.lab.document().undoStack().redo();
            QVERIFY(!open.edits().empty());
            for (const Run& run : open.lab.scenario().runs()) {
                QVERIFY(!run.conditionsAt(infinity).pull);
            }
        }
    }

    void anEditAfterSteppingIsStampedWithARoundTime() {
        OpenWindow open("double-pendulum");
        open.lab.player().step(35);
        open.type("g", "5");
        QVERIFY(open.edits().at(0).time == 0.7);
    }

    void scrubbingBackGivesTheSameFutureUntilAnEdit() {
        OpenWindow open("double-pendulum");
        auto* timeline = open.window.findChild<Timeline*>();
        const auto clickAt = [&](double time) {
            QTest::mouseClick(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(time)), 15));
            open.settle();
        };
        clickAt(10);
        open.type("m2", "2");
        VERIFY_CONTAINS(timeline->tooltipAt(timeline->xOf(10)), "Lower mass becomes 2 kg");
        open.goTo(18);
        const double future = open.channel("theta2");
        clickAt(5);
        VERIFY_NEAR(open.lab.player().time(), 5, 0.05);
        open.goTo(18);
        QVERIFY(open.channel("theta2") == future);

        clickAt(5);
        open.type("g", "3");
        QCOMPARE(open.edits().size(), 1U);
        open.lab.document().undoStack().undo();
        QCOMPARE(open.lab.player().position().reached, 18.0);
        open.goTo(18);
        QVERIFY(open.channel("theta2") == future);
    }

    void theTrustMarkMovesWithTheMethod() {
        OpenWindow open("double-pendulum");
        open.goTo(50);
        QTRY_VERIFY(open.lab.recording().trustedUntil() > 20);
        VERIFY_CONTAINS(open.window.findChild<Timeline*>()->tooltipAt(100), "typical");
        open.goTo(0);
        open.lab.edit({{"method", static_cast<int>(Method::Euler)}}, {});
        QTRY_VERIFY(open.lab.recording().trustedUntil().value_or(infinity) < 5);
    }

    void aSavedLessonReplaysToTheWindowsOwnBytes_data() { addLessons(false); }

    void aSavedLessonReplaysToTheWindowsOwnBytes() {
        QFETCH(QString, system);
        QFETCH(unsigned, seed);
        OpenWindow open(system, {1024, 600});
        Pupil pupil(open, seed);
        for (int action = 0; action < 40; ++action) {
            pupil.doSomething();
        }
        open.goTo(open.lab.player().position().reached + 3);
        const Recording& recording = open.lab.recording();

        Program program;
        QVERIFY(open.window.files().saveTo(program.path("lesson.chaoslab")));
        const QString end = QString::fromStdString(exactNumber(recording.time()));
        const Outcome replay = program.run("run lesson.chaoslab --every 0.25 --duration " + end);
        QCOMPARE(replay.err, "");
        QCOMPARE(replay.out.right(rowOnDisplay(recording).size()), rowOnDisplay(recording));

        // The samples behind trails and charts were cut and mended many times; they too are the replay's.
        Probe probe(open.lab.scenario().run);
        const History& history = recording.main().history;
        for (SampleIndex i = 0; i < recording.main().pastEnd(); ++i) {
            QVERIFY(history.value(1, i) ==
                    probe.at(history.grid().timeOf(i))[open.lab.description().channels[1].id]);
        }

        const Scenario last = open.lab.scenario();
        QUndoStack& steps = open.lab.document().undoStack();
        const int present = steps.index();
        steps.setIndex(0);
        QVERIFY(open.lab.scenario() == scenarioOf(system));
        steps.setIndex(present);
        QVERIFY(open.lab.scenario() == last);
    }

    void theLedgerBalancesThroughALesson_data() { addLessons(true); }

    void theLedgerBalancesThroughALesson() {
        QFETCH(QString, system);
        QFETCH(unsigned, seed);
        OpenWindow open(system, {1024, 600});
        Pupil pupil(open, 100 + seed);
        pupil.keepsTheMethod = true;
        for (int action = 0; action < 30 || open.edits().size() < 5; ++action) {
            pupil.doSomething();
        }
        Probe probe(open.lab.scenario().run);
        const double start = probe["energy"];
        double scale = 0;
        double drift = 0;
        for (int i = 0; i * 0.01 < open.edits().back().time + 2; ++i) {
            probe.at(i * 0.01);
            scale = largerError(scale, std::abs(probe["energy"]));
            drift = largerError(drift, std::abs(probe["energy"] + probe["heat"] - probe["work"] - start));
        }
        qInfo("drift %.2g of the energy scale", drift / scale);
        QVERIFY(probe["work"] != 0);
        QVERIFY(drift < 1e-8 * scale);
    }
};

CHAOSLAB_SUITE(HandsTest)

} // namespace chaoslab::test

#include "hands_test.moc"
