#include "ui/window/docks.hpp"

#include "core/io/json/view_json.hpp"
#include "core/run/lesson.hpp"
#include "ui/editor/editor_panel.hpp"
#include "ui/equations/equation_sheet.hpp"
#include "ui/forms/parameter_form.hpp"
#include "ui/lessons/lesson_guide.hpp"
#include "ui/lessons/lesson_panel.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/dock_state.hpp"

#include <QCoreApplication>
#include <QMainWindow>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace chaoslab::ui {

Docks::Docks(Lab& lab, QMainWindow& window)
    : QObject(&window), lab_(lab), window_(window), lesson_(new LessonPanel(lab, window)),
      parameters_(new Panel("parameters", tr("Parameters"), &window)),
      form_(new ParameterForm(lab, parameters_)), notes_(new NotesPanel(lab, &window)),
      equations_(new EquationsPanel(lab, &window)), editor_(new EditorPanel(lab, &window)),
      charts_(new ChartPanels(lab, &window)), textScale_(lab.appearance().textScale) {
    parameters_->setContent(form_);
    QToolButton* edit = flatButton("edit", {}, equations_);
    edit->setDefaultAction(&editor_->editAction());
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    equations_->addToTitleBar(edit);
    window.setDockOptions(QMainWindow::AnimatedDocks | QMainWindow::AllowNestedDocks |
                          QMainWindow::AllowTabbedDocks);
    window.installEventFilter(this);
    connect(lesson_, &LessonPanel::presenceChanged, this, &Docks::placeLesson);
    connect(lesson_, &LessonPanel::shareChanged, this, &Docks::shareLessonColumn);
    connect(editor_, &EditorPanel::roomNeeded, this, &Docks::placeEditor);
    connect(charts_, &ChartPanels::panelAdded, this, &Docks::placeNewChart);
    connect(charts_, &ChartPanels::chartAddedByUser, this, [](Panel* panel) {
        QTimer::singleShot(0, panel, &QWidget::raise); // once its tab exists
    });
}

QList<Panel*> Docks::panels() const {
    return QList<Panel*>{lesson_, parameters_, notes_, equations_, editor_} +
           QList<Panel*>(charts_->panels().begin(), charts_->panels().end());
}

std::vector<std::size_t> Docks::chartsOnScreen() const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < charts_->panels().size(); ++i) {
        const Panel* panel = charts_->panels()[i];
        if (panel->isExposed() ||
            std::ranges::any_of(asideInFront_, [&](const auto& each) { return each.first == panel; })) {
            indices.push_back(i);
        }
    }
    return indices;
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        for (QTabBar* tabs : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            tabs->setMovable(false); // Qt 6.4 reads past its list if a tab goes while one is being slid
            if (tabs->elideMode() != Qt::ElideNone) {
                tabs->setElideMode(Qt::ElideNone); // too many scroll, rather than all reading "Ph…"
            }
        }
    } else if (event->type() == QEvent::Show && !event->spontaneous()) {
        QTimer::singleShot(0, this, &Docks::raiseFloatingPanels);
    }
    return false;
}

/// One that was restored before the window existed would lie behind it.
void Docks::raiseFloatingPanels() {
    for (Panel* panel : panels()) {
        if (panel->isFloating() && !panel->isHidden()) {
            panel->hide();
            panel->show();
            panel->raise();
        }
    }
}

void Docks::reopenCharts() {
    const LessonStep* step = currentStep(lab_.scenario());
    const SetUp original = step ? *step->setUp : setUpOf(lab_.document().origin().scenario);
    if (!movesAlike(*original.run.system, *lab_.scenario().run.system)) {
        return;
    }
    lab_.changeView(tr("Reopen the charts"), [&](View& view) {
        for (const ChartSpec& chart : original.view.charts) {
            if (!chart.id.empty() && std::ranges::count(view.charts, chart.id, &ChartSpec::id) == 0 &&
                view.charts.size() < mostCharts) {
                view.charts.push_back(lab_.description().chart(chart.id));
            }
        }
    });
}

