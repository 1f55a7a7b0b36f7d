#pragma once

#include "app/invocation.hpp"
#include "ui/theme/theme.hpp"

#include <QSize>

// What every verb that draws a picture is told.

namespace chaoslab {

Flag sizeFlag();
Flag themeFlag();

QSize sizeAsked(const Invocation& invocation);

/// For a verb that writes no picture this time.
void ignorePictureFlags(const Invocation& invocation, std::initializer_list<const char*> flags);

/// From `--theme` and `--angles`.
ui::Appearance appearanceAsked(const Invocation& invocation);

} // namespace chaoslab
