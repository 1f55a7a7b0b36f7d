#include "core/studies/sweep/regime.hpp"

#include "core/text/text.hpp"

#include <array>

namespace chaoslab {
namespace {

/// Period 0 stands for all that are not listed.
constexpr std::array<Regime, 11> listedRegimes{{{Verdict::Steady},
                                                {Verdict::Stalled},
                                                {Verdict::Periodic, 1},
                                                {Verdict::Periodic, 2},
                                                {Verdict::Periodic, 4},
                                                {Verdict::Periodic, 8},
                                                {Verdict::Periodic, 3},
                                                {Verdict::Periodic, 0},
                                                {Verdict::QuasiPeriodic},
                                                {Verdict::Chaotic},
                                                {Verdict::Unsettled}}};

/// So that neighbours on a map differ plainly, on light paper and on dark.
constexpr std::array<std::size_t, listedRegimes.size()> regimeColours{2, 10, 0, 3, 9, 4, 7, 6, 5, 1, 14};

StudyCategory categoryOf(Regime regime) {
    switch (regime.verdict) {
    case Verdict::Steady:
        return {"steady", Text::tr("steady").str()};
    case Verdict::Stalled:
        return {"stalled", Text::tr("stalled").str()};
    case Verdict::Periodic:
        return {"periodic", regime.period > 0 ? Text::tr("period %1").arg(std::to_string(regime.period)).str()
                                              : Text::tr("another period").str()};
    case Verdict::QuasiPeriodic:
        return {"quasi-periodic", Text::tr("quasi-periodic").str()};
    case Verdict::Chaotic:
        return {"chaotic", Text::tr("chaotic").str()};
    case Verdict::Unsettled:
        break;
    }
    return {"unsettled", Text::tr("unsettled").str()};
}

} // namespace

std::vector<StudyCategory> regimeCategories() {
    std::vector<StudyCategory> categories;
    for (const Regime regime : listedRegimes) {
        categories.push_back(categoryOf(regime));
        categories.back().colour = regimeColours[categories.size() - 1];
    }
    return categories;
}

double cellValueOf(Regime regime) {
    const auto fits = [regime](Regime listed) {
        return listed.verdict == regime.verdict && (listed.period == regime.period || listed.period == 0);
    };
    return static_cast<double>(std::ranges::find_if(listedRegimes, fits) - listedRegimes.begin());
}

Verdict verdictOf(double cellValue) {
    return std::isnan(cellValue) ? Verdict::Unsettled
                                 : listedRegimes.at(static_cast<std::size_t>(cellValue)).verdict;
}

} // namespace chaoslab
