#pragma once

#include "core/studies/portrait/chart_structure.hpp"
#include "core/tasks/background_task.hpp"
#include "ui/plot/figure_words.hpp"
#include "ui/plot/plot_traces.hpp"

#include <QElapsedTimer>

namespace chaoslab::ui {

/// The equilibria on a chart, and its phase portrait. For the screen they are computed in the background, and
/// the last ones stay until the next are there.
class StructureLayer {
public:
    /// Without a request it shows nothing. Returns whether it is up to date.
    bool update(const std::optional<ChartStructureRequest>& request, const PlotCanvas& canvas);

    /// Null while there is nothing to show.
    [[nodiscard]] const ChartStructure* structure() const { return shown_ ? &shown_->structure : nullptr; }

    /// A portrait's legend and remarks.
    void addWords(FigureWords& words, const PlotCanvas& canvas) const;

    void paintPortrait(const PlotCanvas& canvas, const Mapping& mapping);
    void paintEquilibria(const PlotCanvas& canvas, const Mapping& mapping) const;

    /// An equilibrium under the pointer.
    struct Mark {
        std::vector<std::string> notes;
        Values start;
    };
    [[nodiscard]] std::vector<Mark> marksAt(const Mapping& mapping, QPointF at) const;

private:
    struct Result {
        ChartStructureRequest request;
        ChartStructure structure;
    };

    /// What is long out of date recedes.
    [[nodiscard]] double opacity() const { return task_ && sinceAsked_.hasExpired(300) ? 0.3 : 1; }

    std::shared_ptr<const Result> shown_;
    std::vector<Trace> traces_;
    std::shared_ptr<Result> pending_;
    std::unique_ptr<BackgroundTask> task_;
    QElapsedTimer sinceAsked_;
    QImage picture_;
    Mapping pictured_;
    QColor paper_;
};

} // namespace chaoslab::ui
