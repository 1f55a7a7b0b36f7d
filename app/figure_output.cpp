#include "app/figure_output.hpp"

#include "app/figure_flags.hpp"
#include "app/interruption.hpp"
#include "core/io/figure_table.hpp"
#include "core/io/files.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/playback/shadow_run.hpp"
#include "ui/export/animation.hpp"
#include "ui/export/still_image.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QFileInfo>

namespace chaoslab {
namespace {

/// Goes there in stages, so that the progress moves.
const Recording& replayTo(Replay& replay, double time) {
    ProgressBar bar;
    const double stride = progressStride(replay.recording().scenario().run, time);
    for (int leg = 1; leg * stride < time; ++leg) {
        replay.goTo(leg * stride);
        bar.show(leg * stride / time);
    }
    return replay.goTo(time);
}

ui::AnimationOptions animationAsked(const Invocation& invocation, ui::FigureFormat format, double end,
                                    double timeScale) {
    return {.format = format,
            .from = invocation.quantity("from", Unit::Second),
            .to = end,
            .fps = invocation.quantity("fps", Unit::None, positive),
            .speed = invocation.given("speed") ? invocation.quantity("speed", Unit::None, positive)
                                               : std::min(timeScale, 1.0),
            .timeScale = timeScale};
}

} // namespace

FigureOutput::FigureOutput(const Invocation& invocation, const Page& saved, const ui::ExportSource& source,
                           const std::optional<ui::PictureStyle>& model)
    : invocation_(invocation), path_(invocation.outputFile().value_or("-")) {
    if (QFileInfo(path_).suffix().toLower() != "csv") {
        format_ = ui::formatOfFile(path_);
    }
    const bool animated = format_ && ui::isAnimated(*format_);
    if (!source.vector && (!format_ || ui::isVector(*format_))) {
        throw InputError(Text::tr("the window has only pixels: write it as .png, .gif or .mp4"));
    }
    if (animated) {
        invocation.ignore({"numbers"}, Text::tr("an animation has no table"));
    } else if (invocation.given("numbers")) {
        numbersPath_ = invocation.otherOutputFile("numbers");
        checkWritable(*numbersPath_);
    }
    // A page that was saved for a report does not suit a film.
    page_ = pageAsked(invocation, animated ? Page{.theme = saved.theme, .angles = saved.angles} : saved);
    keepsPage_ = ui::isPaper(page_) || source.isSheet;
    Page page = page_;
    ui::Appearance usual;
    if (model) {
        usual = model->appearance;
        page.size = page.size.value_or(
            PageSize{double(model->size.pixels.width()), double(model->size.pixels.height())});
    }
    page.size = page.size.value_or(PageSize{1280, 720});
    style_ = ui::styleOf(page, usual, source, format_.value_or(ui::FigureFormat::Svg));
    if (model && !page_.size && !style_.appearance.onPaper) {
        style_.size = model->size;
    }
    if (!style_.size.inches && format_ && !ui::isVector(*format_)) {
        invocation.ignore({"dpi"}, Text::tr("the size is in pixels"));
    }
    checkWritable(path_);
    invocation.application().useOffscreen();
    ui::applyAppearance({.theme = appearance().theme.monochrome ? ui::Theme::light() : appearance().theme,
                         .textScale = appearance().textScale});
}

void FigureOutput::ignoreIdleDialect() const {
    if (format_ && !numbersPath_) {
        invocation_.ignore({"dialect"}, Text::tr("it is for a table, and none is written"));
    }
}

FigureSpec FigureOutput::specAsked(const FigureSpec& saved, const FigureSubject& subject) const {
    FigureSpec spec = figureAsked(invocation_, saved, subject, appearance().angles);
    spec.page = keepsPage_ ? page_ : Page();
    return spec;
}

void FigureOutput::write(ui::Figure& figure, const Recording& recording, const Scenario& scenario,
                         const QString& name, const Pictured& pictured) const {
    if (format_) {
        const ui::StillImage image(figure, recording, style_.size, *format_, name, appearance());
        writeUnlessInterrupted(path_, image.encoded(scenario, pictured));
    }
    const AngleUnit angles = invocation_.given("angles") ? invocation_.angles() : AngleUnit::Radians;
    for (const std::optional<QString>& path : {format_ ? std::nullopt : std::optional(path_), numbersPath_}) {
        if (path) {
            const std::string table = figureTable(ui::numbersOf(figure, recording, style_.size), angles,
                                                  invocation_.read("dialect", dialectNamed));
            writeUnlessInterrupted(*path, QByteArray::fromStdString(table));
        }
    }
    printWarnings(figure.layout().remarks);
}

void FigureOutput::writeRun(ui::Figure& figure, const Scenario& scenario, double time, const QString& name,
                            const Pictured& pictured) const {

    ignoreIdleDialect();
    if (appearance().animated) {
        ProgressBar bar;
        const TaskContext context{cancelOnInterrupt(), [&](double share) { bar.show(share); }};
        const ui::AnimationOptions options =
            animationAsked(invocation_, *format_, time, scenario.run.describe().timeScale);
        const Warnings warnings = ui::writeAnimation(path_, scenario, figure, style_.size, options, context);
        bar.clear();
        printWarnings(warnings);
        return;
    }
    invocation_.ignore({"from", "fps", "speed"},
                       Text::tr("it is for an animation, and this is a still picture"));
    Replay replay(scenario);
    const Recording& recording = replayTo(replay, time);
    if (format_ && (appearance().onPaper || invocation_.given("caption"))) {
        replay.setTrustedUntil(ShadowRun(scenario.run).partingBy(time));
    }
    write(figure, recording, scenario, name, pictured);
    printWarnings(ui::adoptionWarnings(recording));
}

std::vector<Flag> animationFlags() {
    return {{"from", "TIME", Text::tr("The start of an animation"), "0"},
            {"fps", "N", Text::tr("An animation's frames a second"), exactNumber(ui::AnimationOptions().fps)},
            {"speed", "N", Text::tr("An animation's speed; 1 is true speed"), "1"}};
}

Flag pictureAnglesFlag() {
    return {"angles", "radians|degrees",
            Text::tr("The unit of angles (default: radians in a table, degrees in a picture)")};
}

} // namespace chaoslab
