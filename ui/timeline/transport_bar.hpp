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

    /// The same and a few more, with their keys, for a menu.
    [[nodiscard]] const QList<QAction*>& commands() const { return commands_; }

private:
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    void addFastCopiesOffer();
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
