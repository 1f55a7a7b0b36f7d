#include "core/run/scenario.hpp"

#include "core/run/handout.hpp"
#include "core/run/settings.hpp"
#include "core/text/lists.hpp"

#include <set>
#include <utility>

namespace chaoslab {
namespace {

Run runOf(const Ghost& ghost, const Run& main) {
    Run run{main.system, completedValues(*main.system, main.values, ghost.overrides.with({{"copies", 1}})),
            ghost.edits.value_or(main.edits)};
    const Description description = run.describe();
    if (ghost.edits) {
        // A pinned run lists every value it had: one without a default that it does not list was unset.
        for (const Key* key : description.keys()) {
            if (!key->standard && !ghost.overrides.contains(key->id)) {
                run.values.erase(key->id);
            }
        }
    } else {
        pruneEdits(run, [&](const std::string& id) {
            return ghost.overrides.contains(id) || !description.findKey(id);
        });
    }
    return run;
}

/// Charts of channels that a change of structure has removed would make the file unreadable.
void dropVanishedSeries(Scenario& scenario) {
    const Description description = scenario.run.describe();
    const auto exists = [&](const std::string& id) {
        return id.empty() || id == timeId || description.findChannel(id);
    };
    const auto dropFrom = [&](ChartSpec& chart) {
        std::erase_if(chart.series,
                      [&](const Series& s) { return !exists(s.x) || !exists(s.y) || !exists(s.z); });
    };
    std::ranges::for_each(scenario.view.charts, dropFrom);
    std::erase_if(scenario.view.charts, [](const ChartSpec& chart) { return chart.series.empty(); });
    for (Sheet& sheet : scenario.sheets) {
        for (SheetPanel& panel : std::exchange(sheet.panels, {})) {
            auto* chart = std::get_if<ChartSpec>(&panel);
            if (chart) {
                dropFrom(*chart);
            }
            if (!chart || !chart->series.empty()) {
                sheet.panels.push_back(std::move(panel));
            }
        }
    }
    std::erase_if(scenario.sheets, [](const Sheet& sheet) { return sheet.panels.empty(); });
}

/// A value that would read like the main run's is told by its difference from that.
std::string nameBy(const Key& key, const Values& values, const Values& main, AngleUnit angles) {
    const auto value = values.find(key.id);
    if (value && key.kind == KeyKind::Choice) {
        return key.shownText(*value, angles);
    }
    const std::string name = key.symbol.empty() ? key.label.str() : key.symbol;
    if (const auto base = main.find(key.id);
        value && base && value != base && key.shownText(*value, angles) == key.shownText(*base, angles)) {
        return name + (*value > *base ? " + " : " − ") + key.shownText(std::abs(*value - *base), angles);
    }
    return name + " = " + (value ? key.shownText(*value, angles) : "–");
}

} // namespace

Scenario Scenario::of(const System& system) {
    const Description description = system.describe();
    const double duration = roundedToDigits(standardDuration * description.timeScale, 3);
    return {.run = {&system, description.defaults()},
            .duration = duration < standardDuration ? std::optional(duration) : std::nullopt,
            .view = description.view};
}

std::vector<Run> Scenario::runs() const {
    std::vector<Run> all{run};
    for (const Ghost& ghost : ghosts) {
        all.push_back(runOf(ghost, run));
    }
    return all;
}

Scenario Scenario::companion() const {
    const auto followed = [&](const Values& values) {
        Values shared;
        for (const std::string& id : beside->follows) {
            if (const std::optional<double> value = values.find(id)) {
                shared.set(id, *value);
            }
        }
        return shared;
    };
    Scenario other{.run = beside->run, .view = beside->view};
    other.run.values = other.run.values.with(followed(run.values));
    for (const Edit& edit : run.edits) {
        if (const auto* changes = std::get_if<Values>(&edit.action); changes && !followed(*changes).empty()) {
            other.run.edits.push_back({edit.time * beside->rate, followed(*changes)});
        }
    }
    std::ranges::stable_sort(other.run.edits, {}, &Edit::time);
    other.handout.hidden = handout.hidden; // so that its scene shows no figures either
    return other;
}

void checkScenario(const Scenario& scenario) {
    checkRun(scenario.run);
    if (scenario.beside) {
        readingFrom("beside", [&] { checkRun(scenario.companion().run); });
    }
    for (const Ghost& ghost : scenario.ghosts) {
        readingFrom("compare", [&] { checkRun(runOf(ghost, scenario.run)); });
    }
}

Scenario withValues(Scenario scenario, const Values& changes) {
    Run& run = scenario.run;
    const Values values = completedValues(*run.system, run.values, changes);
    if (values != run.values) {
        run.values = values;
        const Description description = run.describe();
        pruneEdits(run, [&](const std::string& id) { return !description.findKey(id); });
        dropVanishedSeries(scenario);
    }
    checkScenario(scenario);
    return scenario;
}

Scenario withEdit(Scenario scenario, double time, Edit::Action action) {
    std::vector<Edit>& edits = scenario.run.edits;
    std::erase_if(edits, [&](const Edit& edit) { return edit.time > time; });
    const auto* changes = std::get_if<Values>(&action);
    if (changes && time == 0 && edits.empty()) {
        return withValues(std::move(scenario), *changes);
    }
    // A slider dragged while the run is paused makes one edit, not hundreds.
    const auto sameKeys = [](const Values& a, const Values& b) {
        return std::ranges::equal(a, b, {}, &Values::Entry::first, &Values::Entry::first);
    };
    const Edit* last = edits.empty() ? nullptr : &edits.back();
    if (last && last->time == time && last->action.index() == action.index() &&
        (!changes || sameKeys(*changes, std::get<Values>(last->action)))) {
        edits.back().action = action;
    } else {
        edits.push_back({time, action});
    }
    if (changes) {
        checkScenario(scenario);
    }
    return scenario;
}

Scenario restarted(Scenario scenario, double time, const Values& changes) {
    scenario.run.values = scenario.run.conditionsAt(time).values;
    scenario.run.edits.clear();
    return withValues(std::move(scenario), changes);
}

Scenario withRunPinned(Scenario scenario) {
    if (scenario.ghosts.size() >= mostGhosts) {
        scenario.ghosts.erase(scenario.ghosts.begin());
    }
    scenario.ghosts.push_back({scenario.run.values, scenario.run.edits});
    return scenario;
}

std::vector<std::string> runNames(const Scenario& scenario, double time, AngleUnit angles) {
    const std::vector<Values> values =
        transformed(scenario.runs(), [&](const Run& run) { return run.conditionsAt(time).values; });
    const Description description = scenario.run.describe();
    std::vector<const Key*> telling = description.keys();
    std::erase_if(telling, [&](const Key* key) {
        std::set<std::optional<double>> seen;
        for (const Values& each : values) {
            if (key->appliesTo(each)) {
                seen.insert(each.find(key->id));
            }
        }
        return key->id == "copies" || seen.size() <= 1 || isKeyHidden(scenario.handout, key->id);
    });

    constexpr std::size_t mostParts = 2;
    std::vector<std::string> names;
    for (const Values& each : values) {
        std::vector<std::string> parts;
        for (const Key* key : telling) {
            if (key->appliesTo(each) && parts.size() <= mostParts) {
                parts.push_back(parts.size() < mostParts ? nameBy(*key, each, values.front(), angles) : "…");
            }
        }
        const Text plain = names.empty() ? Text::tr("This run") : Text::tr("Pinned run %1").arg(names.size());
        names.push_back(parts.empty() ? plain.str() : joined(parts, ", "));
    }
    return names;
}

std::array<std::string, 2> sceneNames(const Scenario& scenario, double time, AngleUnit angles) {
    const Companion& beside = *scenario.beside;
    const Run other = scenario.companion().run;
    std::array names{scenario.run.system->name.str(), other.system->name.str()};
    if (other.system == scenario.run.system) {
        const Values values = other.conditionsAt(time * beside.rate).values;
        const Scenario pair{
            .run = scenario.run, .ghosts = {{values, std::vector<Edit>()}}, .handout = scenario.handout};
        std::ranges::copy(runNames(pair, time, angles), names.begin());
        if (names[0] == Text::tr("This run").str()) {
            names[1] = Text::tr("The run beside it").str();
        }
    }
    return {beside.mainTitle.empty() ? names[0] : beside.mainTitle,
            beside.title.empty() ? names[1] : beside.title};
}

} // namespace chaoslab
