#include "core/io/sources.hpp"
#include "ui/access/accessible_views.hpp"
#include "ui/access/focus_order.hpp"
#include "ui/access/focus_ring.hpp"
#include "ui/access/scene_keys.hpp"
#include "ui/access/scene_text.hpp"
#include "ui/charts/chart_cursors.hpp"
#include "ui/gallery/gallery.hpp"
#include "ui/lessons/lesson_panel.hpp"
#include "ui/present/presenter.hpp"
#include "ui/studies/study_tabs.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/timeline/transport_bar.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/document_files.hpp"
#include "ui/window/main_window.hpp"
#include "ui/window/notice.hpp"

#include <QMenu>

namespace chaoslab::ui {

void MainWindow::addGallery(QMenu& menu) {
    QAction* action = menu.addAction(themedIcon("gallery"), tr("&Gallery…"), Qt::CTRL | Qt::Key_G, this,
                                     &MainWindow::showGallery);
    actions_.gallery = action;
    action->setObjectName("gallery");
    action->setIconText(tr("Gallery"));
    action->setIconVisibleInMenu(false);
    action->setToolTip(plainTooltip(tr("Every lesson and preset, and your own folder (Ctrl+G)")));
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
    presenter_ = new Presenter(
        lab_, *this, {*scene_, *transport_, docks_->lesson(), docks_->equations(), *actions_.gallery});
    presenter_->addTo(menu);
    connect(presenter_, &Presenter::remarked, this, &MainWindow::hint);
    connect(studies_, &StudyTabs::roomNeeded, presenter_, &Presenter::setAside);
    connect(presenter_, &Presenter::roomNeeded, docks_, [this] { docks_->setAside(true); });
    connect(presenter_, &Presenter::chartAdded, cursors_, &ChartCursors::equip);
    connect(cursors_, &ChartCursors::changed, presenter_,
            [this] { presenter_->setMeasuring(cursors_->isShown()); });
    connect(&lab_, &Lab::appearanceChanged, docks_, [this] {
        if (!presenter_->isPresenting()) {
            docks_->followTextSize();
        }
    });
    connect(presenter_, &Presenter::presentingChanged, studies_, &StudyTabs::setPresenting);
    connect(presenter_, &Presenter::presentingChanged, notice_, &Notice::setAtTop);
    // The editor shows the answers.
    connect(presenter_, &Presenter::presentingChanged, &docks_->lesson(), &LessonPanel::stopEditing);
    presenter_->setAside(studies_->showsStudy());
}

void MainWindow::addKeyboardAccess(QMenu& menu) {
    showKeyboardFocus();
    makeAccessible(*scene_, transport_->timeline());
    connect(new SceneKeys(lab_, *scene_), &SceneKeys::remarked, this, &MainWindow::hint);
    menu.addAction(tr("&Next panel"), Qt::Key_F6, this, [this] { focusNextPanel(*this, true); });
    menu.addAction(tr("Pre&vious panel"), Qt::SHIFT | Qt::Key_F6, this,
                   [this] { focusNextPanel(*this, false); });
    menu.addAction(tr("&Describe the scene"), Qt::CTRL | Qt::Key_D, this, [this] {
        notice_->say(sceneText(lab_.recording(), lab_.player().isPlaying(), lab_.appearance().angles),
                     Notice::Duration::UntilDismissed);
    });
}

void MainWindow::hint(const QString& text) {
    text.isEmpty() ? notice_->hide() : notice_->say(text);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextControl(*this, next);
}

} // namespace chaoslab::ui
