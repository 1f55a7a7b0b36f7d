#pragma once

#include "ui/lab/lab.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/window/main_window.hpp"

#include <QMessageBox>

namespace chaoslab::test {

using namespace ui;

/// The real window, shown and paused at the start of a system or preset, worked by mouse and keys.
class OpenWindow {
public:
    explicit OpenWindow(const QString& source, QSize size = {1366, 768});

    Lab lab;
    MainWindow window;

    [[nodiscard]] SceneView& scene() const { return *window.findChild<SceneView*>(); }

    /// A control in the form's row for a key.
    template <class Control>
    Control* control(const char* key) const {
        const QWidget* row = window.findChild<QWidget*>(key);
        return row ? row->findChild<Control*>() : nullptr;
    }

    /// Waits for the frame that was asked for, and paints it.
    void settle();
    void goTo(double time);

    /// To the widget that has the focus.
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const char* action);
    void unfold(const QString& group) const;
    void type(const char* key, const QString& text);

    [[nodiscard]] QPoint placeOf(std::size_t handle) const;
    void press(QPoint at) const;
    void moveTo(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void release(QPoint at) const;

    [[nodiscard]] double channel(std::string_view id) const;
    [[nodiscard]] const std::vector<Edit>& edits() const { return lab.scenario().run.edits; }
    [[nodiscard]] int undoSteps() { return lab.document().undoStack().index(); }
};

/// Runs `action`, answers the message box that it opens with the button of that role, and returns the box's
/// text; empty if none opened.
QString answering(QMessageBox::ButtonRole role, const std::function<void()>& action);

} // namespace chaoslab::test
