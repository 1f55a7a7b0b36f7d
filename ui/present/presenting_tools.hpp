#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QToolBar;

namespace chaoslab::ui {

class Lab;
class Presentation;

/// The commands that exist only before a class: to enlarge, to draw, and to blank the screen.
class PresentingTools : public QObject {
    Q_OBJECT

public:
    /// The first two get buttons on `bar`.
    PresentingTools(Lab& lab, QWidget& window, QToolBar& bar);

    /// They act on this one. Without any, they are hidden.
    void serve(Presentation* presentation);

    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }

    /// Puts the pen away, or else shares the room out again. False if there was nothing of the kind to undo.
    bool stepBack();

private:
    QAction* add(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    void toggleEnlarged(std::size_t part);

    QPointer<Presentation> presentation_;
    QList<QAction*> actions_;
    QAction* scene_;
    QAction* pen_;
};

} // namespace chaoslab::ui
