#include "ui/present/presenter.hpp"

#include "ui/lab/preferences.hpp"
#include "ui/lessons/lesson_panel.hpp"
#include "ui/present/hidden_layout.hpp"
#include "ui/present/presentation.hpp"
#include "ui/present/presented_picker.hpp"
#include "ui/present/presenting_tools.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/wiring.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

/// "2: HDMI-1". Two displays may have one name.
QString displayName(const QScreen* screen) {
    return QString::number(QApplication::screens().indexOf(screen) + 1) + ": " + screen->name();
}

} // namespace

Presenter::Presenter(Lab& lab, QMainWindow& window, const Kept& kept, QMenu& menu)
    : QObject(&window), lab_(lab), window_(window), kept_(kept),
      layout_(new HiddenLayout(window, {&kept.transport, &kept.lesson, &kept.equations})),
      tools_(new PresentingTools(lab, window, kept.transport)),
      leave_(new QAction(themedIcon("close"), tr("Stop presenting"), this)) {
    toggle_ = addItem(menu, "present", tr("Pr&esent"), {}, [this] { isPresenting() ? end() : begin(); });
    toggle_->setShortcuts(presentingKeys());
    toggle_->setIcon(themedIcon("present", true));
    toggle_->setAutoRepeat(false);
    toggle_->setIconVisibleInMenu(false);
    toggle_->setToolTip(plainTooltip(
        tr("Full screen, with large type and thick lines (%1)").arg(keyName(toggle_->shortcut()))));
    QMenu* displays =
        filledOnShow(menu.addMenu(tr("Present &on")), [this](QMenu& list) { fillDisplayMenu(list); });
    displays->setObjectName("displays");
    pick_ = addItem(menu, "pick-presented", tr("Choose &what to present…"), {}, [this] {
        (new PresentedPicker(lab_, isPresenting() ? presentation_->chartsOnScreen() : kept_.chartsOnScreen(),
                             &window_))
            ->open();
    });

    leave_->setObjectName("stop-presenting");
    leave_->setShortcut(Qt::Key_Escape);
    leave_->setToolTip(plainTooltip(tr("Stop presenting (Esc)")));
    connect(leave_, &QAction::triggered, this, &Presenter::end);
    addButtons(kept.transport);
    connect(layout_, &HiddenLayout::restored, this, [this] {
        if (aside_) {
            emit roomNeeded();
        }
    });
    connect(&lab, &Lab::scenarioChanged, this, &Presenter::followScenario);
    window.installEventFilter(this);
    kept.equations.installEventFilter(this);
}

void Presenter::addButtons(QToolBar& transport) {
    // It stands in for the menu bar, and so keeps the keys of all its commands alive.
    auto* menu = new QMenu(tr("Menu"), &transport);
    menuButton_ = menu->menuAction();
    menuButton_->setObjectName("presenting-menu");
    menuButton_->setIcon(themedIcon("more"));
    menuButton_->setShortcut(Qt::Key_F10);
    transport.addActions({menuButton_, leave_});
    auto* button = static_cast<QToolButton*>(transport.widgetForAction(menuButton_));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setProperty("bare", true);
    connect(menuButton_, &QAction::triggered, button, &QToolButton::showMenu);
    menuButton_->setVisible(false);
    leave_->setVisible(false);
}

void Presenter::fillDisplayMenu(QMenu& menu) {
    const QString chosen = userSettings().value("display").toString();
    const auto offer = [&](const QString& text, const QString& name) {
        addCheckable(menu, text, name == chosen, [this, name] {
            userSettings().setValue("display", name);
            if (isPresenting()) {
                layout_->fillScreen(chosenScreen());
            }
        });
    };
    offer(tr("The display that the window is on"), {});
    for (const QScreen* screen : QApplication::screens()) {
        const QSize pixels = screen->size() * screen->devicePixelRatio();
        offer(tr("%1 (%2 × %3)")
                  .arg(displayName(screen).replace('&', "&&"), QString::number(pixels.width()),
                       QString::number(pixels.height())),
              displayName(screen));
    }
}

QScreen& Presenter::chosenScreen() const {
    const QString name = userSettings().value("display").toString();
    const QList<QScreen*> screens = QApplication::screens();
    const auto found = std::ranges::find(screens, name, displayName);
    return found == screens.end() ? *window_.screen() : **found;
}

double Presenter::presentingTextScale() const {
    if (const int chosen = userSettings().value("presentingTextSize").toInt(); chosen > 0) {
        return std::clamp(chosen, 100, 200) / 100.0;
    }
    return std::max(before_.textScale, chosenScreen().size().width() >= 1800 ? 2 : 1.5);
}

