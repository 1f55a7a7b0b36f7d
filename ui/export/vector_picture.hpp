#pragma once

#include "ui/export/figure_size.hpp"

namespace chaoslab::ui {

/// The contents of an SVG file, which holds its fonts and is well formed whatever the user's texts hold.
QByteArray svgOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title);

/// The contents of a PDF file of one page, whose text can be searched and copied.
QByteArray pdfOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title);

/// The same for any pages, of a size in points. `paint` is called for each, and returns whether another
/// follows.
QByteArray pdfOfPages(QSizeF exact, const QString& title, const std::function<bool(QPainter&)>& paint);

} // namespace chaoslab::ui
