#include "ui/export/still_image.hpp"

#include "core/io/png_scenario.hpp"
#include "ui/export/picture_style.hpp"
#include "ui/export/vector_picture.hpp"
#include "ui/theme/style.hpp"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>

namespace chaoslab::ui {
namespace {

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

QString pictureTitle(const Scenario& scenario, const QString& source) {
    const std::string name = scenario.title.empty() ? scenario.run.system->name.str() : scenario.title;
    QString title = toQString(Text::tr("%1: %2").arg(name, source.toStdString())).simplified();
    return title.removeIf([](QChar c) { return c < u' ' || c.isNonCharacter(); }); // XML forbids them
}

} // namespace

StillImage::StillImage(Figure& figure, const Recording& recording, const FigureSize& size,
                       FigureFormat format, const QString& source,
                       const std::optional<Appearance>& appearance) {
    const QString title = pictureTitle(recording.scenario(), source);
    if (isVector(format)) {
        vectors_ = (format == FigureFormat::Svg ? svgOf : pdfOf)(figure, recording, size, title);
    } else {
        image_ = size.image(figure, recording);
        image_.setText("Title", title);
        if (appearance) {
            recordStyle(image_, {size, *appearance});
        }
        if (size.inches) {
            const int perMetre = qRound(size.dpi * 100 / perInch(PageUnit::Centimetre));
            image_.setDotsPerMeterX(perMetre);
            image_.setDotsPerMeterY(perMetre);
        }
    }
    checkRoom(figure);
}

QByteArray StillImage::encoded(const Scenario& scenario, const Pictured& pictured,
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
    return withScenarioEmbedded(buffer.data(), scenario, pictured);
}

FigureNumbers numbersOf(Figure& figure, const Recording& recording, const FigureSize& size) {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    size.paint(painter, size.layout, figure, recording, Medium::Vector);
    return figure.numbers(recording);
}

void copyFigure(const ExportSource& source, const PictureStyle& style, const Scenario& scenario,
                const Recording& recording) {
    const std::unique_ptr<Figure> figure = source.figure(style.appearance);
    const StillImage picture(*figure, recording, style.size, FigureFormat::Png, source.name,
                             style.appearance);
    auto contents = std::make_unique<QMimeData>();
    contents->setData("image/png", picture.encoded(scenario, source.pictured));
    contents->setImageData(picture.image());
    if (style.size.inches) {
        contents->setData(
            "image/svg+xml",
            StillImage(*figure, recording, style.size, FigureFormat::Svg, source.name).encoded(scenario));
    }
    QGuiApplication::clipboard()->setMimeData(contents.release());
}

} // namespace chaoslab::ui
