#pragma once

#include "ui/widgets/arrow_keys.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>

namespace chaoslab::ui {

/// Leaves the mouse wheel to the form, and gives it the whole of a drag, from the press that moves it first.
class FormSlider final : public QSlider {
    Q_OBJECT

public:
    explicit FormSlider(QWidget* parent) : QSlider(Qt::Horizontal, parent) { setFocusPolicy(Qt::TabFocus); }

signals:
    void grabbed();
    void dropped();

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void mousePressEvent(QMouseEvent* event) override {
        emit grabbed();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        emit dropped();
    }
};

/// A field for one value. Until something is typed in it, Space and undo still belong to the window.
class ValueField final : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

signals:
    void abandoned();

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && !isModified()) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (key->key() == Qt::Key_Space || key->matches(QKeySequence::Undo) ||
                key->matches(QKeySequence::Redo)) {
                return false;
            }
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            emit abandoned();
        } else {
            QLineEdit::keyPressEvent(event);
        }
        const bool finished = event->key() == Qt::Key_Escape || isEnterKey(event->key());
        if (finished && clickedInto_) {
            clearFocus(); // gives the letter keys back to the window; someone who tabbed here keeps their
                          // place
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        QLineEdit::mousePressEvent(event);
        if (std::exchange(justFocused_, false)) {
            selectAll(); // a new value is typed far more often than an old one is mended
        }
    }

    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        justFocused_ = clickedInto_ = event->reason() == Qt::MouseFocusReason;
    }

private:
    bool justFocused_ = false;
    bool clickedInto_ = false;
};

} // namespace chaoslab::ui
