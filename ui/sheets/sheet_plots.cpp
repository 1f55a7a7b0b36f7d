#include "ui/sheets/sheet_plots.hpp"

#include "core/studies/study_settings.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::ui {

std::shared_ptr<const StudyPlot> SheetPlots::find(const Study& study) const {
    const auto found =
        std::ranges::find(done_, withoutLooks(study), [](const auto& each) { return each.first; });
    return found == done_.end() ? nullptr : found->second;
}

std::optional<double> SheetPlots::advance(const Sheet& sheet, std::chrono::milliseconds patience) {
    for (std::size_t i = 0; i < sheet.panels.size(); ++i) {
        const auto* study = std::get_if<Study>(&sheet.panels[i]);
        if (!study || find(*study)) {
            continue;
        }
        const Study wanted = withoutLooks(*study);
        if (const auto known = lookup_ ? lookup_(wanted) : nullptr) {
            done_.emplace_back(wanted, known);
            continue;
        }
        if (!job_ || running_ != wanted) {
            job_.reset();
            running_ = wanted;
            job_ = startStudy(*system_, wanted, threads_);
        }
        if (!job_->waitFor(patience)) {
            return (double(i) + job_->progress()) / double(sheet.panels.size());
        }
        StudyResult result = std::exchange(job_, {})->result();
        failure_ = failure_.empty() ? result.failure : failure_;
        done_.emplace_back(wanted, std::make_shared<StudyPlot>(std::move(result.plot)));
    }
    job_.reset();
    return std::nullopt;
}

SheetPlotList SheetPlots::plotsOf(const Sheet& sheet) const {
    return transformed(sheet.panels, [this](const SheetPanel& panel) -> std::shared_ptr<const StudyPlot> {
        const auto* study = std::get_if<Study>(&panel);
        if (const auto plot = study ? find(*study) : nullptr; plot || !study) {
            return plot;
        }
        return std::make_shared<StudyPlot>(StudyPlot{.findings = {{Text::tr("Still computing…").str()}}});
    });
}

} // namespace chaoslab::ui
