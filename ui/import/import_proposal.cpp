#include "ui/import/import_proposal.hpp"

#include "core/fit/starting_state.hpp"
#include "core/text/cause.hpp"
#include "ui/charts/measurement_charts.hpp"

namespace chaoslab::ui {

ImportProposal propose(const MeasuredTable& table, Scenario scenario, double time,
                       const ImportChoices& choices) {
    ImportProposal proposal;
    try {
        MappedTable mapped =
            mapTable(table, scenario.run, choices.map, choices.conventions, &proposal.warnings);
        checkMeasurementSize(mapped.measurement);
        proposal.applied = mapped.conventions;
        proposal.armLengths = mapped.armLengths;
        proposal.measurement = scenario.measurement = share(std::move(mapped.measurement));

        Values changes = choices.takeLengths ? mapped.armLengths : Values();
        if (choices.takeStart) {
            changes = changes.with(startingState(scenario.run.describe(), *scenario.measurement));
        }
        for (const auto* kept : {&scenario.handout.hidden, &scenario.handout.locked}) {
            std::ranges::for_each(*kept, [&](const std::string& id) { changes.erase(id); });
        }
        proposal.restarts = !changes.empty();
        if (proposal.restarts) {
            scenario = readingFrom(Text::tr("the model cannot start from the data").str(),
                                   [&] { return restarted(scenario, time, changes); });
        }
        proposal.scenario = withMeasurementCharts(std::move(scenario));
    } catch (const std::exception& failure) {
        proposal.fault = causeOf(failure);
    }
    return proposal;
}

} // namespace chaoslab::ui
