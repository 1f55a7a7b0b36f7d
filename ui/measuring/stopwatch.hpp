#pragma once

#include "ui/lab/lab.hpp"
#include "ui/widgets/overlay_widget.hpp"

class QToolButton;

namespace chaoslab::ui {

/// A stopwatch in simulated time. It keeps the moments at which it was started and stopped, so its reading
/// depends on the time on display alone: on neither the speed nor the way there.
class Stopwatch final : public OverlayWidget {
    Q_OBJECT

public:
    Stopwatch(Lab& lab, QWidget* scene);

    [[nodiscard]] double elapsed() const { return elapsedAt(lab_.player().time()); }
    [[nodiscard]] bool isRunning() const { return pressesBy(lab_.player().time()) % 2 == 1; }

    /// Its dial as it reads at `time`, without the buttons, on a picture of the scene.
    void paintDial(QPainter& painter, QSizeF scene, const Theme& theme, double time) const;

    /// Like an edit, it takes the place of any later presses.
    void startOrStop();
    void reset();

    void setVisible(bool visible) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeHandles() override;
    void moveTo(QPointF corner);
    void showState();
    [[nodiscard]] std::size_t pressesBy(double time) const;
    [[nodiscard]] double elapsedAt(double time) const;
    [[nodiscard]] QString reading(double time) const;
    void paintCard(QPainter& painter, const QRectF& area, const Theme& theme, double time) const;
    [[nodiscard]] QFont dialFont() const;
    [[nodiscard]] QRectF card(QSizeF scene) const;

    Lab& lab_;
    std::vector<double> presses_; ///< start, stop, start …
    QPointF place_{0.025, 0.13};  ///< of its top left corner, in shares of the scene
    DragHandle* handle_;
    QToolButton* startButton_;
    QToolButton* resetButton_;
    std::optional<bool> shownRunning_;
};

} // namespace chaoslab::ui
