#pragma once

#include "ui/theme/theme.hpp"

#include <QDir>
#include <QSettings>

namespace chaoslab::ui {

/// Where settings and unsaved work are kept: $CHAOSLAB_HOME if that is set, or else the platform's place.
QDir userFolder();

QSettings userSettings();

/// The latest first.
QStringList recentFiles();
void rememberRecent(const QString& path);

/// At first, the working folder if that is a place for the user's files, and otherwise their documents.
QDir lastDocumentFolder();
QDir lastExportFolder();

Appearance savedAppearance();
void saveAppearance(const Appearance& appearance);

} // namespace chaoslab::ui
