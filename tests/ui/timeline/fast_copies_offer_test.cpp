#include "core/model/ensemble.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/open_window.hpp"

#include <QAction>

namespace chaoslab::test {

class FastCopiesOfferTest : public QObject {
    Q_OBJECT

private slots:
    void aRunThatCannotKeepUpIsOfferedThem() {
        OpenWindow open("double-pendulum");
        auto* offer = open.window.findChild<QAction*>("fast-copies");
        open.lab.setValue(Key(open.lab.description().key("copies")), 20'000);
        open.settle();
        QVERIFY(!offer->isVisible());

        // No computer integrates so many one by one at this speed.
        open.lab.player().setSpeed(100);
        open.lab.player().setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(offer->isVisible(), 60'000);
        open.lab.player().setPlaying(false);
        QVERIFY(offer->isVisible());

        const int steps = open.undoSteps();
        offer->trigger();
        QVERIFY(hasFastCopies(open.lab.scenario().run.values));
        QCOMPARE(open.undoSteps(), steps + 1);
        QVERIFY(!offer->isVisible());
    }
};

CHAOSLAB_SUITE(FastCopiesOfferTest)

} // namespace chaoslab::test

#include "fast_copies_offer_test.moc"
