#include "ui/scene/symbol_painter.hpp"

#include "ui/plot/curve_shapes.hpp"
#include "ui/theme/style.hpp"
#include "ui/type/type_shapes.hpp"

namespace chaoslab::ui {
namespace {

QPointF towards(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

double directionOf(QPointF way) {
    return std::atan2(way.y(), way.x());
}

/// With serifs, or an italic l would pass for a stroke of the drawing.
QFont symbolFont(const SceneCanvas& canvas) {
    QFont font = withPixelSize(serifFace(), canvas.font(20).pixelSize());
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

class SymbolPainter {
public:
    SymbolPainter(const SceneCanvas& canvas, const Picture& picture, const QRectF& area)
        : canvas_(canvas), area_(area), font_(symbolFont(canvas)), em_(font_.pixelSize()),
          pen_(canvas.theme[Ink::Strong], em_ / 17, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin) {
        for (const Shapes* shapes : {&picture.backdrop, &picture.figure, &picture.front}) {
            std::ranges::for_each(*shapes, [this](const Shape& shape) { avoid(shape); });
        }
        for (const Overlay& overlay : picture.overlays) {
            std::ranges::for_each(overlay.shapes, [this](const Shape& shape) { avoid(shape); });
        }
    }

    /// Draws its lines, and returns the places for its symbol, the best first.
    QPolygonF drawLines(const PartSymbol& part, QSizeF size) {
        const QLineF line(at(part.from), at(part.to));
        const double along = directionOf(line.p2() - line.p1());
        // How far a symbol's centre must be from a thing that lies in this direction.
        const auto clear = [&](double angle) {
            return (0.3 * em_ + std::hypot(std::cos(angle) * size.width(), std::sin(angle) * 0.8 * em_) / 2) *
                   towards(angle);
        };
        QPolygonF places;
        switch (part.kind) {
        case PartSymbol::Kind::Body:
            for (const double further : {1.0, 1.6}) {
                for (const int eighths : {0, 4, 1, 3, -1, -3, 2, -2}) {
                    places.push_back(line.p1() + line.length() * towards(eighths * pi / 4) +
                                     further * clear(eighths * pi / 4));
                }
            }
            break;
        case PartSymbol::Kind::Name:
            for (const double share : {1.0, 0.6, 1.5, 2.2}) {
                for (const int eighths : {0, 1, -1, 2, -2}) {
                    places << line.pointAt(std::min(share, 1.0)) +
                                  std::max(share, 1.0) * clear(along + eighths * pi / 4);
                }
            }
            break;
        case PartSymbol::Kind::Radius:
            arrow(QPolygonF({line.p1(), line.p2()}));
            [[fallthrough]];
        case PartSymbol::Kind::Length:
            for (const double further : {1.15, 1.7}) {
                for (const double share : {0.5, 0.62, 0.38, 0.72}) {
                    places << line.pointAt(share) + further * clear(along - pi / 2)
                           << line.pointAt(share) + further * clear(along + pi / 2);
                }
            }
            break;
        case PartSymbol::Kind::Angle: {
            const double zero = directionOf({part.zero.x, -part.zero.y}), sweep = wrappedAngle(along - zero);
            const double radius = std::min(line.length() * (std::abs(sweep) < 1 ? 0.55 : 0.33), 3.2 * em_);
            stroke(QPolygonF({line.p1(), line.p1() + (radius + 0.3 * line.length()) * towards(zero)}),
                   Qt::DashLine);
            QPolygonF arc;
            constexpr int pieces = 24;
            for (int i = 0; i <= pieces; ++i) {
                arc << line.p1() + radius * towards(zero + sweep * i / pieces);
            }
            std::abs(sweep) * radius > 1.2 * em_ ? arrow(arc) : stroke(arc, Qt::SolidLine);
            for (const double share : {0.5, 0.3, 0.7}) {
                const double middle = zero + share * sweep;
                places << line.p1() + radius * towards(middle) + clear(middle)
                       << line.p1() + (radius + em_ / 2) * towards(middle) + clear(middle);
            }
            // An angle too narrow to hold its symbol has it beside the line of zero.
            places << arc.front() + clear(zero - std::copysign(pi / 2, sweep));
            break;
        }
        case PartSymbol::Kind::Gravity: {
            QPolygonF corners;
            for (const double in : {0.0, 1.5 * em_}) {
                for (const double down : {0.0, 1.0, 0.25, 0.5}) {
                    const double y = std::lerp(area_.top() + 2 * em_, area_.bottom() - 2 * em_, down);
                    corners << QPointF(area_.right() - 1.6 * em_ - in, y)
                            << QPointF(area_.left() + em_ + in, y);
                }
            }
            const QPointF middle = freest(corners, {2.4 * em_, 3 * em_});
            arrow(QPolygonF({middle - QPointF(0, 1.2 * em_), middle + QPointF(0, 1.2 * em_)}));
            places << middle + clear(0);
            break;
        }
        }
        return places;
    }

    [[nodiscard]] TextBlock set(const PartSymbol& part) const {
        const QString text = toQString(part.symbol);
        return part.kind == PartSymbol::Kind::Name
                   ? TextBlock(text, canvas_.font(12), pen_.color(), infinity)
                   : TextBlock(symbolAsMathematics(text), font_, pen_.color(), infinity);
    }

    void write(const PartSymbol& part, const QPolygonF& places) {
        const TextBlock block = set(part);
        QRectF box({}, block.size);
        box.moveCenter(freest(places, block.size));
        block.paint(canvas_.painter, box.topLeft());
        if (part.kind == PartSymbol::Kind::Name) { // a thread leads to one that has had to move away
            const QPointF tip = at(part.to);
            const QLineF thread(tip, {std::clamp(tip.x(), box.left(), box.right()),
                                      std::clamp(tip.y(), box.top(), box.bottom())});
            stroke(thread.length() > 0.55 * em_ ? QPolygonF({thread.p1(), thread.p2()}) : QPolygonF(),
                   Qt::DotLine);
        }
        avoid(box.adjusted(0, 0.15 * box.height(), 0, -0.15 * box.height()));
    }

    void avoid(const QRectF& box) {
        const double reach = std::min(box.width(), box.height()) / 2;
        obstacles_.push_back(
            {{box.topLeft() + QPointF(reach, reach), box.bottomRight() - QPointF(reach, reach)}, reach});
    }

private:
    /// All that lies within `reach` of a line.
    struct Obstacle {
        QLineF line;
        double reach;
    };

    [[nodiscard]] QPointF at(Point world) const { return canvas_.viewport.toScreen(world); }

    void avoid(const QPolygonF& points, double width) {
        for (qsizetype i = 1; i < points.size(); ++i) {
            obstacles_.push_back({{points[i - 1], points[i]}, width / 2});
        }
    }

    void avoid(const Shape& shape) {
        if (const auto* line = std::get_if<Polyline>(&shape)) {
            QPolygonF points;
            std::ranges::transform(line->points, std::back_inserter(points),
                                   [this](Point point) { return at(point); });
            avoid(points, line->look.width * canvas_.linePoint());
        } else if (const auto* disc = std::get_if<Disc>(&shape); disc && disc->look.fill) {
            obstacles_.push_back(
                {{at(disc->centre), at(disc->centre)}, disc->radius * canvas_.viewport.pixelsPerUnit()});
        } else if (disc) {
            QPolygonF ring;
            for (int i = 0; i <= 36; ++i) {
                ring << at(disc->centre) +
                            disc->radius * canvas_.viewport.pixelsPerUnit() * towards(i * pi / 18);
            }
            avoid(ring, disc->look.width * canvas_.linePoint());
        } else if (const auto* arrow = std::get_if<Arrow>(&shape)) {
            avoid(QPolygonF({at(arrow->from), at(arrow->to)}), arrow->width * canvas_.linePoint());
        } else if (const auto* dot = std::get_if<Dot>(&shape)) {
            obstacles_.push_back({{at(dot->centre), at(dot->centre)}, dot->radius * canvas_.point});
        }
    }

    /// The first that is clear, or else the one that comes nearest to it.
    [[nodiscard]] QPointF freest(const QPolygonF& places, QSizeF size) const {
        const auto clearance = [&](QPointF centre) {
            const double half = std::min(size.width(), 0.7 * size.height()) / 2;
            const QPointF across(size.width() / 2 - half, 0), down(0, 0.35 * size.height() - half);
            QRectF box({}, size);
            box.moveCenter(centre);
            double least = QRectF({}, canvas_.size).contains(box) ? 0.15 * em_ : -10 * em_;
            for (const Obstacle& obstacle : obstacles_) {
                for (const double share : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
                    const QPointF point = centre + share * (across + down);
                    least = std::min(least, distanceToSegment(point, obstacle.line) - obstacle.reach - half);
                }
            }
            return least;
        };
        return *std::ranges::max_element(places, {}, clearance);
    }

    void stroke(const QPolygonF& points, Qt::PenStyle style) {
        pen_.setStyle(style);
        canvas_.painter.setPen(pen_);
        canvas_.painter.drawPolyline(points);
        avoid(points, pen_.widthF());
    }

    void arrow(QPolygonF points) {
        const QPointF tip = points.back();
        const double head = 0.55 * em_;
        QPointF behind = tip;
        while (points.size() > 1 && QLineF(behind, tip).length() < head) {
            points.pop_back();
            behind = points.back();
        }
        const QPointF along = head * towards(directionOf(tip - behind)),
                      aside = 0.3 * QPointF(-along.y(), along.x());
        stroke(points << tip - 0.8 * along, Qt::SolidLine);
        canvas_.painter.setPen(Qt::NoPen);
        canvas_.painter.setBrush(pen_.color());
        canvas_.painter.drawPolygon(QPolygonF({tip, tip - along + aside, tip - along - aside}));
    }

    const SceneCanvas& canvas_;
    QRectF area_;
    QFont font_;
    double em_;
    QPen pen_;
    std::vector<Obstacle> obstacles_;
};

} // namespace

void paintSymbols(const SceneCanvas& canvas, const Picture& picture, const QRectF& area,
                  std::span<const QRectF> taken) {
    if (picture.symbols.empty()) {
        return;
    }
    SymbolPainter painter(canvas, picture, area);
    std::ranges::for_each(taken, [&](const QRectF& box) { painter.avoid(box); });
    std::vector<std::pair<PartSymbol, QPolygonF>> symbols;
    for (const PartSymbol& part : picture.symbols) {
        if (std::isfinite((part.to - part.from).length())) {
            symbols.emplace_back(part, painter.drawLines(part, painter.set(part).size));
        }
    }
    for (const auto& [part, places] : symbols) {
        painter.write(part, places);
    }
}

Box closeBounds(const Picture& picture) {
    Range across, upright;
    const auto include = [&](Point point, double reach = 0) {
        across.include({point.x - reach, point.x + reach});
        upright.include({point.y - reach, point.y + reach});
    };
    const auto includeShape = [&](const auto& shape) {
        if constexpr (requires { shape.points; }) {
            std::ranges::for_each(shape.points, include);
        } else if constexpr (requires { shape.to; }) {
            include(shape.to);
        } else if constexpr (std::is_same_v<decltype(shape), const Disc&>) {
            include(shape.centre, shape.radius);
        } else {
            include(shape.centre);
        }
    };
    for (const Shapes* shapes : {&picture.backdrop, &picture.figure, &picture.front}) {
        std::ranges::for_each(*shapes, [&](const Shape& shape) { std::visit(includeShape, shape); });
    }
    for (const Overlay& overlay : picture.overlays) {
        std::ranges::for_each(overlay.shapes, [&](const Shape& shape) { std::visit(includeShape, shape); });
    }
    for (const PartSymbol& part : picture.symbols) {
        if (part.kind == PartSymbol::Kind::Angle) {
            include(part.from + 0.85 * (part.to - part.from).length() * part.zero);
        }
    }
    const double margin = 0.13 * std::max(across.length(), upright.length());
    return margin > 0 ? Box{{across.low - margin, upright.low - margin},
                            {across.high + margin, upright.high + margin}}
                      : picture.bounds;
}

} // namespace chaoslab::ui
