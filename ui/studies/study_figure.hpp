#pragma once

#include "ui/plot/figure_marks.hpp"
#include "ui/plot/figure_words.hpp"
#include "ui/studies/study_panel.hpp"

namespace chaoslab::ui {

/// One trace of a plot, which may have panels.
struct TracePlace {
    std::size_t panel = 0;
    std::size_t trace = 0;

    bool operator==(const TracePlace&) const = default;
};

/// Draws any study's plot with its title, caveats, findings, legend, panels and colour key. A plot without
/// panels is panel 0.
class StudyFigure final : public Figure {
public:
    StudyFigure(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance,
                std::optional<StudyRegion> region = {}, std::optional<TracePlace> highlight = {});

    void setPlot(std::shared_ptr<const StudyPlot> plot, const Appearance& appearance);

    /// The study that the plot is of, for the user's choices and for the caption.
    void setStudy(const Study& study);

    [[nodiscard]] const Study& study() const { return study_; }

    [[nodiscard]] FigureSubject subject(const Recording& recording) const;
    [[nodiscard]] FigureNumbers numbers(const Recording& recording) const override;
    [[nodiscard]] const PanelContents& contents() const { return contents_; }

    /// Nothing stands for the whole plot. Rows of categories, and panels of different quantities, take only
    /// its x.
    void setRegion(std::optional<StudyRegion> region, Redraw redraw);
    [[nodiscard]] const std::optional<StudyRegion>& region() const { return region_; }
    [[nodiscard]] StudyRegion shownRegion(std::size_t panel) const;

    /// The other traces of its panel recede.
    void setHighlight(std::optional<TracePlace> highlight);
    [[nodiscard]] std::optional<TracePlace> highlight() const { return highlight_; }

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override;

    /// As last painted; nothing before that, or if there was no room.
    [[nodiscard]] const std::optional<Mapping>& mapping(std::size_t panel = 0) const;

    /// The panel that was painted nearest to a point.
    [[nodiscard]] std::size_t panelAt(QPointF at) const;

    /// The explanation of the finding that was painted there, if any.
    [[nodiscard]] QString helpAt(QPointF at) const;

private:
    [[nodiscard]] FigureMarks marksOver(const Recording& recording) const;
    [[nodiscard]] FigureWords words(const Recording& recording, const FigureMarks& marks) const;
    QRectF paintPanels(const PlotCanvas& canvas, QRectF room);
    QRectF paintGrid(const PlotCanvas& canvas, const QRectF& room, const std::vector<Axes>& axes);

    std::shared_ptr<const StudyPlot> plot_;
    Study study_;
    Appearance appearance_;
    PanelContents contents_;
    std::optional<StudyRegion> region_;
    std::optional<TracePlace> highlight_;
    Redraw redraw_ = Redraw::Exact;
    std::vector<StudyPanel> panels_;
    std::vector<FindingPlace> findings_;
};

/// With the study's own zoom and choices.
std::unique_ptr<Figure> makeStudyFigure(const Study& study, const std::shared_ptr<const StudyPlot>& plot,
                                        const Appearance& appearance);

} // namespace chaoslab::ui
