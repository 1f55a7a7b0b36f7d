#include "ui/plot/flat_axes.hpp"
#include "ui/plot/axis_frame.hpp"
#include "ui/plot/axis_lettering.hpp"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>

namespace chaoslab::ui {
namespace {

/// Qt Charts leaves this between a label and the plot area.
constexpr double labelGap = 6;

/// The axis runs from 0 to 1, since Qt Charts takes the ends of a tiny range for equal.
QCategoryAxis* makeQtAxis(const PlotCanvas& canvas, const Ticks& ticks, Range range, bool labelled) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const Tick& tick : ticks.marks) {
        // Qt Charts drops a tick whose label it has already.
        axis->append(labelled ? tick.label : QString::number(axis->count()),
                     (tick.place - range.low) / range.length());
    }
    axis->setLabelsVisible(labelled);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(canvas.font);
    axis->setLabelsBrush(canvas.theme.quiet);
    axis->setLineVisible(false);
    axis->setGridLineVisible(canvas.gridded);
    axis->setGridLinePen(QPen(canvas.gridColour(), canvas.hairline()));
    return axis;
}

/// Through a new QChart, which takes the axes over. An old one would go on drawing the axes taken from it
/// until the event loop next ran, and an export has none.
void paintQtAxes(const PlotCanvas& canvas, const QRectF& area, QAbstractAxis* level, QAbstractAxis* upright) {
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    QChart chart;
    scene.addItem(&chart);
    chart.legend()->hide();
    chart.setBackgroundVisible(false);
    chart.addAxis(level, Qt::AlignBottom);
    chart.addAxis(upright, Qt::AlignLeft);

    // Qt Charts chooses its own margins. Given ample room once, it shows how much it needs around the area.
    const auto layOut = [&chart](QSizeF size) {
        chart.resize(size);
        chart.layout()->invalidate();
        chart.layout()->activate();
    };
    layOut(area.size() + QSizeF(800, 400));
    layOut(chart.size() - chart.plotArea().size() + area.size());

    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF whole = chart.geometry();
    scene.render(&canvas.painter, whole.translated(area.topLeft() - chart.plotArea().topLeft()), whole);
    canvas.painter.restore();
}

/// What is left of `room` beside the labels.
QRectF plotArea(const PlotCanvas& canvas, const QRectF& room, const Axes& axes) {
    return canvas.snapped(room - FlatAxes::margins(canvas, axes, room.size()));
}

Axes withEqualScales(Axes axes, const QRectF& area) {
    const double perPixel =
        std::max(axes[0].range.length() / area.width(), axes[1].range.length() / area.height());
    const auto widen = [](Range& range, double length) {
        range = {range.middle() - length / 2, range.middle() + length / 2};
    };
    widen(axes[0].range, perPixel * area.width());
    widen(axes[1].range, perPixel * area.height());
    return axes;
}

} // namespace

QMarginsF FlatAxes::margins(const PlotCanvas& canvas, const Axes& axes, QSizeF room) {
    if (canvas.onPaper) {
        return frameMargins(canvas, axes, room);
    }
    const double em = canvas.em, height = room.height();
    QMarginsF margins(0.6 * em, 0.6 * em, 1.1 * em, 0.6 * em);
    if (axes[0].lettering != Lettering::None) {
        margins.setBottom((axes[0].lettering == Lettering::Full ? 2.5 : 1.1) * em + labelGap);
    }
    if (axes[1].lettering != Lettering::None) {
        const Ticks ticks = uprightTicks(canvas, axes[1], height - margins.top() - margins.bottom());
        // In whole ems, so that the area does not shift with every change of labels.
        const double labels = std::max(2.0, std::ceil(ticks.widestLabel(canvas.metrics) / em - 0.2)) * em;
        margins.setLeft((axes[1].lettering == Lettering::Full ? 1.9 : 0.3) * em + labels + labelGap);
    }
    return margins;
}

