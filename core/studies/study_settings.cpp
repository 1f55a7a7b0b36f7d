#include "core/studies/study_settings.hpp"

#include "core/studies/study_choices.hpp"

namespace chaoslab {
namespace {

/// Only the settings that decide what lies where in its plot.
Study layoutOf(const Study& study) {
    Study layout{.what = study.what, .values = study.values};
    if (auto* sweep = std::get_if<SweepStudy>(&layout.what)) {
        for (Variation& variation : sweep->vary) {
            variation.count = 0;
        }
    } else if (auto* section = std::get_if<SectionStudy>(&layout.what)) {
        section->orbits = 0;
        section->through.clear();
    } else if (study.kind() == StudyKind::Lyapunov) { // plotted against time
        layout.transient = study.transient;
        layout.duration = study.duration;
    }
    return layout;
}

} // namespace

bool isOrbitFamily(const Study& study) {
    const auto* section = std::get_if<SectionStudy>(&study.what);
    return section && section->energy;
}

bool followsOneOrbit(const Study& study) {
    return study.kind() != StudyKind::Sweep && !isOrbitFamily(study);
}

bool isVaried(const Study& study, std::string_view key) {
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    return sweep && std::ranges::find(sweep->vary, key, &Variation::key) != sweep->vary.end();
}

std::optional<Text> whyInapplicable(const Description& description, const Key& key, const Values& values) {
    if (key.appliesTo(values)) {
        return std::nullopt;
    }
    const Key& deciding = description.key(key.condition->key);
    return Text::tr("it does not apply while %1=%2")
        .arg(deciding.id)
        .arg(deciding.exactText(values[deciding.id]));
}

std::optional<Text> whyUnused(const Description& own, const Study& study, std::string_view key) {
    if (isVaried(study, key)) {
        return Text::tr("it is varied");
    }
    const Key* found = own.findKey(key);
    if (!found) {
        return Text::tr("a study follows one copy");
    }
    if (found->role == KeyRole::State && isOrbitFamily(study)) {
        return Text::tr("each orbit of a family has a start of its own");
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
    Study zoomed = zoomedStudy(system, study, region.x, region.y).value_or(study);
    zoomed.zoom = {region};
    if (const Study whole = unzoomed(study); whole.what != zoomed.what) {
        zoomed.zoom->whole = std::get<SweepStudy>(whole.what).vary;
    }
    return zoomed;
}

Study unzoomed(Study study) {
    auto* sweep = std::get_if<SweepStudy>(&study.what);
    if (sweep && study.zoom && !study.zoom->whole.empty()) {
        sweep->vary = study.zoom->whole;
    }
    study.zoom.reset();
    return study;
}

Study withFittingZoom(const Study& before, Study after) {
    if (layoutOf(before) != layoutOf(after)) {
        after.zoom.reset();
    }
    return after;
}

Study withMeasure(const System& system, Study study, const Measure& measure) {
    const Measure old = std::exchange(std::get<SweepStudy>(study.what).measure, measure);
    const StudyTimes was = standardSweepTimes(system, old), now = standardSweepTimes(system, measure);
    if (was.transient == now.transient && was.duration == now.duration) {
        return study;
    }
    std::vector<StudyTimes> offered{was};
    for (const ReadyStudy& ready : readyStudies(system, study.values)) {
        if (const auto* sweep = std::get_if<SweepStudy>(&ready.study.what); sweep && sweep->measure == old) {
            offered.push_back({ready.study.transient, ready.study.duration});
        }
    }
    if (std::ranges::count(offered, study.transient, &StudyTimes::transient) > 0) {
        study.transient = now.transient;
    }
    if (std::ranges::count(offered, study.duration, &StudyTimes::duration) > 0) {
        study.duration = now.duration;
    }
    return study;
}

} // namespace chaoslab
