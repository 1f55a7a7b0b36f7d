#pragma once

#include "core/run/scenario.hpp"

#include <QString>
#include <QStringList>

namespace chaoslab {

/// A scenario that ships with the program.
struct Preset {
    std::string id; ///< "double-pendulum/classic"
    Scenario scenario;
};

/// A system's presets, in the order in which menus list them.
std::vector<Preset> presetsOf(const System& system);

/// In the order of a course. Their ids are like "lessons/butterfly-effect".
std::vector<Preset> builtInLessons();

/// Whether `source` is the id of a system, a preset or a lesson.
bool isBuiltIn(const QString& source);

/// Whether `source` is to be read from disk, rather than being such an id.
bool namesAFile(const QString& source);

/// The usual endings of files of measurements: "csv".
QStringList measuredFileEndings();

/// Whether `source` is a file of measurements: it neither ends nor begins like anything else that opens.
bool namesAMeasuredFile(const QString& source);

/// A system, a preset, a lesson, a file of equations, a scenario file or an exported PNG, by the name that
/// the user gave. Throws InputError.
Scenario loadSource(const QString& source, Warnings* warnings = nullptr);

} // namespace chaoslab
