#pragma once

#include "ui/plot/legend.hpp"

namespace chaoslab::ui {

/// What a figure says around its plot, in the program's own words.
struct FigureWords {
    std::optional<QString> title; ///< nothing for a figure that has no place for one
    QString clock;
    std::vector<Readout> findings;
    QStringList caveats;
    std::vector<LegendEntry> legend; ///< already under the user's names
    std::function<QString()> caption;
    bool needsAllFindings = false; ///< as a fit does, whose values they are
};

/// Where a finding stands, and its explanation.
struct FindingPlace {
    QRectF box;
    QString help;
};

struct PaintedWords {
    QRectF rest; ///< for the plot
    std::vector<FindingPlace> findings;
};

/// The title, the findings and the legend at the top of `room`, and the caption at its foot. Caveats are
/// never left out: on the screen they come first, and on paper they stand at the foot. Findings for which
/// there is no room go to the caption.
PaintedWords paintWords(const PlotCanvas& canvas, QRectF room, const FigureSpec& spec, FigureWords words);

/// "(a)" for the first.
QString panelLetter(std::size_t place);

/// "Warning: …"
QString caveatInWords(const std::string& caveat);

} // namespace chaoslab::ui
