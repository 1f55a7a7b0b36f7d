#include "core/studies/study_settings.hpp"

#include "core/run/settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

/// The member `vary` of a study's kind; null if it has none.
template <class Variations>
Variations* varyMemberOf(auto& study) {
    const auto member = [](auto& what) -> Variations* {
        if constexpr (requires { what.vary; }) {
            return &what.vary;
        } else {
            return nullptr;
        }
    };
    return std::visit(member, study.what);
}

void setVariations(Study& study, std::vector<Variation> variations) {
    if (auto* vary = varyMemberOf<std::vector<Variation>>(study)) {
        *vary = std::move(variations);
    }
}

/// Only the settings that decide what lies where in its plot.
Study layoutOf(const Study& study) {
    const StudyDescriptor& kind = descriptorOf(study);
    Study layout{.what = study.what, .values = study.values, .data = study.data};
    std::vector<Variation> vary = variationsOf(study);
    for (Variation& variation : vary) {
        variation.count = 0;
    }
    setVariations(layout, vary);
    if (auto* sweep = std::get_if<SweepStudy>(&layout.what)) {
        *sweep = {sweep->vary, sweep->measure, sweep->moreMeasures, sweep->links};
    }
    if (kind.family) {
        kind.family->removeOrbits(layout);
    }
    if (kind.plotsAgainstTime) {
        layout.transient = study.transient;
        layout.duration = study.duration;
    }
    return layout;
}

/// Names whatever its axes show.
std::vector<std::string> namesOnAxes(const Study& study) {
    std::vector<std::string> names =
        transformed(variationsOf(study), [](const Variation& each) { return each.key; });
    const auto addNames = [&](const auto& what) {
        if constexpr (requires { what.columns; }) {
            names.insert(names.end(), what.columns.begin(), what.columns.end());
        } else if constexpr (requires { what.measure; }) {
            names.push_back(std::to_string(static_cast<int>(what.measure.kind)) + what.measure.channel);
        } else if constexpr (requires { what.intervals; }) {
            names.push_back(what.intervals ? "" : what.channel);
        } else if constexpr (requires { what.channel; }) {
            names.push_back(what.channel);
        }
    };
    std::visit(addNames, study.what);
    return names;
}

/// The part of `shown` that the key accepts.
Variation variationOver(const Key& key, Range shown, const Variation& before) {
    int count = before.count;
    Range range{std::max(shown.low, key.limits.low), std::min(shown.high, key.limits.high)};
    if (key.kind != KeyKind::Real) {
        range = {std::ceil(range.low), std::floor(range.high)};
        count = static_cast<int>(std::clamp(range.length() + 1, 0.0, 1e9));
    } else if (!key.limits.contains(range.low)) {
        range.low += range.length() / count;
    }
    return {key.id, range.low, range.high, count, before.logarithmic};
}

/// The study that shows this part of its plot in full detail, or else the same study.
Study narrowedTo(const System& system, const Study& study, StudyRegion region) {
    std::vector<Variation> vary = variationsOf(study);
    // A carried run depends on all those before it, and so does a point of a branch.
    if (const auto* sweep = std::get_if<SweepStudy>(&study.what);
        vary.empty() || !sweep || sweep->carry != Carry::None) {
        return study;
    }
    try {
        const Description description = system.describe(study.values);
        for (Variation& variation : vary) {
            const Range shown = &variation == vary.data() ? region.x : region.y;
            variation = variationOver(variedKey(system, description, variation.key), shown, variation);
            if (!(variation.from < variation.to)) {
                return study;
            }
        }
        Study narrowed = study;
        setVariations(narrowed, vary);
        checkStudy(system, narrowed);
        return narrowed;
    } catch (const InputError&) {
        return study;
    }
}

} // namespace

bool isOrbitFamily(const Study& study) {
    const auto& family = descriptorOf(study).family;
    return family && family->isShown(study);
}

bool followsOneOrbit(const Study& study) {
    return variationsOf(study).empty() && !isOrbitFamily(study) && study.each.key.empty() &&
           descriptorOf(study).timing != Timing::Timeless;
}

std::vector<Variation> variationsOf(const Study& study) {
    const auto* vary = varyMemberOf<const std::vector<Variation>>(study);
    return vary ? *vary : std::vector<Variation>();
}

std::vector<std::string> linksOf(const Study& study) {
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    return sweep ? sweep->links : std::vector<std::string>();
}

bool isVaried(const Study& study, std::string_view key) {
    const auto setsKey = [key](std::string_view link) {
        return trimmed(link.substr(0, link.find('='))) == key;
    };
    return study.each.key == key || std::ranges::count(variationsOf(study), key, &Variation::key) > 0 ||
           std::ranges::any_of(linksOf(study), setsKey);
}

std::vector<Measure> measuresOf(const SweepStudy& sweep) {
    std::vector<Measure> measures{sweep.measure};
    measures.insert(measures.end(), sweep.moreMeasures.begin(), sweep.moreMeasures.end());
    return measures;
}

