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
        study.transient = descriptorOf(study).timing == Timing::Timeless ? 0 : 0.5;
        study.duration = descriptorOf(study).timing == Timing::Timed ? 2 : study.duration;
        if (auto* sweep = std::get_if<SweepStudy>(&study.what)) { // a curve has the most options
            *sweep = {{{"theta1", 0.5, 1}}, {MeasureKind::Mean, "x2"}};
        }
        const Description description = run.describe();
        for (const StudySetting& control : controlsOf({*run.system, description, study})) {
            const auto* number = std::get_if<NumberValue>(&control.value);
            if (number && std::holds_alternative<int*>(number->place)) {
                number->set(3);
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
            } else if (const auto* text = std::get_if<TextValue>(&control.value)) {
                const std::array texts{"l1 = m1/2; l2 = l1", "theta2 = -1:0.5", "0.25, 7"};
                messageOf<InputError>([&] { text->set(texts.at(attempt % texts.size()), nullptr); });
            } else if (const auto* onOrOff = std::get_if<SwitchValue>(&control.value)) {
                *onOrOff->place = !*onOrOff->place;
            } else {
                const auto& number = std::get<NumberValue>(control.value);
                const bool whole = number.key(description).kind == KeyKind::Whole;
                number.set(number.get()             ? *number.get() + 7
                           : whole                  ? 4
                           : control.id == "period" ? 2
                                                    : 0.01); // 7 is more than a turn
            }
            if (control.edited) {
                control.edited();
            }
            changed.duration = std::min(changed.duration, std::max(study.duration, 9.0));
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
        const Outcome outcome =
            program.runInShell("\"$@\" " + command.section(' ', 1) + " --size 320x240 -o study.png", {});
        QVERIFY2(outcome.status == 0, qPrintable(command + '\n' + outcome.err));
        QVERIFY2(loadSource(program.path("study.png")).studies == scenario.studies, qPrintable(command));
    }

    /// Each control but the `known` ones, and then those that its change brings into the form.
    static void verifyControls(const Scenario& scenario, Study study, QSet<QString>& known) {
        const System& system = *scenario.run.system;
        const Description description = scenario.run.describe();
        const StudySettings controls = controlsOf({system, description, study});
        std::vector<Study> changes;
        for (std::size_t i = 0; i < controls.size(); ++i) {
            // Each further measure brings the offer of another.
            if (const QString name = controls[i].control.c_str();
                !known.contains(name) && name != "measure3") {
                known.insert(name);
                changes.push_back(withControlChanged(system, study, i));
                QVERIFY2(changes.back() != study, qPrintable(name));
                verifyRoundTrips(scenario, changes.back());
            }
        }
        for (const Study& changed : changes) {
            verifyControls(scenario, changed, known);
        }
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
        const Scenario scenario = scenarioOf("double-pendulum", {"g=9.5"});
        Study study = quickStudy(scenario.run, static_cast<StudyKind>(kind));
        verifyRoundTrips(scenario, study);
        QSet<QString> known;
        verifyControls(scenario, study, known);
        QVERIFY(known.contains("each-values"));
        if (descriptorOf(study).timing != Timing::Timed) {
            return;
        }
        QVERIFY(known.contains("duration") && known.contains("dt"));
        study.tolerance = 1e-7;
        study.values.set("tolerance", 1e-7); // it is spelt with --set, which sets both
        verifyRoundTrips(scenario, study);
    }

    void flagsAreReadAsTheyAreMeant() {
        const auto studyOf = [](const QString& command) {
            Program program;
            const Outcome outcome = program.run(command + " --duration 1 --size 320x240 -o study.png");
            const bool named = outcome.err.contains("no effect");
            return outcome.status == 0 && !named ? loadSource(program.path("study.png")).studies.at(0)
                                                 : Study();
        };
        const Study all = studyOf(
            "sweep double-pendulum --vary THETA1=0.1:1:3:LOG --link THETA2=2*theta1 --each \"l1=50 cm,1\" "
            "--measure mean:x1,max:y2 --uncertainty --carry both");
        QVERIFY((all.what == AnyStudy(SweepStudy{.vary = {{"theta1", 0.1, 1, 3, true}},
                                                 .measure = {MeasureKind::Mean, "x1"},
                                                 .moreMeasures = {{MeasureKind::Max, "y2"}},
                                                 .links = {"theta2 = 2*theta1"},
                                                 .carry = Carry::Both,
                                                 .uncertainty = true})));
        QVERIFY((all.each == EachValue{"l1", {0.5, 1}}));
        for (const char* command :
             {"sweep double-pendulum --vary energy=1:2:2 --starts 3 --measure max:x1",
              "sweep lorenz --vary rho=1:2:2 --measure max:x --each method=euler,dopri5 --dt 0.01",
              "sweep lorenz --vary spread=1e-9:1e-3:3:log --set spread_key=z --measure parting-time",
              "section double-pendulum --plane theta1=0 --each energy=2,3 --orbits 2"}) {
            const Study study = studyOf(command);
            QVERIFY2(study != Study(), command);
            verifyRoundTrips(scenarioOf(QString(command).section(' ', 1, 1)), study);
        }
    }
};

CHAOSLAB_SUITE(StudyFieldsTest)

} // namespace chaoslab::test

#include "study_fields_test.moc"
