#include "core/systems/registry.hpp"

#include "core/systems/ball/ball.hpp"
#include "core/systems/double_pendulum/double_pendulum.hpp"
#include "core/systems/driven_pendulum/driven_pendulum.hpp"
#include "core/systems/lorenz/lorenz.hpp"
#include "core/systems/tick_wheel/tick_wheel.hpp"
#include "core/systems/water_wheel/water_wheel.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {
namespace {

std::vector<const System*>& registeredSystems() {
    static std::vector systems{
        &doublePendulumSystem(), &drivenPendulumSystem(), &waterWheelSystem(),
        &tickWheelSystem(),      &lorenzSystem(),         &ballSystem(),
    };
    return systems;
}

} // namespace

void registerSystem(const System& system) {
    registeredSystems().push_back(&system);
}

void unregisterSystem(const System& system) {
    std::erase(registeredSystems(), &system);
}

std::span<const System* const> allSystems() {
    return registeredSystems();
}

const System& systemNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const System* system : allSystems()) {
        if (system->id == lowerCase(trimmed(id))) {
            return *system;
        }
        ids.emplace_back(system->id);
    }
    throw unknownName(Text::tr("there is no system %1"), id, ids);
}

} // namespace chaoslab
