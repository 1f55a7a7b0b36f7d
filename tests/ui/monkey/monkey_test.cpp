#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/translation.hpp"
#include "core/run/lesson.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/monkey/auditor.hpp"
#include "tests/ui/monkey/monkey.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/launch.hpp"
#include "ui/window/main_window.hpp"

#include <QAccessible>
#include <QApplication>
#include <QRegularExpression>

namespace chaoslab::test {

using namespace ui;

/// Lets the monkey loose on the program as `main` starts it, and starts it again whenever it has quit.
class Rampage {
public:
    Rampage(unsigned seed, int actions)
        : journal(seed), monkey_(seed, hands_, sandbox_, journal), random_(seed), actions_(actions) {}

    void run() {
        while (!isOver()) {
            QObject life;
            proceedWithin(life);
            runWindow(anyOrigin(), random_() % 8 == 0 ? StartMode::Presenting : StartMode::AsLeft);
            hands_.withdraw();
        }
    }

    Journal journal;
    int documentsChecked = 0;

private:
    [[nodiscard]] bool isOver() const {
        return (journal.actions() >= actions_ && hands_.idle()) || !journal.fault().isEmpty();
    }

    Origin anyOrigin() {
        const auto systems = allSystems();
        const std::vector<Preset> presets =
            random_() % 4 == 0 ? builtInLessons() : presetsOf(*systems[random_() % systems.size()]);
        const Preset& preset = presets[random_() % presets.size()];
        return {{}, preset.id, preset.scenario};
    }

    /// The next turn is booked first, since this one may stay in the event loop of a dialog.
    void proceedWithin(QObject& life) {
        QTimer::singleShot(0, Qt::PreciseTimer, &life, [this, &life] {
            journal.beat();
            if (isOver()) {
                QApplication::exit();
                return;
            }
            proceedWithin(life);
            if (hands_.idle()) {
                think();
            }
            // Input often comes in bursts, with no painting in between.
            while (!hands_.idle()) {
                hands_.move();
                if (random_() % 4 == 0) {
                    break;
                }
            }
        });
    }

    void think() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget); window && window->isVisible()) {
                if (journal.actions() % 12 == 0) {
                    checkDocument(*window);
                    checkTexts(*window);
                }
                auditor_.look(*window, runningLab());
                monkey_.act(*window);
                return;
            }
        }
        if (++turnsWithoutWindow_ % 1000 == 0) {
            journal.blame("the window has closed, but the program goes on");
        }
    }

    static QString partThatDiffers(const Scenario& a, const Scenario& b) {
        for (const auto& [part, same] : {std::pair{"values", a.run.values == b.run.values},
                                         {"edits", a.run.edits == b.run.edits},
                                         {"ghosts", a.ghosts == b.ghosts},
                                         {"charts", a.view.charts == b.view.charts},
                                         {"view settings", a.view == b.view},
                                         {"studies", a.studies == b.studies},
                                         {"steps", a.lesson == b.lesson},
                                         {"measurements", a.measurement == b.measurement},
                                         {"handout keys", a.handout == b.handout}}) {
            if (!same) {
                return part;
            }
        }
        return "texts";
    }

    void checkDocument(MainWindow& window) {
        const Scenario scenario = atStep(runningLab().scenarioToSave(), {}); // a file opens on its title page
        if (window.docks().charts().panels().size() != runningLab().scenario().view.charts.size()) {
            journal.blame("the panels are not the document's charts");
        }
        if (std::exchange(checked_, scenario) == scenario) {
            return;
        }
        ++documentsChecked;
        try {
            if (const Scenario reopened = parseScenario(scenarioToJson(scenario)); reopened != scenario) {
                journal.blame("the document reopens with other " + partThatDiffers(scenario, reopened));
            }
        } catch (const Error& error) {
            journal.blame(QString("the document cannot be saved: ") + error.what());
        }
    }

    /// What a screen reader is told includes labels and fields, and much of what the views paint.
    void checkTexts(const MainWindow& window) {
        static const QRegularExpression noNumber(R"(\b(nan|inf)\b(?!\.))", // "inf." is French
                                                 QRegularExpression::UseUnicodePropertiesOption);
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool showsResults = widget->isVisible() && !widget->inherits("chaoslab::ui::ManualView");
            const QAccessibleInterface* reader =
                showsResults ? QAccessible::queryAccessibleInterface(widget) : nullptr;
            for (const auto part : {QAccessible::Name, QAccessible::Value, QAccessible::Description}) {
                if (const QString text = reader ? reader->text(part) : ""; text.contains(noNumber)) {
                    journal.blame(QString("a %1 shows: %2").arg(widget->metaObject()->className(), text));
                }
            }
        }
    }

    Sandbox sandbox_;
    Auditor auditor_{sandbox_, journal};
    Hands hands_;
    Monkey monkey_;
    std::mt19937 random_;
    int actions_;
    int turnsWithoutWindow_ = 0;
    std::optional<Scenario> checked_;
};

class MonkeyTest : public QObject {
    Q_OBJECT

public:
    MonkeyTest() { qputenv("QTEST_FUNCTION_TIMEOUT", "2000000000"); } // the journal watches for hangs

private:
    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

private slots:
    void cleanup() {
        useLanguage("en");
        applyTheme(Theme::light());
    }

    void nothingBreaks_data() {
        QTest::addColumn<int>("seed");
        const int first = setting("CHAOSLAB_MONKEY_SEED", 1);
        for (int seed = first; seed < first + setting("CHAOSLAB_SEEDS", 3); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void nothingBreaks() {
        QFETCH(int, seed);
        Rampage rampage(static_cast<unsigned>(seed), setting("CHAOSLAB_MONKEY_ACTIONS", 250));
        rampage.run();
        if (!rampage.journal.fault().isEmpty()) {
            std::fprintf(stderr, "%s\n", qUtf8Printable(rampage.journal.report())); // too long for Qt Test
            QFAIL(qUtf8Printable(rampage.journal.fault()));
        }
        qInfo("%s; %d documents reopened", qUtf8Printable(rampage.journal.tally()), rampage.documentsChecked);
        QVERIFY2(rampage.documentsChecked > 1, "the monkey's input has had no effect");
    }
};

CHAOSLAB_SUITE(MonkeyTest)

} // namespace chaoslab::test

#include "monkey_test.moc"
