#pragma once

#include "ui/charts/chart_panels.hpp"
#include "ui/forms/notes_panel.hpp"

#include <QPointer>

class QMainWindow;

namespace chaoslab::ui {

class EditorPanel;
class LessonPanel;
class ParameterForm;

/// The panels round the scene, and where they stand.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(Lab& lab, QMainWindow& window);

    [[nodiscard]] Panel& parameters() const { return *parameters_; }
    [[nodiscard]] NotesPanel& notes() const { return *notes_; }
    [[nodiscard]] LessonPanel& lesson() const { return *lesson_; }
    [[nodiscard]] Panel& equations() const { return *equations_; }
    [[nodiscard]] EditorPanel& editor() const { return *editor_; }
    [[nodiscard]] ChartPanels& charts() const { return *charts_; }
    [[nodiscard]] QList<Panel*> panels() const;

    /// The indices of those that are not behind another tab.
    [[nodiscard]] std::vector<std::size_t> chartsOnScreen() const;

    /// Parameters on the left; on the right the first charts one above the other, with the rest and the notes
    /// as tabs of the last. Sized for the window as it now is. Where large type would leave the scene too
    /// little room, they are all tabs on the left.
    void resetLayout();

    /// Whether the panels, as arranged for a wider window, leave the scene too little of this one.
    [[nodiscard]] bool leaveSceneTooNarrow() const;

    /// Falls back on the standard layout if `state` is not from QMainWindow::saveState.
    void restoreLayout(const QByteArray& state);

    /// The same, but what has made room for a study stays aside.
    void layOutAnew(const QByteArray& state = {});

    /// Hides the panels on the right to make room for a study, or brings them back.
    void setAside(bool aside);

    /// Lays the panels out anew if the text size now calls for one column where there were two, or the
    /// reverse.
    void followTextSize();

    /// Brings back the ready-made charts that the document came with.
    void reopenCharts();

signals:
    /// A new chart is about to need the room that a study may have.
    void roomNeeded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isCramped() const;
    [[nodiscard]] int heightWithTabs(Panel& panel) const;
    void placeInOneColumn(const QList<QDockWidget*>& right);
    void placeInTwoColumns(const QList<QDockWidget*>& right);
    void placeNewChart(Panel* panel);
    void placeEditor();
    void placeLesson();
    void shareLessonColumn();
    void showKeysToTry();
    void raiseFloatingPanels();

    Lab& lab_;
    QMainWindow& window_;
    LessonPanel* lesson_;
    Panel* parameters_;
    ParameterForm* form_;
    NotesPanel* notes_;
    Panel* equations_;
    EditorPanel* editor_;
    ChartPanels* charts_;
    QList<QPointer<Panel>> aside_;
    QList<std::pair<QPointer<Panel>, int>> asideInFront_; ///< with their heights
    int asideWidth_ = 0;
    double textScale_;
    bool oneColumn_ = false;
    QByteArray twoColumns_; ///< the layout from before the type grew
};

} // namespace chaoslab::ui
