#include "ui/window/document_files.hpp"

#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/text/cause.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/prompt.hpp"
#include "ui/window/waiting.hpp"

#include <QCheckBox>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMenu>

namespace chaoslab {
namespace {

QStringList recentFiles() {
    return userSettings().value("recent").toStringList();
}

void rememberRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    userSettings().setValue("recent", paths.mid(0, mostRecent));
}

QDir lastDocumentFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.front()).dir();
}

/// Empty if there is no such file.
QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Md5);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && digest.addData(&file);
    return read ? digest.result() : QByteArray();
}

} // namespace

DocumentFiles::DocumentFiles(Lab& lab, QWidget* window) : QObject(window), lab_(lab), window_(window) {
    if (const QString& path = lab.document().origin().path; !path.isEmpty()) {
        rememberRecent(QFileInfo(path).absoluteFilePath());
        digests_[path] = digestOfFile(path);
    }
}

void DocumentFiles::startNew() {
    if (mayDiscard()) {
        lab_.open({{}, {}, Scenario::of(*lab_.scenario().run.system)});
    }
}

void DocumentFiles::openPreset(Origin preset) {
    if (askToSave(Occasion::SwitchingPreset)) {
        lab_.open(std::move(preset));
        lab_.player().setPlaying(true);
    }
}

void DocumentFiles::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open"), lastDocumentFolder().path(),
                                     tr("Scenarios, exported pictures and tables (*.chaoslab *.png *.csv "
                                        "*.tsv *.txt *.dat);;All files (*)"));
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
        if (lab_.document().isModified()) {
            if (!mayDiscard()) {
                return;
            }
            scenario = read(); // the answer may have been to save to this very file
        }
        const bool canBeSavedOver = file.suffix().compare("chaoslab", Qt::CaseInsensitive) == 0;
        lab_.open({canBeSavedOver ? file.absoluteFilePath() : QString(), {}, std::move(scenario)});
        lab_.player().setPlaying(true);
        rememberRecent(file.absoluteFilePath());
        if (canBeSavedOver) {
            digests_[file.absoluteFilePath()] = digestOfFile(path);
        }
        if (!warnings.empty()) {
            emit remarked(toQString(joined(warnings, "\n")));
        }
    } catch (const std::exception& error) {
        report(tr("The file was not opened."), error);
    }
}

bool DocumentFiles::save() {
    const QString path = lab_.document().origin().path;
    return path.isEmpty() ? saveAs() : mayOverwrite(path) && saveTo(path);
}

/// Another window or an editor may have written the file meanwhile. Of recovered work, that is unknown.
bool DocumentFiles::mayOverwrite(const QString& path) const {
    if (const QByteArray present = digestOfFile(path); present.isEmpty() || present == digests_.value(path)) {
        return true;
    }
    Prompt prompt(
        window_, QMessageBox::Warning,
        tr("%1 has been changed outside this window. Do you want to replace it, and lose those changes?")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    prompt.setDefaultButton(QMessageBox::No);
    return prompt.exec() == QMessageBox::Yes;
}

bool DocumentFiles::saveAs() {
    const Origin& origin = lab_.document().origin();
    const QString stem = origin.preset.empty() ? QString::fromUtf8(lab_.scenario().run.system->id)
                                               : toQString(origin.preset).replace('/', '-');
    QFileDialog dialog(window_, tr("Save as"), {}, tr("Scenarios (*.chaoslab)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The constructor would select the bare name, and take ":a.chaoslab" for a resource.
    dialog.selectFile(origin.path.isEmpty() ? lastDocumentFolder().filePath(stem + ".chaoslab")
                                            : origin.path);
    dialog.setDefaultSuffix("chaoslab");
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    // The dialog takes the ".62" of "g 1.62" for an ending, and so has not asked about the name with ours.
    QString path = dialog.selectedFiles().front();
    if (!path.endsWith(".chaoslab", Qt::CaseInsensitive)) {
        path += ".chaoslab";
        const QString question =
            tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(path).fileName());
        if (QFileInfo::exists(path) &&
            Prompt(window_, QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::No).exec() !=
                QMessageBox::Yes) {
            return false;
        }
    }
    return saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    try {
        waitFor(tr("Writing %1…").arg(QFileInfo(path).fileName()), window_,
                [&path, work = lab_.scenarioToSave()] { saveScenario(path, work); });
    } catch (const std::exception& error) {
        report(tr("The work was not saved. Any earlier file of that name is as it was."), error);
        return false;
    }
    digests_[path] = digestOfFile(path);
    lab_.document().markSaved(path);
    rememberRecent(path);
    return true;
}

bool DocumentFiles::mayDiscard() {
    return askToSave(Occasion::Replacing);
}

bool DocumentFiles::askToSave(Occasion occasion) {
    // In class, sliders are tried and presets changed all the time, and undo brings the work back.
    const bool mayBeWaived = occasion == Occasion::SwitchingPreset && lab_.document().origin().path.isEmpty();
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
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void DocumentFiles::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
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

void DocumentFiles::report(const QString& what, const std::exception& cause) const {
    Prompt(window_, QMessageBox::Critical, what + "\n\n" + toQString(causeOf(cause))).exec();
}

} // namespace chaoslab
