#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/import/import_dialog.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/recovery.hpp"
#include "ui/window/saved_layout.hpp"
#include "ui/window/window_host.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QLineEdit>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <future>

namespace chaoslab::test {

/// The window among damaged files, misnamed files and other windows.
class MishapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static QString recoveryFile(const QString& name) { return userFolder().filePath("recovery/" + name); }

    /// The question that was asked, if any.
    static QString recover(Recovery& recovery) {
        return answering(QMessageBox::AcceptRole,
                         [&] { recovery.offerLostWork(nullptr, [] { return true; }); });
    }

private slots:
    void init() {
        QFile::remove(userSettings().fileName());
        QDir(recoveryFile("")).removeRecursively();
        QVERIFY(userFolder().mkpath("recovery"));
    }

    void cleanupTestCase() { init(); }

    void openTakesATableToThePreviewAndAScenarioWhateverItsName() {
        writeFile(folder_.filePath("swing.CSV"), "t,theta1\n0,1\n1,2\n");
        saveScenario(folder_.filePath("mailed.chaoslab.txt"), scenarioOf("water-wheel/steady"));
        OpenWindow open("double-pendulum");
        open.window.files().open(folder_.filePath("mailed.chaoslab.txt"));
        QCOMPARE(open.lab.scenario().title, "Steady");
        open.window.files().open(folder_.filePath("swing.CSV"));
        QTRY_VERIFY_WITH_TIMEOUT(open.window.findChild<ImportDialog*>(), 60'000);
        QCOMPARE(open.lab.scenario().title, "Steady");
    }

    void aFileFromTheFinderOpensOnceNoDialogIsWaiting() {
        const QString path = folder_.filePath("wheel.chaoslab");
        saveScenario(path, scenarioOf("water-wheel/steady"));
        Lab lab(Origin{.scenario = scenarioOf("double-pendulum/classic")});
        const WindowHost host(lab);
        QDialog dialog(&host.window());
        dialog.open();
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(qApp, &event);
        QTest::qWait(250);
        QCOMPARE(lab.scenario().title, "Classic");
        dialog.reject();
        QTRY_COMPARE(lab.scenario().title, "Steady");
    }

    void aStartInTheRootOffersTheDocumentsFolder() {
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(QDir::rootPath()));
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        QCOMPARE(lastDocumentFolder().path(), documents);
        QCOMPARE(lastExportFolder().path(), documents);
        QVERIFY(QDir::setCurrent(folder_.path()));
        QCOMPARE(lastExportFolder(), QDir(folder_.path()));
    }

    void macOsMovesOnlyQuitAndAboutToItsOwnMenu() {
        const OpenWindow open("double-pendulum");
        const auto roleOf = [&](const char* name) {
            return open.window.findChild<QAction*>(name)->menuRole();
        };
        QCOMPARE(roleOf("quit"), QAction::QuitRole);
        QCOMPARE(roleOf("about"), QAction::AboutRole);
        QCOMPARE(roleOf("reset-layout"), QAction::NoRole);
    }

    void savingAsksBeforeItReplacesWhatAnotherWindowSaved() {
        const QString path = folder_.filePath("shared.chaoslab");
        OpenWindow open("double-pendulum");
        const auto save = [&](QMessageBox::ButtonRole answer) {
            return answering(answer, [&] { open.window.files().save(); });
        };
        QVERIFY(open.window.files().saveTo(path));
        open.type("g", "1.62");
        QCOMPARE(save(QMessageBox::NoRole), "");

        saveScenario(path, scenarioOf("double-pendulum", {"g=3.71"}));
        open.type("g", "5");
        VERIFY_CONTAINS(save(QMessageBox::NoRole), "changed outside this window");
        QCOMPARE(loadScenario(path).run.values["g"], 3.71);
        QVERIFY(open.window.isWindowModified());
        save(QMessageBox::YesRole);
        QCOMPARE(loadScenario(path).run.values["g"], 5);
    }

