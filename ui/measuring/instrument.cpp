#include "ui/measuring/instrument.hpp"

#include "ui/scene/tracer_reader.hpp"

namespace chaoslab {

Instrument::Instrument(Lab& lab, SceneView& scene, const QString& name, const QStringList& pointNames)
    : Glass(&scene), lab_(lab), scene_(scene),
      points_(static_cast<std::size_t>(pointNames.size()), Point{missing}) {
    addHold(name, {0, true});
    for (qsizetype point = 0; point < pointNames.size(); ++point) {
        if (!pointNames[point].isEmpty()) {
            addHold(pointNames[point], {static_cast<std::size_t>(point), false});
        }
    }
    connect(&lab, &Lab::appearanceChanged, this, &Instrument::placeKnobsSoon);
}

void Instrument::addHold(const QString& name, Hold hold) {
    holds_.push_back(hold);
    const Knob* knob =
        addKnob(name, tr("Drag it, or use the arrow keys. Enter goes to the next point of the system, "
                         "Ctrl turns snapping off, and Delete puts it away."));
    connect(knob, &Knob::dragged, this, [this, hold](QPointF to, bool snapping) {
        const Point wanted = viewport().toWorld(to);
        moveTo(hold, snapping ? snapped(hold, wanted) : wanted);
    });
    connect(knob, &Knob::stepped, this, [this, hold](QPoint by) {
        moveTo(hold, viewport().toWorld(viewport().toScreen(points_[hold.point]) + by));
    });
    connect(knob, &Knob::hopped, this, [this, hold](int direction) { hop(hold, direction); });
}

std::vector<Point> Instrument::snapPoints() const {
    const Track& main = lab_.recording().main();
    std::vector<Point> all{Point{}};
    const auto add = [&](Point point) {
        if (std::ranges::count(all, point) == 0 && QRectF(rect()).contains(viewport().toScreen(point))) {
            all.push_back(point);
        }
    };
    for (const Grip& grip : lab_.scenario().run.system->draw(main.moment(), Detail::Everything).grips) {
        add(grip.at);
    }
    for (const Tracer& tracer : main.description.tracers) {
        add(TracerReader(tracer, main.description)(main.present()));
    }
    return all;
}

/// To a point of the system if one is near; failing that, level or plumb with its own points or the origin.
Point Instrument::snapped(Hold hold, Point wanted) const {
    const double reach = em() / viewport().pixelsPerUnit();
    const auto distance = [&](Point point) { return (point - wanted).length(); };
    if (const Point nearest = std::ranges::min(snapPoints(), {}, distance); distance(nearest) <= reach) {
        return nearest;
    }
    std::vector<Point> guides{Point{}};
    for (std::size_t point = 0; point < points_.size() && !hold.carriesAll; ++point) {
        if (point != hold.point) {
            guides.push_back(points_[point]);
        }
    }
    for (const auto axis : {&Point::x, &Point::y}) {
        const auto offset = [&](Point guide) { return std::abs(guide.*axis - wanted.*axis); };
        if (const Point nearest = std::ranges::min(guides, {}, offset); offset(nearest) <= reach / 3) {
            wanted.*axis = nearest.*axis;
        }
    }
    return wanted;
}

void Instrument::hop(Hold hold, int direction) {
    const std::vector<Point> all = snapPoints();
    const auto count = std::ssize(all);
    const auto present = std::ranges::find(all, points_[hold.point]) - all.begin();
    moveTo(hold, all[present == count ? 0 : static_cast<std::size_t>((present + direction + count) % count)]);
}

void Instrument::moveTo(Hold hold, Point target) {
    const Point low = viewport().toWorld(QRectF(rect()).bottomLeft() + QPointF(4, -4));
    const Point high = viewport().toWorld(QRectF(rect()).topRight() + QPointF(-4, 4));
    target = {std::clamp(target.x, low.x, high.x), std::clamp(target.y, low.y, high.y)};
    const Point shift = target - points_[hold.point];
    for (Point& point : points_) {
        point = hold.carriesAll ? point + shift : point;
    }
    points_[hold.point] = target;
    placeKnobs();
}

QPolygonF Instrument::places() const {
    QPolygonF all;
    for (const Point& point : points_) {
        all.append(viewport().toScreen(point));
    }
    return all;
}

void Instrument::placeKnobs() {
    if (isHidden() || lab_.description().spatial) {
        return;
    }
    // Another system, or another scale, may leave it out of reach.
    const auto inView = [&](QPointF place) {
        return std::isfinite(place.x()) && QRectF(rect()).contains(place);
    };
    const bool otherView = std::exchange(placedFor_, viewport()) != viewport();
    if (!inView(places().front()) && (otherView || std::isnan(points_.front().x))) {
        std::ranges::transform(firstPlaces(), points_.begin(),
                               [&](QPointF place) { return viewport().toWorld(place); });
    }
    const QPolygonF at = places();
    for (std::size_t i = 0; i < holds_.size(); ++i) {
        const QPointF anchor = at[static_cast<qsizetype>(holds_[i].point)];
        QPainterPath ring;
        ring.addEllipse(anchor, em(), em());
        knobs()[i]->setPlace(anchor, holds_[i].carriesAll ? body(at).united(ring) : ring);
        knobs()[i]->setAccessibleDescription(reading());
    }
    update();
}

QFont Instrument::scaleFont() const {
    QFont small = font();
    small.setPixelSize(qRound(0.85 * em()));
    return small;
}

void Instrument::paintEvent(QPaintEvent* /*event*/) {
    if (placedFor_ != viewport()) {
        placeKnobsSoon();
    }
    if (std::isnan(points_.front().x)) {
        return;
    }
    const Theme& theme = lab_.appearance().theme;
    const QPolygonF at = places();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBody(painter, at);
    for (const QPointF& place : at) { // rings with cross-hairs, which hide nothing
        const double radius = 0.6 * em();
        QPainterPath sight;
        sight.addEllipse(place, radius, radius);
        for (const QPointF arm : {QPointF(radius, 0), QPointF(0, radius)}) {
            sight.moveTo(place - arm / 2);
            sight.lineTo(place + arm / 2);
        }
        painter.strokePath(sight, QPen(theme.panel, 3.5));
        painter.strokePath(sight, QPen(theme.accent, 1.6));
    }
    paintFocus(painter, theme);
}

} // namespace chaoslab
