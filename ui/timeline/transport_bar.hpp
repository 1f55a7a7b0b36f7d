#pragma once

#include "ui/lab/lab.hpp"

#include <QToolBar>

class QComboBox;
class QLabel;

namespace chaoslab::ui {

class Timeline;

/// Restart, step, play, the timeline, the time and the speed.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    TransportBar(Lab& lab, QWidget* parent);

    [[nodiscard]] Timeline& timeline() const { return *timeline_; }

    /// The same commands, with their keys.
    void addTo(QMenu& menu);

private:
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    void changeSpeed(int notches);
    void showPlaying();
    void showSpeed();
    void showTime();

    Lab& lab_;
    QList<QAction*> commands_;
    QAction* play_;
    Timeline* timeline_;
    QLabel* time_;
    QComboBox* speed_;
};

} // namespace chaoslab::ui
