#include "ui/lab/preferences.hpp"

#include "ui/theme/named_themes.hpp"

#include <QCoreApplication>
#include <QStandardPaths>

namespace chaoslab::ui {
namespace {

QDir firstFolder() {
    // The Finder starts a program in the root, and the Start menu in the program's own folder.
    const QDir current = QDir::current();
    const QDir own(QCoreApplication::applicationDirPath());
    const bool unfit = current.isRoot() || current == own || QDir(current.filePath("bin")) == own ||
                       !QFileInfo(current.path()).isWritable();
    return unfit ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) : current;
}

} // namespace

QDir userFolder() {
    const QString standard =
        QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/chaoslab";
    return qEnvironmentVariable("CHAOSLAB_HOME", standard);
}

QSettings userSettings() {
    return {userFolder().filePath("settings.ini"), QSettings::IniFormat};
}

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

QDir lastExportFolder() {
    return userSettings().value("exportFolder", firstFolder().path()).toString();
}

QDir lastDocumentFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? firstFolder() : QFileInfo(recent.front()).dir();
}

Appearance savedAppearance() {
    const QSettings settings = userSettings();
    Appearance appearance;
    for (const NamedTheme& each : namedThemes()) {
        if (settings.value("theme").toString().toStdString() == each.id) {
            appearance.theme = *each.theme;
        }
    }
    if (settings.value("angles").toString() == "radians") {
        appearance.angles = AngleUnit::Radians;
    }
    appearance.textScale = std::clamp(settings.value("textSize").toInt(), 100, 200) / 100.0;
    return appearance;
}

void saveAppearance(const Appearance& appearance) {
    QSettings settings = userSettings();
    settings.setValue("theme", QString::fromStdString(namedThemes()[indexOfTheme(appearance.theme)].id));
    settings.setValue("angles", appearance.angles == AngleUnit::Radians ? "radians" : "degrees");
    settings.setValue("textSize", qRound(100 * appearance.textScale));
}

} // namespace chaoslab::ui
