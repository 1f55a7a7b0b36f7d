#pragma once

#include "core/model/cancellation.hpp"
#include "ui/export/figure_format.hpp"
#include "ui/export/figure_size.hpp"
#include "ui/theme/theme.hpp"

namespace chaoslab::ui {

/// A figure at one moment. It is drawn where the figure allows, and can then be encoded on any thread.
class StillImage {
public:
    /// `source` joins the scenario's title in the file's metadata. Given the `appearance` that the figure
    /// has, a PNG records its style.
    StillImage(Figure& figure, const Recording& recording, const FigureSize& size, FigureFormat format,
               const QString& source, const std::optional<Appearance>& appearance = {});

    /// Null for a vector format.
    [[nodiscard]] const QImage& image() const { return image_; }

    /// The contents of the file. A PNG embeds `scenario`, with the `study` that it shows. Throws WorkError or
    /// Cancelled.
    [[nodiscard]] QByteArray encoded(const Scenario& scenario, std::optional<std::size_t> study = {},
                                     Cancellation cancellation = {}) const;

private:
    QImage image_;
    QByteArray vectors_;
};

} // namespace chaoslab::ui
