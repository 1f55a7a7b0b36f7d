#include "ui/scene/scene_figure.hpp"

#include "ui/plot/figure_marks.hpp"
#include "ui/plot/run_words.hpp"
#include "ui/scene/scene_painter.hpp"
#include "ui/theme/clip.hpp"

namespace chaoslab::ui {
namespace {

/// World units as the axes of a plot, for the notes that are pinned to them.
Mapping mappingOf(const Viewport& viewport, QSizeF size) {
    const Point low = viewport.toWorld({0, size.height()}), high = viewport.toWorld({size.width(), 0});
    return Mapping::flat({{}, size}, {Axis{{}, {low.x, high.x}}, Axis{{}, {low.y, high.y}}});
}

class SceneFigure final : public Figure {
public:
    SceneFigure(const Appearance& appearance, const FigureSpec& spec, SceneOverlay overlay)
        : appearance_(appearance), spec_(spec), overlay_(std::move(overlay)), scene_(appearance, spec) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        Appearance appearance = appearance_;
        appearance.theme = scene_.themeFor(recording);
        PlotCanvas canvas(painter, size, medium, appearance);
        canvas.serve(layout_, placement_, spec_);
        if (!placement_) {
            painter.fillRect(QRectF({}, size), appearance.theme[Ink::Paper]);
        }
        FigureWords words = wordsOfRun(recording, appearance.angles);
        words.title = "";
        words.caveats = appearance.onPaper ? words.caveats : QStringList(); // the scene's legend has them
        const double margin = appearance.onPaper ? 0 : canvas.em / 2;
        const QRectF inner = QRectF({}, size).adjusted(margin, 0, -margin, 0);
        const QRectF rest = paintWords(canvas, inner, spec_, words).rest;
        const QRectF room =
            rest == inner ? QRectF({}, size) : canvas.snapped(rest.adjusted(-margin, 0, margin, 0));
        canvas.requireRoom(std::min(room.width(), room.height()) > 6 * canvas.em, Text::tr("its scene"));
        if (canvas.isMeasuring() || room.isEmpty()) {
            return;
        }
        std::optional<Clip> clip;
        if (rest != inner || placement_) {
            clip.emplace(painter, room);
        }
        painter.save();
        painter.translate(room.topLeft());
        scene_.paint(painter, room.size(), recording, medium);
        if (overlay_) {
            overlay_(painter, room.size(), scene_.viewport(), recording);
        }
        FigureLayout own = scene_.layout();
        if (!recording.main().description.spatial) {
            canvas.layout = &own;
            own.plots = {{mappingOf(scene_.viewport(), room.size())}};
            FigureMarks marks(
                spec_, [] { return FigureSubject(); }, 0);
            marks.paint(canvas, own.plots.front().mapping, {});
            marks.remarkOnUnseen(canvas);
        }
        painter.restore();
        layout_.include(own, room.topLeft(), {});
    }

    [[nodiscard]] bool needsGuiThread() const override { return bool(overlay_); }

    /// The present state, and the places along each trail.
    [[nodiscard]] FigureNumbers numbers(const Recording& recording) const override {
        const Track& track = recording.main();
        const Description& description = track.description;
        const Trail& trail = recording.scenario().view.trail;
        std::vector<std::size_t> channels = description.stateChannels();
        for (const Tracer& tracer : description.tracers) {
            for (const std::string& id : {tracer.channels.x, tracer.channels.y, tracer.channels.z}) {
                if (const auto channel = description.findChannel(id);
                    channel && std::ranges::count(channels, *channel) == 0) {
                    channels.push_back(*channel);
                }
            }
        }
        const SampleGrid& grid = track.history.grid();
        const double since = recording.time() - (spec_.shows(FigureExtra::Trail) ? trail.length : 0);
        const SampleIndex first = std::max(grid.from(std::max(since, 0.0)), track.history.begin());
        const SampleIndex end = std::min(track.pastEnd(), grid.from(recording.time()));
        const auto column = [&](const Channel& channel, double now, const auto& sample) {
            NumberColumn numbers{channel.id, channel.unit};
            for (SampleIndex i = first; i < end; ++i) {
                numbers.cells.push_back(sample(i));
            }
            numbers.cells.push_back(now);
            return numbers;
        };
        FigureNumbers all{column(description.timeChannel(), recording.time(),
                                 [&](SampleIndex i) { return grid.timeOf(i); })};
        for (const std::size_t channel : channels) {
            all.push_back(column(description.channels[channel], track.present()[channel],
                                 [&](SampleIndex i) { return track.history.value(channel, i); }));
        }
        return all;
    }

private:
    Appearance appearance_;
    FigureSpec spec_;
    SceneOverlay overlay_;
    ScenePainter scene_;
};

} // namespace

std::unique_ptr<Figure> makeSceneFigure(const Appearance& appearance, const FigureSpec& spec,
                                        const SceneOverlay& overlay) {
    return std::make_unique<SceneFigure>(appearance, spec, overlay);
}

} // namespace chaoslab::ui
