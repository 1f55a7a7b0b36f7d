#include "ui/export/pdf_text.hpp"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace chaoslab::ui {
namespace {

/// On one line, whose baseline begins at the origin.
QList<QGlyphRun> glyphsOf(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return layout.glyphRuns();
}

/// Puts each plain glyph where its shaped one would stand, which keeps the kerning and the raised signs.
void placeAsShaped(QGlyphRun& plain, const QGlyphRun& shaped) {
    const auto centre = [](const QGlyphRun& run, qsizetype i) {
        return run.rawFont().boundingRect(run.glyphIndexes()[i]).center();
    };
    QList<QPointF> places = shaped.positions();
    if (places.size() != plain.positions().size()) {
        return; // a ligature
    }
    for (qsizetype i = 0; i < places.size(); ++i) {
        places[i] += centre(shaped, i) - centre(plain, i);
    }
    plain.setPositions(places);
}

class PlainGlyphRelay final : public QPaintDevice, public QPaintEngine {
public:
    explicit PlainGlyphRelay(QPainter& pdf) : QPaintEngine(AllFeatures), pdf_(pdf) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<PlainGlyphRelay*>(this); }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }

    void updateState(const QPaintEngineState& next) override {
        pdf_.setTransform(next.transform());
        pdf_.setPen(next.pen());
        pdf_.setBrush(next.brush());
        pdf_.setOpacity(next.opacity());
        if (next.state() & DirtyClipRegion) {
            pdf_.setClipRegion(next.clipRegion(), next.clipOperation());
        }
        if (next.state() & DirtyClipPath) {
            pdf_.setClipPath(next.clipPath(), next.clipOperation());
        }
    }

    void drawPath(const QPainterPath& path) override { pdf_.drawPath(path); }
    void drawRects(const QRectF* rects, int count) override { pdf_.drawRects(rects, count); }
    void drawLines(const QLineF* lines, int count) override { pdf_.drawLines(lines, count); }
    void drawPoints(const QPointF* points, int count) override { pdf_.drawPoints(points, count); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        mode == PolylineMode
            ? pdf_.drawPolyline(points, count)
            : pdf_.drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
        pdf_.drawPixmap(area, pixmap, part);
    }

    void drawImage(const QRectF& area, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override {
        pdf_.drawImage(area, image, part, flags);
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        QFont font = item.font();
        const QList<QGlyphRun> shaped = glyphsOf(item.text(), font);
        // Qt still shapes the scripts that cannot do without.
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
        QList<QGlyphRun> plain = glyphsOf(item.text(), font);
        if (plain.size() == 1 && shaped.size() == 1) {
            placeAsShaped(plain.front(), shaped.front());
        }
        for (const QGlyphRun& run : plain) {
            pdf_.drawGlyphRun(origin, run);
        }
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        const QPaintDevice& page = *pdf_.device();
        switch (which) {
        case PdmWidth:
            return page.width();
        case PdmHeight:
            return page.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return page.logicalDpiX();
        case PdmDepth:
            return page.depth();
        case PdmDevicePixelRatio:
            return 1;
        default:
            return QPaintDevice::metric(which);
        }
    }

private:
    QPainter& pdf_;
};

} // namespace

void paintWithPlainGlyphs(QPainter& pdf, const std::function<void(QPainter&)>& paint) {
    PlainGlyphRelay relay(pdf);
    QPainter painter(&relay);
    paint(painter);
}

QByteArray withSpacesForTabs(QByteArray pdf) {
    // The maps are not compressed. A line is "<first glyph> <last glyph> [<character> …]".
    for (qsizetype at = 0; (at = pdf.indexOf(" beginbfrange\n", at)) >= 0;) {
        const qsizetype length = pdf.indexOf("endbfrange", at) - at;
        QByteArrayList lines = pdf.mid(at, length).split('\n');
        for (QByteArray& line : lines) {
            constexpr qsizetype glyphs = std::size("<0000> <0000>") - 1;
            line = line.left(glyphs) + line.mid(glyphs).replace("<0009>", "<0020>");
        }
        pdf.replace(at, length, lines.join('\n'));
        at += length;
    }
    return pdf;
}

} // namespace chaoslab::ui
