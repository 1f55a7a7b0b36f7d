#include "core/studies/section/section.hpp"

#include "core/model/study_aids.hpp"
#include "core/studies/orbit_points_job.hpp"
#include "core/studies/section/energy_keeper.hpp"
#include "core/studies/section/orbit_family.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace {

constexpr int mostOrbits = 1000;

/// A section's settings, checked and looked up.
struct SectionPlan {
    Values values;
    SectionPlane plane;
    std::vector<std::size_t> columns;
    std::unique_ptr<OrbitFamily> family;
    std::optional<EnergyKeeper> keeper;
    std::size_t spreadOrbits = 1;
    std::vector<Values> addedStarts;
};

void planFamily(const System& system, const SectionStudy& section, SectionPlan& plan) {
    const auto added = static_cast<double>(section.through.size());
    if (section.orbits < 0 || section.orbits + added < 1 || section.orbits + added > mostOrbits) {
        throw InputError(Text::tr("a family has from 1 to %1 orbits").arg(double{mostOrbits}));
    }
    if (!section.through.empty() && plan.columns.size() < 2) {
        throw InputError(Text::tr("an orbit through a point needs two columns, to say where the point is"));
    }
    plan.family = std::make_unique<OrbitFamily>(system, plan.values, section.energy.value(), plan.plane);
    plan.spreadOrbits = static_cast<std::size_t>(section.orbits);
    for (const Point point : section.through) {
        const auto start = plan.family->through(point);
        if (!start) {
            const Description description = system.describe(plan.values);
            const auto shown = [&](std::size_t index, double value) {
                const Channel& channel = description.channels[index];
                return channel.id + " = " + withUnit(roundedNumber(value, 4), channel.unit);
            };
            throw InputError(
                Text::tr("no orbit with %1 crosses the plane at %2, %3; choose a point nearer to "
                         "the others, or more energy")
                    .arg(shown(description.channel("energy"), section.energy.value()),
                         shown(plan.plane.axes[0], point.x), shown(plan.plane.axes[1], point.y)));
        }
        plan.addedStarts.push_back(*start);
    }
}

SectionPlan planSection(const System& system, const Study& study) {
    const auto& section = std::get<SectionStudy>(study.what);
    SectionPlan plan{solverValues(system, study)};
    const Description description = system.describe(plan.values);
    plan.plane = {watchedChannel(system, plan.values, section.channel), section.value, section.direction};
    if (!(std::abs(section.value) <= Limits{}.high)) {
        throw InputError(Text::tr("the plane's value must lie within ±%1").arg(Limits{}.high));
    }
    const std::vector<std::string> defaults = defaultSectionColumns(system, description, plan.plane.channel);
    if (section.columns.size() > description.channels.size()) {
        throw InputError(Text::tr("there are more columns than channels"));
    }
    for (const std::string& id : section.columns.empty() ? defaults : section.columns) {
        plan.columns.push_back(watchedChannel(system, plan.values, id));
    }
    plan.plane.axes = {plan.columns[0], plan.columns[std::min<std::size_t>(1, plan.columns.size() - 1)]};
    plan.plane.usualAxes = {description.channel(defaults[0]), description.channel(defaults[1])};

    const std::optional<Text> surfaceError = energySurfaceError(system, plan.values);
    if (!surfaceError && !study.tolerance && plan.values.choice<Method>("method") > lastFixedStepMethod) {
        plan.keeper.emplace(system, plan.values, section.energy);
        plan.values = plan.keeper->values();
    }
    if (!section.energy) {
        if (section.orbits != 1 || !section.through.empty()) {
            throw InputError(Text::tr("a family of orbits needs an energy"));
        }
    } else if (surfaceError) {
        throw InputError(*surfaceError);
    } else {
        planFamily(system, section, plan);
    }
    checkLength(description, study, plan.spreadOrbits + plan.addedStarts.size());
    return plan;
}

Study withoutAdded(Study study) {
    std::get<SectionStudy>(study.what).through.clear();
    return study;
}

