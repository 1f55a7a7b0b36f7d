#pragma once

#include "ui/lab/lab.hpp"

#include <QMenu>

namespace chaoslab::ui {

class ChartCursors;
class Instruments;
class OverlayWidget;
class Stopwatch;

/// The Measure menu: the instruments, the arrows, named values and the handout.
class MeasureMenu : public QMenu {
    Q_OBJECT

public:
    MeasureMenu(Lab& lab, const Instruments& instruments, ChartCursors& cursors, QWidget* parent);

signals:
    /// Says what the hidden values were, or why none could be hidden.
    void remarked(const QString& text);

private:
    using LayerChoice = std::span<const Layer> (*)(const Description& description);

    QAction* addSwitch(const char* name, const QString& text, const QKeySequence& key);
    QAction* addInstrument(const char* name, const QString& text, const QKeySequence& key,
                           OverlayWidget* instrument);
    void addStopwatch(Stopwatch* watch);
    void addArrows(const char* name, const QString& text, const QKeySequence& key, LayerChoice layers);
    void addLandmarks();
    void addHandout();
    void setHandout(Handout handout, const QString& name);
    void reveal();

    Lab& lab_;
};

} // namespace chaoslab::ui
