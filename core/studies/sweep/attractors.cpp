#include "core/studies/sweep/attractors.hpp"

#include "core/studies/sweep/attractor_traits.hpp"
#include "core/text/lists.hpp"

#include <map>

namespace chaoslab {
namespace attractor {
namespace {

using CellTraits = std::span<const std::vector<double>>;
using Cells = std::vector<std::size_t>;

/// What tells attractors apart before their moments do.
struct Family {
    AttractorKind kind;
    std::size_t period = 0;
    int side = 0; ///< the sign of the first variable's mean

    auto operator<=>(const Family&) const = default;
};

Family familyOf(AttractorTraits traits, bool sameParameters) {
    // Runs on one attractor may differ in their verdicts: a faint doubling or weak chaos is easily missed.
    if (sameParameters) {
        return {std::min(traits.kind(), AttractorKind::Torus)};
    }
    if (traits.kind() >= AttractorKind::Torus) {
        return {traits.kind()};
    }
    const Range mean = traits.moment(0, 0);
    return {traits.kind(), traits.period(), mean.low > 0 ? 1 : mean.high < 0 ? -1 : 0};
}

/// Divides cells wherever the ranges of one moment leave a gap, and appends the parts in rising order.
void splitAtGaps(Cells cells, const auto& rangeOf, std::vector<Cells>& parts) {
    Range common{-infinity, infinity};
    for (const std::size_t cell : cells) {
        const Range range = rangeOf(cell);
        common = {std::max(common.low, range.low), std::min(common.high, range.high)};
    }
    if (!common.empty()) {
        parts.push_back(std::move(cells));
        return;
    }
    auto sorted = transformed(cells, [&](std::size_t cell) { return std::pair(rangeOf(cell), cell); });
    std::ranges::sort(sorted, {}, [](const auto& each) { return each.first.low; });
    std::optional<double> reached;
    for (const auto& [range, cell] : sorted) {
        if (!reached || range.low > *reached) {
            parts.emplace_back();
        }
        parts.back().push_back(cell);
        reached = std::max(reached.value_or(range.high), range.high);
    }
}

/// The cells of each attractor within a family.
std::vector<Cells> splitByMoments(CellTraits traits, Cells family) {
    std::size_t variables = std::numeric_limits<std::size_t>::max();
    for (const std::size_t cell : family) {
        variables = std::min(variables, AttractorTraits{traits[cell]}.variables());
    }
    std::vector<Cells> groups(1);
    groups.front() = std::move(family);
    for (std::size_t moment = 0; moment < AttractorTraits::moments * variables; ++moment) {
        const auto rangeOf = [&](std::size_t cell) {
            return AttractorTraits{traits[cell]}.moment(moment % variables, moment / variables);
        };
        for (Cells& group : std::exchange(groups, {})) {
            splitAtGaps(std::move(group), rangeOf, groups);
        }
    }
    return groups;
}

/// The traits that know an attractor best. Ties are broken by the traits, and not by the order of the cells.
AttractorTraits sharpest(CellTraits traits, const Cells& cells) {
    const auto rank = [&](std::size_t cell) {
        return std::pair<double, const std::vector<double>&>(
            AttractorTraits{traits[cell]}.moment(0, 0).length(), traits[cell]);
    };
    return {traits[std::ranges::min(cells, {}, rank)]};
}

std::string symbolOf(const Channel& channel) {
    return channel.symbol.empty() ? channel.id : channel.symbol;
}

/// "x = 1.5": the mean of variable `k`.
std::string meanOf(const Description& description, AttractorTraits traits, std::size_t k) {
    const Channel& channel = description.channels[traits.channel(k)];
    const Range first = traits.moment(k, 0);
    double mean = first.contains(0) ? 0 : first.middle();
    if (const std::optional<double> turn = fullTurn(channel.unit)) {
        mean = std::atan2(mean, traits.moment(k, 1).middle()) * *turn / (2 * pi);
    }
    return symbolOf(channel) + " = " + withUnit(roundedNumber(mean, 3), channel.unit);
}

/// The means that tell an attractor from the others of its kind, or else the first.
std::string placeOf(const Description& description, AttractorTraits own,
                    std::span<const AttractorTraits> all) {
    constexpr std::size_t mostNamed = 2, mostCompared = 64;
    std::vector<AttractorTraits> rivals;
    for (const AttractorTraits other : all.first(std::min(all.size(), mostCompared))) {
        if (other.kind() == own.kind() && other.variables() == own.variables()) {
            rivals.push_back(other);
        }
    }
    std::vector<std::string> means;
    for (std::size_t k = 0; k < own.variables() && means.size() < mostNamed; ++k) {
        const Range mean = own.moment(k, 0);
        const auto differs = [&](AttractorTraits other) {
            return other.moment(k, 0).high < mean.low || other.moment(k, 0).low > mean.high;
        };
        if (std::erase_if(rivals, differs) > 0) {
            means.push_back(meanOf(description, own, k));
        }
    }
    return !means.empty()                         ? joined(means, ", ")
           : own.kind() <= AttractorKind::Turning ? meanOf(description, own, 0)
                                                  : "";
}

Text kindOf(AttractorTraits traits) {
    switch (traits.kind()) {
    case AttractorKind::Rest:
        return Text::tr("at rest");
    case AttractorKind::Stall:
        return Text::tr("stalled");
    case AttractorKind::Turning:
        return Text::tr("turning steadily");
    case AttractorKind::Cycle:
        return Text::tr("period %1").arg(std::to_string(traits.period()));
    case AttractorKind::Torus:
        return Text::tr("quasi-periodic");
    case AttractorKind::Chaos:
        break;
    }
    return Text::tr("chaotic");
}

Text labelOf(const Description& description, AttractorTraits own, std::span<const AttractorTraits> all,
             bool sameParameters) {
    if (!sameParameters) {
        const int side = familyOf(own, false).side;
        const std::string symbol = symbolOf(description.channels[own.channel(0)]);
        return side == 0 ? kindOf(own)
                         : Text::tr("%1 with %2").arg(kindOf(own), symbol + (side > 0 ? " > 0" : " < 0"));
    }
    const std::string place = own.kind() == AttractorKind::Stall ? "" : placeOf(description, own, all);
    return place.empty()
               ? kindOf(own)
               : (own.kind() <= AttractorKind::Turning ? Text::tr("%1 at %2") : Text::tr("%1 about %2"))
                     .arg(kindOf(own), place);
}

} // namespace
} // namespace attractor

NumberedAttractors numberAttractors(const Description& description,
                                    std::span<const std::vector<double>> traits, bool sameParameters) {
    using namespace attractor;
    std::map<Family, Cells> families;
    for (std::size_t cell = 0; cell < traits.size(); ++cell) {
        if (!traits[cell].empty()) {
            families[familyOf({traits[cell]}, sameParameters)].push_back(cell);
        }
    }
    NumberedAttractors numbered{std::vector(traits.size(), missing)};
    std::vector<AttractorTraits> attractors;
    for (const auto& [family, cells] : families) {
        for (const Cells& group : sameParameters ? splitByMoments(traits, cells) : std::vector(1, cells)) {
            attractors.push_back(sharpest(traits, group));
            for (const std::size_t cell : group) {
                numbered.numbers[cell] = static_cast<double>(attractors.size());
            }
        }
    }
    for (std::size_t i = 0; i < attractors.size(); ++i) {
        const std::string word = std::to_string(i + 1);
        numbered.categories.push_back(
            {word, word + ": " + labelOf(description, attractors[i], attractors, sameParameters).str(), i});
    }
    return numbered;
}

} // namespace chaoslab
