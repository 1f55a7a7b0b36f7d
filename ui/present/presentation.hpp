#pragma once

#include "ui/lab/lab.hpp"

#include <QFrame>

namespace chaoslab::ui {

class ChartCursors;
class KeyRow;

/// The middle of the window while presenting: the scene, the chosen charts beside it, and the chosen sliders
/// under both.
class Presentation : public QWidget {
    Q_OBJECT

public:
    /// `centre` is only on loan, and must be given another parent before this goes.
    Presentation(Lab& lab, QWidget* centre, ChartCursors& cursors);

    [[nodiscard]] QWidget* centre() const { return centre_; }

    /// A study takes the room of the charts and sliders.
    void setAside(bool aside);

    /// The equations take the room of the charts.
    void setChartsAside(bool aside);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class ChartCard;

    void followScenario();
    void matchCharts();
    void matchSliders();
    void showValues(const Values& values);
    void arrange();

    Lab& lab_;
    ChartCursors& cursors_;
    QWidget* centre_;
    QWidget* charts_;
    QFrame* sliders_;
    std::vector<ChartCard*> cards_;
    std::vector<KeyRow*> rows_;
    bool aside_ = false;
    bool chartsAside_ = false;
    bool measuring_; ///< the reading of the cursors makes each chart taller, so that fewer fit
};

} // namespace chaoslab::ui
