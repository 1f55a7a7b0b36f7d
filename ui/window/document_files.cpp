#include "ui/window/document_files.hpp"

#include "core/formula/parser.hpp"
#include "core/io/catalogue.hpp"
#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/run/lesson.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/errors.hpp"
#include "ui/editor/templates.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/tasks/progress_dialog.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/file_choice.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/widgets/typing.hpp"
#include "ui/widgets/wiring.hpp"

#include <QCheckBox>
#include <QFileDialog>
#include <QPushButton>

namespace chaoslab::ui {
namespace {

/// The text of a .eqs file that can be read, whether or not it is a system; otherwise empty.
QString equationsInFile(const QFileInfo& file) {
    const bool fits =
        file.isFile() && file.isReadable() && std::cmp_less_equal(file.size(), mostFormulaBytes);
    QFile contents(file.absoluteFilePath());
    return fits && file.suffix().toLower() == "eqs" && contents.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(asUtf8(contents.readAll()))
               : QString();
}

} // namespace

DocumentFiles::DocumentFiles(Lab& lab, QWidget* window) : QObject(window), lab_(lab), window_(window) {
    if (const QString& path = lab.document().origin().path; !path.isEmpty()) {
        rememberRecent(QFileInfo(path).absoluteFilePath());
    }
}

void DocumentFiles::startNew() {
    const Scenario& open = lab_.scenario();
    if (!open.run.system->equations.empty() && !open.handout.hidden.empty()) {
        startNewSystem(); // the defaults of typed equations may be the very values that are hidden
    } else if (mayDiscard()) {
        lab_.open({{}, {}, Scenario::of(*lab_.scenario().run.system)});
    }
}

void DocumentFiles::startNewSystem(const QString& text) {
    const SystemPointer example = typedSystem(equationTemplates().front().text);
    openPreset({.scenario = Scenario::of(*example)});
    if (lab_.scenario().run.system == example) {
        emit newSystemStarted(text);
    }
}

void DocumentFiles::openPreset(Origin preset) {
    if (lab_.isWritingLesson() && !preset.scenario.lesson) {
        giveToLesson(preset.scenario);
    } else if (askToSave(SaveReason::SwitchingPreset)) {
        lab_.open(std::move(preset));
        lab_.player().setPlaying(true);
    }
}

void DocumentFiles::choosePreset(Origin preset) {
    // A handout would hold on the other pages too, so it cannot merely be tried.
    const bool canBeTried = currentStep(lab_.scenario()) && preset.scenario.handout == Handout{};
    canBeTried ? giveToLesson(preset.scenario) : openPreset(std::move(preset));
}

void DocumentFiles::giveToLesson(const Scenario& preset) {
    finishTyping();
    lab_.usePreset(preset);
    lab_.player().setPlaying(true);
    if (!lab_.isWritingLesson()) {
        emit remarked(tr("This step now shows “%1”. To leave the lesson, open something from the Gallery.")
                          .arg(toQString(preset.title)));
    }
}

void DocumentFiles::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open"), lastDocumentFolder().path(),
                                     tr("Scenarios, equations, exported pictures and measurements "
                                        "(*.chaoslab *.eqs *.ode *.png %1);;All files (*)")
                                         .arg("*." + measuredFileEndings().join(" *.")));
    if (!path.isEmpty()) {
        open(path);
    }
}

void DocumentFiles::open(const QString& path) {
    if (namesAMeasuredFile(path)) {
        emit measuredFileChosen(path);
        return;
    }
    const QFileInfo file(path);
    try {
        Warnings warnings;
        const auto read = [&] {
            warnings.clear();
            Scenario loaded;
            waitFor(tr("Reading %1…").arg(file.fileName()), window_, [&] {
                loaded = file.isFile() ? loadSource(file.absoluteFilePath(), &warnings) : loadScenario(path);
            });
            return loaded;
        };
        Scenario scenario = read(); // before any question: a bad file must cost nothing
        finishTyping();
        if (lab_.document().isModified()) {
            if (!mayDiscard()) {
                return;
            }
            scenario = read(); // the answer may have been to save to this very file
        }
        const bool canBeSavedOver = file.suffix().compare("chaoslab", Qt::CaseInsensitive) == 0;
        lab_.open(canBeSavedOver ? Origin::ofFile(path, std::move(scenario))
                                 : Origin{.scenario = std::move(scenario)});
        lab_.player().setPlaying(true);
        rememberRecent(file.absoluteFilePath());
        if (!warnings.empty()) {
            emit remarked(toQString(joined(warnings, "\n")));
        }
    } catch (const std::exception& error) {
        reportUnopened(file, error);
    }
}

