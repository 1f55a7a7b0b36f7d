// Closed forms and published figures, through each solver and study of the core. It needs no Qt.
#include "core/math/instruction_set.hpp"
#include "core/math/quantity_parser.hpp"
#include "core/run/scenario.hpp"
#include "core/run/settings.hpp"
#include "core/run/simulation.hpp"
#include "core/studies/study_job.hpp"
#include "core/systems/registry.hpp"
#include "core/systems/typed/typed_system.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numbers>

namespace chaoslab {
namespace {

using Settings = std::vector<Setting>;
using std::numbers::pi;

int checks = 0, failures = 0;

void expectNear(const std::string& what, double found, double expected, double tolerance) {
    ++checks;
    if (!(std::abs(found - expected) <= tolerance)) {
        ++failures;
        std::printf("%s: found %.17g, expected %.17g within %g\n", what.c_str(), found, expected, tolerance);
    }
}

template <class Error, class Work>
void expectThrown(const std::string& what, const Work& work) {
    bool thrown = false;
    try {
        work();
    } catch (const Error&) {
        thrown = true;
    }
    expectNear(what, thrown ? 1 : 0, 1, 0);
}

Run runOf(const System& system, const Settings& settings) {
    const Scenario scenario = Scenario::of(system);
    return withValues(scenario, parseSettings(system, scenario.run.values, settings, nullptr)).run;
}

double valueAt(const Run& run, double time, std::string_view channel, std::size_t copy = 0) {
    Simulation simulation(run);
    simulation.advanceTo(time);
    std::vector<double> rows;
    simulation.observe(rows);
    const auto& channels = simulation.description().channels;
    const auto place = std::ranges::find(channels, channel, &Channel::id) - channels.begin();
    return rows.at(copy * channels.size() + static_cast<std::size_t>(place));
}

/// The table of a study, which runs on other threads.
class Table {
public:
    Table(const Run& run, Study study) {
        study.values = run.values;
        const auto job = startStudy(*run.system, study, 3);
        while (!job->waitFor(std::chrono::seconds(1))) {
        }
        columns_ = job->columns();
        job->forEachRow([this](std::span<const double> row) { rows.emplace_back(row.begin(), row.end()); });
    }

    [[nodiscard]] double at(std::size_t row, std::string_view column) const {
        const auto place = std::ranges::find(columns_, column, &StudyColumn::name) - columns_.begin();
        return rows.at(row).at(static_cast<std::size_t>(place));
    }

