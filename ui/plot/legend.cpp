#include "ui/plot/legend.hpp"

#include "ui/plot/flow_marks.hpp"

namespace chaoslab::ui {
namespace {

/// In ems, with the gap before the label.
double sampleWidth(const LegendEntry& entry) {
    return !entry.colour.isValid() ? 0 : entry.dashes == Qt::NoPen ? 1 : 2.4;
}

/// With its dot, and the gap that follows it.
double legendEntryWidth(const QFont& font, const LegendEntry& entry) {
    return QFontMetricsF(font).horizontalAdvance(entry.label) + (sampleWidth(entry) + 0.9) * font.pixelSize();
}

/// An entry's dot and label, from the middle of its left edge.
void paintLegendEntry(const PlotCanvas& canvas, QPointF left, const LegendEntry& entry) {
    if (entry.dashes != Qt::NoPen) {
        canvas.painter.setPen(QPen(entry.colour, 0.8 * canvas.lineWidth, entry.dashes, Qt::FlatCap));
        canvas.painter.drawLine(left, left + QPointF(2 * canvas.em, 0));
    } else if (isMark(entry.style)) {
        paintMark(canvas, left + QPointF(canvas.em / 3, 0), entry.style, entry.colour);
    } else if (entry.colour.isValid()) {
        canvas.dot(left + QPointF(canvas.em / 3, 0), canvas.em / 3, entry.colour);
    }
    left.rx() += sampleWidth(entry) * canvas.em;
    canvas.writeFromLeft(left, entry.label, entry.colour.isValid() ? canvas.theme.text : canvas.theme.quiet);
}

} // namespace

double legendWidth(const QFont& font, std::span<const LegendEntry> entries) {
    double width = 0;
    for (const LegendEntry& entry : entries) {
        width += legendEntryWidth(font, entry);
    }
    return width;
}

double paintLegend(const PlotCanvas& canvas, const QRectF& room, std::span<const LegendEntry> entries) {
    const double em = canvas.em;
    const double pitch = canvas.linePitch();
    const auto mostLines = static_cast<std::size_t>(std::max(1.0, room.height() / pitch));
    std::vector<std::vector<LegendEntry>> lines;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        LegendEntry entry = entries[i];
        entry.label = canvas.elided(entry.label, room.width() - (sampleWidth(entry) + 1) * em);
        const auto fits = [&](const LegendEntry& next) {
            return legendWidth(canvas.font, lines.back()) + legendEntryWidth(canvas.font, next) <=
                   room.width() + 0.5;
        };
        if (!lines.empty() && fits(entry)) {
            lines.back().push_back(entry);
        } else if (lines.size() < mostLines) {
            lines.push_back({entry});
        } else {
            const auto rest = [&] { return LegendEntry{'+' + QString::number(entries.size() - i)}; };
            for (; !lines.back().empty() && !fits(rest()); --i) {
                lines.back().pop_back();
            }
            lines.back().push_back(rest());
            break;
        }
    }

    double y = room.top() + pitch / 2;
    for (const std::vector<LegendEntry>& line : lines) {
        double x = room.right() - legendWidth(canvas.font, line);
        for (const LegendEntry& entry : line) {
            paintLegendEntry(canvas, {x, y}, entry);
            x += legendEntryWidth(canvas.font, entry);
        }
        y += pitch;
    }
    return double(lines.size()) * pitch;
}

void paintReadoutCard(const PlotCanvas& canvas, const QRectF& room, std::vector<LegendEntry> lines,
                      QPointF pointer) {
    QPainter& painter = canvas.painter;
    const double em = canvas.em;
    const double pitch = canvas.linePitch();
    if (const auto most = static_cast<std::size_t>(std::max(2.0, (room.height() - em) / pitch));
        lines.size() > most) {
        lines.resize(most);
        lines.back() = {"…"};
    }
    double width = 0;
    for (const LegendEntry& line : lines) {
        width = std::max(width, canvas.widthOf(line.label) + sampleWidth(line) * em);
    }
    QRectF card(pointer + QPointF(em, em), QSizeF(width + 1.2 * em, double(lines.size()) * pitch + em / 2));
    if (card.right() > room.right()) {
        card.moveLeft(std::max(room.left(), pointer.x() - em - card.width()));
    }
    card.moveBottom(std::min(card.bottom(), room.bottom() - 1));
    painter.setPen(canvas.theme.border);
    painter.setBrush(withOpacity(canvas.theme.panel, 0.94));
    painter.drawRoundedRect(card, 5, 5);
    QPointF at = card.topLeft() + QPointF(0.6 * em, em / 4 + pitch / 2);
    for (const LegendEntry& line : lines) {
        paintLegendEntry(canvas, at, line);
        at.ry() += pitch;
    }
}

} // namespace chaoslab::ui
