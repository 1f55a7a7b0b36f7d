#pragma once

#include "core/run/measurement.hpp"
#include "ui/charts/drawing/curve.hpp"

namespace chaoslab::ui {

/// What was measured of one of the main run's curves, or else its residuals: the measurement minus the model,
/// as far as the model has come. Like the curve, it is good for one frame.
class MeasuredPoints {
public:
    /// Nothing unless there is a measurement, and all the curve's channels were measured.
    static std::optional<MeasuredPoints> of(const Curve& curve, const Measurement* measurement,
                                            bool residuals);

    [[nodiscard]] const Curve& curve() const { return curve_; }
    [[nodiscard]] bool areResiduals() const { return residuals_; }
    [[nodiscard]] double duration() const { return measurement_->duration(); }

    /// The places of the rows between two times; of evenly chosen ones, if there are too many to tell apart.
    [[nodiscard]] std::vector<Point> between(Range times) const;

    [[nodiscard]] Range extent(std::size_t axis, Range times) const;

    /// The time of the row that is nearest to `time`, and its value on the upright axis of a flat chart.
    [[nodiscard]] std::pair<double, double> nearest(double time) const;

    void paint(const PlotCanvas& canvas, const Mapping& mapping, Range times) const;

private:
    MeasuredPoints(Curve curve, const Measurement& measurement, bool residuals)
        : curve_(std::move(curve)), measurement_(&measurement), residuals_(residuals) {}

    [[nodiscard]] double valueOf(std::size_t axis, std::size_t row) const;

    Curve curve_;
    const Measurement* measurement_;
    bool residuals_;
    std::array<const std::vector<double>*, 3> columns_{}; ///< null for an axis that the chart lacks
};

/// The points between two times; under residuals, the line that they scatter about.
void paintMeasured(const PlotCanvas& canvas, std::span<const MeasuredPoints> all, const Mapping& mapping,
                   Range times);

} // namespace chaoslab::ui
