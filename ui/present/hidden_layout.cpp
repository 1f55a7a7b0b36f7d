#include "ui/present/hidden_layout.hpp"

#include "ui/widgets/dock_state.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace chaoslab::ui {
namespace {

/// Hidden on the way: the platform may have to make the window anew there.
void moveToScreen(QWidget& window, QScreen& screen, const QRect& geometry) {
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(geometry);
    window.show();
}

} // namespace

HiddenLayout::HiddenLayout(QMainWindow& window, QList<QWidget*> kept)
    : QObject(&window), window_(window), kept_(std::move(kept)) {
    window.installEventFilter(this);
}

void HiddenLayout::hide() {
    // Just after a presentation, the window may not yet be back to what is noted.
    const bool settled = std::exchange(awaitingSize_, {}).hasExpired();
    if (settled || window_.size() == size_) {
        state_ = window_.saveState();
    }
    if (settled) {
        windowState_ = window_.windowState();
        normalGeometry_ = window_.isMaximized() ? window_.normalGeometry() : window_.geometry();
        size_ = window_.size();
        screen_ = window_.screen();
    }
    hidden_.clear();
    hideBarsAndPanels(false);
}

void HiddenLayout::hideNewPanels() {
    hideBarsAndPanels(true);
}

void HiddenLayout::hideBarsAndPanels(bool panelsOnly) {
    for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool isBar = qobject_cast<QToolBar*>(child) || qobject_cast<QMenuBar*>(child);
        if ((qobject_cast<QDockWidget*>(child) || (isBar && !panelsOnly)) && !child->isHidden() &&
            !kept_.contains(child)) {
            child->hide();
            hidden_.append(child);
        }
    }
}

void HiddenLayout::fillScreen(QScreen& screen) {
    if (&screen != window_.screen()) {
        moveToScreen(window_, screen, screen.geometry());
    }
    window_.setWindowState(Qt::WindowFullScreen);
}

void HiddenLayout::restore() {
    restorePanels();
    if (screen_ && window_.screen() != screen_) { // it is null if it has been unplugged
        moveToScreen(window_, *screen_, normalGeometry_);
    }
    window_.setWindowState(windowState_);
    if (windowState_ == Qt::WindowNoState) {
        window_.resize(size_); // large type may have stretched it
    }
    restorePanels();
    awaitingSize_.setRemainingTime(std::chrono::seconds(1));
}

void HiddenLayout::restorePanels() {
    QList<bool> keptOpen;
    for (const QWidget* widget : kept_) {
        keptOpen.append(!widget->isHidden());
    }
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // smaller type has smaller least sizes
    restoreDockState(window_, state_);
    for (qsizetype i = 0; i < kept_.size(); ++i) {
        kept_[i]->setVisible(keptOpen[i]);
    }
    for (QWidget* widget : hidden_) {
        if (widget && (qobject_cast<QMenuBar*>(widget) || !widget->objectName().isEmpty())) {
            widget->show(); // a panel without a name has been closed, and is about to be deleted
        }
    }
    emit restored();
}

bool HiddenLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !awaitingSize_.hasExpired() && window_.size() == size_) {
        restorePanels();
    }
    return false;
}

} // namespace chaoslab::ui
