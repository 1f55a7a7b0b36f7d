#pragma once

#include "ui/export/export_source.hpp"
#include "ui/lab/lab.hpp"

#include <QMainWindow>

namespace chaoslab::ui {

class Choosers;
class Docks;
class DocumentFiles;
class Exporter;
class Importer;
class Notice;
class Presenter;
class SceneView;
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

    /// For a moment; no text takes the last one away.
    void hint(const QString& text);

    [[nodiscard]] std::vector<ExportSource> sources();

    /// Among the subjects: the study on display, or else the scene.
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
    Exporter* exporter_;
    Importer* importer_ = nullptr;
    Presenter* presenter_ = nullptr;
    std::optional<double> adoptionTold_;
};

} // namespace chaoslab::ui
