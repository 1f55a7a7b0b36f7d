#include "ui/plot/legend.hpp"

#include "ui/plot/flow_marks.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// In ems, with the gap before the label.
double sampleWidth(const LegendEntry& entry) {
    return !entry.colour.isValid()           ? 0
           : entry.style == TraceStyle::Bars ? 1.25
           : entry.dashes == Qt::NoPen       ? 1
                                             : 2.4;
}

/// With its dot, and the gap that follows it.
double legendEntryWidth(const QFont& font, const LegendEntry& entry) {
    const double label = entry.label.contains(u'$') ? setText(entry.label, font, {}).width
                                                    : QFontMetricsF(font).horizontalAdvance(entry.label);
    return label + (sampleWidth(entry) + 0.9) * font.pixelSize();
}

/// That of a line, unless its mathematics needs more.
double legendEntryHeight(const PlotCanvas& canvas, const LegendEntry& entry) {
    const TypeBox label = hasMathematics(entry.label) ? setText(entry.label, canvas.font, {}) : TypeBox();
    const double middle = canvas.metrics.capHeight() / 2;
    return std::max(canvas.linePitch(),
                    2 * std::max(label.ascent - middle, label.descent + middle) + 0.1 * canvas.em);
}

/// An entry's dot and label, from the middle of its left edge.
void paintLegendEntry(const PlotCanvas& canvas, QPointF left, const LegendEntry& entry) {
    const double em = canvas.em;
    if (canvas.layout && (entry.theory || !entry.ownLabel.isEmpty())) {
        canvas.record(
            {entry.theory ? FigurePart::Kind::Theory : FigurePart::Kind::LegendEntry,
             entry.theory.value_or(0),
             {left - QPointF(0, 0.6 * em), QSizeF(legendEntryWidth(canvas.font, entry) - 0.6 * em, 1.2 * em)},
             entry.ownLabel});
    }
    if (entry.dashes != Qt::NoPen) {
        canvas.painter.setPen(
            withDashes(QPen(entry.colour, 0.8 * canvas.lineWidth, entry.dashes, Qt::FlatCap), entry.pattern));
        canvas.painter.drawLine(left, left + QPointF(2 * em, 0));
        if (entry.pattern.marker > 0) {
            paintMarker(canvas, left + QPointF(em, 0), 0.2 * em, entry.pattern, entry.colour);
        }
    } else if (entry.style == TraceStyle::Bars) {
        paintSwatch(canvas, {left - QPointF(0, 0.45 * em), QSizeF(0.9 * em, 0.9 * em)}, entry);
    } else if (isMark(entry.style)) {
        paintMark(canvas, left + QPointF(em / 3, 0), entry.style, entry.colour);
    } else if (entry.colour.isValid()) {
        paintMarker(canvas, left + QPointF(em / 3, 0), em / (canvas.onPaper ? 4.5 : 3), entry.pattern,
                    entry.colour);
    }
    left.rx() += sampleWidth(entry) * canvas.em;
    canvas.writeFromLeft(left, entry.label, entry.colour.isValid() ? canvas.theme.text : canvas.theme.quiet);
}

} // namespace

std::optional<QString> chosenName(const FigureSpec& spec, const QString& label, std::size_t place) {
    const auto name =
        std::find_if(spec.legendNames.rbegin(), spec.legendNames.rend(), [&](const LegendName& each) {
            return toQString(each.of) == label || each.of == std::to_string(place + 1);
        });
    return name == spec.legendNames.rend() ? std::nullopt : std::optional(toQString(name->text));
}

std::vector<LegendEntry> namedEntries(std::vector<LegendEntry> entries, const FigureSpec& spec,
                                      bool onPaper) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        LegendEntry& entry = entries[i];
        entry.ownLabel = entry.label;
        if (const std::optional<QString> name = chosenName(spec, entry.label, i)) {
            entry.label = *name;
        } else if (onPaper && !entry.theory) {
            entry.label = withItalicSymbols(entry.label);
        }
    }
    std::erase_if(entries, [&](const LegendEntry& entry) {
        return entry.label.isEmpty() || spec.legend == LegendPlace::None;
    });
    return entries;
}

