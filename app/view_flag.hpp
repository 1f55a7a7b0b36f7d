#pragma once

#include "ui/export/subject.hpp"

namespace chaoslab {

/// What `--view` names: "scene", "window", a chart's id, or channels as "Y:X" or "Z:Y:X". Throws InputError.
Subject subjectNamed(const std::string& view, const Scenario& scenario);

} // namespace chaoslab
