#include "ui/measuring/instrument.hpp"

#include "ui/measuring/instruments.hpp"
#include "ui/scene/tracer_reader.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/keys.hpp"

namespace chaoslab::ui {

Instrument::Instrument(Lab& lab, SceneView& scene, const Instruments& set, const QString& name,
                       const QStringList& pointNames)
    : OverlayWidget(&scene), lab_(lab), scene_(scene), set_(set),
      points_(static_cast<std::size_t>(pointNames.size()), Point{missing}) {
    addHold(name, {0, true});
    for (qsizetype point = 0; point < pointNames.size(); ++point) {
        if (!pointNames[point].isEmpty()) {
            addHold(pointNames[point], {static_cast<std::size_t>(point), false});
        }
    }
    connect(&lab, &Lab::appearanceChanged, this, &Instrument::placeHandlesSoon);
}

void Instrument::addHold(const QString& name, Hold hold) {
    holds_.push_back(hold);
    const DragHandle* handle =
        addHandle(name, tr("Drag it, or use the arrow keys. Enter goes to the next point of the system, "
                           "%1 turns snapping off, and Delete puts it away.")
                            .arg(controlKeyName()));
    connect(handle, &DragHandle::dragged, this, [this, hold](QPointF to, bool snapping) {
        const Point wanted = viewport().toWorld(to);
        moveTo(hold, snapping ? snapped(hold, wanted) : wanted);
    });
    connect(handle, &DragHandle::stepped, this, [this, hold](QPoint by) {
        moveTo(hold, viewport().toWorld(viewport().toScreen(points_[hold.point]) + by));
    });
    connect(handle, &DragHandle::hopped, this, [this, hold](int direction) { hop(hold, direction); });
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
    placeHandles();
}

QPolygonF Instrument::places(const Viewport& viewport) const {
    QPolygonF all;
    for (const Point& point : points_) {
        all.append(viewport.toScreen(point));
    }
    return all;
}

void Instrument::placeHandles() {
    if (isHidden() || lab_.description().spatial || !lab_.description().toScale) {
        return;
    }
    if (isLaidOut() && size() != paintedSize_) {
        return; // the viewport is still that of the old size, and the next paint comes back here
    }
    // Another system, or another scale, may leave it out of reach.
    const auto inView = [&](QPointF place) {
        return std::isfinite(place.x()) && QRectF(rect()).contains(place);
    };
    const bool otherView = std::exchange(placedFor_, viewport()) != viewport();
    if (!inView(places(viewport()).front()) && (otherView || std::isnan(points_.front().x))) {
        std::ranges::transform(firstPlaces(), points_.begin(),
                               [&](QPointF place) { return viewport().toWorld(place); });
    }
    const QPolygonF at = places(viewport());
    for (std::size_t i = 0; i < holds_.size(); ++i) {
        const QPointF anchor = at[static_cast<qsizetype>(holds_[i].point)];
        QPainterPath ring;
        ring.addEllipse(anchor, em(), em());
        handles()[i]->setPlace(anchor, holds_[i].carriesAll ? body(at).united(ring) : ring);
        handles()[i]->setAccessibleDescription(reading());
    }
    update();
}

QFont Instrument::scaleFont() const {
    return withPixelSize(font(), 0.85 * em());
}

void Instrument::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(paintedSize_, size()) != size() || placedFor_ != viewport()) {
        placeHandlesSoon();
    }
    const QList<const Instrument*> all = set_.laidOut();
    if (!all.endsWith(this)) {
        return; // the one on top draws them all
    }
    QPainter painter(this);
    paintAll(painter, {size(), viewport(), lab_.appearance().theme}, all);
    for (const Instrument* each : all) {
        each->paintFocus(painter, lab_.appearance().theme);
    }
}

std::vector<QRectF> Instrument::paintAll(QPainter& painter, const InstrumentSurface& surface,
                                         const QList<const Instrument*>& all) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Instrument* each : all) {
        each->paintBody(painter, surface, each->places(surface.viewport));
    }
    std::vector<QRectF> tags;
    for (const Instrument* each : all) {
        each->paintSights(painter, surface);
        tags.push_back(each->paintTag(painter, surface, tags));
    }
    return tags;
}

QRectF Instrument::paintTag(QPainter& painter, const InstrumentSurface& surface,
                            std::span<const QRectF> taken) const {
    const QFont bold = demiBold(withPixelSize(font(), 1.2 * em()));
    QRectF tag({}, QFontMetricsF(bold).size(Qt::TextSingleLine, reading()) + QSizeF(em(), 0.4 * em()));
    const QPointF margin(tag.width() / 2 + 2, tag.height() / 2 + 2);
    for (const QPointF& centre : tagPlaces(places(surface.viewport))) {
        tag.moveCenter({std::max(margin.x(), std::min(centre.x(), surface.size.width() - margin.x())),
                        std::max(margin.y(), std::min(centre.y(), surface.size.height() - margin.y()))});
        if (std::ranges::none_of(
                taken, [&](const QRectF& other) { return other.adjusted(-3, -3, 3, 3).intersects(tag); })) {
            break;
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(surface.theme.accent);
    painter.drawRoundedRect(tag, 0.45 * em(), 0.45 * em());
    painter.setFont(bold);
    painter.setPen(surface.theme.onAccent);
    painter.drawText(tag, Qt::AlignCenter, reading());
    return tag;
}

/// Rings with cross-hairs, which hide nothing.
void Instrument::paintSights(QPainter& painter, const InstrumentSurface& surface) const {
    for (const QPointF& place : places(surface.viewport)) {
        const double radius = 0.6 * em();
        QPainterPath sight;
        sight.addEllipse(place, radius, radius);
        for (const QPointF arm : {QPointF(radius, 0), QPointF(0, radius)}) {
            sight.moveTo(place - arm / 2);
            sight.lineTo(place + arm / 2);
        }
        painter.strokePath(sight, QPen(surface.theme.panel, 3.5));
        painter.strokePath(sight, QPen(surface.theme.accent, 1.6));
    }
}

} // namespace chaoslab::ui
