#include "ui/gallery/gallery_loader.hpp"

#include "core/io/sources.hpp"
#include "core/playback/replay.hpp"
#include "ui/scene/scene_painter.hpp"

namespace chaoslab::ui {
namespace {

/// In stretches, so that a run that is cut short, or that diverges, still has something to show.
void playForThumbnail(Replay& replay, Cancellation cancellation) {
    constexpr int stretches = 20;
    const double end =
        std::min(replay.recording().scenario().duration.value_or(Scenario::standardDuration), 60.0);
    for (int stretch = 1; stretch <= stretches; ++stretch) {
        try {
            replay.goTo(end * stretch / stretches, cancellation);
        } catch (const std::exception&) {
            return;
        }
    }
}

QImage thumbnailOf(const QString& source, const Theme& theme, double pixelRatio, Cancellation cancellation) {
    try {
        Replay replay(loadSource(source));
        playForThumbnail(replay, cancellation);
        QImage picture(GalleryLoader::thumbnailSize * pixelRatio, QImage::Format_RGB32);
        QPainter painter(&picture);
        painter.scale(pixelRatio, pixelRatio);
        ScenePainter scene({.theme = theme, .lineScale = 1.8});
        scene.dropCaptions();
        scene.paint(painter, GalleryLoader::thumbnailSize, replay.recording(), Medium::Raster);
        return picture;
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

GalleryLoader::GalleryLoader(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(2);
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(1500));
    connect(&patience_, &QTimer::timeout, this, [this] { hurry_ = true; });
}

GalleryLoader::~GalleryLoader() {
    hurry_ = true;
    ++reading_;
}

void GalleryLoader::read(const QString& folder) {
    const int ticket = ++reading_;
    pool_.start([this, folder, ticket] {
        for (const QString& path : scenarioFilesIn(folder)) {
            if (reading_ != ticket) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, ticket, entry = galleryEntryOfFile(path)] {
                if (reading_ == ticket) {
                    emit found(entry);
                }
            });
        }
    });
}

void GalleryLoader::draw(const QString& source, const Theme& theme, double pixelRatio) {
    drawing_ = true;
    hurry_ = false;
    patience_.start();
    pool_.start([=, this] {
        const QImage picture = thumbnailOf(source, theme, pixelRatio, Cancellation(hurry_));
        QMetaObject::invokeMethod(this, [=, this] {
            drawing_ = false;
            patience_.stop();
            emit drawn(source, theme, picture);
        });
    });
}

} // namespace chaoslab::ui
