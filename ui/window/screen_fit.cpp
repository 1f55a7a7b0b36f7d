#include "ui/window/screen_fit.hpp"

#include "ui/lessons/lesson_panel.hpp"
#include "ui/present/presenter.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/main_window.hpp"

#include <QGuiApplication>
#include <QLayout>
#include <QScreen>
#include <QWindow>

namespace chaoslab::ui {
namespace {

/// The part of its screen that a window's contents can take.
QRect roomOnScreen(const QWidget& window) {
    return window.screen()->availableGeometry() - window.windowHandle()->frameMargins();
}

/// It may span several.
bool isWithinScreens(const QWidget& window) {
    QRegion beyond(window.geometry());
    for (const QScreen* screen : window.screen()->virtualSiblings()) {
        beyond -= screen->availableGeometry();
    }
    return beyond.isEmpty();
}

void bringOnScreen(QWidget& window) {
    // A maximised window is the window manager's to size, unless that has left it hanging over the edge.
    const bool managed = window.isMaximized() && window.screen()->geometry().contains(window.geometry());
    if (managed || window.isMinimized() || window.isFullScreen() || isWithinScreens(window)) {
        return;
    }
    window.setWindowState(Qt::WindowNoState);
    const QRect room = roomOnScreen(window);
    QRect place(window.geometry().topLeft(), window.size().boundedTo(room.size()));
    place.moveLeft(std::clamp(place.left(), room.left(), room.left() + room.width() - place.width()));
    place.moveTop(std::clamp(place.top(), room.top(), room.top() + room.height() - place.height()));
    window.setGeometry(place);
}

} // namespace

ScreenFit::ScreenFit(MainWindow& window, QSize arrangedFor)
    : QObject(&window), window_(window), arrangedFor_(arrangedFor) {
    calm_.setSingleShot(true);
    calm_.setInterval(std::chrono::milliseconds(200));
    connect(&calm_, &QTimer::timeout, this, &ScreenFit::fit);
    const auto soon = [this] { calm_.start(); };
    const auto watch = [this, soon](const QScreen* screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, soon);
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, soon);
    connect(&window.docks().lesson(), &LessonPanel::presenceChanged, this, soon);
    window.installEventFilter(this);
}

bool ScreenFit::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::ScreenChangeInternal:
    case QEvent::WindowStateChange:
    case QEvent::StyleChange: // as for another size of text
        calm_.start();
        break;
    case QEvent::Move:
    case QEvent::Resize:
        if (calm_.isActive()) {
            calm_.start();
        }
        break;
    default:
        break;
    }
    return false;
}

void ScreenFit::fit() {
    if (!window_.isVisible() || window_.presenter().isPresenting()) {
        return;
    }
    Docks& docks = window_.docks();
    const QSize screen = window_.screen()->size();
    const QSize screenBefore = std::exchange(arrangedFor_, screen);
    const QByteArray layoutBefore = window_.saveState();
    const QSize least = window_.minimumSizeHint();
    const bool crowded = least.boundedTo(roomOnScreen(window_).size()) != least && !isWithinScreens(window_);
    if (crowded) {
        docks.layOutAnew(); // or the window could not shrink
        window_.layout()->activate();
    }
    bringOnScreen(window_);
    if (crowded || (screen != screenBefore && docks.leaveSceneTooNarrow())) {
        docks.layOutAnew();
        formerScreen_ = screenBefore;
        formerLayout_ = layoutBefore;
    } else if (screen != screenBefore && screen == formerScreen_) {
        docks.layOutAnew(formerLayout_);
        formerScreen_ = {};
    }
    for (Panel* panel : docks.panels()) {
        if (panel->isFloating() && panel->isVisible()) {
            bringOnScreen(*panel);
        }
    }
}

} // namespace chaoslab::ui
