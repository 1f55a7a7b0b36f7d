#pragma once

#include "core/run/scenario.hpp"

#include <QByteArray>
#include <QString>

// A PNG carries the text of its scenario file in an iTXt chunk with the keyword "chaoslab".

namespace chaoslab {

/// Whether the file begins like a PNG, whatever its name.
bool isPngFile(const QString& path);

/// False while values are hidden: without them nothing can be run, and with them the picture would tell.
bool canBeEmbedded(const Scenario& scenario);

/// `png` with what is needed to run the page on display, and with its `study` of that number if it shows one.
/// Notes, lessons and all else stay behind. Throws WorkError if it is too large to be opened again.
QByteArray withScenarioEmbedded(QByteArray png, const Scenario& scenario,
                                std::optional<std::size_t> study = {});

/// The scenario of a picture. The pixels are skipped, so the file may be of any size. Errors name it.
Scenario loadEmbeddedScenario(const QString& path, Warnings* warnings = nullptr);

} // namespace chaoslab
