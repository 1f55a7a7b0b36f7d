#include "core/playback/replay.hpp"
#include "core/playback/shadow_run.hpp"
#include "core/playback/worker.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

#include <random>

namespace chaoslab::test {

using namespace std::chrono_literals;

class PlaybackTest : public QObject {
    Q_OBJECT

    static void awaitFrame(Worker& worker, Recording& recording) {
        for (bool done = false; !done;) {
            for (Delivery& delivery : worker.collect(1s)) {
                done = std::holds_alternative<Frame>(delivery);
                recording.absorb(std::move(delivery));
            }
        }
    }

    /// Whether the first channel of every past sample, and of the present, is that of an unbroken run.
    static bool agreesWithAnUnbrokenRun(const Track& track, const Run& run) {
        Probe probe(run);
        const std::string& channel = track.description.channels[0].id;
        bool same = track.pastEnd() == track.history.grid().after(track.frame.time);
        for (SampleIndex i = track.history.begin(); i < track.pastEnd(); ++i) {
            same = same && track.history.value(0, i) == probe.at(track.history.grid().timeOf(i))[channel];
        }
        return same && track.present()[0] == probe.at(track.frame.time)[channel];
    }

    static double partingOf(const QString& source, const QStringList& settings = {}) {
        return ShadowRun(scenarioOf(source, settings).run).partingBy(200).value_or(infinity);
    }

private slots:
    void historyFindsExtentsAndForgetsTheOldest() {
        std::mt19937 random(4);
        std::vector<double> plain;
        History history(1, {0.01}, 3 * 4096 * sizeof(double));
        for (int round = 0; round < 40; ++round) {
            for (auto count = random() % 3000; count > 0; --count) {
                plain.push_back(random() % 50 == 0 ? missing : static_cast<double>(random()));
                history.append(std::span(&plain.back(), 1));
            }
            const std::uint64_t revision = history.revision();
            plain.resize(plain.size() - std::min<std::size_t>(plain.size(), random() % 500));
            history.truncate(std::ssize(plain));
            QCOMPARE(history.intactSince(revision), std::ssize(plain));
            for (int query = 0; query < 20 && history.end() > history.begin(); ++query) {
                const auto anyIndex = [&] {
                    return history.begin() +
                           static_cast<SampleIndex>(random()) % (history.end() - history.begin());
                };
                const auto [from, to] = std::minmax({anyIndex(), anyIndex()});
                Range expected;
                std::for_each(plain.begin() + from, plain.begin() + to,
                              [&](double value) { expected.include(value); });
                QVERIFY(history.extent(0, from, to) == expected);
            }
        }
        QVERIFY(history.begin() > 0 && history.end() - history.begin() <= 3 * 4096);
    }

    void checkpointsThinOutUnderABudget() {
        const Run run = scenarioOf("double-pendulum").run;
        SeekableSimulation simulation(run, 10 * Simulation(run).bytes());
        simulation.seek(200);
        QVERIFY(simulation.checkpointCount() >= 4 && simulation.checkpointCount() <= 10);
        QVERIFY(simulation.seek(77.7).state()["theta2"] == Probe(run).at(77.7)["theta2"]);
    }

    void anyFramesAndRewindsGiveTheSameSamples() {
        std::mt19937 random(5);
        for (const System* system : allSystems()) {
            Recording recording(Scenario::of(*system));
            Worker worker;
            for (int frame = 0; frame < 200; ++frame) {
                const double leap = frame % 17 == 16 ? -1 : std::uniform_real_distribution(0.0, 0.4)(random);
                Request request = recording.requestFor(std::max(recording.time() + leap, 0.0));
                request.earliest = frame % 3 == 0 ? recording.time() : infinity; // as under load
                worker.submit(std::move(request));
                if (frame % 5 != 0) { // the others are superseded
                    awaitFrame(worker, recording);
                }
            }
            QVERIFY(recording.time() > 1);
            QVERIFY2(agreesWithAnUnbrokenRun(recording.main(), recording.scenario().run), system->id.data());
        }
    }

    void anEditInThePastStartsANewFuture() {
        const Scenario first = withEdit(scenarioOf("double-pendulum"), 6, Values{{"g", 3}});
        const Scenario second = withEdit(first, 4, Values{{"l1", 0.5}});
        QCOMPARE(second.run.edits.size(), 1U);
        Recording recording(first);
        Worker worker;
        for (const Scenario& scenario : {first, second, first}) {
            recording.setScenario(scenario);
            worker.submit(recording.requestFor(10));
            awaitFrame(worker, recording);
            QVERIFY(agreesWithAnUnbrokenRun(recording.main(), scenario.run));
        }
    }

