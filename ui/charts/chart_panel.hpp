#pragma once

#include "ui/charts/chart_view.hpp"
#include "ui/widgets/panel.hpp"

class QMenu;

namespace chaoslab::ui {

class FigureEditor;

/// A chart in its dock. The legend stands beside the title where there is room, which leaves more for the
/// curves.
class ChartPanel : public Panel {
    Q_OBJECT

public:
    ChartPanel(Lab& lab, const ChartSpec& spec, QWidget* parent);

    [[nodiscard]] ChartView& view() const { return *view_; }

    [[nodiscard]] FigureEditor& editor() const { return *editor_; }

    /// Behind the "…" button and the right mouse button. It starts empty.
    [[nodiscard]] QMenu& menu() const { return *menu_; }

    void setSpec(const ChartSpec& spec);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class LegendBar;

    void placeLegend();

    Lab& lab_;
    ChartView* view_;
    FigureEditor* editor_;
    LegendBar* legendBar_;
    QMenu* menu_;
};

} // namespace chaoslab::ui
