#include "core/run/run.hpp"

namespace chaoslab {
namespace {

void checkValues(const System& system, const Description& description, const Values& values) {
    if (system.checkTogether) {
        system.checkTogether(values);
    }
    if (values["copies"] == 1) {
        return;
    }
    readingFrom(Text::tr("the last copy").str(), [&] {
        const Key& key = spreadKeyOf(description, values);
        const double last = values.find(key.id).value_or(0) + (values["copies"] - 1) * values["spread"];
        key.check(last);
        if (system.checkTogether) {
            system.checkTogether(values.with({{key.id, last}}));
        }
    });
}

} // namespace

Conditions Run::conditionsAt(double time) const {
    const Description description = describe();
    Conditions conditions{values};
    for (const Edit& edit : edits) {
        if (edit.time <= time) {
            applyEdit(edit, description, conditions);
        }
    }
    return conditions;
}

Values applyEdit(const Edit& edit, const Description& description, Conditions& conditions) {
    Values state;
    if (const auto* changes = std::get_if<Values>(&edit.action)) {
        for (const auto& [id, value] : *changes) {
            (description.key(id).role == KeyRole::State ? state : conditions.values).set(id, value);
        }
    } else {
        const auto* pull = std::get_if<Pull>(&edit.action);
        conditions.pull = pull ? std::optional(*pull) : std::nullopt;
    }
    return state;
}

void pruneEdits(Run& run, const std::function<bool(const std::string& id)>& unwanted) {
    const std::size_t handles = run.describe().handles.size();
    for (Edit& edit : run.edits) {
        edit.arrival = {};
        if (auto* changes = std::get_if<Values>(&edit.action)) {
            for (const auto& [id, value] : Values(*changes)) {
                if (unwanted(id)) {
                    changes->erase(id);
                }
            }
        }
    }
    std::erase_if(run.edits, [&](const Edit& edit) {
        const auto* pull = std::get_if<Pull>(&edit.action);
        return edit.action == Edit::Action(Values{}) || (pull && pull->handle >= handles);
    });
}

std::optional<std::size_t> sharedEdits(const Run& a, const Run& b) {
    if (a.system != b.system || a.values != b.values) {
        return std::nullopt;
    }
    return std::ranges::mismatch(a.edits, b.edits).in1 - a.edits.begin();
}

double firstDifference(const Run& a, const Run& b) {
    const auto shared = sharedEdits(a, b);
    if (!shared) {
        return 0;
    }
    const auto next = [&](const Run& run) {
        return *shared < run.edits.size() ? run.edits[*shared].time : infinity;
    };
    return std::min(next(a), next(b));
}

void checkRun(const Run& run) {
    const Description description = run.describe();
    constexpr double mostStateVariables = 3e6; // with their checkpoints, about a gigabyte
    const auto stateSize = static_cast<double>(description.stateChannels().size());
    if (run.values["copies"] * stateSize > mostStateVariables) {
        throw InputError(Text::tr("copies must be at most %1 for a system with so large a state")
                             .arg(std::floor(mostStateVariables / stateSize)));
    }
    checkValues(*run.system, description, run.values);
    Conditions conditions{run.values};
    for (const Edit& edit : run.edits) {
        if (const auto* changes = std::get_if<Values>(&edit.action)) {
            readingFrom(Text::tr("the edit at t = %1").arg(edit.time).str(), [&] {
                for (const auto& [id, value] : *changes) {
                    if (description.key(id).role == KeyRole::Structure) {
                        throw InputError(
                            Text::tr("%1 cannot change during a run; set it under \"values\"").arg(id));
                    }
                }
                applyEdit(edit, description, conditions);
                checkValues(*run.system, description, conditions.values);
            });
        }
    }
}

} // namespace chaoslab
