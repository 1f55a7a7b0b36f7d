#pragma once

#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// A style sheet from the resources, with its @colours and scaled(lengths) filled in.
QString themedStyleSheet(const QString& resource, const Appearance& appearance);

} // namespace chaoslab::ui
