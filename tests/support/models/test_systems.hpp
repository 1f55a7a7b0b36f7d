#pragma once

#include "core/systems/registry.hpp"

namespace chaoslab::test {

/// A row of rotors, each coupled to its neighbours, between two walls. Kicks are events that come by the
/// clock.
System makeRotorChain(std::string_view id, std::size_t rotors, bool kicked = false);

/// x → 1 − a x² + y + drive cos t, y → b x, ten times a second.
System makeHenonMap();

/// While it lives, these are in the registry like any other system.
class TestSystems {
public:
    TestSystems() { std::ranges::for_each(systems_, registerSystem); }
    TestSystems(const TestSystems&) = delete;
    ~TestSystems() { std::ranges::for_each(systems_, unregisterSystem); }

private:
    std::array<System, 4> systems_{makeRotorChain("chain-2", 2), makeRotorChain("chain-5", 5),
                                   makeRotorChain("kicked-chain", 3, true), makeHenonMap()};
};

} // namespace chaoslab::test
