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

/// Which of a scenario's studies or sheets a picture shows, if it shows one.
struct Pictured {
    std::optional<std::size_t> study, sheet;
};

/// `png` with what is needed to run the page on display, and with what it shows. Notes, lessons and all else
/// stay behind. Throws WorkError if it is too large to be opened again.
QByteArray withScenarioEmbedded(QByteArray png, const Scenario& scenario, const Pictured& pictured = {});

/// The scenario of a picture. The pixels are skipped, so the file may be of any size. Errors name it.
Scenario loadEmbeddedScenario(const QString& path, Warnings* warnings = nullptr);

} // namespace chaoslab
