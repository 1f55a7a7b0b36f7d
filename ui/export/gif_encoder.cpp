#include "ui/export/gif_encoder.hpp"

namespace chaoslab::ui {

GifEncoder::GifEncoder(OutputFile& file, QSize size, GifPalette palette)
    : file_(file), palette_(std::move(palette)) {
    std::vector<std::uint8_t> table;
    for (const QRgb colour : palette_.colours()) {
        for (const int component : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            table.push_back(static_cast<std::uint8_t>(component));
        }
    }
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.colours().size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.numLoops = CGIF_INFINITE_LOOP;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pContext = &pending_;
    config.pWriteFn = [](void* pending, const std::uint8_t* bytes, std::size_t count) {
        static_cast<std::string*>(pending)->append(reinterpret_cast<const char*>(bytes), count);
        return 0;
    };
    gif_.reset(cgif_newgif(&config));
    flush(gif_ != nullptr);
}

void GifEncoder::add(const QImage& frame, double seconds) {
    std::vector<std::uint8_t> indices = palette_.indicesOf(frame);
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>(qRound(100 * seconds));
    flush(cgif_addframe(gif_.get(), &config) == CGIF_OK);
}

void GifEncoder::finish() {
    flush(cgif_close(gif_.release()) == CGIF_OK);
}

void GifEncoder::flush(bool succeeded) {
    if (!succeeded) {
        throw WorkError(Text::tr("there is not enough memory to compress the GIF"));
    }
    file_.write(pending_);
    pending_.clear();
}

} // namespace chaoslab::ui