void paintSwatch(const PlotCanvas& canvas, const QRectF& square, const LegendEntry& entry) {
    if (entry.pattern.marker == 0) {
        canvas.painter.fillRect(square, entry.colour);
    } else {
        QImage hatching = canvas.blankLayer(square);
        for (int i = 0; i < hatching.width() * hatching.height(); ++i) {
            const QPoint pixel(i % hatching.width(), i / hatching.width());
            hatching.setPixel(pixel, hatchedGrey(entry.pattern.marker - 1, QPointF(pixel) / canvas.scale));
        }
        canvas.drawLayer(square, hatching);
    }
    if (canvas.onPaper) {
        canvas.painter.setPen(QPen(canvas.theme.text, canvas.em / 24));
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.drawRect(square);
    }
}

void paintLegendWithin(const PlotCanvas& canvas, const QRectF& area, LegendPlace place,
                       std::span<const LegendEntry> entries) {
    using enum LegendPlace;
    if (place == Above || entries.empty()) {
        return;
    }
    const double em = canvas.em;
    QRectF card(0, 0, 0, 0.3 * em);
    for (const LegendEntry& entry : entries) {
        card.setSize({std::max(card.width(), legendEntryWidth(canvas.font, entry)),
                      card.height() + legendEntryHeight(canvas, entry)});
    }
    const QRectF within = area.adjusted(0.4 * em, 0.4 * em, -0.4 * em, -0.4 * em);
    card.moveTo(place == TopLeft || place == BottomLeft ? within.left() : within.right() - card.width(),
                place == TopLeft || place == TopRight ? within.top() : within.bottom() - card.height());
    canvas.requireRoom(within.adjusted(-1, -1, 1, 1).contains(card), Text::tr("its legend"));
    canvas.painter.setPen(QPen(blend(canvas.theme.panel, canvas.theme.quiet, 0.45), em / 20));
    canvas.painter.setBrush(withOpacity(canvas.theme.panel, 0.92));
    canvas.painter.drawRect(card);
    QPointF at = card.topLeft() + QPointF(0.45 * em, 0.15 * em);
    for (const LegendEntry& entry : entries) {
        const double height = legendEntryHeight(canvas, entry);
        paintLegendEntry(canvas, at + QPointF(0, height / 2), entry);
        at.ry() += height;
    }
}

double legendWidth(const QFont& font, std::span<const LegendEntry> entries) {
    double width = 0;
    for (const LegendEntry& entry : entries) {
        width += legendEntryWidth(font, entry);
    }
    return width;
}

double paintLegend(const PlotCanvas& canvas, const QRectF& room, std::span<const LegendEntry> entries) {
    if (canvas.onPaper && canvas.em == Appearance::paperEm &&
        legendWidth(canvas.font, entries) > 1.8 * room.width()) {
        return paintLegend(canvas.inSmallPrint(), room, entries); // or it would crowd out the plot
    }

    const double em = canvas.em;
    const double pitch = canvas.linePitch();
    const auto mostLines = static_cast<std::size_t>(std::max(1.0, room.height() / pitch));
    std::vector<std::vector<LegendEntry>> lines;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        LegendEntry entry = entries[i];
        entry.label = canvas.elided(entry.label, room.width() - (sampleWidth(entry) + 1) * em);
        const auto fits = [&](const LegendEntry& next) {
            return legendWidth(canvas.font, lines.back()) + legendEntryWidth(canvas.font, next) <=
                   room.width() + (canvas.onPaper ? 0.9 * em : 0.5);
        };
        canvas.requireRoom(legendEntryWidth(canvas.font, entry) <= room.width() + 0.9 * em,
                           Text::tr("its legend"));
        if (!lines.empty() && fits(entry)) {
            lines.back().push_back(entry);
        } else if (lines.size() < mostLines) {
            lines.push_back({entry});
        } else {
            canvas.requireRoom(false, Text::tr("its legend"));
            const auto rest = [&] { return LegendEntry{'+' + QString::number(entries.size() - i)}; };
            for (; !lines.back().empty() && !fits(rest()); --i) {
                lines.back().pop_back();
            }
            lines.back().push_back(rest());
            break;
        }
    }

    double top = room.top();
    for (const std::vector<LegendEntry>& line : lines) {
        double height = pitch;
        for (const LegendEntry& entry : line) {
            height = std::max(height, legendEntryHeight(canvas, entry));
        }
        const double spare = room.width() - legendWidth(canvas.font, line);
        double x = room.left() + (canvas.onPaper ? std::max(0.0, spare + 0.2 * em) : spare);
        for (const LegendEntry& entry : line) {
            paintLegendEntry(canvas, {x, top + height / 2}, entry);
            x += legendEntryWidth(canvas.font, entry);
        }
        top += height;
    }
    return top - room.top();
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
