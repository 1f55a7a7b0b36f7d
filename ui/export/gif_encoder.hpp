#pragma once

#include "core/io/files.hpp"
#include "ui/export/gif_palette.hpp"

#include <cgif.h>

namespace chaoslab::ui {

/// Streams a GIF that loops for ever. Every failure throws WorkError.
class GifEncoder {
public:
    GifEncoder(OutputFile& file, QSize size, GifPalette palette);

    /// `seconds` is rounded to hundredths.
    void add(const QImage& frame, double seconds);
    void finish();

private:
    void flush(bool succeeded);

    OutputFile& file_;
    GifPalette palette_;
    std::string pending_; ///< cgif writes here, because an exception must not pass through C
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
};

} // namespace chaoslab::ui
