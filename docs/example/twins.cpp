// Two double pendulums start a billionth of a radian apart. Prints the lower arm's angle in each.
#include <chaoslab/core/io/sources.hpp>
#include <chaoslab/core/run/simulation.hpp>

#include <cstdio>

int main() {
    const chaoslab::Scenario scenario = chaoslab::loadSource("double-pendulum/classic");
    const double nudged = scenario.run.values["theta1"] + 1e-9;
    chaoslab::Simulation first(scenario.run);
    chaoslab::Simulation twin(chaoslab::withValues(scenario, {{"theta1", nudged}}).run);

    std::puts("t (s),theta2 (rad),twin (rad)");
    for (int seconds = 0; seconds <= 30; seconds += 5) {
        first.advanceTo(seconds);
        twin.advanceTo(seconds);
        std::printf("%d,%.9f,%.9f\n", seconds, first.state()["theta2"], twin.state()["theta2"]);
    }
}
