#include "core/studies/lyapunov/lyapunov.hpp"

#include "core/solvers/divergence.hpp"
#include "core/studies/job_pool.hpp"
#include "core/studies/lyapunov/stretching.hpp"
#include "core/studies/study_solver.hpp"
#include "core/studies/sweep/measures.hpp"

namespace chaoslab {
namespace lyapunov {
namespace {

/// The duration is cut into this many legs, each a point of the plot.
constexpr std::size_t legCount = 400;

/// The uncertainty comes from the scatter between blocks of this many legs.
constexpr std::size_t legsInABlock = 20;

constexpr std::size_t mostExponentsShown = 6;

/// The logarithmic growth in each direction.
using Leg = std::vector<double>;

struct Exponent {
    std::size_t direction;
    double value;
    double uncertainty; ///< one standard error; `missing` before there are two blocks

    [[nodiscard]] bool differsFromZero() const { return std::abs(value) > 3 * uncertainty; }
};

/// Largest first.
std::vector<Exponent> exponentsOf(std::span<const Leg> legs, double legTime) {
    std::vector<Exponent> exponents;
    for (std::size_t k = 0; !legs.empty() && k < legs.front().size(); ++k) {
        const auto rateOver = [&](std::span<const Leg> some) {
            double growth = 0;
            for (const Leg& leg : some) {
                growth += leg[k];
            }
            return growth / (static_cast<double>(some.size()) * legTime);
        };
        const double mean = rateOver(legs);
        const std::size_t blocks = legs.size() / legsInABlock;
        double squares = 0;
        for (std::size_t block = 0; block < blocks; ++block) {
            squares += std::pow(rateOver(legs.subspan(block * legsInABlock, legsInABlock)) - mean, 2);
        }
        exponents.push_back(
            {k, mean,
             blocks < 2 ? missing : std::sqrt(squares / static_cast<double>(blocks * (blocks - 1)))});
    }
    std::ranges::stable_sort(exponents, std::greater(), &Exponent::value);
    return exponents;
}

/// How many directions it takes before volumes stop growing.
double kaplanYorkeDimension(std::span<const Exponent> exponents) {
    double sum = 0, dimension = 0;
    for (const Exponent& exponent : exponents) {
        const double value = exponent.differsFromZero() ? exponent.value : 0;
        if (sum + value < 0) {
            return dimension - sum / value;
        }
        sum += value;
        ++dimension;
    }
    return dimension;
}

/// Whether those that count as zero are known to be small. They are not while a long transient dies away.
bool zerosAreSettled(std::span<const Exponent> exponents) {
    const double scale = std::max(std::abs(exponents.front().value), std::abs(exponents.back().value));
    return std::ranges::all_of(exponents, [&](const Exponent& exponent) {
        return exponent.differsFromZero() || exponent.uncertainty < scale / 20;
    });
}

/// With as many decimals as the uncertainty warrants.
std::string measuredText(const Exponent& exponent) {
    if (std::isnan(exponent.uncertainty)) {
        return fixedNumber(exponent.value, 2);
    }
    if (exponent.uncertainty < 1e-6) {
        return fixedNumber(exponent.value, 6);
    }
    const auto decimals =
        static_cast<int>(std::clamp(std::ceil(0.3 - std::log10(exponent.uncertainty)), 0.0, 6.0));
    return fixedNumber(exponent.value, decimals) + " ± " + fixedNumber(exponent.uncertainty, decimals);
}

Readout horizonOf(const Exponent& largest, Unit timeUnit) {
    if (largest.value > 0 && largest.differsFromZero()) {
        return {Text::tr("Prediction horizon %1")
                    .arg(withUnit(roundedNumber(std::log(1000) / largest.value, 3), timeUnit))
                    .str(),
                Text::tr("The time in which a small error grows a thousandfold: ln 1000 / λ₁.")};
    }
    return {Text::tr("No sign of chaos").str(),
            Text::tr("No exponent is clearly above zero: small errors do not grow exponentially.")};
}

class Job : public PooledJob {
public:
    Job(const System& system, const Study& study)
        : system_(system), values_(solverValues(system, study)), transient_(study.transient),
          legTime_(study.duration / legCount), timeUnit_(system.describeOwn(values_).timeUnit) {}

