#include "tests/support/suite.hpp"
#include "ui/tasks/progress_dialog.hpp"

#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

#include <latch>

namespace chaoslab::test {

using namespace ui;

class TaskRunnerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// Notes all that it reports.
    struct LoggedRunner : TaskRunner {
        explicit LoggedRunner(QStringList& log) {
            connect(this, &TaskRunner::ended, [&log] { log << "ended"; });
            connect(this, &TaskRunner::cancelled, [&log] { log << "cancelled"; });
            connect(this, &TaskRunner::failed, [&log](const QString& cause) { log << cause; });
        }
    };

    [[noreturn]] static void workUntilCancelled(const TaskContext& context) {
        for (context.progress(0.5);; QThread::msleep(1)) {
            context.cancellation.check();
        }
    }

private slots:
    void theResultArrivesOnTheGuiThread() {
        QStringList log;
        LoggedRunner runner(log);
        QThread *worked = nullptr, *took = nullptr;
        runner.compute([](const TaskContext&) { return QThread::currentThread(); },
                       [&](QThread* result) {
                           worked = result;
                           took = QThread::currentThread();
                       });
        QVERIFY(runner.isRunning());
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), patience);
        QVERIFY(worked && worked != thread() && took == thread());
        QCOMPARE(log, QStringList{"ended"});
    }

    void errorsOfAnyKindAreReported() {
        QStringList log;
        LoggedRunner runner(log);
        for (const std::exception_ptr& error :
             {std::make_exception_ptr(std::bad_alloc()), std::make_exception_ptr(7)}) {
            runner.start([&](const TaskContext&) { std::rethrow_exception(error); }, [&] { log << "done"; });
            runner.finish();
        }
        QCOMPARE(log, (QStringList{"ended", "there is not enough memory", "ended", "the cause is unknown"}));
    }

    void theDialogShowsTheProgressAndCancels() {
        QWidget window;
        QStringList log;
        LoggedRunner runner(log);
        runner.start(workUntilCancelled);
        showProgress(runner, "Title", "Working…", &window);
        auto* dialog = window.findChild<QProgressDialog*>();
        QVERIFY(!dialog->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(dialog->isVisible() && dialog->maximum() > 0, patience);
        QCOMPARE(2 * dialog->value(), dialog->maximum());
        dialog->findChild<QPushButton*>()->click();
        QTRY_COMPARE_WITH_TIMEOUT(log, (QStringList{"ended", "cancelled"}), patience);
        QVERIFY(!window.findChild<QProgressDialog*>());
    }

    void workThatReturnsAfterACancelIsNotLost() {
        TaskRunner runner;
        std::latch begun(1), asked(1);
        int result = 0;
        const auto work = [&](const TaskContext&) {
            begun.count_down();
            asked.wait();
            return 42;
        };
        runner.compute(work, [&](int number) { result = number; });
        begun.wait();
        runner.cancel();
        asked.count_down();
        runner.finish();
        QCOMPARE(result, 42);
    }

    void theNewestWorkFollowsTheOldAndAloneIsReported() {
        TaskRunner runner;
        std::latch begun(1), replaced(1);
        QStringList performed, reported;
        runner.start(
            [&](const TaskContext&) {
                begun.count_down();
                replaced.wait();
                performed << "first";
            },
            [&] { reported << "first"; });
        begun.wait();
        for (const char* name : {"second", "third"}) {
            runner.start([&, name](const TaskContext&) { performed << name; },
                         [&, name] { reported << name; });
        }
        QTest::qWait(20); // time for the third to jump the queue, if it could
        replaced.count_down();
        runner.finish();
        QCOMPARE(performed, (QStringList{"first", "third"}));
        QCOMPARE(reported, QStringList{"third"});
    }

    void workThatWaitsItsTurnCanBeCancelled() {
        QStringList log;
        LoggedRunner runner(log);
        runner.start(workUntilCancelled);
        runner.start([&](const TaskContext&) { log << "performed"; });
        runner.cancel();
        runner.finish();
        QCOMPARE(log, (QStringList{"ended", "ended", "cancelled"}));
    }

    void anOwnerThatGoesFirstHearsNothingMore() {
        QWidget window;
        QStringList log;
        auto runner = std::make_unique<LoggedRunner>(log);
        QSignalSpy progress(runner.get(), &TaskRunner::progressed);
        auto captured = std::make_shared<int>();
        const std::weak_ptr<int> watched = captured;
        runner->start(
            [kept = std::move(captured)](const TaskContext& context) { workUntilCancelled(context); });
        showProgress(*runner, "Title", "Working…", &window);
        QTRY_VERIFY_WITH_TIMEOUT(progress.contains(QVariantList{0.5}), patience);
        runner.reset();
        QVERIFY(watched.expired() && !window.findChild<QProgressDialog*>());
        QCoreApplication::processEvents();
        QCOMPARE(log, QStringList());
    }
};

CHAOSLAB_SUITE(TaskRunnerTest)

} // namespace chaoslab::test

#include "task_runner_test.moc"
