#include "ui/export/animation.hpp"

#include "core/io/trajectory_table.hpp"
#include "core/playback/replay.hpp"
#include "ui/export/gif_encoder.hpp"
#include "ui/export/mp4_encoder.hpp"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QThreadPool>

#include <mutex>

namespace chaoslab::ui {
namespace {

/// Calls `paint` on a thread that suits the figure, and waits for it.
void paintOnSuitableThread(const Figure& figure, const std::function<void()>& paint,
                           Cancellation cancellation) {
    if (figure.needsGuiThread() && QThread::currentThread() == qApp->thread()) {
        paint();
        // Qt Charts leaves its old axes for an event loop to delete, and none is running.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return;
    }
    const auto call = std::make_shared<std::packaged_task<void()>>(paint);
    const auto once = std::make_shared<std::once_flag>();
    const auto paintOnce = [call, once] { std::call_once(*once, *call); };
    std::future<void> painted = call->get_future();
    if (figure.needsGuiThread()) {
        QMetaObject::invokeMethod(qApp, paintOnce);
    } else {
        // Qt hands every tall shape to its own pool, unless it is painting on that pool already. For thin
        // lines the handing over costs more than all the drawing.
        QThreadPool::globalInstance()->start(paintOnce);
    }
    // The GUI thread may be waiting for this one to stop. Then the painting is called off, unless it has
    // begun.
    const QScopeGuard callOff([&] { std::call_once(*once, [] {}); });
    while (painted.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        cancellation.check();
    }
    painted.get();
}

/// Turns frame numbers into images.
struct FrameRenderer {
    const Scenario& scenario;
    Figure& figure;
    const FigureSize& size;
    const FrameTimes& times;
    const TaskContext& context;

    /// One pass through the run, in which the progress goes through `share`.
    Warnings render(int stride, Range share, const std::function<void(int, const QImage&)>& take) const {
        Replay replay(scenario);
        // Counting back from the last frame includes the fullest picture.
        for (int frame = (times.count() - 1) % stride; frame < times.count(); frame += stride) {
            context.cancellation.check();
            const Recording& recording = replay.goTo(times.runTime(frame), context.cancellation);
            QImage image;
            paintOnSuitableThread(
                figure, [&] { image = size.image(figure, recording); }, context.cancellation);
            checkRoom(figure);
            take(frame, image);
            context.progress(std::lerp(share.low, share.high, (frame + 1.0) / times.count()));
        }
        return adoptionWarnings(replay.recording());
    }
};

Warnings writeGif(const FrameRenderer& renderer, OutputFile& file) {
    constexpr int paletteFrames = 12;
    constexpr double paletteShare = 0.1;
    ColourCensus census;
    renderer.render(renderer.times.count() / paletteFrames + 1, {0, paletteShare},
                    [&](int, const QImage& image) { census.add(image); });

    GifEncoder encoder(file, renderer.size.pixels, GifPalette(census));
    // Compressing a frame takes as long as drawing the next, so the two overlap.
    std::optional<BackgroundTask> compression;
    const Warnings warnings = renderer.render(1, {paletteShare, 1}, [&](int frame, const QImage& image) {
        const double seconds = renderer.times.shownAt(frame + 1) - renderer.times.shownAt(frame);
        if (compression) {
            compression->get();
        }
        compression.emplace(TaskKind::Export,
                            [&encoder, image, seconds](const TaskContext&) { encoder.add(image, seconds); });
    });
    compression->get();
    encoder.finish();
    return warnings;
}

Warnings writeMp4(const FrameRenderer& renderer, double fps, OutputFile& file) {
    Mp4Encoder encoder(file, renderer.size.pixels, fps, renderer.context.cancellation);
    const Warnings warnings =
        renderer.render(1, {0, 1}, [&](int, const QImage& image) { encoder.add(image); });
    encoder.finish();
    return warnings;
}

} // namespace

FrameTimes::FrameTimes(const AnimationOptions& options) : options_(options) {
    // Players slow down a GIF whose frames last less than two hundredths of a second.
    const Range rates{0.1, options.format == FigureFormat::Gif ? 50.0 : 240.0};
    if (!rates.contains(options.fps)) {
        throw InputError(
            Text::tr("%1 plays from %2 to %3 frames a second, not %4")
                .arg(suffixOf(options.format).toUpper().toStdString(), rates.low, rates.high, options.fps));
    }
    if (const Range speeds = options.speedRange(); !speeds.contains(options.speed)) {
        throw InputError(Text::tr("the speed must be from %1 to %2, but is %3")
                             .arg(speeds.low, speeds.high, options.speed));
    }
    if (options.from < 0 || options.from >= options.to) {
        throw InputError(Text::tr("an animation must end after it begins, but this one goes from %1 to %2")
                             .arg(options.from, options.to));
    }
    constexpr double rounding = 1e-6; // 0.28 s at 25 a second is 7 frames, not 7.000000000000001
    const double frames = std::ceil((options.to - options.from) / options.speed * options.fps - rounding);
    if (frames > mostAnimationFrames) {
        throw InputError(Text::tr("the animation would have %1 frames, and the limit is %2. Choose a shorter "
                                  "duration or fewer frames a second")
                             .arg(frames, double{mostAnimationFrames}));
    }
    count_ = std::max(1, static_cast<int>(frames));
}

double FrameTimes::shownAt(int frame) const {
    return options_.format == FigureFormat::Gif ? std::round(100 * frame / options_.fps) / 100
                                                : frame / options_.fps;
}

Warnings writeAnimation(const QString& path, const Scenario& scenario, Figure& figure, FigureSize size,
                        const AnimationOptions& options, const TaskContext& context) {
    const FrameTimes times(options);
    const bool gif = options.format == FigureFormat::Gif;
    if (!gif) {
        // The video that every player understands shares its colours between pairs of pixels.
        size.pixels += QSize(size.pixels.width() % 2, size.pixels.height() % 2);
    }
    const FrameRenderer renderer{scenario, figure, size, times, context};
    OutputFile file(path);
    const Warnings warnings = gif ? writeGif(renderer, file) : writeMp4(renderer, options.fps, file);
    context.cancellation.check();
    file.commit();
    return warnings;
}

Warnings adoptionWarnings(const Recording& recording) {
    const auto adoption = recording.main().frame.firstAdoption;
    return adoption ? Warnings{adoptionNotice(*adoption).str()} : Warnings{};
}

} // namespace chaoslab::ui
