#pragma once

#include "core/studies/study_field.hpp"

// The fields and values that several kinds of study have.

namespace chaoslab {

/// The transient and the duration, as far as the kind has them.
std::vector<StudyField> timeFields(StudyDraft draft);

/// The method, the step and the tolerance. The last has no flag of its own.
std::vector<StudyField> solverFields(StudyDraft draft);

WordValue channelValue(StudyDraft draft, std::string& channel);

/// `choose` is given the `value` of one of the `choices`.
WordValue choiceValue(const std::vector<Choice>& choices, int chosen, const std::function<void(int)>& choose);

/// The same with a first choice, of the value 0, which leaves it unset. A flag calls that "none".
WordValue optionalChoiceValue(const Text& without, std::vector<Choice> choices, int chosen,
                              const std::function<void(int)>& choose);

/// `--through`, for a point of a plot whose axes are the first two `columns`.
StudyField throughField(std::vector<Point>& through, const std::vector<std::string>& columns);

/// For a whole number from `least` up.
Key countKey(double least);

} // namespace chaoslab
