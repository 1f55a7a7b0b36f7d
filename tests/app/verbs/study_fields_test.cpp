#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/study_io.hpp"
#include "core/studies/study_kinds.hpp"
#include "tests/app/program.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Holds for every kind in the registry: whatever its form can change survives a file and a copied command.
class StudyFieldsTest : public QObject {
    Q_OBJECT

    static StudySettings controlsOf(StudyDraft draft) {
        StudySettings controls;
        for (const StudyField& field : allFields(draft)) {
            std::ranges::move(field.controls(), std::back_inserter(controls));
        }
        return controls;
    }

    static bool isValid(const System& system, const Study& study) {
        return messageOf<InputError>([&] { checkStudy(system, study); }).isEmpty();
    }

    /// The first ready-made study of a kind, made quick. A family gets an orbit as if by a click.
    static Study quickStudy(const Run& run, StudyKind kind) {
        const std::vector<ReadyStudy> ready = readyStudies(*run.system, run.values);
        Study study =
            std::ranges::find(ready, kind, [](const ReadyStudy& each) { return each.study.kind(); })->study;
        study.transient = 0.5;
        study.duration = 2;
        const Description description = run.describe();
        for (const StudySetting& control : controlsOf({*run.system, description, study})) {
            const auto* number = std::get_if<NumberValue>(&control.value);
            if (number && std::holds_alternative<int*>(number->place)) {
                number->set(2);
            }
        }
        if (const auto& family = descriptorOf(study).family; family && family->isShown(study)) {
            family->addOrbit(study, {-0.25, 0.125});
        }
        return study;
    }

    /// The study with another valid value in one of its controls; the same study if there is none.
    static Study withControlChanged(const System& system, const Study& study, std::size_t index) {
        const Description description = system.describe(study.values);
        for (std::size_t attempt = 0; attempt < 10; ++attempt) {
            Study changed = study;
            const StudySetting control = controlsOf({system, description, changed}).at(index);
            if (const auto* word = std::get_if<WordValue>(&control.value)) {
                word->set(word->options().at(attempt % word->options().size()).first);
            } else {
                const auto& number = std::get<NumberValue>(control.value);
                number.set(number.get() ? *number.get() + 7 : 0.01); // more than a turn, if it is an angle
            }
            if (control.edited) {
                control.edited();
            }
            changed.duration = std::min(changed.duration, 9.0);
            if (changed != study && isValid(system, changed)) {
                return changed;
            }
        }
        return study;
    }

    static void verifyRoundTrips(Scenario scenario, const Study& study) {
        scenario.studies = {study};
        Warnings warnings;
        QVERIFY(parseScenario(scenarioToJson(scenario), &warnings).studies == scenario.studies);
        QCOMPARE(joined(warnings, "\n"), "");

        // A picture holds the study that the command made.
        const QString command = QString::fromStdString(studyCommand(*scenario.run.system, study));
        Program program;
        const Outcome outcome = program.run(command.section(' ', 1) + " --size 320x240 -o study.png");
        QVERIFY2(outcome.status == 0, qPrintable(command + '\n' + outcome.err));
        QVERIFY2(loadSource(program.path("study.png")).studies == scenario.studies, qPrintable(command));
    }

private slots:
    void everyControlSurvivesAFileAndACommand_data() {
        QTest::addColumn<int>("kind");
        for (const Study& blank : blankStudies()) {
            QTest::newRow(descriptorOf(blank).id.c_str()) << static_cast<int>(blank.kind());
        }
    }

    void everyControlSurvivesAFileAndACommand() {
        QFETCH(int, kind);
        const Scenario scenario = scenarioOf("double-pendulum", {"m2=1.5"});
        const System& system = *scenario.run.system;
        const Description description = scenario.run.describe();
        Study study = quickStudy(scenario.run, static_cast<StudyKind>(kind));
        verifyRoundTrips(scenario, study);
        const StudySettings controls = controlsOf({system, description, study});
        QVERIFY(controls.size() >= 4); // the times and the solver
        for (std::size_t i = 0; i < controls.size(); ++i) {
            const Study changed = withControlChanged(system, study, i);
            QVERIFY2(changed != study, controls[i].control.c_str());
            verifyRoundTrips(scenario, changed);
        }
        study.tolerance = 1e-7;
        study.values.set("tolerance", 1e-7); // it is spelt with --set, which sets both
        verifyRoundTrips(scenario, study);
    }
};

CHAOSLAB_SUITE(StudyFieldsTest)

} // namespace chaoslab::test

#include "study_fields_test.moc"
