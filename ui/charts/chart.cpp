#include "ui/charts/chart.hpp"

#include "core/model/system.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/chart_numbers.hpp"
#include "ui/charts/drawing/chart_ranges.hpp"
#include "ui/charts/drawing/time_curves.hpp"
#include "ui/plot/run_words.hpp"
#include "ui/plot/space_axes.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

void Chart::setSpec(const ChartSpec& spec) {
    if (spec.series != spec_.series || spec.logarithmic != spec_.logarithmic || spec.span != spec_.span ||
        spec.wrapAngles != spec_.wrapAngles || spec.residuals != spec_.residuals ||
        spec.figure.axes != spec_.figure.axes) {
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

void Chart::updateLegend(const Recording& recording) {
    const ChartContent content(spec_, recording, appearance_);
    legend_.update(content, recording, appearance_, spec_.figure, marksOver(content, recording));
}

FigureSubject Chart::subject(const Recording& recording) const {
    return FigureSubject::of(spec_, recording.main().description, recording.scenario().handout,
                             recording.main().frame.conditions.values);
}

FigureMarks Chart::marksOver(const ChartContent& content, const Recording& recording) const {
    return {spec_.figure, [&] { return subject(recording); },
            appearance_.theme.monochrome ? content.curves.size() : 0};
}

FigureNumbers Chart::numbers(const Recording& recording) const {
    const ChartContent content(spec_, recording, appearance_);
    const Range times = mapping_ && spec_.againstTime() ? mapping_->axes[0].range
                                                        : Range{recording.time() - spec_.span, infinity};
    FigureNumbers all = chartNumbers(content, recording, times, appearance_.angles);
    if (const FigureSubject known = subject(recording); mapping_) {
        appendNumbers(all, marksOver(content, recording).numbers(*mapping_, known.axes[0], known.axes[1]),
                      {});
    }
    return all;
}

void Chart::paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) {
    PlotCanvas canvas(painter, size, medium, appearance_);
    canvas.serve(layout_, placement_, spec_.figure);
    const ChartContent content(spec_, recording, appearance_);
    FigureMarks marks = marksOver(content, recording);
    legend_.update(content, recording, appearance_, spec_.figure, marks);
    mapping_.reset();
    complete_ = true;

    painter.save();
    QRectF room({}, size);
    if (!placement_) {
        painter.fillRect(room, canvas.theme.panel);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setRenderHint(QPainter::Antialiasing);
    // A portrait chooses the axes, and equilibria alone are sought within those of the curve.
    showsPortrait_ = spec_.portrait && !spec_.spatial() && isPhaseChart(spec_, recording.main().description);
    if (showsPortrait_) {
        PlotZoom shown = zoom_;
        for (std::size_t i = 0; i < 2; ++i) {
            if (Axis axis = content.axes[i]; !shown[i] && axis.takeRange(spec_.figure.axes[i], {})) {
                shown[i] = axis.range;
            }
        }
        updateStructure(canvas, recording, content.axes, shown);
    }
    FigureWords around = words(canvas, recording);
    if (heading_ != Heading::Full) { // the panel shows it, and a menu edits it
        canvas.record({.ownWords = ownChartTitle(spec_, recording.main().description)});
    }
    around.caveats << marks.caveats();
    const double margin = canvas.onPaper ? 0 : canvas.em / 2, outer = heading_ == Heading::Full ? margin : 0;
    room =
        paintWords(canvas, room.adjusted(outer + margin, outer, -outer, -outer), spec_.figure, around).rest;
    room = canvas.snapped(room.adjusted(-margin, 0, 0, 0));

    if (hasValues(content)) {
        mapping_ = paintAxes(canvas, room, content, recording.time());
    } else {
        paintEmpty(canvas, room, content);
    }
    if (!canvas.isMeasuring()) {
        paintData(canvas, content, recording);
    }
    if (mapping_ && !canvas.isMeasuring()) {
        if (!spec_.spatial()) {
            marks.paint(canvas, *mapping_, {});
            marks.remarkOnUnseen(canvas);
        }
        paintLegendWithin(canvas, mapping_->area, spec_.figure.legend, around.legend);
    }
    painter.restore();
}

void Chart::paintData(const PlotCanvas& canvas, const ChartContent& content, const Recording& recording) {
    if (!showsPortrait_) {
        const bool flat = mapping_ && !spec_.spatial();
        updateStructure(canvas, recording, content.axes,
                        flat ? PlotZoom{mapping_->axes[0].range, mapping_->axes[1].range} : PlotZoom());
    }
    if (!mapping_) {
        return;
    }
    if (showsPortrait_) {
        structure_.paintPortrait(canvas, *mapping_);
    }
    if (spec_.hasTimeAcross() && !spec_.spatial()) {
        paintTrustShade(canvas, recording, *mapping_);
    }
    if (spec_.againstTime()) {
        layers_.clear();
        paintEditMarks(canvas, recording, *mapping_);
        paintMeasured(canvas, content.measured, *mapping_, mapping_->axes[0].range);
        for (const Curve& curve : content.residuals ? std::span<const Curve>() : content.curves) {
            paintTimeCurve(canvas, curve, *mapping_, spec_);
        }
    } else {
        paintMeasured(canvas, content.measured, *mapping_, {recording.time() - spec_.span, infinity});
        paintPaths(canvas, content);
        structure_.paintEquilibria(canvas, *mapping_);
    }
    if (!content.residuals && showsPresent()) {
        paintPresent(canvas, content, recording.scenario().view.copyShading);
    }
}

/// On paper the present means something only in a film, or beside the scene.
bool Chart::showsPresent() const {
    return heading_ != Heading::Full ||
           (spec_.figure.shows(FigureExtra::Clock) && (!appearance_.onPaper || appearance_.animated)) ||
           (placement_ && placement_->besideScene);
}

FigureWords Chart::words(const PlotCanvas& canvas, const Recording& recording) const {
    FigureWords words;
    if (heading_ == Heading::Full) {
        const Description& description = recording.main().description;
        words = wordsOfRun(recording, appearance_.angles);
        words.title = ownChartTitle(spec_, description).simplified();
        if (showsPresent() && !(placement_ && placement_->besideScene)) {
            words.clock =
                tr("t = %1").arg(toQString(withUnit(fixedNumber(recording.time(), 2), description.timeUnit)));
        }
        // On paper no tooltip explains the shade.
        const std::optional<Range> times = zoom_[0] ? zoom_[0] : spec_.figure.axes[0].range;
        if (const QString trust = trustInWords(recording);
            canvas.onPaper && spec_.hasTimeAcross() && !trust.isEmpty() &&
            (!times || times->high > recording.trustedUntil())) {
            words.caveats << trust;
            words.caption = [caption = words.caption, trust] { return caption().remove(trust).trimmed(); };
        }
    }
    if (heading_ != Heading::None || spec_.figure.legend != LegendPlace::Above) {
        words.legend = legend_.entries();
    }
    if (showsPortrait_) {
        FigureWords portrait;
        structure_.addWords(portrait, canvas);
        std::ranges::move(namedEntries(portrait.legend, spec_.figure, canvas.onPaper),
                          std::back_inserter(words.legend));
        words.findings = portrait.findings;
        words.caveats << portrait.caveats;
    }
    return words;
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
            axes[axis].takeRange(spec_.figure.axes[axis], {});
        }
        Mapping mapping = SpaceAxes(canvas, room, axes, spec_.camera, spec_.equalAspect).paint();
        mapping.boxed = std::ranges::any_of(spec_.figure.axes,
                                            [](const AxisSpec& axis) { return axis.range.has_value(); });
        return mapping;
    }
    const bool againstTime = spec_.againstTime(), fixedTimes = zoom_[0] || spec_.figure.axes[0].range;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (zoom_[axis]) {
            axes[axis].range = *zoom_[axis];
            continue;
        }
        if (const AxisSpec& chosen = spec_.figure.axes[axis];
            chosen.range &&
            axes[axis].takeRange(chosen, heading_ != Heading::Full || appearance_.animated || showsPortrait_
                                             ? Range()
                                             : rangeBetween(content, axis, {0, infinity}))) {
            continue;
        }
        if (const ChartStructure* portrait = showsPortrait_ ? structure_.structure() : nullptr;
            portrait && !portrait->plot.traces.empty()) {
            const Range values = (axis == 0 ? portrait->plot.x : portrait->plot.y).range;
            axes[axis].range = {values.low * axes[axis].factor, values.high * axes[axis].factor};
            continue;
        }
        const Range range = againstTime && fixedTimes && axis > 0
                                ? rangeBetween(content, axis, axes[0].range)
                                : followingRange(content, axis, spec_.span, now);
        const Range padded = withMargins(range);
        const bool isTime = againstTime && axis == 0;
        axes[axis].range = {isTime ? range.low : padded.low, padded.high};
        if (isTime && heading_ == Heading::Full && canvas.onPaper &&
            !appearance_.animated) { // nothing more will come
            const double end = content.measured.empty() && now > range.low ? now : range.high;
            axes[axis].range.high = showsPresent() ? withMargins({range.low, end}).high : end;
        }
    }
    using enum FlatAxes::Layout;
    const bool scrolling = againstTime && !fixedTimes && now > spec_.span;
    return flatAxes_.paint(canvas, room, axes, scrolling ? Scrolling : keepsAspect() ? EqualScales : Filling);
}