std::optional<Mapping> FlatAxes::paint(const PlotCanvas& canvas, QRectF room, Axes axes, Layout layout) {
    const PanelPlacement* placement = canvas.placement;
    for (std::size_t i = 0; placement && i < 2; ++i) {
        axes[i].range = placement->ranges[i].value_or(axes[i].range);
        axes[i].lettering = placement->lettered[i] ? axes[i].lettering : Lettering::None;
    }
    QRectF area = plotArea(canvas, room, axes);
    const double least = (canvas.onPaper ? 3 : 1) * canvas.em;
    canvas.requireRoom(area.width() >= least && area.height() >= least, Text::tr("its plot"));
    if (area.width() < least || area.height() < least) {
        return std::nullopt;
    }
    if (layout == Layout::EqualScales) {
        // The wider range may have longer labels.
        area.setLeft(std::min(plotArea(canvas, room, withEqualScales(axes, area)).left(), area.right() - 1));
    }
    if (placement && placement->area && area.intersects(*placement->area)) {
        area = canvas.snapped(area & *placement->area);
    }
    if (layout == Layout::EqualScales) {
        axes = withEqualScales(axes, area);
    } else if (layout == Layout::Square && !canvas.isMeasuring()) {
        const QSizeF spare = (area.size() - QSizeF(1, 1).scaled(area.size(), Qt::KeepAspectRatio)) / 2;
        area = canvas.snapped(area.adjusted(spare.width(), spare.height(), -spare.width(), -spare.height()));
    }
    if (canvas.layout) {
        canvas.layout->alignable = true;
        canvas.layout->followsShape = layout == Layout::EqualScales;
    }
    return paintAround(canvas, room, area, axes, layout);
}

Mapping FlatAxes::paintAround(const PlotCanvas& canvas, const QRectF& room, const QRectF& area,
                              const Axes& axes, Layout layout) {
    Setting setting{
        room, area, axes, canvas.font, canvas.scale, canvas.theme.panel, canvas.theme.quiet, canvas.gridded};
    const Range across = std::exchange(setting.axes[0].range, {});
    if (canvas.onPaper) {
        setting_ = setting;
        ticks_ = {levelTicks(canvas, across, area.width(), 1, axes[0].tickStyle()),
                  uprightTicks(canvas, axes[1], area.height())};
        paintFrame(canvas, room, area, axes);
    } else {
        paintCached(canvas, setting, across, layout == Layout::Scrolling);
    }
    const Mapping mapping = Mapping::flat(area, axes);
    if (canvas.layout) {
        recordAxes(canvas, room, area, {true, true});
        canvas.layout->plots.push_back({mapping, canvas.layout->plots.size()});
    }
    return mapping;
}

void FlatAxes::recordAxes(const PlotCanvas& canvas, const QRectF& room, const QRectF& area,
                          std::array<bool, 2> chosen) const {
    const std::array strips{QRectF(area.bottomLeft(), QPointF(area.right(), room.bottom())),
                            QRectF(QPointF(room.left(), area.top()), area.bottomLeft())};
    for (std::size_t i = 0; i < 2; ++i) {
        if (chosen[i] && setting_.axes[i].editable) {
            canvas.record({FigurePart::Kind::Axis, i, strips[i], setting_.axes[i].ownTitle});
        }
    }
}

void FlatAxes::paintCached(const PlotCanvas& canvas, const Setting& setting, Range across, bool scrolling) {
    const QRectF& room = setting.room;
    const QRectF& area = setting.area;
    const std::array titled{setting.axes[0].lettering == Lettering::Full,
                            setting.axes[1].lettering == Lettering::Full};
    constexpr double widthsAhead = 2;
    if (!canvas.mayCache(room.size(), 1 + widthsAhead)) {
        setting_ = setting;
        picture_ = {};
        render(canvas, across, area.width());
        paintTitles(canvas, room, area, titled);
        return;
    }

    // A scrolling picture begins at a whole multiple of its step, so it is the same however it was reached.
    const double length = across.length();
    const double step = (widthsAhead - 0.5) * length;
    const double start = std::floor(across.low / step + 1e-6) * step - length / 4;
    const Range wanted = scrolling ? Range{start, start + (1 + widthsAhead) * length} : across;
    const auto alike = [&](double a, double b) { return std::abs(a - b) < 1e-6 * length; };
    if (picture_.isNull() || setting != setting_ || !alike(wanted.low, pictured_.low) ||
        !alike(wanted.high, pictured_.high) || !alike(length, lengthInView_)) {
        setting_ = setting;
        pictured_ = wanted;
        lengthInView_ = length;
        const double width = area.width() * (scrolling ? 1 + widthsAhead : 1);
        const QSizeF size(room.width() - area.width() + width, room.height());
        picture_ = QImage((size * canvas.scale).toSize(), QImage::Format_RGB32);
        picture_.fill(canvas.theme.panel);
        QPainter painter(&picture_);
        painter.scale(canvas.scale, canvas.scale);
        painter.translate(-room.topLeft());
        PlotCanvas onPicture(painter, canvas);
        render(onPicture, wanted, width);
        paintTitles(onPicture, room, area, titled);
    }
    if (scrolling) {
        slide(canvas, across);
    } else {
        canvas.painter.drawImage(room, picture_);
    }
}

