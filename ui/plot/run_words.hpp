#pragma once

#include "ui/plot/figure_words.hpp"

namespace chaoslab::ui {

/// The caption of a scene or a chart, and a caveat for each ghost that has diverged. It refers to the
/// recording.
FigureWords wordsOfRun(const Recording& recording, AngleUnit angles);

/// "From t = 14.2 s on, …", if the run has come so far; otherwise empty.
QString trustInWords(const Recording& recording);

} // namespace chaoslab::ui
