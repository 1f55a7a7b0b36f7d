#pragma once

#include "core/studies/study_job.hpp"
#include "ui/sheets/sheet_figure.hpp"

namespace chaoslab::ui {

/// Computes the studies of a sheet one after another, and keeps their plots. Destroying it stops the work.
class SheetPlots {
public:
    /// Gives the plot of a study that is already complete elsewhere, or else null.
    using Lookup = std::function<std::shared_ptr<const StudyPlot>(const Study&)>;

    explicit SheetPlots(const System& system, Lookup lookup = {}, std::optional<unsigned> threads = {})
        : system_(&system), lookup_(std::move(lookup)), threads_(threads) {}

    /// Keeps the work going, and waits for it so long. Returns the share that is done; nothing once all is.
    std::optional<double> advance(const Sheet& sheet, std::chrono::milliseconds patience = {});

    /// Those that are not done are empty, and say so.
    [[nodiscard]] SheetPlotList plotsOf(const Sheet& sheet) const;

    /// Why a study has ended early, if one has.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    [[nodiscard]] std::shared_ptr<const StudyPlot> find(const Study& study) const;

    SystemPointer system_;
    Lookup lookup_;
    std::optional<unsigned> threads_;
    std::vector<std::pair<Study, std::shared_ptr<const StudyPlot>>> done_;
    Study running_;
    std::unique_ptr<StudyJob> job_;
    std::string failure_;
};

} // namespace chaoslab::ui
