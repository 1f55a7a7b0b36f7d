#include "core/io/sources.hpp"
#include "core/model/study_aids.hpp"
#include "core/studies/lyapunov/perturbation_tracker.hpp"
#include "core/systems/registry.hpp"
#include "tests/support/models/test_systems.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/suite.hpp"

namespace chaoslab::test {

/// Lanes and duals against plain trajectories, for every system in the registry that has them.
class KernelConformanceTest : public QObject {
    Q_OBJECT

    TestSystems testSystems_;

    /// Every number of the system's own is moved, so that no term vanishes and no two are equal.
    static Values movedValues(const System& system, Values values, double share) {
        const Description own = system.describeOwn(values);
        for (const Key* key : own.keys()) {
            if (key->kind == KeyKind::Real && values.contains(key->id)) {
                values.set(key->id, std::lerp(values[key->id], key->slider.high, share *= 1.03));
            }
        }
        return values;
    }

    static std::vector<double> channelsAt(Trajectory& trajectory, const Description& own, double time) {
        std::vector<double> channels(own.channels.size());
        trajectory.advanceTo(time, {});
        trajectory.observe(channels);
        return channels;
    }

    /// The state that a plain trajectory has at a time, laid out as the equations have it.
    static std::vector<double> stateAt(const System& system, Values values, double time) {
        const Description own = system.describeOwn(values);
        const std::vector<double> channels = channelsAt(*system.start(values), own, time);
        for (const std::size_t channel : own.stateChannels()) {
            values.set(own.channels[channel].id, channels[channel]);
        }
        return system.studyAids->kernels->linearise(values).value().start;
    }

    /// By the midpoint rule.
    static void integrate(const Linearisation& flow, std::vector<double>& x, double duration) {
        constexpr int steps = 2000;
        const double dt = duration / steps;
        std::vector<double> rates = x, middle = x;
        for (int step = 0; step < steps; ++step) {
            flow.evaluate(x, rates, step * dt);
            std::ranges::transform(x, rates, middle.begin(),
                                   [&](double at, double rate) { return at + rate * dt / 2; });
            flow.evaluate(middle, rates, (step + 0.5) * dt);
            std::ranges::transform(x, rates, x.begin(),
                                   [&](double at, double rate) { return at + rate * dt; });
        }
    }

private slots:
    void lanesAgreeWithScalars_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("method");
        for (const System* system : allSystems()) {
            for (const Method method : system->methods) {
                if (lanesOf(*system) && method <= lastFixedStepMethod) {
                    const std::string id(system->id);
                    QTest::addRow("%s %d", id.c_str(), static_cast<int>(method))
                        << id.c_str() << static_cast<int>(method);
                }
            }
        }
    }

    void lanesAgreeWithScalars() {
        QFETCH(QString, source);
        QFETCH(int, method);
        const Run run = scenarioOf(source).run;
        const System& system = *run.system;
        const Description own = system.describeOwn(run.values);
        const LaneKernels& lanes = system.studyAids->kernels->lanes.value();
        std::vector<Values> cases;
        for (std::size_t lane = 0; lane < lanes.width; ++lane) {
            cases.push_back(movedValues(system, run.values.with({{"method", method}}),
                                        0.1 / static_cast<double>(lane + 1)));
        }
        const auto recorded = lanes.record(cases, {0.25, 0.75}, {});
        const auto growths = lanes.growths(cases, {0.25, 0.75}, {});
        for (std::size_t lane = 0; lane < cases.size(); ++lane) {
            const auto scalar = system.start(cases[lane]);
            for (const double time :
                 {0.25, 0.50037, 0.75, 0.9003}) { // on steps, between them, and past the record
                const std::vector<double> expected = channelsAt(*scalar, own, time);
                const std::vector<double> found = channelsAt(*recorded.at(lane), own, time);
                for (std::size_t k = 0; k < expected.size(); ++k) {
                    VERIFY_NEAR(found[k], expected[k], 1e-10 * (1 + std::abs(expected[k])));
                }
            }
            const auto tracker = makePerturbationTracker(system, cases[lane], 1);
            tracker->growthUntil(0.25, {});
            VERIFY_NEAR(growths.at(lane).value().curve().back().y, tracker->growthUntil(0.75, {}).at(0),
                        5e-9);
        }
    }

