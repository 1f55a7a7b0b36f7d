#pragma once

#include "core/studies/study_field.hpp"

// The settings that the studies of structure share.

namespace chaoslab::structure {

/// One of the variables of the state.
WordValue variableValue(StudyDraft draft, std::string& id);

/// `--within KEY=FROM:TO`, any number of times.
StudyField withinField(StudyDraft draft, std::vector<VariableRange>& within);

/// Throws InputError.
void checkRanges(const System& system, const Values& values, std::span<const VariableRange> within);

} // namespace chaoslab::structure
