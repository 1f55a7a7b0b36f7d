#pragma once

#include "core/io/import/mapping.hpp"
#include "ui/theme/theme.hpp"

#include <QImage>

namespace chaoslab::ui {

struct ReadFile {
    Shared<MeasuredFile> file;
    Shared<std::vector<RecordedRun>> runs;
    Run model; ///< for which they were found
};

/// What an import would do.
struct ImportProposal {
    MappedTable mapped;        ///< but its measurement is in the scenario
    Shared<Measurement> whole; ///< with the rows outside the span too; empty if the table cannot be mapped so
    double startOfWhole = 0;   ///< in the file's time
    std::optional<Scenario> scenario; ///< empty if there is a fault
    QImage pose;                      ///< of its start
    bool restarts = false;
    std::string fault;
};

/// `time` is that on display. It throws nothing, and may run on any thread.
ImportProposal propose(const ReadFile& read, Scenario scenario, double time, const ImportChoices& choices,
                       const Theme& theme);

} // namespace chaoslab::ui
