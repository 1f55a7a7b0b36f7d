#include "core/studies/combined_plot.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

std::span<const StudyPlot> panelsOf(const StudyPlot& plot) {
    return plot.panels.empty() ? std::span(&plot, 1) : std::span(plot.panels);
}

/// The title and the findings.
StudyPlot headingOf(std::span<const LabelledPlot> parts) {
    StudyPlot heading{parts.front().plot.title};
    // A title may end in the value that sets its part apart.
    const auto goesOnOtherwise = [&](const LabelledPlot& part) {
        return !part.plot.title.starts_with(heading.title);
    };
    while (std::ranges::any_of(parts, goesOnOtherwise) && heading.title.rfind(", ") != std::string::npos) {
        heading.title.erase(heading.title.rfind(", "));
    }
    heading.findings = labelledWords(transformed(parts, [](const LabelledPlot& part) {
        return LabelledWords{part.label, part.plot.findings};
    }));
    return heading;
}

bool hasPoints(const StudyPlot& panel) {
    return std::ranges::any_of(panel.traces, [](const StudyTrace& trace) {
        return std::ranges::any_of(trace.points, [](Point point) { return !std::isnan(point.y); });
    });
}

/// Panel `index` of the first part, with room for that of every part. An empty one has made-up ranges.
StudyPlot commonScales(std::span<const LabelledPlot> parts, std::size_t index) {
    Range across, upwards;
    for (const LabelledPlot& part : parts) {
        if (const StudyPlot& panel = panelsOf(part.plot)[index]; hasPoints(panel)) {
            across.include(panel.x.range);
            upwards.include(panel.y.range);
        }
    }
    const StudyPlot& first = panelsOf(parts.front().plot)[index];
    StudyPlot common{first.title, first.x, first.y};
    if (!across.empty()) {
        common.x.range = across;
        common.y.range = upwards;
    }
    return common;
}

/// Whether it holds one curve, or one loop of two, so that others can be laid over it.
bool isOneCurve(const StudyPlot& panel) {
    const auto count = [&](TraceStyle style) {
        return std::ranges::count(panel.traces, style, &StudyTrace::style);
    };
    const auto needsAPanel = [](const StudyTrace& trace) {
        // Histograms choose their own bins, so their heights cannot be compared.
        return trace.style == TraceStyle::Bars || trace.style >= TraceStyle::Solid ||
               (!trace.joined && trace.style == TraceStyle::Plain);
    };
    return std::ranges::none_of(panel.traces, needsAPanel) &&
           std::ssize(panel.traces) - count(TraceStyle::Guide) - count(TraceStyle::Arrows) <= 1;
}

/// Each part has a colour, and is named in the legend.
void addOverlaid(CombinedPlot& all, std::span<const LabelledPlot> parts, std::size_t index) {
    StudyPlot& panel = all.plot.panels.emplace_back(commonScales(parts, index));
    std::vector<PlotOrigin>& origins = all.origins.emplace_back();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const StudyPlot& own = panelsOf(parts[part].plot)[index];
        bool named = false;
        for (std::size_t i = 0; i < own.traces.size(); ++i) {
            StudyTrace& trace = panel.traces.emplace_back(own.traces[i]);
            trace.colour = part;
            trace.name =
                trace.style == TraceStyle::Guide || std::exchange(named, true) ? "" : parts[part].label;
            origins.push_back({part, index, i});
        }
        std::ranges::copy(own.pending, std::back_inserter(panel.pending));
        std::ranges::copy(own.labels, std::back_inserter(panel.labels));
    }
}

void addSideBySide(CombinedPlot& all, std::span<const LabelledPlot> parts, std::size_t index) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto& [label, plot] = parts[part];
        StudyPlot& panel = all.plot.panels.emplace_back(panelsOf(plot)[index]);
        panel.title = plot.panels.empty() ? label : Text::tr("%1: %2").arg(label, panel.title).str();
        panel.findings.clear();
        all.origins.push_back({{part, index}});
    }
}

} // namespace

CombinedPlot combinedPlot(std::span<const LabelledPlot> parts, Kinship kinship) {
    CombinedPlot all{headingOf(parts)};
    for (std::size_t index = 0; index < panelsOf(parts.front().plot).size(); ++index) {
        const auto canShareAxes = [&](const LabelledPlot& part) {
            const StudyPlot& panel = panelsOf(part.plot)[index];
            return !panel.map && panel.y.categories.empty() &&
                   (kinship == Kinship::Onward || isOneCurve(panel));
        };
        if (kinship != Kinship::Separate && std::ranges::all_of(parts, canShareAxes)) {
            addOverlaid(all, parts, index);
        } else {
            addSideBySide(all, parts, index);
        }
    }
    if (kinship == Kinship::Separate) {
        all.plot.title =
            joined(transformed(parts, [](const LabelledPlot& part) { return part.plot.title; }), ", ");
    } else if (all.plot.panels.size() == 1) {
        StudyPlot lone = std::move(all.plot.panels.front());
        lone.title = all.plot.title;
        lone.findings = std::move(all.plot.findings);
        all.plot = std::move(lone);
    }
    return all;
}

PlotOrigin CombinedPlot::originOf(std::size_t panel, Point point, std::optional<std::size_t> trace) const {
    const std::size_t index = std::min(panel, origins.size() - 1);
    const std::vector<PlotOrigin>& candidates = origins[index];
    if (candidates.empty() || !candidates.front().trace) {
        return candidates.empty() ? PlotOrigin()
                                  : PlotOrigin{candidates.front().part, candidates.front().panel, trace};
    }
    if (trace && *trace < candidates.size()) {
        return candidates[*trace];
    }
    const StudyPlot& shown = panelsOf(plot)[index];
    std::pair<double, std::size_t> nearest(infinity, 0);
    for (std::size_t i = 0; i < shown.traces.size(); ++i) {
        for (const Point other : shown.traces[i].points) {
            const double distance = std::hypot((other.x - point.x) / shown.x.range.length(),
                                               (other.y - point.y) / shown.y.range.length());
            nearest = distance < nearest.first ? std::pair(distance, i) : nearest;
        }
    }
    return {candidates[nearest.second].part, candidates[nearest.second].panel};
}

std::vector<Readout> labelledWords(std::span<const LabelledWords> parts) {
    std::vector<std::pair<Readout, std::vector<std::string>>> said;
    for (const auto& [label, lines] : parts) {
        for (const Readout& line : lines) {
            const auto same =
                std::ranges::find(said, line.text, [](const auto& each) { return each.first.text; });
            (same == said.end() ? said.emplace_back(line, std::vector<std::string>()) : *same)
                .second.push_back(label);
        }
    }
    return transformed(said, [&](const auto& each) {
        const auto& [line, labels] = each;
        return labels.size() >= parts.size()
                   ? line
                   : Readout{Text::tr("%1: %2").arg(joined(labels, "; "), line.text).str(), line.help,
                             line.qualifies};
    });
}

} // namespace chaoslab
