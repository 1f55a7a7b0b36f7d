#include "ui/import/preview_plot.hpp"

#include "ui/plot/curve_shapes.hpp"
#include "ui/theme/style.hpp"
#include <QMouseEvent>

namespace chaoslab::ui {

PreviewPlot::PreviewPlot(Description description, Appearance appearance)
    : description_(std::move(description)), appearance_(std::move(appearance)) {
    setAccessibleName(tr("The measurement against time"));
    setToolTip(plainTooltip(
        tr("Drag across the rows that you want, or drag an end of the span. A double click takes it back.")));
    setMouseTracking(true);
}

QSize PreviewPlot::minimumSizeHint() const {
    return {30 * fontMetrics().averageCharWidth(), 7 * fontMetrics().height()};
}

void PreviewPlot::setMeasurement(const Shared<Measurement>& measurement, double start, Range used) {
    constexpr std::size_t mostPanes = 2;
    constexpr std::size_t mostInAPane = 4;
    constexpr std::size_t mostPoints = 3000;
    panes_.clear();
    update();
    if (!measurement) {
        return;
    }
    whole_ = {start, start + measurement->duration()};
    used_ = drag_ ? used_ : used;
    time_.range = withMargins({start, start + (measurement->duration() > 0 ? measurement->duration() : 1)});
    time_.title = nameWithUnit("t", description_.timeUnit);
    for (const MeasuredChannel& measured : measurement->channels) {
        const Channel& channel = description_.channels[description_.channel(measured.id)];
        const Scale scale = Scale::of(channel.unit, appearance_.angles);
        auto pane = std::ranges::find(panes_, scale.unit, [](const Pane& each) { return each.values.unit; });
        if (pane == panes_.end() && panes_.size() < mostPanes) {
            pane = panes_.insert(
                pane, Pane{Axis{scale, {}, nameWithUnit(toQString(quantityOf(scale.unit)), scale.unit)}});
        }
        if (pane == panes_.end() || pane->legend.size() == mostInAPane) {
            continue;
        }
        pane->legend.push_back({toQString(channel.symbol), appearance_.theme[channel.ink]});
        std::vector<Point>& places = pane->places.emplace_back();
        const std::size_t stride = measured.values.size() / mostPoints + 1;
        for (std::size_t row = 0; row < measured.values.size(); ++row) {
            if (const double value = measured.values[row]; std::abs(value) < 1e300) {
                places.push_back({start + measurement->times[row], scale.place(value)});
                pane->values.range.include(places.back().y);
                row += stride - 1;
            }
        }
    }
    for (Pane& pane : panes_) {
        pane.values.range = withMargins(roundedRange(pane.values.range, pane.values.tickStyle()));
    }
}

void PreviewPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(appearance_.theme.border);
    painter.setBrush(appearance_.theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    const PlotCanvas canvas(painter, size(), Medium::Screen, appearance_);
    QRectF share(0, 0, width() / std::max(1.0, static_cast<double>(panes_.size())), height());
    for (Pane& pane : panes_) {
        QRectF room = share.adjusted(4, 4, -4, -4);
        room.setTop(room.top() + paintLegend(canvas, room, pane.legend));
        const std::optional<Mapping> mapping =
            pane.axes.paint(canvas, canvas.snapped(room), {time_, pane.values});
        for (std::size_t i = 0; mapping && i < pane.places.size(); ++i) {
            paintDots(canvas, *mapping, pane.places[i], pane.places[i].size() > 200 ? 1.25 : 2.5,
                      pane.legend[i].colour);
        }
        pane.area = mapping ? mapping->area : QRectF();
        if (mapping) {
            paintSpan(painter, *mapping);
        }
        share.translate(share.width(), 0);
    }
}

void PreviewPlot::paintSpan(QPainter& painter, const Mapping& mapping) const {
    const QRectF& area = mapping.area;
    QColor veil = appearance_.theme.panel;
    veil.setAlphaF(0.72F);
    for (const auto& [time, edge] : {std::pair(used_.low, area.left()), {used_.high, area.right()}}) {
        const double x = mapping({time, 0}).x();
        const double outwards = edge < x ? -3 : 3; // clear of the last point that is used
        painter.fillRect(
            QRectF(QPointF(x + outwards, area.top()), QPointF(edge, area.bottom() - 1)).normalized(), veil);
        painter.setPen(QPen(appearance_.theme.accent, 1.5));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.setBrush(appearance_.theme.accent);
        painter.drawRoundedRect(QRectF(x - 2.5, area.top(), 5, 14), 2, 2);
    }
}

double PreviewPlot::timeAt(double x, const QRectF& area) const {
    const double perPixel = time_.range.length() / area.width();
    const double step = std::pow(10, std::floor(std::log10(perPixel)));
    return std::clamp(step * std::round((time_.range.low + (x - area.left()) * perPixel) / step), whole_.low,
                      whole_.high);
}

std::optional<PreviewPlot::Drag> PreviewPlot::dragFrom(QPointF place) const {
    constexpr double reach = 7;
    for (const Pane& pane : panes_) {
        if (pane.area.adjusted(-reach, 0, reach, 0).contains(place)) {
            const double time = timeAt(place.x(), pane.area);
            const auto isNear = [&](double end) {
                return std::abs(time - end) < reach * time_.range.length() / pane.area.width();
            };
            return Drag{pane.area,
                        isNear(used_.low)    ? used_.high
                        : isNear(used_.high) ? used_.low
                                             : time,
                        used_};
        }
    }
    return std::nullopt;
}

void PreviewPlot::mousePressEvent(QMouseEvent* event) {
    drag_ = event->button() == Qt::LeftButton ? dragFrom(event->position()) : std::nullopt;
}

void PreviewPlot::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        used_ = {drag_->anchor, drag_->anchor};
        used_.include(timeAt(event->position().x(), drag_->area));
        update();
    } else {
        const std::optional<Drag> possible = dragFrom(event->position());
        const bool onAnEnd = possible && (possible->anchor == used_.low || possible->anchor == used_.high);
        setCursor(onAnEnd ? Qt::SplitHCursor : possible ? Qt::CrossCursor : Qt::ArrowCursor);
    }
}

void PreviewPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    constexpr double fewestPixels = 4; // less is a click by an unsteady hand
    if (const std::optional<Drag> ended = std::exchange(drag_, {})) {
        if (used_ != ended->before &&
            used_.length() > fewestPixels * time_.range.length() / ended->area.width()) {
            emit spanPicked(used_);
        } else {
            used_ = ended->before;
            update();
        }
    }
}

void PreviewPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit spanPicked(std::nullopt);
}

} // namespace chaoslab::ui
