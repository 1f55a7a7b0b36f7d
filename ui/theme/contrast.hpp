#pragma once

#include <QColor>

namespace chaoslab::ui {

/// `ink`, darkened or lightened no more than text needs to have a contrast of 4.5:1 (WCAG 2) on `paper`.
QColor legibleOn(const QColor& paper, const QColor& ink);

/// Whether white stands out more on this colour than black does.
bool wantsLightInk(const QColor& paper);

} // namespace chaoslab::ui
