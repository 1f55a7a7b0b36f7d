#include "core/run/handout.hpp"

namespace chaoslab {

bool canBeHidden(const Key& key) {
    return key.kind == KeyKind::Real && key.role == KeyRole::Parameter;
}

bool isKeyHidden(const Handout& handout, std::string_view id) {
    return std::ranges::count(handout.hidden, id) > 0;
}

bool isKeyLocked(const Handout& handout, std::string_view id) {
    return isKeyHidden(handout, id) || std::ranges::count(handout.locked, id) > 0;
}

void checkUnlocked(const Handout& handout, const Key& key) {
    if (isKeyLocked(handout, key.id)) {
        throw InputError(Text::tr("%1 is locked in this handout").arg(key.label));
    }
}

bool isHandleLocked(const Scenario& scenario, const Moment& moment, std::size_t handle) {
    const auto place = scenario.run.system->place;
    return place && scenario.handout != Handout{} &&
           std::ranges::any_of(place(moment, handle, {}, Snap::Free), [&](const Values::Entry& change) {
               return isKeyLocked(scenario.handout, change.first);
           });
}

std::string shownUnlessHidden(const Handout& handout, const Key& key, double value, AngleUnit angles) {
    return isKeyHidden(handout, key.id) ? hiddenMark : key.shownText(value, angles);
}

Values withoutHidden(const Handout& handout, Values values) {
    for (const std::string& id : handout.hidden) {
        values.erase(id);
    }
    return values;
}

Values withHiddenUnknown(const Handout& handout, Values values) {
    for (const std::string& id : handout.hidden) {
        values.set(id, missing);
    }
    return values;
}

} // namespace chaoslab
