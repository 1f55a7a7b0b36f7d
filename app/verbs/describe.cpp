#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/io/trajectory_table.hpp"
#include "core/run/handout.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

std::string unitCell(Unit unit) {
    return unit == Unit::None ? "-" : std::string(asciiName(unit));
}

std::string meaningOf(const Key& key, const Description& description, const Values& values) {
    if (key.appliesTo(values)) {
        return key.label.str();
    }
    const Key& deciding = description.key(key.condition->key);
    return Text::tr("%1 (no effect while %2=%3)")
        .arg(key.label, deciding.id, deciding.exactText(values[deciding.id]))
        .str();
}

TextRows keyRows(const Description& description, const Values& values, const Handout& handout) {
    TextRows rows{{Text::tr("KEY").str(), Text::tr("UNIT").str(), Text::tr("VALUE").str(),
                   Text::tr("RANGE").str(), Text::tr("MEANING").str()}};
    for (const Key* key : description.keys()) {
        const auto value = values.find(key->id);
        // One long list of choices would push every meaning off the screen.
        const bool choices = key->kind == KeyKind::Choice;
        const std::string meaning = meaningOf(*key, description, values);
        const bool withheld = !handout.student.empty() && isKeyHidden(handout, key->id);
        rows.push_back({key->id, unitCell(key->unit),
                        withheld ? hiddenMark
                        : value  ? key->exactText(*value)
                                 : "-",
                        choices ? Text::tr("a choice").str() : key->acceptedValues(),
                        choices ? Text::tr("%1: %2").arg(meaning, key->acceptedValues()).str() : meaning});
    }
    return rows;
}

TextRows channelRows(const Description& description) {
    TextRows rows{{Text::tr("CHANNEL").str(), Text::tr("UNIT").str(), Text::tr("MEANING").str()}};
    for (const Channel& channel : description.channels) {
        const Text meaning = channel.diagnostic
                                 ? Text::tr("%1 (in a table only when named)").arg(channel.label)
                                 : channel.label;
        rows.push_back({channel.id, unitCell(channel.unit), meaning.str()});
    }
    return rows;
}

TextRows chartRows(const Description& description) {
    TextRows rows{{Text::tr("CHART").str(), Text::tr("CURVES").str()}};
    for (const ChartSpec& chart : description.charts) {
        const std::vector<std::string> curves = transformed(chart.series, [](const Series& series) {
            return (series.z.empty() ? "" : series.z + ':') + series.y + ':' + series.x;
        });
        rows.push_back({chart.id, joined(curves, " ")});
    }
    return rows;
}

/// A terminal would act on control characters in the user's words.
std::string printable(const std::string& words) {
    return QString::fromStdString(words)
        .replace('\t', ' ')
        .removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; })
        .toStdString();
}

std::string indentedBelow(const Text& heading, const std::string& lines) {
    return heading.str() + "\n  " +
           QString::fromStdString(lines).trimmed().replace('\n', "\n  ").toStdString() + '\n';
}

int performDescribe(const Invocation& invocation) {
    const Scenario scenario = invocation.scenario();
    const System& system = *scenario.run.system;
    const Description description = scenario.run.describe();

    TextRows head{{Text::tr("System").str(), std::string(system.id) + " (" + system.name.str() + ')'}};
    if (!scenario.title.empty()) {
        head.push_back(
            {Text::tr("Title").str(), QString::fromStdString(scenario.title).simplified().toStdString()});
    }
    head.push_back(
        {Text::tr("Duration").str(), withUnit(exactNumber(usualDuration(scenario)), description.timeUnit)});
    if (!scenario.run.edits.empty()) {
        head.push_back(
            {Text::tr("Edits").str(), Text::tr("%1, the last at t = %2")
                                          .arg(scenario.run.edits.size(), scenario.run.edits.back().time)
                                          .str()});
    }
    std::vector<std::string> tables;
    for (const TextRows& rows : {head, keyRows(description, scenario.run.values, scenario.handout),
                                 channelRows(description), chartRows(description)}) {
        tables.push_back(alignedColumns(rows, ""));
    }
    if (!system.definitions.empty()) {
        tables.push_back(indentedBelow(Text::tr("FORMULAS"), joined(system.definitions, "\n")));
    }
    if (!system.equations.empty() && scenario.handout.hidden.empty()) { // the text holds the values
        tables.push_back(indentedBelow(Text::tr("EQUATIONS"), system.equations));
    }
    printText(printable(joined(tables, "\n")));
    return 0;
}

} // namespace

Verb describeVerb() {
    return {.id = "describe",
            .summary = Text::tr("Shows the keys (unit, value, range), channels and charts of a source."),
            .examples = {exampleNames().system},
            .perform = performDescribe};
}

} // namespace chaoslab
