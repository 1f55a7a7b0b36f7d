#include "ui/window/appearance_menus.hpp"

#include "ui/theme/named_themes.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/wiring.hpp"

#include <QActionGroup>

namespace chaoslab::ui {
namespace {

template <class Value>
void changeAppearance(Lab& lab, Value Appearance::*member, const Value& value) {
    Appearance appearance = lab.appearance();
    appearance.*member = value;
    lab.setAppearance(appearance);
}

template <class Value>
void addAppearanceChoices(QMenu& menu, Lab& lab, Value Appearance::*member,
                          const QList<std::pair<QString, Value>>& choices) {
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        const Value value = choice.second;
        QAction* action =
            addCheckable(menu, choice.first, false, [=, &lab] { changeAppearance(lab, member, value); });
        action->setActionGroup(group);
        connectAndCall(&lab, &Lab::appearanceChanged, action,
                       [=, &lab] { action->setChecked(lab.appearance().*member == value); });
    }
}

} // namespace

void AppearanceMenus::addTo(QMenu& menu, Lab& lab) {
    addAppearanceChoices(*menu.addMenu(tr("&Angles")), lab, &Appearance::angles,
                         {{tr("&Degrees"), AngleUnit::Degrees}, {tr("&Radians"), AngleUnit::Radians}});
    QList<std::pair<QString, Theme>> themes;
    for (const NamedTheme& each : namedThemes()) {
        themes.append({toQString(each.label), *each.theme});
    }
    addAppearanceChoices(*menu.addMenu(tr("&Theme")), lab, &Appearance::theme, themes);

    QMenu& sizes = *menu.addMenu(tr("Te&xt size"));
    const auto addStep = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                             double by) {
        QAction* action = addItem(sizes, name, text, {}, [&lab, by] {
            changeAppearance(lab, &Appearance::textScale,
                             std::clamp(lab.appearance().textScale + by, 1.0, 2.0));
        });
        action->setShortcuts(keys);
    };
    addStep("larger-text", tr("&Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 0.25);
    addStep("smaller-text", tr("&Smaller text"), {Qt::CTRL | Qt::Key_Minus}, -0.25);
    sizes.addSeparator();
    QList<std::pair<QString, double>> scales;
    for (const int percent : {100, 125, 150, 175, 200}) {
        scales.append({tr("%1%").arg(percent), percent / 100.0});
    }
    addAppearanceChoices(sizes, lab, &Appearance::textScale, scales);
}

} // namespace chaoslab::ui
