#include "ui/scene/scene_view.hpp"

#include "core/run/handout.hpp"
#include "ui/scene/scene_menu.hpp"
#include "ui/theme/style.hpp"

#include <QAction>
#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>
#include <numbers>

namespace chaoslab::ui {

SceneView::SceneView(Lab& lab, QWidget* parent) : QWidget(parent), lab_(lab), scene_(lab.appearance()) {
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    connect(&lab.player(), &Player::advanced, this, qOverload<>(&QWidget::update));
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (!lab_.isInGesture()) {
            letGo(); // an undo, or another system, has taken away what was held
        }
        if (lab_.player().isCurrent()) {
            update();
        }
    });
    connect(&lab, &Lab::appearanceChanged, this, [this] {
        scene_ = ScenePainter(lab_.appearance());
        update();
    });
}

std::optional<QPointF> SceneView::placeOfHandle(std::size_t handle) const {
    const auto grip = std::ranges::find(scene_.grips(), handle, &Grip::handle);
    return grip == scene_.grips().end() ? std::nullopt : std::optional(scene_.viewport().toScreen(grip->at));
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    scene_.paint(painter, size(), lab_.recording(), ExportingWidgets::medium());

    // The card's corners and edge, as the panels have them.
    constexpr double corner = 7;
    const Theme& theme = lab_.appearance().theme;
    const QRectF edge = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outside;
    outside.addRect(rect());
    outside.addRoundedRect(edge, corner, corner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outside, theme.window);
    painter.setPen(theme.border);
    painter.drawRoundedRect(edge, corner, corner);

    if (underMouse()) {
        updateCursor(); // what is under the pointer moves even when the pointer does not
    }
    if (!scene_.isComplete()) {
        QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
    }
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Hotspot* hotspot = hotspotAt(help->pos());
        QToolTip::showText(help->globalPos(), hotspot ? plainTooltip(hotspot->tooltip) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked ||
        event->type() == QEvent::ContextMenu) {
        letGo(); // the button's release will go elsewhere
    }
    return QWidget::event(event);
}

const Hotspot* SceneView::hotspotAt(QPointF pointer) const {
    const auto found = std::ranges::find_if(scene_.hotspots(),
                                            [&](const Hotspot& spot) { return spot.area.contains(pointer); });
    return found == scene_.hotspots().end() ? nullptr : &*found;
}

std::optional<SceneView::Hold> SceneView::holdAt(QPointF pointer) const {
    const bool playing = lab_.player().isPlaying();
    const Point at = scene_.viewport().toWorld(pointer);
    const double slack =
        (playing ? 28 : 14) / scene_.viewport().pixelsPerUnit(); // a moving target needs more
    std::optional<Hold> best;
    double nearest = infinity;
    for (const Grip& grip : scene_.grips()) {
        if (grip.handle >= lab_.description().handles.size()) {
            continue; // drawn for the scenario before this one
        }
        if (isHandleLocked(lab_.scenario(), lab_.recording().main().moment(), grip.handle)) {
            continue;
        }
        const double distance =
            QLineF(scene_.viewport().toScreen(grip.at), pointer).length() / scene_.viewport().pixelsPerUnit();
        const bool catchesAll = std::isinf(grip.reach);
        if (distance <= (catchesAll ? slack : grip.reach) + slack && distance < nearest) {
            nearest = distance;
            best = Hold{grip.handle, playing ? Point{} : grip.at - at};
        } else if (catchesAll && playing && !best) {
            best = Hold{grip.handle, {}};
        }
    }
    return best;
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !QRectF({}, scene_.mainSize()).contains(event->position())) {
        return;
    }
    letGo();
    pointer_ = event->position();
    const bool spatial = lab_.description().spatial;
    if (const Hotspot* hotspot = hotspotAt(pointer_); hotspot && hotspot->layer) {
        toggleLayer(lab_, *hotspot->layer);
    } else if (const auto hold = spatial ? std::nullopt : holdAt(pointer_)) {
        lab_.beginGesture();
        gesture_ = *hold;
        scene_.holdView(true);
        if (lab_.player().isPlaying() && lab_.description().handles[hold->handle].pulled) {
            drag(std::get<Hold>(gesture_), *event);
        }
    } else if (spatial || isZoomedIn()) {
        lab_.beginGesture();
        gesture_ = Turn{pointer_};
    }
    updateCursor();
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (!(event->buttons() & Qt::LeftButton)) {
        letGo();
    } else if (auto* hold = std::get_if<Hold>(&gesture_)) {
        drag(*hold, *event);
    } else if (auto* turn = std::get_if<Turn>(&gesture_)) {
        const QPointF last = std::exchange(turn->pointer, pointer_), moved = pointer_ - last;
        Camera camera = lab_.scenario().view.camera;
        if (lab_.description().spatial) {
            camera = camera.turned(moved.x(), moved.y());
        } else {
            camera.pan =
                camera.pan + 1 / camera.zoom * (viewport().shareAt(last) - viewport().shareAt(pointer_));
        }
        setCamera(camera);
    }
    updateCursor();
}

