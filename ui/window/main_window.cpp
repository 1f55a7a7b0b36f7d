#include "ui/window/main_window.hpp"

#include "core/io/trajectory_table.hpp"
#include "core/run/simulation.hpp"
#include "ui/charts/chart_cursors.hpp"
#include "ui/charts/chart_figure.hpp"
#include "ui/editor/editor_panel.hpp"
#include "ui/export/exporter.hpp"
#include "ui/import/importer.hpp"
#include "ui/measuring/instruments.hpp"
#include "ui/present/presenter.hpp"
#include "ui/scene/scene_view.hpp"
#include "ui/sheets/sheets.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/theme/style.hpp"
#include "ui/timeline/transport_bar.hpp"
#include "ui/window/choosers.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/language_menu.hpp"
#include "ui/window/notice.hpp"
#include "ui/window/tool_bar.hpp"
#include "ui/window/window_figure.hpp"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QTabBar>

namespace chaoslab::ui {
namespace {

QString droppedFile(const QMimeData& data) {
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

/// Space and the arrows drive the run, except for someone who has tabbed to a control that needs them.
bool focusNeedsKey(int key) {
    QWidget* focus = QApplication::focusWidget();
    if (key == Qt::Key_Space) {
        return qobject_cast<QAbstractButton*>(focus) || qobject_cast<QComboBox*>(focus);
    }
    return (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End) &&
           (qobject_cast<QAbstractSlider*>(focus) || qobject_cast<QTabBar*>(focus) ||
            qobject_cast<QComboBox*>(focus));
}

} // namespace

MainWindow::MainWindow(Lab& lab)
    : lab_(lab), scene_(new SceneView(lab, this)), studies_(new StudyTabs(lab, scene_, this)),
      notice_(new Notice(studies_)), toolBar_(new ToolBar(this)), transport_(new TransportBar(lab, this)),
      choosers_(new Choosers(lab, *toolBar_)), docks_(new Docks(lab, *this)),
      files_(new DocumentFiles(lab, this)),
      sheets_(new Sheets(
          lab, [this](const Study& study) { return studies_->completePlotOf(study); }, this)),
      exporter_(new Exporter(lab, this, [this] { return sources(); })),
      instruments_(new Instruments(lab, *scene_)), cursors_(new ChartCursors(lab, docks_->charts(), this)),
      languageMenu_(new LanguageMenu(this)) {
    setWindowIcon(QIcon(":/icons/chaoslab.svg"));
    setAcceptDrops(true);
    setContentsMargins(8, 0, 8, 0);
    setContextMenuPolicy(Qt::NoContextMenu); // Qt's own would offer to hide the bars
    setCentralWidget(studies_);
    addToolBar(Qt::TopToolBarArea, toolBar_);
    addToolBar(Qt::BottomToolBarArea, transport_);

    addFileMenu();
    addEditMenu();
    addRunMenu();
    addMeasureMenu();
    addStudiesMenu();
    addDataMenu();
    addLessonMenu();
    addViewMenu();
    addHelpMenu();
    fillToolBar();
    connectNotices();

    connect(choosers_, &Choosers::chosen, files_, &DocumentFiles::choosePreset);
    connect(choosers_, &Choosers::newSystemChosen, files_, [this] { files_->startNewSystem(); });
    connect(files_, &DocumentFiles::newSystemStarted, &docks_->editor(), &EditorPanel::startEditing);
    connect(&docks_->editor(), &Panel::dismissed, scene_, qOverload<>(&QWidget::setFocus));
    // The scene is source 0, and the charts follow it.
    connect(&docks_->charts(), &ChartPanels::exportRequested, this,
            [this](std::size_t chart) { exporter_->exportPicture(chart + 1); });
    connect(&docks_->charts(), &ChartPanels::copyRequested, this,
            [this](std::size_t chart) { exporter_->copyPicture(chart + 1); });
    connect(&docks_->charts(), &ChartPanels::sheetRequested, sheets_, &Sheets::add);
    connect(studies_, &StudyTabs::sheetRequested, sheets_, &Sheets::add);
    connect(sheets_, &Sheets::chosen, exporter_, &Exporter::exportSheet);
    connect(&lab, &Lab::scenarioChanged, this, &MainWindow::showTitle);
    connect(&lab.document(), &Document::saved, this, &MainWindow::showTitle);
    showTitle();
    scene_->setFocus();
}

void MainWindow::remark(const QString& text) {
    notice_->say(text, Notice::Duration::UntilDismissed);
}

bool MainWindow::isBusyWithFiles() const {
    return exporter_->isWriting() || importer_->isReading();
}

void MainWindow::connectNotices() {
    connect(&lab_, &Lab::scenarioChanged, notice_, &QWidget::hide);
    connect(&lab_.player(), &Player::failed, this, &MainWindow::remark);
    connect(&lab_, &Lab::remarked, this, &MainWindow::remark);
    connect(&docks_->editor(), &EditorPanel::remarked, this, &MainWindow::remark);
    connect(files_, &DocumentFiles::remarked, this, &MainWindow::remark);
    connect(sheets_, &Sheets::remarked, this, &MainWindow::hint);
    connect(exporter_, &Exporter::finished, this, [this](const QString& text) { notice_->say(text); });
    connect(&lab_.player(), &Player::advanced, this, [this] {
        const std::optional<double> adoption = lab_.recording().main().frame.firstAdoption;
        if (adoption && std::exchange(adoptionTold_, adoption) != adoption) {
            remark(toQString(adoptionNotice(*adoption)));
        }
        const std::optional<double> stiffSince = lab_.recording().main().frame.stiffSince;
        if (stiffSince && std::exchange(stiffnessTold_, stiffSince) != stiffSince) {
            notice_->say(toQString(stiffnessNotice(*stiffSince)));
        }
    });
}

void MainWindow::showTitle() {
    // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
    setWindowTitle(tr("%1[*] – Chaos Lab").arg(files_->documentName().replace("[*]", "[*][*]")));
    setWindowModified(lab_.document().isModified());
}

std::vector<ExportSource> MainWindow::sources() {
    std::vector<ExportSource> all{{.name = tr("Scene"),
                                   .figure =
                                       [this](const Appearance& appearance) {
                                           return instruments_->sceneFigure(appearance,
                                                                            lab_.scenario().view.sceneFigure);
                                       },
                                   .shownSize = scene_->size(),
                                   .access = FigureAccess::ofScene(lab_)}};
    const ChartPanels& charts = docks_->charts();
    for (std::size_t i = 0; i < charts.panels().size(); ++i) {
        const ChartSpec spec = lab_.scenario().view.charts.at(i);
        all.push_back({.name = chartTitle(spec, lab_.description()),
                       .figure =
                           [&charts, i, spec, this](const Appearance& appearance) {
                               const std::vector<ChartSpec>& open = lab_.scenario().view.charts;
                               return i < open.size() && open[i].series == spec.series
                                          ? charts.figure(i, appearance)
                                          : makeChartFigure(spec, appearance);
                           },
                       .shownSize = charts.panels()[i]->size(),
                       .access = FigureAccess::ofChart(lab_, [i] { return i; })});
    }
    const std::optional<std::size_t> study = studies_->studyInFront();
    if (study) {
        all.push_back(studies_->source());
        all.back().pictured.study = study;
    }
    std::ranges::move(sheets_->sources(), std::back_inserter(all));
    all.push_back({tr("Whole window"),
                   [this](const Appearance& /*appearance*/) { return makeWidgetFigure(*this); },
                   size(),
                   false,
                   [layout = saveState(), size = size()](const Appearance& appearance) {
                       return makeWindowFigure(appearance, layout, size);
                   },
                   true,
                   {study}});
    return all;
}

std::size_t MainWindow::sourceInFront() const {
    return studies_->showsStudy() ? 1 + docks_->charts().panels().size() : 0;
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focusNeedsKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(exporter_->mayClose() && docks_->editor().mayDiscardDrafts() && files_->mayDiscard());
    if (event->isAccepted()) {
        presenter_->end();
        emit closing();
        emit closed();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Any question comes after the drop, or the file manager would hang on it.
    QTimer::singleShot(0, files_, [this, path = droppedFile(*event->mimeData())] { files_->open(path); });
}

} // namespace chaoslab::ui
