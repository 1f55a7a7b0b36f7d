#pragma once

#include "ui/plot/legend.hpp"
#include "ui/plot/plot_view.hpp"
#include "ui/studies/study_figure.hpp"

namespace chaoslab::ui {

class Lab;

/// What the pointer is on: a point of a trace, the top of a bar, the centre of a cell, or an empty spot.
struct StudyPick {
    Point point;
    std::optional<std::size_t> trace;
    std::optional<double> cell;
    std::size_t panel = 0;
    std::size_t index = 0; ///< of the point in its trace
};

/// A study's plot on the screen, to be read, zoomed and clicked with the pointer or the keys.
class StudyView : public PlotView {
    Q_OBJECT

public:
    explicit StudyView(Lab& lab);

    void setPlot(StudyPlot plot);
    [[nodiscard]] const StudyPlot& plot() const { return *plot_; }
    [[nodiscard]] const std::shared_ptr<const StudyPlot>& sharedPlot() const { return plot_; }

    /// The study that the plot is of.
    void setStudy(const Study& study);

    /// Nothing stands for the whole plot.
    void showRegion(std::optional<StudyRegion> region);

    /// Rings the case that the scene runs.
    void setMark(std::optional<StudyPick> mark);
    [[nodiscard]] const std::optional<StudyPick>& mark() const { return mark_; }

    /// One orbit stands out until Esc is pressed, in exported pictures too.
    void setHighlight(std::optional<TracePlace> highlight);
    [[nodiscard]] const StudyFigure& figure() const { return figure_; }

    /// That of the panel that was last pressed or scrolled on.
    [[nodiscard]] const std::optional<Mapping>& mapping() const override {
        return figure_.mapping(aimedPanel());
    }
    [[nodiscard]] bool isZoomed() const override { return figure_.region().has_value(); }
    void resetZoom() override { emit wholeRequested(); }

    [[nodiscard]] std::optional<StudyPick> pickAt(QPointF at) const;
    [[nodiscard]] std::vector<LegendEntry> readout(const StudyPick& pick) const;

    /// The plot as it is now shown, for an export.
    [[nodiscard]] std::unique_ptr<Figure> exportedFigure(const Appearance& appearance) const;

signals:
    void picked(const chaoslab::ui::StudyPick& pick);

    /// The user has zoomed or panned, and then paused.
    void zoomed(const chaoslab::StudyRegion& region);
    void wholeRequested();
    void highlightChanged();

protected:
    [[nodiscard]] PlotZoom zoom() const override;
    void setZoom(const PlotZoom& zoom) override;
    [[nodiscard]] std::function<void()> clickAction(QPointF at) override;
    [[nodiscard]] QString helpAt(QPointF at) const override { return figure_.helpAt(at); }
    void draggingChanged(bool /*dragging*/) override { pause_.start(); }
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::size_t aimedPanel() const { return figure_.mapping(aimed_) ? aimed_ : 0; }
    void renewFigure();
    void settle();

    Lab& lab_;
    std::shared_ptr<const StudyPlot> plot_ = std::make_shared<StudyPlot>();
    StudyFigure figure_;
    std::optional<StudyPick> mark_;
    std::size_t aimed_ = 0;
    QTimer pause_;
    Values sliders_; ///< that its theory curves follow
};

} // namespace chaoslab::ui
