#include "core/io/catalogue.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "core/io/study_io.hpp"
#include "core/model/study_aids.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/systems/formula_channels.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/lists.hpp"
#include "tests/support/finished_study.hpp"
#include "tests/support/places.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// The typed systems that ship with the program, against the values that their pages cite.

namespace chaoslab::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static constexpr double gravity = 9.81;

    static FinishedStudy finished(const QString& source, const QStringList& settings, const Study& study) {
        return {scenarioOf(source, settings), study};
    }

    static std::vector<double> columnOf(const FinishedStudy& done, std::string_view id) {
        const auto columns = done.job->columns();
        const auto place =
            std::size_t(std::ranges::find_if(columns, [&](const auto& each) { return each.name == id; }) -
                        columns.begin());
        return transformed(done.rows, [&](const std::vector<double>& row) { return row.at(place); });
    }

    /// The positive imaginary parts of the eigenvalues at the rest that is nearest to hanging, rising.
    static std::vector<double> modesOf(const QString& source, const std::vector<VariableRange>& within) {
        const FinishedStudy done = finished(source, {}, {EquilibriaStudy{within}});
        std::vector<double> frequencies;
        for (std::size_t k = 1; k <= scenarioOf(source).run.describe().stateChannels().size(); ++k) {
            frequencies.push_back(columnOf(done, "im" + std::to_string(k)).at(0));
        }
        std::erase_if(frequencies, [](double each) { return each <= 0; });
        std::ranges::sort(frequencies);
        return frequencies;
    }

    static std::vector<double> exponentsOf(const QString& source, const QStringList& settings,
                                           double duration) {
        return columnOf(finished(source, settings, {LyapunovStudy{}, 200, duration}), "exponent");
    }

    /// How far a run is from its start after `time`.
    static double gapAfter(const QString& source, const QStringList& settings, double time) {
        const Run run = scenarioOf(source, settings).run;
        const Description description = run.describe();
        Probe probe(run);
        const std::vector<double> start = probe.at(0).channels();
        probe.at(time);
        double gap = 0;
        for (const std::size_t channel : description.stateChannels()) {
            gap = largerError(gap, std::abs(probe.channels()[channel] - start[channel]));
        }
        return gap;
    }

    static QString precisely(const char* key, double value) {
        return key + ('=' + QString::number(value, 'g', 17));
    }

