#pragma once

#include "core/studies/study_field.hpp"

namespace chaoslab {

/// A sweep's `--measure A,B,...`. It is one word in files and flags, and two choices for each in the form.
StudyField measuresField(StudyDraft draft);

} // namespace chaoslab