class SectionJob : public OrbitPointsJob {
public:
    SectionJob(const System& system, const Study& study, SectionPlan plan, const SectionJob* earlier)
        : OrbitPointsJob(system, study, plan.values, plan.spreadOrbits + plan.addedStarts.size(),
                         plan.columns),
          plan_(std::move(plan)), leaps_(taskCount()) {
        if (earlier && &earlier->system() == &system &&
            withoutAdded(earlier->study()) == withoutAdded(study)) {
            adoptOrbitsOf(*earlier);
        }
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings all = OrbitPointsJob::warnings();
        const std::string& id = description().channels[plan_.plane.channel].id;
        const auto lock = lockResults();
        std::size_t leaps = 0;
        for (const std::optional<std::size_t> ofOrbit : leaps_) {
            leaps += ofOrbit.value_or(0);
        }
        if (leaps > 0) {
            warn(all, Text::tr("jumps of %1 over the plane, as at an impact, are left out: there were %2")
                          .arg(id, std::to_string(leaps)));
        }
        if (progress() == 1 && pointCount() == 0) {
            warn(all, Text::tr("%1 never crosses the plane in this direction: it is at rest, or keeps to "
                               "one side; try another value, or a longer duration")
                          .arg(id));
        }
        return all;
    }

    [[nodiscard]] StudyPlot plot() const override {
        // One column alone is plotted against time.
        const bool timed = plan_.columns.size() == 1;
        const Channel x = timed ? description().timeChannel() : description().channels[plan_.plane.axes[0]];
        const Channel& y = description().channels[plan_.plane.axes[1]];
        StudyPlot plot{titleOf(system(), study())};
        Range across, upwards;
        const auto lock = lockResults();
        for (std::size_t orbit = 0; orbit < taskCount(); ++orbit) {
            std::vector<Point>& points = plot.traces.emplace_back().points;
            for (std::size_t i = 0; i < countOf(orbit); ++i) {
                points.push_back({plotted(timed ? timeAt(orbit, i) : valueAt(orbit, i, 0), x.unit),
                                  plotted(valueAt(orbit, i, timed ? 0 : 1), y.unit)});
                across.include(points.back().x);
                upwards.include(points.back().y);
            }
        }
        plot.x = axisAround(x, across);
        plot.y = axisAround(y, upwards);
        plot.findings = {
            {Text::tr("%1 crossings").arg(std::to_string(pointCount())).str(),
             Text::tr("A few dots are a periodic orbit, a closed curve is a quasi-periodic one, and a "
                      "scatter or a folded band is chaos.")}};
        return plot;
    }

    [[nodiscard]] Values caseAt(Point point, std::optional<std::size_t> trace) const override {
        if (trace && *trace < taskCount()) {
            return onThePlane(startNearest(plot(), point, *trace, *trace + 1));
        }
        if (!plan_.family || plan_.columns.size() < 2) {
            return onThePlane(startNearest(plot(), point, 0, taskCount()));
        }
        if (const std::optional<Values> start = plan_.family->through(point)) {
            return onThePlane(*start);
        }
        throw InputError(
            Text::tr("This energy is too low to reach that point. Click nearer to the orbits, or "
                     "raise the energy."));
    }

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        std::vector<StudyColumn> all{{"orbit"}, {timeId, description().timeUnit}};
        for (const std::size_t column : plan_.columns) {
            all.push_back({description().channels[column].id, description().channels[column].unit});
        }
        return all;
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        const auto lock = lockResults();
        std::vector<double> row;
        for (std::size_t orbit = 0; orbit < taskCount(); ++orbit) {
            for (std::size_t i = 0; i < countOf(orbit); ++i) {
                row = {static_cast<double>(orbit), timeAt(orbit, i)};
                for (std::size_t column = 0; column < plan_.columns.size(); ++column) {
                    row.push_back(plotted(valueAt(orbit, i, column),
                                          description().channels[plan_.columns[column]].unit));
                }
                take(row);
            }
        }
    }

