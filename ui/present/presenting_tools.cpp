#include "ui/present/presenting_tools.hpp"

#include "ui/present/blank_screen.hpp"
#include "ui/present/pen_layer.hpp"
#include "ui/present/presentation.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/keys.hpp"

#include <QAction>
#include <QToolBar>

namespace chaoslab::ui {

PresentingTools::PresentingTools(Lab& lab, QWidget& window, QToolBar& bar) : QObject(&window) {
    constexpr int numberedCharts = 4;
    scene_ = add("enlarge-scene", tr("Enlarge the scene"), {Qt::Key_1}, [this] { toggleEnlarged(0); });
    scene_->setIcon(themedIcon("enlarge"));
    for (int chart = 1; chart <= numberedCharts; ++chart) {
        add("enlarge-chart" + QString::number(chart), tr("Enlarge chart %1").arg(chart), {Qt::Key_1 + chart},
            [this, chart] { toggleEnlarged(std::size_t(chart)); });
    }
    pen_ = add("pen", tr("Pen"), {Qt::Key_P}, [this] { presentation_->pen().setDrawing(pen_->isChecked()); });
    pen_->setIcon(themedIcon("edit"));
    pen_->setCheckable(true);
    add("erase", tr("Erase the pen's marks"), {Qt::SHIFT | Qt::Key_P},
        [this] { presentation_->pen().erase(); });
    // A clicker's button for a blank screen sends one of these two.
    add("blank", tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period}, [this, &lab, &window] {
        connect(presentation_, &QObject::destroyed, new BlankScreen(lab.player(), window), &QWidget::close);
    });
    bar.addActions({scene_, pen_});
    serve(nullptr);
}

QAction* PresentingTools::add(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                              const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    action->setIconVisibleInMenu(false);
    action->setToolTip(tr("%1 (%2)").arg(text, keyName(keys.front())));
    connect(action, &QAction::triggered, this, run);
    actions_.append(action);
    return action;
}

void PresentingTools::serve(Presentation* presentation) {
    presentation_ = presentation;
    pen_->setChecked(false);
    scene_->setIcon(themedIcon("enlarge"));
    for (QAction* action : actions_) {
        action->setVisible(presentation != nullptr);
    }
    if (presentation) {
        connect(presentation, &Presentation::enlargedChanged, this, [this] {
            scene_->setIcon(themedIcon(presentation_->enlarged() == 0U ? "shrink" : "enlarge"));
        });
    }
}

void PresentingTools::toggleEnlarged(std::size_t part) {
    presentation_->enlarge(presentation_->enlarged() == part ? std::nullopt : std::optional(part));
}

bool PresentingTools::stepBack() {
    if (pen_->isChecked() || presentation_->pen().hasMarks()) {
        pen_->setChecked(false);
        presentation_->pen().setDrawing(false);
        presentation_->pen().erase();
        return true;
    }
    const bool enlarged = presentation_->enlarged().has_value();
    presentation_->enlarge({});
    return enlarged;
}

} // namespace chaoslab::ui
