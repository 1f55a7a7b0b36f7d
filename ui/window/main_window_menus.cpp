#include "core/io/sources.hpp"
#include "ui/access/accessible_views.hpp"
#include "ui/access/keyboard_focus.hpp"
#include "ui/access/scene_keys.hpp"
#include "ui/editor/editor_panel.hpp"
#include "ui/export/exporter.hpp"
#include "ui/fit/fit_dialog.hpp"
#include "ui/gallery/gallery.hpp"
#include "ui/import/importer.hpp"
#include "ui/lessons/lesson_guide.hpp"
#include "ui/lessons/lesson_panel.hpp"
#include "ui/lessons/worksheet_export.hpp"
#include "ui/manual/manual_window.hpp"
#include "ui/measuring/measure_menu.hpp"
#include "ui/present/presenter.hpp"
#include "ui/scene/scene_menu.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/sheets/sheet_view.hpp"
#include "ui/sheets/sheets.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/timeline/transport_bar.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/wiring.hpp"
#include "ui/window/appearance_menus.hpp"
#include "ui/window/companion_menu.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/help.hpp"
#include "ui/window/language_menu.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/tool_bar.hpp"

#include <QMenuBar>

namespace chaoslab::ui {

void MainWindow::addFileMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    addGallery(menu);
    addItem(menu, "new", tr("&New"), QKeySequence::New, [this] { files_->startNew(); });
    addItem(menu, "new-system", tr("New s&ystem"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
            [this] { files_->startNewSystem(); });
    addItem(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { files_->chooseAndOpen(); });
    QMenu* recent =
        filledOnShow(menu.addMenu(tr("Open &recent")), [this](QMenu& list) { files_->fillRecentMenu(list); });
    recent->setObjectName("recent");
    files_->fillPresetMenu(*menu.addMenu(tr("Open a prese&t")));
    menu.addSeparator();
    addItem(menu, "save", tr("&Save"), QKeySequence::Save, [this] { files_->save(); });
    addItem(menu, "save-as", tr("Save &as…"), {}, [this] {
        files_->saveAs();
    })->setShortcuts(standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    menu.addSeparator();
    actions_.exportData = addItem(menu, "export-data", tr("Export &data…"), Qt::CTRL | Qt::Key_E, [this] {
        studies_->showsStudy() ? exporter_->present(studies_->makeTableDialog()) : exporter_->exportData();
    });
    actions_.exportData->setIconText(tr("Export data"));
    actions_.exportPicture =
        addItem(menu, "export-picture", tr("Export &picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                [this] { exporter_->exportPicture(sourceInFront()); });
    actions_.exportPicture->setIconText(tr("Export picture"));
    filledOnShow(menu.addMenu(tr("S&heets")), [this](QMenu& list) {
        sheets_->fillMenu(list);
    })->setObjectName("sheets");
    actions_.record =
        addItem(menu, "record", tr("Record an ani&mation…"), {}, [this] { exporter_->recordAnimation(); });
    actions_.record->setIconText(tr("Record"));
    menu.addSeparator();
    QAction* quit = addItem(menu, "quit", tr("&Quit"), {}, [this] { close(); });
    quit->setShortcuts(standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QAction* undo = lab_.document().undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = lab_.document().undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    // In mid-drag the hand lets go first, or redo would bring back a pull that never ends.
    undo->disconnect(&lab_.document().undoStack());
    connect(undo, &QAction::triggered, this, [this] {
        lab_.endGesture();
        lab_.document().undoStack().undo();
    });
    menu.addActions({undo, redo});
    menu.addSeparator();
    actions_.copyPicture =
        addItem(menu, "copy-picture", tr("&Copy picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                [this] { exporter_->copyPicture(sourceInFront()); });
    menu.addAction(&docks_->editor().editAction());
    addItem(menu, "edit-notes", tr("Edit the &notes"), {}, [this] { docks_->notes().startEditing(); });
}

void MainWindow::addRunMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Run"));
    menu.addActions(transport_->commands());
    menu.addSeparator();
    actions_.pin = addItem(menu, "pin", tr("Pin this run as a &ghost"), Qt::Key_G, [this] { lab_.pinRun(); });
    actions_.pin->setIconText(tr("Pin run"));
    actions_.pin->setToolTip(plainTooltip(
        tr("Keep this run as a ghost (G). Then change a value or the method, and compare the two.")));
    actions_.unpin = addItem(menu, "unpin", tr("Re&move the ghosts"), Qt::SHIFT | Qt::Key_G,
                             [this] { lab_.removeGhosts(); });
    actions_.unpin->setIconText(tr("Unpin"));
    connectAndCall(&lab_, &Lab::scenarioChanged, this,
                   [this] { actions_.unpin->setVisible(!lab_.scenario().ghosts.empty()); });
    menu.addMenu(new CompanionMenu(lab_, this));
}

void MainWindow::addMeasureMenu() {
    auto* menu = new MeasureMenu(lab_, *instruments_, *cursors_, this);
    menuBar()->addMenu(menu);
    connect(menu, &MeasureMenu::remarked, this, &MainWindow::remark);
}

void MainWindow::addStudiesMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Studies"));
    actions_.studies = menu->menuAction();
    actions_.studies->setObjectName("studies");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { studies_->fillMenu(*menu); });
    if (menuBar()->isNativeMenuBar()) {
        studies_->fillMenu(*menu); // macOS leaves an empty menu out of its bar
    }
    studies_->offerExports({actions_.exportData, actions_.exportPicture, actions_.copyPicture});
    connect(studies_, &StudyTabs::remarked, this, [this](const QString& text) { notice_->say(text); });
    connect(studies_, &StudyTabs::roomNeeded, docks_, &Docks::setAside);
    connect(docks_, &Docks::roomNeeded, studies_, [this] { studies_->showStudy(false); });
    connect(this, &MainWindow::closing, docks_, [this] { docks_->setAside(false); });
}

void MainWindow::addDataMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Data"));
    menu.setObjectName("data-menu");
    importer_ = new Importer(lab_, this, menu);
    connect(files_, &DocumentFiles::measuredFileChosen, importer_, &Importer::importFile);
    menu.addSeparator();
    addFitAction(menu, lab_, this, [this](const ExportSource& figure) { exporter_->exportFigure(figure); });
}

void MainWindow::addLessonMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Lesson"));
    docks_->lesson().fillMenu(menu);
    menu.addSeparator();
    connect(new WorksheetExport(lab_, this, menu), &WorksheetExport::finished, this, &MainWindow::hint);
    studies_->showSheetsWith(new SheetView(lab_));
    connect(&docks_->lesson(), &LessonPanel::chosen, files_, &DocumentFiles::openPreset);
    connect(&docks_->lesson().guide(), &LessonGuide::studyWanted, studies_, &StudyTabs::showStudy);
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    addPresenter(menu);
    menu.addSeparator();
    auto* sceneMenu = new SceneMenu(lab_, tr("&Scene"), this);
    actions_.sceneMenu = menu.addMenu(sceneMenu);
    actions_.sceneMenu->setObjectName("scene-menu");
    scene_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(scene_, &QWidget::customContextMenuRequested, this,
            [this, sceneMenu](QPoint at) { sceneMenu->popup(scene_->mapToGlobal(at)); });

    menu.addActions(scene_->zoomActions());
    QMenu* addChart = menu.addMenu(tr("Add &chart"));
    actions_.addChart = addChart->menuAction();
    actions_.addChart->setObjectName("add-chart");
    connect(addChart, &QMenu::aboutToShow, this,
            [this, addChart] { docks_->charts().fillAddMenu(*addChart); });
    menu.addSeparator();
    menu.addActions({docks_->parameters().toggleViewAction(), docks_->notes().toggleViewAction(),
                     docks_->equations().toggleViewAction()});
    addItem(menu, "reset-layout", tr("&Reset the layout"), {}, [this] {
        docks_->reopenCharts();
        docks_->resetLayout();
    });
    menu.addSeparator();
    addKeyboardAccess(menu);
    menu.addSeparator();
    AppearanceMenus::addTo(menu, lab_);
    menu.addMenu(languageMenu_);
}

void MainWindow::addHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    addItem(menu, "manual", tr("&Manual"), {}, [this] { showManual(); })->setShortcuts(manualKeys());
    addItem(menu, "controls", tr("Mouse and &keys"), Qt::SHIFT | Qt::Key_F1,
            [this] { Help::showControls(this); });
    addItem(menu, "about", tr("&About Chaos Lab"), {}, [this] {
        Help::showAbout(this);
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::showManual() {
    if (!manual_) {
        manual_ = new ManualWindow(lab_, this);
    }
    manual_->openAt(Help::topic(lab_, *docks_, *studies_));
}

void MainWindow::fillToolBar() {
    const QList<QAction*> choosers = toolBar_->actions();
    toolBar_->addButton(actions_.gallery, choosers.front());
    QAction* scene = toolBar_->addButton(actions_.sceneMenu);
    QAction* chart = toolBar_->addButton(actions_.addChart);
    QAction* studies = toolBar_->addButton(actions_.studies);
    QAction* pin = toolBar_->addButton(actions_.pin);
    toolBar_->addAction(actions_.unpin);
    auto* gap = new QWidget(toolBar_);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_->addWidget(gap);

    auto* exportMenu = new QMenu(tr("Export"), this);
    QList<QAction*> exports;
    for (QAction* action : {actions_.exportData, actions_.exportPicture, actions_.record}) {
        exportMenu->addAction(action);
        exports.append(toolBar_->addButton(action));
    }
    QAction* together = toolBar_->addButton(exportMenu->menuAction());
    toolBar_->widgetForAction(toolBar_->addButton(presenter_->toggleAction()))->setProperty("primary", true);

    toolBar_->addOverflowRule(exports, together);
    for (QAction* place : {scene, chart, together, pin, studies, choosers.back()}) {
        toolBar_->addOverflowRule({place});
    }
}

void MainWindow::addGallery(QMenu& menu) {
    QAction* action =
        addItem(menu, "gallery", tr("&Gallery…"), Qt::CTRL | Qt::Key_G, [this] { showGallery(); });
    actions_.gallery = action;
    action->setIcon(themedIcon("gallery"));
    action->setIconText(tr("Gallery"));
    action->setIconVisibleInMenu(false);
    action->setToolTip(plainTooltip(
        tr("Every lesson and preset, and your own folder (%1)").arg(keyName(action->shortcut()))));
}

void MainWindow::showGallery() {
    if (!gallery_) {
        gallery_ = new Gallery(lab_, this);
        connect(gallery_, &Gallery::chosen, this, [this](const QString& source, Gallery::Purpose purpose) {
            const Origin* before = &lab_.document().origin();
            isBuiltIn(source) ? files_->openPreset({{}, source.toStdString(), loadSource(source)})
                              : files_->open(source);
            if (purpose == Gallery::Purpose::Present && &lab_.document().origin() != before) {
                presenter_->begin();
            }
        });
    }
    gallery_->resize(fittingSize(*gallery_, {1240, 780}));
    gallery_->open();
}

void MainWindow::addPresenter(QMenu& menu) {
    presenter_ = new Presenter(lab_, *this,
                               {*scene_, *transport_, docks_->lesson(), docks_->equations(),
                                *actions_.gallery, *cursors_, [this] { return docks_->chartsOnScreen(); }},
                               menu);
    connect(presenter_, &Presenter::remarked, this, &MainWindow::hint);
    connect(studies_, &StudyTabs::roomNeeded, presenter_, &Presenter::setAside);
    connect(presenter_, &Presenter::roomNeeded, docks_, [this] { docks_->setAside(true); });
    connect(&lab_, &Lab::appearanceChanged, docks_, [this] {
        if (!presenter_->isPresenting()) {
            docks_->followTextSize();
        }
    });
    connect(presenter_, &Presenter::presentingChanged, studies_, &StudyTabs::setPresenting);
    connect(presenter_, &Presenter::enlargedChanged, studies_, &StudyTabs::enlarge);
    connect(presenter_, &Presenter::presentingChanged, notice_, &Notice::setOnWindowFoot);
    connect(notice_, &Notice::footCovered, presenter_, &Presenter::keepFootClear);
    presenter_->setAside(studies_->showsFigure());
}

void MainWindow::addKeyboardAccess(QMenu& menu) {
    showKeyboardFocus();
    makeAccessible(*scene_, transport_->timeline());
    connect(new SceneKeys(lab_, *scene_), &SceneKeys::remarked, this, &MainWindow::hint);
    menu.addAction(tr("&Next panel"), Qt::Key_F6, this, [this] { focusNextPanel(*this, true); });
    menu.addAction(tr("Pre&vious panel"), Qt::SHIFT | Qt::Key_F6, this,
                   [this] { focusNextPanel(*this, false); });
    menu.addAction(tr("&Describe the scene"), Qt::CTRL | Qt::Key_D, this, [this] {
        remark(sceneText(lab_.recording(), lab_.player().isPlaying(), lab_.appearance().angles));
    });
}

void MainWindow::hint(const QString& text) {
    text.isEmpty() ? notice_->hide() : notice_->say(text);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextControl(*this, next);
}

} // namespace chaoslab::ui
