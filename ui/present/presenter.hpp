#pragma once

#include "ui/charts/chart_view.hpp"
#include "ui/lab/lab.hpp"

class QDockWidget;
class QMainWindow;
class QMenu;
class QScreen;
class QToolBar;

namespace chaoslab::ui {

class Panel;
class Presentation;
class HiddenLayout;

/// Turns the window into a presentation on a full screen, and back.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// What of the window stays on display or within reach.
    struct Kept {
        QWidget& scene;
        QToolBar& transport;
        QDockWidget& lesson;
        Panel& equations; ///< only if they are in front
        QAction& gallery;
    };

    Presenter(Lab& lab, QMainWindow& window, const Kept& kept);

    [[nodiscard]] QAction* toggleAction() const { return toggle_; }

    /// Present, on which display, and what.
    void addTo(QMenu& menu);

    [[nodiscard]] bool isPresenting() const { return presentation_ != nullptr; }
    void begin();
    void end();

    /// A study has come to the front, or the scene has.
    void setAside(bool aside);

    /// The chart cursors have come or gone.
    void setMeasuring(bool measuring);

signals:
    void presentingChanged(bool presenting);
    void remarked(const QString& text);

    /// A chart has been put on display in a card of its own.
    void chartAdded(chaoslab::ui::ChartView* view);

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
    QAction* toggle_;
    QAction* leave_;
    QAction* pick_;
    QAction* menuButton_ = nullptr;
    Appearance before_;
    double textScaleAtStart_ = 1;
    std::size_t chartCount_ = 0;
    bool aside_ = false;
    bool measuring_ = false;
    bool equationsBehind_ = false; ///< another tab, when presenting began
};

} // namespace chaoslab::ui
