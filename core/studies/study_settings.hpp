#pragma once

#include "core/model/system.hpp"

// Which settings bear on a study, and how a change of one carries over to the others.

namespace chaoslab {

bool isOrbitFamily(const Study& study);

/// Whether all of it comes from the one orbit that begins at its values.
bool followsOneOrbit(const Study& study);

/// The keys that it varies: the member `vary` of its kind, if there is one.
std::vector<Variation> variationsOf(const Study& study);

/// The "KEY = FORMULA" of each key that follows those.
std::vector<std::string> linksOf(const Study& study);

/// Whether its runs differ in this key: by a variation, a link, or a value for each.
bool isVaried(const Study& study, std::string_view key);

/// The first measure, and then the others.
std::vector<Measure> measuresOf(const SweepStudy& sweep);

/// Whether it runs a twin, `spread` away in `spread_key`.
bool followsTwins(const Study& study);

/// Whether it is the method, the step or the tolerance.
bool isSolverKey(std::string_view key);

/// "it does not apply while method=taylor"; nothing if the key applies.
std::optional<Text> whyInapplicable(const Description& description, const Key& key, const Values& values);

/// Why what the study's `values` hold for a key has no bearing on its result; nothing if it has. `own` is the
/// system's own description.
std::optional<Text> whyUnused(const Description& own, const Study& study, std::string_view key);

/// The study of a part of its plot. What it varies is narrowed to that part, and the zoom remembers the
/// whole.
Study zoomedTo(const System& system, const Study& study, StudyRegion region);
Study unzoomed(Study study);

/// If so, its numbers depend on which of its axes have a log scale.
bool fitsALine(const Study& study);

/// Just what its numbers depend on: without its figure, and without a zoom that is only a view.
Study withoutLooks(Study study);

/// `after`, which the user has made of `before`, without a zoom that no longer points at the same place, and
/// without the labels and ranges of axes that now show something else.
Study withFittingZoom(const Study& before, Study after);

/// The study's method. Without one, a step asks for RK4 and a tolerance for the system's most accurate
/// method. Nothing if the choice is left to the study.
std::optional<Method> methodAsked(const System& system, const Study& study);

/// Whether a method that was asked for leaves a use for "dt" or "tolerance". True of any other key.
bool suitsMethod(const System& system, const Study& study, std::string_view key);

/// The study's values for a single copy, with the method, step and tolerance that it really uses. Throws
/// InputError for a method or a step that the system cannot take.
Values solverValues(const System& system, const Study& study);

} // namespace chaoslab
