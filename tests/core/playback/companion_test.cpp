#include "core/io/scenario_file.hpp"
#include "core/playback/replay.hpp"
#include "core/playback/worker.hpp"
#include "core/text/errors.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// A second run on the clock of the first.
class CompanionTest : public QObject {
    Q_OBJECT

    static void play(Worker& worker, Recording& recording, double time) {
        worker.submit(recording.requestFor(time));
        for (bool done = false; !done;) {
            for (Delivery& delivery : worker.collect(std::chrono::seconds(1))) {
                done = std::holds_alternative<Frame>(delivery);
                recording.absorb(std::move(delivery));
            }
        }
    }

    static double besideNow(const Recording& recording, std::string_view id) {
        const Track& track = recording.beside()->main();
        return track.present()[std::size_t(std::ranges::find(track.description.channels, id, &Channel::id) -
                                           track.description.channels.begin())];
    }

    static Scenario decays() {
        return parseScenario(R"({"format": 2, "system": "custom", "equations": "x' = -k*x; k = 1; x(0) = 1",
            "beside": {"system": "custom", "equations": "y' = -k*y; k = 5; y(0) = 2", "rate": 3, "follows": ["k"]}})");
    }

private slots:
    void theSmallAngleModelFollowsTheStartAndTheClock() {
        Recording recording(scenarioOf("pendulum/small-angle", {"theta=1.5", "l=2"}));
        Worker worker;
        for (const double time : {3.0, 7.25, 1.5}) {
            play(worker, recording, time);
            QCOMPARE(recording.beside()->time(), time);
            VERIFY_NEAR(besideNow(recording, "theta"), 1.5 * std::cos(std::sqrt(9.81 / 2) * time), 1e-9);
        }
    }

    void itsClockHasARateAndEditsArriveAtTheSameMoment() {
        Recording recording(withEdit(decays(), 1, Values{{"k", 0.5}}));
        Worker worker;
        play(worker, recording, 2);
        QCOMPARE(recording.beside()->time(), 6);
        VERIFY_NEAR(besideNow(recording, "y"), 2 * std::exp(-1 * 3 - 0.5 * 3), 1e-10);

        Scenario alone = recording.scenario();
        alone.beside = {};
        recording.setScenario(alone);
        play(worker, recording, 3);
        QVERIFY(!recording.beside());
    }

    void itIsSavedAndNamedByWhatSetsItApart() {
        QVERIFY(parseScenario(scenarioToJson(decays())) == decays());
        Scenario pair = scenarioOf("double-pendulum");
        pair.beside = share(Companion{.run = scenarioOf("double-pendulum", {"g=1.62"}).run});
        VERIFY_CONTAINS(scenarioToJson(pair), "\"format\": 2");
        const auto [first, second] = sceneNames(pair, 0, AngleUnit::Degrees);
        VERIFY_CONTAINS(QString::fromStdString(first), "9.81");
        VERIFY_CONTAINS(QString::fromStdString(second), "1.62");
    }

    void whatIsWrongWithItIsNamed() {
        for (const auto& [fields, cause] : {std::pair{R"("system": "lorenz", "rate": 0)", "rate"},
                                            {R"("system": "lorenz", "follows": ["g"])", "follows"},
                                            {R"("system": "lorenz", "values": {"roh": 3})", "rho"}}) {
            const QByteArray json = QByteArray(R"({"system": "ball", "beside": {)") + fields + "}}";
            VERIFY_CONTAINS(messageOf<InputError>([&] { parseScenario(json); }), cause);
        }
    }

    /// Version 1.0 kept any field that it did not know.
    void anOldFilesOwnFieldsOfTheseNamesAreKept() {
        for (const char* start : {R"({"format": 1, )", "{"}) {
            Scenario old = parseScenario(QByteArray(start) + R"("system": "ball",
                "teacher": {"name": "Noether"}, "beside": {"room": "Attic"}, "teachers": "Germain"})");
            QVERIFY(!old.beside);
            old.beside = share(Companion{.run = old.run, .view = old.view});
            const Scenario again = parseScenario(scenarioToJson(old));
            QVERIFY(again.beside == old.beside);
            for (const char* word : {"Noether", "Attic", "Germain"}) {
                VERIFY_CONTAINS(QString::fromStdString(again.foreignFields), word);
            }
        }
    }
};

CHAOSLAB_SUITE(CompanionTest)

} // namespace chaoslab::test

#include "companion_test.moc"
