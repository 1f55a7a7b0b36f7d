#pragma once

#include <QString>

namespace chaoslab::ui {

/// CSS that holds the fonts of an SVG's texts, cut down to the characters that they use.
QString fontFacesFor(const QString& svg);

} // namespace chaoslab::ui
