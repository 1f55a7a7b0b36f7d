#pragma once

#include "ui/charts/readout.hpp"
#include "ui/lab/lab.hpp"

#include <QTimer>
#include <QWidget>

namespace chaoslab::ui {

/// A live chart, and all that the pointer and the keys can do to it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(Lab& lab, const ChartSpec& spec, QWidget* parent = nullptr);

    [[nodiscard]] const Chart& chart() const { return chart_; }
    void setSpec(const ChartSpec& spec);
    void setLegendShown(bool shown);
    void updateLegend() { chart_.updateLegend(lab_.recording()); }

    /// Whether it has not been zoomed, panned or turned.
    [[nodiscard]] bool isFollowing() const;
    void follow();

    [[nodiscard]] QSize sizeHint() const override { return {356, 250}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 100}; }

signals:
    /// The camera belongs to the scenario, so the view only asks for another.
    void cameraWanted(const chaoslab::Camera& camera);

    void zoomChanged();
    void legendChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// How things stood when the button went down.
    struct Press {
        QPointF at;
        Mapping mapping;
        AxisRanges ranges;
        Camera camera;
        bool dragging = false;
    };

    void drag(QPointF to);
    void endDrag();
    void click(QPointF at);
    void zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers);
    void setZoom(const ChartZoom& zoom);
    void hover(std::optional<QPointF> at);
    [[nodiscard]] QString explanationAt(QPointF at) const;
    [[nodiscard]] Camera homeCamera() const;
    [[nodiscard]] Plot plot() const { return {chart_.spec(), lab_.recording(), lab_.appearance()}; }

    Lab& lab_;
    Chart chart_;
    std::optional<Press> press_;
    std::optional<QPointF> pointer_;
    std::optional<Pick> pick_;
    bool pickIsStale_ = false;
    QTimer refillTimer_;
    QTimer clickTimer_;
    double clickedTime_ = 0;
};

} // namespace chaoslab::ui
