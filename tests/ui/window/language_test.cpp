#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/io/translation.hpp"
#include "core/run/lesson.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/export/exporter.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/language.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/window_host.hpp"

#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTemporaryDir>

namespace chaoslab::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static Origin preset(const char* id) { return {{}, id, loadSource(id)}; }

    static void choose(WindowHost& host, const QString& code) {
        host.window().findChild<QAction*>("language-" + code)->trigger();
        QCoreApplication::sendPostedEvents(&host);
    }

    static QString firstMenu(const WindowHost& host) {
        return host.window().menuBar()->actions().front()->text();
    }

    /// The entries of a menu and its submenus that share their underlined letter with an earlier one.
    static QStringList clashesIn(const QWidget& menu) {
        QStringList clashes;
        QList<QKeySequence> taken;
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key)) {
                clashes.append(action->text());
            }
            taken.append(key);
            if (QMenu* submenu = QMenu::menuInAction(action)) {
                emit submenu->aboutToShow();
                clashes.append(clashesIn(*submenu));
            }
        }
        return clashes;
    }

private slots:
    void cleanup() {
        useLanguage("en");
        saveChosenLanguage({});
    }

    void theMenuChangesTheLanguageAndKeepsTheWork() {
        Lab lab(preset("double-pendulum/classic"));
        WindowHost host(lab);
        lab.player().seek(1);
        lab.player().settle();
        lab.setValue(lab.description().key("g"), 3);
        lab.setNotes(lab.scenario().title, "My own words");
        lab.player().seek(2);
        lab.player().settle();
        const Scenario english = lab.scenario();
        const double angle = lab.recording().main().present()[0];

        choose(host, "fr");
        lab.player().settle();
        QCOMPARE(firstMenu(host), "&Fichier");
        QCOMPARE(chosenLanguage(), "fr");
        QCOMPARE(lab.scenario().title, "Classique");
        QCOMPARE(lab.scenario().notes, "My own words");
        QCOMPARE(lab.scenario().view.charts.front().title, "Angle au cours du temps");
        QCOMPARE(lab.description().chart("phase").title, "Espace des phases");
        QVERIFY(lab.scenario().run == english.run);
        QCOMPARE(lab.recording().time(), 2);
        QCOMPARE(lab.recording().main().present()[0], angle);
        QVERIFY(lab.document().isModified());

        choose(host, "en");
        QCOMPARE(firstMenu(host), "&File");
        QVERIFY(lab.scenario() == english);
        lab.document().undoStack().setIndex(0);
        QVERIFY(lab.scenario() == loadSource("double-pendulum/classic"));
    }

    void frenchShowsADecimalCommaAndFilesKeepThePoint() {
        Lab lab(preset("double-pendulum/classic"));
        WindowHost host(lab);
        const auto gravity = [&] {
            return host.window().findChild<QWidget*>("g")->findChild<QLineEdit*>()->text();
        };
        choose(host, "fr");
        QCOMPARE(gravity(), "9,8 m/s²");
        const Key& key = lab.description().key("g");
        Warnings warnings;
        QCOMPARE(key.parse("1,625", &warnings), 1.625);
        QVERIFY(warnings.empty());
        QCOMPARE(key.exactText(1.625), "1.625");
        QCOMPARE(RowTimes(0, 1, 1.0 / 30)[15], 0.5);
        choose(host, "en");
        QCOMPARE(gravity(), "9.8 m/s²");
    }

    void aChangeOutsideTheWindowIsRemembered() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shared.chaoslab");
        Lab lab(preset("double-pendulum/classic"));
        WindowHost host(lab);
        QVERIFY(host.window().files().saveTo(path));
        saveScenario(path, loadSource("lorenz"));
        choose(host, "fr");
        QVERIFY(!answering(QMessageBox::NoRole, [&] { host.window().files().save(); }).isEmpty());
        QCOMPARE(loadScenario(path).run.system->id, "lorenz");
    }

    void aLessonStaysAtItsStep() {
        Lab lab(preset("lessons/butterfly-effect"));
        WindowHost host(lab);
        lab.setScenario(atStep(lab.scenario(), 5), {});
        choose(host, "fr");
        QCOMPARE(currentStep(lab.scenario())->title, "Une prévision");
        QVERIFY(!lab.document().isModified());
    }

    void anExportIsNotCutShort() {
        Lab lab(preset("lorenz/butterfly"));
        WindowHost host(lab);
        const QPointer<MainWindow> window = &host.window();
        const QTemporaryDir folder;
        auto* exporter = window->findChild<Exporter*>();
        exporter->exportData();
        emit window->findChild<ExportDialog*>()->fileChosen(folder.filePath("run.csv"));
        choose(host, "fr"); // the export cannot report its end before its own events are handled
        QVERIFY(window && exporter->isWriting());

        QCOMPARE(chosenLanguage(), "fr");
    }

    void noMenuUnderlinesALetterTwice() {
        for (const Language& language : languages()) {
            useLanguage(language.code);
            Lab lab(preset("double-pendulum/mystery-planet"));
            const MainWindow window(lab);
            QCOMPARE(clashesIn(*window.menuBar()).join(", "), "");
        }
    }
};

CHAOSLAB_SUITE(LanguageTest)

} // namespace chaoslab::test

#include "language_test.moc"
