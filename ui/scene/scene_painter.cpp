#include "ui/scene/scene_painter.hpp"

#include "core/run/handout.hpp"
#include "core/text/lists.hpp"
#include "ui/plot/plot_canvas.hpp"
#include "ui/scene/measured_ghost.hpp"
#include "ui/scene/shape_painter.hpp"
#include "ui/scene/symbol_painter.hpp"
#include "ui/theme/clip.hpp"
#include "ui/theme/paper.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/mixed_text.hpp"

namespace chaoslab::ui {
namespace {

/// Pale images of the figure at the latest multiples of the strobe's interval.
void paintStrobe(const SceneCanvas& canvas, const System& system, const Track& track, double interval) {
    constexpr int mostImages = 60;
    const History& history = track.history;
    interval = std::max(interval, history.grid().interval);
    const double latest = std::floor(track.frame.time / interval + 1e-9);
    std::vector<double> channels(track.description.channels.size());
    for (int age = mostImages - 1; age >= 0; --age) {
        const double time = (latest - age) * interval;
        const SampleIndex index = std::llround(time / history.grid().interval);
        if (index < history.begin() || index >= track.pastEnd()) {
            continue;
        }
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            channels[channel] = history.value(channel, index);
        }
        ShapePainter(canvas, {}, 0.42 - 0.32 * age / mostImages)
            .draw(system.draw({time, track.frame.conditions, channels}, Detail::Figure).figure);
    }
}

/// The present, with what a picture may need of the past to keep the motion in view.
Moment momentWithPast(const Track& track) {
    constexpr SampleIndex recentSamples = 5000;
    Moment moment = track.moment();
    moment.recentExtent = [&track](std::size_t channel) {
        return track.history.extent(channel, track.pastEnd() - recentSamples, track.pastEnd());
    };
    return moment;
}

/// Wide enough for the ghosts too: one may have longer arms.
Box boundsWithGhosts(Box bounds, const System& system, std::span<const Track> ghosts) {
    for (const Track& ghost : ghosts) {
        const auto [low, high] = system.draw(momentWithPast(ghost), Detail::Figure).bounds;
        bounds.low = {std::min(bounds.low.x, low.x), std::min(bounds.low.y, low.y),
                      std::min(bounds.low.z, low.z)};
        bounds.high = {std::max(bounds.high.x, high.x), std::max(bounds.high.y, high.y),
                       std::max(bounds.high.z, high.z)};
    }
    return bounds;
}

/// Two settings of one apparatus, or two models of it, are drawn to one scale so that lengths can be
/// compared.
bool sharesView(const Recording& recording) {
    const auto isFlatAndToScale = [](const Track& track) {
        return track.description.toScale && !track.description.spatial;
    };
    const Scenario& scenario = recording.scenario();
    return recording.beside() && isFlatAndToScale(recording.main()) &&
           isFlatAndToScale(recording.beside()->main()) &&
           (scenario.beside->run.system == scenario.run.system || !scenario.beside->follows.empty());
}

/// The part of a flat picture that the camera has closed in on.
Box zoomedBounds(const Box& bounds, const Camera& camera) {
    const Point size = bounds.size(), half = 0.5 / camera.zoom * size;
    const Point centre = bounds.centre() + Point{camera.pan.x * size.x, camera.pan.y * size.y};
    return camera.zoom == 1 && camera.pan == Point() ? bounds : Box{centre - half, centre + half};
}

} // namespace

