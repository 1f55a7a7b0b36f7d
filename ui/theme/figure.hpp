#pragma once

#include "core/playback/recording.hpp"

#include <QSizeF>

class QPainter;

namespace chaoslab::ui {

enum class Medium : std::uint8_t {
    Screen, ///< may use cached layers, and may spread a long redraw over several frames
    Raster, ///< may use cached layers, and must be complete
    Vector, ///< shapes only, with no clipping: SVG ignores it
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

/// Something that can be drawn from a recording: a scene, a chart, the window. The screen, stills and
/// animations all draw through this, so they look alike.
class Figure {
public:
    virtual ~Figure() = default;

    /// Fills (0, 0) to `size`, in units that are pixels on an ordinary screen. For a finer picture the caller
    /// scales the painter. Successive calls may be for any recording, time and size.
    virtual void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) = 0;

    /// False if it uses QPainter alone, and so may be painted into an image on any one thread at a time.
    [[nodiscard]] virtual bool needsGuiThread() const { return true; }
};

} // namespace chaoslab::ui
