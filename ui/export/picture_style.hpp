#pragma once

#include "ui/export/export_source.hpp"
#include "ui/export/figure_format.hpp"
#include "ui/export/figure_size.hpp"

namespace chaoslab::ui {

struct PictureStyle {
    FigureSize size;
    Appearance appearance;
};

/// Whether it has a length, a size of type or the colours of print, and so is set as for paper.
bool isPaper(const Page& page);

/// How a source is drawn on a page, which must have a size. What the page leaves open is as in `usual`.
/// Throws InputError if it cannot be.
PictureStyle styleOf(const Page& page, Appearance usual, const ExportSource& source, FigureFormat format);

/// A PNG records how it was drawn in a text chunk with the keyword "chaoslab-style", to be drawn again alike.
void recordStyle(QImage& image, const PictureStyle& style);

/// Nothing if the file is no PNG or has no such record. Throws InputError if the record is damaged.
std::optional<PictureStyle> recordedStyle(const QString& path);

} // namespace chaoslab::ui
