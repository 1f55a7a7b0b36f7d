#pragma once

#include "core/model/cancellation.hpp"
#include "ui/export/picture_style.hpp"

namespace chaoslab::ui {

/// A figure at one moment. It is drawn where the figure allows, and can then be encoded on any thread.
class StillImage {
public:
    /// `source` joins the scenario's title in the file's metadata. Given the `appearance` that the figure
    /// has, a PNG records its style. Throws InputError if the figure has no room.
    StillImage(Figure& figure, const Recording& recording, const FigureSize& size, FigureFormat format,
               const QString& source, const std::optional<Appearance>& appearance = {});

    /// Null for a vector format.
    [[nodiscard]] const QImage& image() const { return image_; }

    /// The contents of the file. A PNG embeds `scenario`, with what it shows of it. Throws WorkError or
    /// Cancelled.
    [[nodiscard]] QByteArray encoded(const Scenario& scenario, const Pictured& pictured = {},
                                     Cancellation cancellation = {}) const;

private:
    QImage image_;
    QByteArray vectors_;
};

/// What the figure shows at this size.
FigureNumbers numbersOf(Figure& figure, const Recording& recording, const FigureSize& size);

/// Puts a PNG on the clipboard, and for a figure on paper an SVG beside it. Throws Error.
void copyFigure(const ExportSource& source, const PictureStyle& style, const Scenario& scenario,
                const Recording& recording);

} // namespace chaoslab::ui
