#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace chaoslab {

struct Language {
    QString code; ///< "fr", or "pt_BR" for one country's
    QString name; ///< in the language itself
};

/// English, and one for each file in resources/translations.
std::vector<Language> languages();

/// The code of the first of `wanted`, such as "fr-CA" or "de", that the program speaks; otherwise English's.
QString languageAmong(const QStringList& wanted);

/// All text that is made from now on, Qt's own too, is in that language, for as long as the present
/// application object lives. Other threads may be at work, except during the first call.
void useLanguage(const QString& code);

/// Words from a built-in preset or lesson.
std::string translatedContent(const std::string& english);

} // namespace chaoslab