bool followsTwins(const Study& study) {
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    return sweep && std::ranges::count(measuresOf(*sweep), MeasureKind::PartingTime, &Measure::kind) > 0;
}

bool isSolverKey(std::string_view key) {
    return key == "method" || key == "dt" || key == "tolerance";
}

std::optional<Text> whyInapplicable(const Description& description, const Key& key, const Values& values) {
    if (key.appliesTo(values)) {
        return std::nullopt;
    }
    const Key& deciding = description.key(key.condition->key);
    return Text::tr("it does not apply while %1=%2")
        .arg(deciding.id, deciding.exactText(values[deciding.id]));
}

std::optional<Text> whyUnused(const Description& own, const Study& study, std::string_view key) {
    if (study.data) {
        return Text::tr("the study is of a measurement");
    }
    if (isVaried(study, key)) {
        return Text::tr("it is varied");
    }
    if (followsTwins(study) && (key == "spread" || key == "spread_key")) {
        return std::nullopt;
    }
    const Key* found = own.findKey(key);
    const bool timed = descriptorOf(study).timing == Timing::Timed;
    if (!timed && isSolverKey(key)) {
        return Text::tr("this kind of study chooses its own method, step and tolerance");
    }
    if (!found) {
        return Text::tr("a study follows one copy");
    }
    if (found->role == KeyRole::State && timed &&
        (isOrbitFamily(study) || (isVaried(study, "energy") && !own.findKey("energy")))) {
        return Text::tr("each orbit of a family has a start of its own");
    }
    if (found->condition && isVaried(study, found->condition->key)) {
        return std::nullopt; // it may apply to some of the runs
    }
    return whyInapplicable(own, *found, study.values);
}

Study zoomedTo(const System& system, const Study& study, StudyRegion region) {
    for (const Range range : {region.x, region.y}) {
        if (!(range.length() > 0 && StudyRegion::bounds.contains(range.low) &&
              StudyRegion::bounds.contains(range.high))) {
            return study;
        }
    }
    Study zoomed = narrowedTo(system, study, region);
    zoomed.zoom = {region};
    if (const Study whole = unzoomed(study); whole.what != zoomed.what) {
        zoomed.zoom->whole = variationsOf(whole);
    }
    return zoomed;
}

Study unzoomed(Study study) {
    if (study.zoom && !study.zoom->whole.empty()) {
        setVariations(study, study.zoom->whole);
    }
    study.zoom.reset();
    return study;
}

bool fitsALine(const Study& study) {
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    return sweep && sweep->fit != SweepFit::None;
}

Study withoutLooks(Study study) {
    const FigureSpec figure = std::exchange(study.figure, {});
    for (std::size_t axis = 0; axis < 2 && fitsALine(study); ++axis) {
        study.figure.axes[axis].logarithmic = figure.axes[axis].logarithmic;
    }
    if (!descriptorOf(study).drawsItsZoom) {
        study.zoom.reset();
    }
    return study;
}

Study withFittingZoom(const Study& before, Study after) {
    if (layoutOf(before) != layoutOf(after)) {
        after.zoom.reset();
    }
    if (namesOnAxes(before) != namesOnAxes(after)) {
        after.figure.axes = {};
    }
    return after;
}

std::optional<Method> methodAsked(const System& system, const Study& study) {
    if (study.method || system.methods.empty()) {
        return study.method;
    }
    if (study.dt) {
        return Method::Rk4;
    }
    return study.tolerance ? std::optional(system.methods.back()) : std::nullopt;
}

bool suitsMethod(const System& system, const Study& study, std::string_view key) {
    const auto suits = [key](Method method) {
        return key != (method > lastFixedStepMethod ? "dt" : "tolerance");
    };
    if (study.each.key == "method") {
        return std::ranges::any_of(study.each.values, suits,
                                   [](double value) { return static_cast<Method>(static_cast<int>(value)); });
    }
    const std::optional<Method> method = methodAsked(system, study);
    return !method || suits(*method);
}

Values solverValues(const System& system, const Study& study) {
    Values values = completedValues(system, study.values, {{"copies", 1}});
    if (system.methods.empty()) {
        if (study.method || study.dt || study.tolerance) {
            throw InputError(Text::tr("%1 moves in ticks: it has no method and no dt").arg(system.id));
        }
        return values;
    }
    const Description description = system.describe(values);
    const Method method = methodAsked(system, study).value_or(system.methods.back());
    for (const auto& [id, value] :
         Values{{"method", static_cast<int>(method)},
                {"dt", study.dt.value_or(*description.key("dt").standard)},
                {"tolerance", study.tolerance.value_or(*description.key("tolerance").standard)}}) {
        description.key(id).check(value);
        values.set(id, value);
    }
    return values;
}

} // namespace chaoslab
