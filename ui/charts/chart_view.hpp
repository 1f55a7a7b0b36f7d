#pragma once

#include "ui/charts/cursor_reading.hpp"
#include "ui/charts/readout.hpp"
#include "ui/lab/lab.hpp"
#include "ui/plot/plot_view.hpp"

namespace chaoslab::ui {

/// A live chart. A click goes to that moment of the run, starts at an equilibrium, or adds a trajectory to a
/// portrait. A drag turns a 3-D one.
class ChartView : public PlotView {
    Q_OBJECT

public:
    ChartView(Lab& lab, const ChartSpec& spec, QWidget* parent = nullptr);

    [[nodiscard]] const Chart& chart() const { return chart_; }
    [[nodiscard]] ChartContent content() const {
        return {chart_.spec(), lab_.recording(), lab_.appearance()};
    }
    void setSpec(const ChartSpec& spec);
    void setLegendShown(bool shown);
    void updateLegend() { chart_.updateLegend(lab_.recording()); }

    /// The chart standing alone, with this zoom and with the cursors that it was last given.
    [[nodiscard]] std::unique_ptr<Figure> figure(const Appearance& appearance) const;
    void setCursors(std::optional<CursorSamples> cursors) { cursors_ = cursors; }

    [[nodiscard]] const std::optional<Mapping>& mapping() const override { return chart_.mapping(); }
    [[nodiscard]] bool isZoomed() const override;
    void resetZoom() override;

    [[nodiscard]] QSize sizeHint() const override { return {356, 250}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 100}; }

signals:
    /// The camera belongs to the scenario, so the view only asks for another.
    void cameraWanted(const chaoslab::Camera& camera);

    /// Likewise for one more trajectory of its portrait.
    void trajectoryWanted(chaoslab::Point through);

    void zoomChanged();
    void legendChanged();

protected:
    [[nodiscard]] Navigation navigation() const override;
    [[nodiscard]] PlotZoom zoom() const override { return chart_.zoom(); }
    void setZoom(const PlotZoom& zoom) override;
    [[nodiscard]] std::function<void()> clickAction(QPointF at) override;
    [[nodiscard]] QString helpAt(QPointF at) const override;
    void draggingChanged(bool dragging) override;
    void dragBy(QPointF sincePress) override;
    void zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Camera homeCamera() const;
    [[nodiscard]] std::vector<StructureLayer::Mark> marksAt(QPointF at) const;
    void startAtOneOf(const std::vector<StructureLayer::Mark>& marks, QPointF at);

    Lab& lab_;
    Chart chart_;
    Camera cameraAtPress_;
    std::optional<Pick> pick_;
    std::optional<QPointF> pickedAt_; ///< where the pointer was for `pick_`
    std::optional<CursorSamples> cursors_;
    QTimer refillTimer_;
};

} // namespace chaoslab::ui
