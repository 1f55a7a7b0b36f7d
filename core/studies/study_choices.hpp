#pragma once

#include "core/model/system.hpp"

// What can be studied in a system, and with which settings to begin.

namespace chaoslab {

/// "Sweep", "Poincaré section".
Text nameOf(StudyKind kind);
Text nameOf(MeasureKind kind);

/// Why a kind of study or a measure makes no sense for a system with these values; nothing if it does.
std::optional<Text> whyNot(const System& system, const Values& values, StudyKind kind);
std::optional<Text> whyNot(const System& system, const Values& values, MeasureKind kind);

/// Why a section cannot show a family of orbits at one energy; nothing if it can.
std::optional<Text> energySurfaceError(const System& system, const Values& values);

/// The system's ready-made studies, fitted to `values`. Each kind that makes sense has at least one.
std::vector<ReadyStudy> readyStudies(const System& system, const Values& values);

struct StudyTimes {
    double transient;
    double duration;
};

/// What a sweep lets pass and then measures, unless it is told otherwise.
StudyTimes standardSweepTimes(const System& system, const Measure& measure);

/// A short name for its tab.
std::string titleOf(const System& system, const Study& study);

/// The study that shows this part of its plot in full detail; nothing if zooming needs no new computation.
std::optional<Study> zoomedStudy(const System& system, const Study& study, Range x, Range y);

/// "flip-time", "peaks:z". Throws InputError.
Measure parseMeasure(const Description& description, std::string_view text);
std::string measureText(const Measure& measure);

} // namespace chaoslab
