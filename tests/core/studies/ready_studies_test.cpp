#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/study_io.hpp"
#include "core/io/study_table.hpp"
#include "core/model/study_aids.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/support/typed_examples.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chaoslab::test {

/// The studies that the systems offer, and how studies are named, zoomed, saved and spelt.
class ReadyStudiesTest : public QObject {
    Q_OBJECT

    static Study shortened(Study study) {
        study.transient = std::min(study.transient, 5.0);
        study.duration = std::min(study.duration, study.kind() == StudyKind::Sweep ? 10.0 : 60.0);
        if (auto* sweep = std::get_if<SweepStudy>(&study.what)) {
            for (Variation& variation : sweep->vary) {
                variation.count = 3;
            }
        } else if (auto* section = std::get_if<SectionStudy>(&study.what)) {
            section->orbits = std::min(section->orbits, 2);
        }
        return study;
    }

    static QString errorIn(const QByteArray& study) {
        return messageOf<InputError>(
            [&] { parseScenario(R"({"system": "lorenz", "studies": [)" + study + "]}"); });
    }

private slots:
    void eachRunsAndShowsSomething_data() {
        QTest::addColumn<QString>("source");
        for (const System* system : allSystems()) {
            const std::string id(system->id);
            QTest::newRow(id.c_str()) << id.c_str();
        }
        for (const QFileInfo& file : typedExamples()) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }
    void eachRunsAndShowsSomething() {
        QFETCH(QString, source);
        const Scenario scenario = scenarioOf(source);
        const System& system = *scenario.run.system;
        for (const auto& [title, study, question] : readyStudies(system, scenario.run.values)) {
            const FinishedStudy done(system, shortened(study));
            QCOMPARE(done.job->failure(), "");
            // A motion that only loses energy has no periodic orbit.
            const bool fades = title == "Periodic orbit" && source.endsWith("spring_pendulum.eqs");
            QVERIFY2(fades ? done.rows.empty() : done.rows.at(0).size() == done.job->columns().size(),
                     title.c_str());
            QVERIFY2(question.ends_with('?'), title.c_str());
            const StudyPlot plot = done.job->plot();
            QVERIFY2(plot.x.range.length() > 0 && plot.y.range.length() > 0, title.c_str());
            const Values chosen = done.job->caseAt({plot.x.range.middle(), plot.y.range.middle()}, {});
            QCOMPARE(messageOf<InputError>([&] { withValues(scenario, chosen); }), "");
        }
    }

    void noQuestionOfTheMainSystemsIsLost() {
        for (const char* source :
             {"double-pendulum", "double-pendulum/laboratory", "water-wheel", "lorenz", "driven-pendulum"}) {
            const Run run = scenarioOf(source).run;
            const std::vector<ReadyStudy> offered = readyStudies(*run.system, run.values);
            for (const ReadyStudy& ready : run.system->studyAids->ready(run.values)) {
                QVERIFY2(isOrbitFamily(ready.study) || whyNot(*run.system, run.values, ready.study) ||
                             std::ranges::count(offered, ready.title, &ReadyStudy::title) == 1,
                         ready.title.c_str());
            }
        }
    }

    void restHasNoPeaksCrossingsOrPowerAndSaysSo() {
        for (const char* rho : {"rho=0.5", "rho=10"}) {
            const Scenario scenario = scenarioOf("lorenz", {rho});
            const double level = std::max(scenario.run.values["rho"] - 1, 0.0);
            for (const Study& study :
                 {Study{ReturnMapStudy{"z"}, 100, 200}, Study{SpectrumStudy{"z"}, 100, 200},
                  Study{SectionStudy{"z", level, Crossing::Both}, 100, 200}}) {
                const FinishedStudy done(scenario, study);
                QVERIFY(std::ranges::all_of(done.rows,
                                            [](const auto& row) { return row.size() == 2 && row[1] == 0; }));
                QCOMPARE(done.rows.empty(), study.kind() != StudyKind::Spectrum);
                QCOMPARE(done.job->warnings().size(), 1U);
            }
        }
    }

