#include "tests/support/suite.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/launch.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", chaoslab::ui::platformWithoutDisplay);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    chaoslab::ui::applyTheme(chaoslab::ui::Theme::light());
    return chaoslab::test::runSuites(QApplication::arguments());
}
