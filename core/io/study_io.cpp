#include "core/io/study_io.hpp"

#include "core/figures/figure_text.hpp"
#include "core/figures/page.hpp"
#include "core/run/settings.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/lists.hpp"
#include "core/text/shell_word.hpp"

#include <QRegularExpression>

namespace chaoslab {
namespace {

/// Those that bear on the result, unless the defaults of the others do not go with them.
Values valuesToName(const System& system, Study study) {
    const Description own = system.describeOwn(study.values);
    Values all, used;
    for (const auto& [id, value] : study.values) {
        const bool isUsed = !whyUnused(own, study, id);
        if (isUsed || own.findKey(id)) {
            all.set(id, value);
        }
        if (isUsed) {
            used.set(id, value);
        }
    }
    try {
        study.values = completedValues(system, used, {});
        checkStudy(system, study);
    } catch (const InputError&) {
        return all;
    }
    return used;
}

/// A terminal would act on the control characters of a pasted text.
std::string withPlainSpacing(const std::string& text) {
    static const QRegularExpression lineEnd(R"(\r\n?)"), control(R"([^\P{Cc}\n])");
    return QString::fromStdString(text).replace(lineEnd, "\n").replace(control, " ").trimmed().toStdString();
}

InputError beyondACommand(const Text& what) {
    return InputError(
        Text::tr(
            "A command cannot hold %1. Save the document or export a PNG, and run \"chaoslab study FILE\".")
            .arg(what));
}

std::string shellFlag(const std::string& name, const std::string& value) {
    const std::optional<std::string> word = shellWord(value);
    if (!word) {
        throw beyondACommand(Text::tr("a double quote or a final backslash"));
    }
    // PowerShell would drop an empty word.
    return " --" + name + (value.empty() || value.starts_with('-') ? '=' : ' ') + *word;
}

/// The flags that ask for this figure, whose axes have these units.
std::string figureFlagsOf(const FigureSpec& figure, std::array<Unit, 3> units) {
    std::string flags;
    const auto add = [&](const std::string& name, const std::string& value) {
        flags += shellFlag(name, withPlainSpacing(value));
    };
    const auto addIf = [&](const std::string& name, const auto& value, const auto& toText) {
        if (value) {
            add(name, toText(*value));
        }
    };
    const auto among = [](const std::vector<std::string>& names) {
        return [&names](auto value) { return names[static_cast<std::size_t>(value)]; };
    };
    const auto pointText = [&](Point point) {
        return coordinateText(point.x, units[0]) + ':' + coordinateText(point.y, units[1]);
    };
    addIf("size", figure.page.size, pageSizeText);
    addIf("dpi", figure.page.dpi, exactNumber);
    addIf("font-size", figure.page.fontSize, exactNumber);
    addIf("theme", figure.page.theme, among(pageThemeNames));
    addIf("angles", figure.page.angles == AngleUnit::Radians ? figure.page.angles : std::nullopt,
          among(angleUnitNames));
    addIf("title", figure.title, std::identity());
    std::string logarithmic;
    for (std::size_t i = 0; i < axisNames.size(); ++i) {
        const AxisSpec& axis = figure.axes[i];
        addIf(axisNames[i] + "-label", axis.label, std::identity());
        addIf(axisNames[i] + "-range", axis.range, [&](Range range) {
            return coordinateText(range.low, units[i]) + ':' + coordinateText(range.high, units[i]);
        });
        addIf(axisNames[i] + "-ticks",
              axis.ticks == TickChoice::Automatic ? std::nullopt : std::optional(axis.ticks),
              among(tickChoiceNames));
        logarithmic += axis.logarithmic ? (logarithmic.empty() ? "" : ",") +
                                              std::string(*axis.logarithmic ? "" : "no-") + axisNames[i]
                                        : "";
    }
    if (!logarithmic.empty()) {
        add("log", logarithmic);
    }
    addIf("legend", figure.legend == LegendPlace::Above ? std::nullopt : std::optional(figure.legend),
          among(legendPlaceNames));
    for (const LegendName& name : figure.legendNames) {
        if (name.of.find(':') != std::string::npos) {
            throw beyondACommand(Text::tr("this legend"));
        }
        add("legend-entry", name.of + ':' + name.text);
    }
    for (const TheoryLine& line : figure.theory) {
        // A bare number would be read in degrees.
        const bool bare =
            parseTheoryLine(line.kind, line.formula, units[line.kind == TheoryKind::VerticalLine ? 0 : 1],
                            AngleUnit::Degrees)
                .formula != line.formula;
        add(among(theoryKindNames)(line.kind),
            line.formula + (bare ? "rad" : "") + (line.label.empty() ? "" : " # " + line.label));
    }
    for (const FigureNote& note : figure.notes) {
        if (note.panel > 0) {
            throw beyondACommand(Text::tr("a note on a later panel"));
        }
        add(note.tip ? "arrow" : "note",
            pointText(note.at) + (note.tip ? ':' + pointText(*note.tip) : "") + ':' + note.text);
    }
    if (!figure.hidden.empty()) {
        add("hide", joined(transformed(figure.hidden, among(figureExtraNames)), ","));
    }
    const auto onOrOff = [](bool on) { return on ? "on" : "off"; };
    addIf("letters", figure.letters, onOrOff);
    addIf("caption", figure.caption ? std::optional(true) : std::nullopt, onOrOff);
    return flags.empty() ? flags : flags + " -o figure.png";
}

} // namespace

std::string studyCommand(const System& system, Study study, std::array<Unit, 3> axisUnits) {
    if (study.data) {
        throw beyondACommand(Text::tr("a measurement"));
    }
    const Description description = system.describe(study.values);
    std::string command = "chaoslab " + descriptorOf(study).id + ' ' + std::string(system.id);
    if (system.id == typedSystemId) {
        command += shellFlag("equations", withPlainSpacing(system.equations));
    }
    for (const std::string& definition : system.definitions) {
        command += shellFlag("define", withPlainSpacing(definition));
    }
    for (const auto& [id, value] : valuesToName(system, study)) {
        if (const Key& key = description.key(id); key.standard != value) {
            command += shellFlag("set", id + '=' + exactKeyText(key, value));
        }
    }
    for (const StudyField& field : allFields({system, description, study})) {
        for (const std::string& value : field.flagValues(description)) {
            command += field.help.empty()     ? shellFlag("set", field.id + '=' + value)
                       : field.syntax.empty() ? " --" + field.id
                                              : shellFlag(field.id, withPlainSpacing(value));
        }
    }
    return command + figureFlagsOf(study.figure, axisUnits);
}

} // namespace chaoslab
