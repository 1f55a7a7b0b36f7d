#include "ui/import/import_proposal.hpp"

#include "core/playback/replay.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/gallery/thumbnail.hpp"

namespace chaoslab::ui {

ImportProposal propose(const ReadFile& read, Scenario scenario, double time, const ImportChoices& choices,
                       const Theme& theme) {
    ImportProposal proposal;
    try {
        const Run present = restarted(scenario, time).run;
        const MappedTable& mapped = proposal.mapped = importRun(*read.file, *read.runs, present, choices);
        checkMeasurementSize(mapped.measurement);
        proposal.whole = scenario.measurement = share(std::move(proposal.mapped.measurement));
        proposal.startOfWhole = mapped.conventions.from.value_or(0);
        if (proposal.startOfWhole > 0 || choices.conventions.to) {
            Conventions everyRow = mapped.conventions;
            everyRow.from = 0;
            everyRow.to.reset();
            MappedTable whole = mapTable(read.runs->at(choices.run), present, choices.map, everyRow);
            proposal.startOfWhole = whole.conventions.from.value_or(0);
            proposal.whole = share(std::move(whole.measurement));
        }

        proposal.restarts = choices.values.start || !mapped.values.empty();
        if (proposal.restarts) {
            scenario = readingFrom(Text::tr("the model cannot start from the data").str(),
                                   [&] { return restarted(scenario, time, mapped.values); });
        }
        constexpr double sharpness = 2;
        proposal.pose = thumbnailOf(Replay(scenario).goTo(0), {260, 280}, theme, sharpness);
        proposal.scenario = withMeasurementCharts(std::move(scenario));
    } catch (const std::exception& failure) {
        proposal.fault = causeOf(failure);
    }
    return proposal;
}

} // namespace chaoslab::ui
