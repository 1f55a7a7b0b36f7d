#include "ui/charts/chart.hpp"

#include "core/model/system.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/drawing/chart_ranges.hpp"
#include "ui/charts/drawing/time_curves.hpp"
#include "ui/plot/space_axes.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

void Chart::setSpec(const ChartSpec& spec) {
    if (spec.series != spec_.series || spec.logarithmic != spec_.logarithmic || spec.span != spec_.span ||
        spec.wrapAngles != spec_.wrapAngles || spec.residuals != spec_.residuals) {
        zoom_ = {};
    }
    spec_ = spec;
}

void Chart::setAppearance(const Appearance& appearance) {
    if (appearance.angles != appearance_.angles) {
        zoom_ = {};
    }
    appearance_ = appearance;
}

void Chart::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    const PlotCanvas canvas(painter, size, medium, appearance_);
    const ChartContent content(spec_, recording, appearance_);
    legend_.update(content, recording, appearance_);
    mapping_.reset();
    complete_ = true;

    painter.save();
    QRectF room({}, size);
    painter.fillRect(room, canvas.theme.panel);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setRenderHint(QPainter::Antialiasing);
    if (heading_ == Heading::Full) {
        const double margin = canvas.em / 2;
        room.adjust(margin, margin, -margin, -margin);
    }
    room.setTop(room.top() + paintHeading(canvas, room, recording));
    // A portrait chooses the axes, and equilibria alone are sought within those of the curve.
    showsPortrait_ = spec_.portrait && !spec_.spatial() && isPhaseChart(spec_, recording.main().description);
    if (showsPortrait_) {
        updateStructure(canvas, recording, content.axes, zoom_);
        room.setTop(room.top() + structure_.paintWords(canvas, room));
    }
    room = canvas.snapped(room);

    if (hasValues(content)) {
        mapping_ = paintAxes(canvas, room, content, recording.time());
    } else {
        paintEmpty(canvas, room, content);
    }
    if (!showsPortrait_) {
        const bool flat = mapping_ && !spec_.spatial();
        updateStructure(canvas, recording, content.axes,
                        flat ? PlotZoom{mapping_->axes[0].range, mapping_->axes[1].range} : PlotZoom());
    } else if (mapping_) {
        structure_.paintPortrait(canvas, *mapping_);
    }
    if (mapping_ && spec_.againstTime()) {
        layers_.clear();
        paintTimeMarks(canvas, recording, *mapping_);
        paintMeasured(canvas, content.measured, *mapping_, mapping_->axes[0].range);
        for (const Curve& curve : content.residuals ? std::span<const Curve>() : content.curves) {
            paintTimeCurve(canvas, curve, *mapping_, spec_);
        }
    } else if (mapping_) {
        paintMeasured(canvas, content.measured, *mapping_, {recording.time() - spec_.span, infinity});
        paintPaths(canvas, content);
        structure_.paintEquilibria(canvas, *mapping_);
    }
    if (mapping_ && !content.residuals) {
        paintPresent(canvas, content, recording.scenario().view.copyShading);
    }
    painter.restore();
}

/// Nothing is shown that would give away a hidden value.
void Chart::updateStructure(const PlotCanvas& canvas, const Recording& recording, const Axes& axes,
                            const PlotZoom& shown) {
    const Scenario& scenario = recording.scenario();
    std::optional<ChartStructureRequest> request;
    if ((showsPortrait_ || spec_.equilibria) && scenario.handout.hidden.empty() &&
        isPhaseChart(spec_, recording.main().description)) {
        request = {scenario.run.system, recording.main().frame.conditions.values,
                   scenario.run.values, spec_.series.front(),
                   showsPortrait_,      spec_.through};
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (shown[axis]) {
                request->shown[axis] = {axes[axis].valueAt(shown[axis]->low),
                                        axes[axis].valueAt(shown[axis]->high)};
            }
        }
    }
    complete_ = structure_.update(request, canvas);
}

/// Returns the height taken.
double Chart::paintHeading(const PlotCanvas& canvas, const QRectF& room, const Recording& recording) const {
    if (heading_ == Heading::None) {
        return 0;
    }
    const double em = canvas.em;
    double height = 0;
    if (heading_ == Heading::Full) {
        const Description& description = recording.main().description;
        const QString clock =
            tr("t = %1").arg(toQString(withUnit(fixedNumber(recording.time(), 2), description.timeUnit)));
        height = canvas.writeTitle(room, chartTitle(spec_, description).simplified(), clock);
    }
    return height +
           paintLegend(canvas,
                       {room.left() + em / 2, room.top() + height, room.width() - em / 2, room.height() / 4},
                       legend_.entries());
}

