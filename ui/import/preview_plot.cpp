#include "ui/import/preview_plot.hpp"

#include "ui/charts/drawing/ticks.hpp"
#include "ui/theme/style.hpp"

#include <QPainter>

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
    times_ = {0, measurement->duration() > 0 ? measurement->duration() : 1};
    for (const MeasuredChannel& measured : measurement->channels) {
        const Channel& channel = description_.channels[description_.channel(measured.id)];
        const Unit unit = shownUnit(channel.unit, appearance_.angles);
        auto pane = std::ranges::find(panes_, unit, &Pane::unit);
        if (pane == panes_.end() && panes_.size() < mostPanes) {
            pane = panes_.insert(pane, {unit});
        }
        if (pane == panes_.end() || pane->dots.size() == mostInAPane) {
            continue;
        }
        Dots& dots = pane->dots.emplace_back(Dots{&channel});
        const std::size_t stride = measured.values.size() / mostPoints + 1;
        for (std::size_t row = 0; row < measured.values.size(); ++row) {
            if (const double value = measured.values[row]; std::abs(value) < 1e300) {
                dots.points.append(
                    {measurement->times[row], shownValue(value, channel.unit, appearance_.angles)});
                pane->values.include(dots.points.back().y());
                row += stride - 1;
            }
        }
    }
}

void PreviewPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(appearance_.theme.border);
    painter.setBrush(appearance_.theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    const double share = width() / std::max(1.0, static_cast<double>(panes_.size()));
    for (double left = 0; const Pane& pane : panes_) {
        paintPane(painter, pane, QRectF(left, 0, share, height()).adjusted(10, 8, -16, -6));
        left += share;
    }
}

void PreviewPlot::paintPane(QPainter& painter, const Pane& pane, const QRectF& frame) const {
    const Theme& theme = appearance_.theme;
    const QFontMetricsF metrics(font());
    const double line = metrics.height();
    const TickStyle graduation = pane.unit == Unit::Degree ? TickStyle::Degrees : TickStyle::Decimal;
    const Range values = roundedRange(pane.values, graduation);
    const Ticks upwards = ticksFor(values, (frame.height() - 3 * line) / (1.8 * line), graduation);
    double labelWidth = 0;
    for (const Tick& tick : upwards.marks) {
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(tick.label));
    }
    const QRectF area = frame.adjusted(labelWidth + 6, 1.7 * line, 0, -1.3 * line);
    const auto place = [&](QPointF point) {
        return QPointF(area.left() + point.x() / times_.high * area.width(),
                       area.bottom() - (point.y() - values.low) / values.length() * area.height());
    };
    const auto withUnitName = [](const QString& name, Unit unit) {
        return unit == Unit::None ? name : QString("%1 (%2)").arg(name, QString::fromUtf8(symbolOf(unit)));
    };

    for (const Tick& tick : upwards.marks) {
        const double y = std::round(place({0, tick.place}).y()) + 0.5;
        painter.setPen(theme[Ink::Faint]);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.quiet);
        painter.drawText(QRectF(frame.left(), y - line / 2, labelWidth, line), Qt::AlignRight, tick.label);
    }
    const QString timeTitle = withUnitName("t", description_.timeUnit);
    const double titleWidth = metrics.horizontalAdvance(timeTitle);
    painter.drawText(QRectF(area.right() - titleWidth, area.bottom() + 3, titleWidth + 1, line),
                     Qt::AlignLeft, timeTitle);
    for (const Tick& tick : ticksFor(times_, area.width() / (4 * line), TickStyle::Decimal).marks) {
        const double x = place({tick.place, 0}).x();
        if (x + metrics.horizontalAdvance(tick.label) / 2 + line / 2 < area.right() - titleWidth) {
            painter.drawText(QRectF(x - 4 * line, area.bottom() + 3, 8 * line, line), Qt::AlignHCenter,
                             tick.label);
        }
    }

    QRectF caption(frame.topLeft(), QSizeF(frame.width(), line));
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(caption, Qt::AlignLeft, text);
        caption.setLeft(std::min(caption.right(), caption.left() + metrics.horizontalAdvance(text) + line));
    };
    write(withUnitName(toQString(quantityOf(pane.unit)) + upwards.offset, pane.unit), theme.quiet);
    for (const Dots& dots : pane.dots) {
        write("● " + toQString(dots.channel->symbol), theme[dots.channel->ink]);
        const double size = dots.points.size() > 200 ? 2.5 : 5;
        painter.setPen(QPen(theme[dots.channel->ink], size, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF point : dots.points) {
            painter.drawPoint(place(point));
        }
    }
}

} // namespace chaoslab::ui