    /// The other tests pick their systems by these, and would pass with none left to test.
    void noSystemHasLostItsKernels() {
        for (const char* id : {"double-pendulum", "driven-pendulum", "lorenz", "chain-2", "chain-5"}) {
            QVERIFY2(lanesOf(systemNamed(id)), id);
        }
        QVERIFY(systemNamed("double-pendulum").studyAids->mirror && systemNamed("lorenz").studyAids->mirror);
        const Run spray = scenarioOf("water-wheel/butterfly").run;
        QVERIFY(spray.system->studyAids->kernels->linearise(movedValues(*spray.system, spray.values, 0.05)));
    }

    void theStateKeysHaveTheSamePlacesAmongTheChannelsAsInTheState() {
        for (const System* system : allSystems()) {
            if (!lanesOf(*system)) {
                continue;
            }
            const Description description = system->describe();
            const Values values = movedValues(*system, description.defaults(), 0.05);
            const Linearisation flow = system->studyAids->kernels->linearise(values).value();
            QCOMPARE(description.stateChannels().size(), flow.start.size() - flow.layout.tallies());
            for (const std::size_t channel : description.stateChannels()) {
                VERIFY_NEAR(flow.start.at(channel), values[description.channels[channel].id], 0);
            }
        }
    }

    void aMirrorHoldsWhatItClaims() {
        for (const System* system : allSystems()) {
            if (!system->studyAids->mirror) {
                continue;
            }
            const Mirror& mirror = *system->studyAids->mirror;
            const Values values = movedValues(*system, system->describe().defaults(), 0.05);
            const Description own = system->describeOwn(values);
            Values image = values;
            for (const std::string_view key : mirror.keys) {
                image.set(key, -values[key]);
            }
            const std::vector<double> original = channelsAt(*system->start(values), own, 1);
            const std::vector<double> mirrored = channelsAt(*system->start(image), own, 1);
            for (const std::string_view id : mirror.keys) {
                QVERIFY(std::abs(original[own.channel(id)]) > 1e-3); // 0 would be its own image
                VERIFY_NEAR(mirrored[own.channel(id)], -original[own.channel(id)], 1e-10);
            }
            for (const std::string_view id : mirror.unchanged) {
                VERIFY_NEAR(mirrored[own.channel(id)], original[own.channel(id)], 1e-10);
            }
        }
    }

    void dualsAgreeWithFiniteDifferences_data() {
        QTest::addColumn<QString>("source");
        for (const System* system : allSystems()) {
            for (const Preset& preset : presetsOf(*system)) {
                const Values values = scenarioOf(preset.id.c_str()).run.values;
                if (!system->methods.empty() && system->studyAids->kernels &&
                    system->studyAids->kernels->linearise(movedValues(*system, values, 0.05))) {
                    QTest::newRow(preset.id.c_str()) << preset.id.c_str();
                }
            }
        }
    }

    void dualsAgreeWithFiniteDifferences() {
        QFETCH(QString, source);
        constexpr double nudge = 1e-5, duration = 0.1;
        const Run run = scenarioOf(source, {"method=dopri5", "tolerance=1e-14"}).run;
        const System& system = *run.system;
        const Values values = movedValues(system, run.values, 0.05);
        const Description own = system.describeOwn(values);
        const Linearisation flow = system.studyAids->kernels->linearise(values).value();
        std::size_t clocks = 0;
        for (const Key* key : own.keys()) {
            if (key->role != KeyRole::State || !values.contains(key->id)) {
                continue;
            }
            const auto differenceAt = [&](double time) {
                std::vector<double> slope =
                    stateAt(system, values.with({{key->id, values[key->id] + nudge}}), time);
                const std::vector<double> below =
                    stateAt(system, values.with({{key->id, values[key->id] - nudge}}), time);
                std::ranges::transform(slope, below, slope.begin(),
                                       [&](double a, double b) { return (a - b) / (2 * nudge); });
                slope.resize(flow.dimension);
                return slope;
            };
            const std::vector<double> tangent = differenceAt(0);
            if (std::ranges::count(tangent, 0.0) == std::ssize(tangent)) {
                ++clocks; // such as a drive's phase, which is no direction of the state
                continue;
            }
            std::vector<double> x = flow.start;
            x.insert(x.end(), tangent.begin(), tangent.end());
            integrate(flow, x, duration);
            const std::vector<double> expected = differenceAt(duration);
            for (std::size_t i = 0; i < flow.dimension; ++i) {
                VERIFY_NEAR(x[flow.start.size() + i], expected[i], 1e-5 * (1 + std::abs(expected[i])));
            }
        }
        QCOMPARE(clocks, flow.layout.clocks);
    }
};

CHAOSLAB_SUITE(KernelConformanceTest)

} // namespace chaoslab::test

#include "kernel_conformance_test.moc"
