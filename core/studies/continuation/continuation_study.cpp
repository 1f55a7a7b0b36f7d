#include "core/studies/composite_job.hpp"
#include "core/studies/continuation/diagram_outcome.hpp"
#include "core/studies/structure/equilibrium_search.hpp"
#include "core/studies/structure/orbit_search.hpp"
#include "core/studies/structure/structure_fields.hpp"
#include "core/studies/structure/structure_words.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace structure {
namespace {

const ContinuationStudy& settingsOf(const Study& study) {
    return std::get<ContinuationStudy>(study.what);
}

/// Those at a share of the key's range.
Values valuesAlong(const Study& study, double share) {
    const Variation& variation = settingsOf(study).vary.front();
    return study.values.with({{variation.key, std::lerp(variation.from, variation.to, share)}});
}

/// Just within the range. An end is often special: a term vanishes there, or the motion has no size.
Values genericValues(const System& system, const Study& study) {
    const Values first = valuesAlong(study, 0.0137);
    return whyNoOrbits(system, first) ? valuesAlong(study, 0.9863) : first;
}

class ContinuationJob : public StructureJob {
public:
    ContinuationJob(const System& system, const Study& study)
        : StructureJob(system, study, genericValues(system, study)) {}

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        const Key& key = space_.description.key(settingsOf(study_).vary.front().key);
        std::vector<StudyColumn> all = stateColumns(space_);
        all.insert(all.begin(), {{"branch"}, {key.id, key.unit}});
        all.insert(all.end(), {{"period", space_.description.timeUnit}, {"stable"}, {"point"}});
        return all;
    }

    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        return column + 1 == columns().size() ? idsOf(bifurcationNames()) : std::vector<std::string>();
    }

private:
    void perform(Task& task) override {
        const ContinuationStudy& settings = settingsOf(study_);
        Corrector corrector(space_, values_, settings.vary.front(), task.cancellation);
        const Index plotted = settings.channel.empty() ? 0 : space_.indexOf(settings.channel);
        const auto report = [&](const Diagram& diagram) {
            publish(outcomeOf(diagram, corrector, values_, plotted));
        };
        const auto runAt = [&](double key) {
            return Dynamics(space_,
                            valuesAfter(corrector.dynamicsAt(key), study_.transient, {task.cancellation}))
                .start();
        };
        report(followDiagram(
            corrector, {settings.orbits, Dynamics(space_, genericValues(space_.system, study_)).isDriven(),
                        plotted, runAt, [&](double share) { task.advance(share); }, report}));
    }
};

/// The bifurcation diagram that simulation gives over the same range.
Study sweepBeneath(const System& system, const Study& study) {
    const Values values = genericValues(system, study);
    const StateSpace space(system, values);
    const Dynamics dynamics(space, values);
    const ContinuationStudy& settings = settingsOf(study);
    const bool strobed = space.isMap() || dynamics.isDriven();
    if (strobed && !system.studyAids->drivePeriod) {
        throw InputError(
            Text::tr("a bifurcation diagram of a driven system needs a line such as drive_period = 2*pi"));
    }
    Variation variation = settings.vary.front();
    variation.count = space.isMap() ? 1000 : 500;
    variation.logarithmic = spansDecades(variation);
    const double lap = space.isMap() ? 4 : strobed ? dynamics.beat() : 150 * space.description.sampleInterval;
    return {.what = SweepStudy{{variation},
                               {strobed ? MeasureKind::Strobe : MeasureKind::Peaks,
                                settings.channel.empty() ? space[0].id : settings.channel}},
            .transient = study.transient + 200 * lap,
            .duration = 60 * lap,
            .values = study.values};
}

/// Its table and its cases are those of the continuation, apart from a click on a simulated point.
class OverlaidJob : public CompositeJob {
public:
    explicit OverlaidJob(std::vector<Member> members) : CompositeJob(std::move(members), Kinship::Alike) {}