void DocumentFiles::reportUnopened(const QFileInfo& file, const std::exception& cause) {
    Prompt prompt(window_, QMessageBox::Critical,
                  tr("The file was not opened.") + "\n\n" + toQString(causeOf(cause)));
    const QString text = equationsInFile(file);
    const QPushButton* mend =
        text.isEmpty() ? nullptr : prompt.addButton(tr("&Mend it in the editor"), QMessageBox::ActionRole);
    prompt.setEscapeButton(QMessageBox::Ok);
    prompt.exec();
    if (mend && prompt.clickedButton() == mend) {
        startNewSystem(text);
    }
}

bool DocumentFiles::save() {
    const QString path = lab_.document().origin().path;
    return path.isEmpty() ? saveAs() : mayOverwrite() && saveTo(path);
}

/// Another window or an editor may have written the file meanwhile.
bool DocumentFiles::mayOverwrite() const {
    const Origin& origin = lab_.document().origin();
    return !origin.isChangedOnDisk() ||
           agreesToLose(window_, tr("%1 has been changed outside this window. Do you want to replace it, and "
                                    "lose those changes?")
                                     .arg(QFileInfo(origin.path).fileName()));
}

bool DocumentFiles::saveAs() {
    const Origin& origin = lab_.document().origin();
    const QString stem = origin.preset.empty() ? QString::fromUtf8(lab_.scenario().run.system->id)
                                               : toQString(origin.preset).replace('/', '-');
    const QString path = chooseFileToSave(
        window_, tr("Save as"), tr("Scenarios (*.chaoslab)"),
        origin.path.isEmpty() ? lastDocumentFolder().filePath(stem + ".chaoslab") : origin.path, ".chaoslab");
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    finishTyping();
    const Scenario work = lab_.scenarioToSave();
    try {
        waitFor(tr("Writing %1…").arg(QFileInfo(path).fileName()), window_,
                [&] { saveScenario(path, work); });
    } catch (const std::exception& error) {
        Prompt(window_, QMessageBox::Critical,
               tr("The work was not saved. Any earlier file of that name is as it was.") + "\n\n" +
                   toQString(causeOf(error)))
            .exec();
        return false;
    }
    lab_.document().markSaved(path, work);
    rememberRecent(path);
    return true;
}

bool DocumentFiles::askToSave(SaveReason reason) {
    finishTyping();
    lab_.endGesture();
    // In class, sliders are tried and presets changed all the time, and undo brings the work back.
    // What was written or imported is worth a question every time.
    const Origin& origin = lab_.document().origin();
    const Scenario& work = lab_.scenario();
    const bool mayBeWaived = reason == SaveReason::SwitchingPreset && origin.path.isEmpty() && !work.lesson &&
                             work.notes == origin.scenario.notes &&
                             work.run.system == origin.scenario.run.system &&
                             work.measurement == origin.scenario.measurement;
    if (!lab_.document().isModified() ||
        (mayBeWaived && userSettings().value("switchWithoutAsking").toBool())) {
        return true;
    }
    Prompt prompt(window_, QMessageBox::Warning,
                  tr("Do you want to save your changes to “%1”?").arg(documentName()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    prompt.button(QMessageBox::Discard)->setText(tr("&Don't save"));
    prompt.setDefaultButton(QMessageBox::Save);
    if (mayBeWaived) {
        prompt.setCheckBox(new QCheckBox(tr("Do not ask when I switch presets (Undo brings the work back)")));
    }
    const int answer = prompt.exec();
    if (mayBeWaived && answer != QMessageBox::Cancel && prompt.checkBox()->isChecked()) {
        userSettings().setValue("switchWithoutAsking", true);
    }
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save() && askToSave(reason));
}

void DocumentFiles::fillRecentMenu(QMenu& menu) {
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void DocumentFiles::fillPresetMenu(QMenu& menu) {
    for (const SystemListing& system : listedSystems()) {
        filledOnShow(menu.addMenu(toQString(system.name)), [this, id = system.id](QMenu& submenu) {
            for (const Preset& preset : presetsOf(*listedSystem(id))) {
                submenu.addAction(toQString(preset.scenario.title), this, [this, preset] {
                    openPreset({{}, preset.id, preset.scenario});
                });
            }
        });
    }
}

QString DocumentFiles::documentName() const {
    const Origin& origin = lab_.document().origin();
    if (!origin.path.isEmpty()) {
        return QFileInfo(origin.path).fileName();
    }
    const QString title = toQString(lab_.scenario().title).left(80).simplified();
    return title.isEmpty() ? toQString(lab_.scenario().run.system->name) : title;
}

} // namespace chaoslab::ui
