#include "ui/export/vector_picture.hpp"

#include "ui/export/pdf_colours.hpp"
#include "ui/export/pdf_text.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace chaoslab::ui {

constexpr int vectorPixelsPerInch = 96;

QByteArray svgOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(vectorPixelsPerInch);
    generator.setSize(size.pixels);
    generator.setViewBox(QRect({}, size.pixels));
    // Some versions of Qt escape a title and some do not, so it is put in afterwards.
    generator.setTitle("TITLE");
    generator.setDescription("Chaos Lab");
    QPainter painter(&generator);
    size.paint(painter, figure, recording, Medium::Vector);
    painter.end();

    static const QRegularExpression family(R"(font-family="([^"]*)\")");
    return QString::fromUtf8(buffer.data())
        .replace(family, R"(font-family="'\1', Helvetica, Arial, sans-serif")") // narrower, so the text fits
        .replace("<title>TITLE<", "<title>" + title.toHtmlEscaped() + '<')
        .removeIf([](QChar c) { return (c < u' ' && c != u'\n') || c.isNonCharacter(); }) // XML forbids them
        .toUtf8();
}

QByteArray pdfOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title) {
    constexpr double pointsPerPixel = 72.0 / vectorPixelsPerInch;
    // A page has a whole number of points; the figure is stretched by the fraction that is missing.
    const QSizeF points = (QSizeF(size.pixels) * pointsPerPixel).toSize();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(vectorPixelsPerInch);
    writer.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Chaos Lab");
    QPainter page(&writer);
    page.setRenderHint(QPainter::LosslessImageRendering);
    paintWithPlainGlyphs(page, [&](QPainter& painter) {
        painter.scale(points.width() / pointsPerPixel / size.pixels.width(),
                      points.height() / pointsPerPixel / size.pixels.height());
        size.paint(painter, figure, recording, Medium::Vector);
    });
    page.end();
    return withColourSpaceAsObject(withSpacesForTabs(buffer.data()));
}

} // namespace chaoslab::ui
