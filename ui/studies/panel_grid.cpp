#include "ui/studies/panel_grid.hpp"

#include "ui/plot/axis_lettering.hpp"
#include "ui/plot/flat_axes.hpp"

namespace chaoslab::ui {
namespace {

/// The widths of what stands above a panel.
struct HeadingWidths {
    double title;
    double legend;
    bool repeats; ///< whether the title is the name of the upright axis
};

/// The measures of a grid, for any number of panels and columns.
class GridMeasures {
public:
    GridMeasures(const PlotCanvas& canvas, QSizeF room, const PanelContents& contents,
                 std::span<const Axes> axes)
        : outer(FlatAxes::margins(canvas, axes.front(), room)),
          inner(FlatAxes::margins(
              canvas, {Axis{.lettering = Lettering::None}, Axis{.lettering = Lettering::None}}, room)),
          canvas_(canvas), room_(room), contents_(contents),
          square_(std::ranges::all_of(contents.panels, isSquareMap)) {
        // Lettering depends on a panel's height, which is not known yet.
        for (const double height :
             {room.height(), room.height() / std::ceil(std::sqrt(double(axes.size())))}) {
            for (std::size_t i = 0; i < axes.size(); ++i) {
                outer.setLeft(std::max(outer.left(),
                                       FlatAxes::margins(canvas, axes[i], {room.width(), height}).left()));
                if (const std::optional<ColourKey>& key = contents.panels[i].key) {
                    keyWidth =
                        std::max(keyWidth, ColourBar(canvas, *key, {room.width() / 5, height}).width());
                }
            }
        }
        for (const PanelContent& panel : contents.panels) {
            headings.push_back({canvas.widthOf(panel.title), legendWidth(canvas.font, panel.legend),
                                panel.plot->title == panel.plot->y.name});
        }
        inner.setLeft(contents.sameUpright ? inner.left() : outer.left());
        if (canvas.onPaper) { // the numbers of neighbours must not meet
            Axes unlettered = axes.front();
            unlettered[1].lettering = Lettering::None;
            const QMarginsF needed =
                FlatAxes::margins(canvas, unlettered, room / std::ceil(std::sqrt(double(axes.size()))));
            inner.setLeft(std::max(inner.left(), needed.left() + 0.2 * canvas.em));
            inner.setRight(needed.right());
            outer.setRight(needed.right());
        }
    }

    /// A title that repeats the upright axis is left out, if the axis has room for it.
    [[nodiscard]] bool isTitled(const HeadingWidths& heading, std::size_t rows) const {
        return heading.title > 0 &&
               (!heading.repeats || heading.title + 5 * canvas_.em > room_.height() / double(rows));
    }

    [[nodiscard]] double headingHeight(std::size_t columns, std::size_t rows) const {
        const double width = std::max(1.0, room_.width() / double(columns) - outer.left());
        double lines = 0;
        for (const HeadingWidths& heading : headings) {
            const double title = isTitled(heading, rows) ? heading.title + canvas_.em : 0;
            const double legend = heading.legend;
            const bool oneLine = legend == 0 || title + legend <= width;
            lines = std::max(lines,
                             oneLine ? double(title + legend > 0)
                                     : double(title > 0) + std::min(3.0, std::ceil(1.15 * legend / width)));
        }
        return lines * canvas_.linePitch();
    }

    /// From the edge of one panel's area to that of the next.
    [[nodiscard]] QSizeF gap(std::size_t columns, std::size_t rows) const {
        return {inner.right() + keyWidth + inner.left(),
                inner.bottom() + headingHeight(columns, rows) + inner.top()};
    }

    [[nodiscard]] QSizeF areaSize(std::size_t columns, std::size_t rows) const {
        const QSizeF between = gap(columns, rows);
        const double width =
            (room_.width() - outer.left() + inner.left()) / double(columns) - between.width();
        const double height =
            (room_.height() - outer.bottom() + inner.bottom()) / double(rows) - between.height();
        if (square_) {
            return {std::min(width, height), std::min(width, height)};
        }
        return {width, columns > 1 ? std::min(height, 1.2 * width) : height};
    }

    [[nodiscard]] bool isLegible(std::size_t columns, std::size_t rows) const {
        const QSizeF size = areaSize(columns, rows);
        const auto isTooWide = [&](const HeadingWidths& heading) {
            return canvas_.onPaper && isTitled(heading, rows) &&
                   heading.title > size.width() + inner.right() + keyWidth;
        };
        return std::ranges::none_of(headings, isTooWide) && size.width() >= 3.5 * canvas_.em &&
               size.height() >= 2.5 * canvas_.em;
    }

