#pragma once

#include "ui/plot/mapping.hpp"

#include <QTimer>
#include <QWidget>

#include <functional>

namespace chaoslab::ui {

/// A plot on the screen, which the pointer and the keys pan, zoom, reset and click. A subclass paints it,
/// keeps its zoom, and says what a click does.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    /// As last painted; nothing if there was no data to show, or no room.
    [[nodiscard]] virtual const std::optional<Mapping>& mapping() const = 0;

    [[nodiscard]] virtual bool isZoomed() const = 0;
    virtual void resetZoom() = 0;

protected:
    enum class Navigation : std::uint8_t {
        Free,
        AlongTime,   ///< the upright axis is left alone unless the gesture is aimed at it
        EqualScales, ///< the two axes only zoom together
        Turning,     ///< in 3-D, where the subclass moves a camera in `dragBy` and `zoomAt`
    };

    [[nodiscard]] virtual Navigation navigation() const { return Navigation::Free; }

    // These two are called only while there is a mapping.
    [[nodiscard]] virtual PlotZoom zoom() const = 0;
    virtual void setZoom(const PlotZoom& zoom) = 0;

    /// What a click there is to do, if anything. It waits while the click may yet become a double click.
    [[nodiscard]] virtual std::function<void()> clickAction(QPointF at) = 0;

    /// The tooltip, as plain text.
    [[nodiscard]] virtual QString helpAt(QPointF at) const = 0;

    virtual void draggingChanged(bool dragging) = 0;
    virtual void dragBy(QPointF sincePress);
    virtual void zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers);

    [[nodiscard]] bool isDragging() const { return press_ && press_->dragging; }

    /// Where values are to be read out. It is nowhere during a drag.
    [[nodiscard]] std::optional<QPointF> pointer() const { return pointer_; }
    void setPointer(std::optional<QPointF> at);

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { setPointer({}); }
    void hideEvent(QHideEvent* /*event*/) override { endPress(); }

private:
    /// How things stood when the button went down.
    struct Press {
        QPointF at;
        Mapping mapping;
        PlotZoom zoom;
        bool dragging = false;
    };

    void beginDrag();
    void endPress();

    std::optional<Press> press_;
    std::optional<QPointF> pointer_;
    std::function<void()> pendingClick_;
    QTimer clickDelay_;
};

} // namespace chaoslab::ui
