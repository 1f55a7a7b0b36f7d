#pragma once

#include "ui/export/export_source.hpp"
#include "ui/studies/study_figure.hpp"

#include <QTimer>
#include <QWidget>

namespace chaoslab::ui {

class Lab;

/// What the pointer is on: a point of a trace, the centre of a cell, or an empty spot.
struct StudyPick {
    Point point;
    std::optional<std::size_t> trace;
    std::optional<double> cell;
};

/// A study's plot on the screen, to be read, zoomed and clicked with the pointer or the keys.
class StudyView : public QWidget {
    Q_OBJECT

public:
    explicit StudyView(Lab& lab);

    void setPlot(StudyPlot plot);
    [[nodiscard]] const StudyPlot& plot() const { return *plot_; }

    /// Nothing stands for the whole plot.
    void showRegion(std::optional<StudyRegion> region);

    /// Rings the case that the scene runs.
    void setMark(std::optional<Point> mark);
    [[nodiscard]] std::optional<Point> mark() const { return mark_; }

    [[nodiscard]] const std::optional<StudyFrame>& frame() const { return figure_.frame(); }
    [[nodiscard]] std::optional<StudyPick> pickAt(QPointF at) const;
    [[nodiscard]] std::vector<LegendEntry> readout(const StudyPick& pick) const;

    /// The plot as it is now shown.
    [[nodiscard]] ExportSource source(const QString& name) const;

signals:
    void picked(const chaoslab::ui::StudyPick& pick);

    /// The user has zoomed or panned, and then paused.
    void zoomed(const chaoslab::StudyRegion& region);
    void wholeRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void renewFigure();
    [[nodiscard]] AxisRanges shownPlaces() const;
    void moveTo(const AxisRanges& places);
    void pan(QPointF by);
    void zoomAbout(QPointF at, double notches);
    void settle();

    Lab& lab_;
    std::shared_ptr<const StudyPlot> plot_ = std::make_shared<StudyPlot>();
    StudyFigure figure_;
    std::optional<StudyRegion> region_;
    std::optional<Point> mark_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> grabbedAt_; ///< where a pressed button last moved the plot, or went down
    bool dragging_ = false;
    StudyPick clicked_;
    QTimer clickDelay_; ///< while a click may yet become a double click
    QTimer pause_;
};

} // namespace chaoslab::ui
