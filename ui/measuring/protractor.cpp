#include "ui/measuring/instrument.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

Protractor::Protractor(Lab& lab, SceneView& scene, const Instruments& set)
    : Instrument(lab, scene, set, tr("Protractor"),
                 {{}, tr("First arm of the protractor"), tr("Second arm of the protractor")}) {}

double Protractor::angle() const {
    const Point a = points()[1] - points()[0];
    const Point b = points()[2] - points()[0];
    return std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

QString Protractor::reading() const {
    const AngleUnit angles = lab().appearance().angles;
    return toQString(withUnit(fixedNumber(shownValue(std::abs(angle()), Unit::Radian, angles),
                                          angles == AngleUnit::Degrees ? 1 : 3),
                              shownUnit(Unit::Radian, angles)));
}

/// On the origin if that is well inside the scene, with one arm plumb.
QPolygonF Protractor::firstPlaces() const {
    const double arm = 1.5 * radius();
    const QPointF origin = viewport().toScreen({});
    const QPointF centre =
        QRectF(rect()).adjusted(arm, arm, -arm, -arm).contains(origin) ? origin : QRectF(rect()).center();
    return QPolygonF({centre, centre + QPointF(0, arm), centre + std::sqrt(0.5) * QPointF(arm, arm)});
}

/// From the first arm, towards the second.
QPainterPath Protractor::sector(const QPolygonF& places, double radius, double degrees) const {
    QPainterPath path(places[0]);
    path.arcTo(QRectF(places[0] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
               QLineF(places[0], places[1]).angle(), std::copysign(degrees, angle()));
    path.closeSubpath();
    return path;
}

QPainterPath Protractor::body(const QPolygonF& places) const {
    return sector(places, radius(), 180);
}

void Protractor::paintBody(QPainter& painter, const InstrumentSurface& surface,
                           const QPolygonF& places) const {
    const Theme& theme = surface.theme;
    const double degrees = toDegrees(std::abs(angle()));
    const auto at = [&](double distance, double mark) { return placeOfMark(places, distance, mark); };
    const double clear = std::max(radius() - 2.9 * em(), em());
    painter.fillPath(body(places).subtracted(sector(places, clear, 360)), withOpacity(theme.panel, 0.8));
    painter.fillPath(sector(places, radius(), degrees), withOpacity(theme.accent, 0.16));
    painter.strokePath(body(places), QPen(theme.quiet, 1));
    painter.setFont(scaleFont());
    painter.setPen(QPen(theme.text, 1));
    const int numbered = radius() > 6 * em() ? 30 : 90;
    for (int mark = 5; mark < 180; mark += 5) {
        const double length = mark % 30 == 0 ? 0.85 : mark % 10 == 0 ? 0.55 : 0.3;
        painter.drawLine(at(radius(), mark), at(radius() - length * em(), mark));
        if (mark % numbered == 0) {
            painter.drawText(QRectF(at(radius() - 1.8 * em(), mark), QSizeF(0, 0)),
                             Qt::AlignCenter | Qt::TextDontClip, QString::number(mark));
        }
    }
    for (const QPen& pen : {QPen(theme.panel, 3.5), QPen(theme.accent, 1.6)}) {
        painter.setPen(pen);
        painter.drawPolyline(QPolygonF({places[1], places[0], places[2]}));
    }
}

QPointF Protractor::placeOfMark(const QPolygonF& places, double distance, double degrees) const {
    const double direction = QLineF(places[0], places[1]).angle() + std::copysign(1.0, angle()) * degrees;
    return places[0] + QLineF::fromPolar(distance, direction).p2();
}

QPolygonF Protractor::tagPlaces(const QPolygonF& places) const {
    const double degrees = toDegrees(std::abs(angle()));
    const double best =
        degrees < 40 ? degrees + 24 : degrees / 2; // a narrow angle has no room between its arms
    QPolygonF all;
    for (const double turn : {0, -15, 15, -30, 30, -45, 45, -90, 90, 180}) {
        all.append(placeOfMark(places, radius() + 2.6 * em(), best + turn));
    }
    return all;
}

} // namespace chaoslab::ui
