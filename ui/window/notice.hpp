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

    /// In large type it would hide what hangs at the foot.
    void setAtTop(bool atTop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void position();

    QLabel* text_;
    QTimer fade_;
    bool atTop_ = false;
};

} // namespace chaoslab::ui
