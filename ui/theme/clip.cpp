#include "ui/theme/clip.hpp"

#include <QPaintEngine>
#include <QRegularExpression>

namespace chaoslab::ui {
namespace {

// A mark is a rectangle with a mitre limit that no real pen has. A user's text cannot imitate that.
constexpr int clipBegins = 7001, clipEnds = 7002;

void markClip(QPainter& painter, int mark, const QRectF& area) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        QPen pen(Qt::black, 1, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        pen.setMiterLimit(mark);
        painter.save();
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
        painter.restore();
    }
}

QRegularExpression clipMark(int mark) {
    return QRegularExpression(
        QStringLiteral(R"(<g [^>]*miterlimit="%1"[^>]*(transform="[^"]*")[^>]*>\s*<rect ([^>]*)>\s*</g>)")
            .arg(mark));
}

} // namespace

Clip::Clip(QPainter& painter, const QRectF& area) : painter_(painter) {
    markClip(painter, clipBegins, area);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
}

Clip::~Clip() {
    painter_.restore();
    markClip(painter_, clipEnds, {0, 0, 1, 1});
}

QString withClipPaths(QString svg) {
    const QRegularExpression beginning = clipMark(clipBegins);
    int count = 0;
    for (const QRegularExpressionMatch& mark : beginning.globalMatch(QString(svg))) {
        svg.replace(svg.indexOf(mark.captured()), mark.capturedLength(),
                    QStringLiteral(R"svg(<clipPath id="clip%1"><rect fill="none" %2 %3></clipPath>)svg"
                                   R"svg(<g clip-path="url(#clip%1)">)svg")
                        .arg(QString::number(++count), mark.captured(1), mark.captured(2)));
    }
    return svg.replace(clipMark(clipEnds), "</g>");
}

} // namespace chaoslab::ui