private:
    void adoptOrbitsOf(const SectionJob& earlier) {
        const auto lock = earlier.lockResults();
        const std::vector<Values>& starts = earlier.plan_.addedStarts;
        for (std::size_t orbit = 0; orbit < taskCount(); ++orbit) {
            std::size_t same = orbit;
            if (orbit >= plan_.spreadOrbits) {
                const auto found = std::ranges::find(starts, plan_.addedStarts[orbit - plan_.spreadOrbits]);
                same = plan_.spreadOrbits + static_cast<std::size_t>(found - starts.begin());
            }
            if (same < earlier.taskCount() && earlier.leaps_[same] && adopt(orbit, earlier, same)) {
                leaps_[orbit] = earlier.leaps_[same];
            }
        }
    }

    /// A crossing is found only to within rounding of the plane.
    [[nodiscard]] Values onThePlane(Values start) const {
        const Channel& cut = description().channels[plan_.plane.channel];
        if (start != values() && std::ranges::count(description().stateChannels(), plan_.plane.channel) > 0) {
            const Limits& limits = description().key(cut.id).limits;
            start.set(cut.id, std::clamp(plotted(plan_.plane.value, cut.unit), limits.low, limits.high));
        }
        return start;
    }

    [[nodiscard]] std::size_t pointCount() const {
        std::size_t count = 0;
        for (std::size_t orbit = 0; orbit < taskCount(); ++orbit) {
            count += countOf(orbit);
        }
        return count;
    }

    void perform(Task& task) override {
        // Tasks take the added orbits first, the newest leading, since that is the one being waited for.
        const bool added = task.number < plan_.addedStarts.size();
        const std::size_t orbit =
            added ? taskCount() - 1 - task.number : task.number - plan_.addedStarts.size();
        if (leaps_[orbit]) {
            return;
        }
        const auto trajectory = system().start(added          ? plan_.addedStarts[orbit - plan_.spreadOrbits]
                                               : plan_.family ? plan_.family->spread(orbit, task.cancellation)
                                                              : values());
        ChannelWatch watch = watchOf(task, plan_.plane.channel);
        if (added && watch.time.low == 0) {
            keep(orbit, {0, channelsOf(*trajectory, description())});
            // It starts within rounding of the plane, on either side, and must not be counted twice.
            watch.time.low = std::min(1e-6, watch.time.high);
        }
        std::optional<EnergyKeeper> keeper = plan_.keeper;
        bool room = true;
        std::size_t leaps = 0;
        const auto take = [&](const OrbitPoint& crossing) {
            leaps += crossing.leap ? 1 : 0;
            room =
                crossing.leap || (keeper ? keep(orbit, {crossing.time, keeper->continuous(crossing.channels)})
                                         : keep(orbit, crossing));
            return room;
        };
        const Range whole = watch.time;
        for (double from = 0, to = 0; room && from < whole.high; from = to) {
            to = keeper ? std::min(from + EnergyKeeper::interval, whole.high) : whole.high;
            if (to > whole.low) {
                watch.time = {std::max(from, whole.low), to};
                forEachCrossing(*trajectory, watch, plan_.plane.value, plan_.plane.direction, take);
            }
            if (keeper) {
                trajectory->advanceTo(to, task.cancellation);
                keeper->restore(*trajectory);
            }
        }
        noteStiffness(trajectory->stiffSince());
        const auto lock = lockResults();
        leaps_[orbit] = leaps;
    }

    SectionPlan plan_;
    std::vector<std::optional<std::size_t>> leaps_; ///< by orbit; nothing until it is finished
};

} // namespace

std::optional<Text> energySurfaceError(const System& system, const Values& values) {
    if (!system.studyAids->energySurface) {
        return Text::tr(
                   "%1 has no family of orbits at one energy: that takes a smooth motion with two degrees "
                   "of freedom and no losses.")
            .arg(system.name);
    }
    return system.studyAids->energySurface->whyNot(values);
}

std::vector<std::string> defaultSectionColumns(const System& system, const Description& description,
                                               std::size_t plane) {
    const std::string& cut = description.channels[plane].id;
    for (const Series& axes : system.studyAids->sectionAxes) {
        if (axes.x != cut && axes.y != cut) {
            return {axes.x, axes.y};
        }
    }
    std::vector<std::string> ids;
    for (const std::size_t channel : description.stateChannels()) {
        if (channel != plane) {
            ids.push_back(description.channels[channel].id);
        }
    }
    ids.resize(2, cut);
    return ids;
}

void checkSection(const System& system, const Study& study) {
    planSection(system, study);
}

std::unique_ptr<StudyJob> startSection(const StudyRequest& request) {
    const auto& [system, study, threads, earlier] = request;
    return launch<SectionJob>(threads, system, study, planSection(system, study),
                              dynamic_cast<const SectionJob*>(earlier));
}

} // namespace chaoslab