/// A companion takes the right half, or the lower one of a tall picture. Each scene has its name under it.
void ScenePainter::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    mainSize_ = size;
    if (!recording.beside()) {
        beside_.reset();
        return paintOne(painter, size, recording, medium);
    }
    if (!beside_) {
        beside_ = std::make_unique<ScenePainter>(appearance_, FigureSpec{.hidden = spec_.hidden});
        beside_->captioned_ = captioned_;
    }
    beside_->spec_.setShown(FigureExtra::Clock,
                            spec_.shows(FigureExtra::Clock) && recording.scenario().beside->rate != 1);
    const bool abreast = size.width() >= size.height();
    const QSizeF half = abreast ? QSizeF(std::floor(size.width() / 2), size.height())
                                : QSizeF(size.width(), std::floor(size.height() / 2));
    const Theme theme = themeFor(recording);
    const QFont font = demiBold(appearance_.onPaper ? paperFont() : plotFont(half, appearance_.textScale));
    std::array words = sceneNames(recording.scenario(), recording.time(), appearance_.angles);
    if (!recording.beside()->main().frame.failure.empty()) {
        words.back() = Text::tr("%1 (diverged)").arg(words.back()).str();
    }
    const auto names = transformed(words, [&](const std::string& name) {
        return TextBlock(captioned_ ? toQString(name).left(120) : QString(), font, theme[Ink::Strong],
                         half.width() - 12);
    });
    const double strip =
        std::min(std::max(names[0].size.height(), names[1].size.height()) + 6, half.height() / 3);
    mainSize_ = half - QSizeF(0, std::ceil(strip));
    const QPointF offset = abreast ? QPointF(half.width(), 0) : QPointF(0, half.height());
    painter.fillRect(QRectF({}, size), theme[Ink::Paper]);
    for (const std::size_t side : {0U, 1U}) {
        const QPointF corner = double(side) * offset;
        {
            const Clip clip(painter, {corner, half}); // a long name can be higher than its strip
            names[side].paint(
                painter, corner + QPointF((half.width() - names[side].size.width()) / 2, mainSize_.height()),
                0.5);
        }
        const Clip clip(painter, {corner, mainSize_});
        painter.translate(corner);
        beside_->viewHeld_ = sharesView(recording);
        beside_->viewport_ = viewport_;
        (side == 0 ? *this : *beside_)
            .paintOne(painter, mainSize_, side == 0 ? recording : *recording.beside(), medium);
    }
    painter.fillRect(QRectF(offset, abreast ? QSizeF(1, half.height()) : QSizeF(half.width(), 1)),
                     theme[Ink::Faint]);
    complete_ = complete_ && beside_->complete_;
}

void ScenePainter::paintOne(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    const Track& main = recording.main();
    const System& system = *recording.scenario().run.system;
    const View& view = recording.scenario().view;
    const Theme theme = themeFor(recording);
    Picture picture =
        system.draw(momentWithPast(main), spec_.symbols ? Detail::Labelled : Detail::Everything);
    std::erase_if(picture.overlays, [&](const Overlay& overlay) {
        return std::ranges::count(view.hiddenLayers, main.description.layers[overlay.layer].id) > 0;
    });
    if (!picture.symbols.empty() && picture.round && showsOnlyApparatus(recording)) {
        picture.bounds = closeBounds(picture);
        picture.round = false;
    }
    layout_ = {};
    refreshRunNames(recording);

    painter.save();
    painter.fillRect(QRectF({}, size), theme[Ink::Paper]);
    painter.setRenderHint(QPainter::Antialiasing);
    SceneCanvas canvas{
        painter,
        size,
        medium,
        theme,
        std::max(std::min(size.width(), size.height()) / (appearance_.onPaper ? 520 : 640), 0.3),
        {},
        appearance_.textScale,
        appearance_.lineScale,
        appearance_.onPaper,
        appearance_.layerScale};
    Captions captions(canvas, recording, picture, runNames_, spec_, appearance_.animated);
    Box bounds = boundsWithGhosts(picture.bounds, system, recording.tracks().subspan(1));
    if (sharesView(recording)) {
        bounds = boundsWithGhosts(bounds, *recording.beside()->scenario().run.system,
                                  recording.beside()->tracks());
    }
    canvas.viewport = viewport_ =
        viewHeld_
            ? viewport_
            : Viewport(main.description.spatial ? bounds : zoomedBounds(bounds, view.camera),
                       captioned_ ? captions.pictureArea() : QRectF({}, size).adjusted(6, 6, -6, -6),
                       main.description.spatial ? std::optional(view.camera) : std::nullopt, picture.stretch);

    const ShapePainter shapes(canvas);
    shapes.draw(picture.backdrop);
    if (spec_.shows(FigureExtra::Trail)) {
        paintTrails(canvas, recording);
    }
    paintMeasuredMarks(canvas, recording);
    if (view.strobe > 0) {
        paintStrobe(canvas, system, main, view.strobe);
    }
    copies_.paint(canvas, system, main, view.copyShading);
    for (std::size_t ghost = 1; ghost < recording.tracks().size(); ++ghost) {
        ShapePainter(canvas, blend(theme.ghost(ghost), theme[Ink::Paper], 0.2))
            .draw(system.draw(recording.tracks()[ghost].moment(), Detail::Figure).figure);
    }
    shapes.draw(picture.figure);
    paintMeasuredGhost(canvas, recording);
    shapes.draw(picture.front);
    for (const Overlay& overlay : picture.overlays) {
        if (!shapes.labelsCollide(overlay.shapes)) {
            shapes.draw(overlay.shapes);
        }
    }
    for (const Grip& grip : picture.grips) {
        if (const auto& pull = main.frame.conditions.pull; pull && pull->handle == grip.handle) {
            paintSpring(canvas, grip.at, pull->target);
        }
    }
    hotspots_ = captioned_ ? captions.paint() : std::vector<Hotspot>{};
    if (appearance_.onPaper) {
        captions.describeIn(layout_);
    }
    if (spec_.symbols && picture.symbols.empty() && main.description.toScale && !main.description.spatial) {
        warn(layout_.remarks, Text::tr("This scene has no masses, lengths or angles to name."));
    }
    std::ranges::copy(captions.arrowNames(), std::back_inserter(picture.symbols));
    paintSymbols(canvas, picture, captions.pictureArea(),
                 transformed(hotspots_, [](const Hotspot& hotspot) { return hotspot.area; }));
    grips_ = picture.grips;
    painter.restore();
}

