#pragma once

#include "core/run/scenario.hpp"

#include <QByteArray>
#include <QString>

namespace chaoslab {

inline constexpr int scenarioFormat = 2; ///< the newest
inline constexpr qint64 mostScenarioMegabytes = 32;
inline constexpr qint64 mostMeasuredScenarioMegabytes = 512; ///< of one that holds a measurement

/// Which of the two holds for this text.
qint64 mostMegabytesOf(const QByteArray& scenario);

/// Reads the text of a scenario file, in any common encoding. Throws InputError.
Scenario parseScenario(const QByteArray& bytes, Warnings* warnings = nullptr);

/// Lists every value, so that a later change of default cannot alter the run. Throws WorkError rather than
/// produce a file that `parseScenario` would refuse. A lesson is written from its title page, whichever is
/// open. The format is the oldest that holds it all, so that older versions open what they can.
QByteArray scenarioToJson(const Scenario& shown);

/// Reads a scenario file. Errors name it.
Scenario loadScenario(const QString& path, Warnings* warnings = nullptr);

void saveScenario(const QString& path, const Scenario& scenario);

} // namespace chaoslab
