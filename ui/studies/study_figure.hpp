#pragma once

#include "core/model/study.hpp"
#include "ui/charts/drawing/flat_axes.hpp"
#include "ui/studies/study_marks.hpp"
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
                std::optional<StudyRegion> region = {});

    void setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance);

    /// Nothing stands for the whole plot.
    void setRegion(std::optional<StudyRegion> region, Redraw redraw);

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;

    /// As last painted; nothing before that, or if there was no room.
    [[nodiscard]] const std::optional<StudyFrame>& frame() const { return frame_; }

    /// The explanation of the finding that was painted there, if any.
    [[nodiscard]] QString helpAt(QPointF at) const;

private:
    double paintHeading(const ChartCanvas& canvas, const QRectF& room, const System& system);
    void paintMarks(const ChartCanvas& canvas, const StudyFrame& frame);

    std::shared_ptr<const StudyPlot> plot_;
    Appearance appearance_;
    std::optional<StudyRegion> region_;
    Redraw redraw_ = Redraw::Exact;
    FlatAxes axes_;
    std::optional<StudyFrame> frame_;
    std::vector<StudyNote> notes_;
    QImage marks_;
    Mapping marksMapping_;
};

} // namespace chaoslab::ui
