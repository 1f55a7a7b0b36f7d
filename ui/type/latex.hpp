#pragma once

#include "ui/type/type_box.hpp"

namespace chaoslab::ui {

/// What stands between two dollar signs, set in the italic and upright forms of `font`. Throws an InputError
/// for a command that it does not know, or a brace without its partner.
TypeBox setLatex(QStringView source, const QFont& font, const QColor& colour);

} // namespace chaoslab::ui
