#pragma once

#include "core/io/measured/mapping.hpp"
#include "core/run/scenario.hpp"

namespace chaoslab::ui {

/// All that the user has chosen in the preview.
struct ImportChoices {
    ColumnMap map;
    Conventions conventions;
    bool takeStart = true;
    bool takeLengths = true;
};

/// What an import would do.
struct ImportProposal {
    Shared<Measurement> measurement; ///< empty if the table cannot be mapped so
    Conventions applied;
    Values armLengths;
    std::optional<Scenario> scenario; ///< empty if there is a fault
    bool restarts = false;
    Warnings warnings;
    std::string fault;
};

/// `time` is that on display. It throws nothing, and may run on any thread.
ImportProposal propose(const MeasuredTable& table, Scenario scenario, double time,
                       const ImportChoices& choices);

} // namespace chaoslab::ui
