#include "ui/studies/scene_values.hpp"

#include "core/run/measurement.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/watched_channel.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/number_field.hpp"

namespace chaoslab::ui {
namespace {

/// One that only records an arrival does not count.
std::optional<Edit> lastEditUntil(const Run& run, double time) {
    const auto last = std::find_if(
        std::reverse_iterator(std::ranges::upper_bound(run.edits, time, {}, &Edit::time)), run.edits.rend(),
        [](const Edit& edit) { return edit.action != Edit::Action(Values{}); });
    return last == run.edits.rend() ? std::nullopt : std::optional(Edit{last->time, last->action});
}

Values withStateOnDisplay(Values values, const Track& track) {
    for (const std::size_t channel : track.description.stateChannels()) {
        const Key& key = track.description.key(track.description.channels[channel].id);
        values.set(key.id,
                   std::clamp(plotted(track.present()[channel], key.unit), key.limits.low, key.limits.high));
    }
    return values;
}

bool isStartingValue(const Key* key) {
    return key->role == KeyRole::State;
}

} // namespace

Study withSceneValues(const Lab& lab, Study study) {
    const Run& run = lab.scenario().run;
    const double time = lab.recording().time();
    const bool edited = lastEditUntil(run, time).has_value();
    study.values = run.conditionsAt(time).values;
    if (followsOneOrbit(study) && edited) {
        study.values = withStateOnDisplay(study.values, lab.recording().main());
    }
    if (std::holds_alternative<OrbitStudy>(study.what)) {
        study.transient = edited ? 0 : time;
    }
    return study;
}

double transientToSkip(const System& system, const Study& study) {
    const auto* sweep = std::get_if<SweepStudy>(&study.what);
    if (!sweep) {
        return 0;
    }
    const Description description = system.describe(study.values);
    const bool variesTheStart = std::ranges::any_of(sweep->vary, [&](const Variation& variation) {
        const Key* key = description.findKey(description.keyIdFor(variation.key));
        return key && isStartingValue(key);
    });
    const auto isOfTheStart = [&](const Measure& measure) {
        using enum MeasureKind;
        return measure.kind == FlipTime || measure.kind == PartingTime || measure.kind == Error ||
               (measure.kind == Attractor && variesTheStart);
    };
    return isOfTheStart(sweep->measure) || std::ranges::any_of(sweep->moreMeasures, isOfTheStart)
               ? 0
               : study.transient;
}

StudyMismatch::StudyMismatch(Lab& lab, const Study& study)
    : lab_(lab), system_(*lab.scenario().run.system), study_(study) {
    setObjectName("study-mismatch");
    setProperty("role", "error");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(10, 2, 6, 2);
    hide();
    takeValues();
    connect(&lab, &Lab::scenarioChanged, this, &StudyMismatch::refresh);
    connect(&lab, &Lab::appearanceChanged, this, &StudyMismatch::refresh);
    connect(&lab.player(), &Player::advanced, this, &StudyMismatch::refresh);
}

void StudyMismatch::setStudy(const Study& study) {
    if (std::exchange(study_, study).values != study.values) {
        takeValues();
    }
    refresh();
}

void StudyMismatch::takeValues() {
    own_ = system_.describeOwn(study_.values);
    // A file does not say when a study took a state from its run. The last edit is the likeliest.
    const Run& run = lab_.scenario().run;
    takenAfter_ = std::ranges::any_of(keysUnlike(run.values), isStartingValue) ? lastEditUntil(run, infinity)
                                                                               : std::nullopt;
}

void StudyMismatch::setRunningACase(bool running) {
    runningACase_ = running;
    refresh();
}

void StudyMismatch::refresh() {
    // With another system the study is about to go.
    if (parentWidget() && parentWidget()->isVisible() && lab_.scenario().run.system == &system_) {
        const QString unlike = difference();
        const bool restarted = !study_.data && unlike.isEmpty() && takenAfter_ && followsOneOrbit(study_) &&
                               takenAfter_ == lastEditUntil(lab_.scenario().run, lab_.recording().time());
        setText(restarted ? tr("This study starts afresh from a state of the scene, and counts time from "
                               "there. In chaos the two soon part.")
                          : unlike);
        restyle(*this, "role", restarted ? "quiet" : "error");
        setHidden(text().isEmpty());
    }
}

std::vector<const Key*> StudyMismatch::keysUnlike(const Values& scene) const {
    std::vector<const Key*> keys = own_.keys();
    std::erase_if(keys, [&](const Key* key) {
        return study_.values.find(key->id) == scene.find(key->id) || whyUnused(own_, study_, key->id);
    });
    return keys;
}

QString StudyMismatch::difference() {
    if (study_.data) {
        return study_.data == lab_.scenario().measurement ? QString()
                                                          : tr("This study keeps the earlier measurement %1, "
                                                               "which has since been replaced or removed.")
                                                                .arg(toQString(study_.data->name));
    }
    const Track& track = lab_.recording().main();
    const Values& scene = track.frame.conditions.values;
    const std::optional<Edit> edit =
        followsOneOrbit(study_) ? lastEditUntil(lab_.scenario().run, track.frame.time) : std::nullopt;
    // Just after an edit, the frame on display is still the one from before it.
    if (edit && edit != takenAfter_ && lab_.player().isCurrent() &&
        keysUnlike(withStateOnDisplay(scene, track)).empty()) {
        takenAfter_ = edit;
    }
    std::vector<const Key*> keys = keysUnlike(scene);
    if (followsOneOrbit(study_) && (edit || runningACase_)) {
        std::erase_if(keys, isStartingValue);
    }
    if (runningACase_) { // a case has values of its own, such as a start that was carried over
        const Values& start = lab_.scenario().run.values;
        std::erase_if(keys, [&](const Key* key) { return start.find(key->id) == scene.find(key->id); });
    }
    if (keys.empty()) {
        return edit && edit != takenAfter_ ? tr("The scene is on another orbit than this study.") : QString();
    }
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> parts;
    for (const Key* key : std::span(keys).first(std::min(keys.size(), mostNamed))) {
        const std::optional<double> value = study_.values.find(key->id);
        parts.push_back((key->symbol.empty() ? key->label.str() : key->symbol) + " = " +
                        (value ? key->shownText(*value, lab_.appearance().angles) : "–"));
    }
    if (keys.size() > mostNamed) {
        parts.emplace_back("…");
    }
    return tr("The scene has other values than this study, which keeps %1")
        .arg(toQString(joined(parts, ", ")));
}

} // namespace chaoslab::ui
