#include "core/systems/registry.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/forms/notes_panel.hpp"
#include "ui/widgets/markdown_view.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextList>

namespace chaoslab::test {

/// Valid values that are slow or absurd. A window that froze would never end these tests.
class ExtremesTest : public QObject {
    Q_OBJECT

    /// Of a row of keys such as one for each bucket, only the first. Many copies are in the limits suite.
    static std::vector<Key> keysToTry(const Description& description) {
        std::vector<Key> keys;
        for (const Key* key : description.keys()) {
            const bool inARow =
                !keys.empty() && keys.back().id.ends_with('1') && keys.back().help.str() == key->help.str();
            if (key->kind == KeyKind::Real && !inARow) {
                keys.push_back(*key);
            }
        }
        return keys;
    }

private slots:
    void everyKeyMayBeAtEitherEnd_data() {
        QTest::addColumn<QString>("system");
        for (const System* system : allSystems()) {
            QTest::newRow(std::string(system->id).c_str()) << QString::fromUtf8(system->id);
        }
    }

    void everyKeyMayBeAtEitherEnd() {
        QFETCH(QString, system);
        OpenWindow open(system, {1024, 768});
        Player& player = open.lab.player();
        const Scenario usual = open.lab.scenario();
        int accepted = 0;
        for (const Key& key : keysToTry(open.lab.description())) {
            const double least =
                key.limits.lowExcluded ? std::nextafter(key.limits.low, infinity) : key.limits.low;
            for (const double value : {least, key.limits.high}) {
                if (!messageOf<InputError>([&] { open.lab.setValue(key, value); }).isEmpty()) {
                    continue; // it does not go with the other values
                }
                ++accepted;
                player.seek(0.1);
                static_cast<void>(QTest::qWaitFor([&] { return player.isCurrent(); }, 40));
                open.window.repaint();

                open.lab.setScenario(usual, "Back", 0);
                player.settle();
                QVERIFY2(open.lab.recording().main().frame.conditions.values == usual.run.values,
                         key.id.c_str());
            }
        }
        QVERIFY(accepted > 10);
    }

    void aRunThatGetsNowhereSaysSoAndCanBeMended() {
        OpenWindow open("double-pendulum");
        open.lab.setScenario(scenarioOf("double-pendulum", {"method=rk4", "dt=1e-9"}), "Slow", 0);
        open.settle();
        Player& player = open.lab.player();
        const auto* clock = open.window.findChild<QLabel*>("time");
        player.setSpeed(100);
        player.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(player.slowedTo() && clock->text().contains('\n'), 60'000);
        open.trigger("play");
        QVERIFY(!player.isPlaying());

        player.seek(10);
        QTRY_VERIFY_WITH_TIMEOUT(clock->text().startsWith("Computing"), 60'000);
        open.trigger("restart");
        open.lab.setValue(open.lab.description().key("dt"), 0.001);
        open.goTo(10);
        QCOMPARE(open.lab.recording().time(), 10);
    }

    void endlessTextIsCutWhereItIsShownAndKeptInTheDocument() {
        Scenario scenario = scenarioOf("lorenz");
        scenario.notes =
            QByteArray("- ").repeated(500).toStdString() + "deep\n\n" + std::string(1 << 20, 'x');
        scenario.view.charts.front().title = std::string(1 << 20, 'x');
        OpenWindow open("lorenz");
        open.lab.setScenario(scenario, "Endless");
        open.settle();
        QCOMPARE(chartTitle(scenario.view.charts.front(), open.lab.description()).size(), 1000);

        auto* notes = open.window.findChild<NotesPanel*>();
        const QTextDocument& shown = *notes->findChild<MarkdownView*>()->document();
        QVERIFY(shown.toPlainText().endsWith("too long to show.)"));
        for (QTextBlock block = shown.begin(); block.isValid(); block = block.next()) {
            QVERIFY(block.length() <= 5001);
            QVERIFY(!block.textList() || block.textList()->format().indent() <= 12);
        }

        notes->startEditing();
        QVERIFY(notes->findChild<QPlainTextEdit*>()->isReadOnly());
        QTest::keyClicks(notes->findChild<QLineEdit*>(), "Title");
        QCOMPARE(open.lab.scenario().title, "Title");
        QVERIFY(open.lab.scenario().notes == scenario.notes);
    }
};

CHAOSLAB_SUITE(ExtremesTest)

} // namespace chaoslab::test

#include "extremes_test.moc"
