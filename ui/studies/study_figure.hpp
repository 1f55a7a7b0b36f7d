#pragma once

#include "core/model/study.hpp"
#include "ui/plot/colour_map.hpp"
#include "ui/plot/flat_axes.hpp"
#include "ui/studies/study_notes.hpp"

namespace chaoslab::ui {

/// Draws any study's plot with its title, caveats, findings, legend, axes and colour bar.
class StudyFigure final : public Figure {
public:
    /// How the marks follow a change of region on the screen.
    enum class Redraw : std::uint8_t {
        Exact,
        Stretched, ///< from their last picture, to keep up with the hand
    };

    StudyFigure(std::shared_ptr<const StudyPlot> plot, Appearance appearance,
                std::optional<StudyRegion> region = {})
        : plot_(std::move(plot)), appearance_(std::move(appearance)), region_(region) {}

    void setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance);

    /// Nothing stands for the whole plot.
    void setRegion(std::optional<StudyRegion> region, Redraw redraw);
    [[nodiscard]] const std::optional<StudyRegion>& region() const { return region_; }
    [[nodiscard]] StudyRegion shownRegion() const;

    [[nodiscard]] std::optional<ColourMap> colourMap() const;

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;

    /// As last painted; nothing before that, or if there was no room.
    [[nodiscard]] const std::optional<Mapping>& mapping() const { return mapping_; }

    /// The explanation of the finding that was painted there, if any.
    [[nodiscard]] QString helpAt(QPointF at) const;

private:
    double paintHeading(const PlotCanvas& canvas, QRectF room, const System& system);
    void paintMarks(const PlotCanvas& canvas, const Mapping& mapping) const;
    void paintCachedMarks(const PlotCanvas& canvas, const Mapping& mapping);

    std::shared_ptr<const StudyPlot> plot_;
    Appearance appearance_;
    std::optional<StudyRegion> region_;
    Redraw redraw_ = Redraw::Exact;
    FlatAxes axes_;
    std::optional<Mapping> mapping_;
    std::vector<StudyNote> notes_;
    QImage marks_;
    Mapping marksMapping_;
};

QColor traceColour(std::size_t trace, const Theme& theme);

} // namespace chaoslab::ui