private slots:
    void thePendulumHasTheEllipticPeriod() {
        const double small = 2 * pi / std::sqrt(gravity);
        for (const auto& [start, factor] :
             {std::pair{"theta=90deg", 1.1803405990}, {"theta=170deg", 2.4393627197}}) {
            VERIFY_NEAR(Probe("pendulum", {start}).at(factor * small / 4)["theta"], 0, 1e-9);
        }
    }

    void smallSwingsHaveTheTextbookModes() {
        const auto near = [](const char* key) { return VariableRange{key, -0.5, 0.5}; };
        const std::vector<double> triple =
            modesOf("triple-pendulum", {near("theta1"), near("theta2"), near("theta3")});
        const std::array laguerre{0.4157745568, 2.2942803603, 6.2899450829};
        for (std::size_t k = 0; k < laguerre.size(); ++k) {
            VERIFY_NEAR(triple.at(k) * triple[k] / gravity, laguerre[k], 1e-9);
        }
        const std::vector<double> coupled = modesOf("coupled-pendulums", {near("theta1"), near("theta2")});
        VERIFY_NEAR(coupled.at(0), std::sqrt(gravity), 1e-9);
        VERIFY_NEAR(coupled.at(1), std::sqrt(gravity + 2 * 0.6), 1e-9);
        const std::vector<double> spring = modesOf("spring-pendulum", {near("theta"), {"r", 1, 2}});
        VERIFY_NEAR(spring.at(0), std::sqrt(gravity * 3 / 4), 1e-9);
        VERIFY_NEAR(spring.at(1), 2 * spring[0], 1e-9);
    }

    /// The reference is SciPy's DOP853 at 1e-13, on equations in matrix form that were derived separately.
    void theLaboratoryTriplePendulumFollowsAnIndependentComputation() {
        Probe probe("triple-pendulum/laboratory", {"theta1=1", "theta2=-0.5", "theta3=2"});
        probe.at(1);
        VERIFY_NEAR(probe["theta1"], 0.1915536594, 1e-7);
        VERIFY_NEAR(probe["theta2"], 0.2367243165, 1e-7);
        VERIFY_NEAR(probe["theta3"], -0.8197682401, 1e-7);
    }

    /// Upright is stable while the trace of the map over one period is between −2 and 2.
    void kapitzaStandsWithinMathieusLimits() {
        const auto traceAt = [](double amplitude) {
            constexpr double nudge = 1e-6;
            const double period = 2 * pi / (10 * std::sqrt(gravity));
            const QStringList upright{"b=0", precisely("a", amplitude), precisely("theta", pi)};
            Probe leant("kapitza", {upright[0], upright[1], precisely("theta", pi + nudge)});
            Probe pushed("kapitza", upright + QStringList{precisely("theta_dot", nudge)});
            return (leant.at(period)["theta"] - pi + pushed.at(period)["theta_dot"]) / nudge;
        };
        VERIFY_NEAR(traceAt(0.1420381668), 2, 1e-6);
        VERIFY_NEAR(traceAt(0.4707742453), -2, 1e-6);
        QVERIFY(std::abs(traceAt(0.2)) < 1.9);
    }

    void eachMagnetTakesAThirdOfADisc() {
        constexpr int side = 60;
        Study study = scenarioOf("magnetic-pendulum/basins").studies.at(0);
        std::get<SweepStudy>(study.what).vary = {{"x", -2.5, 2.5, side}, {"y", -2.5, 2.5, side}};
        const FinishedStudy done = finished("magnetic-pendulum", {}, study);
        std::array<double, 3> counts{};
        for (const std::vector<double>& row : done.rows) {
            QVERIFY(row[2] >= 1 && row[2] <= 3);
            counts[std::size_t(row[2]) - 1] += std::hypot(row[0], row[1]) < 2.5 ? 1 : 0;
        }
        for (const double count : counts) {
            VERIFY_NEAR(count / (counts[0] + counts[1] + counts[2]), 1.0 / 3, 0.025);
        }
        // The numbers go from west to east, and agree with where a long, accurate run stops.
        for (const std::size_t cell : {700U, 1234U, 1830U, 2500U}) {
            const std::vector<double>& row = done.rows[cell];
            const double x =
                Probe("magnetic-pendulum", {precisely("x", row[0]), precisely("y", row[1])}).at(200)["x"];
            VERIFY_NEAR(x, (row[2] - 2) * std::sqrt(3.0) / 2, 0.02);
        }
        const std::vector<double> shades = done.job->plot().map->shades;
        QVERIFY(shades.at(side * 41 + side / 2) < 0.1 &&
                shades.at(0) > 0.8); // over a magnet, and in a corner
    }

    void aSaddleOrASlowCycleIsNoCapture() {
        const Study onTheAxis{SweepStudy{{{"y", -0.3, -0.2, 2}}, {MeasureKind::Attractor}}, 0, 90};
        for (const double number :
             columnOf(finished("magnetic-pendulum", {"x=0", "b=3"}, onTheAxis), "attractor")) {
            QVERIFY(std::isnan(number));
        }
        const Study nearRest{SweepStudy{{{"x", 1e-3, 2e-3, 2}}, {MeasureKind::Attractor}}, 0, 20};
        for (const double number : columnOf(finished("van-der-pol", {"mu=0.01"}, nearRest), "attractor")) {
            QVERIFY(std::isnan(number));
        }
    }

    void uedasAttractorHasSprottsExponents() {
        const std::vector<double> exponents = exponentsOf("duffing/ueda", {}, 20'000);
        VERIFY_NEAR(exponents.at(0), 0.1034, 0.008);
        VERIFY_NEAR(exponents.at(0) + exponents.at(1), -0.05, 1e-6);
    }

    void vanDerPolHasHairersCycle() {
        QVERIFY(gapAfter("van-der-pol", {"x=2.008619860875"}, 6.663286859323) < 1e-10);
    }

    void rosslerHasItsPublishedCycleExponentsAndDoubling() {
        const QStringList start{"x=0", "y=6.0917683191", "z=1.2997319375"};
        QVERIFY(gapAfter("rossler", start, 5.8810884556) < 1e-8);
        VERIFY_NEAR(columnOf(finished("rossler", start, {OrbitStudy{5.88}}), "re1").at(0), -2.40395353, 1e-6);
        const std::vector<double> exponents = exponentsOf("rossler", {}, 10'000);
        VERIFY_NEAR(exponents.at(0), 0.0714, 0.006);
        VERIFY_NEAR(exponents.at(2), -5.3943, 0.02);
        const FinishedStudy atDoubling = finished("rossler", {"c=2.832445"}, {OrbitStudy{5.77}, 100});
        VERIFY_NEAR(
            smallestOf(std::vector{columnOf(atDoubling, "re1").at(0), columnOf(atDoubling, "re2").at(0)}), -1,
            1e-5);
    }

    void theLogisticMapDoublesWhereFeigenbaumFound() {
        double period = 1;
        for (const double r : {3.0, 1 + std::sqrt(6.0), 3.5440903596, 3.5644072661, 3.5687594195}) {
            const FinishedStudy orbit =
                finished("logistic", {precisely("r", r - 1e-9)}, {OrbitStudy{period}, 2000});
            VERIFY_NEAR(columnOf(orbit, "re1").at(0), -1, 1e-5);
            period *= 2;
        }
        VERIFY_NEAR(exponentsOf("logistic", {"r=4"}, 20'000).at(0), std::numbers::ln2, 1e-3);
    }

    void aMapThatStartsOnItsHumpHasTheExponentOfItsAttractor() {
        const Measure measure{MeasureKind::Lyapunov};
        const StudyTimes times = standardSweepTimes(scenarioOf("logistic").run.describe(), measure);
        const Study study{SweepStudy{{{"r", 3.2, 3.3, 2}}, measure}, times.transient, times.duration};
        // The cycle of two has the multiplier 4 + 2r − r².
        VERIFY_NEAR(columnOf(finished("logistic", {"x=0.5"}, study), "lyapunov").at(0), std::log(0.16) / 2,
                    1e-4);
    }

    void henonHasSprottsExponentsAndDimension() {
        const std::vector<double> exponents = exponentsOf("henon", {}, 100'000);
        VERIFY_NEAR(exponents.at(0), 0.41922, 0.005);
        VERIFY_NEAR(exponents.at(1), -1.62319, 0.005);
        const FinishedStudy dimension = finished("henon", {}, {DimensionStudy{"x", 1, 3}, 100, 5000});
        VERIFY_NEAR(columnOf(dimension, "dimension").back(), 1.22, 0.04);
    }

    void theStandardMapKeepsAreasAndHasChirikovsExponent() {
        const std::vector<double> exponents = exponentsOf("standard-map", {"K=10"}, 50'000);
        VERIFY_NEAR(exponents.at(0), std::log(10.0 / 2), 0.03);
        VERIFY_NEAR(exponents.at(0) + exponents.at(1), 0, 1e-9);
    }

    void theFigureEightCloses() { QVERIFY(gapAfter("three-bodies", {}, 6.32591398) < 2e-7); }

    void eachOffersAllOfItsOwnStudiesAndItsPresetsRun() {
        QFile file(":/systems/catalogue.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList listed;
        for (const QJsonValue group : QJsonDocument::fromJson(file.readAll()).array()) {
            for (const QJsonValue entry : group["systems"].toArray()) {
                listed << entry["id"].toString();
                const Run run = scenarioOf(listed.back()).run;
                const std::vector<ReadyStudy> offered = readyStudies(*run.system, run.values);
                for (const QJsonValue study : entry["studies"].toArray()) {
                    QVERIFY2(std::ranges::count(offered, study["title"].toString().toStdString(),
                                                &ReadyStudy::title) == 1,
                             qPrintable(listed.back()));
                }
                QVERIFY(!presetsOf(*run.system).empty());
                for (const Preset& preset :
                     isLibraryId(run.system->id) ? presetsOf(*run.system) : std::vector<Preset>()) {
                    QVERIFY2(parseScenario(scenarioToJson(preset.scenario)) == preset.scenario,
                             preset.id.c_str());
                    Probe end(withValues(preset.scenario, {{"copies", 1}}).run);
                    QVERIFY2(std::isfinite(end.at(preset.scenario.duration.value()).channels().front()),
                             preset.id.c_str());
                }
            }
        }
        for (const QFileInfo& text : QDir(":/systems").entryInfoList({"*.eqs"})) {
            QVERIFY2(listed.contains(text.baseName()), qPrintable(text.fileName()));
        }
    }

    void aSavedOneHoldsItsTextAndOutlivesAChangeToTheLibrary() {
        const Scenario scenario = scenarioOf("Rossler", {"c=4"});
        QByteArray json = scenarioToJson(scenario);
        VERIFY_CONTAINS(json, "z' = b + z*(x - c)");
        QCOMPARE(parseScenario(json).run.system->id, "rossler");
        const Scenario older = parseScenario(json.replace("y' = x + a*y", "y' = x + 2*a*y"));
        QCOMPARE(older.run.system->id, typedSystemId);
        QCOMPARE(older.run.values["c"], 4);

        const SystemPointer withFormula = withDefinitions(*scenario.run.system, {"u = x + y"});
        QCOMPARE(withDefinitions(*withFormula, {}).get(), scenario.run.system.get());
        const std::string command =
            studyCommand(*scenario.run.system, {.what = LyapunovStudy(), .values = scenario.run.values});
        QVERIFY2(command.starts_with("chaoslab lyapunov rossler --set c=4"), command.c_str());
        VERIFY_CONTAINS(messageOf<InputError>([] { parseScenario(R"({"system": "rosler"})"); }), "rossler");
    }

    void drawingsHaveColoursCurvesAndLabels() {
        const Scenario scenario = Scenario::of(
            *typedSystem("x' = -x; x(0) = 1; a = 3\ndraw teal dashed curve (s, a*s^2) for s in -1..a\n"
                         "draw label (0, 2) # <b>Top</b>\ndraw pale amber filled circle (x, 0) 0.5"));
        const Conditions conditions{scenario.run.values};
        Probe probe(scenario.run);
        const Picture picture =
            scenario.run.system->draw({0, conditions, probe.at(0).channels()}, Detail::Everything);
        const auto& curve = std::get<Polyline>(picture.backdrop.at(0));
        QVERIFY(curve.look.dashed && curve.look.line == Ink::Third);
        QVERIFY((curve.points.front() == Point{-1, 3} && curve.points.back() == Point{3, 27}));
        QVERIFY(picture.bounds.high.y >= 27);
        QCOMPARE(std::get<Label>(picture.backdrop.at(1)).text, "<b>Top</b>");
        const auto& disc = std::get<Disc>(picture.figure.at(0));
        QVERIFY(disc.look.fill == Ink::Fourth && disc.look.opacity < 0.5);

        for (const auto& [line, message] : {std::pair{"draw red bob (x, 0)", "no colour or style"},
                                            {"draw curve (x, 0)", "needs a range"},
                                            {"draw label (0, 0)", "shows the comment"},
                                            {"draw curve (s, 0) for s in 0..s", "not defined"}}) {
            VERIFY_CONTAINS(
                messageOf<InputError>([line = line] { typedSystem(std::string("x' = -x\n") + line); }),
                message);
        }
    }
};

CHAOSLAB_SUITE(LibraryTest)

} // namespace chaoslab::test

#include "library_test.moc"
