#include "ui/charts/drawing/legend.hpp"

#include "core/model/system.hpp"
#include "core/run/handout.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

/// With its dot, and the gap that follows it.
double legendEntryWidth(const QFont& font, const LegendEntry& entry) {
    return QFontMetricsF(font).horizontalAdvance(entry.label) +
           (entry.colour.isValid() ? 1.9 : 0.9) * font.pixelSize();
}

double legendLineWidth(const QFont& font, const std::vector<LegendEntry>& line) {
    double width = 0;
    for (const LegendEntry& entry : line) {
        width += legendEntryWidth(font, entry);
    }
    return width;
}

/// A ghost that is a single copy has no separation to draw.
bool showsGhosts(const Plot& plot) {
    return std::ranges::any_of(plot.curves, [](const Curve& curve) {
        return curve.run > 0 && !lacksCopies(curve, curve.readings[1]);
    });
}

void nameMeasuredPoints(const Plot& plot, std::vector<LegendEntry>& entries) {
    if (!plot.measured.empty() && !plot.residuals) {
        entries.push_back({Plot::tr("dots: measured")});
    }
}

} // namespace

bool lacksCopies(const Curve& curve, const CoordinateReader& reading) {
    return curve.track->copies() == 1 && reading.source == CoordinateReader::Source::Channel &&
           curve.track->description.channels[reading.channel].id == separationId;
}

void Legend::update(const Plot& plot, const Recording& recording, const Appearance& appearance) {
    const std::span<const Track> tracks = recording.tracks();
    entries_ = plot.series;
    if (!showsGhosts(plot) || entries_.empty() || plot.residuals) {
        runNames_.clear();
        entries_.resize(entries_.size() == 1 ? 0 : entries_.size());
        nameMeasuredPoints(plot, entries_);
        return;
    }
    const auto valuesOf = [&](const Track& track) {
        return withoutHidden(recording.scenario().handout, track.frame.conditions.values);
    };
    if (runNames_.empty() || appearance.angles != namedAngles_ ||
        !std::ranges::equal(tracks, namedValues_, {}, valuesOf)) {
        runNames_ = runNames(recording.scenario(), recording.time(), appearance.angles);
        namedAngles_ = appearance.angles;
        namedValues_.clear();
        std::ranges::transform(tracks, std::back_inserter(namedValues_), valuesOf);
    }
    if (entries_.size() == 1) {
        entries_.front().label = runName(0);
    } else {
        entries_.insert(entries_.begin(), {runName(0) + ':'});
    }
    for (std::size_t run = 1; run < tracks.size(); ++run) {
        entries_.push_back({runName(run), appearance.theme.ghost(run)});
    }
    nameMeasuredPoints(plot, entries_);
}

QString Legend::runName(std::size_t run) const {
    return run < runNames_.size() ? toQString(runNames_[run]) : QString();
}

double Legend::width(const QFont& font) const {
    return legendLineWidth(font, entries_);
}

double Legend::paint(const ChartCanvas& canvas, const QRectF& room) const {
    const double em = canvas.em;
    const double pitch = lineHeight * em;
    const auto mostLines = static_cast<std::size_t>(std::max(1.0, room.height() / pitch));
    std::vector<std::vector<LegendEntry>> lines;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const LegendEntry entry{canvas.elided(entries_[i].label, room.width() - 2 * em), entries_[i].colour};
        const auto fits = [&](const LegendEntry& next) {
            return legendLineWidth(canvas.font, lines.back()) + legendEntryWidth(canvas.font, next) <=
                   room.width() + 0.5;
        };
        if (!lines.empty() && fits(entry)) {
            lines.back().push_back(entry);
        } else if (lines.size() < mostLines) {
            lines.push_back({entry});
        } else {
            const auto rest = [&] { return LegendEntry{'+' + QString::number(entries_.size() - i)}; };
            for (; !lines.back().empty() && !fits(rest()); --i) {
                lines.back().pop_back();
            }
            lines.back().push_back(rest());
            break;
        }
    }

    double y = room.top() + pitch / 2;
    for (const std::vector<LegendEntry>& line : lines) {
        double x = room.right() - legendLineWidth(canvas.font, line);
        for (const LegendEntry& entry : line) {
            paintLegendEntry(canvas, {x, y}, entry);
            x += legendEntryWidth(canvas.font, entry);
        }
        y += pitch;
    }
    return double(lines.size()) * pitch;
}

void paintLegendEntry(const ChartCanvas& canvas, QPointF left, const LegendEntry& entry) {
    if (entry.colour.isValid()) {
        canvas.dot(left + QPointF(canvas.em / 3, 0), canvas.em / 3, entry.colour);
        left.rx() += canvas.em;
    }
    canvas.write(left + QPointF(canvas.widthOf(entry.label) / 2, 0), entry.label,
                 entry.colour.isValid() ? canvas.theme.text : canvas.theme.quiet);
}

} // namespace chaoslab::ui
