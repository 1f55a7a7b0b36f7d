#include "ui/plot/point_labels.hpp"

#include "ui/theme/style.hpp"

#include <set>

namespace chaoslab::ui {
namespace {

/// How many pieces of branches a box would hide. A mark counts as several.
int branchesUnder(const QRectF& box, const Mapping& mapping, std::span<const Trace> traces) {
    Mapping within = mapping;
    within.area = box;
    int count = 0;
    for (const Trace& trace : traces) {
        const bool isBranch = trace.style == TraceStyle::Solid || trace.style == TraceStyle::Dashed;
        count +=
            isMark(trace.style)
                ? 5 * int(std::ranges::count_if(
                          trace.points, [&](Point point) { return box.contains(mapping.pointOf(point)); }))
                : 0;
        for (std::size_t i = 1; isBranch && i < trace.points.size(); ++i) {
            const Point from = trace.points[i - 1], to = trace.points[i];
            count += std::isfinite(from.y + to.y) && within.line(mapping.placeOf(from), mapping.placeOf(to))
                         ? 1
                         : 0;
        }
    }
    return count;
}

} // namespace

std::vector<QRectF> paintPointLabels(const PlotCanvas& plot, const Mapping& mapping,
                                     std::span<const StudyLabel> labels, std::span<const Trace> traces) {
    // Above is best, because a label is most often that of a peak.
    constexpr std::array<QPointF, 8> sides{
        {{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {0, 1}}};
    const PlotCanvas canvas = plot.onPaper ? plot.inSmallPrint() : plot;
    const double gap = 0.3 * canvas.em;
    std::set<std::string> said; // the curves of a family share many of their peaks
    std::vector<QRectF> boxes;
    std::vector<QPointF> points;
    for (const StudyLabel& label : labels) {
        const QPointF at = mapping.pointOf(label.at);
        if (!mapping.shows(at) || (label.dotted && said.contains(label.text)) ||
            std::ranges::any_of(boxes, [&](const QRectF& box) { return box.contains(at); })) {
            continue;
        }
        const double away = label.dotted ? gap : 1.6 * gap;
        const QString text = toQString(label.text);
        std::vector<QRectF> free;
        for (const QPointF side : sides) {
            QRectF box(0, 0, canvas.widthOf(text) + gap, 1.15 * canvas.em);
            box.moveCenter(
                at + QPointF(side.x() * (box.width() / 2 + away), side.y() * (box.height() / 2 + away)));
            if (mapping.area.contains(box) &&
                std::ranges::none_of(boxes, [&](const QRectF& other) { return box.intersects(other); }) &&
                std::ranges::none_of(points, [&](QPointF other) { return box.contains(other); })) {
                free.push_back(box);
            }
        }
        if (free.empty()) {
            continue;
        }
        const QRectF& box = boxes.emplace_back(*std::ranges::min_element(
            free, {}, [&](const QRectF& each) { return branchesUnder(each, mapping, traces); }));
        canvas.painter.fillRect(box, withOpacity(canvas.theme.panel, 0.8));
        canvas.write(box.center(), text, canvas.theme.text);
        if (label.dotted) {
            canvas.dot(at, 1.2 * canvas.lineWidth, canvas.theme.text);
        }
        points.push_back(at);
        said.insert(label.text);
    }
    return boxes;
}

} // namespace chaoslab::ui