void Presenter::begin() {
    if (isPresenting()) {
        return;
    }
    equationsBehind_ = !kept_.equations.isHidden() && !kept_.equations.isExposed();
    const std::vector<std::size_t> onScreen = kept_.chartsOnScreen();
    layout_->hide();
    kept_.lesson.setPresenting(true);
    if (equationsBehind_) {
        kept_.equations.hide();
    }
    presentation_ = new Presentation(lab_, window_.takeCentralWidget(), kept_.cursors, kept_.lesson.guide());
    presentation_->setChartsOnScreen(onScreen);
    tools_->serve(presentation_);
    connect(presentation_, &Presentation::enlargedChanged, this,
            [this] { emit enlargedChanged(presentation_->enlarged()); });
    presentation_->setAside(aside_);
    window_.setCentralWidget(presentation_);
    window_.setContentsMargins(window_.contentsMargins() + QMargins(0, 8, 0, 0));
    chartCount_ = lab_.scenario().view.charts.size();

    QMenu& menu = *menuButton_->menu();
    menu.clear();
    menu.addActions({&kept_.gallery, pick_});
    menu.addSeparator();
    menu.addActions(tools_->actions());
    menu.addSeparator();
    menu.addActions(window_.menuBar()->actions());
    menuButton_->setVisible(true);
    leave_->setVisible(true);
    toggle_->setText(tr("Stop pr&esenting"));

    before_ = lab_.appearance();
    textScaleAtStart_ = presentingTextScale();
    lab_.setAppearance({before_.theme, before_.angles, textScaleAtStart_, 1.6});
    layout_->fillScreen(chosenScreen());
    sizePanels();
    kept_.scene.setFocus();
    emit presentingChanged(true);
    emit remarked(lab_.scenario().lesson ? tr("Page Down goes on through the lesson. Esc stops presenting.")
                                         : tr("Space plays and pauses. Esc stops presenting."));
}

void Presenter::end() {
    if (!isPresenting()) {
        return;
    }
    const Appearance last = lab_.appearance();
    if (last.textScale != textScaleAtStart_) {
        userSettings().setValue("presentingTextSize", qRound(100 * last.textScale));
    }
    window_.takeCentralWidget();
    window_.setCentralWidget(presentation_->centre());
    window_.centralWidget()->show();
    tools_->serve(nullptr);
    delete std::exchange(presentation_, nullptr);
    window_.setContentsMargins(window_.contentsMargins() - QMargins(0, 8, 0, 0));

    menuButton_->setVisible(false);
    leave_->setVisible(false);
    toggle_->setText(tr("Pr&esent"));
    lab_.setAppearance({last.theme, last.angles, before_.textScale, before_.lineScale});
    if (equationsBehind_) {
        kept_.equations.show();
    }
    kept_.lesson.setPresenting(false);
    layout_->restore();
    kept_.scene.setFocus();
    emit presentingChanged(false);
    emit remarked({});
}

void Presenter::setAside(bool aside) {
    aside_ = aside;
    if (isPresenting()) {
        presentation_->setAside(aside);
        layout_->hideNewPanels();
    }
}

void Presenter::keepFootClear(int height) {
    if (isPresenting()) {
        presentation_->setContentsMargins(0, 0, 0, std::max(0, height - kept_.transport.height()));
    }
}

/// A new chart is presented, and has a panel in the window too.
void Presenter::followScenario() {
    const std::size_t count = lab_.scenario().view.charts.size();
    if (std::exchange(chartCount_, count) < count && isPresenting()) {
        layout_->hideNewPanels();
        if (std::vector<std::size_t> shown = presentation_->chartsOnScreen(); !shown.empty()) {
            shown.push_back(count - 1);
            presentation_->setChartsOnScreen(shown);
        }
    }
}

void Presenter::sizePanels() {
    if (!isPresenting()) {
        return;
    }
    const bool besideScene = !kept_.equations.isHidden() && !kept_.equations.isFloating();
    presentation_->setChartsAside(besideScene);
    if (besideScene) {
        window_.resizeDocks({&kept_.equations}, {window_.width() * 46 / 100}, Qt::Horizontal);
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (!isPresenting()) {
        return false;
    }
    if (event->type() == (watched == &window_ ? QEvent::Resize : QEvent::Show) ||
        event->type() == QEvent::HideToParent) {
        QTimer::singleShot(0, this, &Presenter::sizePanels);
    } else if (event->type() == QEvent::ShortcutOverride &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        // Esc first gives up what was typed in a field, then the pen, then an enlargement.
        const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        event->setAccepted((field && field->isModified()) || tools_->stepBack());
        return event->isAccepted();
    }
    return false;
}

} // namespace chaoslab::ui
