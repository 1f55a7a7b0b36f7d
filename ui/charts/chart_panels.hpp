#pragma once

#include "ui/charts/chart_panel.hpp"

#include <functional>

class QMenu;

namespace chaoslab::ui {

/// Keeps one panel for each chart of the open scenario, named "chart0", "chart1" and so on. Panels are reused
/// by index, so that the layout holds when the scenario changes. Docking them is up to the window.
class ChartPanels : public QObject {
    Q_OBJECT

public:
    ChartPanels(Lab& lab, QWidget* window);

    [[nodiscard]] std::span<ChartPanel* const> panels() const { return panels_; }

    /// Replaces the menu's entries with the ready-made charts of the present system, and the editor.
    void fillAddMenu(QMenu& menu);

    /// As makeChartFigure gives, but with the zoom and the cursors of the panel.
    [[nodiscard]] std::unique_ptr<Figure> figure(std::size_t index, const Appearance& appearance) const {
        return panels_.at(index)->view().figure(appearance);
    }

signals:
    /// For every panel made after construction.
    void panelAdded(chaoslab::ui::ChartPanel* panel);

    /// Follows panelAdded when the user has asked for the chart, and so expects to see it.
    void chartAddedByUser(chaoslab::ui::ChartPanel* panel);

    void exportRequested(std::size_t index);
    void copyRequested(std::size_t index);
    void sheetRequested(const chaoslab::SheetPanel& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void matchScenario();
    void appendPanel();
    void discard(std::size_t index);
    void fillPanelMenu(QMenu& menu, ChartPanel* panel);
    void add(const ChartSpec& spec);
    void openEditor(const ChartSpec& spec, const std::function<void(const ChartSpec&)>& use);
    void replace(const ChartPanel* panel, const ChartSpec& spec, const QString& stepName);
    void replaceEdited(const ChartPanel* panel, const ChartSpec& original, const ChartSpec& spec);
    void addPortrait();
    void addFormula();
    void remove(ChartPanel* panel);
    [[nodiscard]] std::size_t indexOf(const ChartPanel* panel) const;

    Lab& lab_;
    QWidget* window_;
    std::vector<ChartPanel*> panels_;
    bool quitting_ = false;
};

} // namespace chaoslab::ui
