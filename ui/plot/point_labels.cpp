#include "ui/plot/point_labels.hpp"

#include "ui/theme/style.hpp"

namespace chaoslab::ui {

std::vector<QRectF> paintPointLabels(const PlotCanvas& canvas, const Mapping& mapping,
                                     std::span<const StudyLabel> labels) {
    // Above is best, because a label is most often that of a peak.
    constexpr std::array<QPointF, 8> sides{
        {{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {0, 1}}};
    const double gap = 0.3 * canvas.em;
    std::vector<QRectF> boxes;
    std::vector<QPointF> points;
    for (const StudyLabel& label : labels) {
        const QPointF at = mapping.pointOf(label.at);
        if (!mapping.shows(at) ||
            std::ranges::any_of(boxes, [&](const QRectF& box) { return box.contains(at); })) {
            continue;
        }
        const double away = label.dotted ? gap : 1.6 * gap;
        const QString text = toQString(label.text);
        QRectF box(0, 0, canvas.widthOf(text) + gap, 1.15 * canvas.em);
        for (const QPointF side : sides) {
            box.moveCenter(
                at + QPointF(side.x() * (box.width() / 2 + away), side.y() * (box.height() / 2 + away)));
            if (mapping.area.contains(box) &&
                std::ranges::none_of(boxes, [&](const QRectF& other) { return box.intersects(other); }) &&
                std::ranges::none_of(points, [&](QPointF other) { return box.contains(other); })) {
                canvas.painter.fillRect(box, withOpacity(canvas.theme.panel, 0.8));
                canvas.write(box.center(), text, canvas.theme.text);
                if (label.dotted) {
                    canvas.dot(at, 1.2 * canvas.lineWidth, canvas.theme.text);
                }
                boxes.push_back(box);
                points.push_back(at);
                break;
            }
        }
    }
    return boxes;
}

} // namespace chaoslab::ui
