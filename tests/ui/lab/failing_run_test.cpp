#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "ui/lab/player.hpp"

#include <QSignalSpy>

namespace chaoslab::test {

using namespace ui;

/// Exceptions that no solver is meant to throw, on the thread that plays the run.
class FailingRunTest : public QObject {
    Q_OBJECT

    static inline std::exception_ptr fault;

    /// Stands still, and throws `fault` beyond t = 2.
    struct Brittle : Trajectory {
        [[nodiscard]] std::unique_ptr<Trajectory> clone() const override {
            return std::make_unique<Brittle>();
        }
        void advanceTo(double time, Cancellation /*cancellation*/) override {
            if (time > 2) {
                std::rethrow_exception(fault);
            }
        }
        void observe(std::span<double> channels) const override { std::ranges::fill(channels, 0); }
        void change(const Conditions& /*conditions*/, const Values& /*state*/) override {}
        [[nodiscard]] std::size_t bytes() const override { return 1; }
    };

private slots:
    void thePlayerPausesSaysWhyAndCanGoOn() {
        Scenario scenario = scenarioOf("lorenz");
        System brittle = *scenario.run.system;
        brittle.start = [](const Values&) -> std::unique_ptr<Trajectory> {
            return std::make_unique<Brittle>();
        };
        scenario.run.system = &brittle;
        for (const auto& [thrown, words] :
             {std::pair{std::make_exception_ptr(std::out_of_range("no such key")), "no such key"},
              std::pair{std::make_exception_ptr(InputError(Text::tr("a bad edit"))), "a bad edit"},
              std::pair{std::make_exception_ptr(std::bad_alloc()), "not enough memory"}}) {
            fault = thrown;
            Player player(scenario);
            QSignalSpy failures(&player, &Player::failed);
            player.seek(1);
            player.settle();
            player.setPlaying(true);
            player.seek(3);
            player.settle();
            QCOMPARE(failures.size(), 1);
            VERIFY_CONTAINS(failures[0][0].toString(), words);
            QVERIFY(!player.isPlaying());
            QCOMPARE(player.time(), 1.0);

            player.seek(1.5);
            player.settle();
            QCOMPARE(player.recording().time(), 1.5);
        }
    }
};

CHAOSLAB_SUITE(FailingRunTest)

} // namespace chaoslab::test

#include "failing_run_test.moc"