void Docks::resetLayout() {
    QList<QDockWidget*> right(charts_->panels().begin(), charts_->panels().end());
    right.append(notes_);
    const bool equationsOpen = equations_->toggleViewAction()->isChecked();
    const bool editorOpen = !editor_->isHidden();
    for (QDockWidget* panel : right + QList<QDockWidget*>{lesson_, parameters_, equations_, editor_}) {
        panel->setFloating(false);
        window_.removeDockWidget(panel);
    }
    window_.addDockWidget(Qt::LeftDockWidgetArea, lesson_);
    window_.addDockWidget(Qt::LeftDockWidgetArea, parameters_);
    parameters_->show();
    oneColumn_ = isCramped();
    oneColumn_ ? placeInOneColumn(right) : placeInTwoColumns(right);
    equations_->setVisible(equationsOpen);
    placeLesson();
    if (editorOpen) {
        placeEditor();
        editor_->show();
    }
}

/// Under the scene and between the columns, so that sliders and charts keep their room.
void Docks::placeEditor() {
    if (editor_->isFloating() || window_.dockWidgetArea(editor_) != Qt::NoDockWidgetArea) {
        return;
    }
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window_.addDockWidget(Qt::BottomDockWidgetArea, editor_);
    editor_->show();
    window_.resizeDocks({editor_}, {std::min(window_.height() * 40 / 100, textSized(380))}, Qt::Vertical);
}

void Docks::layOutAnew(const QByteArray& state) {
    const bool aside = !aside_.isEmpty();
    setAside(false);
    restoreLayout(state);
    setAside(aside);
}

bool Docks::leaveSceneTooNarrow() const {
    return isCramped() || window_.centralWidget()->width() < window_.width() / 3;
}

bool Docks::isCramped() const {
    const double scale = lab_.appearance().textScale;
    return scale > 1 && window_.width() < 760 * scale;
}

void Docks::followTextSize() {
    const double scale = lab_.appearance().textScale;
    const bool shrunk = std::exchange(textScale_, scale) > scale;
    if (!shrunk && oneColumn_ == isCramped()) {
        return;
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // the least sizes have changed
    const bool aside = !aside_.isEmpty();
    setAside(false);
    if (oneColumn_ && !isCramped()) {
        restoreLayout(std::exchange(twoColumns_, {}));
    } else if (!oneColumn_ && isCramped()) {
        twoColumns_ = window_.saveState();
        resetLayout();
    }
    placeLesson(); // larger type has widened the column
    setAside(aside);
}

void Docks::placeInOneColumn(const QList<QDockWidget*>& right) {
    for (QDockWidget* panel : right + QList<QDockWidget*>{equations_}) {
        window_.tabifyDockWidget(parameters_, panel);
        panel->show();
    }
    parameters_->raise();
    QTimer::singleShot(0, parameters_, &QWidget::raise); // once its tab exists
}

void Docks::placeInTwoColumns(const QList<QDockWidget*>& right) {
    const qsizetype stacked = std::min<qsizetype>(window_.height() >= 940 ? 3 : 2, right.size());
    for (qsizetype i = 0; i < right.size(); ++i) {
        window_.addDockWidget(Qt::RightDockWidgetArea, right[i], Qt::Vertical);
        if (i >= stacked) {
            window_.tabifyDockWidget(right[i - 1], right[i]);
        }
        right[i]->show();
    }
    window_.tabifyDockWidget(right.back(), equations_);
    right[stacked - 1]->raise();

    window_.resizeDocks({right.front()}, {std::max(window_.width() * 25 / 100, 264)}, Qt::Horizontal);
    QList<int> heights(stacked, window_.height() / static_cast<int>(stacked));
    heights.back() += 36; // for the tabs
    window_.resizeDocks(right.first(stacked), heights, Qt::Vertical);
}

/// A lesson stands above the parameters, and widens their column for its text.
void Docks::placeLesson() {
    const int width = window_.width();
    lesson_->setVisible(bool(lab_.scenario().lesson));
    if (lab_.scenario().lesson) {
        window_.resizeDocks({lesson_}, {std::clamp(width * 27 / 100, 300, 480)}, Qt::Horizontal);
        shareLessonColumn();
    } else {
        window_.resizeDocks({parameters_}, {std::clamp(width * 19 / 100, 226, 320)}, Qt::Horizontal);
    }
}

void Docks::shareLessonColumn() {
    const int height = window_.height() * lesson_->share() / 100;
    if (!lesson_->isHidden()) {
        window_.resizeDocks({lesson_, parameters_}, {height, window_.height() - height}, Qt::Vertical);
        QTimer::singleShot(300, this, &Docks::showKeysToTry); // once the docks have moved to their sizes
    }
}

/// A step for trying things names them as the sliders that it presents.
void Docks::showKeysToTry() {
    const std::vector<std::string>& keys = lab_.scenario().view.presentedKeys;
    if (lesson_->guide().isExploring() && !keys.empty()) {
        form_->scrollTo(keys.front());
    }
}

void Docks::restoreLayout(const QByteArray& state) {
    resetLayout();
    if (restoreDockState(window_, state)) {
        // A chart is open as long as it is in the scenario, whatever stood in its place last time.
        for (Panel* panel : charts_->panels()) {
            panel->show();
        }
        if (lesson_->isHidden() == bool(lab_.scenario().lesson)) {
            placeLesson();
        }
        if (!editor_->hasText()) {
            editor_->hide();
        }
    }
}

int Docks::heightWithTabs(Panel& panel) const {
    for (const QTabBar* tabs : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->isVisible() && !window_.tabifiedDockWidgets(&panel).isEmpty()) {
            return panel.height() + tabs->height();
        }
    }
    return panel.height();
}

