#include "ui/charts/cursor_marks.hpp"

namespace chaoslab::ui {
namespace {

class ChartWithCursors final : public Figure {
public:
    ChartWithCursors(const Chart& shown, const Appearance& appearance, CursorSamples samples)
        : chart_(shown.spec(), appearance, Chart::Heading::Full, shown.zoom()), appearance_(appearance),
          samples_(samples) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        const PlotCanvas canvas(painter, size, medium, appearance_);
        const ChartContent content(chart_.spec(), recording, appearance_);
        const QString reading = cursorCaption(cursorLines(content, samples_));
        QRectF caption = QRectF({}, size).adjusted(canvas.em, 0, -canvas.em, -canvas.em / 2);
        caption.setTop(caption.bottom() -
                       canvas.metrics.boundingRect(caption, Qt::TextWordWrap, reading).height());
        painter.fillRect(QRectF({}, size), canvas.theme.panel);
        chart_.paint(painter, {size.width(), std::max(caption.top(), 1.0)}, recording, medium);
        layout_ = chart_.layout();
        painter.save();
        painter.setFont(canvas.font);
        painter.setPen(canvas.theme.text);
        painter.drawText(caption, Qt::TextWordWrap | Qt::TextDontClip, reading);
        if (chart_.mapping()) {
            CursorMarks{chart_, mainCurves(content), samples_, canvas.em, size.width()}.paint(painter,
                                                                                              canvas.theme);
        }
        painter.restore();
    }

    [[nodiscard]] FigureNumbers numbers(const Recording& recording) const override {
        return chart_.numbers(recording);
    }

private:
    Chart chart_;
    Appearance appearance_;
    CursorSamples samples_;
};

} // namespace

QPointF CursorMarks::anchorOf(std::size_t cursor) const {
    if (curves.empty()) {
        return {};
    }
    const Mapping& mapping = *chart.mapping();
    const QRectF area = mapping.area;
    const SampleIndex sample = samples[cursor];
    QPointF at = cursor == 0 ? area.bottomLeft() : area.bottomRight();
    if (chart.spec().againstTime()) {
        at = {mapping({curves.front().history().grid().timeOf(sample)}).x(), area.top()};
    } else if (hasReached(curves.front(), sample)) {
        const QPointF drawn = mapping(curves.front().at(sample));
        at = std::isfinite(drawn.x() + drawn.y()) ? drawn : at;
    }
    return {std::clamp(at.x(), area.left(), area.right()), std::clamp(at.y(), area.top(), area.bottom())};
}

/// A's flies to the left and B's to the right, so that both can be reached when they meet.
QRectF CursorMarks::flagOf(std::size_t cursor) const {
    const QPointF anchor = anchorOf(cursor);
    const double side = 1.35 * em;
    const double top = chart.spec().againstTime() ? anchor.y() : anchor.y() - side;
    return {std::min(anchor.x() - (cursor == 0 ? side : 0), width - (cursor == 0 ? 2 : 1) * side),
            std::max(top, 0.0), side, side};
}

void CursorMarks::paint(QPainter& painter, const Theme& theme) const {
    const Mapping& mapping = *chart.mapping();
    const auto [a, b] = samples;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Curve& curve : curves) {
        if (hasReached(curve, a) && hasReached(curve, b) && !wrapsBetween(curve, samples)) {
            if (const auto chord = mapping.line(curve.at(a), curve.at(b))) {
                painter.setPen(QPen(theme.text, 1.2, Qt::DashLine));
                painter.drawLine(*chord);
            }
        }
        for (const SampleIndex sample : samples) {
            if (hasReached(curve, sample) && mapping.shows(mapping(curve.at(sample)))) {
                painter.setPen(QPen(theme.text, 1.5));
                painter.setBrush(curve.colour);
                painter.drawEllipse(mapping(curve.at(sample)), em / 3, em / 3);
            }
        }
    }
    for (const std::size_t cursor : {0, 1}) {
        if (const QPointF anchor = anchorOf(cursor); chart.spec().againstTime()) {
            painter.setPen(QPen(theme.text, 1.2));
            painter.drawLine(anchor, QPointF(anchor.x(), mapping.area.bottom()));
        }
        const QRectF flag = flagOf(cursor);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawRoundedRect(flag, 2, 2);
        painter.setPen(theme.panel);
        painter.drawText(flag, Qt::AlignCenter | Qt::TextDontClip, cursor == 0 ? "A" : "B");
    }
}

std::unique_ptr<Figure> makeChartWithCursors(const Chart& shown, const Appearance& appearance,
                                             CursorSamples samples) {
    return std::make_unique<ChartWithCursors>(shown, appearance, samples);
}

} // namespace chaoslab::ui