    [[nodiscard]] std::size_t mostLegible() const {
        const std::size_t all = headings.size();
        std::size_t most = 0;
        for (std::size_t columns = 1; most < all && isLegible(columns, 1); ++columns) {
            for (std::size_t rows = most / columns + 1; most < all && isLegible(columns, rows); ++rows) {
                most = columns * rows;
            }
        }
        return std::min(most, all);
    }

    /// Nothing if so many cannot be read in the room.
    [[nodiscard]] std::optional<std::size_t> bestColumns(std::size_t count) const {
        // Different quantities over one x are compared best in a stack.
        const double aspect = square_ ? 1 : contents_.sameUpright ? 1.4 : 6;
        std::optional<std::size_t> best;
        double largest = 0;
        for (std::size_t columns = 1; columns <= count && double(columns) * 4 * canvas_.em < room_.width();
             ++columns) {
            const std::size_t rows = (count + columns - 1) / columns;
            const QSizeF size = areaSize(columns, rows);
            const double filled = double(count) / double(columns * rows);
            const double score = std::min(size.width() / aspect, size.height()) * std::sqrt(filled);
            if (score > largest && isLegible(columns, rows)) {
                largest = score;
                best = columns;
            }
        }
        return best;
    }

    QMarginsF outer; ///< around an area at the grid's edge
    QMarginsF inner; ///< and towards a neighbour
    double keyWidth = 0;
    std::vector<HeadingWidths> headings;

private:
    const PlotCanvas& canvas_;
    QSizeF room_;
    const PanelContents& contents_;
    bool square_;
};

} // namespace

bool isSquareMap(const PanelContent& panel) {
    const StudyPlot& plot = *panel.plot;
    return plot.map && plot.x.unit == plot.y.unit && plot.x.logarithmic == plot.y.logarithmic &&
           std::abs(panel.whole.x.length() / panel.whole.y.length() - 1) < 0.05;
}

PanelGrid layOutPanels(const PlotCanvas& canvas, QRectF room, const PanelContents& contents,
                       std::vector<Axes> axes) {
    if (axes.empty()) {
        return {};
    }
    QMarginsF titles(1.6 * canvas.em, 0, 0, 1.4 * canvas.em);
    if (canvas.onPaper) {
        titles.setLeft(
            uprightDepth(canvas, axisTitle(canvas, axes.front()[1], {}, room.height() - canvas.em)) +
            0.3 * canvas.em);
        titles.setBottom(axisTitle(canvas, axes.front()[0], {}, room.width() - canvas.em).size.height() +
                         0.1 * canvas.em);
    }
    titles.setLeft(contents.sameUpright ? titles.left() : 0);
    room -= titles;
    if (room.isEmpty()) {
        return {};
    }
    for (Axes& each : axes) {
        each[0].lettering = Lettering::TicksOnly;
        each[1].lettering = contents.sameUpright ? Lettering::TicksOnly : Lettering::Full;
    }
    const GridMeasures measures(canvas, room.size(), contents, axes);
    const std::size_t count = measures.mostLegible();
    const std::optional<std::size_t> best = measures.bestColumns(count);
    if (!best) {
        return {};
    }
    const std::size_t columns = *best, rows = (count + columns - 1) / columns;
    const QSizeF size = measures.areaSize(columns, rows), gap = measures.gap(columns, rows),
                 pitch = size + gap;
    const double heading = measures.headingHeight(columns, rows);
    const QMarginsF around = measures.outer + QMarginsF(0, heading, measures.keyWidth, 0);
    PanelGrid grid{.area = {0, 0, double(columns) * pitch.width() - gap.width(),
                            double(rows) * pitch.height() - gap.height()},
                   .keyWidth = measures.keyWidth};
    grid.area.moveCenter((room - around).center());
    grid.room = grid.area + around + titles;

    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t column = i % columns, row = i / columns;
        const QPointF offset(double(column) * pitch.width(), double(row) * pitch.height());
        const QRectF area = canvas.snapped(QRectF(grid.area.topLeft() + offset, size));
        QMarginsF margins = measures.outer;
        if (i + columns < count) {
            axes[i][0].lettering = Lettering::None;
            margins.setBottom(measures.inner.bottom());
        }
        if (column > 0 && contents.sameUpright) {
            axes[i][1].lettering = Lettering::None;
            margins.setLeft(measures.inner.left());
        }
        grid.places.push_back({{area.left(), area.top() - margins.top() / 2 - heading,
                                area.width() + margins.right() + measures.keyWidth, heading},
                               canvas.snapped(area + margins),
                               area,
                               axes[i],
                               measures.isTitled(measures.headings[i], rows)});
    }
    grid.area = canvas.snapped(grid.area);
    return grid;
}

} // namespace chaoslab::ui