void Docks::setAside(bool aside) {
    if (aside) {
        for (Panel* panel : panels()) {
            if (!panel->isHidden() && !panel->isFloating() &&
                (window_.dockWidgetArea(panel) == Qt::RightDockWidgetArea ||
                 (oneColumn_ && panel != lesson_))) {
                aside_.append(panel);
                if (panel->isExposed()) {
                    asideInFront_.append({panel, heightWithTabs(*panel)});
                    asideWidth_ = panel->width();
                }
            }
        }
        if (!editor_->isHidden() && !editor_->isFloating() && !aside_.contains(editor_)) {
            aside_.append(editor_); // it would leave a plot less than half the height
        }
        if (!oneColumn_ && window_.width() < textSized(760) && !parameters_->isHidden() &&
            !parameters_->isFloating()) {
            aside_.append(parameters_); // in large type a study needs the whole width
        }
    }
    for (Panel* panel : aside_) {
        if (panel && window_.dockWidgetArea(panel) != Qt::NoDockWidgetArea) {
            panel->setVisible(!aside);
        }
    }
    if (!aside) {
        aside_.clear();
        for (const auto& [panel, height] : std::exchange(asideInFront_, {})) {
            if (panel && !panel->isHidden()) { // a presentation meanwhile has lost its size
                window_.resizeDocks({panel}, {asideWidth_}, Qt::Horizontal);
                window_.resizeDocks({panel}, {height}, Qt::Vertical);
                QTimer::singleShot(0, panel, &QWidget::raise); // once its tab is back
            }
        }
    }
}

void Docks::placeNewChart(Panel* panel) {
    emit roomNeeded();
    QList<QDockWidget*> docked(charts_->panels().begin(), charts_->panels().end());
    docked.removeIf([&](QDockWidget* other) {
        return other == panel || other->isFloating() || window_.dockWidgetArea(other) == Qt::NoDockWidgetArea;
    });
    if (!window_.restoreDockWidget(panel)) {
        window_.addDockWidget(Qt::RightDockWidgetArea, panel, Qt::Vertical);
        const bool notesDocked = !notes_->isHidden() && !notes_->isFloating();
        if (oneColumn_) {
            window_.tabifyDockWidget(parameters_, panel);
        } else if (docked.size() >= 2) {
            window_.tabifyDockWidget(docked.back(), panel);
        } else if (docked.size() == 1 && notesDocked) {
            window_.tabifyDockWidget(notes_, panel);
            if (currentStep(lab_.scenario())) { // whose words may be about this chart
                QTimer::singleShot(0, panel, &QWidget::raise);
            }
        }
    }
    panel->show();
}

} // namespace chaoslab::ui
