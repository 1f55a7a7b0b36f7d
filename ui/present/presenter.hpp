#pragma once

#include "ui/lab/lab.hpp"

class QAction;
class QMainWindow;
class QMenu;
class QScreen;
class QToolBar;
class QWidget;

namespace chaoslab::ui {

class ChartCursors;
class LessonPanel;
class Panel;
class Presentation;
class PresentingTools;
class HiddenLayout;

/// Turns the window into a presentation on a full screen, and back.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// What of the window stays on display or within reach.
    struct Kept {
        QWidget& scene;
        QToolBar& transport;
        LessonPanel& lesson;
        Panel& equations; ///< only if they are in front
        QAction& gallery;
        ChartCursors& cursors;
        std::function<std::vector<std::size_t>()> chartsOnScreen;
    };

    /// Adds to `menu` its commands: present, on which display, and what.
    Presenter(Lab& lab, QMainWindow& window, const Kept& kept, QMenu& menu);

    [[nodiscard]] QAction* toggleAction() const { return toggle_; }

    [[nodiscard]] bool isPresenting() const { return presentation_ != nullptr; }
    void begin();
    void end();

    /// A study has come to the front, or the scene has.
    void setAside(bool aside);

    /// Keeps so many pixels at the foot of the window clear of the presentation.
    void keepFootClear(int height);

signals:
    void presentingChanged(bool presenting);
    void remarked(const QString& text);

    /// As `Presentation::enlarged` has it.
    void enlargedChanged(std::optional<std::size_t> part);

    /// The panels are back, though a study is in front.
    void roomNeeded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons(QToolBar& transport);
    void fillDisplayMenu(QMenu& menu);
    void followScenario();
    void sizePanels();
    [[nodiscard]] QScreen& chosenScreen() const;
    [[nodiscard]] double presentingTextScale() const;

    Lab& lab_;
    QMainWindow& window_;
    Kept kept_;
    HiddenLayout* layout_;
    Presentation* presentation_ = nullptr;
    PresentingTools* tools_;
    QAction* toggle_;
    QAction* leave_;
    QAction* pick_;
    QAction* menuButton_ = nullptr;
    Appearance before_;
    double textScaleAtStart_ = 1;
    std::size_t chartCount_ = 0;
    bool aside_ = false;
    bool equationsBehind_ = false; ///< another tab, when presenting began
};

} // namespace chaoslab::ui
