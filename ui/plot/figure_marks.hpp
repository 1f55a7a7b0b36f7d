#pragma once

#include "core/figures/theory.hpp"
#include "ui/plot/legend.hpp"
#include "ui/plot/traces.hpp"

namespace chaoslab::ui {

/// What the user has laid over a plot: theory curves, reference lines and notes. It refers to `spec`, and is
/// good for one frame.
class FigureMarks {
public:
    /// `subject` is asked only if there is a formula. `taken` counts the dashes or patterns that the plot
    /// uses.
    FigureMarks(const FigureSpec& spec, const std::function<FigureSubject()>& subject, std::size_t taken);

    [[nodiscard]] bool hasCurves() const;
    [[nodiscard]] std::vector<LegendEntry> legend(const Theme& theme) const;

    /// On the formulas that cannot be worked out as things stand.
    [[nodiscard]] const QStringList& caveats() const { return caveats_; }

    /// Where a family has a panel for each value, each panel takes its own curve.
    struct Panel {
        std::size_t number = 0;
        std::optional<std::size_t> place = 0; ///< among those whose upright axis the formulas are for
        std::size_t count = 1;                ///< of those
        bool onMap = false;
        std::span<const Trace> named; ///< the curves of its legend, whose looks those of a family take
    };
    void paint(const PlotCanvas& canvas, const Mapping& mapping, const Panel& panel);

    /// Once all panels are painted, tells the layout of what none of them showed.
    void remarkOnUnseen(const PlotCanvas& canvas) const;

    [[nodiscard]] FigureNumbers numbers(const Mapping& mapping, const AxisQuantity& x,
                                        const AxisQuantity& y) const;

private:
    struct Line {
        std::size_t index; ///< in the specification
        Theory theory;
        QString label;
        std::size_t style; ///< a place among the dashes
        bool seen = false;
        bool hasValues = false;
    };

    void paintLine(const PlotCanvas& canvas, const Mapping& mapping, Line& line, std::size_t member,
                   const Panel& panel);
    void paintLabel(const PlotCanvas& canvas, const QRectF& area, const Line& line, const QLineF& rule);
    void paintNote(const PlotCanvas& canvas, const Mapping& mapping, std::size_t index);

    const FigureSpec& spec_;
    std::vector<Line> lines_;
    std::vector<bool> notesSeen_;
    std::vector<QRectF> labelBoxes_;
    QStringList caveats_;
};

} // namespace chaoslab::ui
