#pragma once

#include "core/model/cancellation.hpp"
#include "core/playback/recording.hpp"
#include "ui/theme/theme.hpp"

#include <QImage>

namespace chaoslab::ui {

inline constexpr QSize thumbnailSize{320, 190};

QImage thumbnailOf(const Recording& recording, QSize size, const Theme& theme, double pixelRatio);

/// The scene of a preset, lesson or file; null if that cannot be read. A run that is cancelled is drawn as
/// far as it got.
QImage thumbnailOf(const QString& source, const Theme& theme, double pixelRatio, Cancellation cancellation);

} // namespace chaoslab::ui
