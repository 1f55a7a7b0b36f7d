#include "ui/export/gif_encoder.hpp"

namespace chaoslab::ui {
namespace {

void checkGifStatus(int status) {
    if (status != GIF_OK) {
        throw WorkError(Text::tr("there is not enough memory to compress the GIF"));
    }
}

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)
        ->append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
    return count;
}

} // namespace

GifEncoder::GifEncoder(OutputFile& file, QSize size, GifPalette palette)
    : file_(file), size_(size), palette_(std::move(palette)),
      unchanged_(static_cast<std::uint8_t>(palette_.colours().size())),
      shown_(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()), unchanged_),
      gif_(EGifOpen(&pending_, appendGifBytes, nullptr)) {
    checkGifStatus(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> table{};
    std::ranges::transform(palette_.colours(), table.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const int bits = GifBitSize(unchanged_ + 1);
    const ColorMapObject colours{1 << bits, bits, false, table.data()};
    EGifSetGifVersion(gif_.get(), true);
    checkGifStatus(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, &colours));

    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    checkGifStatus(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    checkGifStatus(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    checkGifStatus(EGifPutExtensionBlock(gif_.get(), 3, loopForEver.data()));
    checkGifStatus(EGifPutExtensionTrailer(gif_.get()));
    flush();
}

void GifEncoder::add(const QImage& frame, double seconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, qRound(100 * seconds), unchanged_};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    checkGifStatus(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));

    std::vector<std::uint8_t> indices = palette_.indicesOf(frame);
    const QRect part = changedPart(indices);
    checkGifStatus(
        EGifPutImageDesc(gif_.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr));
    std::vector<GifPixelType> line(static_cast<std::size_t>(part.width()));
    for (std::ptrdiff_t y = part.top(); y <= part.bottom(); ++y) {
        const std::ptrdiff_t start = y * size_.width() + part.x();
        std::transform(indices.begin() + start, indices.begin() + start + part.width(),
                       shown_.begin() + start, line.begin(), [&](std::uint8_t now, std::uint8_t before) {
                           return now == before ? unchanged_ : now;
                       });
        checkGifStatus(EGifPutLine(gif_.get(), line.data(), part.width()));
    }
    shown_ = std::move(indices);
    flush();
}

void GifEncoder::finish() {
    checkGifStatus(EGifCloseFile(gif_.release(), nullptr));
    flush();
}

/// One pixel if nothing has changed, because a frame cannot be empty.
QRect GifEncoder::changedPart(const std::vector<std::uint8_t>& indices) const {
    QRect part;
    auto now = indices.begin();
    auto before = shown_.begin();
    for (int y = 0; y < size_.height(); ++y, now += size_.width(), before += size_.width()) {
        if (const auto first = std::mismatch(now, now + size_.width(), before).first - now;
            first < size_.width()) {
            int last = size_.width() - 1;
            while (now[last] == before[last]) {
                --last;
            }
            part |= QRect(QPoint(static_cast<int>(first), y), QPoint(last, y));
        }
    }
    return part.isNull() ? QRect(0, 0, 1, 1) : part;
}

void GifEncoder::flush() {
    file_.write(pending_);
    pending_.clear();
}

} // namespace chaoslab::ui
