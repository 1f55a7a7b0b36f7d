#include "ui/gallery/thumbnail.hpp"

#include "core/io/sources.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/playback/replay.hpp"
#include "ui/scene/scene_painter.hpp"

#include <QPainter>

namespace chaoslab::ui {
namespace {

/// In stages, so that a run that is cut short, or that diverges, still has something to show.
void playForThumbnail(Replay& replay, Cancellation cancellation) {
    constexpr int stages = 20;
    const double end = std::min(usualDuration(replay.recording().scenario()), 60.0);
    for (int stage = 1; stage <= stages; ++stage) {
        try {
            replay.goTo(end * stage / stages, cancellation);
        } catch (const std::exception&) {
            return;
        }
    }
}

} // namespace

QImage thumbnailOf(const Recording& recording, QSize size, const Theme& theme, double pixelRatio) {
    QImage picture(size * pixelRatio, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(pixelRatio, pixelRatio);
    ScenePainter scene({.theme = theme, .lineScale = 1.8});
    scene.dropCaptions();
    scene.paint(painter, size, recording, Medium::Raster);
    return picture;
}

QImage thumbnailOf(const QString& source, const Theme& theme, double pixelRatio, Cancellation cancellation) {
    try {
        Replay replay(loadSource(source));
        playForThumbnail(replay, cancellation);
        return thumbnailOf(replay.recording(), thumbnailSize, theme, pixelRatio);
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace chaoslab::ui
