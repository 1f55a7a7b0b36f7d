#pragma once

#include <QCoreApplication>

#include <memory>

namespace chaoslab {

/// Qt's application object. It starts without graphics, so that only a verb that draws pays for them.
class Application {
public:
    Application(int argc, char** argv);

    /// Without the program's name.
    [[nodiscard]] const QStringList& arguments() const { return arguments_; }

    /// For drawing into files: needs no display, and takes only the language from the desktop and the locale.
    void useOffscreen();

    /// Ends the program with a message if there is no display.
    void useDisplay();

private:
    void startGraphics();

    // Qt holds on to these two.
    int argc_ = 1;
    char** argv_;

    std::unique_ptr<QCoreApplication> qt_;
    QStringList arguments_;
};

} // namespace chaoslab
