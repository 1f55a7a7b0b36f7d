#include "ui/charts/drawing/chart_legend.hpp"

#include "core/model/system.hpp"
#include "core/run/handout.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// A ghost that is a single copy has no separation to draw.
bool showsGhosts(const ChartContent& content) {
    return std::ranges::any_of(content.curves,
                               [](const Curve& curve) { return curve.run > 0 && !curve.lacksCopies(1); });
}

} // namespace

void ChartLegend::update(const ChartContent& content, const Recording& recording,
                         const Appearance& appearance, const FigureSpec& spec, const FigureMarks& marks) {
    entries_ = content.series;
    if (showsGhosts(content) && !entries_.empty() && !content.residuals) {
        nameRuns(content, recording, appearance);
    } else {
        runNames_.clear();
        entries_.resize(
            entries_.size() == 1 && !marks.hasCurves() && spec.legendNames.empty() ? 0 : entries_.size());
    }
    if (!content.measured.empty() && !content.residuals) {
        entries_.push_back({ChartContent::tr("dots: measured")});
    }
    std::ranges::move(marks.legend(appearance.theme), std::back_inserter(entries_));
    entries_ = namedEntries(std::move(entries_), spec, appearance.onPaper);
}

void ChartLegend::nameRuns(const ChartContent& content, const Recording& recording,
                           const Appearance& appearance) {
    const std::vector<const Track*> tracks = chartedTracks(recording);
    const auto valuesOf = [&](const Track* track) {
        return withoutHidden(recording.scenario().handout, track->frame.conditions.values);
    };
    if (runNames_.empty() || recording.beside() || appearance.angles != namedAngles_ ||
        !std::ranges::equal(tracks, namedValues_, {}, valuesOf)) {
        runNames_ = chartedNames(recording, appearance.angles);
        namedAngles_ = appearance.angles;
        namedValues_.clear();
        std::ranges::transform(tracks, std::back_inserter(namedValues_), valuesOf);
    }
    if (entries_.size() == 1) {
        entries_.front().label = runName(0);
    } else {
        entries_.insert(entries_.begin(), {runName(0) + ':'});
    }
    const Qt::PenStyle sample = content.series.front().dashes;
    if (!appearance.theme.monochrome) {
        for (std::size_t run = 1; run < tracks.size(); ++run) {
            if (std::ranges::count(content.curves, run, &Curve::run) > 0) {
                entries_.push_back({runName(run), appearance.theme.ghost(run), sample});
            }
        }
        return;
    }
    // In print, no one shade stands for all the curves of a run.
    for (const Curve& curve : content.curves) {
        if (curve.run > 0) {
            const QString name =
                content.series.size() == 1
                    ? runName(curve.run)
                    : curve.symbols[curve.symbols[2].isEmpty() ? 1 : 2] + ", " + runName(curve.run);
            entries_.push_back({name, curve.colour, sample, TraceStyle::Plain, curve.pattern});
        }
    }
}

QString ChartLegend::runName(std::size_t run) const {
    return run < runNames_.size() ? toQString(runNames_[run]) : QString();
}

} // namespace chaoslab::ui
