#include "ui/window/tool_bar.hpp"

#include <QEvent>
#include <QLayout>
#include <QToolButton>

namespace chaoslab::ui {

ToolBar::ToolBar(QWidget* window) : QToolBar(tr("Tools"), window) {
    setObjectName("tools");
    setMovable(false);
    setContentsMargins(0, 1, 0, 7);
}

QAction* ToolBar::addButton(QAction* action, QAction* before) {
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    button->setProperty("opensMenu", action->menu() != nullptr);
    connect(this, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
    button->setIconSize(iconSize());
    return insertWidget(before, button);
}

void ToolBar::addOverflowRule(QList<QAction*> gone, QAction* substitute) {
    overflowRules_.push_back({std::move(gone), substitute});
}

bool ToolBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return QToolBar::event(event);
}

void ToolBar::fit() {
    QHash<QAction*, bool> wanted;
    for (const OverflowRule& rule : overflowRules_) {
        for (QAction* place : rule.gone) {
            wanted.insert(place, wanted.value(place, true));
        }
        wanted.insert(rule.substitute, false);
    }
    const auto fits = [&] {
        int needed = 0;
        for (QAction* place : actions()) {
            if (wanted.value(place, place->isVisible())) {
                needed += std::max(widgetForAction(place)->sizeHint().width(), 0) + layout()->spacing();
            }
        }
        return needed <= width();
    };
    for (auto rule = overflowRules_.begin(); rule != overflowRules_.end() && !fits(); ++rule) {
        for (QAction* place : rule->gone) {
            wanted[place] = false;
        }
        wanted[rule->substitute] = true;
    }
    for (QAction* place : actions()) {
        place->setVisible(wanted.value(place, place->isVisible()));
    }
}

} // namespace chaoslab::ui
