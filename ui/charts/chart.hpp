#pragma once

#include "ui/charts/drawing/chart_legend.hpp"
#include "ui/charts/drawing/path_layer.hpp"
#include "ui/charts/drawing/structure_layer.hpp"
#include "ui/plot/flat_axes.hpp"
#include "ui/theme/disc_stamps.hpp"

namespace chaoslab::ui {

/// Draws any ChartSpec, and remembers where it put things, for the pointer.
class Chart final : public Figure {
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    enum class Heading : std::uint8_t {
        None,   ///< the panel shows the title and the legend
        Legend, ///< the panel shows the title
        Full,   ///< title, time and legend
    };

    Chart(ChartSpec spec, Appearance appearance, Heading heading, PlotZoom zoom = {})
        : spec_(std::move(spec)), appearance_(std::move(appearance)), heading_(heading), zoom_(zoom) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;

    [[nodiscard]] const ChartSpec& spec() const { return spec_; }
    [[nodiscard]] const PlotZoom& zoom() const { return zoom_; }

    /// Whether a unit is as long on one axis of a flat chart as on the other.
    [[nodiscard]] bool keepsAspect() const {
        return spec_.equalAspect && !spec_.againstTime() && !spec_.hasLogScale() && !spec_.portrait &&
               !spec_.figure.axes[0].range && !spec_.figure.axes[1].range;
    }

    /// These two drop the zoom if the axes come to mean something else.
    void setSpec(const ChartSpec& spec);
    void setAppearance(const Appearance& appearance);

    void setZoom(const PlotZoom& zoom) { zoom_ = zoom; }
    void setHeading(Heading heading) { heading_ = heading; }

    /// Painting does this too. It is for laying the legend out before that.
    void updateLegend(const Recording& recording);

    [[nodiscard]] FigureSubject subject(const Recording& recording) const;
    [[nodiscard]] FigureNumbers numbers(const Recording& recording) const override;

    // As last painted.

    /// Nothing if there was no curve to show, or no room.
    [[nodiscard]] const std::optional<Mapping>& mapping() const { return mapping_; }
    [[nodiscard]] const ChartLegend& legend() const { return legend_; }

    [[nodiscard]] const StructureLayer& structure() const { return structure_; }
    [[nodiscard]] bool showsPortrait() const { return showsPortrait_; }

    /// False while a long redraw is spread over frames.
    [[nodiscard]] bool isComplete() const { return complete_; }

private:
    [[nodiscard]] FigureMarks marksOver(const ChartContent& content, const Recording& recording) const;
    [[nodiscard]] bool showsPresent() const;
    [[nodiscard]] FigureWords words(const PlotCanvas& canvas, const Recording& recording) const;
    void paintData(const PlotCanvas& canvas, const ChartContent& content, const Recording& recording);
    void paintEmpty(const PlotCanvas& canvas, const QRectF& room, const ChartContent& content) const;
    std::optional<Mapping> paintAxes(const PlotCanvas& canvas, const QRectF& room,
                                     const ChartContent& content, double now);
    void updateStructure(const PlotCanvas& canvas, const Recording& recording, const Axes& axes,
                         const PlotZoom& shown);
    void paintPaths(const PlotCanvas& canvas, const ChartContent& content);
    void paintPresent(const PlotCanvas& canvas, const ChartContent& content, CopyShading shading);

    ChartSpec spec_;
    Appearance appearance_;
    Heading heading_;
    PlotZoom zoom_;
    ChartLegend legend_;
    FlatAxes flatAxes_;
    std::vector<PathLayer> layers_;
    std::optional<Mapping> mapping_;
    DiscStamps copyDots_;
    StructureLayer structure_;
    bool showsPortrait_ = false;
    bool complete_ = true;
};

} // namespace chaoslab::ui
