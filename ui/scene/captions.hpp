#pragma once

#include "core/model/picture.hpp"
#include "ui/plot/figure.hpp"
#include "ui/scene/scene_canvas.hpp"

#include <QCoreApplication>

namespace chaoslab::ui {

/// A part of the scene that answers to the pointer.
struct Hotspot {
    QRectF area;
    QString tooltip;
    std::optional<std::size_t> layer; ///< a click switches it
};

/// What is written round the picture: the clock, readouts or the energy bar, the legend and the scale.
class Captions {
    Q_DECLARE_TR_FUNCTIONS(chaoslab::ui::Captions)

public:
    /// `runNames` is empty unless there are ghosts. The canvas needs its viewport only when it is painted.
    Captions(const SceneCanvas& canvas, const Recording& recording, const Picture& picture,
             std::span<const std::string> runNames, const FigureSpec& spec, bool animated);

    /// What is left for the picture.
    [[nodiscard]] QRectF pictureArea() const;

    std::vector<Hotspot> paint();

    /// Greys cannot tell arrows apart, so in print their names leave the legend and stand at their tips.
    [[nodiscard]] const std::vector<PartSymbol>& arrowNames() const { return arrowNames_; }

    /// Tells of the legend's entries, and of any words that have run into each other, once they are painted.
    void describeIn(FigureLayout& layout) const;

private:
    struct Entry {
        QString text;
        QColor colour;
        std::optional<std::size_t> layer;
        bool on = true;
        QRectF area;
        QString ownText;
    };

    /// How much nearer to the edges the words stand on paper, where the page has a margin of its own.
    [[nodiscard]] double lift() const { return canvas_.onPaper ? 14 * unit_ : 0; }

    [[nodiscard]] bool isCandid() const;
    [[nodiscard]] bool isCramped() const;
    [[nodiscard]] std::optional<QRectF> energyBarArea() const;
    void keepOnlyWhatIsDrawn();
    void layOutLegend();
    [[nodiscard]] bool showsScale() const;
    void paintClock();
    void paintReadouts(double top);
    void paintLegend();
    void paintScale() const;

    const SceneCanvas& canvas_;
    const Recording& recording_;
    const Picture& picture_;
    const FigureSpec& spec_;
    double unit_;               ///< pixels in a point of type
    double margin_, scaleRoom_; ///< in those points
    std::vector<Entry> legend_;
    std::vector<PartSymbol> arrowNames_;
    std::vector<Hotspot> hotspots_;
    QRectF clock_;
};

/// "12.40 s", and "1:02:03.4" once seconds are too many to read.
QString clockText(double time, const Description& description);

} // namespace chaoslab::ui
