#include "ui/access/focus_ring.hpp"

#include "ui/theme/text_size.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>

namespace chaoslab::ui {
namespace {

/// Lies over the edge of its parent. Two tones, so that it shows on any colour.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& control) : QWidget(&control) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control.installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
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

private:
    void fit() { setGeometry(parentWidget()->rect()); }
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

void showKeyboardFocus() {
    static QPointer<FocusWatch> watch;
    if (!watch) {
        watch = new FocusWatch(qApp);
        qApp->installEventFilter(watch);
    }
}

} // namespace chaoslab::ui
