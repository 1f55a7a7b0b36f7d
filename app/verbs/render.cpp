#include "app/interruption.hpp"
#include "app/invocation.hpp"
#include "app/picture_flags.hpp"
#include "app/terminal.hpp"
#include "app/view_flag.hpp"
#include "core/io/files.hpp"
#include "core/playback/replay.hpp"
#include "ui/export/animation.hpp"
#include "ui/export/still_image.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab {
namespace {

/// Goes there in stages, so that the progress moves.
const Recording& replayTo(Replay& replay, double time, ProgressBar& bar) {
    const double stride = progressStride(replay.recording().scenario().run, time);
    for (int leg = 1; leg * stride < time; ++leg) {
        replay.goTo(leg * stride);
        bar.show(leg * stride / time);
    }
    return replay.goTo(time);
}

int performRender(const Invocation& invocation) {
    const Scenario scenario = invocation.scenario();
    if (!invocation.given("output")) {
        throw InputError(Text::tr("render needs a file to write, such as -o picture.png"));
    }
    const QString path = invocation.outputFile().value_or("-");
    const ui::AnimationOptions options{.format = ui::formatOfFile(path),
                                       .from = invocation.quantity("from", Unit::Second),
                                       .to = invocation.duration(scenario),
                                       .fps = invocation.quantity("fps", Unit::None, positive),
                                       .speed = invocation.quantity("speed", Unit::None, positive)};
    const ui::Appearance appearance = appearanceAsked(invocation);
    const ui::ExportSource source =
        invocation.read("view", [&](const std::string& view) { return sourceNamed(view, scenario); });
    if (ui::isVector(options.format) && !source.vector) {
        throw InputError(Text::tr("the window has only pixels: write it as .png, .gif or .mp4"));
    }
    const ui::FigureSize size = ui::FigureSize::of(sizeAsked(invocation), source.shownSize);
    if (!ui::isAnimated(options.format)) {
        invocation.ignore({"from", "fps", "speed"},
                          Text::tr("it is for an animation, and this is a still picture"));
    }
    invocation.ignoreAnglesUnlessIn(
        invocation.read("view", [&](const std::string& view) { return unitsInView(view, scenario); }));

    invocation.application().useOffscreen();
    ui::applyTheme(appearance.theme);
    const std::unique_ptr<ui::Figure> figure = source.makeFigure(appearance, ui::isAnimated(options.format));
    ProgressBar bar;
    Warnings warnings;
    if (ui::isAnimated(options.format)) {
        const TaskContext context{cancelOnInterrupt(), [&](double share) { bar.show(share); }};
        warnings = ui::writeAnimation(path, scenario, *figure, size, options, context);
    } else {
        checkWritable(path);
        Replay replay(scenario);
        const Recording& recording = replayTo(replay, options.to, bar);
        const ui::StillImage image(*figure, recording, size, options.format, source.name);
        writeUnlessInterrupted(path, image.encoded(scenario));
        warnings = ui::adoptionWarnings(recording);
    }
    bar.clear();
    printWarnings(warnings);
    return 0;
}

} // namespace

Verb renderVerb() {
    const ExampleNames names = exampleNames();
    return {.id = "render",
            .summary = Text::tr("Draws the scene, a chart or the window as a picture or an animation."),
            .flags = {outputFlag(Text::tr("The file to write: .png, .svg, .pdf, .gif or .mp4")),
                      durationFlag(Text::tr("The time shown, or the end of an animation")),
                      {"view", "VIEW", Text::tr("scene, window, a chart's id, or channels as Y:X or Z:Y:X"),
                       "scene"},
                      sizeFlag(),
                      themeFlag(),
                      anglesFlag("degrees"),
                      {"from", "TIME", Text::tr("The start of an animation"), "0"},
                      {"fps", "N", Text::tr("An animation's frames a second"),
                       exactNumber(ui::AnimationOptions().fps)},
                      {"speed", "N", Text::tr("An animation's speed; 1 is true speed"), "1"}},
            .examples = {names.preset + " --duration 5 -o scene.png",
                         names.system + " --view " + names.secondChannel + ':' + names.firstChannel +
                             " -o chart.svg",
                         names.preset + " --duration 10 --size 640x480 -o film.gif"},
            .perform = performRender};
}

} // namespace chaoslab
