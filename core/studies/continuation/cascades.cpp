#include "core/studies/continuation/cascades.hpp"

namespace chaoslab::structure {

std::vector<double> Cascade::ratios() const {
    std::vector<double> all;
    for (std::size_t i = 2; i < keys.size(); ++i) {
        all.push_back((keys[i - 1] - keys[i - 2]) / (keys[i] - keys[i - 1]));
    }
    return all;
}

std::vector<Cascade> cascadesIn(std::span<const Branch> branches) {
    struct Doubling {
        double key, period;
        double onwards; ///< the sign of the way from where the orbit is stable to where it is not
    };
    std::vector<Doubling> doublings;
    for (const Branch& branch : branches) {
        for (std::size_t i = 1; i + 1 < branch.points.size(); ++i) {
            const BranchPoint &before = branch.points[i - 1], &point = branch.points[i],
                              &after = branch.points[i + 1];
            const auto isTwin = [&](const Doubling& other) {
                return std::abs(other.key - point.key) < 1e-4 * std::abs(after.key - before.key) &&
                       std::abs(other.period / point.period - 1) < 1e-4;
            };
            if (point.bifurcation == Bifurcation::Doubling && before.stable != after.stable &&
                std::ranges::none_of(doublings, isTwin)) {
                doublings.push_back(
                    {point.key, point.period,
                     std::copysign(1.0, (before.stable ? 1 : -1) * (after.key - before.key))});
            }
        }
    }
    std::ranges::stable_sort(doublings, {}, &Doubling::period);
    std::vector<Cascade> cascades;
    while (!doublings.empty()) {
        Cascade cascade;
        for (auto next = doublings.begin(); next != doublings.end();) {
            const Doubling last = *next;
            const double room = cascade.keys.empty() ? infinity : std::abs(last.key - cascade.keys.back());
            cascade.keys.push_back(last.key);
            doublings.erase(next);
            const auto distanceTo = [&](const Doubling& other) {
                const double ahead = last.onwards * (other.key - last.key);
                return other.onwards == last.onwards && ahead > 0 && ahead < room &&
                               Range{1.5, 2.7}.contains(other.period / last.period)
                           ? ahead
                           : infinity;
            };
            next = std::ranges::min_element(doublings, {}, distanceTo);
            next = next != doublings.end() && distanceTo(*next) < infinity ? next : doublings.end();
        }
        if (cascade.keys.size() >= 3) {
            cascades.push_back(std::move(cascade));
        }
    }
    return cascades;
}

} // namespace chaoslab::structure
