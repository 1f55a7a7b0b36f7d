#pragma once

#include "ui/theme/theme.hpp"

#include <QPainterPath>
#include <QWidget>

namespace chaoslab::ui {

/// A part of an instrument that the pointer can drag and the keys can move. The instrument draws it.
class DragHandle : public QWidget {
    Q_OBJECT

public:
    DragHandle(const QString& name, QWidget* host);

    /// In the host's coordinates. Only what lies within `outline` answers to the pointer.
    void setPlace(QPointF anchor, const QPainterPath& outline);

    [[nodiscard]] QPointF anchor() const { return anchor_; }
    [[nodiscard]] const QPainterPath& outline() const { return outline_; }

signals:
    /// Where the anchor is wanted. Ctrl turns snapping off.
    void dragged(QPointF to, bool snapping);

    /// By an arrow key: one step, or ten with Shift.
    void stepped(QPoint by);

    /// By Enter: on to the next place worth measuring, or with Shift back.
    void hopped(int direction);

    void dismissed();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF anchor_;
    QPainterPath outline_;
    QPointF grip_; ///< from the pointer to the anchor
};

/// A transparent widget over a view, on which an instrument is drawn. Only its handles answer to the pointer,
/// so the view works as before.
class OverlayWidget : public QWidget {
    Q_OBJECT

public:
    explicit OverlayWidget(QWidget* host);

    [[nodiscard]] const std::vector<DragHandle*>& handles() const { return handles_; }

    /// Its handles come and go with it.
    void setVisible(bool visible) override;

signals:
    /// The user has put it away.
    void dismissed();

protected:
    DragHandle* addHandle(const QString& name, const QString& help);

    /// Has `placeHandles` called soon: widgets must not move while they are being painted.
    void placeHandlesSoon();
    virtual void placeHandles() = 0;

    void paintFocus(QPainter& painter, const Theme& theme) const;

    [[nodiscard]] double em() const { return fontInfo().pixelSize(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<DragHandle*> handles_;
};

} // namespace chaoslab::ui
