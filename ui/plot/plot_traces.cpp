#include "ui/plot/plot_traces.hpp"

#include "ui/plot/palette.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

std::vector<Trace> tracesOf(const StudyPlot& panel, const Theme& theme, std::vector<std::string>& guides) {
    constexpr std::array dashes{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    std::vector<Trace> traces;
    for (const StudyTrace& from : panel.traces) {
        Trace trace{from.points, traceColour(from.colour.value_or(traces.size()), theme), from.joined,
                    from.style, from.uncertainties};
        trace.onMap = panel.map.has_value();
        if (isMark(from.style)) {
            trace.colour = theme.text;
        } else if (from.style >= TraceStyle::Backdrop && from.style <= TraceStyle::Contour) {
            trace.colour = blend(theme.panel, theme.quiet, from.style == TraceStyle::Contour ? 0.5 : 0.65);
        } else if (from.style == TraceStyle::Guide && from.colour) {
            trace.colour =
                blend(trace.colour, theme.text, 0.35); // so that it shows on the curve that it fits
        } else if (from.style == TraceStyle::Guide) {
            const auto place = std::size_t(std::ranges::find(guides, from.name) - guides.begin());
            if (place == guides.size()) {
                guides.push_back(from.name);
            }
            trace.dashes = dashes[place % dashes.size()];
            trace.colour = place < dashes.size() ? theme.text : traceColour(place / dashes.size(), theme);
        }
        traces.push_back(trace);
    }
    return traces;
}

std::vector<LegendEntry> legendOf(const StudyPlot& panel, std::span<const Trace> traces) {
    constexpr std::size_t mostCurves = 16;
    std::vector<LegendEntry> entries;
    std::size_t curves = 0;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const Trace& trace = traces[i];
        const bool guide = trace.style == TraceStyle::Guide;
        const bool isLine = trace.joined && trace.style >= TraceStyle::Solid;
        const LegendEntry entry{toQString(panel.traces[i].name), trace.colour,
                                guide || trace.style == TraceStyle::Dashed ? trace.dashes
                                : isLine                                   ? Qt::SolidLine
                                                                           : Qt::NoPen,
                                isMark(trace.style) ? trace.style : TraceStyle::Plain};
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
