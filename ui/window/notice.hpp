#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace chaoslab::ui {

/// A line of plain text that floats over the foot of a widget, and interrupts nothing.
class Notice : public QFrame {
    Q_OBJECT

public:
    enum class Duration : std::uint8_t { Briefly, UntilDismissed };

    explicit Notice(QWidget* over);

    void say(const QString& text, Duration duration = Duration::Briefly);

    /// Before a class it lies on the very foot of the window, over the timeline and not over the experiment.
    void setOnWindowFoot(bool onFoot);

signals:
    /// It has come or gone, and covers so many pixels of the window's foot.
    void footCovered(int height);

protected:
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void position();

    QLabel* text_;
    QTimer fade_;
    QWidget* over_;
};

} // namespace chaoslab::ui
