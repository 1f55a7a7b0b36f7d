#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"

#include <QComboBox>
#include <QToolButton>

namespace chaoslab::test {

class StudyFormTest : public QObject {
    Q_OBJECT

    static Study curve(const std::string& key, const std::string& channel) {
        return {SweepStudy{{{key, 1, 2, 2}}, {MeasureKind::Max, channel}}, 0, 1};
    }

    /// Null if the form does not show it.
    template <class Widget>
    static Widget* control(const StudyDesk& desk, const char* name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return desk.tabs().findChild<Widget*>(name);
    }

    static void choose(const StudyDesk& desk, const char* name, const char* word) {
        auto* box = control<QComboBox>(desk, name);
        box->setCurrentIndex(box->findData(word));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void moreIsClosedUntilItIsAskedForOrUsed() {
        StudyDesk desk("double-pendulum");
        desk.add(curve("m1", "x1"));
        QVERIFY(!control<QWidget>(desk, "each") && !control<QWidget>(desk, "log1"));
        control<QToolButton>(desk, "more")->click();
        choose(desk, "each", "theta2");
        desk.enter("each-values", "90, 180");
        QVERIFY((desk.studies().at(0).each == EachValue{"theta2", {pi / 2, pi}}));

        StudyDesk other("double-pendulum");
        other.add(desk.studies().at(0));
        QCOMPARE(control<QLineEdit>(other, "each-values")->text(), "90, 180");
    }

    void aBadLinkIsExplainedInPlainText() {
        StudyDesk desk("double-pendulum");
        desk.add(curve("m1", "x1"));
        control<QToolButton>(desk, "more")->click();
        QVERIFY(control<QLineEdit>(desk, "links"));
        desk.enter("links", "<b>m2</b>");
        VERIFY_CONTAINS(desk.visibleText(), "but got \"<b>m2</b>\"");
        desk.enter("links", "M2=m1; l2 = m2");
        QVERIFY((desk.sweep().links == std::vector<std::string>{"m2 = m1", "l2 = m2"}));
    }

    void aMeasureIsOfferedOnlyWhereItWorks() {
        StudyDesk lorenz("lorenz");
        lorenz.add(curve("rho", "x"));
        QCOMPARE(control<QComboBox>(lorenz, "measure")->findData("flip-time"), -1);
        QCOMPARE(control<QComboBox>(lorenz, "measure")->findData("chaotic-fraction"), -1);
        choose(lorenz, "measure", "error");
        QVERIFY(lorenz.sweep().vary.at(0).key == "dt" && lorenz.sweep().vary[0].logarithmic);

        StudyDesk pendulum("double-pendulum");
        pendulum.add(curve("theta1", "x1"));
        choose(pendulum, "measure", "chaotic-fraction");
        QCOMPARE(pendulum.sweep().vary.at(0).key, "energy");
    }
};

CHAOSLAB_SUITE(StudyFormTest)

} // namespace chaoslab::test

#include "study_form_test.moc"
