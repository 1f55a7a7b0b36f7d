#include "ui/export/still.hpp"

#include "core/io/png_scenario.hpp"
#include "ui/export/pdf_colours.hpp"
#include "ui/theme/style.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace chaoslab {
namespace {

constexpr int stillPixelsPerInch = 96;

/// Refuses further bytes once the work is cancelled, which is the one way to stop Qt's PNG writer.
class CancellableBuffer final : public QBuffer {
public:
    explicit CancellableBuffer(Cancellation cancellation) : cancellation_(cancellation) { open(WriteOnly); }

protected:
    qint64 writeData(const char* bytes, qint64 size) override {
        try {
            cancellation_.check();
        } catch (const Cancelled&) {
            return -1;
        }
        return QBuffer::writeData(bytes, size);
    }

private:
    Cancellation cancellation_;
};

QString stillTitle(const Scenario& scenario, const QString& subject) {
    const std::string name = scenario.title.empty() ? scenario.run.system->name.str() : scenario.title;
    QString title = toQString(Text::tr("%1: %2").arg(name).arg(subject.toStdString())).simplified();
    return title.removeIf([](QChar c) { return c < u' ' || c.isNonCharacter(); }); // XML forbids them
}

QByteArray svgOf(Figure& figure, const Recording& recording, const Sheet& sheet, const QString& title) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(stillPixelsPerInch);
    generator.setSize(sheet.pixels);
    generator.setViewBox(QRect({}, sheet.pixels));
    // Some versions of Qt escape a title and some do not, so it is put in afterwards.
    generator.setTitle("TITLE");
    generator.setDescription("Chaos Lab");
    QPainter painter(&generator);
    sheet.paint(painter, figure, recording, Medium::Vector);
    painter.end();
    return buffer.buffer().replace("<title>TITLE<", "<title>" + title.toHtmlEscaped().toUtf8() + '<');
}

QByteArray pdfOf(Figure& figure, const Recording& recording, const Sheet& sheet, const QString& title) {
    constexpr double pointsPerPixel = 72.0 / stillPixelsPerInch;
    // A page has a whole number of points; the figure is stretched by the fraction that is missing.
    const QSizeF points = (QSizeF(sheet.pixels) * pointsPerPixel).toSize();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(stillPixelsPerInch);
    writer.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Chaos Lab");
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(points.width() / pointsPerPixel / sheet.pixels.width(),
                  points.height() / pointsPerPixel / sheet.pixels.height());
    sheet.paint(painter, figure, recording, Medium::Vector);
    painter.end();
    return withColourSpaceAsObject(buffer.data());
}

} // namespace

Still::Still(Figure& figure, const Recording& recording, const Sheet& sheet, FigureFormat format,
             const QString& subject) {
    const QString title = stillTitle(recording.scenario(), subject);
    if (isVector(format)) {
        vectors_ = (format == FigureFormat::Svg ? svgOf : pdfOf)(figure, recording, sheet, title);
    } else {
        image_ = sheet.image(figure, recording);
        image_.setText("Title", title);
    }
}

QByteArray Still::encoded(const Scenario& scenario, std::optional<std::size_t> study,
                          Cancellation cancellation) const {
    if (image_.isNull()) {
        return vectors_;
    }
    CancellableBuffer buffer(cancellation);
    const bool saved = image_.save(&buffer, "png");
    cancellation.check();
    if (!saved) {
        throw WorkError(Text::tr("there is not enough memory to compress the picture"));
    }
    return withScenarioEmbedded(buffer.data(), scenario, study);
}

} // namespace chaoslab
