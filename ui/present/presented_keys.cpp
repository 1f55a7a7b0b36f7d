#include "ui/present/presented_keys.hpp"

namespace chaoslab::ui {
namespace {

std::vector<Key> usualPresentedKeys(const Scenario& scenario, const Description& description,
                                    const Values& original) {
    const auto withheld = [&](const Key& key) {
        return std::ranges::count(scenario.handout.hidden, key.id) +
                   std::ranges::count(scenario.handout.locked, key.id) >
               0;
    };
    std::vector<Key> set;
    std::vector<Key> others;
    for (const KeyGroup& group : description.groups) {
        for (const Key& key : group.keys) {
            if (key.role == KeyRole::Parameter && key.kind == KeyKind::Real && key.appliesTo(original) &&
                !withheld(key)) {
                if (original.find(key.id) != key.standard) {
                    set.push_back(key);
                } else if (!group.folded) {
                    others.push_back(key);
                }
            }
        }
    }
    set.insert(set.end(), others.begin(), others.end());
    set.resize(std::min<std::size_t>(set.size(), 3));
    return set;
}

} // namespace

std::vector<Key> presentedKeys(const Scenario& scenario, const Description& description,
                               const Values& original) {
    std::vector<Key> keys;
    for (const std::string& id : scenario.view.presentedKeys) {
        if (const Key* key = description.findKey(id); key && keys.size() < mostPresentedKeys) {
            keys.push_back(*key);
        }
    }
    return keys.empty() ? usualPresentedKeys(scenario, description, original) : keys;
}

} // namespace chaoslab::ui
