#include "ui/access/keyboard_focus.hpp"

#include "ui/theme/text_size.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>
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

/// Lies over the edge of its parent. Two tones, so that it shows on any colour.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& control) : QWidget(&control) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control.installEventFilter(this);
        setGeometry(control.rect());
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double thick = textSized(2);
        const auto ring = [&](double inset, const QPen& pen) {
            painter.setPen(pen);
            painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6 - inset,
                                    6 - inset);
        };
        ring(thick + 0.5, QPen(QApplication::palette().base(), 1));
        ring(thick / 2, QPen(QApplication::palette().highlight(), thick));
    }
};

class FocusWatch final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            byKeyboard_ = false;
            delete ring_;
        } else if (event->type() == QEvent::ShortcutOverride) { // it comes before every key press
            const int key = static_cast<QKeyEvent*>(event)->key();
            byKeyboard_ = byKeyboard_ || key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_F6;
        } else if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
            delete ring_;
            if (auto* control = static_cast<QWidget*>(watched); byKeyboard_ && wantsRing(*control)) {
                ring_ = new FocusRing(*control);
            }
        }
        return false;
    }

private:
    /// Menus and open lists highlight their own entries, and what has a mask is no rectangle.
    static bool wantsRing(const QWidget& control) {
        return control.window()->windowType() != Qt::Popup && !control.isWindow() &&
               !qobject_cast<const QMenuBar*>(&control) && control.mask().isEmpty();
    }

    QPointer<FocusRing> ring_;
    bool byKeyboard_ = false;
};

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

void showKeyboardFocus() {
    static QPointer<FocusWatch> watch;
    if (!watch) {
        watch = new FocusWatch(qApp);
        qApp->installEventFilter(watch);
    }
}

} // namespace chaoslab::ui
