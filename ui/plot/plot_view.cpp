#include "ui/plot/plot_view.hpp"

#include "ui/theme/style.hpp"
#include "ui/widgets/arrow_keys.hpp"

#include <QApplication>
#include <QToolTip>
#include <QtEvents>

namespace chaoslab::ui {
namespace {

constexpr double plotZoomStep = 1.25; // for a notch of the wheel, or a key

/// Where Shift with an arrow pans to; null for any other key.
QPointF panDirection(const QKeyEvent& key) {
    return key.modifiers().testFlag(Qt::ShiftModifier) ? arrowDirection(key.key()) : QPointF();
}

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    clickDelay_.setSingleShot(true);
    connect(&clickDelay_, &QTimer::timeout, this, [this] { std::exchange(pendingClick_, {})(); });
}

void PlotView::setPointer(std::optional<QPointF> at) {
    if (at || pointer_) {
        pointer_ = at;
        update();
    }
}

void PlotView::beginDrag() {
    press_->dragging = true;
    setPointer({});
    setCursor(Qt::ClosedHandCursor);
    draggingChanged(true);
}

void PlotView::endPress() {
    if (const auto press = std::exchange(press_, std::nullopt); press && press->dragging) {
        setCursor(Qt::CrossCursor);
        draggingChanged(false);
    }
}

void PlotView::dragBy(QPointF sincePress) {
    const Point shift =
        press_->mapping.placeAt(press_->at) - press_->mapping.placeAt(press_->at + sincePress);
    const auto shifted = [&](std::size_t axis, double by) {
        const Range range = press_->zoom[axis].value_or(press_->mapping.axes[axis].range);
        return Range{range.low + by, range.high + by};
    };
    PlotZoom moved{shifted(0, shift.x), shifted(1, shift.y)};
    // A drag along time is never quite level. The upright axis goes on fitting the curves unless it is meant.
    if (navigation() == Navigation::AlongTime && !zoom()[1] &&
        std::abs(sincePress.y()) < std::max(24.0, std::abs(sincePress.x()))) {
        moved[1].reset();
    }
    setZoom(moved);
}

void PlotView::zoomAt(QPointF at, double factor, Qt::KeyboardModifiers modifiers) {
    const QRectF area = mapping()->area;
    const bool uprightOnly = at.x() < area.left() || modifiers.testFlag(Qt::ShiftModifier);
    const bool levelOnly = !uprightOnly && (at.y() > area.bottom() || navigation() == Navigation::AlongTime);
    const bool tied = navigation() == Navigation::EqualScales;
    const std::array wanted{tied || !uprightOnly, tied || !levelOnly};
    const std::array shares{(at.x() - area.left()) / area.width(), (area.bottom() - at.y()) / area.height()};
    PlotZoom zoomed = zoom();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (const Axis& painted = mapping()->axes[axis]; wanted[axis]) {
            // Several notches may arrive between two frames.
            const Range range = zoomed[axis].value_or(painted.range);
            zoomed[axis] = zoomedRange(range, range.low + std::clamp(shares[axis], 0.0, 1.0) * range.length(),
                                       1 / factor, painted.logarithmic);
        }
    }
    setZoom(zoomed);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && mapping()) {
        press_ = {event->position(), *mapping(), zoom()};
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || !mapping()) {
        endPress(); // the release may have gone to a menu or another window
    }
    if (!press_) {
        setPointer(event->position());
        return;
    }
    const QPointF moved = event->position() - press_->at;
    if (!isDragging() && moved.manhattanLength() >= QApplication::startDragDistance()) {
        beginDrag();
    }
    if (isDragging()) {
        dragBy(moved);
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_) {
        return;
    }
    const std::function<void()> click = isDragging() ? nullptr : clickAction(press_->at);
    endPress();
    setPointer(event->position());
    if (click && isZoomed()) {
        // This may be the first half of a double click, which is only to reset the zoom.
        pendingClick_ = click;
        clickDelay_.start(QApplication::doubleClickInterval());
    } else if (click) {
        click();
    }
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        clickDelay_.stop();
        endPress();
        resetZoom();
    }
}

void PlotView::wheelEvent(QWheelEvent* event) {
    const QPoint turned = event->angleDelta(); // some platforms turn it sideways while Shift is held
    const double notches =
        (turned.y() != 0 ? turned.y() : turned.x()) / double(QWheelEvent::DefaultDeltasPerStep);
    if (notches != 0 && mapping() && !press_) {
        zoomAt(event->position(), std::pow(plotZoomStep, notches), event->modifiers());
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const QPointF way = panDirection(*event);
    const bool movable = mapping() && !press_;
    if (event->key() == Qt::Key_0) {
        resetZoom();
    } else if (isZoomKey(event->key()) && movable) {
        zoomAt(mapping()->area.center(), event->key() == Qt::Key_Minus ? 1 / plotZoomStep : plotZoomStep, {});
    } else if (!way.isNull() && movable) {
        press_ = {mapping()->area.center(), *mapping(), zoom()};
        beginDrag();
        dragBy((navigation() == Navigation::Turning ? 15 : -30) * way);
        endPress();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool PlotView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) { // keeps the plot's keys from the window's shortcuts
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted(!key.modifiers().testFlag(Qt::ControlModifier) &&
                           (isZoomKey(key.key()) || !panDirection(key).isNull()));
        return event->isAccepted() || QWidget::event(event);
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const QPoint at = static_cast<QHelpEvent*>(event)->pos();
    const QString text = helpAt(at);
    // Where values are read out beside the pointer, it goes below the plot.
    const bool below = mapping() && mapping()->shows(at);
    QToolTip::showText(mapToGlobal(below ? QPoint(0, height()) : at),
                       text.isEmpty() ? text : plainTooltip(text), this);
    return true;
}

} // namespace chaoslab::ui
