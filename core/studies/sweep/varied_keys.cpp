#include "core/studies/sweep/varied_keys.hpp"

#include "core/model/study_aids.hpp"

namespace chaoslab {

Key variedKey(const System& system, const Description& description, std::string_view id) {
    if (!system.studyAids->energySurface || lowerCase(trimmed(id)) != "energy" ||
        description.findKey(description.keyIdFor(id))) {
        return description.key(id);
    }
    const Channel& energy = description.channels[description.channel("energy")];
    return {.id = energy.id,
            .label = energy.label,
            .symbol = energy.symbol,
            .unit = energy.unit,
            .role = KeyRole::State,
            .limits = {-1e60, 1e60}};
}

} // namespace chaoslab
