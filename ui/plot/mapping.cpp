#include "ui/plot/mapping.hpp"

namespace chaoslab::ui {

std::optional<QLineF> Mapping::line(Point from, Point to) const {
    const QLineF whole(projected(from), projected(to));
    if (boxed ? shows((*this)(from)) && shows((*this)(to)) : shows(whole.p1()) && shows(whole.p2())) {
        return whole;
    }
    if (!std::isfinite(whole.dx() + whole.dy())) {
        return std::nullopt;
    }
    Range inside{0, 1};
    const auto narrow = [&](double start, double step, Range allowed) {
        if (step != 0) {
            const double a = (allowed.low - start) / step;
            const double b = (allowed.high - start) / step;
            inside = {std::max(inside.low, std::min(a, b)), std::min(inside.high, std::max(a, b))};
        } else if (!allowed.contains(start)) {
            inside = {};
        }
    };
    narrow(whole.x1(), whole.dx(), {area.left(), area.right()});
    narrow(whole.y1(), whole.dy(), {area.top(), area.bottom()});
    for (std::size_t i = 0; boxed && i < pointAxes.size(); ++i) {
        narrow(from.*pointAxes[i], (to - from).*pointAxes[i], axes[i].range);
    }
    if (inside.empty()) {
        return std::nullopt;
    }
    const auto at = [&](double share) { // rounding can leave the cut of a very long line outside
        const QPointF point = whole.pointAt(share);
        return QPointF(std::clamp(point.x(), area.left(), area.right()),
                       std::clamp(point.y(), area.top(), area.bottom()));
    };
    return QLineF(at(inside.low), at(inside.high));
}

bool Mapping::operator==(const Mapping& other) const {
    const auto same = [](QPointF a, QPointF b) { return a.x() == b.x() && a.y() == b.y(); };
    return area == other.area && boxed == other.boxed && origin == other.origin &&
           originAt == other.originAt && std::ranges::equal(perUnit, other.perUnit, same);
}

} // namespace chaoslab::ui
