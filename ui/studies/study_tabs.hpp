#pragma once

#include "core/model/study.hpp"
#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"
#include "ui/studies/study_queue.hpp"

#include <QTabBar>
#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;

namespace chaoslab {
struct System;
} // namespace chaoslab

namespace chaoslab::ui {

class ExportDialog;
class StudyForm;
class StudyPage;

/// The middle of the window: the scene, and a tab for each study of the document. Beside a study the scene
/// plays on in a corner, above the study's settings. Without studies there is nothing but the scene.
class StudyTabs : public QWidget {
    Q_OBJECT

public:
    StudyTabs(Lab& lab, QWidget* scene, QWidget* parent);
    ~StudyTabs() override;

    /// With the studies that the present system offers, and why it offers no others.
    void fillMenu(QMenu& menu);

    /// Puts the window's own commands into each study's Export menu.
    void offerExports(const QList<QAction*>& actions);

    [[nodiscard]] bool showsStudy() const { return current() != nullptr; }

    /// A study, or a lesson's sheet.
    [[nodiscard]] bool showsFigure() const { return bar_->currentIndex() > 0; }

    /// A step of a lesson that holds a sheet gets a last tab, with this view.
    void showSheetsWith(QWidget* view);

    /// Brings the last tab to the front, or the scene.
    void showStudy(bool shown);

    /// Before a class, a study's settings and advice give way to its plot.
    void setPresenting(bool presenting);

    /// Before a class, gives all the room to the scene (0) or to the figure in front. Nothing shares it out.
    void enlarge(std::optional<std::size_t> part);

    /// Null while the scene is in front.
    [[nodiscard]] StudyPage* current() const;

    /// Its number among the scenario's.
    [[nodiscard]] std::optional<std::size_t> studyInFront() const;

    /// That of an open study with these numbers, if it is complete; otherwise null.
    [[nodiscard]] std::shared_ptr<const StudyPlot> completePlotOf(const Study& study) const;

    // Only while a study is in front.
    [[nodiscard]] ExportSource source() const;
    [[nodiscard]] ExportDialog* makeTableDialog();

signals:
    /// A study has come to the front, or the scene has.
    void roomNeeded(bool needed);
    void sheetRequested(const chaoslab::SheetPanel& panel);
    void remarked(const QString& plainText);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Tab {
        StudyPage* page;
        StudyForm* form;
    };

    void follow(bool anotherDocument);
    [[nodiscard]] int openingTab() const;
    void insertTab(std::size_t index);
    void removeTab(std::size_t index);
    void nameTabs();
    void showBar();
    void showCurrent();
    void takeFocusFrom(const QWidget* leaving);
    void shareRoom();
    void open(const Study& study);
    void replace(const StudyPage* page, std::optional<Study> study, const QString& name,
                 const std::optional<StudyCase>& toRun = {});
    void giveSceneValues(const StudyPage* page, Study study);

    Lab& lab_;
    QWidget* scene_;
    SystemPointer system_;
    std::vector<Tab> tabs_; ///< in the bar they follow the scene's
    StudyQueue queue_;
    QTabBar* bar_;
    QSplitter* across_;
    QSplitter* side_;
    QStackedWidget* pages_;
    QStackedWidget* forms_;
    QMenu* exports_;
    QWidget* sheet_ = nullptr;
    bool showingStudy_ = false;
    bool presenting_ = false;
    std::optional<std::size_t> enlarged_;
    bool shownBefore_ = false;
};

} // namespace chaoslab::ui
