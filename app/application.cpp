#include "app/application.hpp"

#include "app/terminal.hpp"
#include "core/io/translation.hpp"
#include "ui/window/language.hpp"
#include "ui/window/launch.hpp"

#include <QApplication>
#include <QLoggingCategory>

namespace chaoslab {
namespace {

/// Worded at the first call: by the time it is needed, there is no application object to translate it.
const std::string& missingDisplayMessage() {
    static const std::string message = Text::tr("cannot open the window, because no display was found. The "
                                                "verbs need none: see \"chaoslab --help\"")
                                           .str();
    return message;
}

/// Qt aborts when it finds no display, and only by trying can one know.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
    if (type == QtFatalMsg) {
        printError(missingDisplayMessage());
        std::_Exit(1);
    }
}

} // namespace

Application::Application(int argc, char** argv) : argc_(argc), argv_(argv) {
    // Qt's remarks on its surroundings are of no use to a user. QT_LOGGING_RULES brings them back.
    QLoggingCategory::setFilterRules("*.debug=false\n*.info=false\n*.warning=false");
    QCoreApplication::setApplicationName("chaoslab");
    QCoreApplication::setApplicationVersion(CHAOSLAB_VERSION);
    qt_ = std::make_unique<QCoreApplication>(argc_, argv_);
    arguments_ = QCoreApplication::arguments().mid(1);
    useLanguage(ui::startingLanguage());
}

void Application::useOffscreen() {
    qputenv("QT_QPA_PLATFORM", ui::platformWithoutDisplay);
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_SCALE_FACTOR",
                             "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) {
        qunsetenv(name);
    }
    QLocale::setDefault(QLocale::c());
    argc_ = 1; // Qt would take --title for a flag of its own
    startGraphics();
}

/// Qt must see the arguments here: macOS offers each as a file to open, and Qt drops those that it knows.
void Application::useDisplay() {
    QGuiApplication::setDesktopFileName("chaoslab"); // by which a desktop finds the window's icon and name
    missingDisplayMessage();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    startGraphics();
    qInstallMessageHandler(usual);
}

void Application::startGraphics() {
    qt_.reset();
    qt_ = std::make_unique<QApplication>(argc_, argv_);
    useLanguage(ui::startingLanguage());
}

} // namespace chaoslab
