#include "core/studies/sweep/energy_starts.hpp"

#include "core/model/study_aids.hpp"

#include <random>

namespace chaoslab {

Values startAtEnergy(const System& system, const Values& values, double energy, std::size_t number) {
    // The standard fixes this engine's output, but not that of its distributions.
    std::mt19937_64 engine(number);
    const auto random = [&] { return static_cast<double>(engine() >> 11) * 0x1p-53; };
    return system.studyAids->energySurface.value().randomStart(values, energy, random);
}

} // namespace chaoslab