    [[nodiscard]] Warnings warnings() const override { return own().warnings(); }
    [[nodiscard]] std::vector<std::string> conclusions() const override { return own().conclusions(); }
    [[nodiscard]] bool hasConverged() const override { return own().hasConverged(); }
    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        own().forEachRow(take);
    }

    [[nodiscard]] Warnings caveats() const override {
        Warnings all = own().caveats();
        for (const std::string& caveat : members().back().job->caveats()) {
            warn(all, Text::tr("%1: %2").arg(members().back().label, caveat));
        }
        return all;
    }

    [[nodiscard]] StudyPlot plot() const override {
        StudyPlot plot = own().plot(), simulated = members().back().job->plot();
        if (plot.traces.empty()) {
            std::tie(plot.x, plot.y) = std::tie(simulated.x, simulated.y);
        }
        for (StudyTrace& trace : simulated.traces) {
            if (!trace.joined && !trace.points.empty()) {
                plot.y.range.include(simulated.y.range);
                plot.traces.push_back(
                    {members().back().label, std::move(trace.points), false, TraceStyle::Backdrop});
            }
        }
        return plot;
    }

    [[nodiscard]] Values caseInPanel(std::size_t /*panel*/, Point point,
                                     std::optional<std::size_t> trace) const override {
        return own().caseAt(point, trace);
    }

private:
    [[nodiscard]] const StudyJob& own() const { return *members().front().job; }
};

std::unique_ptr<StudyJob> startContinuation(const StudyRequest& request) {
    const auto& [system, study, threads, earlier] = request;
    if (!settingsOf(study).diagram) {
        return launchRequested<ContinuationJob>(request);
    }
    const Study sweep = sweepBeneath(system, study);
    std::vector<CompositeJob::Member> members;
    members.push_back({descriptorOf(study).name.str(), launch<ContinuationJob>(0U, system, study)});
    members.push_back({Text::tr("Simulated").str(), descriptorOf(sweep).start({system, sweep, 0U, nullptr})});
    return launch<OverlaidJob>(threads, std::move(members));
}

bool canBeContinued(const Key& key, const Values& values) {
    return key.role == KeyRole::Parameter && key.kind == KeyKind::Real && key.appliesTo(values);
}

Variation overItsSlider(const Key& key) {
    return {key.id, key.slider.low, key.slider.high};
}

Study plainContinuation(const System& system, const Description& /*description*/, const Values& values) {
    const Description own = system.describeOwn(values);
    for (const Key* key : own.keys()) {
        if (canBeContinued(*key, values)) {
            return {ContinuationStudy{{overItsSlider(*key)}, whyNoEquilibria(system, values).has_value()}};
        }
    }
    return {ContinuationStudy()};
}

StudyField rangeField(StudyDraft draft, std::vector<Variation>& vary) {
    const auto settingsOfItem = [draft, &vary](std::size_t index) -> StudySettings {
        Variation& each = vary[index];
        const auto options = [draft] {
            const Description own = draft.system.describeOwn(draft.study.values);
            WordValue::Options keys;
            for (const Key* key : own.keys()) {
                if (canBeContinued(*key, draft.study.values)) {
                    keys.emplace_back(key->id, trimmed(key->label.str() + ' ' + symbolAfterLabel(*key)));
                }
            }
            return keys;
        };
        const auto set = [draft, &each](const std::string& id) { each.key = draft.description.key(id).id; };
        const NumberValue::OfKey ofKey{&each.key};
        return {{.id = "key",
                 .value = WordValue{each.key, set, options},
                 .label = Text::tr("Vary"),
                 .control = "key1",
                 .edited = [draft, &each] { each = overItsSlider(draft.description.key(each.key)); }},
                {"from", NumberValue{&each.from, ofKey}, Text::tr("From"), "from1"},
                {"to", NumberValue{&each.to, ofKey}, Text::tr("To"), "to1", true}};
    };
    return {.id = "vary",
            .syntax = "KEY=FROM:TO",
            .help = Text::tr("The parameter to vary, and its range"),
            .list = listOf(vary, settingsOfItem),
            .need = Need::Always,
            .onlyOnce = true};
}

