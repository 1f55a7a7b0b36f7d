// Uses the installed core without Qt: a sweep of the Lorenz equations, which prints where z ends.
#include <chaoslab/core/run/scenario.hpp>
#include <chaoslab/core/run/settings.hpp>
#include <chaoslab/core/studies/study_job.hpp>
#include <chaoslab/core/systems/registry.hpp>

#include <cstdio>

int main() {
    using namespace chaoslab;
    const System& lorenz = systemNamed("lorenz");
    const SweepStudy sweep{.vary = {{"rho", 10, 12, 2}}, .measure = {MeasureKind::Final, "z"}};
    const auto job =
        startStudy(lorenz, {.what = sweep, .duration = 200, .values = Scenario::of(lorenz).run.values});
    while (!job->waitFor(std::chrono::seconds(1))) {
    }
    job->forEachRow([](std::span<const double> row) { std::printf("%.6f\n", row.back()); });
}
