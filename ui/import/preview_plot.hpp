#pragma once

#include "core/model/description.hpp"
#include "core/model/shared.hpp"
#include "core/run/measurement.hpp"
#include "ui/plot/flat_axes.hpp"
#include "ui/plot/legend.hpp"

#include <QWidget>

namespace chaoslab::ui {

/// A measurement against time, as points: one pane for each of its first two units.
class PreviewPlot : public QWidget {
    Q_OBJECT

public:
    PreviewPlot(Description description, Appearance appearance);

    void setMeasurement(const Shared<Measurement>& measurement);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Pane {
        Axis values;
        std::vector<LegendEntry> legend;
        std::vector<std::vector<Point>> places; ///< for each entry of the legend
        FlatAxes axes;
    };

    Description description_;
    Appearance appearance_;
    Axis time_;
    std::vector<Pane> panes_;
};

} // namespace chaoslab::ui
