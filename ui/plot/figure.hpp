#pragma once

#include "core/figures/figure_numbers.hpp"
#include "core/playback/recording.hpp"
#include "ui/plot/mapping.hpp"
#include "ui/theme/medium.hpp"

#include <QPolygonF>
#include <QStringList>

class QPainter;

namespace chaoslab::ui {

/// A panel of a sheet. Nothing stands for the figure as a whole.
using PanelIndex = std::optional<std::size_t>;

/// Something on a figure that the user can edit.
struct FigurePart {
    enum class Kind : std::uint8_t { Title, Axis, LegendEntry, Theory, Note, NoteTip };

    Kind kind = Kind::Title;
    std::size_t index = 0; ///< among the axes, the theory lines or the notes
    QRectF box;
    QString ownWords;               ///< what the program would write there
    std::vector<QPolygonF> strands; ///< of a line, which has no box
    PanelIndex panel;
};

struct PaintedPlot {
    Mapping mapping;
    std::size_t number = 0; ///< among the plots of a study
    PanelIndex panel;
};

/// Where a figure has put things, and what it could not.
struct FigureLayout {
    std::vector<FigurePart> parts;
    std::vector<PaintedPlot> plots; ///< the flat ones
    bool alignable = false;         ///< whether it is one plot whose axes a sheet may place
    bool keepsScales = false;       ///< whether that plot must keep its own ranges, as a map does
    bool followsShape = false;      ///< whether they depend on the shape of its area
    QStringList caveats;
    QString caption;
    std::vector<Text> faults;      ///< why it is not fit to be saved at this size
    std::optional<Text> crowdedBy; ///< the words that take much of its room
    Warnings remarks;              ///< on what was asked for and cannot be seen

    /// Takes in the parts and plots of a figure that was painted at `offset`.
    void include(const FigureLayout& other, QPointF offset, PanelIndex panel);

    /// The uppermost there; null if there is none.
    [[nodiscard]] const FigurePart* partAt(QPointF at) const;
};

/// What a sheet asks of one of its panels. The sheet writes its caveats and its caption.
struct PanelPlacement {
    QString letter;
    std::optional<QString> title; ///< in place of the program's own
    PlotZoom ranges;
    std::array<bool, 2> lettered{true, true}; ///< whether an axis has its numbers and its label
    std::optional<QRectF> area;               ///< where its plot is to lie
    bool besideScene = false;
    bool captioned = false;
    bool measuring = false; ///< only its layout is wanted, so the data need not be drawn
};

/// Something that can be drawn from a recording: a scene, a chart, a study, a sheet, the window. The screen,
/// stills and animations all draw through this, so they look alike.
class Figure {
public:
    virtual ~Figure() = default;

    /// Fills (0, 0) to `size`, in units that are pixels on an ordinary screen. For a finer picture the caller
    /// scales the painter. Successive calls may be for any recording, time and size.
    virtual void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) = 0;

    /// False if it uses QPainter alone, and so may be painted into an image on any one thread at a time.
    [[nodiscard]] virtual bool needsGuiThread() const { return true; }

    /// What it showed when it was last painted, from this recording.
    [[nodiscard]] virtual FigureNumbers numbers(const Recording& /*recording*/) const { return {}; }

    /// As last painted.
    [[nodiscard]] const FigureLayout& layout() const { return layout_; }

    void setPlacement(const PanelPlacement& placement) { placement_ = placement; }

protected:
    FigureLayout layout_;
    std::optional<PanelPlacement> placement_;
};

} // namespace chaoslab::ui
