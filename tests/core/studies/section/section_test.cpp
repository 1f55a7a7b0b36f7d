#include "core/studies/section/section.hpp"
#include "tests/support/finished_study.hpp"

#include <set>

namespace chaoslab::test {

class SectionTest : public QObject {
    Q_OBJECT

    static SectionStudy family(double energy, int orbits) {
        return {.channel = "theta1",
                .columns = {"theta2", "p2", "theta1", "omega1", "omega2"},
                .energy = energy,
                .orbits = orbits};
    }

    /// Of the default pendulum, from a row of `family`.
    static double energyOf(std::span<const double> row) {
        const double theta2 = row[2], theta1 = row[4], omega1 = row[5], omega2 = row[6];
        return omega1 * omega1 + omega2 * omega2 / 2 + omega1 * omega2 * std::cos(theta1 - theta2) +
               9.81 * (3 - 2 * std::cos(theta1) - std::cos(theta2));
    }

    /// With no gravity and both arms in line, the pendulum turns steadily.
    static Scenario spinning(const QString& rate) {
        return scenarioOf("double-pendulum",
                          {"g=0", "theta1=0", "theta2=0", "omega1=" + rate, "omega2=" + rate});
    }

private slots:
    void anAngleCrossesItsPlaneInEveryTurn_data() {
        QTest::addColumn<double>("rate");
        QTest::newRow("slowly") << 2.0;
        QTest::newRow("backwards") << -2.0;
        QTest::newRow("several turns between samples") << 2000.0;
    }
    void anAngleCrossesItsPlaneInEveryTurn() {
        QFETCH(double, rate);
        const double turn = 2 * pi / std::abs(rate);
        const Scenario scenario = spinning(QString::number(rate));
        const auto section = [&](Crossing direction) {
            return FinishedStudy(scenario, {SectionStudy{"theta1", pi, direction}, 0, 10 * turn}).rows;
        };
        const auto rows = section(rate > 0 ? Crossing::Up : Crossing::Down);
        QCOMPARE(rows.size(), 10U);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            VERIFY_NEAR(rows[i][1], (static_cast<double>(i) + 0.5) * turn, 1e-11);
        }
        QVERIFY(section(Crossing::Both) == rows);
        QVERIFY(section(rate > 0 ? Crossing::Down : Crossing::Up).empty());
    }

    void aTablesAnglesAreWrappedAsItsFigureIs() {
        const SectionStudy section{"theta1", 1, Crossing::Up, {"theta2", "theta1"}};
        const auto rows = FinishedStudy(spinning("20"), {section, 7, 30}).rows;
        QCOMPARE(rows.size(), 95U); // the turns from 140 rad to 740 rad
        for (const auto& row : rows) {
            VERIFY_NEAR(row[2], std::remainder(20 * row[1], 2 * pi), 1e-8);
            VERIFY_NEAR(row[3], 1, 1e-8);
        }
    }

    void aGrazeBetweenTwoSamplesIsFound() {
        // x₁ = sin 2t stays above this for only 1.4e-4 s at a time.
        const double level = 1 - 1e-8;
        const auto rows =
            FinishedStudy(spinning("2"), {SectionStudy{"x1", level, Crossing::Both}, 0, 10}).rows;
        QCOMPARE(rows.size(), 6U);
        VERIFY_NEAR(rows[0][1], std::asin(level) / 2, 1e-9);
        VERIFY_NEAR(rows[1][1], (pi - std::asin(level)) / 2, 1e-9);
    }

    void aFastSwingIsNotMissed() {
        const double rate = 400 * pi; // two turns in each of the usual samples
        const SectionStudy section{"x1", 0.5};
        QCOMPARE(FinishedStudy(spinning(QString::number(rate, 'g', 17)), {section, 0, 0.5}).rows.size(),
                 100U);
    }

    void aJumpOverThePlaneIsLeftOut() {
        const Scenario drop = scenarioOf("ball", {"y=1.1", "vx=0", "restitution=1"});
        const FinishedStudy study(drop, {SectionStudy{"vy", 1, Crossing::Both, {"vy"}}, 0, 2});
        const double fall = std::sqrt(2 / 9.81);
        QCOMPARE(study.rows.size(), 2U);
        VERIFY_NEAR(study.rows[0][1], 2 * fall - 1 / 9.81, 1e-10);
        VERIFY_NEAR(study.rows[1][1], 4 * fall - 1 / 9.81, 1e-10);
        VERIFY_CONTAINS(study.job->warnings().at(0).c_str(), "there were 2");
    }

