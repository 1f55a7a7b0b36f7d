#pragma once

#include "core/io/files.hpp"
#include "ui/export/gif_palette.hpp"

#include <gif_lib.h>

namespace chaoslab::ui {

/// Streams a GIF that loops for ever. Every failure throws WorkError.
class GifEncoder {
public:
    GifEncoder(OutputFile& file, QSize size, GifPalette palette);

    /// `seconds` is rounded to hundredths.
    void add(const QImage& frame, double seconds);
    void finish();

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    [[nodiscard]] QRect changedPart(const std::vector<std::uint8_t>& indices) const;
    void flush();

    OutputFile& file_;
    QSize size_;
    GifPalette palette_;
    std::uint8_t unchanged_;          ///< the transparent index
    std::vector<std::uint8_t> shown_; ///< the indices of the last frame
    std::string pending_;             ///< giflib writes here, because an exception must not pass through C
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace chaoslab::ui
