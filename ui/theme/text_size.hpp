#pragma once

#include "ui/theme/theme.hpp"

#include <QSize>

class QWidget;

namespace chaoslab::ui {

/// As applyTheme, with the type, icons and handles of every widget at the appearance's text size.
void applyAppearance(const Appearance& appearance);

/// A length that suits 100% text, at the text size that is in force.
int textSized(int pixels);

/// The same for the size of a dialog, as far as its screen allows.
QSize fittingSize(const QWidget& dialog, QSize usual);

} // namespace chaoslab::ui
