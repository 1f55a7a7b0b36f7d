#include "core/figures/caption.hpp"

#include "core/model/notation.hpp"
#include "core/model/system.hpp"
#include "core/run/handout.hpp"
#include "core/run/measurement.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {
namespace {

/// With no-break spaces, so that a line never ends within it.
std::string unbroken(std::string words) {
    for (std::size_t at = 0; (at = words.find(' ', at)) != std::string::npos;) {
        words.replace(at, 1, "\u00a0");
    }
    return words;
}

std::string settingInWords(const Key& key, const std::string& value) {
    if (key.kind == KeyKind::Choice || key.kind == KeyKind::Switch) {
        return Text::tr("%1: %2").arg(key.label, value).str();
    }
    return unbroken((key.symbol.empty() ? key.label.str() : key.symbol) + " = " + value);
}

/// "Lorenz system with σ = 10, ρ = 28. Start: x = 1.", from the keys for which `valueOf` has words.
std::string valuesInWords(const System& system, const Description& description,
                          const std::function<std::optional<std::string>(const Key&)>& valueOf) {
    std::vector<std::string> parameters, starts, solver;
    for (const Key* key : description.keys()) {
        if (const std::optional<std::string> value = valueOf(*key)) {
            (isSolverKey(key->id)          ? solver
             : key->role == KeyRole::State ? starts
                                           : parameters)
                .push_back(settingInWords(*key, *value));
        }
    }
    std::string words = parameters.empty()
                            ? system.name.str() + '.'
                            : Text::tr("%1 with %2.").arg(system.name, joined(parameters, ", ")).str();
    if (!starts.empty()) {
        words += ' ' + Text::tr("Start: %1.").arg(joined(starts, ", ")).str();
    }
    return solver.empty() ? words : words + ' ' + joined(solver, ", ") + '.';
}

std::string timeInWords(double time, const Description& description) {
    return unbroken(withUnit(roundedNumber(time, 6), description.timeUnit));
}

/// As it was typed, since a chaotic run rests on every digit.
std::string valueInFull(const Key& key, double value, AngleUnit angles) {
    if (key.kind != KeyKind::Real) {
        return key.shownText(value, angles);
    }
    const double shown = roundedToDigits(shownValue(value, key.unit, angles), 10);
    const bool typedInOwnUnit = roundedToDigits(value, 7) == value && roundedToDigits(shown, 7) != shown;
    return typedInOwnUnit ? withUnit(notation::numeral(value), key.unit)
                          : withUnit(notation::numeral(shown), shownUnit(key.unit, angles));
}

} // namespace

std::string captionOfRun(const Scenario& scenario, double time, AngleUnit angles) {
    const Run& run = scenario.run;
    const Description description = run.describe();
    std::string words =
        valuesInWords(*run.system, description, [&](const Key& key) -> std::optional<std::string> {
            const std::optional<double> value = run.values.find(key.id);
            const bool idle =
                (key.id == "copies" && value == 1) || (key.kind == KeyKind::Switch && value == 0);
            if (!value || !key.appliesTo(run.values) || idle) {
                return std::nullopt;
            }
            return isKeyHidden(scenario.handout, key.id) ? hiddenMark : valueInFull(key, *value, angles);
        });
    words += ' ' + Text::tr("Run until t = %1.").arg(timeInWords(time, description)).str();
    const auto changes = [](const Edit& edit) { return edit.action != Edit::Action(Values{}); };
    if (const auto edit = std::ranges::find_if(run.edits, changes);
        edit != run.edits.end() && edit->time <= time) {
        words += ' ' + Text::tr("From t = %1 on, the run was changed by hand.")
                           .arg(timeInWords(edit->time, description))
                           .str();
    }
    if (scenario.beside) {
        words += ' ' + Text::tr("Beside it: %1")
                           .arg(captionOfRun(scenario.companion(), time * scenario.beside->rate, angles))
                           .str();
    }
    return words;
}

std::string captionOfStudy(const System& system, const Study& study, const Handout& handout,
                           AngleUnit angles) {
    const Description description = system.describe(study.values), own = system.describeOwn(study.values);
    const Timing timing = descriptorOf(study).timing;
    std::vector<std::string> sentences;
    if (study.data) {
        sentences.push_back(Text::tr("Measurement: %1.").arg(study.data->name).str());
    } else {
        const Values values = timing == Timing::Timed && study.each.key != "method"
                                  ? solverValues(system, study)
                                  : study.values;
        sentences.push_back(
            valuesInWords(system, description, [&](const Key& key) -> std::optional<std::string> {
                const std::optional<double> value = values.find(key.id);
                const bool used =
                    isSolverKey(key.id)
                        ? timing == Timing::Timed && methodAsked(system, study) && key.appliesTo(values)
                        : !whyUnused(own, study, key.id);
                if (!value || !used || isVaried(study, key.id) ||
                    (key.kind == KeyKind::Switch && value == 0)) {
                    return std::nullopt;
                }
                return isKeyHidden(handout, key.id) ? hiddenMark : valueInFull(key, *value, angles);
            }));
    }
    std::vector<std::string> counts;
    for (const Variation& variation :
         timing == Timing::Timed ? variationsOf(study) : std::vector<Variation>()) {
        counts.push_back(std::to_string(variation.count));
    }
    if (!counts.empty()) {
        sentences.push_back(Text::tr("Computed at %1 values.").arg(joined(counts, " × ")).str());
    }
    for (const std::string& link : linksOf(study)) {
        sentences.push_back(link + '.');
    }
    if (timing != Timing::Timeless && study.transient > 0) {
        sentences.push_back(Text::tr("Transient: %1.").arg(timeInWords(study.transient, description)).str());
    }
    if (timing == Timing::Timed) {
        sentences.push_back(Text::tr("Duration: %1.").arg(timeInWords(study.duration, description)).str());
    }
    return joined(sentences, " ");
}

} // namespace chaoslab
