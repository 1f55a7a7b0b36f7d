#pragma once

#include "ui/export/export_source.hpp"

namespace chaoslab {

/// What `--view` names: "scene", "window", a chart's id, or channels as "Y:X" or "Z:Y:X". Throws InputError.
ui::ExportSource sourceNamed(const std::string& view, const Scenario& scenario);

/// The units of all that it may show.
std::vector<Unit> unitsInView(const std::string& view, const Scenario& scenario);

} // namespace chaoslab