    void aPinnedRunKeepsItsOwnFuture() {
        const Scenario pinned = withEdit(scenarioOf("double-pendulum"), 1, Values{{"m2", 2}});
        Replay replay(withEdit(withRunPinned(pinned), 2, Values{{"g", 1.62}}));
        const Recording& recording = replay.goTo(5);
        QVERIFY(agreesWithAnUnbrokenRun(recording.tracks()[1], pinned.run));
        QVERIFY(recording.tracks()[1].present()[0] != recording.main().present()[0]);
        QVERIFY((runNames(recording.scenario(), 5, AngleUnit::Degrees) ==
                 std::vector<std::string>{"g = 1.62 m/s²", "g = 9.81 m/s²"}));
    }

    void aGhostThatDivergesStopsAlone() {
        Scenario scenario = scenarioOf("double-pendulum", {"dt=0.5"});
        scenario.ghosts = {{{{"method", static_cast<int>(Method::Euler)}}}};
        Replay replay(scenario);
        const Recording& recording = replay.goTo(60);
        QCOMPARE(recording.time(), 60.0);
        VERIFY_CONTAINS(QString::fromStdString(recording.tracks()[1].frame.failure), "diverged");
        QVERIFY(agreesWithAnUnbrokenRun(recording.tracks()[1], scenario.runs()[1]));
    }

    void theForgottenPastIsComputedAgain() {
        Replay replay(scenarioOf("water-wheel/butterfly", {"buckets=256", "method=euler", "dt=0.02"}));
        QVERIFY(replay.goTo(1700).main().history.begin() > 0);
        const Recording& recording = replay.goTo(3);
        QCOMPARE(recording.main().history.begin(), 0);
        QVERIFY(agreesWithAnUnbrokenRun(recording.main(), recording.scenario().run));
    }

    void theWorkerQuitsWithAFullQueue() {
        const Recording recording(scenarioOf("double-pendulum", {"method=euler", "dt=0.01", "damping=1"}));
        Worker worker;
        worker.submit(recording.requestFor(1e8));
        QCOMPARE(worker.collect(100s).size(), Worker::queueLimit);
        QCOMPARE(worker.collect(100s).size(), Worker::queueLimit);
        std::this_thread::sleep_for(300ms); // it fills the queue again, and waits for room
    }

    void theWorkerSwitchesSystemsAtFullSpeed() {
        Worker worker;
        for (std::size_t round = 0; round < 60; ++round) {
            const System& system = *allSystems()[round % allSystems().size()];
            Recording recording(Scenario::of(system));
            worker.submit(recording.requestFor(1e8));
            std::this_thread::sleep_for(std::chrono::microseconds(round * 50));
            for (Delivery& delivery : worker.collect()) {
                recording.absorb(std::move(delivery));
            }
            worker.submit(recording.requestFor(0.5));
            awaitFrame(worker, recording);
            QVERIFY(agreesWithAnUnbrokenRun(recording.main(), recording.scenario().run));
        }
    }

    void theTrustMarkFollowsTheMethod() {
        const double euler = partingOf("double-pendulum", {"method=euler"});
        const double coarse = partingOf("double-pendulum", {"method=rk4", "dt=0.01"});
        const double fine = partingOf("double-pendulum", {"method=rk4", "dt=0.001"});
        const double best = partingOf("double-pendulum");
        qInfo("parts at %g, %g, %g and %g s", euler, coarse, fine, best);
        QVERIFY(euler > 0.5 && euler < coarse && coarse < fine && fine < best && best < 100);
    }

    void theTrustMarkIsWhereEulersErrorReachesOnePercent() {
        // On a harmonic swing Euler's amplitude grows by exp(ω² dt t / 2), and 1% of the range is 2% of it.
        const double expected = 2 * std::log(1.02) / ((2 - std::sqrt(2.0)) * 9.81 * 1e-4);
        VERIFY_NEAR(partingOf("double-pendulum/slow-mode", {"method=euler", "dt=1e-4"}), expected, 1.5);
    }

    void regularMotionIsTrustedThroughout() {
        QCOMPARE(partingOf("double-pendulum/spin"), infinity);
        QCOMPARE(partingOf("double-pendulum", {"theta1=0", "theta2=0"}), infinity);
        QCOMPARE(partingOf("water-wheel/steady"), infinity);
    }
};

CHAOSLAB_SUITE(PlaybackTest)

} // namespace chaoslab::test

#include "playback_test.moc"
