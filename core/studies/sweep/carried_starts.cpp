#include "core/studies/sweep/carried_starts.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {

CarriedStarts::CarriedStarts(const System& system, const Study& study, Values values)
    : system_(system), cases_(system, study), values_(std::move(values)), time_(study.transient + study.duration),
      rows_(cases_.grid().rows()) {}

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
    const StudyAids& aids = *system_.studyAids;
    const double period = aids.drivePeriod && values.find(aids.driveStrength) != 0 ? aids.drivePeriod(values) : 0;
    const double end = period > 0 && period <= 10 * time_ ? std::ceil(time_ / period - 1e-9) * period : time_;
    const std::unique_ptr<Trajectory> run = system_.start(values);
    try {
        run->advanceTo(end, cancellation);
    } catch (const WorkError&) {
        return start; // its cell says that it diverged
    }
    const Description description = system_.describe(values);
    const std::vector<double> channels = channelsOf(*run, description);
    Values state;
    for (const std::size_t channel : description.stateChannels()) {
        const Key& key = description.key(description.channels[channel].id);
        state.set(key.id, std::clamp(channels[channel], key.limits.low, key.limits.high));
    }
    return state;
}

} // namespace chaoslab