    void aSpectrumTellsTheLastOfACreepFromASmallSwing() {
        const auto findingOf = [](const Scenario& scenario, const Study& study) {
            return QString::fromStdString(FinishedStudy(scenario, study).job->plot().findings.at(0).text);
        };
        const Study ofZ{SpectrumStudy{"z"}, 20, 500};
        QCOMPARE(findingOf(scenarioOf("water-wheel/stalled"), {SpectrumStudy{"omega"}, 100, 2000}),
                 "No motion");
        QCOMPARE(findingOf(scenarioOf("lorenz", {"rho=0.9"}), ofZ), "No motion");
        VERIFY_CONTAINS(findingOf(scenarioOf("lorenz", {"rho=0.99"}), ofZ), "No oscillation");
        // A swing of 2 × 10⁻⁹ rad, at the drive's frequency.
        VERIFY_CONTAINS(
            findingOf(scenarioOf("driven-pendulum", {"drive=1.5e-9"}), {SpectrumStudy{"theta"}, 30, 64}),
            "Peak at 1 Hz");
    }

    void everyPresetOffersEveryKindThatMakesSenseAndSavesThem() {
        using enum StudyKind;
        for (const System* system : allSystems()) {
            for (const Preset& preset : presetsOf(*system)) {
                Scenario scenario = scenarioOf(preset.id.c_str());
                for (const ReadyStudy& ready : readyStudies(*system, scenario.run.values)) {
                    QVERIFY(!ready.title.empty() && !titleOf(*system, ready.study).empty());
                    scenario.studies.push_back(ready.study);
                }
                for (const StudyKind kind : {Sweep, Lyapunov, Section, Spectrum, ReturnMap}) {
                    const bool offered = std::ranges::count(scenario.studies, kind, &Study::kind) > 0;
                    // Only a system that jumps from tick to tick has no plane to cross.
                    QVERIFY2(offered == (kind != Section || system->id != "tick-wheel"), preset.id.c_str());
                }
                for (const Study& study : std::exchange(scenario.studies, {})) {
                    scenario.studies = {study};
                    QVERIFY2(parseScenario(scenarioToJson(scenario)) == scenario, preset.id.c_str());
                }
            }
        }
    }

