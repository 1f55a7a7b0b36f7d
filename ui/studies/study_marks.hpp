#pragma once

#include "core/studies/study_plot.hpp"
#include "ui/charts/drawing/chart_canvas.hpp"
#include "ui/charts/drawing/mapping.hpp"
#include "ui/charts/drawing/plot.hpp"

// What lies between a study's axes: cells, clouds and curves.

namespace chaoslab::ui {

/// Between values in their own unit and places on an axis, which are in the unit shown, or its logarithm.
class StudyScale {
public:
    StudyScale() = default;
    StudyScale(const StudyAxis& axis, AngleUnit angles);

    [[nodiscard]] double place(double value) const {
        return logarithmic_ ? std::log10(value * factor_) : value * factor_;
    }
    [[nodiscard]] double value(double place) const {
        return (logarithmic_ ? std::pow(10, place) : place) / factor_;
    }

    /// Has a length, even if `values` has none.
    [[nodiscard]] Range places(Range values) const;

    [[nodiscard]] const Axis& axis() const { return axis_; }

    /// "Angle θ = 12.5°", with as many digits as an axis that shows `visible` places can tell apart.
    [[nodiscard]] QString reading(double value, Range visible) const;

private:
    Axis axis_;
    QString name_;
    double factor_ = 1;
    bool logarithmic_ = false;
};

/// From a study's values to the canvas, and back.
struct StudyFrame {
    StudyScale x, y;
    Mapping mapping;

    [[nodiscard]] Point place(Point values) const { return {x.place(values.x), y.place(values.y)}; }
    QPointF operator()(Point values) const { return mapping(place(values)); }

    [[nodiscard]] Point valuesAt(QPointF at) const {
        const Point there = mapping.placeAt(at);
        return {x.value(there.x), y.value(there.y)};
    }
};

/// The colour of a map's cell, from 0 at the foot of its scale to 1 at the top; `missing` has its own.
QColor cellColour(double share, const Theme& theme);

QColor traceColour(std::size_t trace, const Theme& theme);

/// Which of `count` cells, centred from one end of `centres` to the other, holds a value.
std::optional<int> cellHolding(double value, Range centres, int count);

/// Maps and large clouds are pixels even in a vector drawing. Nothing is drawn outside the frame's area.
void paintStudyMarks(const ChartCanvas& canvas, const StudyPlot& plot, const StudyFrame& frame,
                     AngleUnit angles);

} // namespace chaoslab::ui
