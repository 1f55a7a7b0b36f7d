#include "ui/charts/readout.hpp"

#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

struct PickedSample {
    const Curve* curve;
    SampleIndex index;
};

/// Those of the main run first.
std::vector<PickedSample> pickedSamples(const Plot& plot, const Pick& pick) {
    std::vector<PickedSample> samples;
    for (std::size_t i = 0; i < plot.curves.size() && !plot.residuals; ++i) {
        const Curve& curve = plot.curves[i];
        const SampleIndex index = curve.history().grid().from(pick.time);
        if (pick.curve.value_or(i) == i && index >= curve.history().begin() &&
            index < curve.track->pastEnd()) {
            samples.push_back({&curve, index});
        }
    }
    std::ranges::stable_sort(samples, {}, [](const PickedSample& sample) { return sample.curve->run; });
    return samples;
}

/// Those of the row that is nearest in time.
std::vector<LegendEntry> residualLines(const Plot& plot, double time) {
    std::vector<LegendEntry> lines;
    for (const MeasuredPoints& points : plot.measured) {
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

QString readoutEquation(const QString& symbol, double value, Unit unit, int digits) {
    const QString shown =
        std::isnan(value) ? "–" : toQString(withUnit(typesetNumber(value, digits).toStdString(), unit));
    return symbol + " = " + shown;
}

int readoutDigits(double value, Range range, bool logarithmic) {
    const double resolution = range.length() / 1000 * (logarithmic ? std::abs(value) : 1);
    const double digits = std::ceil(std::log10(std::abs(value) / resolution));
    return digits > 4 ? static_cast<int>(std::min(digits, 15.0)) : 4;
}

std::optional<Pick> pickOnChart(const Chart& chart, const Plot& plot, QPointF pointer) {
    const std::optional<Mapping>& mapping = chart.mapping();
    if (!mapping || !mapping->shows(pointer) || plot.curves.empty()) {
        return std::nullopt;
    }
    if (chart.spec().againstTime()) {
        const SampleGrid& grid = plot.curves.back().history().grid();
        return Pick{grid.timeOf(grid.from(mapping->placeAt(pointer).x - grid.interval / 2))};
    }
    constexpr double reach = 40;
    constexpr double closeEnough = 1; // among the many points of a long run that are, the latest is taken
    double nearest = reach * reach;
    std::optional<Pick> pick;
    for (std::size_t i = plot.curves.size(); i-- > 0;) {
        const Curve& curve = plot.curves[i];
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

std::vector<LegendEntry> readoutLines(const Chart& chart, const Plot& plot, const Pick& pick) {
    if (plot.residuals) {
        return residualLines(plot, pick.time);
    }
    std::vector<LegendEntry> lines;
    for (const auto& [curve, index] : pickedSamples(plot, pick)) {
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
                const double value = reading.shown(reading.sample(curve->history(), index));
                const int digits = readoutDigits(value, chart.ranges()[axis], reading.logarithmic);
                lines.push_back(
                    {readoutEquation(curve->symbols[axis], value, reading.unit, digits), curve->colour});
            }
        }
    }
    return lines;
}

void paintReadout(const ChartCanvas& canvas, const QRectF& room, const Chart& chart, const Plot& plot,
                  const Pick& pick, QPointF pointer) {
    std::vector<LegendEntry> lines = readoutLines(chart, plot, pick);
    if (lines.empty() || !chart.mapping()) {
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
    for (const auto& [curve, index] : pickedSamples(plot, pick)) {
        if (const QPointF at = mapping(curve->at(index)); mapping.shows(at)) {
            canvas.dot(at, em / 3, curve->colour);
            canvas.dot(at, em / 6, canvas.theme.panel);
        }
    }
    paintReadoutCard(canvas, room, std::move(lines), pointer);
}

void paintReadoutCard(const ChartCanvas& canvas, const QRectF& room, std::vector<LegendEntry> lines,
                      QPointF pointer) {
    QPainter& painter = canvas.painter;
    const double em = canvas.em;
    const double lineHeight = Legend::lineHeight * em;
    if (const auto most = static_cast<std::size_t>(std::max(2.0, (room.height() - em) / lineHeight));
        lines.size() > most) {
        lines.resize(most);
        lines.back() = {"…"};
    }
    double width = 0;
    for (const LegendEntry& line : lines) {
        width = std::max(width, canvas.widthOf(line.label) + (line.colour.isValid() ? em : 0));
    }
    QRectF card(pointer + QPointF(em, em),
                QSizeF(width + 1.2 * em, double(lines.size()) * lineHeight + em / 2));
    if (card.right() > room.right()) {
        card.moveLeft(std::max(room.left(), pointer.x() - em - card.width()));
    }
    card.moveBottom(std::min(card.bottom(), room.bottom() - 1));
    painter.setPen(canvas.theme.border);
    painter.setBrush(withOpacity(canvas.theme.panel, 0.94));
    painter.drawRoundedRect(card, 5, 5);
    QPointF at = card.topLeft() + QPointF(0.6 * em, em / 4 + lineHeight / 2);
    for (const LegendEntry& line : lines) {
        paintLegendEntry(canvas, at, line);
        at.ry() += lineHeight;
    }
}

} // namespace chaoslab::ui
