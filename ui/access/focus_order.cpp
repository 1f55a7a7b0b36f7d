#include "ui/access/focus_order.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSplitter>
#include <QTabBar>
#include <QToolBar>

namespace chaoslab::ui {
namespace {

void appendLaidOut(const QLayout* layout, QWidgetList& widgets) {
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (QWidget* widget = layout->itemAt(i)->widget()) {
            widgets.append(widget);
        } else {
            appendLaidOut(layout->itemAt(i)->layout(), widgets);
        }
    }
}

QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList children;
    if (const auto* splitter = qobject_cast<const QSplitter*>(&parent)) {
        for (int i = 0; i < splitter->count(); ++i) {
            children.append(splitter->widget(i));
        }
    }
    appendLaidOut(parent.layout(), children);
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children.append(child);
        }
    }
    return children;
}

void appendTabStops(QWidget* widget, QWidgetList& stops) {
    const auto* tabs = qobject_cast<QTabBar*>(widget); // Qt leaves spare ones about, with no tabs
    if (!widget->isVisible() || !widget->isEnabled() || (tabs && tabs->count() == 0)) {
        return;
    }
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
        stops.append(widget);
    }
    for (QWidget* child : childrenInOrder(*widget)) {
        if (!child->isWindow()) {
            appendTabStops(child, stops);
        }
    }
}

/// Qt keeps a panel that is behind a tab far outside the window.
bool isBehindTab(const QWidget& part) {
    return !part.isWindow() && !part.parentWidget()->rect().intersects(part.geometry());
}

/// Bars, panels and their tabs, and the middle.
QWidgetList partsInOrder(const QMainWindow& window) {
    QWidgetList parts = window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([](QWidget* part) {
        return !part->isVisible() || (part->isWindow() && !qobject_cast<QDockWidget*>(part));
    });
    const auto place = [&](QWidget* part) {
        const QWidget* shown = part;
        if (auto* panel = qobject_cast<QDockWidget*>(part); panel && isBehindTab(*panel)) {
            for (const QDockWidget* other : window.tabifiedDockWidgets(panel)) {
                shown = other->isVisible() && !isBehindTab(*other) ? other : shown;
            }
        }
        const int band = part->isWindow()                  ? 2
                         : !qobject_cast<QToolBar*>(part)  ? 1
                         : part->y() < window.height() / 2 ? 0
                                                           : 3;
        return std::tuple(band, shown->x(), shown->y());
    };
    std::ranges::stable_sort(parts, {}, place);
    return parts;
}

/// Or the one that holds it.
qsizetype indexOfFocus(const QWidgetList& widgets) {
    for (QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (const qsizetype index = widgets.indexOf(widget); index >= 0) {
            return index;
        }
    }
    return -1;
}

qsizetype indexBeside(qsizetype index, bool forwards, qsizetype count) {
    return forwards ? (index + 1) % count : (std::max<qsizetype>(index, 0) + count - 1) % count;
}

} // namespace

bool focusNextControl(QMainWindow& window, bool forwards) {
    QWidgetList stops;
    for (QWidget* part : partsInOrder(window)) {
        if (!part->isWindow() && !isBehindTab(*part)) {
            appendTabStops(part, stops);
        }
    }
    if (stops.isEmpty()) {
        return false;
    }
    stops[indexBeside(indexOfFocus(stops), forwards, stops.size())]->setFocus(
        forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void focusNextPanel(QMainWindow& window, bool forwards) {
    const QWidgetList parts = partsInOrder(window);
    qsizetype index = indexOfFocus(parts);
    for (qsizetype tried = 0; tried < parts.size(); ++tried) {
        index = indexBeside(index, forwards, parts.size());
        QWidget* part = parts[index];
        QWidgetList stops;
        appendTabStops(part, stops);
        if (!stops.isEmpty() && !qobject_cast<QTabBar*>(part)) {
            part->raise();
            part->activateWindow();
            stops.front()->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace chaoslab::ui
