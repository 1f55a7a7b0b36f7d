#pragma once

#include <QPointer>
#include <QWidget>

namespace chaoslab::ui {

class Player;

/// Blacks out a window and holds its run. Any key or click brings both back, and does nothing else.
class BlankScreen : public QWidget {
    Q_OBJECT

public:
    BlankScreen(Player& player, QWidget& window);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Player& player_;
    bool wasPlaying_;
    QPointer<QWidget> focus_;
};

} // namespace chaoslab::ui
