#pragma once

#include "core/model/description.hpp"
#include "core/model/shared.hpp"
#include "core/run/measurement.hpp"
#include "ui/plot/flat_axes.hpp"
#include "ui/plot/legend.hpp"

#include <QWidget>

namespace chaoslab::ui {

/// A measurement against time, as points: one pane for each of its first two units. Dragging across it picks
/// a span of time.
class PreviewPlot : public QWidget {
    Q_OBJECT

public:
    PreviewPlot(Description description, Appearance appearance);

    /// Its first row is at `start`. The rows outside `used` are greyed.
    void setMeasurement(const Shared<Measurement>& measurement, double start, Range used);

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void spanPicked(std::optional<chaoslab::Range> span); ///< nothing after a double click

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Pane {
        Axis values;
        std::vector<LegendEntry> legend;
        std::vector<std::vector<Point>> places; ///< for each entry of the legend
        FlatAxes axes;
        QRectF area; ///< as last painted
    };

    struct Drag {
        QRectF area;
        double anchor = 0; ///< the time of the end that stays
        Range before;
    };

    /// Within the measurement, and rounded to what a pixel can tell.
    [[nodiscard]] double timeAt(double x, const QRectF& area) const;

    /// What a press there would begin.
    [[nodiscard]] std::optional<Drag> dragFrom(QPointF place) const;
    void paintSpan(QPainter& painter, const Mapping& mapping) const;

    Description description_;
    Appearance appearance_;
    Axis time_;
    Range whole_, used_;
    std::vector<Pane> panes_;
    std::optional<Drag> drag_;
};

} // namespace chaoslab::ui
