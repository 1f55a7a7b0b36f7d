#include "ui/measuring/instrument.hpp"
#include "ui/plot/ticks.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

constexpr double rulerBreadth = 2.3; // em

/// From the ruler's own coordinates to the scene's. Its edge lies along x, from the left end, with its body
/// below, so that its numbers are never upside down.
QTransform rulerFrame(const QPolygonF& ends) {
    const QLineF edge = ends[0].x() <= ends[1].x() ? QLineF(ends[0], ends[1]) : QLineF(ends[1], ends[0]);
    return QTransform::fromTranslate(edge.x1(), edge.y1()).rotate(-edge.angle());
}

} // namespace

Ruler::Ruler(Lab& lab, SceneView& scene, const Instruments& set)
    : Instrument(lab, scene, set, tr("Ruler"), {tr("Start of the ruler"), tr("End of the ruler")}) {}

QString Ruler::reading() const {
    // To a tenth of a pixel or finer, which a snapped end deserves.
    const int decimals = std::clamp(qCeil(std::log10(viewport().pixelsPerUnit())), 0, 12);
    return toQString(withUnit(fixedNumber(length(), decimals), lab().description().lengthUnit));
}

QPolygonF Ruler::firstPlaces() const {
    const double span =
        roundedLength(0.3 * width() / viewport().pixelsPerUnit()) * viewport().pixelsPerUnit();
    return QPolygonF(
        {QPointF((width() - span) / 2, 0.85 * height()), QPointF((width() + span) / 2, 0.85 * height())});
}

QPainterPath Ruler::body(const QPolygonF& places) const {
    QPainterPath band;
    band.addRoundedRect(-0.9 * em(), 0, QLineF(places[0], places[1]).length() + 1.8 * em(),
                        rulerBreadth * em(), 3, 3);
    return rulerFrame(places).map(band);
}

void Ruler::paintBody(QPainter& painter, const InstrumentSurface& surface, const QPolygonF& places) const {
    const Theme& theme = surface.theme;
    const double span = QLineF(places[0], places[1]).length();
    const double scale = surface.viewport.pixelsPerUnit();
    const bool backwards = places[0].x() > places[1].x();
    painter.setPen(QPen(theme.quiet, 1));
    painter.setBrush(withOpacity(blend(theme.panel, theme[Ink::Fourth], 0.22), 0.88));
    painter.drawPath(body(places));

    painter.save();
    painter.setTransform(rulerFrame(places), true);
    painter.setFont(scaleFont());
    painter.setPen(QPen(theme.text, 1));
    // Numbered marks are 1, 2 or 5 times a power of ten apart, with ten parts between them.
    const double least = 3.6 * em() / scale;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least > 5 * decade ? 10 : least > 2 * decade ? 5 : 2);
    const double part = step / 10 * scale;
    for (int mark = 0; mark * part <= span + 1e-6; ++mark) {
        const double x = backwards ? span - mark * part : mark * part;
        painter.drawLine(QLineF(x, 0, x, (mark % 10 == 0 ? 0.95 : mark % 5 == 0 ? 0.65 : 0.4) * em()));
        if (mark % 10 == 0) {
            painter.drawText(QRectF(x, 1.55 * em(), 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                             typesetNumber(mark * step / 10, 6));
        }
    }
    painter.restore();
}

QPolygonF Ruler::tagPlaces(const QPolygonF& places) const {
    const QPointF away = rulerFrame(places).map(QPointF(0, -1)) - rulerFrame(places).map(QPointF());
    return QPolygonF({(places[0] + places[1]) / 2 + em() * QPointF(3.6 * away.x(), 1.5 * away.y())});
}

} // namespace chaoslab::ui