    void longWorkOnAFileIsShownAndItsFailureComesBack() {
        std::promise<void> seen;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (auto* note = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
                note && note->labelText() == "Reading…") {
                watch.stop();
                seen.set_value();
            }
        });
        watch.start(5);
        const auto work = [&] {
            seen.get_future().wait();
            throw InputError(Text::tr("%1").arg("bad"));
        };
        QCOMPARE(messageOf<InputError>([&] { waitFor("Reading…", nullptr, work); }), "bad");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void damagedSettingsGiveTheDefaults_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("garbage") << QByteArray::fromHex("00ff5b0a3d3d405c7880").repeated(50);
        QTest::newRow("cut short") << QByteArray("[General]\nlayout=\"@ByteArray(\\0\\0\\0\\xff\\0");
        QTest::newRow("wrong types") << QByteArray(
            "[General]\ngeometry=@Rect(1 2 3 4)\nlayout=7\ntheme=a, b\n"
            "textSize=-1e99\nangles=@Size(1 1)\nrecent=@Invalid()\n");
    }

    void damagedSettingsGiveTheDefaults() {
        QFETCH(QByteArray, text);
        writeFile(userSettings().fileName(), text);
        QVERIFY(savedAppearance() == Appearance());
        OpenWindow open("double-pendulum");
        rememberLayout(open.window);
        QCOMPARE(open.window.dockWidgetArea(&open.window.docks().parameters()), Qt::LeftDockWidgetArea);

        saveAppearance({.angles = AngleUnit::Radians});
        QVERIFY(readFile(userSettings().fileName(), 1).contains("angles=radians"));
    }

    void aTypedNameThatBeginsWithAColonIsInTheChosenFolder() {
        QFileDialog chooser(nullptr, {}, folder_.path());
        chooser.setAcceptMode(QFileDialog::AcceptSave);
        chooser.show();
        QTest::keyClicks(chooser.findChild<QLineEdit*>("fileNameEdit"), ":x.csv");
        QCOMPARE(QDir::cleanPath(chooser.selectedFiles().front()), folder_.path() + "/:x.csv");
    }

    void aLayoutWithOneWrongByteIsNotUsed() {
        {
            OpenWindow first("double-pendulum");
            rememberLayout(first.window);
            first.window.addDockWidget(Qt::RightDockWidgetArea, &first.window.docks().parameters());
            QVERIFY(first.window.close());
        }
        QByteArray layout = userSettings().value("layout").toByteArray();
        layout.back() = static_cast<char>(layout.back() ^ 1);
        for (const QString& key : userSettings().allKeys().filter("layout")) {
            userSettings().setValue(key, layout);
        }
        OpenWindow second("double-pendulum");
        rememberLayout(second.window);
        QCOMPARE(second.window.dockWidgetArea(&second.window.docks().parameters()), Qt::LeftDockWidgetArea);
    }

    void workIsKeptWhenNobodyCanBeAsked() {
        Lab stopped(Origin{.scenario = scenarioOf("lorenz")});
        {
            Recovery recovery(stopped);
            stopped.setValue(stopped.description().key("rho"), 20);
            recovery.leaveCopy();
        }
        Lab next(Origin{.scenario = scenarioOf("ball")});
        Recovery recovery(next);
        recover(recovery);
        QVERIFY(next.scenario() == stopped.scenario());
    }

    void aDamagedLockHidesNoWork() {
        saveScenario(recoveryFile("lost.chaoslab"), scenarioOf("lorenz"));
        writeFile(recoveryFile("lost.lock"), "");
        writeFile(recoveryFile("lost.origin"), "\xff\xfe?");
        Lab lab(Origin{.scenario = scenarioOf("ball")});
        Recovery recovery(lab);
        recover(recovery);
        QVERIFY(lab.scenario() == scenarioOf("lorenz"));
    }

    void aDamagedCopyIsPutAsideAndOfferedOnce() {
        writeFile(recoveryFile("lost.chaoslab"), "{\"system\": \"lor");
        Lab lab(Origin{.scenario = scenarioOf("ball")});
        Recovery recovery(lab);
        const QSignalSpy failed(&recovery, &Recovery::failed);
        VERIFY_CONTAINS(recover(recovery), "unsaved work");
        VERIFY_CONTAINS(failed.value(0).value(0).toString(), "lost.damaged");
        QCOMPARE(readFile(recoveryFile("lost.damaged"), 1), "{\"system\": \"lor");
        QVERIFY(lab.scenario() == scenarioOf("ball"));
        QCOMPARE(recover(recovery), "");
    }

    void aSettingsFolderThatCannotBeMadeIsReported() {
        QDir(recoveryFile("")).removeRecursively();
        writeFile(userFolder().filePath("recovery"), "a file is in the way");
        const auto tidy = qScopeGuard([] { QFile::remove(userFolder().filePath("recovery")); });
        Lab lab(Origin{.scenario = scenarioOf("lorenz")});
        Recovery recovery(lab);
        QString message;
        connect(&recovery, &Recovery::failed, &recovery, [&](const QString& text) { message = text; });
        lab.setValue(lab.description().key("rho"), 20);
        recovery.leaveCopy();
        QTRY_VERIFY_WITH_TIMEOUT(message.contains("cannot write"), 60'000);
    }
};

CHAOSLAB_SUITE(MishapsTest)

} // namespace chaoslab::test

#include "mishaps_test.moc"
