#include "ui/export/vector_picture.hpp"

#include "ui/export/pdf_colours.hpp"
#include "ui/export/pdf_text.hpp"
#include "ui/export/svg_fonts.hpp"
#include "ui/theme/clip.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace chaoslab::ui {
namespace {

/// Qt gives a page a whole number of points. This cuts it down at its top and its right, without moving any
/// object.
QByteArray withPageSize(QByteArray pdf, QSize whole, QSizeF exact) {
    const auto boxOf = [](QSizeF size) {
        return "/MediaBox [0 0 " + QByteArray::number(size.width(), 'f', 6) + ' ' +
               QByteArray::number(size.height(), 'f', 6);
    };
    const QByteArray written = boxOf(whole);
    return pdf.replace(written, boxOf(exact.boundedTo(whole)).leftJustified(written.size()));
}

} // namespace

QByteArray svgOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title) {
    const QSizeF inches = size.sizeInInches(), units = inches * pixelsPerInch;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(int(pixelsPerInch));
    generator.setSize(units.toSize());
    generator.setViewBox(QRectF({}, units));
    // Some versions of Qt escape a title and some do not, so it is put in afterwards.
    generator.setTitle("TITLE");
    generator.setDescription("Chaos Lab");
    QPainter painter(&generator);
    size.paint(painter, units, figure, recording, Medium::Vector);
    painter.end();

    static const QRegularExpression family(R"(font-family="([^"]*)\")");
    static const QRegularExpression sides(R"(<svg width="[^"]*" height="[^"]*")"); // in whole pixels
    static const QRegularExpression idleGroup(R"(<g [^>]*>\s*</g>\s*)"),
        idleFont(R"((<g [^>]*?)\s*font-family=[^>]*>)");
    QString svg = withClipPaths(QString::fromUtf8(buffer.data()))
                      .removeIf([](QChar c) {
                          return (c < u' ' && c != u'\n') || c.isNonCharacter();
                      }) // XML forbids them
                      .remove(idleGroup)
                      .replace(idleFont, "\\1>");
    const QSizeF millimetres = inches * perInch(PageUnit::Millimetre);
    return svg.replace("<defs>", "<defs>\n<style type=\"text/css\">\n" + fontFacesFor(svg) + "</style>")
        .replace(sides, QStringLiteral(R"(<svg width="%1mm" height="%2mm")")
                            .arg(millimetres.width())
                            .arg(millimetres.height()))
        .replace(" version=\"1.2\" baseProfile=\"tiny\"", " version=\"1.1\"")   // the tiny profile has no CSS
        .replace(family, R"(font-family="'\1', Helvetica, Arial, sans-serif")") // narrower, so the text fits
        .replace("<title>TITLE<", "<title>" + title.toHtmlEscaped().removeIf([](QChar c) {
            return c < u' ' || c.isNonCharacter();
        }) + '<')
        .toUtf8();
}

QByteArray pdfOf(Figure& figure, const Recording& recording, const FigureSize& size, const QString& title) {
    const QSizeF exact = size.sizeInInches() * perInch(PageUnit::Point);
    return pdfOfPages(exact, title, [&](QPainter& painter) {
        size.paint(painter, exact, figure, recording, Medium::Vector);
        return false;
    });
}

QByteArray pdfOfPages(QSizeF exact, const QString& title, const std::function<bool(QPainter&)>& paint) {
    const QSize points(qCeil(exact.width() - 1e-6), qCeil(exact.height() - 1e-6));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(int(perInch(PageUnit::Point)));
    writer.setPageSize(QPageSize(QSizeF(points), QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Chaos Lab");
    QPainter page(&writer);
    page.setRenderHint(QPainter::LosslessImageRendering);
    for (bool more = true; more; more = more && writer.newPage()) {
        page.save();
        paintWithPlainGlyphs(page, [&](QPainter& painter) {
            painter.translate(0, points.height() - exact.height());
            more = paint(painter);
        });
        page.restore();
    }
    page.end();
    return withColourSpaceAsObject(withSpacesForTabs(withPageSize(buffer.data(), points, exact)));
}

} // namespace chaoslab::ui
