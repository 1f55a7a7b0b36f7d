#include "core/studies/portrait/chart_structure.hpp"

#include "core/studies/portrait/portrait.hpp"
#include "core/studies/structure/plane.hpp"
#include "core/studies/watched_channel.hpp"

namespace chaoslab {
namespace structure {
namespace {

/// The axes of a system of one variable: that, and the channel that its scene has for the rule.
std::optional<Series> ruleSeries(const StateSpace& space) {
    const Description& description = space.description;
    return space.size() == 1 && !description.toScale && !description.tracers.empty()
               ? std::optional(description.tracers.front().channels)
               : std::nullopt;
}

Portrait livePortrait(const Dynamics& dynamics, const ChartStructureRequest& request,
                      Cancellation cancellation) {
    const StateSpace& space = dynamics.space;
    const std::optional<Index> x = space.find(request.series.x),
                               y = request.series == ruleSeries(space) ? x : space.find(request.series.y);
    if (!x || !y || (x == y && request.series != ruleSeries(space))) {
        throw InputError(Text::tr("a portrait needs two different variables, one across and one up"));
    }
    StudyRegion region{request.shown[0].value_or(Range()), request.shown[1].value_or(Range())};
    if (region.x.empty() || region.y.empty()) {
        const bool firstIsFree = !whyNoEquilibria(space.system, request.firstValues);
        const StudyRegion usual = usualRegion({space, firstIsFree ? request.firstValues : request.values},
                                              {*x, *y}, {}, cancellation);
        region = {request.shown[0].value_or(usual.x), request.shown[1].value_or(usual.y)};
    }
    return drawPortrait(
        dynamics, {{*x, *y}, region, request.through, space.size() == 1 && space.isMap(), Effort::Quick},
        cancellation);
}

/// The chart may show any channel that the variables determine.
Portrait marksAlone(const Dynamics& dynamics, const ChartStructureRequest& request,
                    Cancellation cancellation) {
    const StateSpace& space = dynamics.space;
    const Description description = space.system.describe(request.values);
    std::vector<std::size_t> channels;
    std::vector<VariableRange> within;
    PlaneView view;
    for (const std::string& id : {request.series.x, request.series.y, request.series.z}) {
        const std::size_t axis = channels.size();
        const std::optional<Index> variable = space.find(id);
        if (id.empty()) {
            break;
        }
        if (!variable && description.findKey(id)) {
            return {};
        }
        channels.push_back(description.channel(id));
        if (axis < 2) {
            const Range shown = (axis == 0 ? view.region.x : view.region.y) =
                request.shown[axis].value_or(StudyRegion::bounds);
            view.turns[axis] = variable && space[*variable].turns && request.shown[axis];
            if (variable && request.shown[axis] && std::ranges::count(within, id, &VariableRange::key) == 0) {
                within.push_back({id, shown.low, shown.high});
            }
        }
    }
    const Projection project = [&](const Vector& state) {
        const std::vector<double> all =
            channelsOf(*space.system.start(request.values.with(dynamics.keysAt(state))), description);
        const auto on = [&](std::size_t axis) {
            const std::optional<Index> variable =
                axis < channels.size() ? space.find(description.channels[channels[axis]].id) : std::nullopt;
            return variable                 ? state[*variable] * space[*variable].scale
                   : axis < channels.size() ? all[channels[axis]]
                                            : 0;
        };
        return Point{on(0), on(1), on(2)};
    };
    Portrait marks{.equilibria = findEquilibria(dynamics, within, Effort::Quick, cancellation).found};
    addEquilibria(marks.plot, dynamics, marks.equilibria, project, view);
    return marks;
}

} // namespace
} // namespace structure

bool isPhaseChart(const ChartSpec& spec, const Description& description) {
    if (spec.series.size() != 1 || spec.hasLogScale() || spec.residuals) {
        return false;
    }
    const auto& [x, y, z] = spec.series.front();
    const auto isPlace = [&](const Tracer& tracer) {
        return tracer.channels == spec.series.front() && description.toScale && !description.spatial &&
               !description.findKey(x) && description.ledger;
    };
    return std::ranges::none_of(std::array{x, y, z},
                                [](const std::string& id) { return id == timeId || id == separationId; }) &&
           std::ranges::none_of(description.tracers, isPlace);
}

ChartStructure chartStructure(const ChartStructureRequest& request, Cancellation cancellation) {
    using namespace structure;
    try {
        const StateSpace space(*request.system, request.values);
        const Dynamics dynamics(space, request.values);
        dynamics.checkUndriven();
        Portrait portrait = (request.portrait ? livePortrait : marksAlone)(dynamics, request, cancellation);
        ChartStructure result{std::move(portrait.plot)};
        for (const Equilibrium& each : portrait.equilibria) {
            result.starts.push_back(dynamics.keysAt(each.nudged));
        }
        return result;
    } catch (const Error& error) {
        return {{.caveats = request.portrait ? Warnings{error.what()} : Warnings()}};
    }
}

Series portraitSeries(const System& system, const Values& values) {
    using namespace structure;
    const StateSpace space(system, values);
    const auto [x, y] = space.usualPlane();
    if (x == y && !ruleSeries(space)) {
        throw InputError(Text::tr("This system of one variable has its portrait among the studies."));
    }
    return ruleSeries(space).value_or(Series{space[x].id, space[y].id});
}

} // namespace chaoslab
