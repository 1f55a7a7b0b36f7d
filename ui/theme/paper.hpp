#pragma once

#include <QFont>
#include <QImage>

namespace chaoslab::ui {

/// The application's font for a figure on paper. It is not hinted, so that it has the same widths in every
/// format.
QFont paperFont();

/// A dense layer as it goes into a vector file: with its opacities rounded to `step`, and with a palette if
/// it has few colours.
QImage compactLayer(const QImage& layer, int step = 17);

} // namespace chaoslab::ui