    std::vector<std::vector<double>> rows;

private:
    std::vector<StudyColumn> columns_;
};

void checkNumbers() {
    expectNear("0.1", parseQuantity("0.1", Unit::None), 0.1, 0);
    expectNear("halfway between two doubles", parseQuantity("9007199254740993", Unit::None), 0x1p53, 0);
    expectNear("the least normal", parseQuantity("2.2250738585072014e-308", Unit::None), 0x1p-1022, 0);
    expectNear("a decimal comma", parseQuantity("9,81", Unit::None), 9.81, 0);
    expectNear("a count beyond 32 bits", parseWholeNumber("5000000000"), 5e9, 0);
    expectThrown<InputError>("an overflow", [] { parseQuantity("1e999", Unit::None); });
    expectNear("the shortest digits", exactNumber(0.1 + 0.2) == "0.30000000000000004" ? 1 : 0, 1, 0);
}

/// The Lorenz equations' orbit AB (Viswanath, 2003).
void checkMethods() {
    for (const char* method : {"taylor", "dopri5", "rosenbrock", "rk4"}) {
        const Run run = runOf(systemNamed("lorenz"), {{"x", "-13.763610682134"},
                                                      {"y", "-19.578751942452"},
                                                      {"z", "27"},
                                                      {"method", method},
                                                      {"dt", "1e-4"}});
        expectNear(std::string("AB closes with ") + method, valueAt(run, 1.5586522107162, "z"), 27, 1e-7);
    }
    expectThrown<WorkError>("a run that diverges", [] {
        valueAt(runOf(systemNamed("double-pendulum"), {{"method", "euler"}, {"dt", "0.5"}}), 100, "energy");
    });
}

double pendulumEnergy(double upper, double lower) {
    return 9.81 * (2 * (1 - std::cos(upper)) + 1 - std::cos(lower));
}

void checkPendulum() {
    const System& pendulum = systemNamed("double-pendulum");
    const Run chaotic = runOf(pendulum, {{"theta1", "2"}, {"theta2", "-1"}});
    expectNear("energy after a minute", valueAt(chaotic, 60, "energy"), pendulumEnergy(2, -1), 1e-9);

    const Run slowMode = runOf(pendulum, {{"theta1", "1e-5"}, {"theta2", "1.4142135623730951e-5"}});
    const double frequency = std::sqrt((2 - std::numbers::sqrt2) * 9.81);
    expectNear("the slow mode", valueAt(slowMode, 10, "theta1"), 1e-5 * std::cos(10 * frequency), 1e-11);

    // These two go through the SIMD lanes, in numbers that fill no whole register.
    const Table sweep(chaotic, {.what = SweepStudy{.vary = {{"theta1", -3, 3, 37}},
                                                   .measure = {MeasureKind::Final, "energy"}},
                                .duration = 5});
    for (std::size_t i = 0; i < 37; ++i) {
        const double upper = -3 + static_cast<double>(i) / 6;
        expectNear("energy in a sweep", sweep.rows.at(i).back(), pendulumEnergy(upper, -1), 1e-6);
    }
    const Run copies = runOf(
        pendulum,
        {{"theta1", "2"}, {"theta2", "-1"}, {"copies", "21"}, {"spread", "0.01"}, {"fast_copies", "on"}});
    expectNear("energy of a fast copy", valueAt(copies, 2, "energy", 20), pendulumEnergy(2.2, -1), 1e-4);
}

void checkImpacts() {
    const Run run = runOf(systemNamed("ball"), {{"vx", "0"}, {"y", "3.1"}, {"restitution", "0.5"}});
    const double fall = std::sqrt(2 * 3 / 9.81);
    expectNear("the top of a bounce", valueAt(run, 1.5 * fall, "y"), 0.1 + 3 * 0.25, 1e-9);
}

void checkTypedSystems() {
    // Hairer, Nørsett and Wanner.
    const SystemPointer vanDerPol = typedSystem("x(0) = 2.008619860875\nx'(0) = 0\nx'' = (1 - x^2)*x' - x");
    expectNear("van der Pol's cycle", valueAt(runOf(*vanDerPol, {}), 6.663286859323, "x"), 2.008619860875,
               1e-10);

    // From 90 degrees the period is 4 K(1/2).
    const SystemPointer swing = typedSystem("x(0) = pi/2\nx'(0) = 0\nx'' = -sin(x)");
    expectNear("a pendulum's period", valueAt(runOf(*swing, {}), 2 * pi * 1.1803405990 / 4, "x"), 0, 1e-9);

    const SystemPointer decay = typedSystem("k = 1\nx(0) = 1\nx' = -k*x");
    const Table sweep(
        runOf(*decay, {}),
        {.what = SweepStudy{.vary = {{"k", 0, 2, 21}}, .measure = {MeasureKind::Final, "x"}}, .duration = 1});
    for (std::size_t i = 0; i < 21; ++i) {
        expectNear("decay in a sweep", sweep.rows.at(i).back(), std::exp(-0.1 * static_cast<double>(i)),
                   1e-8);
    }

    // Sprott, Chaos and Time-Series Analysis.
    const SystemPointer henon =
        typedSystem("x(0) = 0.63\ny(0) = 0.19\nx(n+1) = 1 - 1.4*x^2 + y\ny(n+1) = 0.3*x");
    const Table exponents(runOf(*henon, {}), {.what = LyapunovStudy(), .duration = 1e5});
    expectNear("Hénon's exponent", exponents.at(0, "exponent"), 0.41922, 0.005);
    expectNear("their sum", exponents.at(0, "exponent") + exponents.at(1, "exponent"), std::log(0.3), 1e-9);
}

void checkStructure() {
    const Run lorenz = runOf(systemNamed("lorenz"), {});
    const Table equilibria(lorenz, {.what = EquilibriaStudy()});
    expectNear("C-", equilibria.at(0, "x"), -std::sqrt(72), 1e-12);
    expectNear("the origin's eigenvalue", equilibria.at(1, "re1"), (std::sqrt(1201) - 11) / 2, 1e-12);

    const Table orbit(runOf(*lorenz.system, {{"x", "-13.76"}, {"y", "-19.58"}, {"z", "27"}}),
                      {.what = OrbitStudy{1.56}});
    expectNear("the period of AB", orbit.at(0, "period"), 1.5586522107162, 1e-9);

    const Table branches(lorenz, {.what = ContinuationStudy{.vary = {{"rho", 0.5, 30}}}});
    double nearest = 0;
    for (std::size_t i = 0; i < branches.rows.size(); ++i) {
        const double rho = branches.at(i, "rho");
        nearest = std::abs(rho - 470.0 / 19) < std::abs(nearest - 470.0 / 19) ? rho : nearest;
    }
    expectNear("the Hopf point", nearest, 470.0 / 19, 1e-8);
}

} // namespace
} // namespace chaoslab

int main() {
    using namespace chaoslab;
    for (const auto check :
         {checkNumbers, checkMethods, checkPendulum, checkImpacts, checkTypedSystems, checkStructure}) {
        try {
            check();
        } catch (const std::exception& failure) {
            ++failures;
            std::printf("%s\n", failure.what());
        }
    }
    std::printf("%d checks with the set %s, %d failed\n", checks, idOf(instructionSet()).data(), failures);
    return failures == 0 ? 0 : 1;
}
