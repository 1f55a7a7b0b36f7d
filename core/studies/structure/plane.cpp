#include "core/studies/structure/plane.hpp"

#include "core/studies/structure/structure_words.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

/// The whole turns by which something that spans `extent` comes into view.
std::vector<double> shiftsInto(Range view, Range extent, bool turns) {
    if (!turns || extent.empty()) {
        return {0};
    }
    constexpr std::size_t most = 100;
    std::vector<double> shifts;
    for (double turn = std::ceil((view.low - extent.high) / (2 * pi) - 1e-9);
         extent.low + 2 * pi * (turn - 1e-9) <= view.high && shifts.size() < most; ++turn) {
        shifts.push_back(2 * pi * turn);
    }
    return shifts;
}

} // namespace

Projection projectionOn(const StateSpace& space, std::array<Index, 2> axes) {
    return [&space, x = axes[0], y = axes[1]](const Vector& state) {
        return Point{state[x] * space[x].scale, state[y] * space[y].scale};
    };
}

void PlaneView::addPoint(StudyTrace& trace, Point point) const {
    for (const double x : shiftsInto(region.x, {point.x, point.x}, turns[0])) {
        for (const double y : shiftsInto(region.y, {point.y, point.y}, turns[1])) {
            trace.points.push_back(point + Point{x, y});
        }
    }
}

void PlaneView::addCurve(StudyTrace& trace, std::span<const Point> curve) const {
    StudyRegion extent;
    for (const Point point : curve) {
        extent.x.include(point.x);
        extent.y.include(point.y);
    }
    const auto misses = [](Range view, double a, double b) {
        return std::max(a, b) < view.low || std::min(a, b) > view.high;
    };
    for (const double x : shiftsInto(region.x, extent.x, turns[0])) {
        for (const double y : shiftsInto(region.y, extent.y, turns[1])) {
            bool drawing = false;
            for (std::size_t i = 1; i < curve.size(); ++i) {
                const Point from = curve[i - 1] + Point{x, y}, to = curve[i] + Point{x, y};
                const bool shown = !misses(region.x, from.x, to.x) && !misses(region.y, from.y, to.y);
                if (shown && !drawing) {
                    trace.points.insert(trace.points.end(), {{missing, missing}, from});
                }
                drawing = shown;
                if (shown) {
                    trace.points.push_back(to);
                }
            }
        }
    }
}

std::vector<Point> smoothCurve(const Path& path, const Projection& project, const StudyRegion& region) {
    std::vector<Point> curve{project(path.samples.front().state)};
    for (std::size_t end = 1; end < path.samples.size(); ++end) {
        const Point step = project(path.samples[end].state) - curve.back();
        const double length = std::hypot(step.x / region.x.length(), step.y / region.y.length());
        const int pieces = static_cast<int>(std::min(1 + 25 * std::sqrt(length), 40.0));
        for (int piece = 1; piece <= pieces; ++piece) {
            curve.push_back(project(path.between(end, static_cast<double>(piece) / pieces)));
        }
    }
    return curve;
}

std::vector<std::string> detailsOf(const Dynamics& dynamics, const Equilibrium& equilibrium) {
    const StateSpace& space = dynamics.space;
    const Text what = space.isMap() ? Text::tr("Multipliers: %1") : Text::tr("Eigenvalues: %1");
    if (!equilibrium.jacobian.allFinite()) {
        return {Text::tr("The equations have no derivative here, so there are no eigenvalues").str()};
    }
    std::vector lines{what.arg(withUnit(spectrumInWords(equilibrium.eigenvalues), perTimeUnit(space))).str()};
    if (const std::vector<NormalMode> modes = normalModesOf(dynamics, equilibrium); !modes.empty()) {
        const auto frequencies =
            transformed(modes, [](const NormalMode& mode) { return Complex(mode.frequency); });
        const Unit unit =
            space.description.timeUnit == Unit::Second ? Unit::RadianPerSecond : perTimeUnit(space);
        lines.push_back(
            Text::tr("Normal modes: ω = %1").arg(withUnit(spectrumInWords(frequencies), unit)).str());
    }
    return lines;
}

void addEquilibria(StudyPlot& plot, const Dynamics& dynamics, std::span<const Equilibrium> equilibria,
                   const Projection& project, const PlaneView& view) {
    for (const Equilibrium& each : equilibria) {
        if (!each.line.empty()) {
            StudyTrace line{.name = nameOf(each), .joined = true, .style = TraceStyle::Line, .colour = 5};
            view.addCurve(line, transformed(each.line, project));
            plot.traces.push_back(std::move(line));
        }
    }
    for (const Equilibrium& each : equilibria) {
        const std::array<std::pair<Text, TraceStyle>, 3> looks{
            {{Text::tr("Stable"), TraceStyle::Filled},
             {Text::tr("Unstable"), TraceStyle::Hollow},
             {Text::tr("Undecided"), TraceStyle::HalfFilled}}};
        const auto& [name, style] = looks[static_cast<std::size_t>(each.stability)];
        StudyTrace marks{.name = name.str(), .style = style, .notes = detailsOf(dynamics, each)};
        marks.notes.insert(marks.notes.begin(), {nameOf(each), stateInWords(dynamics.space, each.state)});
        view.addPoint(marks, project(each.state));
        plot.traces.push_back(std::move(marks));
    }
}

} // namespace chaoslab::structure
