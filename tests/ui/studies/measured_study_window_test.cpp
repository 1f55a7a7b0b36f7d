#include "core/run/measurement.hpp"
#include "tests/support/suite.hpp"
#include "tests/ui/studies/study_desk.hpp"

#include <QComboBox>

namespace chaoslab::test {

class MeasuredStudyWindowTest : public QObject {
    Q_OBJECT

    static QComboBox* sourceBox(const StudyDesk& desk) {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return desk.tabs().findChild<QComboBox*>("source");
    }

    static void giveMeasurement(StudyDesk& desk, const Shared<Measurement>& measurement) {
        Scenario scenario = desk.lab.scenario();
        scenario.measurement = measurement;
        desk.lab.setScenario(scenario, "Import");
        desk.settle();
    }

private slots:
    void aStudyTurnsToTheMeasurementAndKeepsIt() {
        StudyDesk desk("lorenz");
        desk.add({HistogramStudy{"z"}, 1, 2});
        QVERIFY(!sourceBox(desk));

        const Shared<Measurement> first =
            share(Measurement{"first.csv", {0, 1, 2, 3}, {{"x", {5, 6, 8, 7}}}});
        giveMeasurement(desk, first);
        sourceBox(desk)->setCurrentText("The measurement first.csv");
        const Study expected{.what = HistogramStudy{"x"},
                             .duration = 3,
                             .values = desk.lab.scenario().run.values,
                             .data = first};
        QVERIFY(desk.studies().at(0) == expected);
        QVERIFY(desk.completes());
        QVERIFY(!desk.visibleText().contains("earlier"));

        giveMeasurement(desk, {});
        QVERIFY(desk.studies().at(0) == expected);
        VERIFY_CONTAINS(desk.visibleText(), "keeps the earlier measurement first.csv");

        sourceBox(desk)->setCurrentText("The model");
        QVERIFY(!desk.studies().at(0).data && desk.studies().at(0).duration > 100);
    }
};

CHAOSLAB_SUITE(MeasuredStudyWindowTest)

} // namespace chaoslab::test

#include "measured_study_window_test.moc"
