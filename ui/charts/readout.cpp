#include "ui/charts/readout.hpp"

#include "ui/charts/cursor_reading.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

struct PickedSample {
    const Curve* curve;
    SampleIndex index;
};

/// Those of the main run first.
std::vector<PickedSample> pickedSamples(const ChartContent& content, const Pick& pick) {
    std::vector<PickedSample> samples;
    for (std::size_t i = 0; i < content.curves.size() && !content.residuals; ++i) {
        const Curve& curve = content.curves[i];
        const SampleIndex index = curve.history().grid().from(pick.time);
        if (pick.curve.value_or(i) == i && hasReached(curve, index)) {
            samples.push_back({&curve, index});
        }
    }
    std::ranges::stable_sort(samples, {}, [](const PickedSample& sample) { return sample.curve->run; });
    return samples;
}

/// Those of the row that is nearest in time.
std::vector<LegendEntry> residualLines(const ChartContent& content, double time) {
    std::vector<LegendEntry> lines;
    for (const MeasuredPoints& points : content.measured) {
        const Curve& curve = points.curve();
        const auto [at, residual] = points.nearest(time);
        if (lines.empty()) {
            lines.push_back({readoutEquation(curve.symbols[0], at, curve.readings[0].unit, 8)});
        }
        lines.push_back(
            {readoutEquation(curve.symbols[1], residual, curve.readings[1].unit, 3), curve.colour});
    }
    return lines;
}

} // namespace

std::optional<Pick> pickOnChart(const Chart& chart, const ChartContent& content, QPointF pointer) {
    const std::optional<Mapping>& mapping = chart.mapping();
    if (!mapping || !mapping->shows(pointer) || content.curves.empty()) {
        return std::nullopt;
    }
    if (chart.spec().againstTime()) {
        const SampleGrid& grid = content.curves.back().history().grid();
        return Pick{grid.timeOf(grid.from(mapping->placeAt(pointer).x - grid.interval / 2))};
    }
    constexpr double reach = 40;
    constexpr double closeEnough = 1; // among the many points of a long run that are, the latest is taken
    double nearest = reach * reach;
    std::optional<Pick> pick;
    for (std::size_t i = content.curves.size(); i-- > 0;) {
        const Curve& curve = content.curves[i];
        const SampleRange past = curve.pastSince(curve.track->frame.time - chart.spec().span);
        for (SampleIndex index = past.to - 1; index >= past.from && nearest > closeEnough; --index) {
            const QPointF at = (*mapping)(curve.at(index));
            if (const double squared = QPointF::dotProduct(at - pointer, at - pointer);
                squared < nearest && mapping->shows(at)) {
                nearest = squared;
                pick = {curve.history().grid().timeOf(index), i};
            }
        }
    }
    return pick;
}

std::vector<LegendEntry> readoutLines(const Chart& chart, const ChartContent& content, const Pick& pick) {
    if (!chart.mapping()) {
        return {};
    }
    if (content.residuals) {
        return residualLines(content, pick.time);
    }
    std::vector<LegendEntry> lines;
    for (const auto& [curve, index] : pickedSamples(content, pick)) {
        if (lines.empty()) {
            const Channel time = curve->track->description.timeChannel();
            lines.push_back({readoutEquation(toQString(time.symbol), pick.time, time.unit, 12)});
        }
        if (pick.curve && !chart.legend().runName(curve->run).isEmpty()) {
            lines.push_back({chart.legend().runName(curve->run)});
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (const CoordinateReader& reading = curve->readings[axis];
                reading.source == CoordinateReader::Source::Channel) {
                const double value = reading.sample(curve->history(), index);
                lines.push_back(
                    {reading.readout(curve->symbols[axis], value, chart.mapping()->axes[axis].range),
                     curve->colour});
            }
        }
    }
    return lines;
}

void paintReadout(const PlotCanvas& canvas, const QRectF& room, const Chart& chart,
                  const ChartContent& content, const Pick& pick, QPointF pointer) {
    std::vector<LegendEntry> lines = readoutLines(chart, content, pick);
    if (lines.empty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    const Mapping& mapping = *chart.mapping();
    const double em = canvas.em;
    painter.setRenderHint(QPainter::Antialiasing);
    if (const double x = mapping({pick.time}).x(); !pick.curve && mapping.shows({x, pointer.y()})) {
        painter.setPen(QPen(canvas.theme.disabled, 1));
        painter.drawLine(QPointF(x, mapping.area.top()), QPointF(x, mapping.area.bottom()));
    }
    for (const auto& [curve, index] : pickedSamples(content, pick)) {
        if (const QPointF at = mapping(curve->at(index)); mapping.shows(at)) {
            canvas.dot(at, em / 3, curve->colour);
            canvas.dot(at, em / 6, canvas.theme.panel);
        }
    }
    paintReadoutCard(canvas, room, std::move(lines), pointer);
}

} // namespace chaoslab::ui
