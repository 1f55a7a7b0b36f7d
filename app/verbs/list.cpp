#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/io/catalogue.hpp"
#include "core/io/sources.hpp"

namespace chaoslab {
namespace {

int performList(const Invocation& /*invocation*/) {
    TextRows rows;
    for (const SystemListing& system : listedSystems()) {
        rows.push_back({system.id, Text::tr("%1: %2").arg(system.name, system.summary).str()});
        for (const Preset& preset : presetsOf(*listedSystem(system.id))) {
            rows.push_back({preset.id, preset.scenario.title});
        }
    }
    for (const Preset& lesson : builtInLessons()) {
        rows.push_back({lesson.id, lesson.scenario.title});
    }
    printText(alignedColumns(rows, ""));
    return 0;
}

} // namespace

Verb listVerb() {
    return {.id = "list",
            .summary = Text::tr("Lists the systems, presets and lessons, one a line, its id first."),
            .source = SourceUse::None,
            .examples = {""},
            .perform = performList};
}

} // namespace chaoslab
