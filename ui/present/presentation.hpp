#pragma once

#include "ui/lab/lab.hpp"

#include <QFrame>

namespace chaoslab::ui {

class ChartView;
class KeyRow;

/// The middle of the window while presenting: the scene, the chosen charts beside it, and the chosen sliders
/// under both.
class Presentation : public QWidget {
    Q_OBJECT

public:
    using CardHook = std::function<void(ChartView* view)>;

    /// `centre` is only on loan, and must be given another parent before this goes.
    Presentation(Lab& lab, QWidget* centre, CardHook chartAdded);

    [[nodiscard]] QWidget* centre() const { return centre_; }

    /// A study takes the room of the charts and sliders.
    void setAside(bool aside);

    /// The equations take the room of the charts.
    void setChartsAside(bool aside);

    /// The reading of the cursors makes each chart taller, so that fewer fit.
    void setMeasuring(bool measuring);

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
    CardHook chartAdded_;
    QWidget* centre_;
    QWidget* charts_;
    QFrame* sliders_;
    std::vector<ChartCard*> cards_;
    std::vector<KeyRow*> rows_;
    bool aside_ = false;
    bool chartsAside_ = false;
    bool measuring_ = false;
};

} // namespace chaoslab::ui
