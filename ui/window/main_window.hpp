#pragma once

#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"

#include <QMainWindow>

namespace chaoslab::ui {

class ChartCursors;
class Choosers;
class Docks;
class DocumentFiles;
class Exporter;
class Gallery;
class Importer;
class Instruments;
class LanguageMenu;
class ManualWindow;
class Notice;
class Presenter;
class SceneView;
class Sheets;
class StudyTabs;
class ToolBar;
class TransportBar;

/// Wires the views, menus and bars to a Lab, which must outlive it. It keeps nothing between starts: see
/// launch.cpp for that.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Lab& lab);

    [[nodiscard]] Docks& docks() const { return *docks_; }
    [[nodiscard]] DocumentFiles& files() const { return *files_; }
    [[nodiscard]] Instruments& instruments() const { return *instruments_; }
    [[nodiscard]] LanguageMenu& languageMenu() const { return *languageMenu_; }
    [[nodiscard]] Notice& notice() const { return *notice_; }
    [[nodiscard]] Presenter& presenter() const { return *presenter_; }

    /// Whether an export or an import is under way.
    [[nodiscard]] bool isBusyWithFiles() const;

signals:
    /// The user has agreed to close, and the window is still as they left it.
    void closing();

    /// For good, and not only to be made anew.
    void closed();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The commands that stand in a menu and somewhere else too.
    struct SharedActions {
        QAction *gallery, *exportData, *exportPicture, *record, *copyPicture;
        QAction *pin, *unpin, *studies, *sceneMenu, *addChart;
    };

    void addFileMenu();
    void addEditMenu();
    void addRunMenu();
    void addMeasureMenu();
    void addStudiesMenu();
    void addDataMenu();
    void addLessonMenu();
    void addViewMenu();
    void addHelpMenu();
    void addGallery(QMenu& menu);
    void addPresenter(QMenu& menu);
    void addKeyboardAccess(QMenu& menu);
    void fillToolBar();
    void connectNotices();
    void showTitle();
    void showGallery();
    void showManual();

    /// For a moment; no text takes the last one away.
    void hint(const QString& text);
    /// Until it is dismissed.
    void remark(const QString& text);

    [[nodiscard]] std::vector<ExportSource> sources();

    /// Among the `sources`: the study on display, or else the scene.
    [[nodiscard]] std::size_t sourceInFront() const;

    Lab& lab_;
    SceneView* scene_;
    StudyTabs* studies_;
    Notice* notice_;
    ToolBar* toolBar_;
    TransportBar* transport_;
    Choosers* choosers_;
    Docks* docks_;
    DocumentFiles* files_;
    Sheets* sheets_;
    Exporter* exporter_;
    Instruments* instruments_;
    ChartCursors* cursors_;
    LanguageMenu* languageMenu_;
    Importer* importer_ = nullptr;
    Presenter* presenter_ = nullptr;
    Gallery* gallery_ = nullptr;     ///< made when it is first wanted
    ManualWindow* manual_ = nullptr; ///< likewise
    SharedActions actions_{};
    std::optional<double> adoptionTold_, stiffnessTold_;
};

} // namespace chaoslab::ui
