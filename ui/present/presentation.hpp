#pragma once

#include "ui/lab/lab.hpp"

#include <QFrame>

namespace chaoslab::ui {

class ChartCursors;
class KeyRow;
class LessonGuide;
class PenLayer;

/// The middle of the window while presenting: any lesson, the scene with the chosen charts beside it, and the
/// chosen sliders.
class Presentation : public QWidget {
    Q_OBJECT

public:
    /// `centre` is only on loan, and must be given another parent before this goes.
    Presentation(Lab& lab, QWidget* centre, ChartCursors& cursors, LessonGuide& guide);

    [[nodiscard]] QWidget* centre() const { return centre_; }

    /// A study takes the room of the charts and sliders.
    void setAside(bool aside);

    /// The equations take the room of the charts.
    void setChartsAside(bool aside);

    /// Those that the window showed, by their indices: see `isChartPresented`.
    void setChartsOnScreen(std::vector<std::size_t> indices);
    [[nodiscard]] const std::vector<std::size_t>& chartsOnScreen() const { return onScreen_; }

    /// Gives all the room to one part: 0 is the scene, and the charts follow. Nothing shares it out again.
    void enlarge(std::optional<std::size_t> part);
    [[nodiscard]] std::optional<std::size_t> enlarged() const { return enlarged_; }

    [[nodiscard]] PenLayer& pen() const { return *pen_; }

signals:
    void enlargedChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class ChartCard;

    /// Besides the scene.
    [[nodiscard]] std::size_t enlargeableCount() const { return aside_ ? 1 : cards_.size(); }
    void followScenario();
    void matchCharts();
    void matchSliders();
    void showValues(const Values& values);
    void arrange();
    void arrangeSliders();
    void arrangeCharts();

    Lab& lab_;
    ChartCursors& cursors_;
    QWidget* centre_;
    QWidget* middle_; ///< holds the centre and the charts
    QWidget* charts_;
    QFrame* sliders_;
    PenLayer* pen_;
    std::vector<std::size_t> onScreen_;
    std::optional<std::size_t> enlarged_;
    std::optional<std::size_t> step_; ///< of the lesson
    std::vector<ChartCard*> cards_;
    std::vector<KeyRow*> rows_;
    bool aside_ = false;
    bool chartsAside_ = false;
    bool measuring_; ///< the reading of the cursors makes each chart taller, so that fewer fit
};

} // namespace chaoslab::ui