/// Whether nothing lies beyond the apparatus itself, so that the view can close in on it.
bool ScenePainter::showsOnlyApparatus(const Recording& recording) const {
    const View& view = recording.scenario().view;
    const bool trailed = spec_.shows(FigureExtra::Trail) && view.trail.length > 0 && recording.time() > 0;
    return !appearance_.animated && !trailed && view.strobe == 0 && recording.tracks().size() == 1 &&
           recording.main().copies() == 1 && !recording.scenario().measurement;
}

Theme ScenePainter::themeFor(const Recording& recording) const {
    const View& view = recording.scenario().view;
    if (appearance_.theme.monochrome) {
        return appearance_.theme;
    }
    if (view.copyShading == CopyShading::GreyOnBlack && recording.scenario().run.values["copies"] > 1) {
        Theme theme = Theme::onPaper(Qt::black);
        for (const Ink ink : {Ink::First, Ink::Second}) {
            theme.inks[static_cast<std::size_t>(ink)] = Qt::white;
        }
        theme.trail = {Qt::lightGray, Qt::lightGray};
        return theme;
    }
    Theme theme = view.paper ? Theme::onPaper(toColour(*view.paper)) : appearance_.theme;
    if (appearance_.onPaper && !view.paper) {
        theme.inks[static_cast<std::size_t>(Ink::Paper)] = theme.panel; // a tint would show on the page
    }
    return theme;
}

void ScenePainter::refreshRunNames(const Recording& recording) {
    std::vector<Values> values;
    for (const Track& track : recording.tracks()) {
        values.push_back(withoutHidden(recording.scenario().handout, track.frame.conditions.values));
    }
    if (values != namedValues_) {
        runNames_ = values.size() > 1 ? runNames(recording.scenario(), recording.time(), appearance_.angles)
                                      : std::vector<std::string>{};
        namedValues_ = std::move(values);
    }
}

void ScenePainter::paintTrails(const SceneCanvas& canvas, const Recording& recording) {
    const Trail& trail = recording.scenario().view.trail;
    trails_.resize(trail.length > 0 ? trail.tracers.size() * recording.tracks().size() : 0);
    complete_ = true;
    for (std::size_t i = trails_.size(); i-- > 0;) { // the main run's last, so that they lie on top
        const std::size_t run = i / trail.tracers.size();
        const Track& track = recording.tracks()[run];
        const std::vector<Tracer>& tracers = track.description.tracers;
        const Tracer& tracer =
            *std::ranges::find(tracers, trail.tracers[i % trail.tracers.size()], &Tracer::id);

        // Beside other runs, a colour must mean a run.
        QList<QColor> ramp(2, run > 0 ? canvas.theme.ghost(run) : canvas.theme[tracer.ink]);
        if (recording.tracks().size() == 1 && &tracer == &tracers.back()) {
            ramp = trail.colours && !canvas.theme.monochrome
                       ? QList{toColour(trail.colours->left), toColour(trail.colours->right)}
                       : canvas.theme.trail;
        }
        const double width = trail.stroke == Stroke::Dots                 ? 2.2
                             : track.description.spatial || tracer.cobweb ? 1.4
                             : std::isinf(trail.length)                   ? 1.8
                                                                          : 2.6;
        const TrailStyle style{TracerReader(tracer, track.description),
                               ramp,
                               trail.length,
                               trail.stroke,
                               width * canvas.linePoint(),
                               canvas.viewport};
        complete_ =
            trails_[i].paint(canvas, track, style, 1 / static_cast<double>(trails_.size())) && complete_;
    }
}

} // namespace chaoslab::ui
