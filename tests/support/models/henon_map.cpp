#include "core/solvers/make_system.hpp"
#include "tests/support/models/plain_description.hpp"
#include "tests/support/models/test_systems.hpp"

namespace chaoslab::test {
namespace {

struct HenonMap : ModelDefaults {
    using State = std::array<double, 2>;

    static constexpr StateLayout layout() { return {.size = State().size(), .ticksPerSecond = 10}; }

    template <class T>
    struct Parameters {
        T a, b, drive;

        auto members() { return std::tie(a, b, drive); }
    };

    template <class T>
    static void tick(const Parameters<T>& p, const T& time, std::span<T> state) {
        using std::cos;
        const T x = state[0], y = state[1];
        state[0] = 1.0 - p.a * x * x + y + p.drive * cos(time);
        state[1] = p.b * x;
    }

    static Parameters<double> parameters(const Conditions& conditions) {
        return {conditions.values["a"], conditions.values["b"], conditions.values["drive"]};
    }

    static void assign(const Parameters<double>& /*p*/, const Values& values, State& state) {
        assignGiven(values, {"x", "y"}, state);
    }

    static void observe(const Parameters<double>& /*p*/, Mode /*mode*/, double time,
                        std::span<const double> state, std::span<double> channels) {
        std::ranges::copy(std::array{state[0], state[1], time}, channels.begin());
    }

    static Description describe(const Values& /*values*/) {
        Description description{.sampleInterval = layout().timeOfTick(1)};
        addKey(description, "a", KeyRole::Parameter, 1.2, {1, 1.3});
        addKey(description, "b", KeyRole::Parameter, 0.3, {0.1, 0.3});
        addKey(description, "drive", KeyRole::Parameter, 0, {0, 0.01});
        addKey(description, "x", KeyRole::State, 0.1, {-0.5, 0.5});
        addKey(description, "y", KeyRole::State, 0.1, {-0.2, 0.2});
        description.channels.push_back({"last_tick", Text::tr("Time of the last tick"), "t"});
        addPlane(description);
        return description;
    }
};

} // namespace

System makeHenonMap() {
    return makeSystem(HenonMap(), {},
                      {.id = "driven-henon",
                       .name = Text::tr("Hénon map"),
                       .describeOwn = HenonMap::describe,
                       .draw = drawPlane});
}

} // namespace chaoslab::test
