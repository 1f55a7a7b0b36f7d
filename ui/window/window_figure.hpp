#pragma once

#include "ui/plot/figure.hpp"
#include "ui/theme/theme.hpp"

#include <QByteArray>

class QWidget;

namespace chaoslab::ui {

// Both are for pixels only, and keep the window's proportions within the size that they are given.

/// A widget just as it stands, whatever the recording.
std::unique_ptr<Figure> makeWidgetFigure(QWidget& widget);

/// A whole window of its own, off screen, that shows the recording it is given. `layout` is from
/// QMainWindow::saveState; without one the standard layout is used. Without a `size` it fits the picture.
std::unique_ptr<Figure> makeWindowFigure(const Appearance& appearance, const QByteArray& layout = {},
                                         QSize size = {});

} // namespace chaoslab::ui
