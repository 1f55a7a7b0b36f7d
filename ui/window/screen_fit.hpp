#pragma once

#include <QSize>
#include <QTimer>

namespace chaoslab::ui {

class MainWindow;

/// Keeps a window and its panels within the screens, when those change or its contents grow. A window that
/// the user has pushed over an edge is left there until then.
class ScreenFit : public QObject {
public:
    /// The panels were arranged for a screen of the size `arrangedFor`; an invalid one if that is not known.
    ScreenFit(MainWindow& window, QSize arrangedFor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    MainWindow& window_;
    QSize arrangedFor_;
    QSize formerScreen_;
    QByteArray formerLayout_; ///< given up for lack of room, until a screen of that size is back
    QTimer calm_;             ///< waits for the window manager, and for the end of a drag
};

} // namespace chaoslab::ui
