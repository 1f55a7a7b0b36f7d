#pragma once

#include <QString>

#include <cstdint>

namespace chaoslab::ui {

enum class FigureFormat : std::uint8_t { Png, Svg, Pdf, Gif, Mp4 };

/// The format that a file's ending asks for, in any letter case. Throws InputError.
FigureFormat formatOfFile(const QString& path);

/// "png", without the dot.
QString suffixOf(FigureFormat format);

inline bool isVector(FigureFormat format) {
    return format == FigureFormat::Svg || format == FigureFormat::Pdf;
}

inline bool isAnimated(FigureFormat format) {
    return format == FigureFormat::Gif || format == FigureFormat::Mp4;
}

} // namespace chaoslab::ui
