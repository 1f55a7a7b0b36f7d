#include "ui/plot/plot_traces.hpp"

#include "ui/plot/palette.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

namespace {

/// The branches of a diagram keep the dashes that tell their stability, and on a portrait a marker would pass
/// for an equilibrium.
Pattern patternOf(const StudyTrace& trace, std::size_t place) {
    using enum TraceStyle;
    if (trace.style == Solid || trace.style == Dashed) {
        return {0, place == 0 ? 0 : place + 1};
    }
    if (trace.style == Line || trace.style == Path || trace.style == Arrows) {
        return {place};
    }
    if (trace.style == Marked || (trace.style == Plain && !trace.joined)) {
        return Pattern::ofPoints(place);
    }
    return trace.style == Plain ? Pattern::ofCurve(place) : Pattern();
}

} // namespace

std::size_t patternsTaken(const StudyPlot& panel) {
    std::size_t taken = 0;
    for (std::size_t i = 0; i < panel.traces.size(); ++i) {
        const StudyTrace& trace = panel.traces[i];
        if (trace.joined && trace.style != TraceStyle::Guide) {
            taken = std::max(taken, trace.style == TraceStyle::Dashed
                                        ? 2
                                        : patternOf(trace, trace.colour.value_or(i)).dashes + 1);
        }
    }
    return std::max<std::size_t>(taken, 1);
}

std::vector<Trace> tracesOf(const StudyPlot& panel, const Theme& theme, std::vector<std::string>& guides) {
    constexpr std::array dashes{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    std::vector<Trace> traces;
    for (const StudyTrace& from : panel.traces) {
        Trace trace{from.points, traceColour(from.colour.value_or(traces.size()), theme), from.joined,
                    from.style, from.uncertainties};
        trace.onMap = panel.map.has_value();
        if (theme.monochrome) {
            trace.pattern = patternOf(from, from.colour.value_or(traces.size()));
            const bool isCrowd = !from.joined && panel.traces.size() > 8; // too many to be named
            trace.colour = isCrowd ? theme.text : trace.colour;
            trace.pattern = isCrowd ? Pattern() : trace.pattern;
        }
        if (isMark(from.style)) {
            trace.colour = theme.text;
        } else if (from.style >= TraceStyle::Backdrop && from.style <= TraceStyle::Contour) {
            trace.colour =
                blend(theme.panel, theme.quiet,
                      (from.style == TraceStyle::Contour ? 0.5 : 0.65) * (theme.monochrome ? 0.65 : 1));
        } else if (from.style == TraceStyle::Guide && from.colour) {
            trace.colour =
                blend(trace.colour, theme.text, 0.35); // so that it shows on the curve that it fits
        } else if (from.style == TraceStyle::Guide) {
            const auto place = std::size_t(std::ranges::find(guides, from.name) - guides.begin());
            if (place == guides.size()) {
                guides.push_back(from.name);
            }
            trace.dashes = dashes[place % dashes.size()];
            trace.pattern.dashes = theme.monochrome ? patternsTaken(panel) + place : 0;
            trace.colour = place < dashes.size() ? theme.text : traceColour(place / dashes.size(), theme);
        }
        traces.push_back(trace);
    }
    return traces;
}

std::vector<LegendEntry> legendOf(const StudyPlot& panel, std::span<const Trace> traces, bool onPaper) {
    constexpr std::size_t mostCurves = 16;
    std::vector<LegendEntry> entries;
    std::size_t curves = 0;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const Trace& trace = traces[i];
        const bool guide = trace.style == TraceStyle::Guide;
        const bool isLine =
            trace.joined && (trace.style >= TraceStyle::Solid || onPaper) && trace.style != TraceStyle::Bars;
        const LegendEntry entry{toQString(panel.traces[i].name), trace.colour,
                                guide || trace.style == TraceStyle::Dashed ? trace.dashes
                                : isLine                                   ? Qt::SolidLine
                                                                           : Qt::NoPen,
                                isMark(trace.style) ? trace.style : TraceStyle::Plain, trace.pattern};
        if (!entry.label.isEmpty() && std::ranges::count(entries, entry) == 0 &&
            (guide || trace.style >= TraceStyle::Solid || (traces.size() > 1 && ++curves <= mostCurves))) {
            entries.push_back(entry);
        }
    }
    if (curves > mostCurves) {
        entries.push_back({'+' + QString::number(curves - mostCurves)});
    }
    return entries;
}

} // namespace chaoslab::ui