void SceneView::drag(Hold& hold, const QMouseEvent& event) {
    const Point target = scene_.viewport().toWorld(event.position()) + hold.offset;
    hold.pulling =
        hold.pulling || (lab_.player().isPlaying() && lab_.description().handles[hold.handle].pulled);
    if (hold.pulling) {
        lab_.pull({hold.handle, target});
    } else {
        lab_.place(hold.handle, target, event.modifiers() & Qt::ShiftModifier ? Snap::Round : Snap::Free);
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        letGo();
    }
}

void SceneView::letGo() {
    if (!std::holds_alternative<std::monostate>(std::exchange(gesture_, {}))) {
        scene_.holdView(false);
        lab_.endGesture();
        update();
        updateCursor();
    }
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (lab_.description().spatial) {
        setCamera(lab_.document().origin().scenario.view.camera);
    } else if (isZoomedIn() && !holdAt(event->position()) && !hotspotAt(event->position())) {
        setCamera(lab_.description().view.camera);
    } else {
        mousePressEvent(event);
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    if (QRectF({}, scene_.mainSize()).contains(event->position())) {
        zoomAt(event->position(), std::exp(event->angleDelta().y() / 900.0));
    }
}

QList<QAction*> SceneView::zoomActions() {
    const auto actionFor = [this](const char* name, const QString& text, const QKeySequence& key,
                                  double factor) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, factor] {
            const std::vector<Grip>& grips = scene_.grips();
            zoomAt(grips.empty() ? QRectF({}, scene_.mainSize()).center()
                                 : viewport().toScreen(grips.back().at),
                   factor);
        });
        return action;
    };
    return {
        actionFor("zoom-in", tr("Zoom &in on the scene"), Qt::Key_Z, std::numbers::sqrt2),
        actionFor("zoom-out", tr("&Zoom out of the scene"), Qt::SHIFT | Qt::Key_Z, 1 / std::numbers::sqrt2)};
}

/// In a flat scene, what is under the pointer stays there.
void SceneView::zoomAt(QPointF pointer, double factor) {
    const Camera before = lab_.scenario().view.camera;
    Camera camera = before.zoomed(factor);
    if (!lab_.description().spatial) {
        camera.pan = before.pan + (1 / before.zoom - 1 / camera.zoom) * viewport().shareAt(pointer);
    }
    if (!lab_.isInGesture()) {
        lab_.continueGesture(this);
        setCamera(camera);
    }
}

/// A flat view stays within its picture.
void SceneView::setCamera(Camera camera) {
    if (!lab_.description().spatial) {
        camera.zoom = camera.zoom < 1.001 ? 1 : camera.zoom;
        const double most = camera.zoom == 1 ? 0 : 0.5;
        camera.pan = {std::clamp(camera.pan.x, -most, most), std::clamp(camera.pan.y, -most, most)};
    }
    if (camera != lab_.scenario().view.camera) {
        lab_.changeView(tr("Move the camera"), [&](View& view) { view.camera = camera; });
    }
}

void SceneView::updateCursor() {
    const Hotspot* hotspot = hotspotAt(pointer_);
    const Qt::CursorShape shape = !std::holds_alternative<std::monostate>(gesture_) ? Qt::ClosedHandCursor
                                  : hotspot && hotspot->layer                       ? Qt::PointingHandCursor
                                  : lab_.description().spatial || holdAt(pointer_)  ? Qt::OpenHandCursor
                                                                                    : Qt::ArrowCursor;
    if (shape != cursor().shape()) {
        setCursor(shape);
    }
}

} // namespace chaoslab::ui
