#include "ui/access/scene_keys.hpp"

#include "core/run/handout.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/widgets/arrow_keys.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace chaoslab::ui {

SceneKeys::SceneKeys(Lab& lab, SceneView& scene) : QWidget(&scene), lab_(lab), scene_(scene) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(44, 44);
    hide();
    scene.setFocusPolicy(Qt::StrongFocus);
    scene.installEventFilter(this);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (!lab_.isInGesture()) {
            letGo(); // an undo, or another system, has taken away what was held
        }
    });
}

bool SceneKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (wants(key)) {
            event->accept();
            if (type == QEvent::KeyPress) {
                press(key);
            }
            return true;
        }
    } else if (type == QEvent::FocusOut || type == QEvent::MouseButtonPress || type == QEvent::Resize) {
        letGo();
    }
    return false;
}

bool SceneKeys::wants(const QKeyEvent& key) const {
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    return isEnterKey(key.key()) ||
           (held_ && (key.key() == Qt::Key_Escape || !arrowDirection(key.key()).isNull() ||
                      (lab_.description().spatial && isZoomKey(key.key()))));
}

void SceneKeys::press(const QKeyEvent& key) {
    if (isEnterKey(key.key())) {
        takeNext();
    } else if (key.key() == Qt::Key_Escape) {
        letGo();
    } else if (lab_.description().spatial) {
        moveCamera(key.key());
    } else {
        moveHand(8 * arrowDirection(key.key()),
                 key.modifiers() & Qt::ShiftModifier ? Snap::Round : Snap::Free);
    }
}

void SceneKeys::takeNext() {
    const bool spatial = lab_.description().spatial;
    const std::size_t count = spatial ? 1 : lab_.description().handles.size();
    std::size_t next = held_ ? *held_ + 1 : 0;
    letGo();
    while (next < count && !spatial &&
           (!scene_.placeOfHandle(next) ||
            isHandleLocked(lab_.scenario(), lab_.recording().main().moment(), next))) {
        ++next;
    }
    if (next < count) {
        lab_.beginGesture();
        held_ = next;
        pulling_ = false;
        hand_ = spatial ? QRectF(scene_.rect()).center() : *scene_.placeOfHandle(next);
        move(hand_.toPoint() - rect().center());
        setVisible(!spatial);
        emit remarked(
            spatial ? tr("The arrows turn the view, + and − zoom, 0 puts it back. Esc lets go.")
                    : tr("The arrows move what is in the ring. Enter takes the next, and Esc lets go."));
    }
}

void SceneKeys::moveHand(QPointF by, Snap snap) {
    hand_ = {std::clamp<double>(hand_.x() + by.x(), 0, scene_.width()),
             std::clamp<double>(hand_.y() + by.y(), 0, scene_.height())};
    move(hand_.toPoint() - rect().center());
    const Point target = scene_.viewport().toWorld(hand_);
    pulling_ = pulling_ || (lab_.player().isPlaying() && lab_.description().handles[*held_].pulled);
    pulling_ ? lab_.pull({*held_, target}) : lab_.place(*held_, target, snap);
}

void SceneKeys::moveCamera(int key) {
    const QPointF turn = 12 * arrowDirection(key);
    lab_.changeView(tr("Move the camera"), [&](View& view) {
        view.camera = key == Qt::Key_0 ? lab_.document().origin().scenario.view.camera
                      : isZoomKey(key) ? view.camera.zoomed(key == Qt::Key_Minus ? 0.8 : 1.25)
                                       : view.camera.turned(turn.x(), turn.y());
    });
}

void SceneKeys::letGo() {
    if (std::exchange(held_, {})) {
        hide();
        lab_.endGesture();
        emit remarked({});
    }
}

void SceneKeys::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = lab_.appearance().theme;
    for (const QPen& pen : {QPen(theme.panel, 6), QPen(theme.accent, 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(QRectF(rect()).adjusted(3, 3, -3, -3));
    }
}

} // namespace chaoslab::ui
