#include "ui/window/language_menu.hpp"

#include "core/io/translation.hpp"
#include "ui/window/language.hpp"

#include <QActionGroup>

namespace chaoslab::ui {

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("&Language"), parent) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const Language& language) {
        QAction* action = addAction(language.name, this, [this, code = language.code] {
            saveChosenLanguage(code);
            emit chosen(languageAmong(QStringList{code} + QLocale::system().uiLanguages()));
        });
        action->setObjectName("language-" + language.code);
        action->setCheckable(true);
        action->setActionGroup(group);
        connect(this, &QMenu::aboutToShow, action,
                [action, code = language.code] { action->setChecked(code == chosenLanguage()); });
    };
    offer({{}, tr("&System language")});
    addSeparator();
    std::ranges::for_each(languages(), offer);
}

} // namespace chaoslab::ui