void Chart::paintEmpty(const PlotCanvas& canvas, const QRectF& room, const ChartContent& content) const {
    QString reason = tr("This run has none of the chart’s channels.");
    if (content.residuals) {
        reason = tr("Residuals need a measurement of these channels.");
    } else if (!content.curves.empty()) {
        const Curve& curve = content.curves.back();
        const std::size_t axis = spec_.spatial() ? 2 : 1;
        const CoordinateReader& upright = curve.readings[axis];
        reason = curve.lacksCopies(axis)
                     ? tr("Separation is measured between copies. Set Copies to 2 or more to see it.")
                 : upright.logarithmic && upright.present(*curve.track) == 0
                     ? tr("Exactly zero so far, which a log scale cannot show.")
                     : tr("These channels have no values so far.");
    }
    canvas.painter.setFont(canvas.font);
    canvas.painter.setPen(canvas.theme.quiet);
    canvas.painter.drawText(room.adjusted(2 * canvas.em, 0, -2 * canvas.em, 0),
                            Qt::AlignCenter | Qt::TextWordWrap, reason);
}

std::optional<Mapping> Chart::paintAxes(const PlotCanvas& canvas, const QRectF& room,
                                        const ChartContent& content, double now) {
    Axes axes = content.axes;
    if (spec_.spatial()) {
        if (room.width() < canvas.em || room.height() < canvas.em) {
            return std::nullopt;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            axes[axis].range = followingRange(content, axis, spec_.span, now);
        }
        return SpaceAxes(canvas, room, axes, spec_.camera, spec_.equalAspect).paint();
    }
    const bool againstTime = spec_.againstTime();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (zoom_[axis]) {
            axes[axis].range = *zoom_[axis];
            continue;
        }
        if (const ChartStructure* portrait = showsPortrait_ ? structure_.structure() : nullptr;
            portrait && !portrait->plot.traces.empty()) {
            const Range values = (axis == 0 ? portrait->plot.x : portrait->plot.y).range;
            axes[axis].range = {values.low * axes[axis].factor, values.high * axes[axis].factor};
            continue;
        }
        const Range range = againstTime && zoom_[0] ? rangeBetween(content, axis, *zoom_[0])
                                                    : followingRange(content, axis, spec_.span, now);
        const Range padded = withMargins(range);
        axes[axis].range = {againstTime && axis == 0 ? range.low : padded.low, padded.high};
    }
    using enum FlatAxes::Layout;
    const bool scrolling = againstTime && !zoom_[0] && now > spec_.span;
    return flatAxes_.paint(canvas, room, axes, scrolling ? Scrolling : keepsAspect() ? EqualScales : Filling);
}

void Chart::paintPaths(const PlotCanvas& canvas, const ChartContent& content) {
    using namespace std::chrono_literals;
    const std::size_t count = content.curves.size();
    const bool layered = canvas.mayCache(mapping_->area.size(), count);
    layers_.resize(layered ? count : 0);
    for (std::size_t i = 0; i < count; ++i) {
        if (layered) {
            const QDeadlineTimer deadline = canvas.medium == Medium::Screen
                                                ? QDeadlineTimer(3'000'000ns / count, Qt::PreciseTimer)
                                                : QDeadlineTimer(QDeadlineTimer::Forever);
            complete_ = layers_[i].paint(canvas, content.curves[i], *mapping_, spec_, deadline) && complete_;
        } else {
            constexpr std::size_t mostPoints = 80'000; // about a megabyte of SVG
            paintPathShapes(canvas, content.curves[i], *mapping_, spec_, SampleIndex(mostPoints / count));
        }
    }
}

void Chart::paintPresent(const PlotCanvas& canvas, const ChartContent& content, CopyShading shading) {
    constexpr std::size_t mostCopyDots = 300;
    const Mapping& mapping = *mapping_;
    const double radius = canvas.em / 3;
    for (const Curve& curve : content.curves) {
        const std::size_t copies = curve.run == 0 ? curve.track->copies() : 1;
        const std::size_t stride = copies * content.series.size() / mostCopyDots + 1;
        for (std::size_t copy = stride; copy < copies; copy += stride) {
            if (const QPointF at = mapping(curve.present(copy)); mapping.shows(at)) {
                // The greys are made for a black scene.
                copyDots_.paint(canvas.painter, canvas.medium, canvas.scale, at, radius / 2.2,
                                shading == CopyShading::GreyOnBlack
                                    ? canvas.theme.quiet
                                    : canvas.theme.copy(shading, double(copy) / double(copies - 1)));
            }
        }
    }
    for (const Curve& curve : content.curves) {
        if (const QPointF at = mapping(curve.present()); mapping.shows(at)) {
            const double size = curve.run == 0 ? radius : 0.8 * radius;
            // The ring sets it off from its curve, which on a path chart may lie all around it.
            canvas.dot(at, size * (spec_.againstTime() ? 1.25 : 1.55), canvas.theme.panel);
            canvas.dot(at, size, curve.colour);
        }
    }
}

} // namespace chaoslab::ui
