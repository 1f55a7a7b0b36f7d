#pragma once

#include "core/run/scenario.hpp"

#include <QByteArray>
#include <QString>

// A PNG carries the text of its scenario file in an iTXt chunk with the keyword "chaoslab".

namespace chaoslab {

/// Whether the file begins like a PNG, whatever its name.
bool isPngFile(const QString& path);

/// `png` with the scenario embedded, less its measurement. Throws WorkError if it is too large to be opened
/// again.
QByteArray withScenarioEmbedded(QByteArray png, const Scenario& scenario);

/// The scenario of a picture. The pixels are skipped, so the file may be of any size. Errors name it.
Scenario loadEmbeddedScenario(const QString& path, Warnings* warnings = nullptr);

} // namespace chaoslab