    [[nodiscard]] StudyPlot plot() const override {
        const std::vector<Leg> legs = legsSoFar();
        const std::vector<Exponent> exponents = exponentsOf(legs, legTime_);
        StudyPlot plot{.title = Text::tr("Lyapunov exponents").str(),
                       .x = {Text::tr("Time").str(), timeUnit_, {transient_, endOfLeg(legCount - 1)}},
                       .y = {Text::tr("Exponent so far").str(), rateUnit(timeUnit_), {0, 0}}};
        for (std::size_t k = 0; k < std::min(exponents.size(), mostExponentsShown); ++k) {
            StudyTrace trace{.name = "λ" + subscript(k + 1), .joined = true};
            double growth = 0;
            for (std::size_t leg = 0; leg < legs.size(); ++leg) {
                growth += legs[leg][exponents[k].direction];
                trace.points.push_back({endOfLeg(leg), growth / (static_cast<double>(leg + 1) * legTime_)});
                if (leg >= legs.size() / legsInABlock) { // the first estimates are wild
                    plot.y.range.include(trace.points.back().y);
                }
            }
            plot.findings.push_back(
                {withUnit(trace.name + " = " + measuredText(exponents[k]), plot.y.unit),
                 Text::tr(
                     "The rate at which a small error grows in one direction, and its standard error.")});
            plot.traces.push_back(std::move(trace));
        }
        plot.y.range = withMargin(plot.y.range);
        if (!exponents.empty() && !std::isnan(exponents.front().uncertainty)) {
            addConclusions(exponents, plot.findings);
        }
        return plot;
    }

    [[nodiscard]] Values caseAt(Point /*point*/, std::optional<std::size_t> /*trace*/) const override {
        return values_;
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        return {{"index"}, {"exponent", rateUnit(timeUnit_)}, {"uncertainty", rateUnit(timeUnit_)}};
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        double index = 0;
        for (const Exponent& exponent : exponentsOf(legsSoFar(), legTime_)) {
            take(std::array{++index, exponent.value, exponent.uncertainty});
        }
    }

protected:
    [[nodiscard]] std::size_t taskCount() const override { return 1; }

    void perform(Task& task) override {
        const auto stretching = stretchingOf(system_, values_, std::numeric_limits<std::size_t>::max());
        const auto growthUntil = [&](double time) {
            Leg growth = stretching->growthUntil(time, task.cancellation);
            task.advance(time / endOfLeg(legCount - 1));
            return growth;
        };
        for (std::size_t leg = 1; leg <= legCount; ++leg) {
            growthUntil(transient_ * static_cast<double>(leg) / legCount);
        }
        for (std::size_t leg = 0; leg < legCount; ++leg) {
            Leg growth = growthUntil(endOfLeg(leg));
            if (!isTame(growth)) {
                throw WorkError(Text::tr("By t = %1 nearby runs have become one and the same, so the "
                                         "exponent is minus infinity.")
                                    .arg(roundedNumber(endOfLeg(leg), 6)));
            }
            const auto lock = lockResults();
            legs_.push_back(std::move(growth));
        }
    }

private:
    [[nodiscard]] double endOfLeg(std::size_t leg) const {
        return transient_ + static_cast<double>(leg + 1) * legTime_;
    }

    [[nodiscard]] std::vector<Leg> legsSoFar() const {
        const auto lock = lockResults();
        return legs_;
    }

    void addConclusions(std::span<const Exponent> exponents, std::vector<Readout>& findings) const {
        if (exponents.size() > 1) {
            double sum = 0;
            for (const Exponent& exponent : exponents) {
                sum += exponent.value;
            }
            findings.push_back(
                {Text::tr("Sum of all %1: %2")
                     .arg(std::to_string(exponents.size()))
                     .arg(withUnit(fixedNumber(sum, 4), rateUnit(timeUnit_)))
                     .str(),
                 Text::tr("The rate at which volumes of states grow. Without losses it is zero.")});
            if (zerosAreSettled(exponents)) {
                findings.push_back(
                    {Text::tr("Kaplan–Yorke dimension %1")
                         .arg(fixedNumber(kaplanYorkeDimension(exponents), 3))
                         .str(),
                     Text::tr("The dimension of the set that the motion fills. A fraction marks a "
                              "strange attractor.")});
            }
        } else {
            findings.push_back(
                {Text::tr("Largest exponent only").str(),
                 Text::tr(
                     "This motion has impacts, edges or limits, so it is measured with two nearby runs.")});
        }
        findings.push_back(horizonOf(exponents.front(), timeUnit_));
    }

    const System& system_;
    Values values_;
    double transient_;
    double legTime_;
    Unit timeUnit_;
    std::vector<Leg> legs_;
};

} // namespace
} // namespace lyapunov

void checkLyapunov(const System& system, const Study& study) {
    const Values values = solverValues(system, study);
    if (system.checkTogether) {
        system.checkTogether(values);
    }
}

std::unique_ptr<StudyJob> startLyapunov(const System& system, const Study& study,
                                        std::optional<unsigned> threads) {
    checkLyapunov(system, study);
    return launch<lyapunov::Job>(threads, system, study);
}

} // namespace chaoslab