void Chart::paintPaths(const PlotCanvas& canvas, const ChartContent& content) {
    using namespace std::chrono_literals;
    const std::size_t count = content.residuals ? 0 : content.curves.size();
    const bool likeScreen = !canvas.onPaper || (appearance_.animated && !canvas.theme.monochrome);
    const bool layered = likeScreen && canvas.mayCache(mapping_->area.size(), count);
    layers_.resize(layered ? count : 0);
    for (std::size_t i = 0; i < count; ++i) {
        if (layered) {
            const QDeadlineTimer deadline = canvas.medium == Medium::Screen
                                                ? QDeadlineTimer(3'000'000ns / count, Qt::PreciseTimer)
                                                : QDeadlineTimer(QDeadlineTimer::Forever);
            complete_ = layers_[i].paint(canvas, content.curves[i], *mapping_, spec_, deadline) && complete_;
        } else {
            constexpr std::size_t mostAsShapes = 30'000; // about half a megabyte of SVG
            paintWholePath(canvas, content.curves[i], *mapping_, spec_, SampleIndex(mostAsShapes / count));
        }
    }
}

void Chart::paintPresent(const PlotCanvas& canvas, const ChartContent& content, CopyShading shading) {
    constexpr std::size_t mostCopyDots = 300;
    const Mapping& mapping = *mapping_;
    const double radius = canvas.em / (canvas.onPaper ? 4.5 : 3);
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