std::vector<StudyField> continuationFields(StudyDraft draft) {
    auto& settings = std::get<ContinuationStudy>(draft.study.what);
    WordValue shown = variableValue(draft, settings.channel);
    shown.options = [all = shown.options, unset = settings.channel.empty()] {
        WordValue::Options options = all();
        if (unset) {
            options.front().first.clear();
        }
        return options;
    };
    shown.set = [set = shown.set, &settings](const std::string& id) {
        id.empty() ? settings.channel.clear() : set(id);
    };
    return {
        rangeField(draft, settings.vary),
        {.id = "orbits",
         .help = Text::tr("Also follow cycles: those born at Hopf points and doublings, and the one that the "
                          "run settles on"),
         .settings = {{"orbits", SwitchValue{&settings.orbits}, Text::tr("Follow cycles too")}}},
        {.id = "diagram",
         .help = Text::tr("Lay the figure over the bifurcation diagram that simulation gives"),
         .settings = {{"diagram", SwitchValue{&settings.diagram}, Text::tr("Over the simulated diagram")}}},
        {.id = "channel",
         .syntax = "VARIABLE",
         .help = Text::tr("The variable that the figure shows (default: the first)"),
         .settings = {{"channel", shown, Text::tr("Up")}}}};
}

void checkContinuation(const System& system, const Study& study) {
    const ContinuationStudy& settings = settingsOf(study);
    if (settings.vary.size() != 1) {
        throw InputError(Text::tr("a continuation varies exactly one parameter"));
    }
    const auto& [id, from, to, count, logarithmic] = settings.vary.front();
    const Description description = system.describe(study.values), own = system.describeOwn(study.values);
    const Key& key = description.key(id);
    if (!own.findKey(id) || !canBeContinued(key, study.values)) {
        throw InputError(
            Text::tr("%1 is no parameter of these equations that can change smoothly. A sweep can vary it")
                .arg(id));
    }
    key.check(from);
    key.check(to);
    if (!(std::abs(to - from) > 1e-9 * std::abs(from) + 1e-100)) {
        throw InputError(Text::tr("the range of %1 needs two different ends").arg(id));
    }
    const Values values = genericValues(system, study);
    const StateSpace space(system, values);
    Dynamics(space, values).checkRepeats();
    checkLength(description, study, 1);
    if (!settings.channel.empty()) {
        (void)space.indexOf(settings.channel);
    }
    const Dynamics dynamics(space, values);
    const auto rests = [&](const Equilibrium& point) { return restsUnderDrive(dynamics, point.state); };
    if (!settings.orbits && dynamics.isDriven() &&
        std::ranges::none_of(findEquilibria(dynamics, {}, Effort::Quick, {}).found, rests)) {
        throw InputError(Text::tr("under a drive there are no equilibria to follow, only periodic orbits. "
                                  "Follow cycles too (--orbits)"));
    }
    if (settings.diagram) {
        checkStudy(system, sweepBeneath(system, study));
    }
}

Text continuationTitle(const Description& description, const Study& study) {
    const std::vector<Variation>& vary = settingsOf(study).vary;
    const Key* key = vary.empty() ? nullptr : description.findKey(vary.front().key);
    return key ? Text::tr("Continuation in %1").arg(channelOf(*key).symbol) : descriptorOf(study).name;
}

} // namespace
} // namespace structure

const StudyDescriptor& ContinuationStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "continue",
        .name = Text::tr("Continuation"),
        .summary =
            Text::tr("Follows equilibria and cycles as a parameter changes, and locates their bifurcations."),
        .question = Text::tr("Where do its states gain or lose their stability?"),
        .manualPage = "continuation.md",
        .examples = {"custom --equations \"x' = r - x^2; r = 1\" --vary r=1:-1",
                     "custom --equations \"x(n+1) = r*x*(1 - x); x(0) = 0.2; r = 3\" --vary r=2.8:4 --orbits "
                     "--diagram -o cascade.png"},
        .plain = structure::plainContinuation,
        .start = structure::startContinuation,
        .title = structure::continuationTitle,
        .fields = structure::continuationFields,
        .check = structure::checkContinuation,
        .whyNot = structure::whyNoOrbits,
        .timing = Timing::OnlyTransient,
        .clickHint = Text::tr("Click a branch to run it."),
    };
    return kind;
}

} // namespace chaoslab
