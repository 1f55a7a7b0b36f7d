#include "ui/charts/chart.hpp"

#include "core/model/system.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/charts/drawing/space_axes.hpp"
#include "ui/charts/drawing/time_curves.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

Range rangeOfLength(Range around, double length) {
    return {around.middle() - length / 2, around.middle() + length / 2};
}

} // namespace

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
    const ChartCanvas canvas(painter, size, medium, appearance_);
    const Plot plot(spec_, recording, appearance_);
    legend_.update(plot, recording, appearance_);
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
    room = canvas.snapped(room);

    if (!hasValues(plot)) {
        paintEmpty(canvas, room, plot);
    } else if (spec_.spatial()) {
        paintSpaceAxes(canvas, room, plot, recording.time());
    } else {
        paintFlatAxes(canvas, room, plot, recording.time());
    }
    if (mapping_ && spec_.againstTime()) {
        layers_.clear();
        paintTimeMarks(canvas, recording, *mapping_);
        paintMeasured(canvas, plot.measured, *mapping_, ranges_[0]);
        for (const Curve& curve : plot.residuals ? std::span<const Curve>() : plot.curves) {
            paintTimeCurve(canvas, curve, *mapping_, spec_);
        }
    } else if (mapping_) {
        paintMeasured(canvas, plot.measured, *mapping_, {recording.time() - spec_.span, infinity});
        paintPaths(canvas, plot);
    }
    if (mapping_ && !plot.residuals) {
        paintPresent(canvas, plot, recording.scenario().view.copyShading);
    }
    painter.restore();
}

/// Returns the height taken.
double Chart::paintHeading(const ChartCanvas& canvas, const QRectF& room, const Recording& recording) const {
    if (heading_ == Heading::None) {
        return 0;
    }
    const double em = canvas.em;
    double height = 0;
    if (heading_ == Heading::Full) {
        height = 2 * em;
        const Description& description = recording.main().description;
        const QString clock =
            tr("t = %1").arg(toQString(withUnit(fixedNumber(recording.time(), 2), description.timeUnit)));
        // As wide as if every digit were a zero, so that it holds still in an animation.
        QString widest = clock;
        std::ranges::replace_if(
            widest, [](QChar c) { return c.isDigit(); }, QChar('0'));
        const double clockLeft = room.right() - em - canvas.widthOf(widest);
        canvas.write({clockLeft + canvas.widthOf(clock) / 2, room.top() + em}, clock, canvas.theme.quiet);

        QFont bold = canvas.font;
        bold.setPixelSize(qRound(1.15 * em));
        bold.setWeight(QFont::DemiBold);
        const QString title = QFontMetricsF(bold).elidedText(chartTitle(spec_, description).simplified(),
                                                             Qt::ElideRight, clockLeft - room.left() - em);
        canvas.painter.setFont(bold);
        canvas.painter.setPen(canvas.theme.text);
        canvas.painter.drawText(QPointF(room.left() + em / 2, room.top() + 1.37 * em), title);
    }
    return height + legend_.paint(canvas, {room.left() + em / 2, room.top() + height, room.width() - em / 2,
                                           room.height() / 4});
}

void Chart::paintEmpty(const ChartCanvas& canvas, const QRectF& room, const Plot& plot) const {
    QString reason = tr("This run has none of the chart’s channels.");
    if (plot.residuals) {
        reason = tr("Residuals need a measurement of these channels.");
    } else if (!plot.curves.empty()) {
        const Curve& curve = plot.curves.back();
        const CoordinateReader& upright = curve.readings[spec_.spatial() ? 2 : 1];
        reason = lacksCopies(curve, upright)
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

void Chart::paintFlatAxes(const ChartCanvas& canvas, const QRectF& room, const Plot& plot, double now) {
    const bool againstTime = spec_.againstTime();
    AxisRanges wanted;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (zoom_[axis]) {
            wanted[axis] = *zoom_[axis];
            continue;
        }
        const Range range = againstTime && zoom_[0] ? rangeBetween(plot, axis, *zoom_[0])
                                                    : followingRange(plot, axis, spec_.span, now);
        const double margin = 0.035 * range.length(); // room for the dot of the present
        wanted[axis] = {range.low - (againstTime && axis == 0 ? 0 : margin), range.high + margin};
    }
    ranges_ = wanted;
    QRectF area = FlatAxes::plotArea(canvas, room, plot.axes, wanted[1]);
    if (area.width() < canvas.em || area.height() < canvas.em) {
        return;
    }
    if (keepsAspect()) {
        const auto equalise = [&] {
            const double perPixel =
                std::max(wanted[0].length() / area.width(), wanted[1].length() / area.height());
            ranges_ = {rangeOfLength(wanted[0], perPixel * area.width()),
                       rangeOfLength(wanted[1], perPixel * area.height())};
        };
        equalise();
        // The wider range may have longer labels.
        area.setLeft(
            std::min(FlatAxes::plotArea(canvas, room, plot.axes, ranges_[1]).left(), area.right() - 1));
        equalise();
    }
    flatAxes_.paint(canvas, room, area, plot.axes, ranges_, againstTime && !zoom_[0] && now > spec_.span);
    mapping_ = Mapping::flat(area, ranges_[0], ranges_[1]);
}

void Chart::paintSpaceAxes(const ChartCanvas& canvas, const QRectF& room, const Plot& plot, double now) {
    if (room.width() < canvas.em || room.height() < canvas.em) {
        return;
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        ranges_[axis] = followingRange(plot, axis, spec_.span, now);
    }
    SpaceAxes axes(canvas, room, plot, ranges_, spec_);
    axes.paint();
    mapping_ = axes.mapping();
}

void Chart::paintPaths(const ChartCanvas& canvas, const Plot& plot) {
    using namespace std::chrono_literals;
    const std::size_t count = plot.curves.size();
    const bool layered = canvas.mayCache(mapping_->area.size(), count);
    layers_.resize(layered ? count : 0);
    for (std::size_t i = 0; i < count; ++i) {
        if (layered) {
            const QDeadlineTimer deadline = canvas.medium == Medium::Screen
                                                ? QDeadlineTimer(3'000'000ns / count, Qt::PreciseTimer)
                                                : QDeadlineTimer(QDeadlineTimer::Forever);
            complete_ = layers_[i].paint(canvas, plot.curves[i], *mapping_, spec_, deadline) && complete_;
        } else {
            constexpr std::size_t mostPoints = 80'000; // about a megabyte of SVG
            paintPathShapes(canvas, plot.curves[i], *mapping_, spec_, SampleIndex(mostPoints / count));
        }
    }
}

void Chart::paintPresent(const ChartCanvas& canvas, const Plot& plot, CopyShading shading) {
    constexpr std::size_t mostCopyDots = 300;
    const Mapping& mapping = *mapping_;
    const double radius = canvas.em / 3;
    for (const Curve& curve : plot.curves) {
        const std::size_t copies = curve.run == 0 ? curve.track->copies() : 1;
        const std::size_t stride = copies * plot.series.size() / mostCopyDots + 1;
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
    for (const Curve& curve : plot.curves) {
        if (const QPointF at = mapping(curve.present()); mapping.shows(at)) {
            const double size = curve.run == 0 ? radius : 0.8 * radius;
            // The ring sets it off from its curve, which on a path chart may lie all around it.
            canvas.dot(at, size * (spec_.againstTime() ? 1.25 : 1.55), canvas.theme.panel);
            canvas.dot(at, size, curve.colour);
        }
    }
}

} // namespace chaoslab::ui
