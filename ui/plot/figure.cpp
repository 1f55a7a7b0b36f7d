#include "ui/plot/figure.hpp"

#include "ui/plot/curve_shapes.hpp"

namespace chaoslab::ui {

void FigureLayout::include(const FigureLayout& other, QPointF offset, PanelIndex panel) {
    for (FigurePart part : other.parts) {
        part.box.translate(offset);
        std::ranges::for_each(part.strands, [&](QPolygonF& strand) { strand.translate(offset); });
        part.panel = panel;
        parts.push_back(std::move(part));
    }
    for (PaintedPlot plot : other.plots) {
        plot.mapping.area.translate(offset);
        plot.mapping.originAt += offset;
        plot.panel = panel;
        plots.push_back(std::move(plot));
    }
    faults.insert(faults.end(), other.faults.begin(), other.faults.end());
    remarks.insert(remarks.end(), other.remarks.begin(), other.remarks.end());
}

const FigurePart* FigureLayout::partAt(QPointF at) const {
    constexpr double reach = 3;
    const auto passes = [at](const QPolygonF& strand) {
        const auto isNear = [at](QPointF from, QPointF to) {
            return distanceToSegment(at, {from, to}) <= reach;
        };
        return std::ranges::adjacent_find(strand, isNear) != strand.end();
    };
    const auto found = std::find_if(parts.rbegin(), parts.rend(), [&](const FigurePart& part) {
        return part.box.contains(at) || std::ranges::any_of(part.strands, passes);
    });
    return found == parts.rend() ? nullptr : &*found;
}

} // namespace chaoslab::ui
