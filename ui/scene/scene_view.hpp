#pragma once

#include "ui/lab/lab.hpp"
#include "ui/scene/scene_painter.hpp"

#include <QWidget>

namespace chaoslab::ui {

/// The scene on screen, and the hand that reaches into it.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(Lab& lab, QWidget* parent = nullptr);

    [[nodiscard]] Lab& lab() const { return lab_; }

    /// Where a handle was last drawn; nothing if it was not.
    [[nodiscard]] std::optional<QPointF> placeOfHandle(std::size_t handle) const;

    [[nodiscard]] const Viewport& viewport() const { return scene_.viewport(); }

    /// In, and out. They close in on the last thing that can be dragged.
    [[nodiscard]] QList<QAction*> zoomActions();

    [[nodiscard]] QSize minimumSizeHint() const override { return {280, 150}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Hold {
        std::size_t handle;
        Point offset; ///< from the pointer to the handle
        bool pulling = false;
    };

    /// Of a 3-D view, or the pan of a flat one.
    struct Turn {
        QPointF pointer;
    };

    [[nodiscard]] std::optional<Hold> holdAt(QPointF pointer) const;
    [[nodiscard]] const Hotspot* hotspotAt(QPointF pointer) const;
    void drag(Hold& hold, const QMouseEvent& event);
    void letGo();
    void setCamera(Camera camera);
    void zoomAt(QPointF pointer, double factor);
    [[nodiscard]] bool isZoomedIn() const { return lab_.scenario().view.camera.zoom > 1; }
    void updateCursor();

    Lab& lab_;
    ScenePainter scene_;
    std::variant<std::monostate, Hold, Turn> gesture_;
    QPointF pointer_;
};

} // namespace chaoslab::ui
