#include "core/run/run.hpp"
#include "core/studies/structure/orbit_search.hpp"
#include "core/studies/structure/plane.hpp"
#include "core/studies/structure/structure_job.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace structure {
namespace {

Readout verdictOn(std::span<const Complex> multipliers) {
    constexpr double neutral = 1e-5; // a double multiplier is known only to the root of the error
    const double largest = multipliers.empty() ? 0 : std::abs(multipliers.front());
    const Text help = Text::tr(
        "In one period, a small error is multiplied by each Floquet multiplier in its own direction.");
    if (largest > 1 + neutral) {
        return {
            Text::tr("Unstable: an error grows %1-fold in each period").arg(roundedNumber(largest, 4)).str(),
            help};
    }
    return {(largest < 1 - neutral ? Text::tr("Stable: nearby motions approach it")
                                   : Text::tr("Neutral: nearby motions stay near"))
                .str(),
            help};
}

class OrbitJob : public StructureJob {
public:
    using StructureJob::StructureJob;

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        std::vector<StudyColumn> all = stateColumns(space_);
        all.insert(all.begin(), {"period", space_.description.timeUnit});
        std::ranges::move(spectrumColumns(space_, Unit::None), std::back_inserter(all));
        return all;
    }

private:
    void perform(Task& task) override {
        const double waiting = study_.transient > 0 ? 0.5 : 0;
        const Values reached =
            valuesAfter({space_, values_}, study_.transient,
                        {task.cancellation, [&](double share) { task.advance(waiting * share); }});
        const Dynamics dynamics(space_, reached);
        const std::optional<double> guess = std::get<OrbitStudy>(study_.what).period;
        const OrbitSearch search =
            findOrbit(dynamics, guess,
                      {task.cancellation, [&](double share) { task.advance(std::lerp(waiting, 1, share)); }});

        Outcome outcome{.plot =
                            plotOf(search.orbit ? search.orbit->path : search.run, search.orbit.has_value()),
                        .converged = search.orbit.has_value()};
        if (search.orbit) {
            describe(outcome, dynamics, *search.orbit, task.cancellation);
            const auto time = [&](double value) {
                return withUnit(roundedNumber(value, 6), space_.description.timeUnit);
            };
            if (search.foundAfter > 0) {
                outcome.conclusions.push_back(
                    Text::tr(
                        "No orbit was found near the start. This is one that the run comes near at t = %1.")
                        .arg(time(study_.transient + search.foundAfter))
                        .str());
                outcome.plot.findings.push_back({outcome.conclusions.back()});
            }
            if (search.periodDiffers) {
                warn(outcome.caveats,
                     Text::tr("no orbit with a period of about %1 was found, and this one has another")
                         .arg(time(*guess)));
            }
        } else {
            warn(outcome.caveats, Text::tr("no periodic orbit was found: %1").arg(search.whyNone));
        }
        publish(std::move(outcome));
    }

    void describe(Outcome& outcome, const Dynamics& dynamics, const Lap& lap,
                  Cancellation cancellation) const {
        const Cycle& cycle = lap.cycle;
        std::vector<Complex> multipliers = lap.multipliers();
        const Readout verdict = verdictOn(multipliers);
        if (cycle.isFree()) {
            multipliers.emplace_back(1);
            multipliers = sortedByGrowth(multipliers, true);
        }
        std::vector<double> row = space_.valuesOf(cycle.nodes.front());
        row.insert(row.begin(), cycle.period);
        appendSpectrum(row, multipliers);
        outcome.rows = {row};

        const std::string period = withUnit(roundedNumber(cycle.period, 10), space_.description.timeUnit);
        std::vector<Readout>& findings = outcome.plot.findings = twinFindings(space_.system, values_);
        findings.insert(
            findings.begin(),
            {{(cycle.beats > 1 && !space_.isMap() ? Text::tr("Period %1, which is %2 cycles of the drive")
                                                  : Text::tr("Period %1"))
                  .arg(period, cycle.beats)
                  .str()},
             verdict,
             {Text::tr("Multipliers: %1").arg(spectrumInWords(multipliers, 8)).str(), verdict.help}});
        const Index across = space_.usualPlane()[0];
        if (const Range swing = swingOf(dynamics, lap.path, across, cancellation);
            swing.length() > 1e-9 * space_[across].scale) {
            findings.push_back({rangeInWords(space_[across], swing, 10)});
        }
        if (const double growth = std::abs(multipliers.front()); growth > 1.01) {
            constexpr double firstError = 1e-13, visibleError = 0.01;
            findings.push_back(
                {Text::tr("Periods until a run on it visibly falls away: about %1")
                     .arg(roundedNumber(std::ceil(std::log(visibleError / firstError) / std::log(growth)), 2))
                     .str()});
        }
        const Values start = dynamics.values.with(dynamics.keysAt(cycle.nodes.front()));
        outcome.offers = {{Text::tr("Run this orbit").str(), [start](double /*size*/) { return start; }}};
        outcome.caseAt = [start](Point /*point*/, std::optional<std::size_t> /*trace*/) { return start; };
    }

