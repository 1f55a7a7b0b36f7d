#pragma once

#include "core/model/system.hpp"

namespace chaoslab {

/// Every system, in the order in which menus list them.
std::span<const System* const> allSystems();

/// Ignores letter case. Throws an InputError that suggests the nearest id.
const System& systemNamed(std::string_view id);

/// Lists one more system while it lives. No other thread may be using the list as it comes or goes.
class SystemRegistration {
public:
    explicit SystemRegistration(const System& system);
    SystemRegistration(const SystemRegistration&) = delete;
    SystemRegistration& operator=(const SystemRegistration&) = delete;
    ~SystemRegistration();

private:
    const System* system_;
};

} // namespace chaoslab
