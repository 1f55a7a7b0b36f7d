#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/plot/patterns.hpp"

#include <span>

namespace chaoslab::ui {

struct LegendEntry {
    QString label;
    QColor colour;                        ///< invalid for a remark that stands for no curve
    Qt::PenStyle dashes = Qt::NoPen;      ///< of a short line that stands in place of the dot
    TraceStyle style = TraceStyle::Plain; ///< likewise, if it is that of a mark; Bars for the swatch of a map
    Pattern pattern;
    QString ownLabel;                  ///< the program's, once the user's names have been given
    std::optional<std::size_t> theory; ///< the user's curve that it stands for

    bool operator==(const LegendEntry&) const = default;
};

/// What the user calls the entry with this label and this place, if anything.
std::optional<QString> chosenName(const FigureSpec& spec, const QString& label, std::size_t place);

/// Under the user's names, and without those that the user has left out.
std::vector<LegendEntry> namedEntries(std::vector<LegendEntry> entries, const FigureSpec& spec, bool onPaper);

/// A square of a map's colour, or in print of its hatching.
void paintSwatch(const PlotCanvas& canvas, const QRectF& square, const LegendEntry& entry);

/// One entry to a line, in a corner of `area`, if that is its place.
void paintLegendWithin(const PlotCanvas& canvas, const QRectF& area, LegendPlace place,
                       std::span<const LegendEntry> entries);

/// When all on one line.
double legendWidth(const QFont& font, std::span<const LegendEntry> entries);

/// In lines from the top right of `room`. Entries for which there is no room are counted instead. Returns the
/// height taken.
double paintLegend(const PlotCanvas& canvas, const QRectF& room, std::span<const LegendEntry> entries);

/// One entry to a line, on a card beside the pointer and within `room`.
void paintReadoutCard(const PlotCanvas& canvas, const QRectF& room, std::vector<LegendEntry> lines,
                      QPointF pointer);

} // namespace chaoslab::ui
