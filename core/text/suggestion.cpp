#include "core/text/suggestion.hpp"

#include <algorithm>
#include <numeric>

namespace chaoslab {
namespace {

/// Edit distance in which swapping two neighbours counts as one slip.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> twoAbove(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known) {
    const std::string word = lowerCase(trimmed(typed).substr(0, 80));
    std::optional<std::string> nearest;
    std::size_t fewest = word.size() / 3 + 2;
    for (const std::string& name : known) {
        const std::size_t slips = slipsBetween(word, lowerCase(name));
        if (slips < fewest && slips < std::max(word.size(), name.size())) {
            fewest = slips;
            nearest = name;
        }
    }
    if (!nearest && word.size() >= 3) {
        const auto longer = std::ranges::find_if(
            known, [&](const std::string& name) { return name.find(word) != std::string::npos; });
        if (longer != known.end()) {
            nearest = *longer;
        }
    }
    return nearest;
}

InputError unknownName(const Text& complaint, std::string_view typed, std::span<const std::string> known) {
    const Text named = complaint.arg(inQuotes(typed));
    if (const auto nearest = nearestName(typed, known)) {
        return InputError(Text::tr("%1. Did you mean %2?").arg(named, inQuotes(*nearest)));
    }
    constexpr std::size_t mostListed = 40;
    const std::string list = joined(known.first(std::min(known.size(), mostListed)), ", ");
    return InputError(
        Text::tr("%1. Expected one of: %2").arg(named, known.size() > mostListed ? list + ", …" : list));
}

} // namespace chaoslab
