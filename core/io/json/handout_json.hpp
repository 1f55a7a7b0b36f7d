#pragma once

#include "core/io/json/json_field.hpp"
#include "core/run/scenario.hpp"

namespace chaoslab {

Handout readHandout(const JsonField& field, const Description& description);

/// Keys that a change of structure has removed are left out.
QJsonObject handoutToJson(const Handout& handout, const Description& description);

} // namespace chaoslab
