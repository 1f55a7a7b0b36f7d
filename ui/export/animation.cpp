#include "ui/export/animation.hpp"

#include "core/io/trajectory_table.hpp"
#include "core/playback/replay.hpp"
#include "ui/export/gif_encoder.hpp"
#include "ui/export/mp4_encoder.hpp"

#include <QThreadPool>

#include <future>

namespace chaoslab::ui {
namespace {

/// Qt hands every tall shape to its thread pool, unless it is painting on that pool already. For thin lines
/// the handing over costs more than all the drawing.
void onPooledThread(const Supervisor::Action& action) {
    const auto task = std::make_shared<std::packaged_task<void()>>(action);
    std::future<void> done = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    done.get();
}

/// Turns frame numbers into images.
struct FrameRenderer {
    const Scenario& scenario;
    Figure& figure;
    const FigureSize& sheet;
    const FrameTimes& times;
    const Supervisor& supervisor;

    /// One pass through the run, in which the progress goes through `share`.
    Warnings shoot(int stride, Range share, const std::function<void(int, const QImage&)>& take) const {
        Replay replay(scenario);
        // Counting back from the last frame includes the fullest picture.
        for (int frame = (times.count() - 1) % stride; frame < times.count(); frame += stride) {
            supervisor.cancellation.check();
            const Recording& recording = replay.goTo(times.runTime(frame), supervisor.cancellation);
            QImage image;
            const auto perform = figure.needsGuiThread() ? supervisor.onGuiThread : onPooledThread;
            perform([&] { image = sheet.image(figure, recording); });
            take(frame, image);
            supervisor.progress(std::lerp(share.low, share.high, (frame + 1.0) / times.count()));
        }
        return adoptionWarnings(replay.recording());
    }
};

Warnings filmGif(const FrameRenderer& filming, OutputFile& file) {
    constexpr int paletteFrames = 12;
    constexpr double paletteShare = 0.1;
    ColourCensus census;
    filming.shoot(filming.times.count() / paletteFrames + 1, {0, paletteShare},
                  [&](int, const QImage& image) { census.add(image); });

    GifEncoder encoder(file, filming.sheet.pixels, GifPalette(census));
    // Compressing a frame takes as long as drawing the next, so the two overlap.
    std::future<void> compressed = std::async(std::launch::deferred, [] {});
    const Warnings warnings = filming.shoot(1, {paletteShare, 1}, [&](int frame, const QImage& image) {
        const double seconds = filming.times.shownAt(frame + 1) - filming.times.shownAt(frame);
        compressed.get();
        compressed =
            std::async(std::launch::async, [&encoder, image, seconds] { encoder.add(image, seconds); });
    });
    compressed.get();
    encoder.finish();
    return warnings;
}

Warnings filmMp4(const FrameRenderer& filming, double fps, OutputFile& file) {
    Mp4Encoder encoder(file, filming.sheet.pixels, fps, filming.supervisor.cancellation);
    const Warnings warnings = filming.shoot(1, {0, 1}, [&](int, const QImage& image) { encoder.add(image); });
    encoder.finish();
    return warnings;
}

} // namespace

FrameTimes::FrameTimes(const AnimationOptions& options) : options_(options) {
    // Players slow down a GIF whose frames last less than two hundredths of a second.
    const Range rates{0.1, options.format == FigureFormat::Gif ? 50.0 : 240.0};
    if (!rates.contains(options.fps)) {
        throw InputError(Text::tr("%1 plays from %2 to %3 frames a second, not %4")
                             .arg(suffixOf(options.format).toUpper().toStdString())
                             .arg(rates.low)
                             .arg(rates.high)
                             .arg(options.fps));
    }
    if (!View::speedRange.contains(options.speed)) {
        throw InputError(Text::tr("the speed must be from %1 to %2, but is %3")
                             .arg(View::speedRange.low)
                             .arg(View::speedRange.high)
                             .arg(options.speed));
    }
    if (options.from < 0 || options.from >= options.to) {
        throw InputError(Text::tr("an animation must end after it begins, but this one goes from %1 to %2")
                             .arg(options.from)
                             .arg(options.to));
    }
    constexpr double rounding = 1e-6; // 0.28 s at 25 a second is 7 frames, not 7.000000000000001
    const double frames = std::ceil((options.to - options.from) / options.speed * options.fps - rounding);
    if (frames > mostAnimationFrames) {
        throw InputError(Text::tr("the animation would have %1 frames, and the limit is %2. Choose a shorter "
                                  "duration or fewer frames a second")
                             .arg(frames)
                             .arg(double{mostAnimationFrames}));
    }
    count_ = std::max(1, static_cast<int>(frames));
}

double FrameTimes::shownAt(int frame) const {
    return options_.format == FigureFormat::Gif ? std::round(100 * frame / options_.fps) / 100
                                                : frame / options_.fps;
}

Warnings writeAnimation(const QString& path, const Scenario& scenario, Figure& figure, FigureSize sheet,
                        const AnimationOptions& options, const Supervisor& supervisor) {
    const FrameTimes times(options);
    const bool gif = options.format == FigureFormat::Gif;
    if (!gif) {
        // The video that every player understands shares its colours between pairs of pixels.
        sheet.pixels += QSize(sheet.pixels.width() % 2, sheet.pixels.height() % 2);
    }
    const FrameRenderer filming{scenario, figure, sheet, times, supervisor};
    OutputFile file(path);
    const Warnings warnings = gif ? filmGif(filming, file) : filmMp4(filming, options.fps, file);
    supervisor.cancellation.check();
    file.commit();
    return warnings;
}

Warnings adoptionWarnings(const Recording& recording) {
    const auto adoption = recording.main().frame.firstAdoption;
    return adoption ? Warnings{adoptionNotice(*adoption).str()} : Warnings{};
}

} // namespace chaoslab::ui
