#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/window/docks.hpp"
#include "ui/window/saved_layout.hpp"

#include <QScreen>

namespace chaoslab::test {

/// The tests' screen is 800 pixels square, and so stands for the projector.
class ScreenFitTest : public QObject {
    Q_OBJECT

    static bool fits(const QWidget& window) {
        return window.screen()->availableGeometry().contains(window.geometry());
    }

    /// Side by side, they need far more than the screen's width.
    static void spreadOutThePanels(MainWindow& window) {
        for (Panel* panel : window.findChildren<Panel*>()) {
            window.addDockWidget(Qt::RightDockWidgetArea, panel, Qt::Horizontal);
        }
        QTRY_VERIFY(window.minimumSizeHint().width() > window.screen()->size().width());
    }

private slots:
    void init() { QFile::remove(userSettings().fileName()); }
    void cleanupTestCase() { init(); }

    void aWindowFromALargerScreenOpensWithinThisOne() {
        {
            OpenWindow desk("double-pendulum");
            rememberLayout(desk.window);
            desk.window.showNormal();
            desk.window.setGeometry(100, 100, 1800, 1000);
            spreadOutThePanels(desk.window);
            emit desk.window.closing();
        }
        OpenWindow open("double-pendulum");
        open.window.hide();
        rememberLayout(open.window);
        open.window.show();
        QTRY_VERIFY(fits(open.window));
    }

    void itFollowsAScreenThatShrinks() {
        OpenWindow open("double-pendulum");
        rememberLayout(open.window);
        open.window.showNormal();
        open.window.setGeometry(300, 200, 1800, 1000);
        spreadOutThePanels(open.window);
        Panel& notes = open.window.docks().notes();
        QScreen& screen = *open.window.screen();
        emit screen.availableGeometryChanged(screen.availableGeometry());
        QTRY_VERIFY(fits(open.window));

        notes.setFloating(true);
        notes.setGeometry(1500, 900, 300, 200);
        emit screen.availableGeometryChanged(screen.availableGeometry());
        QTRY_VERIFY(fits(notes));
    }
};

CHAOSLAB_SUITE(ScreenFitTest)

} // namespace chaoslab::test

#include "screen_fit_test.moc"
