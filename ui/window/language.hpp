#pragma once

#include <QString>

namespace chaoslab::ui {

class Lab;

/// The code that the user chose in the menu; empty to follow the system.
QString chosenLanguage();
void saveChosenLanguage(const QString& code);

/// The code of the language to start in: $CHAOSLAB_LANGUAGE, or else the user's choice, or else the system's.
QString startingLanguage();

/// Changes the language, and with it those words of the open document that came with the program. The user's
/// own words stay, and so do the run and the time on display. Views must be made anew afterwards.
void changeLanguage(Lab& lab, const QString& code);

} // namespace chaoslab::ui