    void theStroboscopicSectionShowsThePeriod() {
        const FinishedStudy study(scenarioOf("driven-pendulum/period-4"), {SectionStudy{"phase"}, 200.5, 20});
        QCOMPARE(study.rows.size(), 20U);
        std::set<long> angles;
        for (const auto& row : study.rows) {
            VERIFY_NEAR(row[1], std::round(row[1]), 1e-9);
            angles.insert(std::lround(row[2] * 1e5));
        }
        QCOMPARE(angles.size(), 4U);
    }

    void everyPointIsOnItsPlaneAndAtItsEnergy_data() {
        QTest::addColumn<double>("energy");
        QTest::addColumn<int>("orbits");
        QTest::addColumn<double>("duration");
        QTest::newRow("gentle") << 1.0 << 3 << 100.0;
        QTest::newRow("mixed") << 12.0 << 3 << 600.0;
        QTest::newRow("flipping") << 60.0 << 2 << 300.0;
        QTest::newRow("whirling") << 300.0 << 1 << 200.0;
        QTest::newRow("long") << 1.0 << 1 << 5000.0;
    }
    void everyPointIsOnItsPlaneAndAtItsEnergy() {
        QFETCH(double, energy);
        QFETCH(int, orbits);
        QFETCH(double, duration);
        const FinishedStudy study(scenarioOf("double-pendulum"), {family(energy, orbits), 0, duration});
        QVERIFY(study.rows.size() > 100);
        QCOMPARE(study.rows.back()[0], orbits - 1.0);
        double offPlane = 0, offEnergy = 0;
        for (const auto& row : study.rows) {
            offPlane = largerError(offPlane, std::abs(wrappedAngle(row[4])));
            offEnergy = largerError(offEnergy, std::abs(energyOf(row) - energy));
            QVERIFY(row[5] > 0);
        }
        qInfo("off the plane by %.1e, off the energy by %.1e", offPlane, offEnergy);
        QVERIFY(offPlane < 1e-8 && offEnergy < 1e-8);
        for (const StudyTrace& trace : study.job->plot().traces) {
            QVERIFY(std::ranges::all_of(trace.points, [](Point point) { return std::abs(point.x) <= pi; }));
        }
    }

    void anOrbitCanBeAddedThroughAPoint() {
        SectionStudy section = family(12, 2);
        const auto before = FinishedStudy(scenarioOf("double-pendulum"), {section, 0, 30}, 1).rows;
        section.through = {{0.3, -0.5}};
        const FinishedStudy study(scenarioOf("double-pendulum"), {section, 0, 30}, 7);
        QVERIFY(std::ranges::equal(before, std::span(study.rows).first(before.size())));
        const std::vector<double>& first = study.rows.at(before.size());
        QCOMPARE(first[0], 2.0);
        VERIFY_NEAR(first[2], 0.3, 1e-11);
        VERIFY_NEAR(first[3], -0.5, 1e-11);
        VERIFY_NEAR(first[4], 0, 1e-11);
        VERIFY_NEAR(energyOf(first), 12, 1e-10);
        QVERIFY(first[5] > 0 && study.rows.at(before.size() + 1)[1] > 0.1);
    }

    void theEnergyDecidesWhichPointsAreAllowed() {
        // On the plane the energy is least where ω₁ = 0, and is then p₂²/2 + g (1 − cos θ₂).
        SectionStudy section = family(12, 0);
        for (const double theta2 : {-1.7, 0.0, 1.0}) {
            const double edge = std::sqrt(2 * (12 - 9.81 * (1 - std::cos(theta2))));
            section.through = {{theta2, 0.99 * edge}, {theta2, -0.99 * edge}};
            QCOMPARE(FinishedStudy::refusal(scenarioOf("double-pendulum"), {section}), "");
            section.through = {{theta2, 1.01 * edge}};
            VERIFY_CONTAINS(FinishedStudy::refusal(scenarioOf("double-pendulum"), {section}),
                            "no orbit with energy = 12 J");
        }
    }

