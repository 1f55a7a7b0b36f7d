#include "core/studies/change_of_system.hpp"

#include "core/formula/lexer.hpp"
#include "core/run/carried_view.hpp"
#include "core/run/lesson.hpp"
#include "core/run/measurement.hpp"
#include "core/run/settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"

#include <set>

namespace chaoslab {
namespace {

/// Whether `check` throws no InputError.
bool passes(const std::function<void()>& check) {
    try {
        check();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::string withoutComments(const std::string& equations) {
    std::string plain;
    for (const TokenLine& line : tokenised(equations)) {
        for (const Token& token : line.tokens) {
            plain += (token.spaced ? " " : "") + token.text;
        }
        plain += line.tokens.empty() ? "" : "\n";
    }
    return plain;
}

/// Carries the parts of a scenario over to another system, and lists those that cannot follow.
class Carrier {
public:
    Carrier(const Scenario& old, const System& system, double time)
        : old_(old), system_(system), alike_(movesAlike(*old.run.system, system)), time_(time),
          from_(old.run.describe()), to_(alike_ ? system.describe(old.run.values) : system.describe()),
          own_(system.describeOwn({})), values_(alike_ ? old.run.values : old.run.conditionsAt(time).values) {
        for (const Key* key : own_.keys()) {
            const Key* was = from_.findKey(key->id);
            if (!alike_ && was && was->standard != key->standard && values_.find(key->id) != key->standard) {
                retyped_.insert(key->id);
            }
        }
    }

    SystemChange carryAll() {
        nameLostFormulae();
        SetUp setUp = setUpOf(old_);
        setUp.run.system = &system_;
        if (!alike_) {
            setUp.run = carriedRun();
            setUp.ghosts = carriedGhosts(setUp.run);
        }
        const Shared<Measurement> measurement = carriedMeasurement();
        Description from = from_;
        if (old_.run.system->equations.empty()) {
            from.view.charts.clear(); // a compiled system's first charts were chosen with care, and stay
        }
        setUp.view = carriedView(old_.view, from, setUp.run.describe(), lost_);
        std::optional<std::size_t> front;
        setUp.studies = carriedStudies(front);
        setUp.sheets = carriedSheets(from, setUp.run.describe());

        Scenario next = withSetUp(old_, setUp); // a lesson may have attachments for the new system
        next.frontStudy = front;
        if (old_.handout != Handout{}) {
            next.handout = old_.handout;
        }
        if (old_.measurement) {
            next.measurement = measurement;
        }
        return {std::move(next), std::move(lost_)};
    }

private:
    void lose(const Text& what) { lost_.push_back(what.str()); }

    void nameLostFormulae() {
        if (system_.equations == old_.run.system->equations) {
            return; // the formulas are what the user has changed
        }
        for (const std::string& definition : old_.run.system->definitions) {
            if (std::ranges::count(system_.definitions, definition) == 0) {
                lose(Text::tr("the formula %1").arg(definition));
            }
        }
    }

    /// Nothing if the new system has no such key, or its key does not take this value.
    [[nodiscard]] std::optional<double> carried(const std::string& id, double value) const {
        const Key *was = from_.findKey(id), *key = to_.findKey(id);
        if (!was || !key || was->kind != key->kind) {
            return std::nullopt;
        }
        if (key->kind != KeyKind::Choice) {
            return key->limits.contains(value) ? std::optional(value) : std::nullopt;
        }
        const auto choice = std::ranges::find(key->choices, was->exactText(value), &Choice::id);
        return choice == key->choices.end() ? std::nullopt : std::optional<double>(choice->value);
    }

    [[nodiscard]] Values carried(const Values& values) const {
        Values kept;
        for (const auto& [id, value] : values) {
            if (const auto same = carried(id, value)) {
                kept.set(id, *same);
            }
        }
        return kept;
    }

    /// Complete values. A setting of the solver or the copies that nobody changed is left to the new system,
    /// but for the key in which copies differ.
    [[nodiscard]] Values carriedStart(const Values& values) const {
        Values kept = carried(values);
        for (const Key* was : from_.keys()) {
            const bool untouched = !own_.findKey(was->id) && values.find(was->id) == was->standard;
            const bool namesKey = was->role == KeyRole::Structure && was->appliesTo(values);
            if (retyped_.contains(was->id) || (untouched && !namesKey)) {
                kept.erase(was->id);
            }
        }
        return completedValues(system_, kept, {});
    }

    /// Without recorded arrivals, which no longer hold.
    [[nodiscard]] std::vector<Edit> carried(std::span<const Edit> edits) const {
        std::vector<Edit> kept;
        bool held = false;
        for (const Edit& edit : edits) {
            if (const auto* changes = std::get_if<Values>(&edit.action)) {
                if (const Values same = carried(*changes); !same.empty()) {
                    kept.push_back({edit.time, same});
                }
                continue;
            }
            const auto* pull = std::get_if<Pull>(&edit.action);
            const auto handle =
                pull ? std::ranges::find(to_.handles, from_.handles[pull->handle].id, &Handle::id)
                     : to_.handles.end();
            if (handle != to_.handles.end() && handle->pulled) {
                kept.push_back(
                    {edit.time, Pull{static_cast<std::size_t>(handle - to_.handles.begin()), pull->target}});
                held = true;
            } else if (std::exchange(held, false)) {
                kept.push_back({edit.time, Release{}});
            }
        }
        return kept;
    }

    /// Whether it did more than set parameters.
    [[nodiscard]] bool movesState(const Edit& edit) const {
        Conditions conditions;
        return !applyEdit(edit, from_, conditions).empty() || conditions.pull;
    }

    Run carriedRun() {
        for (const auto& [id, value] : values_) {
            const Key& was = from_.key(id);
            if (value != was.standard && was.appliesTo(values_) && !carried(id, value) &&
                !old_.run.system->equations.empty()) { // a copy of a compiled system has its values built in
                lose(Text::tr("the value of %1").arg(id));
            }
        }
        const std::vector<Edit>& edits = old_.run.edits;
        const auto later = std::ranges::upper_bound(edits, time_, {}, &Edit::time);
        if (std::any_of(edits.begin(), later, [&](const Edit& edit) { return movesState(edit); })) {
            lose(Text::tr("what was moved by hand during the run"));
        }
        Run run{&system_, carriedStart(values_), carried({later, edits.end()})};
        pruneEdits(run, [&](const std::string& id) { return retyped_.contains(id); });
        const auto isValid = [&] { return passes([&] { checkRun(run); }); };
        if (!isValid()) {
            run.edits.clear();
        }
        if (std::cmp_less(run.edits.size(), edits.end() - later)) {
            lose(Text::tr("changes later in the run"));
        }
        if (!isValid() && run.values["copies"] > 1) {
            run.values.set("copies", 1);
            lose(Text::tr("the copies"));
        }
        if (!isValid()) {
            run.values = to_.defaults();
            lose(Text::tr("the values of the sliders"));
        }
        return run;
    }

    /// A ghost keeps even a value that has been retyped: that is what it was pinned for.
    std::vector<Ghost> carriedGhosts(const Run& main) {
        const std::vector<std::string> names = runNames(old_, time_, AngleUnit::Degrees);
        std::vector<Ghost> kept;
        for (std::size_t i = 0; i < old_.ghosts.size(); ++i) {
            const Ghost& was = old_.ghosts[i];
            Ghost ghost{carried(was.overrides)};
            if (was.edits) {
                ghost.edits = carried(*was.edits);
            }
            const bool emptied = ghost.overrides.empty() && !was.overrides.empty();
            if (!emptied && passes([&] { checkScenario({.run = main, .ghosts = {ghost}}); })) {
                kept.push_back(std::move(ghost));
            } else {
                lose(Text::tr("the ghost “%1”").arg(names[i + 1]));
            }
        }
        return kept;
    }

    /// Whether each key and channel that it names is there under exactly that name.
    [[nodiscard]] bool namesSurvive(Study study) const {
        const Description description = system_.describe(study.values);
        const Study before = study;
        for (const StudyField& field : ownFields({system_, description, study})) {
            for (const StudySettings& settings : field.items()) {
                for (const StudySetting& setting : settings) {
                    if (const auto* word = std::get_if<WordValue>(&setting.value);
                        word && !word->word.empty()) {
                        word->set(word->word);
                    }
                }
            }
        }
        const auto hasGone = [&](const Token& token) {
            return token.isName() && from_.findKey(token.text) && !description.findKey(token.text);
        };
        for (const std::string& link : linksOf(study)) {
            if (std::ranges::any_of(tokenised(link).front().tokens, hasGone)) {
                return false;
            }
        }
        return study.what == before.what;
    }

    /// Throws InputError if one of the values cannot follow. A choice follows by its name.
    [[nodiscard]] EachValue carried(EachValue each) const {
        if (alike_ || !from_.findKey(each.key)) {
            return each;
        }
        for (double& value : each.values) {
            value = carried(each.key, value).value_or(missing);
            to_.key(each.key).check(value);
        }
        return each;
    }

    std::optional<Study> carriedStudy(const Study& was) {
        Study study = was;
        study.values = alike_ ? study.values : carriedStart(study.values);
        bool named = false;
        const bool valid = passes([&] {
            study.each = carried(study.each);
            checkStudy(system_, study);
            checkStudy(system_, unzoomed(study));
            named = namesSurvive(study);
        });
        if (valid && named) {
            return study;
        }
        lose(Text::tr("the study “%1”").arg(titleOf(*old_.run.system, was)));
        return std::nullopt;
    }

    std::vector<Study> carriedStudies(std::optional<std::size_t>& front) {
        std::vector<Study> kept;
        for (std::size_t i = 0; i < old_.studies.size(); ++i) {
            if (std::optional<Study> study = carriedStudy(old_.studies[i])) {
                front = old_.frontStudy == i ? kept.size() : front;
                kept.push_back(std::move(*study));
            }
        }
        return kept;
    }

    std::vector<Sheet> carriedSheets(Description from, const Description& to) {
        from.view.charts.clear(); // so that the loss of any chart is told
        std::vector<Sheet> sheets = old_.sheets;
        for (Sheet& sheet : sheets) {
            for (const SheetPanel& panel : std::exchange(sheet.panels, {})) {
                if (const auto* chart = std::get_if<ChartSpec>(&panel)) {
                    std::ranges::copy(carriedCharts({*chart}, from, to, lost_),
                                      std::back_inserter(sheet.panels));
                } else if (!std::holds_alternative<Study>(panel)) {
                    sheet.panels.push_back(panel);
                } else if (std::optional<Study> study = carriedStudy(std::get<Study>(panel))) {
                    sheet.panels.emplace_back(std::move(*study));
                }
            }
        }
        std::erase_if(sheets, [](const Sheet& sheet) { return sheet.panels.empty(); });
        return sheets;
    }

    Shared<Measurement> carriedMeasurement() {
        // A measurement may hold channels that other values of the same system would have.
        const auto hasGone = [&](const MeasuredChannel& channel) {
            return !to_.findChannel(channel.id) && (!alike_ || from_.findChannel(channel.id));
        };
        if (!old_.measurement || std::ranges::none_of(old_.measurement->channels, hasGone)) {
            return old_.measurement;
        }
        Measurement kept{old_.measurement->name, old_.measurement->times, {}, old_.measurement->remarks};
        for (const MeasuredChannel& channel : old_.measurement->channels) {
            hasGone(channel) ? lose(Text::tr("the measurement of %1").arg(channel.id))
                             : kept.channels.push_back(channel);
        }
        return kept.channels.empty() ? Shared<Measurement>() : share(std::move(kept));
    }

    const Scenario& old_;
    const System& system_;
    bool alike_;
    double time_;
    Description from_, to_;
    Description own_;               ///< `to_` without what every run has
    Values values_;                 ///< those that the new run starts from
    std::set<std::string> retyped_; ///< keys to which the new text gives another number
    std::vector<std::string> lost_;
};

/// Attachments that were set aside for a system which no page has would pile up, change after change.
Scenario withoutIdleAttachments(Scenario scenario) {
    if (!scenario.lesson) {
        return scenario;
    }
    std::vector<SystemPointer> used;
    withEverySetUp(scenario, [&](SetUp& setUp) { used.push_back(setUp.run.system); });
    Lesson lesson = *scenario.lesson;
    std::erase_if(lesson.setAside, [&](const Attachments& each) {
        return std::ranges::none_of(used, [&](const System* system) { return each.holdFor(*system); });
    });
    scenario.lesson = share(std::move(lesson));
    return scenario;
}

} // namespace

bool movesAlike(const System& a, const System& b) {
    if (a.equations.empty() || b.equations.empty()) {
        return a.id == b.id;
    }
    return a.equations == b.equations || withoutComments(a.equations) == withoutComments(b.equations);
}

SystemChange withSystem(const Scenario& scenario, const System& system, double time) {
    const System& old = *scenario.run.system;
    if (&old == &system) {
        return {scenario};
    }
    // Other equations could undo any lock, if only by writing a number in place of the name.
    if (scenario.handout != Handout{} && (old.id != system.id || old.equations != system.equations)) {
        throw InputError(Text::tr("This handout hides or locks values, so its equations cannot be changed."));
    }
    SystemChange change = Carrier(scenario, system, time).carryAll();
    change.scenario = withoutIdleAttachments(std::move(change.scenario));
    if (scenario.beside) {
        Companion companion = *scenario.beside;
        companion.run.values = scenario.companion().run.values; // it keeps what it can no longer follow
        if (std::erase_if(companion.follows, [&](const std::string& id) {
                return !change.scenario.run.values.contains(id);
            }) > 0) {
            companion.mainTitle.clear();
            change.scenario.beside = share(std::move(companion));
        }
    }
    return change;
}

} // namespace chaoslab
