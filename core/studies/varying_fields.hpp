#pragma once

#include "core/studies/study_field.hpp"

// The fields that make a study's runs differ in a key.

namespace chaoslab {

/// `--vary KEY=FROM:TO:COUNT[:log]`, once or twice.
StudyField variationsField(StudyDraft draft, std::vector<Variation>& vary);

/// `--link KEY=FORMULA`, any number of times.
StudyField linksField(StudyDraft draft, std::vector<std::string>& links);

/// `--each KEY=V1,V2,...`, which every kind has.
std::vector<StudyField> eachFields(StudyDraft draft);

/// Whether starts can be chosen by their energy, with the study's values.
bool canVaryEnergy(StudyDraft draft);

/// A range of a key that is worth a first look. Throws InputError.
Variation usualVariation(StudyDraft draft, const std::string& id, int count);

/// Takes away the study's own method, step or tolerance if its runs differ in that.
void dropVariedSolverSettings(Study& study);

} // namespace chaoslab
