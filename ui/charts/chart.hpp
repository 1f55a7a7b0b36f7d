#pragma once

#include "ui/charts/drawing/flat_axes.hpp"
#include "ui/charts/drawing/legend.hpp"
#include "ui/charts/drawing/path_layer.hpp"
#include "ui/theme/disc_stamps.hpp"

namespace chaoslab::ui {

/// The ranges that the user has chosen for the two axes of a flat chart. An axis without one follows the run.
using ChartZoom = std::array<std::optional<Range>, 2>;

/// Draws any ChartSpec, and remembers where it put things, for the pointer.
class Chart final : public Figure {
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    enum class Heading : std::uint8_t {
        None,   ///< the panel shows the title and the legend
        Legend, ///< the panel shows the title
        Full,   ///< title, time and legend
    };

    Chart(ChartSpec spec, Appearance appearance, Heading heading, ChartZoom zoom = {})
        : spec_(std::move(spec)), appearance_(std::move(appearance)), heading_(heading), zoom_(zoom) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;

    [[nodiscard]] const ChartSpec& spec() const { return spec_; }
    [[nodiscard]] const ChartZoom& zoom() const { return zoom_; }

    /// Whether a unit is as long on one axis of a flat chart as on the other.
    [[nodiscard]] bool keepsAspect() const {
        return spec_.equalAspect && !spec_.againstTime() && !spec_.logarithmic;
    }

    /// These two drop the zoom if the axes come to mean something else.
    void setSpec(const ChartSpec& spec);
    void setAppearance(const Appearance& appearance);

    void setZoom(const ChartZoom& zoom) { zoom_ = zoom; }
    void setHeading(Heading heading) { heading_ = heading; }

    /// Painting does this too. It is for laying the legend out before that.
    void updateLegend(const Recording& recording) {
        legend_.update({spec_, recording, appearance_}, recording, appearance_);
    }

    // As last painted.

    /// Nothing if there was no curve to show, or no room.
    [[nodiscard]] const std::optional<Mapping>& mapping() const { return mapping_; }
    [[nodiscard]] const AxisRanges& ranges() const { return ranges_; }
    [[nodiscard]] const Legend& legend() const { return legend_; }

    /// False while a long redraw is spread over frames.
    [[nodiscard]] bool isComplete() const { return complete_; }

private:
    double paintHeading(const ChartCanvas& canvas, const QRectF& room, const Recording& recording) const;
    void paintEmpty(const ChartCanvas& canvas, const QRectF& room, const Plot& plot) const;
    void paintFlatAxes(const ChartCanvas& canvas, const QRectF& room, const Plot& plot, double now);
    void paintSpaceAxes(const ChartCanvas& canvas, const QRectF& room, const Plot& plot, double now);
    void paintPaths(const ChartCanvas& canvas, const Plot& plot);
    void paintPresent(const ChartCanvas& canvas, const Plot& plot, CopyShading shading);

    ChartSpec spec_;
    Appearance appearance_;
    Heading heading_;
    ChartZoom zoom_;
    Legend legend_;
    FlatAxes flatAxes_;
    std::vector<PathLayer> layers_;
    std::optional<Mapping> mapping_;
    DiscStamps copyDots_;
    AxisRanges ranges_;
    bool complete_ = true;
};

} // namespace chaoslab::ui
