#pragma once

#include <QByteArray>

#include <functional>

class QPainter;

// Qt tells a PDF's readers what a glyph means by looking for the first character that the font maps to it.

namespace chaoslab::ui {

/// Passes what `paint` draws on to `pdf`, in the glyphs that characters map to. Those that a font swaps in,
/// such as the raised minus that Inter sets beside a digit, would mean nothing.
void paintWithPlainGlyphs(QPainter& pdf, const std::function<void(QPainter&)>& paint);

/// The first character with the glyph of a space is the tab. This makes it the space again.
QByteArray withSpacesForTabs(QByteArray pdf);

} // namespace chaoslab::ui
