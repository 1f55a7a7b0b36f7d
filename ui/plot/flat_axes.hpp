#pragma once

#include "ui/plot/mapping.hpp"
#include "ui/plot/plot_canvas.hpp"

namespace chaoslab::ui {

/// The axes and grid of a flat plot, drawn by Qt Charts. Its layout costs more than the rest of a frame, so
/// its picture is kept; where time scrolls, a wider picture is kept and slid along. On paper they
/// are a frame instead.
class FlatAxes {
public:
    enum class Layout : std::uint8_t {
        Filling,
        Scrolling,   ///< the horizontal range moves on with every frame
        EqualScales, ///< one range is widened until a unit is as long on both axes
        Square,
    };

    /// Returns where the data go, or nothing if the labels leave no room for them. On a sheet, its
    /// placement is followed.
    std::optional<Mapping> paint(const PlotCanvas& canvas, QRectF room, Axes axes,
                                 Layout layout = Layout::Filling);

    /// The same for plots that must line up, whose `area` leaves at least the `margins` of `room`.
    Mapping paintAround(const PlotCanvas& canvas, const QRectF& room, const QRectF& area, const Axes& axes,
                        Layout layout = Layout::Filling);

    /// What the lettering takes of a room of this size.
    static QMarginsF margins(const PlotCanvas& canvas, const Axes& axes, QSizeF room);

    /// The titles of the `chosen` axes, as last painted. They stand at the edges of `room` and beside `area`,
    /// both of which may span several plots.
    void paintTitles(const PlotCanvas& canvas, const QRectF& room, const QRectF& area,
                     std::array<bool, 2> chosen) const;

private:
    /// All that the picture depends on, but for the horizontal range, which is left empty.
    struct Setting {
        QRectF room, area;
        Axes axes;
        QFont font;
        double scale = 0;
        QColor paper, ink;
        bool gridded = true;

        bool operator==(const Setting&) const = default;
    };

    void recordAxes(const PlotCanvas& canvas, const QRectF& room, const QRectF& area,
                    std::array<bool, 2> chosen) const;
    void paintCached(const PlotCanvas& canvas, const Setting& setting, Range across, bool scrolling);
    void render(const PlotCanvas& canvas, Range across, double width);
    void slide(const PlotCanvas& canvas, Range across) const;

    Setting setting_;
    std::array<Ticks, 2> ticks_;
    QImage picture_;
    Range pictured_;          ///< the horizontal range of the picture
    double lengthInView_ = 0; ///< how much of that is seen at once
};

} // namespace chaoslab::ui
