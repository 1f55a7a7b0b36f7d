#include "core/studies/composite_job.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

CombinedPlot plotOfMembers(std::span<const CompositeJob::Member> members, Kinship kinship) {
    const std::vector<LabelledPlot> plots = transformed(members, [](const CompositeJob::Member& member) {
        LabelledPlot part{member.label, member.job->plot()};
        if (!member.job->isComplete() && part.plot.pending.empty()) {
            part.plot.pending = {{-infinity, infinity}};
        }
        return part;
    });
    return combinedPlot(plots, kinship);
}

} // namespace

CompositeJob::CompositeJob(std::vector<Member> members, Kinship kinship)
    : members_(std::move(members)), kinship_(kinship) {
    for (const Member& member : members_) {
        auto& job = dynamic_cast<PooledJob&>(*member.job);
        job.host_ = this;
        mostTasks_ = std::max(mostTasks_, job.tasks_);
    }
    const std::vector<PooledJob*> parts = partsOf(*this);
    for (PooledJob* part : parts) {
        for (const PooledJob* other : parts) {
            part->meet(*other);
        }
    }
}

std::vector<PooledJob*> CompositeJob::partsOf(StudyJob& job) {
    auto* composite = dynamic_cast<CompositeJob*>(&job);
    if (!composite) {
        return {&dynamic_cast<PooledJob&>(job)};
    }
    std::vector<PooledJob*> parts;
    for (const Member& member : composite->members_) {
        std::ranges::copy(partsOf(*member.job), std::back_inserter(parts));
    }
    return parts;
}

void CompositeJob::perform(Task& task) {
    // Taking turns gives every member a coarse picture early.
    const auto [index, number] =
        kinship_ == Kinship::Onward ? std::pair(task.number / mostTasks_, task.number % mostTasks_)
                                    : std::pair(task.number % members_.size(), task.number / members_.size());
    auto& job = dynamic_cast<PooledJob&>(*members_[index].job);
    if (number < job.tasks_) {
        job.attempt(number);
    }
    if (const std::string cause = job.failure(); !cause.empty()) {
        throw WorkError(Text::tr("%1: %2").arg(members_[index].label, cause));
    }
    task.cancellation.check();
}

double CompositeJob::progress() const {
    double sum = 0;
    for (const Member& member : members_) {
        sum += member.job->progress();
    }
    return sum / static_cast<double>(members_.size());
}

std::vector<std::string> CompositeJob::gathered(std::vector<std::string> (StudyJob::*words)() const) const {
    const auto all = transformed(members_, [&](const Member& member) {
        const auto readouts = transformed(std::invoke(words, *member.job),
                                          [](const std::string& text) { return Readout{text}; });
        return LabelledWords{member.label, readouts};
    });
    return transformed(labelledWords(all), [](const Readout& line) { return line.text; });
}

Warnings CompositeJob::warnings() const {
    return gathered(&StudyJob::warnings);
}

Warnings CompositeJob::caveats() const {
    return gathered(&StudyJob::caveats);
}

std::vector<std::string> CompositeJob::conclusions() const {
    return gathered(&StudyJob::conclusions);
}

bool CompositeJob::hasConverged() const {
    return std::ranges::any_of(members_, [](const Member& member) { return member.job->hasConverged(); });
}

StudyPlot CompositeJob::plot() const {
    return plotOfMembers(members_, kinship_).plot;
}

Values CompositeJob::caseAt(Point point, std::optional<std::size_t> trace) const {
    return caseInPanel(0, point, trace);
}

Values CompositeJob::caseInPanel(std::size_t panel, Point point, std::optional<std::size_t> trace) const {
    const PlotOrigin origin = plotOfMembers(members_, kinship_).originOf(panel, point, trace);
    return members_[origin.part].job->caseInPanel(origin.panel, point, origin.trace);
}

std::vector<StudyColumn> CompositeJob::columns() const {
    return members_.front().job->columns();
}

void CompositeJob::forEachRow(const std::function<void(std::span<const double>)>& take) const {
    for (const Member& member : members_) {
        member.job->forEachRow(take);
    }
}

std::vector<std::string> CompositeJob::textsOf(std::size_t column) const {
    return members_.front().job->textsOf(column);
}

} // namespace chaoslab
