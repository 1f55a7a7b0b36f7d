#include "core/io/translation.hpp"

#include "core/text/text.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <mutex>

namespace chaoslab {
namespace {

constexpr const char* catalogueFolder = ":/translations";
constexpr const char* sourceLanguage = "en";

std::string translatedText(const char* source) {
    return QCoreApplication::translate("chaoslab::Text", source).toStdString();
}

QString nativeName(const QString& code) {
    const QLocale locale(code);
    const QString name = locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* catalogue = new QTranslator(QCoreApplication::instance());
    if (catalogue->load(name, folder)) {
        QCoreApplication::installTranslator(catalogue);
    }
}

} // namespace

std::vector<Language> languages() {
    std::vector<Language> all{{sourceLanguage, QStringLiteral("English")}};
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name)) {
        const QString code = file.baseName().section('_', 1);
        all.push_back({code, nativeName(code)});
    }
    return all;
}

QString languageAmong(const QStringList& wanted) {
    const std::vector<Language> spoken = languages();
    for (QString code : wanted) {
        for (code.replace('-', '_'); !code.isEmpty(); code.truncate(code.lastIndexOf('_'))) {
            if (std::ranges::count(spoken, code, &Language::code) > 0) {
                return code;
            }
        }
    }
    return sourceLanguage;
}

void useLanguage(const QString& code) {
    static std::once_flag hooked;
    std::call_once(hooked, Text::setTranslator, translatedText);
    for (QTranslator* catalogue : qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(catalogue); // waits for any thread that is reading it
        delete catalogue;
    }
    setDecimalMark(QLocale(code).decimalPoint() == u',' ? ',' : '.');
    if (code != sourceLanguage) {
        installCatalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("chaoslab_" + code, catalogueFolder);
    }
}

std::string translatedContent(const std::string& english) {
    return QCoreApplication::translate("Presets and lessons", english.c_str()).toStdString();
}

} // namespace chaoslab
