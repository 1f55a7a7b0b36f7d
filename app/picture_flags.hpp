#pragma once

#include "app/invocation.hpp"
#include "ui/theme/theme.hpp"

#include <QSize>

// What every verb that draws a picture is told.

namespace chaoslab {

Flag sizeFlag();
Flag themeFlag();

QSize sizeAsked(const Invocation& invocation);

/// From `--theme` and `--angles`.
Appearance appearanceAsked(const Invocation& invocation);

} // namespace chaoslab