    void aCaseStartsAtThePointChosen() {
        for (const auto& [source, section] :
             std::vector<std::pair<QString, SectionStudy>>{{"double-pendulum", family(8, 2)},
                                                           {"lorenz", {"z", 27}},
                                                           {"water-wheel/butterfly", {"omega", 0}},
                                                           {"driven-pendulum", {"omega", 0}}}) {
            const Scenario scenario = scenarioOf(source);
            const FinishedStudy study(scenario, {section, 0, 100});
            const StudyPlot plot = study.job->plot();
            const std::vector<Point>& points = plot.traces.back().points;
            const std::size_t last = study.rows.size() - 1;
            const Values start = study.job->caseAt(points.at(points.size() - 2), plot.traces.size() - 1);
            Probe probe(withValues(scenario, start).run);
            probe.at(study.rows[last][1] - study.rows[last - 1][1]);
            VERIFY_NEAR(wrappedAngle(probe[study.job->columns()[3].name] - points.back().y), 0, 1e-7);
        }
    }

    void anAddedOrbitLeavesTheOthersAsTheyAre() {
        const Scenario scenario = scenarioOf("double-pendulum");
        Study study{family(5, 3), 0, 30};
        study.values = scenario.run.values;
        const FinishedStudy before(scenario, study);
        std::get<SectionStudy>(study.what).through = {{0.1, 0.2}};

        // Cancelled at once, it still has the three.
        const auto cancelled = startStudy(*scenario.run.system, study, {}, before.job.get());
        cancelled->cancel();
        for (std::size_t orbit = 0; orbit < 3; ++orbit) {
            QVERIFY(cancelled->plot().traces[orbit].points == before.job->plot().traces[orbit].points);
        }
        for (const double duration : {30, 20}) { // another duration makes another family
            study.duration = duration;
            const auto after = startStudy(*scenario.run.system, study, {}, before.job.get());
            QVERIFY(after->waitFor(std::chrono::minutes(2)));
            std::vector<std::vector<double>> rows;
            after->forEachRow(
                [&](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
            QVERIFY(rows == FinishedStudy(scenario, study).rows);
        }
    }

    void aCaseStartsExactlyOnThePlane() {
        SectionStudy section = family(5, 2);
        section.value = 0.125;
        const FinishedStudy study(scenarioOf("double-pendulum"), {section, 0, 30});
        const StudyPlot plot = study.job->plot();
        for (const Point point : plot.traces.at(1).points) {
            QVERIFY(study.job->caseAt(point, 1)["theta1"] == 0.125);
        }
        QVERIFY(study.job->caseAt({0.1, 0.2}, {})["theta1"] == 0.125);
    }

    void senselessSectionsAreRefused() {
        const auto refusal = [](const Scenario& scenario, const SectionStudy& section, double duration = 20) {
            return FinishedStudy::refusal(scenario, {section, 0, duration});
        };
        const Scenario pendulum = scenarioOf("double-pendulum");
        VERIFY_CONTAINS(refusal(pendulum, {"thetta1"}), "theta1");
        VERIFY_CONTAINS(refusal(pendulum, {"separation"}), "one copy");
        VERIFY_CONTAINS(refusal(pendulum, {.channel = "theta1", .orbits = 5}), "needs an energy");
        VERIFY_CONTAINS(refusal(pendulum, family(-1, 5)), "above 0 J");
        VERIFY_CONTAINS(refusal(pendulum, family(5, 1001)), "1000");
        VERIFY_CONTAINS(refusal(pendulum, family(5, 1000), 1e6), "limit");
        VERIFY_CONTAINS(refusal(pendulum, {"theta1"}, 0), "duration");
        VERIFY_CONTAINS(refusal(scenarioOf("double-pendulum/ribbon"), family(5, 5)), "without losses");
        VERIFY_CONTAINS(refusal(scenarioOf("lorenz"), {.channel = "z", .energy = 1}), "no family");
        VERIFY_CONTAINS(refusal(scenarioOf("tick-wheel"), {"speed"}), "tick to tick");
        VERIFY_CONTAINS(refusal(scenarioOf("water-wheel", {"leak=0"}), {"lorenz_x"}), "does not exist");
    }

    void aPlaneThatIsNeverCrossedIsReported() {
        const FinishedStudy study(scenarioOf("lorenz"), {SectionStudy{"z", 500}});
        QVERIFY(study.rows.empty() && study.job->plot().x.range.length() > 0);
        VERIFY_CONTAINS(study.job->warnings().at(0).c_str(), "never crosses");
    }
};

CHAOSLAB_SUITE(SectionTest)

} // namespace chaoslab::test

#include "section_test.moc"