/// With the plot area where the setting has it, but `width` wide.
void FlatAxes::render(const PlotCanvas& canvas, Range across, double width) {
    const QRectF area(setting_.area.topLeft(), QSizeF(width, setting_.area.height()));
    const double widths = width / setting_.area.width();
    ticks_ = {levelTicks(canvas, across, width, widths, setting_.axes[0].tickStyle()),
              uprightTicks(canvas, setting_.axes[1], area.height())};
    // A label that would be cut by the edge of the plot is left blank.
    for (Tick& tick : ticks_[0].marks) {
        const double x = (tick.place - across.low) / across.length() * width;
        if (canvas.widthOf(tick.label) / 2 >
            std::min(x + area.left() - setting_.room.left(),
                     width - x + setting_.room.right() - setting_.area.right())) {
            tick.label = " ";
        }
    }
    // Qt Charts would read the name of a category as HTML, and would hide those that stand close.
    const Axis& upright = setting_.axes[1];
    const bool lettered = upright.lettering != Lettering::None, named = !upright.categories.empty();
    paintQtAxes(canvas, area,
                makeQtAxis(canvas, ticks_[0], across, setting_.axes[0].lettering != Lettering::None),
                makeQtAxis(canvas, ticks_[1], upright.range, lettered && !named));
    if (lettered && named) {
        for (const Tick& tick : ticks_[1].marks) {
            const double share = (tick.place - upright.range.low) / upright.range.length();
            canvas.writeFromLeft(
                {area.left() - labelGap - canvas.widthOf(tick.label), area.bottom() - share * area.height()},
                tick.label, canvas.theme.quiet);
        }
    }
}

void FlatAxes::paintTitles(const PlotCanvas& canvas, const QRectF& room, const QRectF& area,
                           std::array<bool, 2> chosen) const {
    const double inset = canvas.onPaper ? 0 : canvas.em;
    if (chosen[0]) {
        paintLevelTitle(canvas,
                        axisTitle(canvas, setting_.axes[0], ticks_[0].offset,
                                  canvas.onPaper ? room.width() : area.width()),
                        room.adjusted(0, 0, 0, -0.16 * inset), area);
    }
    if (chosen[1]) {
        paintUprightTitle(canvas, axisTitle(canvas, setting_.axes[1], ticks_[1].offset, room.height()),
                          room.left() + 0.38 * inset, room, area);
    }
    recordAxes(canvas, room, area, chosen);
}

void FlatAxes::slide(const PlotCanvas& canvas, Range across) const {
    const QRectF& room = setting_.room;
    const QRectF& area = setting_.area;
    const auto copy = [&](QPointF topLeft, QPointF bottomRight, double shift) {
        const QRectF target = canvas.snapped(QRectF(topLeft, bottomRight));
        const QPointF from = target.topLeft() - room.topLeft() + QPointF(shift, 0);
        canvas.painter.drawImage(target, picture_, QRectF(from * canvas.scale, target.size() * canvas.scale));
    };
    const double perUnit = area.width() / across.length();
    const double shift = canvas.snapped((across.low - pictured_.low) * perUnit);
    const double edge = canvas.hairline();
    const double labelsTop = area.bottom() + labelGap - 1;
    const double titleTop = room.bottom() - 1.45 * canvas.em;

    copy(room.topLeft(), {area.left() + edge, labelsTop}, 0);
    copy({room.left(), labelsTop}, {room.left() + 1.8 * canvas.em, titleTop}, 0); // a long upright title
    copy({area.left() + edge, room.top()}, {area.right(), labelsTop}, shift);
    copy({room.left(), titleTop}, room.bottomRight(), 0);
    canvas.painter.fillRect(QRectF(area.right(), area.top(), edge, area.height()), canvas.gridColour());
    for (const Tick& tick : ticks_[0].marks) {
        const double x = area.left() + (tick.place - across.low) * perUnit;
        const double half = canvas.widthOf(tick.label) / 2 + 2;
        if (x > area.left() - 0.5 && x < area.right() && x + half <= room.right()) {
            copy({x - half, labelsTop}, {x + half, titleTop}, shift);
        }
    }
}

} // namespace chaoslab::ui
