#pragma once

#include "ui/lab/lab.hpp"
#include "ui/timeline/shadow_run_monitor.hpp"

#include <QWidget>

namespace chaoslab::ui {

/// The run from its start to as far as it has been played, with its edits and its trust mark. Dragging goes
/// to any moment.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Lab& lab, QWidget* parent = nullptr);

    [[nodiscard]] Lab& lab() const { return lab_; }
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] QString tooltipAt(double x) const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {100, 34}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double timeAt(double x) const;
    [[nodiscard]] QString describe(const Edit& edit) const;
    void paintEdits(QPainter& painter) const;
    void paintTrustMark(QPainter& painter, double time) const;

    Lab& lab_;
    ShadowRunMonitor trust_;
    std::optional<bool> playingBeforeDrag_;
};

} // namespace chaoslab::ui
