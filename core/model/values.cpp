#include "core/model/values.hpp"

#include <algorithm>
#include <stdexcept>

namespace chaoslab {
namespace {

auto placeOf(auto& entries, std::string_view id) {
    return std::lower_bound(
        entries.begin(), entries.end(), id,
        [](const Values::Entry& entry, std::string_view wanted) { return entry.first < wanted; });
}

} // namespace

Values::Values(std::initializer_list<Entry> entries) {
    for (const auto& [id, value] : entries) {
        set(id, value);
    }
}

std::optional<double> Values::find(std::string_view id) const {
    const auto place = placeOf(entries_, id);
    return place != entries_.end() && place->first == id ? std::optional(place->second) : std::nullopt;
}

double Values::operator[](std::string_view id) const {
    if (const auto value = find(id)) {
        return *value;
    }
    throw std::out_of_range("no value for the key " + std::string(id));
}

void Values::set(std::string_view id, double value) {
    const auto place = placeOf(entries_, id);
    value += 0.0; // a negative zero would not survive a file, and a replay must give the same bits
    if (place != entries_.end() && place->first == id) {
        place->second = value;
    } else {
        entries_.emplace(place, id, value);
    }
}

void Values::erase(std::string_view id) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.first == id; });
}

Values Values::with(const Values& changes) const {
    Values merged = *this;
    for (const auto& [id, value] : changes) {
        merged.set(id, value);
    }
    return merged;
}

} // namespace chaoslab
