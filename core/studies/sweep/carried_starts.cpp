#include "core/studies/sweep/carried_starts.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

/// An angle loses its whole turns, unless the equations feel them, as a wound spring does.
Values withoutWholeTurns(const System& system, const Description& description, const Values& values,
                         Values state) {
    const auto ratesAt = [&](const Values& start) {
        std::vector<double> rates(description.channels.size() - 1);
        system.start(values.with(start))->observeRates(rates);
        return rates;
    };
    const auto alike = [](double a, double b) { return !(std::abs(a - b) > 1e-6 * (1 + std::abs(a))); };
    for (const auto& [id, value] : Values(state)) {
        if (const double near = plotted(value, description.key(id).unit); near != value) {
            if (Values turned = state.with({{id, near}});
                std::ranges::equal(ratesAt(state), ratesAt(turned), alike)) {
                state = std::move(turned);
            }
        }
    }
    return state;
}

} // namespace

CarriedStarts::CarriedStarts(const System& system, const Study& study, Values values)
    : system_(system), cases_(system, study), values_(std::move(values)),
      time_(study.transient + study.duration), rows_(cases_.grid().rows()) {
    if (!system.equations.empty() && !system.methods.empty() && !system.studyAids->drivePeriod) {
        undeclaredDrive_.emplace(system.equations);
    }
    for (const std::size_t run : cases_.spreadRuns(5)) {
        (void)drivePeriod(cases_.at(run, values_));
    }
}

double CarriedStarts::drivePeriod(const Values& values) const {
    const StudyAids& aids = *system_.studyAids;
    if (!undeclaredDrive_) {
        return aids.drivePeriod && values.find(aids.driveStrength) != 0 ? aids.drivePeriod(values) : 0;
    }
    if (const std::optional<double> period = undeclaredDrive_->period(values)) {
        return *period;
    }
    throw InputError(
        Text::tr("these equations change with time, and each run's clock starts from 0. To carry runs on, "
                 "say when they repeat, with a line such as drive_period = 2*pi"));
}

Values CarriedStarts::at(std::size_t row, std::size_t step, Cancellation cancellation) {
    Chain& chain = rows_[row];
    if (const std::lock_guard lock(reading_); step < chain.starts.size()) {
        return chain.starts[step];
    }
    const std::lock_guard extending(chain.extending);
    const std::size_t columns = cases_.grid().columns();
    while (chain.starts.size() <= step) {
        const std::size_t last = chain.starts.size() - 1;
        const std::size_t column = last < columns ? last : 2 * columns - 1 - last;
        Values end = endOf(chain.starts.back(), cases_.grid().cell(column, row), cancellation);
        const std::lock_guard lock(reading_);
        chain.starts.push_back(std::move(end));
    }
    return chain.starts[step];
}

Values CarriedStarts::endOf(const Values& start, std::size_t cell, Cancellation cancellation) const {
    const Values values = cases_.at(cell, values_.with(start));
    // The next run's clock starts from 0, so a drive must be back at the start of its period.
    const double period = drivePeriod(values);
    const double end = period > 0 && period <= 10 * time_ ? std::ceil(time_ / period - 1e-9) * period : time_;
    const std::unique_ptr<Trajectory> run = system_.start(values);
    try {
        run->advanceTo(end, cancellation);
    } catch (const WorkError&) {
        return start; // its cell says that it diverged
    }
    const Description description = system_.describe(values);
    return withoutWholeTurns(system_, description, values, stateOf(*run, description));
}

} // namespace chaoslab
