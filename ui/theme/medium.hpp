#pragma once

#include <cstdint>

namespace chaoslab::ui {

enum class Medium : std::uint8_t {
    Screen, ///< may use cached layers, and may spread a long redraw over several frames
    Raster, ///< may use cached layers, and must be complete
    Vector, ///< shapes only; an SVG ignores all clipping but that of a Clip
};

/// While one of these lives, widgets are being painted into a picture, and must finish in one go.
class ExportingWidgets {
public:
    ExportingWidgets() { ++count; }
    ~ExportingWidgets() { --count; }
    ExportingWidgets(const ExportingWidgets&) = delete;
    ExportingWidgets& operator=(const ExportingWidgets&) = delete;

    /// What a widget passes to its figure.
    static Medium medium() { return count > 0 ? Medium::Raster : Medium::Screen; }

private:
    static inline int count = 0; // widgets live on one thread
};

} // namespace chaoslab::ui
