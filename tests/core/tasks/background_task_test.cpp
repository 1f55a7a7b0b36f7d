#include "core/studies/job_pool.hpp"
#include "core/tasks/background_task.hpp"
#include "tests/support/suite.hpp"

#include <latch>
#include <list>
#include <thread>

namespace chaoslab::test {

/// Nothing here depends on how long anything takes: a fault shows as a wrong value, or as no end.
class BackgroundTaskTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::minutes patience{2};

    [[noreturn]] static void awaitCancellation(Cancellation cancellation) {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            cancellation.check();
        }
    }

    static unsigned limitOf(TaskKind kind) { return raiseThreadLimit(kind, 0); }

    /// Takes every thread that a kind may have, for as long as it lives.
    struct FullPool {
        std::latch begun;
        std::list<BackgroundTask> tasks;

        explicit FullPool(TaskKind kind) : begun(limitOf(kind)) {
            while (tasks.size() < limitOf(kind)) {
                tasks.emplace_back(kind, [this](const TaskContext& context) {
                    begun.count_down();
                    awaitCancellation(context.cancellation);
                });
            }
            begun.wait();
        }
    };

    /// A study whose tasks are given as a function.
    class ScriptedJob : public PooledJob {
    public:
        ScriptedJob(std::size_t count, std::function<void(std::size_t)> script)
            : count_(count), script_(std::move(script)) {}

        [[nodiscard]] StudyPlot plot() const override { return {}; }
        [[nodiscard]] Values caseAt(Point, std::optional<std::size_t>) const override { return {}; }
        [[nodiscard]] std::vector<StudyColumn> columns() const override { return {}; }
        void forEachRow(const std::function<void(std::span<const double>)>&) const override {}

    protected:
        [[nodiscard]] std::size_t taskCount() const override { return count_; }
        void perform(Task& task) override {
            task.advance(0.5);
            script_(task.number);
        }

    private:
        std::size_t count_;
        std::function<void(std::size_t)> script_;
    };

private slots:
    void progressIsSeenAndCancellingEndsTheWork() {
        std::latch reported(1);
        std::atomic<int> ends = 0;
        const auto work = [&](const TaskContext& context) {
            context.progress(0.25);
            reported.count_down();
            awaitCancellation(context.cancellation);
        };
        BackgroundTask task(TaskKind::Interactive, work, [&] { ++ends; });
        reported.wait();
        QCOMPARE(task.progress(), 0.25);
        QVERIFY(!task.waitFor({}) && ends == 0);
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, task.get());
        QCOMPARE(ends.load(), 1);
    }

    void whateverIsThrownReachesTheOwner() {
        BackgroundTask shortage(TaskKind::Export, [](const TaskContext&) { throw std::bad_alloc(); });
        BackgroundTask oddity(TaskKind::Study, [](const TaskContext&) { throw 7; });
        QVERIFY(shortage.waitFor(patience) && oddity.waitFor(patience));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, shortage.get());
        int thrown = 0;
        try {
            oddity.get();
        } catch (int number) {
            thrown = number;
        }
        QCOMPARE(thrown, 7);
    }

    void destroyingATaskCancelsItAndWaits() {
        std::latch begun(1);
        bool cleanedUp = false;
        {
            const BackgroundTask task(TaskKind::Interactive, [&](const TaskContext& context) {
                const auto cleanUp = qScopeGuard([&] { cleanedUp = true; });
                begun.count_down();
                awaitCancellation(context.cancellation);
            });
            begun.wait();
        }
        QVERIFY(cleanedUp);
    }

    void workBeyondTheLimitWaitsForAThreadAndKeepsItsOrder() {
        FullPool full(TaskKind::Export);
        std::vector<int> order; // needs no lock while one thread does it all
        std::vector<std::thread::id> threads;
        std::list<BackgroundTask> queued;
        for (int number = 0; number < 5; ++number) {
            queued.emplace_back(TaskKind::Export, [&, number](const TaskContext&) {
                order.push_back(number);
                threads.push_back(std::this_thread::get_id());
            });
        }
        QVERIFY(!queued.front().waitFor(std::chrono::milliseconds(50)));
        queued.front().cancel();
        QVERIFY(queued.front().waitFor({}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, queued.front().get());

        full.tasks.pop_back();
        QVERIFY(queued.back().waitFor(patience));
        QCOMPARE(order, (std::vector{1, 2, 3, 4}));
        QCOMPARE(std::ranges::count(threads, threads.front()), 4);
    }

    void noKindHoldsUpAnother() {
        const std::array kinds{TaskKind::Interactive, TaskKind::Export, TaskKind::Study};
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const FullPool one(kinds[(i + 1) % 3]), other(kinds[(i + 2) % 3]);
            QVERIFY(BackgroundTask(kinds[i], [](const TaskContext&) {}).waitFor(patience));
        }
    }

    void aTaskCanWaitForAnotherWhileThePoolIsFull() {
        FullPool full(TaskKind::Export);
        full.tasks.pop_back();
        bool innerRan = false;
        const BackgroundTask outer(TaskKind::Export, [&](const TaskContext&) {
            BackgroundTask(TaskKind::Export, [&](const TaskContext&) { innerRan = true; }).get();
        });
        QVERIFY(outer.waitFor(patience) && innerRan);
    }

    void aStudyGetsAllTheThreadsThatItAsksFor() {
        const unsigned threads = limitOf(TaskKind::Study) + 1;
        std::latch together(threads);
        const auto job =
            launch<ScriptedJob>(threads, threads, [&](std::size_t) { together.arrive_and_wait(); });
        QVERIFY(job->waitFor(patience) && job->isComplete());
    }

    void aStudyDoesEachTaskOnceHoweverItsThreadsChange() {
        std::vector<int> times(3000);
        const auto job = launch<ScriptedJob>(2, times.size(), [&](std::size_t number) {
            ++times[number];
            std::this_thread::yield();
        });
        for (unsigned round = 0; !job->waitFor({}); ++round) {
            job->setThreads(round % 4);
        }
        QCOMPARE(times, std::vector(times.size(), 1));
        QCOMPARE(job->progress(), 1.0);
    }

    void aStudyThatWaitsForAThreadCanBeCancelled() {
        const FullPool full(TaskKind::Study);
        const auto job = launch<ScriptedJob>(1, 1, [](std::size_t) {});
        QVERIFY(!job->waitFor({}));
        job->cancel();
        QVERIFY(job->waitFor({}) && !job->isComplete());
    }

    void whateverAStudyThrowsIsItsFailure() {
        const auto shortage = launch<ScriptedJob>(2, 9, [](std::size_t) { throw std::bad_alloc(); });
        const auto oddity = launch<ScriptedJob>(2, 9, [](std::size_t) { throw 7; });
        QVERIFY(shortage->waitFor(patience) && oddity->waitFor(patience));
        QCOMPARE(shortage->failure(), "there is not enough memory");
        QCOMPARE(oddity->failure(), "the cause is unknown");
    }
};

CHAOSLAB_SUITE(BackgroundTaskTest)

} // namespace chaoslab::test

#include "background_task_test.moc"