    void aStudyIsWrittenInFormat1() {
        const auto written = [](const Study& study) {
            Scenario scenario = scenarioOf("double-pendulum");
            scenario.studies = {FinishedStudy::withValuesOf(scenario, study)};
            QJsonObject json =
                QJsonDocument::fromJson(QString(scenarioToJson(scenario)).toUtf8())["studies"][0].toObject();
            json.remove("values");
            return QJsonDocument(json).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(
            written(
                {SweepStudy{{{"theta2", -0.5, 7, 9}}, {MeasureKind::Peaks, "x2"}}, 1, 2, Method::Rk4, 0.01}),
            R"({"dt":0.01,"duration":2,"kind":"sweep","measure":"peaks:x2","method":"rk4","transient":1,)"
            R"("vary":[{"count":9,"from":-0.5,"key":"theta2","to":"7 rad"}]})");
        QCOMPARE(written({SectionStudy{"theta1", 7}}),
                 R"({"channel":"theta1","columns":[],"direction":"up","duration":20,"kind":"section",)"
                 R"("transient":0,"value":7})");
        QCOMPARE(
            written({SectionStudy{"theta1", 0, Crossing::Down, {"theta2", "p2"}, 4, 3, {{-0.25, 1}}}}),
            R"({"channel":"theta1","columns":["theta2","p2"],"direction":"down","duration":20,"energy":4,)"
            R"("kind":"section","orbits":3,"through":[{"x":-0.25,"y":1}],"transient":0,"value":0})");
    }

    void aSavedStudyKeepsItsOwnValues() {
        Scenario scenario = scenarioOf("water-wheel");
        scenario.studies = {{SpectrumStudy{"m12"}, 1, 2, Method::Euler, 0.5,
                             scenarioOf("water-wheel", {"buckets=12"}).run.values}};
        scenario = withValues(scenario, {{"m2", 0.1}, {"leak", 0.3}});
        Warnings warnings;
        QVERIFY(parseScenario(scenarioToJson(scenario), &warnings) == scenario);
        QVERIFY(warnings.empty());
    }

    void aWrittenStudyNeedsOnlyWhatIsItsOwn() {
        const Scenario scenario =
            parseScenario(R"({"system": "double-pendulum", "values": {"g": 3}, "studies": [
            {"kind": "section", "channel": "Theta2", "value": "90 deg", "values": {"m2": "500 g"}}]})");
        const Study expected{.what = SectionStudy{"theta2", pi / 2},
                             .values = scenario.run.values.with({{"m2", 0.5}})};
        QVERIFY(scenario.studies == std::vector{expected});
    }

    void aFaultyStudyIsRefusedByItsPlace() {
        VERIFY_CONTAINS(errorIn(R"({"kind": "spectrun"})"), "spectrum");
        VERIFY_CONTAINS(errorIn(R"({"kind": "lyapunov"}, {"kind": "spectrum"})"), "studies[1]");
        VERIFY_CONTAINS(errorIn(R"({"kind": "spectrum", "channel": "w"})"), "studies[0].channel");
        VERIFY_CONTAINS(errorIn(R"({"kind": "lyapunov", "durration": 1})"), "duration");
        VERIFY_CONTAINS(errorIn(R"({"kind": "lyapunov", "duration": 0})"), "studies[0]: the duration");
        const QByteArray sweep = R"({"kind": "sweep", "measure": "max:z", "vary": [{"key": "rho", "to": 9, )";
        QCOMPARE(errorIn(sweep + R"("from": 1, "count": 5}]})"), "");
        VERIFY_CONTAINS(errorIn(sweep + R"("from": -1, "count": 5}]})"), "vary[0].from");
        VERIFY_CONTAINS(errorIn(sweep + R"("from": 1, "count": 5.5}]})"), "whole number");
        VERIFY_CONTAINS(errorIn(QByteArray(R"({"kind": "lyapunov"},)").repeated(13).chopped(1)),
                        "at most 12");
    }

    void aCommandSpellsTheStudyExactly() {
        const Scenario scenario =
            scenarioOf("double-pendulum", {"shape=rod", "theta1=7rad", "m2=1/3", "copies=4"});
        const auto command = [&](const Study& study) {
            return studyCommand(*scenario.run.system, FinishedStudy::withValuesOf(scenario, study));
        };
        const std::string source =
            " double-pendulum --set m2=0.3333333333333333 --set shape=rod --set theta1=7rad ";
        QCOMPARE(command({SweepStudy{{{"theta2", -0.5, 1e-7, 9}}, {MeasureKind::Peaks, "x2"}}, 1, 2.5,
                          Method::Rk4, 0.01}),
                 "chaoslab sweep" + source +
                     "--vary theta2=-0.5:1e-07:9 --measure peaks:x2 --transient 1 --duration 2.5 --method "
                     "rk4 --dt 0.01");
        QCOMPARE(command({SectionStudy{"theta1", 0, Crossing::Down, {"theta2", "p2"}, 4, 3, {{-0.25, 1}}}}),
                 "chaoslab section" + source +
                     "--plane theta1=0 --direction down --columns theta2,p2 --energy 4 --orbits 3 "
                     "--through=-0.25:1 --transient 0 --duration 20");
        QCOMPARE(command({ReturnMapStudy{"it's; $odd"}}),
                 "chaoslab return-map" + source + "--channel 'it'\\''s; $odd' --transient 0 --duration 20");
    }

    void aTableHasItsHeaderAndUnits() {
        const auto tableOf = [](const Study& study) {
            std::string text;
            writeStudyTable(*FinishedStudy(scenarioOf("driven-pendulum"), study).job, study,
                            [&](std::string_view part) { text += part; }, {});
            return text;
        };
        QVERIFY(tableOf({SectionStudy{"phase"}}).starts_with("orbit,t (s),theta (rad),omega (rad/s)\n0,"));
        QVERIFY(tableOf({SpectrumStudy{"x"}}).starts_with("frequency (Hz),power\n0,"));
        QVERIFY(tableOf({ReturnMapStudy{"theta"}}).starts_with("t (s),theta (rad),next_theta (rad)\n"));
    }

    void zoomingRecomputesOnlySweepsAndKeepsToTheLimits() {
        const Scenario scenario = scenarioOf("water-wheel");
        const auto zoomed = [&](const Study& study, Range x, Range y) {
            return zoomedTo(*scenario.run.system, FinishedStudy::withValuesOf(scenario, study), {x, y}).what;
        };
        const Study map{SweepStudy{{{"inflow", 0, 1, 50}, {"buckets", 3, 20, 18}}, {MeasureKind::Reversals}}};
        const std::vector<Variation> expected{{"inflow", 0, 0.25, 50}, {"buckets", 5, 9, 5}};
        QVERIFY(std::get<SweepStudy>(zoomed(map, {-1, 0.25}, {4.5, 9.5})).vary == expected);
        QVERIFY(zoomed(map, {-2, -1}, {4, 9}) == map.what);
        QVERIFY(zoomed({SpectrumStudy{"omega"}}, {0, 1}, {1, 2}) == AnyStudy(SpectrumStudy{"omega"}));
    }
};

CHAOSLAB_SUITE(ReadyStudiesTest)

} // namespace chaoslab::test

#include "ready_studies_test.moc"
