#pragma once

#include "core/model/description.hpp"
#include "core/model/shared.hpp"
#include "core/run/measurement.hpp"
#include "ui/theme/theme.hpp"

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
    struct Dots {
        const Channel* channel;
        QList<QPointF> points; ///< time, and the value in the unit shown
    };
    struct Pane {
        Unit unit;
        Range values;
        std::vector<Dots> dots;
    };

    void paintPane(QPainter& painter, const Pane& pane, const QRectF& frame) const;

    Description description_;
    Appearance appearance_;
    Range times_;
    std::vector<Pane> panes_;
};

} // namespace chaoslab::ui
