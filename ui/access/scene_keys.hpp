#pragma once

#include "ui/lab/lab.hpp"

#include <QWidget>

class QKeyEvent;

namespace chaoslab::ui {

class SceneView;

/// The hand, worked by keys: Enter takes hold of each handle in turn, or of the camera of a 3-D scene, and
/// the arrows do what dragging would. As a widget it is the ring that shows where the hand is.
class SceneKeys : public QWidget {
    Q_OBJECT

public:
    SceneKeys(Lab& lab, SceneView& scene);

signals:
    void remarked(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool wants(const QKeyEvent& key) const;
    void press(const QKeyEvent& key);
    void takeNext();
    void moveHand(QPointF by, Snap snap);
    void moveCamera(int key);
    void letGo();

    Lab& lab_;
    SceneView& scene_;
    std::optional<std::size_t> held_; ///< a handle; in a 3-D scene 0, for the camera
    QPointF hand_;
    bool pulling_ = false;
};

} // namespace chaoslab::ui