    /// Between its turning points. It is empty if there are none, or if an angle goes round.
    [[nodiscard]] Range swingOf(const Dynamics& dynamics, const Path& path, Index variable,
                                Cancellation cancellation) const {
        Range swing;
        if (space_.isMap() ||
            std::abs(path.samples.back().state[variable] - path.samples.front().state[variable]) > 1e-6) {
            return swing;
        }
        Motion motion(dynamics, MotionKind::Plain, 1e-13, cancellation);
        swing.include(path.samples.front().state[variable] * space_[variable].scale);
        for (const double sign : {1, -1}) {
            for (const Path::Sample& turn :
                 path.risesOf([&](const Path::Sample& at) { return sign * at.rates[variable]; }, motion)) {
                swing.include(turn.state[variable] * space_[variable].scale);
            }
        }
        return swing;
    }

    /// One variable alone is plotted against time.
    [[nodiscard]] StudyPlot plotOf(const Path& path, bool isOrbit) const {
        const std::array plane = space_.usualPlane();
        const bool timed = space_.size() == 1;
        const Projection project = projectionOn(space_, plane);
        const std::vector<Point> curve = transformed(path.samples, [&](const Path::Sample& sample) {
            return timed ? Point{sample.time, project(sample.state).y} : project(sample.state);
        });
        PlaneView view{.turns = {!timed && space_[plane[0]].turns, space_[plane[1]].turns}};
        const auto axisOf = [&](const Channel& channel, double Point::*coordinate, bool turns) {
            Range seen;
            std::ranges::for_each(curve, [&](Point point) { seen.include(point.*coordinate); });
            const double turnsMade = turns ? seen.middle() - wrappedAngle(seen.middle()) : 0;
            return axisAround(channel, turns && seen.length() > 6.28
                                           ? Range{-pi, pi}
                                           : Range{seen.low - turnsMade, seen.high - turnsMade});
        };
        StudyPlot plot{.x = axisOf(timed ? space_.description.timeChannel() : Channel(space_[plane[0]]),
                                   &Point::x, view.turns[0]),
                       .y = axisOf(space_[plane[1]], &Point::y, view.turns[1])};
        view.region = {plot.x.range, plot.y.range};

        StudyTrace line{
            .name = (isOrbit ? Text::tr("Periodic orbit") : Text::tr("The run that was searched")).str(),
            .joined = !space_.isMap() || timed};
        line.style = !isOrbit          ? (line.joined ? TraceStyle::Contour : TraceStyle::Backdrop)
                     : !space_.isMap() ? TraceStyle::Path
                                       : TraceStyle::Marked;
        if (line.joined) {
            view.addCurve(line, timed ? curve : smoothCurve(path, project, view.region));
        } else {
            std::ranges::for_each(curve, [&](Point point) { view.addPoint(line, point); });
        }
        StudyTrace start{.name = Text::tr("Start").str(), .style = TraceStyle::Diamond};
        view.addPoint(start, curve.front());
        plot.traces = {line, start};
        return plot;
    }
};

std::vector<StudyField> orbitFields(StudyDraft draft) {
    const Key key{.unit = draft.description.timeUnit, .limits = {0, longestRun, true}};
    return {{.id = "period",
             .syntax = "TIME",
             .help = Text::tr(
                 "A first guess at the period, in steps for a map (default: that of the run's best return)"),
             .settings = {{.id = "period",
                           .value = NumberValue{&std::get<OrbitStudy>(draft.study.what).period, key},
                           .label = Text::tr("Period, roughly"),
                           .whenEmpty = Text::tr("Automatic")}}}};
}

void checkOrbit(const System& system, const Study& study) {
    constexpr double mostBeats = 4096;
    const std::optional<double> period = std::get<OrbitStudy>(study.what).period;
    const StateSpace space(system, study.values);
    const Dynamics dynamics(space, study.values);
    checkLength(space.description, study, 1);
    if (period && space.isMap() && *period != std::floor(*period)) {
        throw InputError(Text::tr("the period of a map is a whole number of steps"));
    }
    if (period && (space.isMap() || dynamics.isDriven()) && *period > mostBeats * dynamics.beat()) {
        throw InputError(Text::tr("the period is above the limit of %1 steps of a map or cycles of a drive")
                             .arg(mostBeats));
    }
}

} // namespace
} // namespace structure

const StudyDescriptor& OrbitStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "orbit",
        .name = Text::tr("Periodic orbit"),
        .summary =
            Text::tr("Finds a periodic orbit, stable or not, with its period and Floquet multipliers."),
        .question = Text::tr("Which motion near this one repeats exactly?"),
        .manualPage = "orbits.md",
        .examples = {"SYSTEM --set CHANNEL1=30deg --set CHANNEL2=40deg", "PRESET --period 2 -o orbit.png"},
        .plain = [](const System&, const Description&, const Values&) { return Study{OrbitStudy()}; },
        .start = launchRequested<structure::OrbitJob>,
        .fields = structure::orbitFields,
        .check = structure::checkOrbit,
        .whyNot = structure::whyNoOrbits,
        .plotsOneRun = true,
        .timing = Timing::OnlyTransient,
    };
    return kind;
}

} // namespace chaoslab
