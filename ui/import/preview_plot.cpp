#include "ui/import/preview_plot.hpp"

#include "ui/plot/curve_shapes.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

PreviewPlot::PreviewPlot(Description description, Appearance appearance)
    : description_(std::move(description)), appearance_(std::move(appearance)) {
    setAccessibleName(tr("The measurement against time"));
}

QSize PreviewPlot::minimumSizeHint() const {
    return {30 * fontMetrics().averageCharWidth(), 7 * fontMetrics().height()};
}

void PreviewPlot::setMeasurement(const Shared<Measurement>& measurement) {
    constexpr std::size_t mostPanes = 2;
    constexpr std::size_t mostInAPane = 4;
    constexpr std::size_t mostPoints = 3000;
    panes_.clear();
    update();
    if (!measurement) {
        return;
    }
    time_.range = withMargins({0, measurement->duration() > 0 ? measurement->duration() : 1});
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
                places.push_back({measurement->times[row], scale.place(value)});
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
        share.translate(share.width(), 0);
    }
}

} // namespace chaoslab::ui
