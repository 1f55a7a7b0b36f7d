#pragma once

#include <QDeadlineTimer>
#include <QMainWindow>
#include <QPointer>

namespace chaoslab::ui {

/// Puts away a window's frame, bars and panels, and brings them back as they were.
class HiddenLayout : public QObject {
    Q_OBJECT

public:
    /// The widgets that are `kept` stay on display, and remain open or closed as they are at the end.
    HiddenLayout(QMainWindow& window, QList<QWidget*> kept);

    /// Notes how everything stands, and hides it.
    void hide();

    /// Hides the panels that have opened since, until the end.
    void hideNewPanels();

    void fillScreen(QScreen& screen);
    void restore();

signals:
    /// Perhaps more than once, as the window settles.
    void restored();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void hideBarsAndPanels(bool panelsOnly);
    void restorePanels();

    QMainWindow& window_;
    QList<QWidget*> kept_;
    QList<QPointer<QWidget>> hidden_;
    QByteArray state_;
    QRect normalGeometry_;
    QSize size_;
    Qt::WindowStates windowState_;
    QPointer<QScreen> screen_;
    QDeadlineTimer awaitingSize_; ///< the window manager gives the old size back a moment later
};

} // namespace chaoslab::ui
