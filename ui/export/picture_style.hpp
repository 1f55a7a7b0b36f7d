#pragma once

#include "ui/export/figure_size.hpp"
#include "ui/theme/theme.hpp"

// A PNG records how it was drawn in a text chunk with the keyword "chaoslab-style", to be drawn again alike.

namespace chaoslab::ui {

struct PictureStyle {
    FigureSize size;
    Appearance appearance;
};

void recordStyle(QImage& image, const PictureStyle& style);

/// Nothing if the file is no PNG or has no such record. Throws InputError if the record is damaged.
std::optional<PictureStyle> recordedStyle(const QString& path);

} // namespace chaoslab::ui
