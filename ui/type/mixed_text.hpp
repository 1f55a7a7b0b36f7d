#pragma once

#include "ui/type/type_box.hpp"

// Plain text with mathematics between dollar signs. As in Pandoc, the first sign has no space after it, and
// the second has none before it and no digit after it, so that "$5 or $6" is plain. "\$" is always a dollar.

namespace chaoslab::ui {

/// A regular expression for one formula, which it captures without its dollar signs.
QString mathematicsPattern();

bool hasMathematics(const QString& text);

/// On one line. Mathematics that cannot be read is shown as it was typed.
TypeBox setText(const QString& text, const QFont& font, const QColor& colour);

/// Throws an InputError that says what cannot be read.
void checkMathematics(const QString& text);

/// Its letters and signs in a row, for where nothing can be set: a dock's title, or a file's metadata.
QString plainText(const QString& text);

/// The program's own label, such as "Upper angle θ₁ (rad)", with its symbols as mathematics.
QString withItalicSymbols(const QString& label);

/// A symbol such as "θ₁" or "v_max" as mathematics.
QString symbolAsMathematics(const QString& symbol);

/// Text that is broken at its spaces into lines.
struct TextBlock {
    /// A word that is wider than `width` is broken too, unless it has mathematics.
    TextBlock(const QString& text, const QFont& font, const QColor& colour, double width);

    /// `share` is 0 for lines that are flush left, and 0.5 for centred ones.
    void paint(QPainter& painter, QPointF topLeft, double share = 0) const;

    std::vector<TypeBox> lines; ///< each at least as high as an ordinary one
    QSizeF size{0, 0};
    QColor colour;
};

} // namespace chaoslab::ui
