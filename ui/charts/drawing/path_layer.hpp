#pragma once

#include "ui/charts/drawing/curve.hpp"
#include "ui/plot/density_image.hpp"

#include <QDeadlineTimer>

namespace chaoslab::ui {

/// One curve of an X–Y or 3-D chart, kept as an image. A frame adds the samples that have arrived, and takes
/// back those that have left the span or been rewound, so its cost does not grow with the run.
class PathLayer {
public:
    /// Returns false if the deadline came first. The newest samples are drawn first, and the next call goes
    /// on.
    bool paint(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping, const ChartSpec& spec,
               QDeadlineTimer deadline);

private:
    /// All that decides where a sample's ink falls.
    struct Setting {
        std::array<CoordinateReader, 3> readings;
        Mapping mapping;
        Stroke stroke = Stroke::Lines;
        double scale = 0;
        double width = 0;

        bool operator==(const Setting&) const = default;
    };

    [[nodiscard]] bool canBecome(SampleRange wanted, const History& history) const;
    void deposit(const Curve& curve, SampleRange samples, DensityImage::Deposit deposit);

    Setting setting_;
    std::uint64_t revision_ = 0;
    SampleRange drawn_; ///< each sample with its dot, or its line to the next
    DensityImage density_;
};

/// The same curve for an export, with nothing kept: as shapes, or as an image if it has too many samples.
void paintWholePath(const PlotCanvas& canvas, const Curve& curve, const Mapping& mapping,
                    const ChartSpec& spec, SampleIndex mostAsShapes);

} // namespace chaoslab::ui
